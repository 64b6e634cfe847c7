#include "core/agent/repetition.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace retort {
namespace {

constexpr qsizetype shortestLoop = 20;
constexpr qsizetype longestLoop = 2000;
constexpr qsizetype leastRounds = 4;
constexpr qsizetype leastRepeated = 400;
constexpr qsizetype leastLetters = 8;

/// Rules, padding and runs of one value are no speech.
bool saysSomething(QStringView passage)
{
    QSet<QChar> letters;
    for (const QChar character : passage) {
        if (character.isLetter())
            letters << character;
    }
    return letters.size() >= leastLetters;
}

} // namespace

std::optional<qsizetype> lengthBeforeLoop(QStringView text)
{
    if (text.size() < leastRepeated)
        return {};
    const QStringView recent = text.right(longestLoop + shortestLoop);
    const QStringView end = recent.last(shortestLoop);
    for (qsizetype place = recent.size() - shortestLoop; place > 0;) {
        place = recent.lastIndexOf(end, place - 1);
        const qsizetype period = recent.size() - shortestLoop - place;
        if (place < 0)
            break;
        const QStringView rounds = text.right(std::max(leastRounds * period, leastRepeated));
        if (rounds.size() < leastRounds * period || rounds.sliced(period) != rounds.chopped(period))
            continue;
        if (period < shortestLoop || !saysSomething(text.last(period)))
            break;
        qsizetype start = text.size() - rounds.size();
        while (start > 0 && text[start - 1] == text[start - 1 + period])
            --start;
        // The loop may seem to begin with the last words of what came before it.
        const qsizetype lineEnd = text.first(start + 2 * period).indexOf('\n', start + period - 1);
        return lineEnd < 0 ? start + period : lineEnd;
    }
    return {};
}

bool asksForRepetition(const ChatLog& log)
{
    static const QRegularExpression wish(R"(\d[- ]?(?:times|mal|veces|copies|遍|次)|repeat|wiederhol|repite|重复)",
                                         QRegularExpression::CaseInsensitiveOption);
    for (const Entry& entry : log.entries() | std::views::reverse) {
        if (const auto* message = entry.as<UserMessage>())
            return message->text.contains(wish);
    }
    return false;
}

bool repeatsSuccess(const ChatLog& log, const Cell& cell)
{
    const auto isSame = [](const Cell& ran, const Cell& proposed) {
        return ran.result && ran.result->output.status == RunStatus::Ok &&
               ran.proposal->language == proposed.proposal->language &&
               ran.code().trimmed() == proposed.code().trimmed();
    };
    for (const Entry& entry : log.entries() | std::views::reverse) {
        const auto* notice = entry.as<Notice>();
        if (entry.as<UserMessage>() || entry.as<Resume>() || entry.as<Restore>() ||
            (notice && (notice->kind == Notice::Kind::StateLost || notice->kind == Notice::Kind::PartlyLost)))
            return false;
        if (const auto* start = entry.as<RunStart>()) {
            const Cell last = log.cell(start->proposal);
            const EntryId reply = last.proposal->reply;
            return reply != 0 && reply != cell.proposal->reply &&
                   (isSame(last, cell) ||
                    std::ranges::equal(log.cellsOf(reply), log.cellsOf(cell.proposal->reply), isSame));
        }
    }
    return false;
}

} // namespace retort
