#include "core/features/report/drafts.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype mostLaterCells = 50;

bool hasOwnFile(const Shown& picture)
{
    static const QRegularExpression numbered(R"(\Afigure-\d+\.)");
    return !picture.name.contains(numbered);
}

bool redraws(const ShowingCell& earlier, const Shown& picture, const ShowingCell& later)
{
    const auto isSame = [&](const Shown& each) { return each.picture.hash == picture.picture.hash; };
    const auto replacesFile = [&](const Shown& each) { return hasOwnFile(picture) && each.name == picture.name; };
    if (std::ranges::any_of(later.shown, isSame))
        return true;
    const bool sameQuestion = earlier.round == later.round;
    const bool sameFile = std::ranges::any_of(later.shown, replacesFile);
    if (sameQuestion && sameFile)
        return true;
    if (later.pictures < earlier.pictures)
        return false;
    // The same title over another question's chart may be over other rows, unless its code only adds to the first.
    const bool addsToIt = later.words.contains(earlier.words);
    if (!earlier.titles.isEmpty() && !later.titles.isEmpty())
        return earlier.titles == later.titles && (sameQuestion || addsToIt || sameFile);
    return addsToIt && (sameQuestion || sameFile);
}

bool showsAgain(const InlineTable& table, const Shown& later)
{
    return later.kind == Shown::Kind::Table && later.table.columns == table.columns &&
           later.table.rowCount == table.rowCount && std::ranges::is_permutation(later.table.rows, table.rows);
}

} // namespace

ShowingCell::ShowingCell(const QString& code, QList<Shown> outputs, qsizetype questionRound, int version)
    : shown(std::move(outputs)), round(questionRound), dataVersion(version),
      pictures(std::ranges::count(shown, Shown::Kind::Picture, &Shown::kind))
{
    static const QRegularExpression title(
        R"((?:(?:\.|\bset_|sup|gg)title\(|(?<![\w.])(?:title|title_text|main)\s*=)\s*(["'])([^"'{\\\n]{1,200})\1\s*[,)])");
    static const QRegularExpression word(R"(\w+)", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression look(
        R"((?:^|;\s*)(?:display\()?\w+\.(?:(?:head|tail|sample)\(\)|dtypes|isn(?:a|ull)\(\)\.sum\(\))\)?\s*\z)",
        QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& found : title.globalMatch(code))
        titles << found.captured(2);
    for (const QRegularExpressionMatch& found : word.globalMatch(code))
        words << found.captured();
    onlyLooks = code.contains(look) && std::ranges::count(shown, Shown::Kind::Table, &Shown::kind) == 1;
}

bool isDraft(const QList<ShowingCell>& cells, qsizetype index, const Shown& shown)
{
    const ShowingCell& cell = cells[index];
    for (qsizetype next = index + 1; next < std::min(cells.size(), index + 1 + mostLaterCells); ++next) {
        const ShowingCell& later = cells[next];
        if (later.dataVersion != cell.dataVersion)
            return false;
        if (shown.kind == Shown::Kind::Picture && redraws(cell, shown, later))
            return true;
        if (shown.kind == Shown::Kind::Table && later.round == cell.round &&
            (cell.onlyLooks ||
             std::ranges::any_of(later.shown, [&](const Shown& each) { return showsAgain(shown.table, each); })))
            return true;
    }
    return false;
}

} // namespace retort
