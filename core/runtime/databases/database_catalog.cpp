#include "core/runtime/databases/database_catalog.h"

namespace retort {
namespace {

constexpr qsizetype longestCatalogText = 1000;

QString catalogText(const Json& sent)
{
    return sent.toString().left(longestCatalogText);
}

DatabaseTable readDatabaseTable(const Json& sent)
{
    DatabaseTable table{.schema = catalogText(sent["schema"]),
                        .name = catalogText(sent["name"]),
                        .sqlName = catalogText(sent["sql_name"]),
                        .isView = sent["is_view"].toBool(),
                        .rowEstimate = std::max<qint64>(sent["rows"].toInteger(-1), -1),
                        .comment = catalogText(sent["comment"]),
                        .matchingColumns = sent["matching_columns"].toStringList(),
                        .primaryKey = sent["primary_key"].toStringList()};
    for (const Json& column : sent["columns"].toArray()) {
        table.columns << DatabaseColumn{.name = catalogText(column["name"]),
                                        .sqlName = catalogText(column["sql_name"]),
                                        .type = catalogText(column["type"]),
                                        .isNullable = column["nullable"].toBool(true),
                                        .comment = catalogText(column["comment"])};
    }
    for (const Json& key : sent["foreign_keys"].toArray()) {
        table.foreignKeys << DatabaseForeignKey{key["columns"].toStringList(), catalogText(key["table"]),
                                                key["references"].toStringList()};
    }
    return table;
}

} // namespace

DatabaseFacts readDatabaseFacts(const Json& sent)
{
    const Json couldWrite = sent["could_write"];
    return {.product = sent["product"].toString().simplified().left(80),
            .isEncrypted = sent["encrypted"].toBool(),
            .couldWrite = couldWrite.isBool() ? std::optional(couldWrite.toBool()) : std::nullopt};
}

QList<DatabaseSchema> readDatabaseSchemas(const Json& sent)
{
    QList<DatabaseSchema> schemas;
    for (const Json& schema : sent["schemas"].toArray())
        schemas << DatabaseSchema{catalogText(schema["name"]), schema["tables"].toInt()};
    return schemas;
}

DatabaseTables readDatabaseTables(const Json& sent)
{
    DatabaseTables found;
    for (const Json& table : sent["tables"].toArray())
        found.tables << readDatabaseTable(table);
    found.total = std::max(sent["total"].toInt(), int(found.tables.size()));
    return found;
}

} // namespace retort
