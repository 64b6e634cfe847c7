#include "core/features/review/attempts.h"

#include <QSet>

namespace retort {
namespace {

constexpr int cellsCompared = 20;
constexpr double leastLikeness = 0.4;

QSet<QStringView> distinctLines(const QString& code)
{
    QSet<QStringView> lines;
    for (const QStringView line : QStringView(code).split('\n'))
        lines << line.trimmed();
    lines.remove(u"");
    return lines;
}

double likeness(const QSet<QStringView>& some, const QSet<QStringView>& others)
{
    return 2.0 * double((some & others).size()) / double(std::max<qsizetype>(1, some.size() + others.size()));
}

} // namespace

Cell previousAttempt(const ChatLog& log, EntryId proposal)
{
    const Cell cell = log.cell(proposal);
    if (!cell)
        return {};
    const QSet<QStringView> lines = distinctLines(cell.proposal->code);
    const QList<Entry>& entries = log.entries();
    Cell best;
    double bestScore = 0;
    bool latest = true;
    int compared = 0;
    for (auto entry = entries.crbegin(); entry != entries.crend() && compared < cellsCompared; ++entry) {
        if (entry->id >= proposal)
            continue;
        // After a new request, an old failure says nothing about this code.
        latest = latest && !entry->as<UserMessage>();
        const Cell other = log.cell(entry->id);
        if (!other || !other.result || (other.proposal->byModel() && other.proposal->reply == cell.proposal->reply))
            continue;
        ++compared;
        const RunStatus status = other.result->output.status;
        double score = likeness(lines, distinctLines(other.code()));
        if (status != RunStatus::Skipped && std::exchange(latest, false) && status != RunStatus::Ok)
            score += leastLikeness;
        if (other.proposal->language == cell.proposal->language && score >= leastLikeness && score > bestScore) {
            best = other;
            bestScore = score;
        }
    }
    return best;
}

} // namespace retort
