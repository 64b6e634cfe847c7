#include "tests/support/sql.h"

#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlQuery>

namespace retort::testing {

bool executeSql(const QString& path, const QStringList& statements)
{
    const auto cleanUp = qScopeGuard([] { QSqlDatabase::removeDatabase("test"); });
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "test");
    database.setDatabaseName(path);
    return database.open() &&
           std::ranges::all_of(statements, [&](const QString& sql) { return QSqlQuery(database).exec(sql); });
}

} // namespace retort::testing
