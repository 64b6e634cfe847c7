#include "core/agent/team_talk.h"

#include <QRegularExpression>

namespace retort {
namespace {

// Models dress the word up: "**Verdict:** Approved."
const QRegularExpression
    verdictWord(R"(^[\s*_#>`]*(?:verdict[\s*_:]*)?(approved?|revise)(?![\p{L}\p{N}?])[*_`]*[ \t]*[.:!,—–-]*[*_`]*\s*)",
                QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);

QStringList speakersMentioned(const QString& text, const Team& team)
{
    QList<Agent> speakers = speakersOf(team);
    // Longest first, so that "Senior Coder" is not also "Coder".
    std::ranges::sort(speakers, std::greater(), [](const Agent& agent) { return agent.name.size(); });
    QString rest = QString(text).replace('_', ' ');
    QStringList names;
    for (const Agent& agent : std::as_const(speakers)) {
        const QRegularExpression name(
            R"((?<!\w))" + QRegularExpression::escape(QString(agent.name).replace('_', ' ')) + R"((?!\w))",
            QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
        if (rest.contains(name))
            names << agent.name;
        rest.remove(name);
    }
    return names;
}

} // namespace

Verdict verdictIn(const QString& review)
{
    static const QRegularExpression objection(R"(\bREVISE\b)");
    static const QRegularExpression approval(R"([Vv]erdict(?: is|:)[\s*_]+APPROVE\b)");
    if (review.contains(objection))
        return Verdict::Revise;
    Verdict verdict = review.contains(approval) ? Verdict::Approve : Verdict::Unclear;
    for (const QRegularExpressionMatch& match : verdictWord.globalMatch(review)) {
        if (match.captured(1).startsWith('r', Qt::CaseInsensitive))
            return Verdict::Revise;
        verdict = Verdict::Approve;
    }
    return verdict;
}

QString reasonsIn(const QString& review)
{
    const QRegularExpressionMatch match = verdictWord.match(review);
    return (match.hasMatch() && match.capturedStart() == 0 ? review.sliced(match.capturedEnd()) : review).trimmed();
}

bool hasTerminationWord(const QString& text, const Team& team)
{
    static const QRegularExpression trailing(R"([.\s]+\z)");
    const QString& word = team.terminationWord;
    return !word.isEmpty() &&
           (text.contains(word) || text.right(word.size() + 80).remove(trailing).endsWith(word, Qt::CaseInsensitive));
}

QString withoutTerminationWord(QString text, const Team& team)
{
    const QString word = QRegularExpression::escape(team.terminationWord);
    return text.remove(QRegularExpression("(?<![A-Za-z0-9_])" + word + "(?![A-Za-z0-9_])")).trimmed();
}

QList<Agent> speakersOf(const Team& team)
{
    QList<Agent> speakers = team.agents;
    speakers.removeIf(
        [](const Agent& agent) { return agent.part == Agent::Part::Reviews || agent.part == Agent::Part::Picks; });
    return speakers;
}

const Agent* agentNamed(const Team& team, const QString& name)
{
    const auto found = std::ranges::find(team.agents, name, &Agent::name);
    return found == team.agents.end() ? nullptr : &*found;
}

QString speakerAfter(const Team& team, const QString& name)
{
    const QList<Agent> speakers = speakersOf(team);
    const qsizetype place = std::ranges::find(speakers, name, &Agent::name) - speakers.begin();
    return speakers.value(place + 1, speakers.value(0)).name;
}

QString speakerNamedIn(const QString& answer, const Team& team)
{
    for (const QString& part : {answer, answer.trimmed().section('\n', 0, 0), answer.trimmed().section('\n', -1)}) {
        if (const QStringList names = speakersMentioned(part, team); names.size() == 1)
            return names.first();
    }
    return {};
}

const Entry* latestHandover(const ChatLog& log)
{
    for (auto entry = log.entries().crbegin(); entry != log.entries().crend(); ++entry) {
        if (entry->as<Handover>())
            return &*entry;
        if (const auto* message = entry->as<UserMessage>(); message && !message->text.isEmpty())
            break;
    }
    return nullptr;
}

const Entry* currentTask(const ChatLog& log)
{
    const auto found = std::find_if(log.entries().crbegin(), log.entries().crend(), [](const Entry& entry) {
        return entry.as<UserMessage>() && entry.as<UserMessage>()->task > 0;
    });
    return found == log.entries().crend() ? nullptr : &*found;
}

} // namespace retort
