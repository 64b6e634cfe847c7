#include "core/agent/turn.h"

#include "core/agent/repetition.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr int patience = 3;

// Comments, and the numbers in an error, can change without anything being different.
QString failureOf(const ChatLog& log, const Entry* reply)
{
    static const QRegularExpression comment(R"((^|\s)#.*)");
    static const QRegularExpression number(R"(0x[0-9a-f]+|\d+)");
    for (const Cell& cell : log.cellsOf(reply->id)) {
        if (hasFailed(cell)) {
            return QString(cell.code()).remove(comment).simplified() + '\n' +
                   lastLine(cell.result->output.error.value_or(QString())).remove(number);
        }
    }
    return {};
}

} // namespace

Step endOfTurn(TurnEnd::Reason reason, const QString& text)
{
    return step::Append{TurnEnd{reason, text}};
}

bool hasFailed(const Cell& cell)
{
    const RunStatus status = cell.result ? cell.result->output.status : RunStatus::Ok;
    return status != RunStatus::Ok && status != RunStatus::Declined && status != RunStatus::Skipped;
}

Turn::Turn(const ChatLog& chat) : log(chat)
{
    bool handedOver = false;
    bool wasSentBack = false;
    for (auto entry = log.entries().crbegin(); entry != log.entries().crend(); ++entry) {
        const auto* message = entry->as<UserMessage>();
        const auto* end = entry->as<TurnEnd>();
        // Once the user has picked the speaker, the same turn goes on.
        if (end && end->reason == TurnEnd::Reason::SpeakerWanted && std::exchange(handedOver, false))
            continue;
        isOpen = entry->as<Resume>() || (message && !message->text.isEmpty());
        if (isOpen || end) {
            boundary = entry->id;
            break;
        }
        if (const auto* reply = entry->as<Reply>()) {
            ++requests;
            if (!reply->reviews)
                replies.prepend(&*entry);
            if (std::exchange(wasSentBack, false))
                sentBack.prepend(&*entry);
        } else if (const auto* notice = entry->as<Notice>()) {
            wasSentBack = wasSentBack || notice->kind == Notice::Kind::SentBack;
        } else if (const auto* handover = entry->as<Handover>()) {
            handedOver = true;
            requests += handover->by.isEmpty() ? 0 : 1;
        }
    }
}

bool Turn::isEmpty(const Entry& reply) const
{
    return reply.as<Reply>()->content.text.trimmed().isEmpty() && !proposed(reply);
}

std::optional<Step> Turn::endIfCutOff() const
{
    switch (replies.isEmpty() ? ModelReply::Ending::Complete : replies.last()->as<Reply>()->content.ending) {
    case ModelReply::Ending::TokenLimit:
        return endOfTurn(TurnEnd::Reason::CutOff,
                         tr("The reply reached the model's length limit, so none of it was run."));
    case ModelReply::Ending::Cancelled:
    case ModelReply::Ending::Broken:
        return endOfTurn(TurnEnd::Reason::Interrupted, tr("Stopped."));
    case ModelReply::Ending::Complete:
        break;
    }
    return std::nullopt;
}

std::optional<Step> Turn::endIfStuck(int maxSteps) const
{
    if (replies.size() >= patience) {
        const QList<const Entry*> latest = replies.last(patience);
        if (std::ranges::all_of(latest, [this](const Entry* reply) { return isEmpty(*reply); }))
            return endOfTurn(TurnEnd::Reason::NoProgress, tr("Stopped: the model sent three empty replies in a row."));
        const auto onlyRepeats = [this](const Entry* reply) {
            const QList<Cell> cells = log.cellsOf(reply->id);
            return !cells.isEmpty() && std::ranges::all_of(cells, [this](const Cell& cell) {
                return !cell.start && repeatsSuccess(log, cell);
            });
        };
        if (std::ranges::all_of(latest, onlyRepeats))
            return endOfTurn(TurnEnd::Reason::NoProgress,
                             tr("Stopped: the model keeps proposing code that has already run."));
        const QString failure = failureOf(log, latest.last());
        if (!failure.isEmpty() &&
            std::ranges::all_of(latest, [&](const Entry* reply) { return failureOf(log, reply) == failure; }))
            return endOfTurn(TurnEnd::Reason::NoProgress,
                             tr("Stopped: the same code failed the same way three times."));
    }
    if (requests < maxSteps)
        return std::nullopt;
    return endOfTurn(TurnEnd::Reason::StepLimit,
                     tr("Stopped at the limit of %n model request(s) for one message.", nullptr, maxSteps));
}

} // namespace retort
