#include "tests/core/databases/shops.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

/// A value reaches Arrow unchanged, or the query fails.
class DatabaseTypesTest : public QObject {
    Q_OBJECT

    Shops m_shops;

private slots:
    void initTestCase()
    {
        // MySQL's server gets a clock that goes back an hour in October.
        const QByteArray former = qgetenv("TZ");
        const auto back = qScopeGuard([&] { former.isEmpty() ? qunsetenv("TZ") : qputenv("TZ", former); });
        qputenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3");
        m_shops["mysql"];
    }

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
        const Asked asked(*m_shops[kind].connector,
                          {"SELECT " + columns + " FROM customers WHERE id = 3; -- The end."});
        QCOMPARE(faultOf(asked.wait()).message, "(it succeeded)");
        QCOMPARE(arrowSays(asked.bytes, R"py('; '.join(__import__('re').match(r'decimal|\w+', str(c.type))[0] )py"
                                        "+ ' ' + str(c[0].as_py()) for c in t.columns)"),
                 expected);
    }

    void findsATypeForLateValues()
    {
        const Asked scaled(
            *m_shops["postgresql"].connector,
            {"SELECT CASE WHEN n < 200000 THEN n ELSE 0.125 END FROM " + countingTo("postgresql", 200'000)});
        QVERIFY(scaled.wait());
        QCOMPARE(arrowSays(scaled.bytes, "t[0][0], t[0][-1]"), "1.000 0.125");
        const Asked mixed(
            *m_shops["sqlite"].connector,
            {"SELECT iif(n < 999, n, 0.5), iif(n < 999, n, 'x'), iif(n = 1, 9007199254740993, 0.5) FROM " +
             countingTo("sqlite", 999)});
        QVERIFY(mixed.wait());
        QCOMPARE(arrowSays(mixed.bytes, "[(c[0].as_py(), c[-1].as_py()) for c in t.columns]"),
                 "[(1.0, 0.5), ('1', 'x'), ('9007199254740993', '0.5')]");
        VERIFY_HAS(firstRow(*m_shops["postgresql"].connector, {"SELECT ARRAY[[1], [2]]"}), "several dimensions");
    }

    void mysqlCutsNothingShortUnsaid()
    {
        const auto& [server, connector] = m_shops["mysql"];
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
        const DatabaseServer& server = *m_shops["mysql"].server;
        DatabaseConnector& connector = *m_shops["mysql"].connector;
        server.run("CREATE TABLE flags AS SELECT 1 AS n;\nALTER TABLE flags ADD a bit(1) DEFAULT 1, ADD b bit(8) "
                   "DEFAULT 49;\n");
        const auto drop = qScopeGuard([&] { server.run("DROP TABLE flags;\n"); });
        QCOMPARE(firstRow(connector, {"SELECT a, b, max(a), max(b) FROM flags"}), "1|49|1|49");
        QCOMPARE(firstRow(connector, {"SELECT max(a) OVER () FROM flags"}), "1");
        VERIFY_HAS(firstRow(connector, {"SELECT max(b) OVER () FROM flags"}), "two readings");
    }

    void readsMysqlsFloatsWithAllTheirDigits()
    {
        DatabaseConnector& connector = *m_shops["mysql"].connector;
        const QString others =
            "id, NULL, -id, 18446744073709551615, 0.1e0, 1.50, name, x'00ff', date '2024-03-01', date '0000-00-00', "
            "timestamp '2024-03-01 01:02:03.000004', timestamp '2024-03-01 00:00:00', time '-100:00:01.5' FROM "
            "customers ORDER BY id";
        QCOMPARE(firstRow(connector, {"SELECT CAST(1234567 AS float), " + others}),
                 "1234567|" + firstRow(connector, {"SELECT " + others}));
    }

    void showsEdgeValuesOrRefusesThem_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* kind, const char* value, const char* expected) {
            QTest::addRow("%s %s", kind, value) << kind << value << expected;
        };
        row("postgresql", "time '24:00'", "1 day, 0:00:00");
        row("postgresql", "time '23:59:59.999999'", "23:59:59.999999");
        row("postgresql", "timetz '24:00+02'", "24:00:00+02");
        row("postgresql", "date '0044-03-15 BC'", "-0043-03-15");
        row("postgresql", "timestamptz '0044-03-15 12:00Z BC'", "-0043-03-15 12:00:00");
        row("postgresql", "timestamptz '-infinity'", "0001-01-01 00:00:00+00:00");
        row("postgresql", "timestamp '294276-12-31'", "after the year 294,246");
        row("postgresql", "numeric 'NaN', numeric '-Infinity'", "NULL|-inf");
        row("duckdb", "time '24:00:00'", "1 day, 0:00:00");
        row("mysql", "time '838:59:59'", "34 days, 22:59:59");
        row("mysql", "timestamp '0000-00-00 00:00:00'", "NULL");
        row("mysql", "date '2024-00-00'", "2024-00-00 is no real date");
    }

    void showsEdgeValuesOrRefusesThem()
    {
        QFETCH(QString, kind);
        QFETCH(QString, value);
        QFETCH(QString, expected);
        VERIFY_HAS(firstRow(*m_shops[kind].connector, {"SELECT " + value}), expected);
    }

    void givesMysqlsTimestampsInUtcAndLeavesItsClockAlone()
    {
        const auto& [server, connector] = m_shops["mysql"];
        server->run(
            "SET time_zone = '+00:00';\nCREATE TABLE visits (id int, at timestamp(6) NULL);\n"
            "INSERT INTO visits VALUES (1, '2024-10-27 00:30:00.000001'), (2, '2024-10-27 01:30'), (3, NULL);\n");
        const Asked asked(*connector, {"SELECT at, hour(at) AS hour FROM visits ORDER BY id DESC"});
        QCOMPARE(asked.wait().value().preview.columns, QStringList({"at", "hour"}));
        QCOMPARE(asked.wait()->preview.rows, QList<QStringList>({{"NULL", "NULL"},
                                                                 {"2024-10-27 01:30:00+00:00", "2"},
                                                                 {"2024-10-27 00:30:00.000001+00:00", "2"}}));
        QCOMPARE(firstRow(*connector, {"SELECT max(at) FROM visits"}), "2024-10-27 01:30:00+00:00");
        VERIFY_HAS(firstRow(*connector, {"(SELECT id, at FROM visits ORDER BY id DESC)"}), "3|NULL");
    }
};

RETORT_SUITE(DatabaseTypesTest)
#include "database_types_test.moc"
