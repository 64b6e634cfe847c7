#include "core/chat/figures/agreement.h"

#include "core/chat/figures/label_words.h"

#include <cmath>

namespace retort {

using Direction = Wording::Direction;

Agreement::Agreement(const NumberSource& source, const Printout& printout, const QString& given)
    : m_source(source), m_printout(printout), m_given(given)
{
}

bool Agreement::holds(const Figure& figure, const Figure::Meaning& meaning, const Printout::Cell& cell,
                      bool isNamed) const
{
    return signAgrees(figure, cell) && percentAgrees(figure, meaning, cell, isNamed) &&
           (meaning.unit == 1 || countsIn(meaning.unit));
}

QString Agreement::labelsOf(const Printout::Cell& cell) const
{
    QString text = m_printout.labels()[cell.column];
    for (const qsizetype label : m_printout.rows()[cell.row].labels)
        text += ' ' + m_printout.labels()[label];
    return text;
}

bool Agreement::signAgrees(const Figure& figure, const Printout::Cell& cell) const
{
    static const QRegularExpression signedLabel = wordPattern("change|growth|delta|gain|increase|coef|corr|return|yoy");
    const double value = cell.number.value;
    if (value == 0 || figure.sign != 0)
        return figure.sign * value >= 0;
    if (value < 0)
        return figure.wording.direction != Direction::Up && figure.wording.mayDropSign;
    if (figure.wording.direction != Direction::Down)
        return true;
    // Code may well compute a fall as a positive amount, but not under such a name or among negative ones.
    const Printout::Row& row = m_printout.rows()[cell.row];
    const auto isNegativeBeside = [&](const Printout::Cell& other) {
        return other.number.value < 0 && other.column == cell.column && other.isInTable &&
               m_printout.rows()[other.row].block == row.block;
    };
    return row.line[cell.number.start] != '+' && !labelsOf(cell).contains(signedLabel) &&
           std::ranges::none_of(m_printout.cells(), isNegativeBeside);
}

bool Agreement::percentAgrees(const Figure& figure, const Figure::Meaning& meaning, const Printout::Cell& cell,
                              bool isNamed) const
{
    static const QRegularExpression shareLabel = wordPattern("%|pct|perc|share|rate|anteil|prozent|porc|tasa|[率比]");
    static const QRegularExpression timesHundred(R"(\* ?100\b|\b100(?:\.0*)? ?\*|mul(?:tiply)?\(100|(?i:percent|pct))");
    const PrintedNumber& number = cell.number;
    if (meaning.isFraction)
        return !number.isPercent && (number.decimals > 0 || number.value == 0);
    if (!figure.isPercent || number.isPercent || labelsOf(cell).contains(shareLabel))
        return true;
    if (number.decimals == 0)
        return figure.decimals == 0 && m_source.code.contains(timesHundred) && !cell.isInTable;
    // Data may itself be in percent, and then so is what is computed from it.
    return m_source.code.contains(timesHundred) || (isNamed && m_given.contains(shareLabel)) ||
           (figure.digits > 3 && figure.decimals > 1);
}

bool Agreement::countsIn(double unit) const
{
    static const QRegularExpression word(R"(\p{L}{2,}|[万亿千])");
    static const QRegularExpression divisor(R"(/ ?(?:1e\+?(\d\d?)|10 ?\*\* ?(\d\d?)|(1[0_]+)))");
    if (const auto known = m_units.constFind(unit); known != m_units.cend())
        return *known;
    bool& found = m_units[unit];
    const QString text = m_printout.labels().join(' ') + ' ' + m_source.code + ' ' + m_given;
    for (const QRegularExpressionMatch& match : word.globalMatch(text))
        found = found || scaleOfWord(match.captured().toLower()) == unit;
    for (const QRegularExpressionMatch& match : divisor.globalMatch(m_source.code)) {
        const double power = (match.captured(1) + match.captured(2)).toDouble();
        found =
            found || (match.hasCaptured(3) ? match.captured(3).remove('_').toDouble() : std::pow(10, power)) == unit;
    }
    return found;
}

} // namespace retort
