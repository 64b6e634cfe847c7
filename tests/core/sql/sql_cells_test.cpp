#include "core/runtime/services/assist/code_assist.h"
#include "tests/core/sql/sql_bench.h"
#include "tests/support/suites.h"
#include "tests/support/test_python.h"

#include <QDir>

using namespace retort;
using namespace retort::testing;

/// SQL with no connection.
class SqlCellsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<SqlBench> m_bench;

    QStringList completed(QString code) const
    {
        const qsizetype cursor = code.indexOf('|');
        const auto found = m_bench->chat->sandbox().assist()->complete({"sql", code.remove('|'), cursor});
        QStringList results;
        if (!eventually([&] { return found.isFinished(); }))
            return results;
        for (const Completion& match : found.result().matches)
            results << code.left(found.result().start) + match.text;
        return results;
    }

private slots:
    void initTestCase()
    {
        m_bench = std::make_unique<SqlBench>();
        QCOMPARE(m_bench->say("python", "import pandas as pd\n"
                                        "prices = pd.DataFrame({'item': ['a', 'b'], 'unit price': [10, 20]})\n"
                                        "open('sold.csv', 'w').write('item,count\\na,1\\nb,3\\n');"),
                 "");
    }

    void aFileJoinsAFrameAndBecomesAVariable()
    {
        QCOMPARE(m_bench->rows("-- Sales by item\n-- into: sales\nSELECT item, count * \"unit price\" AS total\n"
                               "FROM 'sold.csv' JOIN prices USING (item) ORDER BY 1"),
                 "a 10|b 60");
        QCOMPARE(m_bench->last().output.items.first().table.variable, "sales");
        VERIFY_HAS(m_bench->last().variables, "sales");
        QCOMPARE(m_bench->say("python", "def above(least):\n    mine = sales\n"
                                        "    return sql('FROM mine WHERE total > ?', parameters=[least])\n"
                                        "print(above(10)['item'].tolist())"),
                 "['b']");
    }

    void parametersAreWrittenAsForADatabase()
    {
        const auto first = [this](const QString& query, const QString& values) {
            return m_bench->say("python", "print(*sql(\"" + query + "\", parameters=" + values + ").iloc[0])");
        };
        QCOMPARE(first("SELECT :a + 1, ':a', 2::int, {'k': 3}.k, 'b' IN (:items) -- :b",
                       "{'a': 6, 'items': prices['item'], 'unused': 0}"),
                 "7 :a 2 3 True");
        QCOMPARE(first("SELECT '?', date '2024-01-01' IN (?), 1 IN (?), ?", "[['2024-01-01'], [], 5]"),
                 "? True False 5");
        QCOMPARE(first("SELECT $2, $1", "(1, 2)"), "2 1");
        VERIFY_HAS(first("SELECT ?", "[1, 2]"), "count mismatch");
    }

    void theGridGetsTheWholeOfALargeResult()
    {
        m_bench->say("sql", "FROM range(1500000)");
        const QList<OutputItem> items = m_bench->last().output.items;
        QCOMPARE(items.size(), 1);
        QCOMPARE(items.first().table.rowCount, 1'500'000);
        QCOMPARE(m_bench->say("python", "len(" + items.first().table.variable + ')'), "1500000");
    }

    void valuesStayExact_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("expected");
        QTest::newRow("integers beside NULL") << "SELECT unnest([9007199254740993, NULL]) v" << "v.tolist()"
                                              << "[9007199254740993, <NA>]";
        QTest::newRow("small integers") << "SELECT 100000::int v" << "(v * v).tolist()" << "[10000000000]";
        QTest::newRow("huge") << "SELECT 18446744073709551617::hugeint v" << "v[0]" << "18446744073709551617";
        QTest::newRow("decimal") << "SELECT sum(x) v FROM unnest([0.10, 0.20]) t(x)" << "repr((v * 3)[0])"
                                 << "Decimal('0.90')";
        QTest::newRow("mean of decimals")
            << "SELECT unnest([0.01, 0.02]) v" << "[float(v.mean()), *v.groupby([1, 1]).mean()]" << "[0.015, 0.015]";
        QTest::newRow("share of decimals")
            << "SELECT unnest([0.01, 5.00]) v" << "round((v / v.sum())[0], 7), round((1 / v)[1], 7)" << "0.001996 0.2";
        QTest::newRow("long decimal") << "SELECT 1234567890123456789012345.678 v" << "v[0]"
                                      << "1234567890123456789012345.678";
        QTest::newRow("time zone") << "SELECT '2024-03-01 12:00:00.000001+02'::timestamptz v"
                                   << "v[0].tz_convert('UTC')"
                                   << "2024-03-01 10:00:00.000001+00:00";
        QTest::newRow("truth beside NULL") << "SELECT unnest([true, NULL]) v" << "v.tolist()" << "[True, <NA>]";
        QTest::newRow("interval") << "SELECT INTERVAL 36 HOUR v" << "v.dt.total_seconds()[0]" << "129600.0";
        QTest::newRow("infinite date") << "SELECT 'infinity'::date v" << "v[0]" << "9999-12-31 00:00:00";
        QTest::newRow("infinite time") << "SELECT '-infinity'::timestamp v" << "v[0]" << "0001-01-01 00:00:00";
        QTest::newRow("unsigned huge") << "SELECT ~0::uhugeint v" << "v[0]"
                                       << "340282366920938463463374607431768211455";
        QTest::newRow("time with a zone") << "SELECT '12:00:00+02'::timetz v" << "v[0]" << "12:00:00+02";
        QTest::newRow("the end of a day") << "SELECT '24:00:00'::time v" << "v[0]" << "1 days 00:00:00";
        QTest::newRow("before year 1") << "SELECT '0044-03-15 (BC) 12:00:00+00'::timestamptz v" << "v[0]"
                                       << "-0043-03-15 12:00:00.000000Z";
        QTest::newRow("decimals described")
            << "SELECT unnest([0.01, 0.02]) v" << "v.to_frame().assign(n=1).describe().v['mean'], v.describe()['max']"
            << "0.015 0.02";
        QTest::newRow("decimals are numbers")
            << "SELECT 0.10 v" << "v.to_frame().assign(s='a').select_dtypes('number').to_dict('list')"
            << "{'v': [Decimal('0.10')]}";
        QTest::newRow("no rows") << "SELECT 1 v WHERE false" << "len(v), v.dtype" << "0 int64";
    }

    void valuesStayExact()
    {
        QFETCH(QString, query);
        QFETCH(QString, expression);
        QTEST(m_bench->say("python", "v = sql(\"" + query + "\").v\nprint(" + expression + ')'), "expected");
    }

    void errorsHaveTheirLine_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("start");
        QTest::newRow("syntax") << "-- nope\nSELECT 1;\nSELEC 2" << "cell.sql:3: Parser Error";
        QTest::newRow("column") << "-- nope\nSELECT item,\n  nope FROM prices" << "cell.sql:3:3: Binder Error";
        QTest::newRow("table") << "SELECT 1;\n\nSELECT *\nFROM nope" << "cell.sql:4";
        QTest::newRow("into") << "-- into: a b\nSELECT 1" << "-- into: takes the name of a Python variable";
        QTest::newRow("on") << "-- on: shop\nSELECT 1" << "This chat has no database called “shop”.";
        QTest::newRow("too many rows") << "-- into: prices\nFROM range(10000001)" << "The result has more than";
    }

    void errorsHaveTheirLine()
    {
        QFETCH(QString, code);
        QFETCH(QString, start);
        QCOMPARE(m_bench->say("sql", code).left(start.size()), start);
        QVERIFY(m_bench->last().output.items.isEmpty());
        QCOMPARE(m_bench->say("python", "len(prices)"), "2");
    }

    void firstRowsShowEarlyAndStopKeepsTheVariables()
    {
        QVERIFY(m_bench->chat->runCode("sql", "FROM range(10000000000000) t(i) WHERE i < 300000 OR i % 7 = 9"));
        QVERIFY(m_bench->waitForOutput("The first rows"));
        m_bench->chat->stop();
        QVERIFY(m_bench->settle());
        QCOMPARE(m_bench->last().output.status, RunStatus::Interrupted);
        QVERIFY(!m_bench->last().output.stateLost);
        QVERIFY(m_bench->last().output.items.isEmpty());
    }

    void tablesAndColumnsAreCompleted()
    {
        QCOMPARE(completed("SELECT * FROM pri|"), QStringList{"SELECT * FROM prices"});
        QCOMPARE(completed("SELECT * FROM 'so|"), QStringList{"SELECT * FROM 'sold.csv'"});
        QCOMPARE(completed("SELECT p.un| FROM prices p"), QStringList{"SELECT p.\"unit price\""});
        QCOMPARE(completed("-- on: shop\nSELECT * FROM pri|"), QStringList());
    }

    void aSocketIsToldAboutConnections()
    {
        NEEDS(LocalSandbox);
        m_bench->say("python", "import socket\nwith socket.socket() as own:\n    own.bind(('127.0.0.1', 0))\n"
                               "    socket.create_connection(own.getsockname())");
        VERIFY_HAS(m_bench->last().output.hints.join('\n'), "sql(query, on=NAME)");
    }

    void anExportRepeatsNoWriteOnNewData()
    {
        const QString trial = R"py(
import sqlite3
CONNECTIONS["Shop"] = shop = sqlite3.connect(":memory:", autocommit=True)
shop.execute("CREATE TABLE t AS SELECT 7 AS n")
_PARAMETER_CODE = "encode = list"
adding = "INSERT INTO t VALUES (?) RETURNING n"
STORED_QUERIES = [dict(on="shop", query=adding, parameters=[1], write=True, error="", result="", changed=1)]
sql(adding, "shop", [2])
sql("WITH a AS (SELECT 3) INSERT INTO t SELECT * FROM a RETURNING n", "shop")
print(sql("SELECT n FROM t WHERE 'delete;' != '' -- insert", "shop").n.tolist()))py";
        const QString script = QString::fromUtf8(contents(":/export/run_sql.py")) + trial;
        QCOMPARE(runTestPython({"-c", script}, QDir::tempPath(), "python").trimmed(), "[7]");
    }

    void variablesAndTablesAreUndoneAndComeBack()
    {
        SqlBench bench;
        bench.say("sql", "CREATE TABLE notes AS SELECT 1 AS n");
        bench.say("sql", "-- into: kept\nSELECT n + 1 AS n FROM notes");
        bench.say("sql", "-- into: kept\nINSERT INTO notes VALUES (5); SELECT 99 AS n");
        QVERIFY(bench.undo(bench.last().proposal));
        QCOMPARE(bench.rows("SELECT sum(notes.n), sum(kept.n) FROM notes, kept"), "1 2");
        bench.reopen();
        QCOMPARE(bench.rows("SELECT sum(notes.n), sum(kept.n) FROM notes, kept"), "1 2");
    }
};

RETORT_SUITE(SqlCellsTest)
#include "sql_cells_test.moc"
