#include "core/runtime/inline_table.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype mostInlineRows = 100;
constexpr qsizetype mostInlineColumns = 500;
constexpr qsizetype mostInlineCells = 10'000;
constexpr qsizetype longestInlineCell = 200;

QStringList inlineCells(const Json& row)
{
    QStringList cells = row.toStringList().mid(0, mostInlineColumns);
    for (QString& cell : cells)
        cell.truncate(longestInlineCell);
    return cells;
}

QString hexColour(const Json& sent)
{
    static const QRegularExpression colour(R"(\A#[[:xdigit:]]{6}\z)");
    return sent.toString().contains(colour) ? sent.toString() : QString();
}

} // namespace

InlineTable readInlineTable(const Json& sent)
{
    InlineTable table{.columns = inlineCells(sent["columns"]),
                      .variable = sent["variable"].toString().left(longestInlineCell),
                      .caption = sent["caption"].toString().left(longestInlineCell)};
    const int columns = int(table.columns.size());
    if (columns == 0)
        return {};
    const JsonArray rows = sent["rows"].toArray();
    for (qsizetype row = 0; row < std::min({rows.size(), mostInlineRows, mostInlineCells / columns}); ++row)
        table.rows.emplaceBack(inlineCells(rows[row])).resize(columns);
    table.rowCount = std::max<qint64>(sent["row_count"].toInteger(), rows.size());
    table.columnCount = std::max({sent["column_count"].toInt(), int(sent["columns"].toArray().size()), columns});
    table.indexColumns = std::clamp(sent["index_columns"].toInt(), 0, columns);

    const JsonArray texts = sent["text_columns"].toArray();
    for (qsizetype index = 0; index < std::min<qsizetype>(texts.size(), columns); ++index)
        table.textColumns << texts[index].toInt(-1);
    const JsonArray styles = sent["styles"].toArray();
    for (qsizetype index = 0; index < std::min(styles.size(), mostInlineCells); ++index) {
        const Json one = styles[index];
        const CellStyle style{one[0].toInt(-1), one[1].toInt(-1), hexColour(one[2]), hexColour(one[3]),
                              one[4].toBool()};
        if (style.row >= 0 && style.row < table.rows.size() && style.column >= 0 && style.column < columns)
            table.styles << style;
    }
    return table;
}

} // namespace retort
