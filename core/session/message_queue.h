#pragma once

#include "core/base/json.h"
#include "core/chat/entry.h"

#include <QObject>

namespace retort {

class ChatSession;

struct QueuedMessage {
    int number = 0; ///< Tells it from the others while the chat is open.
    QString text;
    QStringList files;
    bool isHeld = false; ///< It waits for the user, and no longer for its turn.
};

/// The messages that the user wrote while the chat was working. Each is sent when the turn before it has ended well.
/// After Stop, a failure or a restart they are held instead. They are stored with the chat's drafts.
class MessageQueue : public QObject {
    Q_OBJECT

public:
    explicit MessageQueue(ChatSession& session);

    const QList<QueuedMessage>& waiting() const { return m_waiting; }
    /// Fails for one that could never be sent.
    Result<> add(const QString& text, const QStringList& files);
    /// Nothing if it is gone, or on its way.
    std::optional<QueuedMessage> takeBack(int number);
    /// Does nothing while the chat is busy. As any message does, it skips a proposal that waits.
    void sendNow(int number);
    void hold();
    void save(JsonObject& drafts) const;

signals:
    void changed();
    void sent();
    void failed(const QString& reason);

private:
    void sendNext();
    void store();

    ChatSession& m_session;
    QList<QueuedMessage> m_waiting;
    int m_lastNumber = 0;
    int m_sending = 0;
};

} // namespace retort
