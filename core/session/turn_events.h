#pragma once

#include "core/chat/chat_log.h"

#include <QObject>
#include <QPointer>

namespace retort {

class ChatSession;

/// Tells what happens in a chat from now on, for the terminal and the server: make one, and connect to what you show.
/// It is their only reader of the log, and has a `read` for each kind of entry, so a new kind does not compile until
/// it has one. A listener must not change the chat, except on `settled`.
class TurnEvents : public QObject {
    Q_OBJECT

public:
    enum class Timing {
        AtOnce,
        /// An entry is told of once it is stored, or once it is known that it cannot be.
        WhenStored,
    };

    TurnEvents(ChatSession& chat, Timing timing, QObject* parent = nullptr);

signals:
    /// The chat goes on, so the last `turnEnded` no longer holds.
    void turnContinued();
    /// One of a team's tasks, from 1.
    void taskBegan(int number, const QString& text);
    /// What the model's answer is waiting for, as a sentence.
    void waiting(const QString& text);
    /// All that the reply under way has said so far.
    void streaming(const QString& agent, const QString& text);
    void replied(retort::EntryId id, const retort::Reply& reply);
    /// For each request, whether for a reply, a summary or the choice of a speaker.
    void tokensUsed(const retort::Usage& usage);
    void runBegan(const retort::Cell& cell);
    /// Also for code that never began, such as what was declined.
    void runEnded(const retort::Cell& cell);
    /// Also the reason why a turn ended.
    /// After the notice that names them.
    void credentialsHidden();
    void noticed(const QString& text);
    /// Sentences on what an undo or a move did to the files.
    void filesRestored(const QStringList& report);
    void turnEnded(const retort::TurnEnd& end);
    /// Nothing more happens until the user acts. It comes from the event loop, so check that the chat is still idle.
    void settled();

private:
    void readNewEntries();
    void readProgress();

    void read(EntryId, const UserMessage& message);
    void read(EntryId id, const Reply& reply);
    void read(EntryId, const Proposal&) {}
    void read(EntryId, const Decision&) {}
    void read(EntryId, const RunStart& start);
    void read(EntryId, const RunResult& result);
    void read(EntryId, const Notice& notice);
    void read(EntryId, const TurnEnd& end);
    void read(EntryId, const Resume&);
    void read(EntryId, const Handover& handover);
    void read(EntryId, const Summary& summary);
    void read(EntryId, const Restore&) {}
    void read(EntryId, const Restored& restored);

    QPointer<ChatSession> m_chat;
    Timing m_timing;
    QList<EntryId> m_unread;
    QString m_waitingFor;
};

} // namespace retort
