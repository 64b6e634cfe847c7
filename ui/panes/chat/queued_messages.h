#pragma once

#include <QScrollArea>

namespace retort {

class ChatSession;

/// The messages that wait to be sent, above the message box. Hidden while there are none.
class QueuedMessages : public QScrollArea {
    Q_OBJECT

public:
    explicit QueuedMessages(ChatSession& session);

signals:
    void editRequested(int number);

private:
    void refill();

    ChatSession& m_session;
    bool m_offersSending = false;
};

} // namespace retort
