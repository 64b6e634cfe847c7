#include "tests/core/databases/shops.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTcpServer>

using namespace retort;
using namespace retort::testing;

/// Nothing is written without leave.
class DatabaseReadOnlyTest : public QObject {
    Q_OBJECT

    using enum DatabaseFault::Cause;

    Shops m_shops;

private slots:
    void cleanupTestCase() { m_shops.clear(); }

    void refusesToWrite_data() { allKinds(); }

    void refusesToWrite()
    {
        QFETCH(QString, kind);
        const auto& [server, connector] = m_shops[kind];
        const QTemporaryDir folder;
        QFile::setPermissions(folder.path(), QFile::Permissions(0x7777));
        const QString path = '\'' + folder.filePath("out") + '\'';
        QStringList statements{"DELETE FROM customers",
                               "/* SELECT */ (DROP TABLE orders)",
                               "SELECT 1; DELETE FROM customers",
                               "COMMIT; DELETE FROM customers",
                               "SET TRANSACTION READ WRITE",
                               "WITH gone AS (DELETE FROM customers RETURNING id) SELECT * FROM gone",
                               "WITH a AS (SELECT 9, 'x') INSERT INTO customers SELECT * FROM a",
                               "EXPLAIN ANALYZE DELETE FROM customers",
                               "EXPLAIN ANALYZE DROP TABLE orders",
                               "EXPLAIN (\"analyze\") DELETE FROM customers",
                               "SELECT * INTO copied FROM customers",
                               "COPY customers TO " + path,
                               "ATTACH " + path + " AS other"};
        const QMap<QString, QStringList> particular{
            {"postgresql",
             {"SELECT lo_export(1, " + path + ')', "SELECT pg_terminate_backend(1)",
              "SELECT (1). /* /**/ */ pg_cancel_backend", "SELECT (1). -- a\n pg_cancel_backend",
              "SELECT \"pg_cancel_backend\" /**/ (1)", "SELECT U&\"lo\\005fexport\"(1, '')",
              "SELECT nextval('counter')", "SELECT wipe()", R"(SELECT E'\''; DELETE FROM customers --')"}},
            {"mysql",
             {"SET STATEMENT tx_read_only = 0 FOR DELETE FROM customers", "SELECT 1 INTO OUTFILE " + path,
              "SELECT 1 AS INTO/**/DUMPFILE " + path, "SELECT 1 /*!50000 , 2 */", "SELECT nextval(counter)",
              "SELECT wipe()"}},
            {"flightsql", {R"(WITH a AS (SELECT '\'') INSERT INTO customers SELECT 9, 'x' -- ')"}},
            {"sqlite", {"PRAGMA query_only = OFF", "PRAGMA user_version = 5", "VACUUM INTO " + path}},
            {"duckdb", {"SET enable_external_access = true", "INSTALL httpfs", "EXPORT DATABASE " + path}}};
        if (kind == "postgresql" || kind == "mysql") {
            server->run("CREATE SEQUENCE counter;\n");
            const QString routine =
                kind == "mysql"
                    ? "CREATE FUNCTION wipe() RETURNS int BEGIN DELETE FROM customers; RETURN 1; END"
                    : "CREATE FUNCTION wipe() RETURNS int AS $$DELETE FROM customers; SELECT 1$$ LANGUAGE sql";
            QVERIFY(Asked(*connector, {.sql = routine, .mayWrite = true}).wait());
        }
        for (const QString& statement : statements + particular[kind]) {
            const DatabaseFault fault = faultOf(Asked(*connector, {statement}).wait());
            const bool isSeveral = fault.message.contains("one statement at a time");
            QVERIFY2(isSeveral || fault.message.contains("is read-only"), qPrintable(statement + ": " + fault.message));
            QCOMPARE(fault.cause, isSeveral || server->connection().isFile() ? Statement : WouldWrite);
        }
        QCOMPARE(server->run("SELECT count(*) FROM customers;\n"), "3");
        QVERIFY(QDir(folder.path()).isEmpty());
        QCOMPARE(firstRow(*connector, {"SELECT 'DELETE FROM a; --' AS deleted -- INSERT INTO"}), "DELETE FROM a; --");
    }

