#include "core/chat/figures/agreement.h"

#include "core/chat/figures/label_words.h"

#include <cmath>

namespace retort {

using Direction = Wording::Direction;

Agreement::Agreement(const NumberSource& source, const Printout& printout, const QString& given)
    : m_source(source), m_printout(printout), m_given(given)
{
}

bool Agreement::holds(const Figure& figure, const Figure::Meaning& meaning, const Printout::Cell& cell) const
{
    return roleAgrees(figure, cell) && signAgrees(figure, cell) && percentAgrees(figure, meaning, cell) &&
           (meaning.unit == 1 || countsIn(meaning.unit));
}

QString Agreement::labelsOf(const Printout::Cell& cell) const
{
    QString text = m_printout.labels()[cell.column];
    for (const qsizetype label : m_printout.rows()[cell.row].labels)
        text += ' ' + m_printout.labels()[label];
    return text;
}

bool Agreement::roleAgrees(const Figure& figure, const Printout::Cell& cell) const
{
    // The columns beside an estimate, and the words without which an answer does not quote them.
    static const std::array<std::pair<QRegularExpression, QRegularExpression>, 4> roles{
        {{wordPattern(R"(\[0\.0|0\.9\d+\])"),
          wordPattern(R"(\b[ck]i\b|\bic\b|interval|between|range|bound|lower|upper|\[|区间)")},
         {wordPattern(R"(\Astd\.? ?err)"), wordPattern(R"(\bs\.?e\b|err|fehler|±|误)")},
         {wordPattern(R"(\A[tz]\z)"), wordPattern(R"((?<![a-z])[tz](?![a-z]))")},
         {wordPattern(R"(\AP>)"), wordPattern(R"((?<![a-z])p(?![a-z])|signifi|显著)")}}};
    const QString& column = m_printout.labels()[cell.column];
    return !cell.isInTable || std::ranges::all_of(roles, [&](const auto& role) {
        return !column.contains(role.first) || figure.wording.sentence.contains(role.second);
    });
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
    return m_printout.rows()[cell.row].line[cell.number.start] != '+' && !labelsOf(cell).contains(signedLabel) &&
           !anyInColumn(cell, [](double other) { return other < 0; });
}

bool Agreement::anyInColumn(const Printout::Cell& cell, bool (*test)(double)) const
{
    return std::ranges::any_of(m_printout.cells(), [&](const Printout::Cell& other) {
        return other.column == cell.column && other.isInTable && !other.mayBeLabel && test(other.number.value) &&
               m_printout.rows()[other.row].block == m_printout.rows()[cell.row].block;
    });
}

bool Agreement::percentAgrees(const Figure& figure, const Figure::Meaning& meaning, const Printout::Cell& cell) const
{
    static const QRegularExpression shareLabel = wordPattern("%|pct|perc|share|rate|anteil|prozent|porc|tasa|[率比]");
    static const QRegularExpression timesHundred(R"(\* ?100\b|\b100(?:\.0*)? ?\*|mul(?:tiply)?\(100|(?i:percent|pct))");
    static const QRegularExpression amountLabel = wordPattern(
        R"((?<!\p{L})(?:ages?|count|price|revenue|sales|amount|cost|total|sum|income|salary|profit|fare|units|orders|)"
        R"(quantity|weight|height|length|pop|population|rows|days|years|hours|umsatz|preis|anzahl|precio|ventas)(?!\p{L}))");
    const PrintedNumber& number = cell.number;
    if (meaning.isFraction)
        return !number.isPercent && (number.decimals > 0 || number.value == 0);
    if (!figure.isPercent || number.isPercent)
        return true;
    const QString labels = labelsOf(cell);
    const bool wasMultiplied = m_source.code.contains(timesHundred);
    // A share of 0.4 is not 0.4%, unless it stands among larger ones.
    if (std::abs(number.value) < 1 && number.value != 0)
        return wasMultiplied || labels.contains('%') ||
               anyInColumn(cell, [](double other) { return std::abs(other) > 1; });
    if (labels.contains(shareLabel))
        return true;
    if (number.decimals == 0)
        return figure.decimals == 0 && wasMultiplied && !cell.isInTable;
    // Data may itself be in percent, as unemployment is, and only its name tells.
    return wasMultiplied || (!labels.trimmed().isEmpty() && !labels.contains(amountLabel));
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
