#pragma once

#include "core/runtime/databases/database_catalog.h"
#include "core/runtime/databases/database_connection.h"
#include "core/runtime/databases/database_query.h"

#include <QFuture>

namespace retort {

class ConnectorQueue;

/// Talks to one database from a local sandbox of its own, which alone gets the password, and reaches only that server
/// or file. The sandbox starts with the first request, and ends after five idle minutes. Requests take turns, each in a
/// session of its own; cancelling a future cancels its request. docs/reference/databases.md has the rules.
class DatabaseConnector : public QObject {
    Q_OBJECT

public:
    static constexpr int mostDescribed = 200;

    DatabaseConnector(const QString& dataFolder, const DatabaseConnection& connection, const QString& password,
                      QObject* parent = nullptr);
    /// What is under way is cancelled on the server, and ends as Stopped.
    ~DatabaseConnector() override;

    const DatabaseConnection& connection() const { return m_connection; }

    /// Starts the sandbox and loads the driver, so that the first request need not wait. Sends the server nothing.
    void warmUp();
    /// Logs in.
    QFuture<DatabaseResult<DatabaseFacts>> test();
    /// The query is `owner`'s child.
    DatabaseQuery* query(const DatabaseStatement& statement, QObject* owner);

    QFuture<DatabaseResult<QList<DatabaseSchema>>> schemas();
    QFuture<DatabaseResult<DatabaseTables>> tables(const DatabaseTableSearch& search = {});
    /// With columns and keys. Each is a `sqlName`, or SCHEMA.NAME or NAME in any case. Unknown ones are left out.
    QFuture<DatabaseResult<QList<DatabaseTable>>> describe(const QStringList& tables);
    /// Up to 100 rows.
    QFuture<DatabaseResult<InlineTable>> sample(const QString& table, int rows = 20);
    /// Names are remembered for a minute, or until this or a statement that may write.
    void forgetCatalog();

signals:
    /// A statement goes to the database: a query's, or one that reads the catalog or a sample.
    void sent(const QString& sql);

private:
    template <typename Value>
    QFuture<DatabaseResult<Value>> ask(const QString& operation, JsonObject arguments, Value (*read)(const Json&));

    DatabaseConnection m_connection;
    ConnectorQueue* m_queue; ///< Outlives this by the moment that cancelling takes.
    bool m_forgetsCatalog = false;
};

} // namespace retort
