#include "core/session/chat_rules.h"

#include "core/sandbox/backend.h"
#include "core/session/chat_session.h"

namespace retort {
namespace {

constexpr qsizetype mostAttachments = 200;

const TurnEnd* lastTurnEnd(const ChatSession& session)
{
    const QList<Entry>& entries = session.log().entries();
    return entries.isEmpty() || session.isBusy() ? nullptr : entries.last().as<TurnEnd>();
}

bool waitsForWords(const ChatSession& session)
{
    const TurnEnd* end = lastTurnEnd(session);
    return end && (end->reason == TurnEnd::Reason::InputWanted || end->reason == TurnEnd::Reason::SpeakerWanted);
}

} // namespace

Need needOf(const ChatSession& session)
{
    if (session.reviewing())
        return {QCoreApplication::translate("ChatRules", "Code is waiting for your review."),
                QString::number(session.reviewing())};
    if (const QStringList hosts = session.sandbox().questions(); !hosts.isEmpty())
        return {QCoreApplication::translate("ChatRules", "Code wants to connect to a host."), hosts.first()};
    if (session.sandbox().waitsForUser())
        return {QCoreApplication::translate("ChatRules", "Running code is waiting for your answer."), "answer"};
    if (session.runner().isNearDeadline())
        return {QCoreApplication::translate("ChatRules", "A run is almost out of time."), "deadline"};
    if (const TurnEnd* end = lastTurnEnd(session); end && end->reason == TurnEnd::Reason::OutputWaits)
        return {QCoreApplication::translate("ChatRules", "Output is waiting for your review."),
                QString::number(session.log().entries().last().id)};
    if (waitsForWords(session))
        return {QCoreApplication::translate("ChatRules", "The team is waiting for your answer."),
                QString::number(session.log().entries().last().id)};
    return {};
}

Approval approvalInEffect(const ChatSettings& settings)
{
    if (settings.team && !settings.team->runsCode)
        return Approval::Never;
    if (settings.approval == Approval::AutomaticWhileConfined && !backendOf(settings.sandbox).isConfined)
        return Approval::AskFirst;
    return settings.approval;
}

bool isUnconfined(const ChatSession& session)
{
    const Kernel* kernel = session.sandbox().kernel();
    return !backendOf(session.settings().sandbox).isConfined ||
           (kernel && !backendOf(kernel->options().kind).isConfined);
}

Result<> checkAttachmentCount(qsizetype count)
{
    if (count <= mostAttachments)
        return {};
    return failure(
        QCoreApplication::translate("ChatRules", "A message may have %1 attachments. Attach their folder instead.")
            .arg(mostAttachments));
}

} // namespace retort
