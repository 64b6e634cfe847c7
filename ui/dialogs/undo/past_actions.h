#pragma once

#include "core/session/chat_session.h"

class QWidget;

namespace retort {

/// The ways back through a chat, each asking first where there is something to decide.
class PastActions : public QObject {
    Q_OBJECT

public:
    PastActions(ChatSession& session, QWidget* page);

    /// A proposal's run, or an earlier undo.
    void undo(EntryId id);
    void rewind(EntryId message);
    void switchVersion(EntryId alternative);
    /// Unless it `runsAll`, only the cells behind what is not saved run again, if those wait for a yes.
    void rebuildVariables(bool runsAll = true);

signals:
    void failed(const QString& reason);
    /// The chat is now as it was before this message.
    void rewound(const QString& message);

private:
    /// Calls back only if the plan could be made and the chat is still where it was.
    void whenPlanned(const QFuture<Result<RestorePlan>>& planning, const std::function<void(const RestorePlan&)>& next);
    bool report(const Result<>& result);

    ChatSession& m_session;
    History& m_history;
    QWidget* m_page;
    bool m_isPlanning = false;
};

} // namespace retort
