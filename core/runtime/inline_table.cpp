#include "core/runtime/inline_table.h"

#include "core/base/json.h"

namespace retort {
namespace {

constexpr qsizetype maxTableBytes = 1 << 20;
constexpr qsizetype maxTableRows = 100;
constexpr qsizetype maxTableColumns = 1000;
constexpr qsizetype maxCellLength = 200;

QStringList cellsOf(const Json& row)
{
    QStringList cells = row.toStringList().mid(0, maxTableColumns);
    for (QString& cell : cells)
        cell.truncate(maxCellLength);
    return cells;
}

} // namespace

InlineTable readInlineTable(const QByteArray& json)
{
    const Json sent = Json::fromText(json.left(maxTableBytes));
    InlineTable table{.columns = cellsOf(sent["columns"]), .variable = sent["variable"].toString().left(maxCellLength)};
    const JsonArray rows = sent["rows"].toArray();
    for (qsizetype row = 0; row < std::min(rows.size(), maxTableRows); ++row)
        table.rows.emplaceBack(cellsOf(rows[row])).resize(table.columns.size());
    table.rowCount = std::max<qint64>(sent["row_count"].toInteger(), rows.size());
    table.columnCount = std::max(sent["column_count"].toInt(), int(table.columns.size()));
    return table;
}

} // namespace retort
