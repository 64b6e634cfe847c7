#include "core/agent/answer_check.h"

#include "core/base/text.h"
#include "core/chat/figures/label_words.h"
#include "core/chat/figures/traced_numbers.h"
#include "core/chat/markdown.h"
#include "core/runtime/languages.h"

namespace retort {
namespace {

constexpr qsizetype mostContinuations = 2;
// A longer reply did not meet a small window, and another as long would be costly.
constexpr int longestReplyContinued = 8192;

class AnswerCheck {
    Q_DECLARE_TR_FUNCTIONS(retort::AnswerCheck)

public:
    AnswerCheck(const Turn& turn, const Policy& policy)
        : m_turn(turn), m_policy(policy), m_last(*turn.replies.last()), m_reply(m_last.as<Reply>()->content),
          m_text(withUnixLineEnds(m_reply.text).trimmed())
    {
        for (const Entry& entry : turn.log.entries()) {
            const auto* message = entry.as<UserMessage>();
            if (message && !message->text.isEmpty())
                m_question = message->text;
            m_hasFiles = m_hasFiles || (message && !message->attachments.isEmpty());
            m_hasRuns = m_hasRuns || entry.as<RunStart>();
        }
    }

    std::optional<Notice> check() const
    {
        const auto isCutOff = [](const Entry* reply) {
            return reply->as<Reply>()->content.ending == ModelReply::Ending::TokenLimit;
        };
        if (isCutOff(&m_last)) {
            const bool mayGoOn = std::ranges::count_if(m_turn.replies, isCutOff) <=
                                     (fencesIn(m_text).isEmpty() ? mostContinuations : 1) &&
                                 m_reply.usage.outputTokens <= longestReplyContinued;
            return mayGoOn ? std::optional(afterCut()) : std::nullopt;
        }
        const auto wasDeclined = [this](const Entry* reply) {
            return std::ranges::any_of(m_turn.log.cellsOf(reply->id), [](const Cell& cell) {
                return cell.result && cell.result->output.status == RunStatus::Declined;
            });
        };
        const bool wasChecked = !std::ranges::all_of(m_turn.sentBack, isCutOff);
        if (m_reply.ending != ModelReply::Ending::Complete || wasChecked ||
            m_policy.consent == Policy::Consent::Never || std::ranges::any_of(m_turn.replies, wasDeclined))
            return {};
        return endsOnCodeToRun() ? forUnrunCode() : forFigures();
    }

private:
    static Notice sendBack(const QString& text, const QString& forModel)
    {
        return {Notice::Kind::SentBack, text, forModel};
    }

    Notice afterCut() const
    {
        if (!fencesIn(m_text).isEmpty() || !m_text.contains('\n')) {
            return sendBack(tr("The reply reached the model's length limit, so none of it was run. The model is asked "
                               "for a shorter one."),
                            "Your reply was too long, and was cut off. Reply again, with at most ten lines of code and "
                            "no comments.");
        }
        return sendBack(tr("The reply reached the model's length limit, so the model is asked to go on."),
                        "Your reply was cut off. Go on from where it stopped, briefly, and repeat nothing.");
    }

    bool endsOnCodeToRun() const
    {
        static const QRegularExpression asksForCode = wordPattern(
            R"(\b(?:code|script|skript|function|funktion|función|snippet|example|beispiel|ejemplo|query|how (?:do|can|would|to)|)"
            R"((?:don.t|do not|without) run\w*|código)\b|代码|脚本|函数)");
        static const QRegularExpression announces = wordPattern(
            R"(\b(?:let me|let.s|i.ll|i will|i.m going|we.ll|we will|now|running|ich werde|lass|jetzt|voy a|vamos|ahora)\b|让我|我来|我将)");
        static const QRegularExpression showsResult(R"(^\s*(?:print\(|plt\.show\())",
                                                    QRegularExpression::MultilineOption);
        const QList<Fence> fences = fencesIn(m_text);
        const bool endsInFence = !fences.isEmpty() && fences.last().lastLine > m_text.count('\n');
        const QString code = endsInFence ? fences.last().code : lastLine(m_text);
        const bool isCode = (endsInFence && languageForTag(fences.last().tag)) || code.contains(showsResult);
        // Code at the end of a turn that has run some shows how the answer came about.
        const auto hasRun = [this](const Entry* reply) { return m_turn.proposed(*reply); };
        const bool isAnnounced = m_text.contains(announces) || m_text.startsWith("```");
        return isCode && !m_question.contains(asksForCode) &&
               (isAnnounced || (m_hasFiles && std::ranges::none_of(m_turn.replies, hasRun)));
    }

    static std::optional<Notice> forUnrunCode()
    {
        return sendBack(tr("The reply ends in code that it did not offer to run, so the model is asked once more."),
                        "The code in your reply was not run. If you meant to run it, do so now.");
    }

    std::optional<Notice> forFigures() const
    {
        constexpr int preciseDigits = 4;
        // Without data or sums to do, a round figure is general knowledge.
        const bool hasSomethingToCompute = m_hasFiles || m_hasRuns || m_policy.hasFolder ||
                                           std::ranges::any_of(m_question, [](QChar each) { return each.isDigit(); });
        QList<TracedNumber> numbers = traceNumbers(m_turn.log, m_last.id);
        numbers.removeIf([&](const TracedNumber& number) {
            return number.figure.digits < (hasSomethingToCompute ? 2 : preciseDigits);
        });
        const QString list = uncomputedList(numbers);
        if (list.isEmpty())
            return {};
        return sendBack(tr("Nothing computed %1, so the model is asked to compute that.").arg(list),
                        QString("No run computed these figures: %1. Compute them with code now, and then answer again. "
                                "If they cannot be computed here, say so.")
                            .arg(list));
    }

    const Turn& m_turn;
    const Policy& m_policy;
    const Entry& m_last;
    const ModelReply& m_reply;
    const QString m_text;
    QString m_question;
    bool m_hasFiles = false;
    bool m_hasRuns = false;
};

} // namespace

std::optional<Notice> reasonToSendBack(const Turn& turn, const Policy& policy)
{
    const bool mayAskAgain =
        turn.requests < policy.maxSteps && (policy.tokenCap <= 0 || turn.log.tokensUsed() < policy.tokenCap);
    if (!mayAskAgain || turn.replies.isEmpty() || turn.proposed(*turn.replies.last()))
        return {};
    return AnswerCheck(turn, policy).check();
}

} // namespace retort
