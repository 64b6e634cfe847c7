#include "tests/core/databases/shops.h"
#include "tests/support/suites.h"

#include <QSignalSpy>

using namespace retort;
using namespace retort::testing;
using namespace std::chrono_literals;

/// A query on its way: parameters, limits, errors and Stop.
class DatabaseConnectorTest : public QObject {
    Q_OBJECT

    using enum DatabaseFault::Cause;

    static QString endless(const QString& kind)
    {
        const QMap<QString, QString> sleeps{{"postgresql", "SELECT pg_sleep(600)"}, {"mysql", "SELECT sleep(600)"}};
        return sleeps.value(kind, "SELECT max(n % 7) FROM " + countingTo(kind, 1'000'000'000'000));
    }

    static QString sleepers(const DatabaseServer& server)
    {
        return server.run(server.connection().kind == "mysql"
                              ? "SELECT count(*) FROM information_schema.processlist WHERE state = 'User sleep';\n"
                              : "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep';\n");
    }

    Shops m_shops;

private slots:
    void cleanupTestCase() { m_shops.clear(); }

    void streamsWithinLimits_data() { allKinds(); }

    void streamsWithinLimits()
    {
        QFETCH(QString, kind);
        DatabaseConnector& connector = *m_shops[kind].connector;
        const QString query = "SELECT n FROM " + countingTo(kind, 40'000);
        const Asked whole(connector, {.sql = query, .mostRows = 40'000});
        QCOMPARE(whole.wait().value().preview.rowCount, 40'000);
        QCOMPARE(whole.wait()->bytes, whole.bytes.size());
        QCOMPARE(whole.preview.value().columns, QStringList{"n"});
        QCOMPARE(arrowSays(whole.bytes, "sum(t[0].to_pylist())"), "800020000");

        const DatabaseFault tooMany = faultOf(Asked(connector, {.sql = query, .mostRows = 39'999}).wait());
        QCOMPARE(tooMany.cause, TooLarge);
        VERIFY_HAS(tooMany.message, "more than 39,999 rows");
        VERIFY_HAS(firstRow(connector, {.sql = query, .mostBytes = 100 << 10}), "more than 100 KiB");

        const Asked none(connector, {"SELECT id, name FROM customers WHERE id = 0"});
        QCOMPARE(none.wait().value().preview.columns, QStringList({"id", "name"}));
        QCOMPARE(arrowSays(none.bytes, "t.shape"), "(0, 2)");
    }

    void waitsWhilePaused()
    {
        DatabaseConnector& connector = *m_shops["postgresql"].connector;
        const Asked asked(connector, {"SELECT repeat('x', 1000) FROM " + countingTo("postgresql", 60'000)});
        asked.query->setPaused(true);
        QVERIFY(soon([&] { return asked.preview.has_value(); }));
        const QString writing = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'ClientWrite';\n";
        QVERIFY(inTime([&] { return m_shops["postgresql"].server->run(writing) == "1"; }));
        QTest::qWait(300);
        QVERIFY(asked.bytes.size() < 1 << 20);
        asked.query->setPaused(false);
        QCOMPARE(asked.wait().value().preview.rowCount, 60'000);
    }

    void bindsParameters_data() { allKinds(); }

    void bindsParameters()
    {
        QFETCH(QString, kind);
        DatabaseConnector& connector = *m_shops[kind].connector;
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

    void placesAnError_data() { allKinds(); }

    void placesAnError()
    {
        QFETCH(QString, kind);
        const DatabaseFault fault =
            faultOf(Asked(*m_shops[kind].connector, {"-- on: shop\nSELECT 'é',\n  nope\nFROM customers"}).wait());
        QCOMPARE(fault.cause, Statement);
        VERIFY_HAS(fault.message, "nope");
        QCOMPARE(fault.line, 3);
    }

    void stopsAndKeepsToTheTimeLimit_data() { allKinds(); }

    void stopsAndKeepsToTheTimeLimit()
    {
        QFETCH(QString, kind);
        DatabaseConnector& connector = *m_shops[kind].connector;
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
        const DatabaseServer& server = *m_shops[kind].server;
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
};

RETORT_SUITE(DatabaseConnectorTest)
#include "database_connector_test.moc"