    void takesWritingWordsAsText()
    {
        QCOMPARE(
            firstRow(*m_shops["postgresql"].connector, {"SELECT 'dblink' AS update, 2 AS pg_start_time -- no dblink"}),
            "dblink|2");
        QCOMPARE(firstRow(*m_shops["mysql"].connector, {"SELECT 'outfile' AS dumpfile"}), "outfile");
        QCOMPARE(firstRow(*m_shops["duckdb"].connector,
                          {"SELECT {'a':id}.a FROM customers WHERE id = :n", JsonObject{{"n", 2}}}),
                 "2");
    }

    void saysThatAWriteStandsWhoseResultFails()
    {
        const DatabaseStatement write{.sql = "UPDATE customers SET id = id RETURNING ARRAY[[1]]", .mayWrite = true};
        VERIFY_HAS(firstRow(*m_shops["postgresql"].connector, write), "may have changed data");
    }

    void keepsATransactionReadOnly()
    {
        VERIFY_HAS(
            firstRow(*m_shops["postgresql"].connector, {"SELECT set_config('transaction_read_only', 'off', true)"}),
            "must be set before any query");
    }

    void refusesToWriteOnSqlServerAndTrinoBeforeCalling()
    {
        const QMap<QString, QStringList> statements{
            {"mssql",
             {"SELECT 1 DELETE customers", "SELECT 1delete customers", "SELECT 1 COMMIT", "SELECT 1 EXEC('x')",
              "SELECT [a]]'] DROP TABLE b --'", "SELECT NEXT /**/ VALUE FOR s", "SELECT * FROM OPENQUERY(a, 'b')"}},
            {"trino", {"CALL system.flush()", "SELECT * FROM TABLE(pg.\"system\".query(query => 'DELETE FROM a'))"}}};
        QTcpServer listener;
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        for (const auto& [kind, refused] : statements.asKeyValueRange()) {
            DatabaseConnector connector(folders::data(), {"a", kind, "127.0.0.1", listener.serverPort()}, {});
            for (const QString& statement : refused)
                VERIFY_HAS(firstRow(connector, {statement}), "is read-only");
        }
        QVERIFY(!listener.hasPendingConnections());
    }

    void writesWhenToldTo_data() { allKinds(); }

    void writesWhenToldTo()
    {
        QFETCH(QString, kind);
        const auto& [server, connector] = m_shops[kind];
        const bool isFile = server->connection().isFile();
        const auto written =
            Asked(*connector,
                  {.sql = "INSERT INTO orders VALUES (1, ?, 1)", .parameters = JsonArray{5}, .mayWrite = true})
                .wait();
        QCOMPARE(written.has_value(), !isFile);
        QCOMPARE(server->run("SELECT line FROM orders;\n"), isFile ? "" : "5");
        if (kind == "postgresql" || kind == "mysql")
            QCOMPARE(written->changedRows, 1);
    }

    // The others refuse that themselves, while they are read-only.
    void postgresqlExplainsAWriteWithoutRunningIt()
    {
        const auto& [server, connector] = m_shops["postgresql"];
        for (const char* statement : {"EXPLAIN UPDATE customers SET name = 'x'", "EXPLAIN DELETE FROM orders"}) {
            const auto plan = Asked(*connector, {statement}).wait();
            QCOMPARE(faultOf(plan).message, "(it succeeded)");
            QVERIFY(plan->preview.rowCount > 0);
        }
        QCOMPARE(server->run("SELECT count(*) FROM customers WHERE name = 'x';\n"), "0");
    }
};

RETORT_SUITE(DatabaseReadOnlyTest)
#include "database_read_only_test.moc"
