#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

class HintsTest : public QObject {
    Q_OBJECT

    std::optional<Workbench> m_bench;

private slots:
    void initTestCase()
    {
        m_bench.emplace(usualBackend());
        const RunOutput made = m_bench->python(
            "import duckdb, pandas as pd\n"
            "sales = pd.DataFrame({'Region': ['North', 'South', 'North', 'West'], 'unit_price': [1.5, 2, 3, 4],\n"
            "                      'amount': ['10', '20', '30', '40'], 'year': [2024, 2024, 2025, 2025]})\n"
            "bosses = pd.DataFrame({'Region': ['North', 'North', 'South'], 'boss': ['a', 'b', 'c']})\n"
            "areas = pd.DataFrame({'Region': ['North', 'South', 'West'], 'area': [1, 2, 3]})\n"
            "sales.to_csv('sales_2025.csv')");
        QCOMPARE(made.error.value_or(QString()), "");
    }

    void cleanupTestCase() { m_bench.reset(); }

    void namesWhatWouldWork_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* code, const char* expected) { QTest::newRow(code) << code << expected; };
        row("sales['region']", "`sales` has no column \"region\".\nThe nearest: \"Region\".");
        row("sales['profit']", "Its columns: \"Region\", \"unit_price\", \"amount\", \"year\".");
        row("sales[['Unit Price', 'year']]", "The nearest: \"unit_price\".");
        row("sales.groupby('Region')['price'].sum()", "The nearest: \"unit_price\".");
        row("sales.groupby('regoin')", "The nearest: \"Region\".");
        row("sales.sort_values('Year')", "The nearest: \"year\".");
        row("sales.Amount", "The nearest: \"amount\".");
        row("sales['boss']", "`bosses` has it.");
        row("areas.set_index('Region')['Region']", "That is its index");
        row("areas.set_index('Region').loc['north']", "The nearest labels: \"North\".");
        row("sale.head()", "The nearest variables to sale: sales");
        row("df.head()", "The data frames that exist: areas, bosses, sales.");
        row("unit_price.mean()", "Write sales[\"unit_price\"].");
        row("np.zeros(1)", "import numpy as np");
        row("pd.read_csv('data/sales.csv')", "The nearest files: \"sales_2025.csv\".");
        row("sales.corr()", "Text, not numbers: \"Region\", \"amount\".");
        row("north = sales[sales.Region == 'north']", "\"Region\" has no \"north\", but it has \"North\".");
        row("sales.query('Region == \"Nort\"')", "but it has \"North\".");
        row("sales[sales.Region.isin(['South', 'west '])]", "but it has \"West\".");
        row("sales[sales.Region != 'SOUTH']", "but it has \"South\".");
        row("sales[sales.Region == 'Europe']", "Its values: \"North\", \"South\", \"West\".");
        row("sales[sales.year == '2024']", "\"year\" holds numbers");
        row("sales[sales.Region.str.contains('nor')]", "case=False");
        row("duckdb.sql(\"select count(*) from sales where region = 'north'\").df()", "but it has \"North\".");
        row("both = sales.merge(bosses, on='Region')", "multiplied rows: 4 became 5");
        row("both = pd.merge(sales, bosses.tail(2))", "dropped 1 of the left side's 4 rows.");
        row("both = sales.merge(bosses, how='outer')", "multiplied rows: 4 became 6");
        row("both = sales.merge(bosses, how='right')", "dropped 1 of the left side's 4 rows.");
        row("sales.groupby('Region').get_group('north')", "The nearest groups: \"North\".");
        row("sales[sales.Region.str.startswith('nor')]", "str.startswith() matched no row");
        row("duckdb.sql(\"from sales where region IN ('South', 'west')\").df()", "but it has \"West\".");
        row("for each in sales.Region: sales[each]", "has no column \"North\"");
        row("bosses.set_index('Region').iloc[2] == 'd'", "in \"South\" is not there");
        row("sales.pivot(columns='Region', values='amount').dropna(axis=1, how='all').fillna('').sum()",
            "sum() joined the text of \"North\"");
        row("pd.get_dummies(sales.Region)['north']", "The nearest: \"North\".");
        row("pd.get_dummies(sales.Region).pipe(lambda wide: wide.merge(wide))", "The join is on \"North\"");
        row("total = sales.amount.sum()", "sum() joined the text of \"amount\"");
        row("totals = sales.groupby('Region').amount.sum()", "sum() joined the text of \"amount\"");
        row("totals = sales.groupby('Region').agg({'amount': 'sum'})", "sum() joined the text of \"amount\"");
    }

    void namesWhatWouldWork()
    {
        QFETCH(QString, code);
        QFETCH(QString, expected);
        const RunOutput output = m_bench->python(code);
        VERIFY_HAS(output.hints.join('\n'), expected);
        // Whatever quotes data is marked, so that "names and types only" can hold it back.
        for (const QString& hint : output.hints)
            QVERIFY2(output.hintsWithValues.contains(hint) || !hint.contains(QRegularExpression("North|South|West")),
                     qPrintable(hint));
    }

    void soundCodeGetsNone_data()
    {
        QTest::addColumn<QString>("code");
        for (const char* code :
             {"sales[sales.Region == 'North'].unit_price.sum()", "sales.merge(areas, on='Region')",
              "areas.merge(sales, how='left')", "areas.merge(sales, how='outer')",
              "areas.head(1).merge(areas.tail(1), how='outer')", "sales[sales.Region != 'Moon']",
              "(sales.year == 1999).sum()", "sales.groupby('Region').unit_price.sum()", "sales.isna().sum()",
              "sales.describe(include='all')", "sales.groupby('Region', as_index=False).year.sum()", "1 / 0"})
            QTest::newRow(code) << code;
    }

    void soundCodeGetsNone()
    {
        QFETCH(QString, code);
        QCOMPARE(m_bench->python(code).hints, QStringList());
    }
};

RETORT_SUITE(HintsTest)
#include "hints_test.moc"
