#pragma once

#include "core/session/chat_sandbox.h"

#include <QSet>

namespace retort {

/// Keeps code from changing files for whose versions the disk has no room, until the user allows it. They are
/// read-only in the sandbox where that can be arranged without losing variables. Else no code runs.
class FileGuard : public QObject {
    Q_OBJECT

public:
    enum class Verdict { Run, StartAgain, Refuse };

    explicit FileGuard(ChatSandbox& sandbox);

    /// Before a run. With StartAgain, the sandbox is no longer ready, and the next one will do.
    Verdict judge(QStringList withoutRoom);
    /// As of the last verdict.
    const QStringList& guarded() const { return m_guarded; }
    /// For as long as the chat is open.
    void allow(const QStringList& paths);

private:
    ChatSandbox& m_sandbox;
    QPointer<Kernel> m_used;
    QSet<QString> m_allowed;
    QStringList m_guarded;
};

} // namespace retort
