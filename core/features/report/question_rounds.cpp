#include "core/features/report/question_rounds.h"

#include "core/agent/team_talk.h"
#include "core/base/text.h"
#include "core/chat/log_queries.h"
#include "core/chat/markdown.h"

#include <QRegularExpression>

namespace retort {
namespace {

/// In a chat that never runs the model's code, that code is a part of the answer.
bool wasOnlyShown(const Cell& cell)
{
    return cell.result && !cell.decision && cell.result->output.status == RunStatus::Declined;
}

/// A team has no part for one who comments on the others' results, so only its name or description can tell.
bool isCritic(const Team& team, const QString& name)
{
    static const QRegularExpression calledSo(
        "cr[ií]ti[cqk]|reviewer|checker|verifier|evaluator|prüfer|revisor|评审|审阅|审核",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression describedSo(R"(\b(?:critici[sz]es|critiques|(?:gives|provides) feedback)\b)",
                                                QRegularExpression::CaseInsensitiveOption);
    const Agent* agent = agentNamed(team, name);
    return team.tasks.isEmpty() && agent && (name.contains(calledSo) || agent->description.contains(describedSo));
}

class RoundReader {
public:
    RoundReader(const ChatInfo& chat, const ChatLog& log) : m_log(log), m_team(chat.settings.team) {}

    QList<QuestionRound> read()
    {
        for (const Entry& entry : m_log.entries()) {
            if (const auto* message = entry.as<UserMessage>())
                begin(entry.id, *message);
            else if (const auto* reply = entry.as<Reply>(); reply && !reply->reviews)
                add(entry.id, *reply);
            else if (const auto* result = entry.as<RunResult>(); result && result->output.status == RunStatus::Ok)
                add(m_log.cell(result->proposal));
            else if (const auto* notice = entry.as<Notice>(); notice && notice->kind == Notice::Kind::SentBack)
                m_rounds.last().replies.removeIf([this](const FinishedReply& each) { return each.id == m_lastReply; });
        }
        return m_rounds;
    }

private:
    void begin(EntryId id, const UserMessage& message)
    {
        m_beginning.clear();
        m_rounds.append({.start = id,
                         .question = withUnixLineEnds(message.text).trimmed(),
                         .dataVersion = m_rounds.last().dataVersion + (message.attachments.isEmpty() ? 0 : 1)});
    }

    void add(EntryId id, const Reply& reply)
    {
        m_lastReply = id;
        const QString beginning = std::exchange(m_beginning, {});
        if (!std::ranges::all_of(m_log.cellsOf(id), wasOnlyShown))
            return;
        QString text = withUnixLineEnds(reply.content.text).trimmed();
        if (m_team && !reply.agent.isEmpty())
            text = withoutTerminationWord(text, *m_team);
        if (!beginning.isEmpty() && !text.isEmpty())
            text = beginning + (text.front().isLower() ? ' ' : '\n') + text;
        if (reply.content.ending == ModelReply::Ending::Complete && !text.isEmpty())
            m_rounds.last().replies.append({id, text, m_team && isCritic(*m_team, reply.agent)});
        // Any other reply that was cut off is written anew.
        if (reply.content.ending == ModelReply::Ending::TokenLimit && reply.content.text.trimmed().contains('\n') &&
            fencesIn(text).isEmpty())
            m_beginning = text;
    }

    void add(const Cell& cell)
    {
        if (!cell.start)
            return;
        QuestionRound& round = m_rounds.last();
        if (stillCounts(m_log, cell)) {
            round.cells << cell.id;
            round.hasStandingRuns = round.hasStandingRuns || (!cell.proposal->byRetort() && round.replies.isEmpty());
        } else if (round.replies.isEmpty()) {
            round.hasUndoneRuns = true;
        }
    }

    const ChatLog& m_log;
    std::optional<Team> m_team;
    QList<QuestionRound> m_rounds{QuestionRound()};
    EntryId m_lastReply = 0;
    QString m_beginning; ///< Of a reply that the next goes on with.
};

} // namespace

EntryId QuestionRound::answer() const
{
    const auto last = std::find_if(replies.rbegin(), replies.rend(), [](const auto& one) { return !one.isCritique; });
    return last == replies.rend() ? replies.value(replies.size() - 1).id : last->id;
}

QList<QuestionRound> questionRounds(const ChatInfo& chat, const ChatLog& log)
{
    return RoundReader(chat, log).read();
}

} // namespace retort
