#include "core/base/folders.h"
#include "core/runtime/databases/database_connector.h"
#include "tests/support/database_server.h"
#include "tests/support/suites.h"
#include "tests/support/test_python.h"

#include <QDir>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTimer>

#include <map>

using namespace retort;
using namespace retort::testing;
using namespace std::chrono_literals;

class DatabaseConnectorTest : public QObject {
    Q_OBJECT

    using enum DatabaseFault::Cause;

    /// Unlike `eventually`, this does not sleep between events, which would slow every exchange with a server.
    static bool soon(const std::function<bool()>& condition)
    {
        const QDeadlineTimer deadline(patience);
        QTimer waking;
        waking.start(20ms);
        while (!condition() && !deadline.hasExpired())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return condition();
    }

    /// For a condition that takes a program to check.
    static bool inTime(const std::function<bool()>& condition)
    {
        QDeadlineTimer next(100ms);
        bool holds = false;
        return soon([&] {
            if (!holds && next.hasExpired()) {
                holds = condition();
                next.setRemainingTime(100ms);
            }
            return holds;
        });
    }

    /// A query, and all that it has told.
    struct Asked {
        Asked(DatabaseConnector& connector, const DatabaseStatement& statement)
            : query(connector.query(statement, &owner))
        {
            connect(query, &DatabaseQuery::received, [this](const QByteArray& piece) { bytes += piece; });
            connect(query, &DatabaseQuery::previewed, [this](const InlineTable& rows) { preview = rows; });
            connect(query, &DatabaseQuery::finished,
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
    static DatabaseResult<Value> wait(const QFuture<DatabaseResult<Value>>& future)
    {
        return soon([&] { return future.isFinished(); }) ? future.result() : std::unexpected(DatabaseFault());
    }

    template <typename Value>
    static DatabaseFault faultOf(const DatabaseResult<Value>& outcome)
    {
        return outcome.error_or(DatabaseFault{Sandbox, "(it succeeded)"});
    }

    static DatabaseFault loginFault(const DatabaseConnection& connection,
                                    const QString& password = DatabaseServer::password())
    {
        DatabaseConnector connector(folders::data(), connection, password);
        return faultOf(wait(connector.test()));
    }

    /// The first row's cells, or the fault.
    static QString firstRow(DatabaseConnector& connector, const DatabaseStatement& statement)
    {
        const auto answer = Asked(connector, statement).wait();
        return answer ? answer->preview.rows.value(0).join('|') : answer.error().message;
    }

    /// What Python prints of `t`, the stream's table.
    static QString arrow(const QByteArray& stream, const QString& expression)
    {
        const QTemporaryDir folder;
        put(folder.filePath("a"), stream);
        const QString code =
            "import pyarrow as pa; t = pa.ipc.open_stream('a').read_all(); t.validate(full=True); print(%1)";
        return runTestPython({"-c", code.arg(expression)}, folder.path(), "drivers").trimmed();
    }

    static QString numbers(const QString& kind, qint64 count)
    {
        const QMap<QString, QString> sources{
            {"postgresql", "(SELECT generate_series(1, %1) AS n) numbers"},
            {"mysql", "(SELECT seq AS n FROM seq_1_to_%1) numbers"},
            {"flightsql", "(SELECT id + 1 AS n FROM range(%1)) numbers"},
            {"duckdb", "(SELECT range + 1 AS n FROM range(%1))"},
            {"sqlite", "(WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r LIMIT %1) SELECT n FROM r)"}};
        return sources[kind].arg(count);
    }

    static QString endless(const QString& kind)
    {
        const QMap<QString, QString> sleeps{{"postgresql", "SELECT pg_sleep(600)"}, {"mysql", "SELECT sleep(600)"}};
        return sleeps.value(kind, "SELECT max(n % 7) FROM " + numbers(kind, 1'000'000'000'000));
    }

    static QString sleepers(const DatabaseServer& server)
    {
        return server.run(server.connection().kind == "mysql"
                              ? "SELECT count(*) FROM information_schema.processlist WHERE state = 'User sleep';\n"
                              : "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep';\n");
    }

    static void rowsFor(const QStringList& kinds)
    {
        QTest::addColumn<QString>("kind");
        for (const QString& kind : kinds)
            QTest::newRow(qPrintable(kind)) << kind;
    }

    static void allKinds() { rowsFor({"postgresql", "mysql", "flightsql", "sqlite", "duckdb"}); }
    static void kindsWithLogins() { rowsFor({"postgresql", "mysql"}); }

    Shop& shop(const QString& kind)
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

    std::map<QString, Shop> m_shops;

private slots:
    void cleanupTestCase() { m_shops.clear(); }

    void givesExactTypes_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("expected");
        const QString common = "CAST('12345678901234567890.12' AS decimal(30, 2)), 9007199254740993, name, ";
        const QString shown = "decimal 12345678901234567890.12; int64 9007199254740993; string None; ";
        const QString moment = "timestamp 2024-03-31 00:30:00.000001+00:00";
        QTest::newRow("postgresql")
            << "postgresql"
            << common + "timestamptz '2024-03-31 02:30:00.000001+02', 1 / 8.0::numeric(2, 1) * 1, 12.5::money, "
                        "'10.0.0.1'::inet, '{\"a\": 1}'::jsonb, ARRAY[1, NULL], 'infinity'::date, interval '36 hours', "
                        "'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'::uuid, int4range(1, 3)"
            << shown + moment +
                   "; decimal 0.12500000000000000000; decimal 12.50; string 10.0.0.1; string {\"a\": 1}; "
                   "list [1, None]; date32 9999-12-31; duration 1 day, 12:00:00; "
                   "string a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11; string [1,3)";
        QTest::newRow("mysql") << "mysql"
                               << common +
                                      "18446744073709551615, timestamp '2024-03-31 02:30:00.000001', date '0000-00-00'"
                               << shown +
                                      "uint64 18446744073709551615; timestamp 2024-03-31 02:30:00.000001; date32 None";
        QTest::newRow("flightsql") << "flightsql" << common + "timestamp '2024-03-31 02:30:00.000001+02:00'"
                                   << shown + moment;
        QTest::newRow("duckdb") << "duckdb" << common + "'101'::bit, 'infinity'::date, interval 36 hour"
                                << shown + "string 101; date32 9999-12-31; duration 1 day, 12:00:00";
        QTest::newRow("sqlite") << "sqlite" << "9007199254740993, 0.1, x'00ff', 'é'"
                                << "int64 9007199254740993; double 0.1; binary b'\\x00\\xff'; string é";
    }

    void givesExactTypes()
    {
        QFETCH(QString, kind);
        QFETCH(QString, columns);
        QFETCH(QString, expected);
        const Asked asked(*shop(kind).connector, {"SELECT " + columns + " FROM customers WHERE id = 3; -- The end."});
        QCOMPARE(faultOf(asked.wait()).message, "(it succeeded)");
        QCOMPARE(arrow(asked.bytes, R"py('; '.join(__import__('re').match(r'decimal|\w+', str(c.type))[0] )py"
                                    "+ ' ' + str(c[0].as_py()) for c in t.columns)"),
                 expected);
    }

    void findsATypeForLateValues()
    {
        const Asked scaled(*shop("postgresql").connector, {"SELECT CASE WHEN n < 200000 THEN n ELSE 0.125 END FROM " +
                                                           numbers("postgresql", 200'000)});
        QVERIFY(scaled.wait());
        QCOMPARE(arrow(scaled.bytes, "t[0][0], t[0][-1]"), "1.000 0.125");
        const Asked mixed(
            *shop("sqlite").connector,
            {"SELECT iif(n < 999, n, 0.5), iif(n < 999, n, 'x'), iif(n = 1, 9007199254740993, 0.5) FROM " +
             numbers("sqlite", 999)});
        QVERIFY(mixed.wait());
        QCOMPARE(arrow(mixed.bytes, "[(c[0].as_py(), c[-1].as_py()) for c in t.columns]"),
                 "[(1.0, 0.5), ('1', 'x'), ('9007199254740993', '0.5')]");
        VERIFY_HAS(firstRow(*shop("postgresql").connector, {"SELECT ARRAY[[1], [2]]"}), "several dimensions");
    }

    void streamsWithinLimits_data() { allKinds(); }

    void streamsWithinLimits()
    {
        QFETCH(QString, kind);
        DatabaseConnector& connector = *shop(kind).connector;
        const QString query = "SELECT n FROM " + numbers(kind, 40'000);
        const Asked whole(connector, {.sql = query, .mostRows = 40'000});
        QCOMPARE(whole.wait().value().preview.rowCount, 40'000);
        QCOMPARE(whole.wait()->bytes, whole.bytes.size());
        QCOMPARE(whole.preview.value().columns, QStringList{"n"});
        QCOMPARE(arrow(whole.bytes, "sum(t[0].to_pylist())"), "800020000");

        const DatabaseFault tooMany = faultOf(Asked(connector, {.sql = query, .mostRows = 39'999}).wait());
        QCOMPARE(tooMany.cause, TooLarge);
        VERIFY_HAS(tooMany.message, "more than 39,999 rows");
        VERIFY_HAS(firstRow(connector, {.sql = query, .mostBytes = 100 << 10}), "more than 100 KiB");

        const Asked none(connector, {"SELECT id, name FROM customers WHERE id = 0"});
        QCOMPARE(none.wait().value().preview.columns, QStringList({"id", "name"}));
        QCOMPARE(arrow(none.bytes, "t.shape"), "(0, 2)");
    }

    void waitsWhilePaused()
    {
        DatabaseConnector& connector = *shop("postgresql").connector;
        const Asked asked(connector, {"SELECT repeat('x', 1000) FROM " + numbers("postgresql", 60'000)});
        asked.query->setPaused(true);
        QVERIFY(soon([&] { return asked.preview.has_value(); }));
        const QString writing = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'ClientWrite';\n";
        QVERIFY(inTime([&] { return shop("postgresql").server->run(writing) == "1"; }));
        QTest::qWait(300);
        QVERIFY(asked.bytes.size() < 1 << 20);
        asked.query->setPaused(false);
        QCOMPARE(asked.wait().value().preview.rowCount, 60'000);
    }

    void bindsParameters_data() { allKinds(); }

    void bindsParameters()
    {
        QFETCH(QString, kind);
        DatabaseConnector& connector = *shop(kind).connector;
        const QString byName = "SELECT count(*), '?%' AS b FROM customers WHERE name = ? /* ? */";
        QCOMPARE(firstRow(connector, {byName, JsonArray{"50% off"}}), "1|?%");
        const QString hostile = firstRow(connector, {byName, JsonArray{"x\\' OR 1 = 1 -- "}});
        VERIFY_HAS(hostile, kind == "flightsql" ? "binds no parameters" : "0|?%");
        const JsonObject named{{"ids", JsonArray{1, 3}}, {"name", Json()}};
        QCOMPARE(firstRow(connector, {"SELECT count(*) FROM customers WHERE id IN (:ids) AND :name IS NULL", named}),
                 "2");
        VERIFY_HAS(firstRow(connector, {byName, JsonArray{1, 2}}), "places for 1 values, and 2 were given");
        VERIFY_HAS(firstRow(connector, {"SELECT :other", named}), "No value was given for :other");
    }

    void refusesToWrite_data() { allKinds(); }

    void refusesToWrite()
    {
        QFETCH(QString, kind);
        const auto& [server, connector] = shop(kind);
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
            firstRow(*shop("postgresql").connector, {"SELECT 'dblink' AS update, 2 AS pg_start_time -- no dblink"}),
            "dblink|2");
        QCOMPARE(firstRow(*shop("mysql").connector, {"SELECT 'outfile' AS dumpfile"}), "outfile");
        QCOMPARE(firstRow(*shop("duckdb").connector,
                          {"SELECT {'a':id}.a FROM customers WHERE id = :n", JsonObject{{"n", 2}}}),
                 "2");
    }

    void mysqlCutsNothingShortUnsaid()
    {
        const auto& [server, connector] = shop("mysql");
        server->run("SET GLOBAL sql_select_limit = 2, GLOBAL group_concat_max_len = 4;\n");
        const auto all =
            Asked(*connector, {"SELECT seq, (SELECT group_concat(seq) FROM seq_1_to_5) FROM seq_1_to_3"}).wait();
        server->run("SET GLOBAL sql_select_limit = DEFAULT, GLOBAL group_concat_max_len = DEFAULT;\n");
        QCOMPARE(all.value().preview.rows.value(2), QStringList({"3", "1,2,3,4,5"}));
        for (const char* query :
             {"WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r WHERE n < 5000) SELECT count(*) FROM r",
              "SELECT seq FROM seq_1_to_100 LIMIT ROWS EXAMINED 10", "SELECT repeat('a', 2e9)"})
            VERIFY_HAS(firstRow(*connector, {query}), "cut the result short");
        QCOMPARE(firstRow(*connector, {"SELECT 1 / 0"}), "NULL");
    }

    void readsMysqlsComputedBits()
    {
        const DatabaseServer& server = *shop("mysql").server;
        DatabaseConnector& connector = *shop("mysql").connector;
        server.run("CREATE TABLE flags AS SELECT 1 AS n;\nALTER TABLE flags ADD a bit(1) DEFAULT 1, ADD b bit(8) "
                   "DEFAULT 49;\n");
        const auto drop = qScopeGuard([&] { server.run("DROP TABLE flags;\n"); });
        QCOMPARE(firstRow(connector, {"SELECT a, b, max(a), max(b) FROM flags"}), "1|49|1|49");
        QCOMPARE(firstRow(connector, {"SELECT max(a) OVER () FROM flags"}), "1");
        VERIFY_HAS(firstRow(connector, {"SELECT max(b) OVER () FROM flags"}), "two readings");
    }

    void readsMysqlsFloatsWithAllTheirDigits()
    {
        DatabaseConnector& connector = *shop("mysql").connector;
        const QString others =
            "id, NULL, -id, 18446744073709551615, 0.1e0, 1.50, name, x'00ff', date '2024-03-01', date '0000-00-00', "
            "timestamp '2024-03-01 01:02:03.000004', timestamp '2024-03-01 00:00:00', time '-100:00:01.5' FROM "
            "customers ORDER BY id";
        QCOMPARE(firstRow(connector, {"SELECT CAST(1234567 AS float), " + others}),
                 "1234567|" + firstRow(connector, {"SELECT " + others}));
    }

    void saysThatAWriteStandsWhoseResultFails()
    {
        const DatabaseStatement write{.sql = "UPDATE customers SET id = id RETURNING ARRAY[[1]]", .mayWrite = true};
        VERIFY_HAS(firstRow(*shop("postgresql").connector, write), "may have changed data");
    }

    void keepsATransactionReadOnly()
    {
        VERIFY_HAS(firstRow(*shop("postgresql").connector, {"SELECT set_config('transaction_read_only', 'off', true)"}),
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
        const auto& [server, connector] = shop(kind);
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

    void placesAnError_data() { allKinds(); }

    void placesAnError()
    {
        QFETCH(QString, kind);
        const DatabaseFault fault =
            faultOf(Asked(*shop(kind).connector, {"-- on: shop\nSELECT 'é',\n  nope\nFROM customers"}).wait());
        QCOMPARE(fault.cause, Statement);
        VERIFY_HAS(fault.message, "nope");
        QCOMPARE(fault.line, 3);
    }

    void stopsAndKeepsToTheTimeLimit_data() { allKinds(); }

    void stopsAndKeepsToTheTimeLimit()
    {
        QFETCH(QString, kind);
        DatabaseConnector& connector = *shop(kind).connector;
        QSignalSpy sent(&connector, &DatabaseConnector::sent);
        const Asked stopped(connector, {endless(kind)});
        const Asked waiting(connector, {"SELECT 2"});
        waiting.query->cancel();
        QVERIFY(sent.wait(patience));
        stopped.query->cancel();
        QCOMPARE(faultOf(stopped.wait()).cause, Stopped);
        QCOMPARE(faultOf(waiting.wait()).cause, Stopped);
        QCOMPARE(sent, QList<QVariantList>{{endless(kind)}});
        QCOMPARE(faultOf(Asked(connector, {.sql = endless(kind), .timeLimit = 200ms}).wait()).cause, TimeLimit);
        QCOMPARE(firstRow(connector, {"SELECT 1"}), "1");
    }

    void cancelsOnTheServer_data() { kindsWithLogins(); }

    void cancelsOnTheServer()
    {
        QFETCH(QString, kind);
        const DatabaseServer& server = *shop(kind).server;
        auto connector =
            std::make_unique<DatabaseConnector>(folders::data(), server.connection(), DatabaseServer::password());
        const Asked stopped(*connector, {endless(kind)});
        QVERIFY(inTime([&] { return sleepers(server) == "1"; }));
        stopped.query->cancel();
        QCOMPARE(faultOf(stopped.wait()).cause, Stopped);
        QCOMPARE(sleepers(server), "0");

        const Asked orphan(*connector, {endless(kind)});
        QVERIFY(inTime([&] { return sleepers(server) == "1"; }));
        connector.reset();
        QCOMPARE(faultOf(orphan.wait()).cause, Stopped);
        QCOMPARE(sleepers(server), "0");
    }

    void listsTheCatalog_data() { allKinds(); }

    void listsTheCatalog()
    {
        QFETCH(QString, kind);
        DatabaseConnector& connector = *shop(kind).connector;
        QCOMPARE(wait(connector.schemas()).value().size(), 1);
        const DatabaseTable odd = wait(connector.tables({"odd"})).value().tables.value(0);
        QCOMPARE(odd.name, "Odd; name");
        QCOMPARE(wait(connector.sample(odd.sqlName)).value().rows, QList<QStringList>{{"7"}});
        const QList<DatabaseTable> tables = wait(connector.describe({"ORDERS", "missing", odd.sqlName})).value();
        QCOMPARE(tables.size(), 2);
        QCOMPARE(firstRow(connector, {"SELECT " + tables[1].columns.value(0).sqlName + " FROM " + odd.sqlName}), "7");
        QCOMPARE(tables[0].columns.value(2).name, "customer_id");
        VERIFY_HAS(tables[0].columns[2].type.toLower(), "int");
        if (kind != "flightsql") {
            QCOMPARE(tables[0].primaryKey, QStringList({"id", "line"}));
            const DatabaseForeignKey key = tables[0].foreignKeys.value(0);
            QCOMPARE(key.columns + key.references, QStringList({"customer_id", "id"}));
            QCOMPARE(key.table, odd.schema + ".customers");
        }
        const DatabaseTables found = wait(connector.tables({"Customers"})).value();
        QCOMPARE(found.total, 2);
        QCOMPARE(found.tables[0].name, "customers");
        QCOMPARE(found.tables[1].matchingColumns, QStringList{"customer_id"});
        VERIFY_HAS(faultOf(wait(connector.sample("customers; DROP TABLE orders"))).message, "has no table called");
    }

    void findsOneTableAmongThousands()
    {
        const auto& [server, connector] = shop("postgresql");
        QVERIFY(wait(connector->tables()));
        server->run("CREATE SCHEMA many;\nDO $$BEGIN FOR n IN 1..2100 LOOP EXECUTE format("
                    "'CREATE VIEW many.t%s AS SELECT 1 AS id, 2 AS c%s', n, n); END LOOP; END$$;\n"
                    "COMMENT ON COLUMN many.t1777.id IS 'Refund category';\n");
        connector->forgetCatalog();
        const DatabaseTables all = wait(connector->tables({.schema = "many", .limit = 10})).value();
        QCOMPARE(all.total, 2100);
        QCOMPARE(all.tables.size(), 10);
        const DatabaseTables found =
            wait(connector->tables({"What is the id of each of our refunds, by categories?"})).value();
        QCOMPARE(found.tables.value(0).sqlName, "many.t1777");
        QVERIFY(found.tables[0].isView);
    }

    void saysWhenTheUserCouldWrite_data() { kindsWithLogins(); }

    void saysWhenTheUserCouldWrite()
    {
        QFETCH(QString, kind);
        const DatabaseFacts facts = wait(shop(kind).connector->test()).value();
        VERIFY_HAS(facts.product, kind == "mysql" ? "MariaDB 1" : "PostgreSQL 1");
        QCOMPARE(facts.couldWrite, true);
        DatabaseConnection connection = shop(kind).server->connection("shop", "reader");
        connection.tls = DatabaseConnection::Tls::Off;
        DatabaseConnector reader(folders::data(), connection, DatabaseServer::password());
        const DatabaseFacts readers = wait(reader.test()).value();
        QCOMPARE(readers.couldWrite, false);
        QVERIFY(!readers.isEncrypted);
    }

    void verifiesTheCertificate_data() { kindsWithLogins(); }

    void verifiesTheCertificate()
    {
        QFETCH(QString, kind);
        DatabaseConnection connection = shop(kind).server->connection();
        connection.caFile = shop(kind).server->certificate();
        VERIFY_HAS(loginFault(connection).message, "is not trusted"); // It is for another name.
        connection.host = "localhost";
        DatabaseConnector trusting(folders::data(), connection, DatabaseServer::password());
        QVERIFY(wait(trusting.test()).value().isEncrypted);
        connection.caFile = shop(kind == "mysql" ? "postgresql" : "mysql").server->certificate();
        const DatabaseFault fault = loginFault(connection);
        QCOMPARE(fault.cause, Tls);
        VERIFY_HAS(fault.message, "is not trusted");
    }

    void tellsOfAWrongPassword_data() { kindsWithLogins(); }

    void tellsOfAWrongPassword()
    {
        QFETCH(QString, kind);
        // The server repeats the user's name, which people do mistake for the password.
        const DatabaseFault fault = loginFault(shop(kind).server->connection("shop", "hunter2"), "hunter2");
        QCOMPARE(fault.cause, Login);
        QVERIFY(!fault.message.contains("hunter2"));
    }

    void tellsOfMissingDriversAndFiles()
    {
        const DatabaseFault noFile = loginFault({.name = "a", .kind = "sqlite", .file = folders::data() + "/none.db"});
        QCOMPARE(noFile.cause, Unreachable);
        VERIFY_HAS(noFile.message, "no such file");

        const DatabaseConnection connection = shop("postgresql").server->connection();
        const QTemporaryDir cache;
        const QByteArray former = qgetenv("XDG_CACHE_HOME");
        const auto back =
            qScopeGuard([&] { former.isEmpty() ? qunsetenv("XDG_CACHE_HOME") : qputenv("XDG_CACHE_HOME", former); });
        qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
        QDir().mkpath(folders::cache() + "/drivers");
        QCOMPARE(loginFault(connection).cause, NoDriver);
    }

    void seesOnlyItsFileAsItIsNow()
    {
        const auto& [server, connector] = shop("duckdb");
        const QString beside = put(QFileInfo(server->connection().file).path() + "/beside.csv", "a\n1\n");
        VERIFY_HAS(firstRow(*connector, {"FROM read_csv('" + beside + "')"}), "Permission Error");
        server->run("CREATE TABLE fresh AS SELECT 4;\n");
        QCOMPARE(firstRow(*connector, {"FROM fresh"}), "4");

        DatabaseConnection replaced = server->connection();
        replaced.file += ".link";
        QVERIFY(QFile::link(server->connection().file, replaced.file));
        VERIFY_HAS(loginFault(replaced).message, "has a link");
        QVERIFY(DatabaseConnection::fromUrl("shop", replaced.url()) == server->connection());
    }

    void readsRowsInSqlitesLog()
    {
        const auto& [server, connector] = shop("sqlite");
        const QString file = server->connection().file;
        server->run("PRAGMA journal_mode = WAL;\nCREATE TABLE logged AS SELECT 1 AS n;\n");
        const DatabaseStatement sum{"SELECT sum(n) FROM logged"};
        QCOMPARE(firstRow(*connector, sum), "1");
        const QString crash = "import os, sqlite3; c = sqlite3.connect('%1'); "
                              "c.execute('INSERT INTO logged VALUES (2)'); c.commit(); os._exit(0)";
        QCOMPARE(runTestPython({"-c", crash.arg(file)}, folders::data(), "python"), "");
        QCOMPARE(firstRow(*connector, sum), "3");
        QVERIFY(QFile::remove(file + "-shm"));
        QCOMPARE(firstRow(*connector, sum), "3");
    }

    void tellsOfALostServer_data() { rowsFor({"postgresql", "mysql", "flightsql"}); }

    void tellsOfALostServer()
    {
        QFETCH(QString, kind);
        DatabaseServer server(kind);
        DatabaseConnection connection = server.connection();
        DatabaseConnector connector(folders::data(), connection, DatabaseServer::password());
        connection.tls = DatabaseConnection::Tls::Unverified;
        VERIFY_HAS(loginFault(connection).message, "does not offer TLS");

        const Asked asked(connector, {"SELECT n FROM " + numbers(kind, 9'000'000)});
        asked.query->setPaused(true);
        QVERIFY(soon([&] { return asked.preview.has_value(); }));
        server.stop();
        asked.query->setPaused(false);
        VERIFY_HAS(faultOf(asked.wait()).message, "was lost");
        const DatabaseFault fault = faultOf(Asked(connector, {"SELECT 1"}).wait());
        QCOMPARE(fault.cause, Unreachable);
        VERIFY_HAS(fault.message, "could not be reached at " + connection.address());
        if (kind == "postgresql") {
            server.start();
            QCOMPARE(firstRow(connector, {"SELECT 1"}), "1");
        }
    }
};

RETORT_SUITE(DatabaseConnectorTest)
#include "database_connector_test.moc"
