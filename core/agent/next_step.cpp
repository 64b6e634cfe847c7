#include "core/agent/next_step.h"

#include "core/agent/answer_check.h"
#include "core/agent/loaded_tables.h"
#include "core/agent/named_code.h"
#include "core/agent/output_review.h"
#include "core/agent/repetition.h"
#include "core/agent/standing.h"
#include "core/agent/team_turns.h"
#include "core/runtime/languages.h"

namespace retort {
namespace {

class Rules {
    Q_DECLARE_TR_FUNCTIONS(retort::Rules)

public:
    Rules(const ChatLog& log, const Policy& policy) : m_log(log), m_policy(policy), m_turn(log) {}

    Step next() const
    {
        Step step = nextAtAnyCost();
        if (std::holds_alternative<step::AskModel>(step) && m_policy.tokenCap > 0 &&
            m_log.tokensUsed() >= m_policy.tokenCap) {
            return endOfTurn(TurnEnd::Reason::TokenCap,
                             tr("Stopped: this chat has used %L1 tokens, and its cap is %L2. Raise the cap to go on.")
                                 .arg(m_log.tokensUsed())
                                 .arg(m_policy.tokenCap));
        }
        const bool asks = std::holds_alternative<step::AskModel>(step) && m_log.openProposals().isEmpty();
        if (const auto cell = asks && m_policy.consent != Policy::Consent::Never ? loadingCellDue(m_log) : std::nullopt)
            return step::Append{*cell};
        if (std::holds_alternative<step::AskModel>(step) && m_policy.reviewsOutput && m_policy.userIsThere &&
            outputAwaitsReview(m_log)) {
            return endOfTurn(TurnEnd::Reason::OutputWaits,
                             tr("This chat shares only names and types. The model has not seen the output above."));
        }
        return step;
    }

private:
    Step nextAtAnyCost() const
    {
        const QList<EntryId>& open = m_log.openProposals();
        // The user may try code of their own while the model's waits.
        const auto own = std::ranges::find_if(open, [this](EntryId id) { return needsNoApproval(m_log.cell(id)); });
        if (!open.isEmpty())
            return forCell(m_log.cell(own != open.end() ? *own : open.first()));
        return m_turn.isOpen ? forTurn() : step::Rest{};
    }

    bool needsNoApproval(const Cell& cell) const
    {
        return cell.proposal->byUser() || (cell.proposal->byRetort() && m_policy.isConfined);
    }

    static Step settle(const Cell& cell, RunStatus status, const QString& why)
    {
        RunResult result{.proposal = cell.id, .output = {.status = status, .stateLost = cell.start != nullptr}};
        if (!why.isEmpty())
            result.output.error = why;
        return step::Append{result};
    }

    Step forCell(const Cell& cell) const
    {
        const Proposal& proposal = *cell.proposal;
        if (cell.start)
            return settle(cell, RunStatus::Interrupted, tr("Retort closed during this run. It was not run again."));
        if (cell.decision && cell.decision->verdict == Decision::Verdict::Declined)
            return settle(cell, RunStatus::Declined, {});
        if (cell.id < m_turn.boundary)
            return settle(cell, RunStatus::Skipped, tr("Not run: the chat moved on first."));
        if (proposal.byModel() && std::ranges::any_of(m_log.cellsOf(proposal.reply), hasFailed))
            return settle(cell, RunStatus::Skipped, tr("Not run: earlier code in the same reply did not succeed."));
        if (const RunResult* needed = m_log.cell(proposal.needs).result;
            needed && needed->output.status != RunStatus::Ok)
            return settle(cell, RunStatus::Skipped, tr("Not run: the install did not succeed."));
        if (!proposal.problem.isEmpty())
            return settle(cell, RunStatus::Error, tr("Not run. %1").arg(proposal.problem));
        const Language::Role role = languageOf(proposal.language).role;
        if (role == Language::Role::Skill)
            return step::Append{readSkill(cell, m_policy.instructions)};
        if (role == Language::Role::Code && m_policy.languages && !m_policy.languages->contains(proposal.language)) {
            const QString refusal = tr("Not run: %1 is not available. The languages here are %2.")
                                        .arg(proposal.language, m_policy.languages->join(", "));
            return settle(cell, RunStatus::Error,
                          (refusal + ' ' + remedyForMissing(proposal.language, m_policy.sandbox)).trimmed());
        }
        if (const Result<QString> name = fileNameIn(cell.code()); m_policy.team && !name)
            return settle(cell, RunStatus::Error, tr("Not run. %1").arg(name.error()));
        if (proposal.byModel() && repeatsSuccess(m_log, cell)) {
            return settle(cell, RunStatus::Skipped,
                          tr("Not run: the same code has just succeeded. Use its result, or change the code."));
        }
        return needsNoApproval(cell) ? step::Run{cell.id} : forApproval(cell);
    }

    Step forApproval(const Cell& cell) const
    {
        // An automatic approval lapses when the settings or the sandbox that allowed it change before the run.
        // The user's own counts for an edit only if they saw its diff.
        if (cell.decision &&
            (cell.decision->automatic ? m_policy.consent == Policy::Consent::Automatic
                                      : !isEdit(cell.proposal->language) || !cell.decision->basis.isEmpty()))
            return step::Run{cell.id};
        if (m_policy.consent == Policy::Consent::Never)
            return settle(cell, RunStatus::Declined, tr("Not run: this chat is set never to run the model's code."));
        if (const auto first = m_policy.team && !cell.proposal->byRetort()
                                   ? teamStepBeforeApproval(m_log, cell, m_policy)
                                   : std::nullopt)
            return *first;
        if (m_policy.consent == Policy::Consent::Automatic)
            return step::Append{Decision{.proposal = cell.id, .automatic = true}};
        return step::WaitForUser{cell.id};
    }

    Step forTurn() const
    {
        if (m_turn.awaitsRetry())
            return step::AskModel{};
        if (const auto notice = m_policy.team ? std::nullopt : reasonToSendBack(m_turn, m_policy))
            return step::Append{*notice};
        if (const auto end = m_turn.endIfCutOff())
            return *end;
        if (m_policy.team)
            return nextTeamStep(m_turn, m_policy);
        if (m_turn.replies.isEmpty())
            return step::AskModel{};
        const Entry& last = *m_turn.replies.last();
        if (m_turn.proposed(last) ? m_policy.consent == Policy::Consent::Never : !m_turn.isEmpty(last))
            return endOfTurn(TurnEnd::Reason::Done);
        return m_turn.endIfStuck(m_policy.maxSteps).value_or(step::AskModel{});
    }

    const ChatLog& m_log;
    const Policy& m_policy;
    const Turn m_turn;
};

} // namespace

Step nextStep(const ChatLog& log, const Policy& policy)
{
    return Rules(log, policy).next();
}

} // namespace retort
