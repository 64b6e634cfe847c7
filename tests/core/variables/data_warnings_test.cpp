#include "core/runtime/services/variables/live_variables.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

class DataWarningsTest : public QObject {
    Q_OBJECT

    std::optional<Workbench> m_bench;
    std::optional<LiveVariables> m_live;

    QString warningsOf(const QString& code)
    {
        const RunOutput output = m_bench->python(code);
        return m_live->takeDataWarnings().join('|') + output.error.value_or(QString());
    }

private slots:
    void initTestCase()
    {
        m_bench.emplace(usualBackend());
        m_live.emplace(m_bench->kernel());
        QCOMPARE(warningsOf("import sys"), "");
        QCOMPARE(warningsOf("assert 'pandas' not in sys.modules"), "");
        QCOMPARE(warningsOf("import gc, weakref, numpy as np, pandas as pd, pyarrow as pa"), "");
    }

    void cleanupTestCase()
    {
        m_live.reset();
        m_bench.reset();
    }

    void tellsWhatACellDid_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        QTest::newRow("looked at") << "sales.describe()" << "";
        QTest::newRow("rebound") << "sales = sales.iloc[22:]" << "sales: 4,812 to 4,790 rows";
        QTest::newRow("in place") << "sales.drop(index=[0], inplace=True)" << "sales: 4,812 to 4,811 rows";
        QTest::newRow("grown") << "sales = pd.concat([sales, sales.head(1)])"
                               << "sales: 4,812 to 4,813 rows|sales: 1 more missing value in gap";
        QTest::newRow("numbers") << "sales.loc[:11, 'price'] = np.nan" << "sales: 12 more missing values in price";
        QTest::newRow("text") << "sales.loc[0, 'town'] = None" << "sales: 1 more missing value in town";
        QTest::newRow("objects") << "sales.loc[:1, 'tag'] = None" << "sales: 2 more missing values in tag";
        QTest::newRow("unnamed") << "spoil()" << "sales: 1 more missing value in price";
        QTest::newRow("new column") << "sales['high'] = sales.price.where(sales.price > 2)"
                                    << "sales: 3 more missing values in high";
        QTest::newRow("shifted") << "sales['last'] = sales.price.shift(3)" << "";
        QTest::newRow("made anew") << "sales = pd.DataFrame({'a': [None]})" << "";
        QTest::newRow("renamed") << "sales = sales.rename(columns={'gap': 'hole'})" << "";
        QTest::newRow("filled") << "sales = sales.fillna({'gap': 0})" << "";
        QTest::newRow("another name") << "few = sales.head()" << "";
        QTest::newRow("deleted") << "del sales" << "";
    }

    void tellsWhatACellDid()
    {
        QFETCH(QString, code);
        QFETCH(QString, expected);
        warningsOf("sales = pd.DataFrame({'price': np.arange(4812.0), 'town': 'Ely', 'gap': np.nan,\n"
                   "                      'tag': pd.Series(['a'] * 4812, dtype=object)})\n"
                   "def spoil(): sales.loc[0, 'price'] = np.nan");
        QCOMPARE(warningsOf(code), expected);
        QCOMPARE(warningsOf("1"), "");
    }

    void aFailedCellAndAnArrowTableAreWatchedToo()
    {
        QCOMPARE(warningsOf("t = pa.table({'a': [1, 2]})"), "");
        VERIFY_HAS(warningsOf("t = t.slice(1).set_column(0, 'a', [[None]]); 1 / 0"),
                   "t: 2 to 1 rows|t: 1 more missing value in a");
    }

    void countsTheRowsOfAnyFrame()
    {
        QCOMPARE(warningsOf("mid = pd.DataFrame({'a': np.zeros(3_000_000, 'float32')})"), "");
        QCOMPARE(warningsOf("1"), "");
        QCOMPARE(warningsOf("mid.loc[0, 'a'] = np.nan"), "mid: 1 more missing value in a");
        QCOMPARE(warningsOf("big = pd.DataFrame({'a': np.zeros(21_000_000, 'int8')})"), "");
        QCOMPARE(warningsOf("len(big)"), "");
        QCOMPARE(warningsOf("big = big[1:]"), "big: 21,000,000 to 20,999,999 rows");
    }

    void keepsNoFrameAndRunsNoCode()
    {
        QCOMPARE(warningsOf("calls = []\n"
                            "class Trap:\n"
                            "    __getattribute__ = __eq__ = __ne__ = lambda *a: calls.append(1)\n"
                            "cells = np.empty(1, object); cells[0] = Trap()\n"
                            "odd = pd.DataFrame({'a': pd.Series(cells, dtype=object)}); odd.attrs['x'] = Trap()\n"
                            "old = weakref.ref(odd); calls.clear()"),
                 "");
        QCOMPARE(warningsOf("assert not calls\ndel odd; gc.collect(); assert old() is None"), "");
    }
};

RETORT_SUITE(DataWarningsTest)
#include "data_warnings_test.moc"
