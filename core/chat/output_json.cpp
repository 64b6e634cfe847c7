#include "core/chat/output_json.h"

#include "core/chat/entry_json.h"

namespace retort {
namespace {

void describeTable(const InlineTable& table, JsonObject& json)
{
    JsonArray rows;
    for (const QStringList& row : table.rows)
        rows << JsonArray(row);
    json.insert("columns", JsonArray(table.columns));
    json.insert("rows", rows);
    json.insert("row_count", table.rowCount);
    json.insert("column_count", table.columnCount);
}

} // namespace

JsonArray outputsJson(const RunOutput& output, const std::function<JsonObject(const FileVersion&)>& locate)
{
    JsonArray outputs;
    for (const OutputItem& item : output.items) {
        if (item.isPrinted) {
            for (const auto& [text, fromStderr] : output.printedIn(item))
                outputs << JsonObject{{"kind", "text"}, {"text", text}, {"stream", fromStderr ? "stderr" : "stdout"}};
            continue;
        }
        JsonObject json{{"kind", outputKindNames.nameOf(item.kind)}, {"text", output.textOf(item)}};
        if (item.isResult)
            json.insert("result", true);
        if (item.kind == OutputItem::Kind::Table)
            describeTable(item.table, json);
        if (const FileVersion picture = item.picture(); !picture.hash.isEmpty()) {
            json.insert("name", picture.path);
            for (const auto& [key, value] : locate(picture))
                json.insert(key, value);
        }
        outputs << json;
    }
    return outputs;
}

} // namespace retort
