#include "core/runtime/databases/database_kinds.h"

namespace retort {

const QList<DatabaseKind>& databaseKinds()
{
    static const QList<DatabaseKind> table{
        {.id = "postgresql", .aliases = {"postgres"}, .title = "PostgreSQL", .dialect = "PostgreSQL", .port = 5432},
        {.id = "mysql", .aliases = {"mariadb"}, .title = "MySQL / MariaDB", .dialect = "MySQL", .port = 3306},
        {.id = "mssql",
         .aliases = {"sqlserver"},
         .title = "SQL Server",
         .dialect = "Transact-SQL",
         .port = 1433,
         .firstRows = "SELECT TOP 100 *\nFROM %1"},
        {.id = "sqlite", .title = "SQLite", .dialect = "SQLite", .companions = {"-wal", "-shm", "-journal"}},
        {.id = "duckdb", .title = "DuckDB", .dialect = "DuckDB", .companions = {".wal"}},
        {.id = "trino", .title = "Trino", .dialect = "Trino", .port = 8080},
        {.id = "flightsql", .title = "Arrow Flight SQL", .dialect = "the SQL of the server's engine", .port = 32010},
    };
    return table;
}

const DatabaseKind* databaseKind(const QString& name)
{
    const auto found = std::ranges::find_if(
        databaseKinds(), [&](const DatabaseKind& kind) { return kind.id == name || kind.aliases.contains(name); });
    return found == databaseKinds().end() ? nullptr : &*found;
}

} // namespace retort
