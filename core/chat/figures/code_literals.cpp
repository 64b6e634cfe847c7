#include "core/chat/figures/code_literals.h"

#include "core/chat/figures/text_memo.h"

#include <QRegularExpression>

#include <cmath>

namespace retort {
namespace {

constexpr qsizetype codeReach = 200;
constexpr double largestSetting = 100;

bool isStatedOutright(QStringView before, QStringView after)
{
    static const QRegularExpression opening(
        R"((?:\A\s*(?:\w+\s*(?:=|<-))?|\b(?:print|cat|display)\((?:[^()]*,)?)\s*\z)");
    static const QRegularExpression closing(R"(\A\s*(?:[,)#;]|\z))");
    // In a string that is printed, but not between its braces.
    static const QRegularExpression inText(
        R"(\b(?:(?:print|cat|display)\(\s*f?["']|echo )(?:[^{}"'$]|\{[^{}]*\})*+\z)");
    return inText.matchView(before).hasMatch() ||
           (opening.matchView(before).hasMatch() && closing.matchView(after).hasMatch());
}

struct LiteralsOfCell {
    QList<double> stated;
    QList<double> bounds;
};

LiteralsOfCell literalsIn(const QString& code)
{
    LiteralsOfCell found;
    static const QRegularExpression grouping(R"((?<=\d)_(?=\d{3}))");
    static const QRegularExpression comparison(R"((?:[<>]=?|[=!]=)\s*\z)");
    const QString plain = QString(code).remove(grouping);
    for (const QStringView line : QStringView(plain).tokenize(u'\n')) {
        if (line.trimmed().startsWith('#'))
            continue;
        forEachNumber(line, [&](const PrintedNumber& number) {
            const double size = std::abs(number.value);
            const QStringView before = line.first(number.start).right(codeReach);
            if (!std::isfinite(size))
                return;
            if (comparison.matchView(before).hasMatch())
                found.bounds << size;
            const bool looksLikeSetting = size <= largestSetting && number.decimals == 0;
            const bool isRoundShare = size < 1 && std::fmod(std::round(size * 1000), 50) == 0;
            if (!(looksLikeSetting || isRoundShare) || isStatedOutright(before, line.mid(number.end, codeReach)))
                found.stated << size;
        });
    }
    return found;
}

} // namespace

void CodeLiterals::add(const QString& code, EntryId cell)
{
    static TextMemo<LiteralsOfCell> memo;
    std::optional<LiteralsOfCell> found = memo.find(code);
    if (!found)
        memo.keep(code, found.emplace(literalsIn(code)));
    for (const double size : std::as_const(found->stated))
        m_stated[size] = cell;
    m_bounds.insert(found->bounds.cbegin(), found->bounds.cend());
}

bool CodeLiterals::states(const PrintedNumber& number, EntryId cell) const
{
    const auto hasNear = [&](double size, double margin) {
        return std::any_of(m_stated.lower_bound(size - margin), m_stated.upper_bound(size + margin),
                           [cell](const auto& stated) { return stated.second <= cell; });
    };
    const double size = std::abs(number.value);
    // A count of 3 is not a 2.6 that was rounded.
    const double margin = number.decimals == 0 && size < largestSetting ? 0 : std::pow(10.0, -number.decimals) / 2;
    return hasNear(size, margin) || (number.isPercent && hasNear(size / 100, margin / 100));
}

} // namespace retort
