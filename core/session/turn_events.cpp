#include "core/session/turn_events.h"

#include "core/agent/restores.h"
#include "core/session/chat_session.h"

namespace retort {

TurnEvents::TurnEvents(ChatSession& chat, Timing timing, QObject* parent)
    : QObject(parent), m_chat(&chat), m_timing(timing)
{
    connect(&chat, &ChatSession::entryAppended, this, [this](EntryId id) { m_unread << id; });
    connect(&chat, &ChatSession::entryAppended, this, &TurnEvents::readNewEntries,
            timing == Timing::AtOnce ? Qt::DirectConnection : Qt::QueuedConnection);
    connect(&chat, &ChatSession::infoChanged, this, &TurnEvents::readNewEntries);
    connect(&chat, &ChatSession::branchChanged, this, [this] { m_unread.clear(); });
    connect(&chat.responder(), &Responder::progressed, this, &TurnEvents::readProgress);
    // Queued, so that a listener does not start the next step, or close the chat, from inside the chat's own step.
    connect(&chat, &ChatSession::settled, this, &TurnEvents::settled, Qt::QueuedConnection);
}

void TurnEvents::readNewEntries()
{
    if (!m_chat || (m_timing == Timing::WhenStored && m_chat->hasUnsavedEntries() && m_chat->saveProblem().isEmpty()))
        return;
    const QList<EntryId> ids = std::exchange(m_unread, {});
    for (const EntryId id : ids)
        std::visit([this, id](const auto& body) { read(id, body); }, m_chat->log().entry(id)->body);
}

void TurnEvents::readProgress()
{
    const Responder& responder = m_chat->responder();
    if (std::exchange(m_waitingFor, responder.waitingFor()) != responder.waitingFor() && !m_waitingFor.isEmpty())
        emit waiting(m_waitingFor);
    if (m_chat->asking().isShown())
        emit streaming(m_chat->asking().agent, responder.partial().text);
}

void TurnEvents::read(EntryId, const UserMessage& message)
{
    emit turnContinued();
    if (message.task > 0)
        emit taskBegan(message.task, message.text);
}

void TurnEvents::read(EntryId id, const Reply& reply)
{
    emit replied(id, reply);
    emit tokensUsed(reply.content.usage);
}

void TurnEvents::read(EntryId, const RunStart& start)
{
    emit runBegan(m_chat->log().cell(start.proposal));
}

void TurnEvents::read(EntryId, const RunResult& result)
{
    emit runEnded(m_chat->log().cell(result.proposal));
}

void TurnEvents::read(EntryId, const Notice& notice)
{
    emit noticed(notice.text);
    if (notice.kind == Notice::Kind::Credentials &&
        !m_chat->sandbox().credentials().toHide(m_chat->settings()).isEmpty())
        emit credentialsHidden();
}

void TurnEvents::read(EntryId, const TurnEnd& end)
{
    if (!end.text.isEmpty())
        emit noticed(end.text);
    emit turnEnded(end);
}

void TurnEvents::read(EntryId, const Resume&)
{
    emit turnContinued();
}

void TurnEvents::read(EntryId, const Handover& handover)
{
    emit turnContinued();
    emit tokensUsed(handover.usage);
}

void TurnEvents::read(EntryId, const Summary& summary)
{
    emit tokensUsed(summary.usage);
}

void TurnEvents::read(EntryId, const Restored& restored)
{
    const ChatLog& log = m_chat->log();
    emit filesRestored(QStringList{describeRestore(log, *log.entry(restored.restore))} + restored.problems);
}

} // namespace retort
