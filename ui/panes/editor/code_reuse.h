#pragma once

#include "core/session/chat_session.h"

namespace retort {

class Pane;

/// Takes up code that has run before as the user's own, to run it again or to change it.
class CodeReuse : public QObject {
    Q_OBJECT

public:
    /// The pane has the dialogs, and tells of failures.
    CodeReuse(ChatSession& session, Pane& pane) : m_session(session), m_pane(pane) {}

    void runAgain(EntryId cell);
    void editAgain(EntryId cell);
    /// Asks for a name, and runs that SQL cell again with `-- into:`.
    void keepAsVariable(EntryId cell);
    void showHistory();
    void enqueue(const QList<CodeCell>& cells);

signals:
    void editWanted(const QString& language, const QString& code);

private:
    ChatSession& m_session;
    Pane& m_pane;
};

} // namespace retort
