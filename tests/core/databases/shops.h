#pragma once

#include "core/base/folders.h"
#include "core/runtime/databases/database_connector.h"
#include "tests/support/database_server.h"
#include "tests/support/soon.h"
#include "tests/support/test_python.h"

#include <map>

// What the suites of the database connector share.
namespace retort::testing {

/// For a condition that takes a program to check.
inline bool inTime(const std::function<bool()>& condition)
{
    QDeadlineTimer next(100);
    bool holds = false;
    return soon([&] {
        if (!holds && next.hasExpired()) {
            holds = condition();
            next.setRemainingTime(100);
        }
        return holds;
    });
}

/// A query, and all that it has told.
struct Asked {
    Asked(DatabaseConnector& connector, const DatabaseStatement& statement) : query(connector.query(statement, &owner))
    {
        QObject::connect(query, &DatabaseQuery::received, [this](const QByteArray& piece) { bytes += piece; });
        QObject::connect(query, &DatabaseQuery::previewed, [this](const InlineTable& rows) { preview = rows; });
        QObject::connect(query, &DatabaseQuery::finished,
                         [this](const DatabaseResult<DatabaseAnswer>& end) { outcome = end; });
    }

    DatabaseResult<DatabaseAnswer> wait() const
    {
        return soon([this] { return outcome.has_value(); }) ? *outcome : std::unexpected(DatabaseFault());
    }

    QObject owner;
    DatabaseQuery* query;
    QByteArray bytes;
    std::optional<InlineTable> preview;
    std::optional<DatabaseResult<DatabaseAnswer>> outcome;
};

struct Shop {
    std::unique_ptr<DatabaseServer> server;
    std::unique_ptr<DatabaseConnector> connector;
};

template <typename Value>
DatabaseResult<Value> outcomeOf(const QFuture<DatabaseResult<Value>>& future)
{
    return soon([&] { return future.isFinished(); }) ? future.result() : std::unexpected(DatabaseFault());
}

template <typename Value>
DatabaseFault faultOf(const DatabaseResult<Value>& outcome)
{
    return outcome.error_or(DatabaseFault{DatabaseFault::Cause::Sandbox, "(it succeeded)"});
}

inline DatabaseFault loginFault(const DatabaseConnection& connection,
                                const QString& password = DatabaseServer::password())
{
    DatabaseConnector connector(folders::data(), connection, password);
    return faultOf(outcomeOf(connector.test()));
}

/// The first row's cells, or the fault.
inline QString firstRow(DatabaseConnector& connector, const DatabaseStatement& statement)
{
    const auto answer = Asked(connector, statement).wait();
    return answer ? answer->preview.rows.value(0).join('|') : answer.error().message;
}

/// What Python prints of `t`, the stream's table.
inline QString arrowSays(const QByteArray& stream, const QString& expression)
{
    const QTemporaryDir folder;
    put(folder.filePath("a"), stream);
    const QString code =
        "import pyarrow as pa; t = pa.ipc.open_stream('a').read_all(); t.validate(full=True); print(%1)";
    return runTestPython({"-c", code.arg(expression)}, folder.path(), "drivers").trimmed();
}

inline QString countingTo(const QString& kind, qint64 count)
{
    const QMap<QString, QString> sources{
        {"postgresql", "(SELECT generate_series(1, %1) AS n) numbers"},
        {"mysql", "(SELECT seq AS n FROM seq_1_to_%1) numbers"},
        {"flightsql", "(SELECT id + 1 AS n FROM range(%1)) numbers"},
        {"duckdb", "(SELECT range + 1 AS n FROM range(%1))"},
        {"sqlite", "(WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r LIMIT %1) SELECT n FROM r)"}};
    return sources[kind].arg(count);
}

inline void rowsFor(const QStringList& kinds)
{
    QTest::addColumn<QString>("kind");
    for (const QString& kind : kinds)
        QTest::newRow(qPrintable(kind)) << kind;
}

inline void allKinds()
{
    rowsFor({"postgresql", "mysql", "flightsql", "sqlite", "duckdb"});
}
inline void kindsWithLogins()
{
    rowsFor({"postgresql", "mysql"});
}

/// A small shop in each kind of database, which is started when it is first wanted.
class Shops {
public:
    Shop& operator[](const QString& kind)
    {
        Shop& shop = m_shops[kind];
        if (shop.server)
            return shop;
        shop.server = std::make_unique<DatabaseServer>(kind, true);
        QString script = "CREATE TABLE customers (id int PRIMARY KEY, name varchar(40));\n"
                         "CREATE TABLE orders (id int, line int, customer_id int, PRIMARY KEY (id, line),"
                         " FOREIGN KEY (customer_id) REFERENCES customers (id));\n"
                         "CREATE TABLE \"Odd; name\" (\"select\" int);\n";
        if (kind == "flightsql") {
            script = "CREATE TABLE customers (id int, name string) USING parquet;\n"
                     "CREATE TABLE orders (id int, line int, customer_id int) USING parquet;\n"
                     "CREATE VIEW \"Odd; name\" AS SELECT 7 AS \"select\";\n";
        } else {
            script += "INSERT INTO \"Odd; name\" VALUES (7);\n";
        }
        if (kind == "flightsql" || kind == "mysql")
            script.replace('"', '`');
        shop.server->run(script + "INSERT INTO customers VALUES (1, 'Zoë'), (2, '50% off'), (3, NULL);\n");
        shop.connector =
            std::make_unique<DatabaseConnector>(folders::data(), shop.server->connection(), DatabaseServer::password());
        return shop;
    }

    void clear() { m_shops.clear(); }

private:
    std::map<QString, Shop> m_shops;
};

} // namespace retort::testing
