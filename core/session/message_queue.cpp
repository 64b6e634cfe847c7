#include "core/session/message_queue.h"

#include "core/session/chat_session.h"

namespace retort {

MessageQueue::MessageQueue(ChatSession& session) : m_session(session)
{
    for (const Json& stored : session.info().drafts["queued"].toArray())
        m_waiting.append({++m_lastNumber, stored["text"].toString(), stored["files"].toStringList(), true});
    // Queued, since the chat is in the middle of its own step.
    connect(&session, &ChatSession::settled, this, &MessageQueue::sendNext, Qt::QueuedConnection);
    connect(&session, &ChatSession::branchChanged, this, &MessageQueue::hold);
    connect(&session, &ChatSession::entryAppended, this, [this](EntryId id) {
        // Stop has held those that came before it. One that was written since is meant to follow.
        const auto* end = m_session.log().entry(id)->as<TurnEnd>();
        if (end && end->reason != TurnEnd::Reason::Done && end->reason != TurnEnd::Reason::Interrupted)
            hold();
    });
}

Result<> MessageQueue::add(const QString& text, const QStringList& files)
{
    return checkMessageLength(text).transform([&] {
        m_waiting.append({++m_lastNumber, text, files});
        store();
    });
}

std::optional<QueuedMessage> MessageQueue::takeBack(int number)
{
    const auto found = std::ranges::find(m_waiting, number, &QueuedMessage::number);
    if (found == m_waiting.end() || number == m_sending)
        return std::nullopt;
    QueuedMessage message = *found;
    m_waiting.erase(found);
    store();
    return message;
}

void MessageQueue::hold()
{
    if (m_waiting.isEmpty())
        return;
    for (QueuedMessage& message : m_waiting)
        message.isHeld = true;
    emit changed();
}

void MessageQueue::sendNext()
{
    const auto next = std::ranges::find(m_waiting, false, &QueuedMessage::isHeld);
    if (next == m_waiting.end() || m_session.activity() != Activity::Idle)
        return;
    m_session.saveProblem().isEmpty() ? sendNow(next->number) : hold();
}

void MessageQueue::sendNow(int number)
{
    const auto found = std::ranges::find(m_waiting, number, &QueuedMessage::number);
    if (found == m_waiting.end() || m_sending || m_session.isBusy())
        return;
    const QueuedMessage& message = *found;
    m_sending = number;
    const auto onTaken = [this, message](const Result<>& taken) {
        m_sending = 0;
        if (!taken) {
            hold();
            emit failed(taken.error());
            return;
        }
        for (const QString& file : message.files)
            m_session.draftFiles().remove(file);
        takeBack(message.number);
        emit sent();
        // A message with no words is over by now.
        sendNext();
    };
    whenDone(m_session.send(QString(message.text), QStringList(message.files)), this, onTaken);
}

void MessageQueue::save(JsonObject& drafts) const
{
    JsonArray stored;
    for (const QueuedMessage& message : m_waiting)
        stored << JsonObject{{"text", message.text}, {"files", JsonArray(message.files)}};
    stored.isEmpty() ? drafts.remove("queued") : drafts.insert("queued", stored);
}

void MessageQueue::store()
{
    JsonObject drafts = m_session.info().drafts;
    save(drafts);
    m_session.setDrafts(drafts);
    emit changed();
}

} // namespace retort
