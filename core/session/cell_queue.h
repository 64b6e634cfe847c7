#pragma once

#include "core/base/result.h"
#include "core/chat/entry.h"

#include <QObject>

namespace retort {

class ChatSession;

struct CodeCell {
    QString language;
    QString code;

    bool operator==(const CodeCell&) const = default;
};

/// The user's own code that waits its turn. A cell enters the log only when it can start, and one that does not succeed
/// calls off those behind it.
class CellQueue : public QObject {
    Q_OBJECT

public:
    explicit CellQueue(ChatSession& session);

    /// Starts the first at once if the chat is free for it. Fails, with none added, if any cannot be run.
    Result<> add(const QList<CodeCell>& cells);
    const QList<CodeCell>& waiting() const { return m_waiting; }
    void clear();

signals:
    void changed();
    void failed(const QString& reason);

private:
    Result<> startNext();
    void onEntry(EntryId id);

    ChatSession& m_session;
    QList<CodeCell> m_waiting;
};

Result<> checkCodeLength(const QString& code);

} // namespace retort
