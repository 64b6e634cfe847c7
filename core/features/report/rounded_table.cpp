#include "core/features/report/rounded_table.h"

#include <QRegularExpression>

#include <cmath>

namespace retort {
namespace {

constexpr int fewestDecimals = 2;
constexpr int mostDecimals = 6;
/// Beyond it, a double may not hold the digits that were shown.
constexpr double largestRounded = 1e13;

/// With which the number shows so many digits.
int decimalsFor(double number, int digits)
{
    return number == 0 ? 0 : digits - 1 - int(std::floor(std::log10(std::abs(number))));
}

QString roundedNumber(double number, int usualDecimals)
{
    const int decimals = std::max(usualDecimals, decimalsFor(number, 2));
    return decimals > mostDecimals ? QString::number(number, 'e', 2) : QString::number(number, 'f', decimals);
}

void roundColumn(QList<QStringList>& rows, int column)
{
    static const QRegularExpression fraction(R"(\A-?\d+(?:\.(\d+))?(?:e[-+]?\d+)?\z)");
    QMap<qsizetype, double> numbers;
    qsizetype longest = 0;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const QRegularExpressionMatch found = fraction.match(rows[row].value(column));
        bool isNumber = false;
        if (const double number = found.captured().toDouble(&isNumber); isNumber && std::abs(number) < largestRounded) {
            numbers.insert(row, number);
            longest = std::max(longest, found.capturedLength(1));
        }
    }
    if (longest < mostDecimals)
        return;
    // Values that lie close together, such as the latitudes of one town, must still differ.
    const auto [least, most] = std::ranges::minmax(numbers.values());
    const int wanted = std::max({fewestDecimals, decimalsFor(std::max(-least, most), 3), decimalsFor(most - least, 2)});
    for (const auto& [row, number] : numbers.asKeyValueRange())
        rows[row][column] = roundedNumber(number, std::min(wanted, mostDecimals));
}

} // namespace

InlineTable roundedTable(InlineTable table)
{
    for (int column = table.indexColumns; column < table.columns.size() && table.styles.isEmpty(); ++column) {
        if (!table.textColumns.contains(column))
            roundColumn(table.rows, column);
    }
    return table;
}

} // namespace retort
