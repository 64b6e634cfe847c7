#include "core/base/async.h"
#include "core/runtime/databases/database_connector.h"

// Stand-ins, so that the program links until DatabaseConnector has its own bodies.
namespace retort {

[[gnu::weak]] DatabaseConnector::DatabaseConnector(const QString&, const DatabaseConnection&, const QString&, QObject*)
{
}
[[gnu::weak]] void DatabaseConnector::warmUp() {}
[[gnu::weak]] void DatabaseConnector::forgetCatalog() {}
[[gnu::weak]] DatabaseQuery* DatabaseConnector::query(const DatabaseStatement&, QObject* owner)
{
    return new DatabaseQuery(owner);
}
[[gnu::weak]] QFuture<DatabaseResult<QList<DatabaseSchema>>> DatabaseConnector::schemas()
{
    return {};
}
[[gnu::weak]] QFuture<DatabaseResult<DatabaseTables>> DatabaseConnector::tables(const DatabaseTableSearch&)
{
    return {};
}
[[gnu::weak]] QFuture<DatabaseResult<QList<DatabaseTable>>> DatabaseConnector::describe(const QStringList&)
{
    return {};
}
[[gnu::weak]] QFuture<DatabaseResult<InlineTable>> DatabaseConnector::sample(const QString&, int)
{
    return {};
}

} // namespace retort
