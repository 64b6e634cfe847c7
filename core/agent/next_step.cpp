#include "core/agent/next_step.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace retort {
namespace {

constexpr int patience = 3;

class Rules {
    Q_DECLARE_TR_FUNCTIONS(retort::Rules)

public:
    Rules(const ChatLog& log, const Policy& policy) : m_log(log), m_policy(policy)
    {
        for (auto entry = log.entries().crbegin(); entry != log.entries().crend(); ++entry) {
            const auto* message = entry->as<UserMessage>();
            m_turnIsOpen = entry->as<Resume>() || (message && !message->text.isEmpty());
            if (m_turnIsOpen || entry->as<TurnEnd>()) {
                m_boundary = entry->id;
                break;
            }
            if (entry->as<Reply>())
                m_replies.prepend(&*entry);
        }
    }

    Step next() const
    {
        const QList<EntryId>& open = m_log.openProposals();
        // The user may try code of their own while the model's waits.
        const auto own = std::ranges::find_if(open, [this](EntryId id) { return m_log.cell(id).proposal->byUser(); });
        if (!open.isEmpty())
            return forCell(m_log.cell(own != open.end() ? *own : open.first()));
        return m_turnIsOpen ? forTurn() : step::Rest{};
    }

private:
    static Step settle(const Cell& cell, RunStatus status, const QString& why)
    {
        RunResult result{.proposal = cell.id, .output = {.status = status, .stateLost = cell.start != nullptr}};
        if (!why.isEmpty())
            result.output.error = why;
        return step::Record{result};
    }

    static Step end(TurnEnd::Reason reason, const QString& text = {}) { return step::Record{TurnEnd{reason, text}}; }

    static bool failed(const Cell& cell)
    {
        const RunStatus status = cell.result ? cell.result->output.status : RunStatus::Ok;
        return status == RunStatus::Error || status == RunStatus::Timeout || status == RunStatus::Interrupted;
    }

    Step forCell(const Cell& cell) const
    {
        const Proposal& proposal = *cell.proposal;
        if (cell.start)
            return settle(cell, RunStatus::Interrupted, tr("Retort closed during this run. It was not run again."));
        if (cell.decision && cell.decision->verdict == Decision::Verdict::Declined)
            return settle(cell, RunStatus::Declined, {});
        if (cell.id < m_boundary)
            return settle(cell, RunStatus::Skipped, tr("Not run: the chat moved on first."));
        if (!proposal.byUser() && std::ranges::any_of(m_log.cellsOf(proposal.reply), failed))
            return settle(cell, RunStatus::Skipped, tr("Not run: earlier code in the same reply did not succeed."));
        if (const RunResult* needed = m_log.cell(proposal.needs).result;
            needed && needed->output.status != RunStatus::Ok)
            return settle(cell, RunStatus::Skipped, tr("Not run: the install did not succeed."));
        if (!proposal.problem.isEmpty())
            return settle(cell, RunStatus::Error, tr("Not run. %1").arg(proposal.problem));
        if (m_policy.languages && !m_policy.languages->contains(proposal.language)) {
            return settle(cell, RunStatus::Error,
                          tr("Not run: %1 is not available. The languages here are %2.")
                              .arg(proposal.language, m_policy.languages->join(", ")));
        }
        // An automatic approval lapses when the settings or the sandbox that allowed it change before the run.
        const bool approved =
            cell.decision && (!cell.decision->automatic || m_policy.consent == Policy::Consent::Automatic);
        if (approved || proposal.byUser())
            return step::Run{cell.id};
        switch (m_policy.consent) {
        case Policy::Consent::Automatic:
            return step::Record{Decision{.proposal = cell.id, .automatic = true}};
        case Policy::Consent::Never:
            return settle(cell, RunStatus::Declined, tr("Not run: this chat is set never to run the model's code."));
        case Policy::Consent::Ask:
            break;
        }
        return step::WaitForUser{cell.id};
    }

    Step forTurn() const
    {
        if (m_replies.isEmpty())
            return step::AskModel{};
        const Entry* last = m_replies.last();
        switch (last->as<Reply>()->content.ending) {
        case ModelReply::Ending::TokenLimit:
            return end(TurnEnd::Reason::CutOff,
                       tr("The reply reached the model's length limit, so none of it was run."));
        case ModelReply::Ending::Cancelled:
        case ModelReply::Ending::Broken:
            return end(TurnEnd::Reason::Interrupted, tr("Stopped."));
        case ModelReply::Ending::Complete:
            break;
        }
        const bool proposed = !m_log.cellsOf(last->id).isEmpty();
        if (proposed ? m_policy.consent == Policy::Consent::Never : !isEmpty(last))
            return end(TurnEnd::Reason::Done);
        if (lastRepliesAll([this](const Entry* reply) { return isEmpty(reply); }))
            return end(TurnEnd::Reason::NoProgress, tr("Stopped: the model sent three empty replies in a row."));
        const QString lastFailure = failureOf(last);
        if (!lastFailure.isEmpty() &&
            lastRepliesAll([&](const Entry* reply) { return failureOf(reply) == lastFailure; }))
            return end(TurnEnd::Reason::NoProgress, tr("Stopped: the same code failed the same way three times."));
        if (m_replies.size() >= m_policy.maxSteps) {
            return end(TurnEnd::Reason::StepLimit,
                       tr("Stopped at the limit of %n model request(s) for one message.", nullptr, m_policy.maxSteps));
        }
        return step::AskModel{};
    }

    bool lastRepliesAll(const std::function<bool(const Entry*)>& test) const
    {
        return m_replies.size() >= patience && std::ranges::all_of(m_replies.last(patience), test);
    }

    bool isEmpty(const Entry* reply) const
    {
        return reply->as<Reply>()->content.text.trimmed().isEmpty() && m_log.cellsOf(reply->id).isEmpty();
    }

    // Comments, and the numbers in an error, can change without anything being different.
    QString failureOf(const Entry* reply) const
    {
        static const QRegularExpression comment(R"((^|\s)#.*)");
        static const QRegularExpression number(R"(0x[0-9a-f]+|\d+)");
        for (const Cell& cell : m_log.cellsOf(reply->id)) {
            if (failed(cell)) {
                return QString(cell.code()).remove(comment).simplified() + '\n' +
                       lastLine(cell.result->output.error.value_or(QString())).remove(number);
            }
        }
        return {};
    }

    const ChatLog& m_log;
    const Policy& m_policy;
    EntryId m_boundary = 0; ///< Where the latest turn began or ended.
    bool m_turnIsOpen = false;
    QList<const Entry*> m_replies; ///< Since the boundary.
};

} // namespace

Step nextStep(const ChatLog& log, const Policy& policy)
{
    return Rules(log, policy).next();
}

} // namespace retort
