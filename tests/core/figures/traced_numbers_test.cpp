#include "core/chat/figures/text_memo.h"
#include "core/chat/figures/traced_numbers.h"
#include "core/runtime/data/profile.h"
#include "tests/support/checks.h"
#include "tests/support/suites.h"

using namespace retort;

namespace {

EntryId addRun(ChatLog& log, const RunResult& made, const QString& code = {})
{
    RunResult result = made;
    result.proposal = log.append(Proposal{.language = "python", .code = code});
    log.append(RunStart{result.proposal});
    log.append(result);
    return result.proposal;
}

EntryId addOutput(ChatLog& log, const QString& out, const QString& code = {})
{
    return addRun(log, {.output = {.out = out}}, code);
}

QList<TracedNumber> answer(ChatLog& log, const QString& text)
{
    return traceNumbers(log, log.append(Reply{.content = {.text = text}}));
}

/// Such as "12|?7", where 7 is not traced.
QString marks(ChatLog& log, const QString& text)
{
    QStringList all;
    for (const TracedNumber& number : answer(log, text))
        all << (number.isTraced() ? "" : "?") + number.figure.text;
    return all.join('|');
}

QString countingTo(int last)
{
    QString lines;
    for (int number = 0; number <= last; ++number)
        lines += QString("n %1\n").arg(number);
    return lines;
}

} // namespace

class TracedNumbersTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerReadsOnlyTheRunsThatAreNewOrMayHoldItsFigures()
    {
        ChatLog log;
        for (int run = 0; run < 50; ++run) {
            addOutput(log, QString("Total: %1.25").arg(7000 + run), QString("print(total(week=%1))").arg(run));
            const qint64 before = textsReadForNumbers;
            QCOMPARE(marks(log, "The total was 7000.25, not 123.45."), "7000.25|?123.45");
            QCOMPARE_LE(textsReadForNumbers - before, 4);
        }
    }

    void matches_data()
    {
        QTest::addColumn<QString>("out");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString& out, const QString& text, const QString& expected) {
            QTest::newRow(qUtf8Printable(text.simplified())) << out << text << expected;
        };
        row("0.41702", "It is 41.7%, 42 %, 0.42 or 41.7 percent, not 41.8%.", "41.7%|42 %|0.42|41.7|?41.8%");
        row("share 41.702", "The share is **41.7**%.", "41.7%");
        row("0.417%", "It is not 41.7%.", "?41.7%");
        row("1234.5", "1,234.5; 1.234,5; 1 234,5; 1'234.5; 1\u202f234,50",
            "1,234.5|1.234,5|1 234,5|1'234.5|1\u202f234,50");
        row("total: $1,234,567.89", "$1,234,568 or 1.2 million or €1.23M or 12,34,568, not 1.3 million",
            "$1,234,568|1.2 million|€1.23M|12,34,568|?1.3 million");
        row("4812", "4.8k rows, about 4,800, exactly 4,800", "4.8k|4,800|?4,800");
        row("4812", "Es sind 4.812 Zeilen.", "4.812");
        row("48120", "共有4.8万行", "4.8万");
        row("1.234", "The sum is 1,234.", "?1,234");
        row("-3.21", "−3.2, -$3.21, fell 3.2, +3.2", "−3.2|-$3.21|3.2|?+3.2");
        row("-3.21", "It rose by 3.21. It is 3.21. It was 3.21 lower.", "?3.21|?3.21|3.21");
        row("change 3.21", "It fell by 3.21. It fell to 3.21.", "?3.21|3.21");
        row("48.1", "It is $48.1 billion.", "?$48.1 billion");
        row("revenue (billions) 48.1", "It is $48.1 billion, not 48.1 million.", "$48.1 billion|?48.1 million");
        row("2050", "There were 2050 orders, and 2051 returns in 2050.", "2050|?2051");
        const QString regions =
            "        revenue  orders\nregion                 \nNorth   4812.25      13\nSouth   3977.50      27";
        row(regions, "South took 4,812.25, and North 3,977.50.", "?4,812.25|?3,977.50");
        row(regions, "North took 4,812.25 from 13 orders, well ahead of South.", "4,812.25|13");
        row(regions, "North and South took 4,812.25 and 3,977.50 respectively.", "4,812.25|3,977.50");
        row(regions, "North has 13.0% of them.", "?13.0%");
        row(regions, "| Region | Revenue | Orders |\n|-|-|-|\n| North | 3,977.50 | 13 |", "?3,977.50|13");
        row(regions, "Im Norden waren es 4.812,25 bei 13 Bestellungen.", "4.812,25|13");
        row("North: 4812.25\nSouth: 3977.50\nDifference: 834.75",
            "South has 4,812.25. The gap between North and South is 834.75.", "?4,812.25|834.75");
        row("        age\nmean  29.70\nstd   14.53\n50%   28.00", "The average is 14.53. Der Median ist 28.",
            "?14.53|28");
        row("  shop  staff  rooms\n0    a      7      5\n1    b      7      6\n2    c      7      8\n3    d      7     "
            " 9\n4    e      7      4",
            "Each has 7.", "7");
        row("3.21", "It is -3.2, within 3.2-3.4.", "?-3.2|3.2|?3.4");
        row("1.2345e-05", "1.23e-5, 1.2 × 10⁻⁵, 1.2×10^-5, 0.000012, 1.2e5",
            "1.23e-5|1.2 × 10⁻⁵|1.2×10^-5|0.000012|?1.2e5");
        row("1210000 1490000 .125 .375", "From 1.2–1.5 million, or 12.5 to 37.5%, not 125.",
            "1.2|1.5 million|12.5|37.5%|?125");
        row("np.float64(0.032)", "p = .032", ".032");
        row("Q3,120,55.25\n2024-01-05,77,19.5", "In Q3 120 sold at 55.25, then 77 at 19.5.", "120|55.25|77|19.5");
        row("east 340.5", "| # | Where | Sum |\n|-|-|-|\n| 1 | East | 340.5 |\n| 2 | West | 99.5 |", "340.5|?99.5");
        row("42", "The answer is 42, or 3x that.", "42|?3");
        row("6.9", "There are 7 towns.", "?7");
        row("mean 6.9", "The mean is 7.", "7");
        row("   a\n0  x\n1  y\n2  z", "There are 2 towns.", "?2");
        row("int64 2024-03-15 10:45:00 v1.27.3", "We have 64, 15, 45 and 27.", "?64|?15|?45|?27");
        row(countingTo(500) + "towns 9",
            "There are 7 shops and, far from them as these things go, more than anybody would have guessed at, 9 "
            "towns.",
            "?7|9");
    }

    void matches()
    {
        QFETCH(QString, out);
        QFETCH(QString, text);
        QFETCH(QString, expected);
        ChatLog log;
        addOutput(log, out);
        QCOMPARE(marks(log, text), expected);
    }

    void leavesAlone_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"In 2023, 1999-2004, 2023–24 and the 1990s",
              "On 2024-03-15, 3/15/2024, 15.03.2024, March 15, 2024 or 3 May", "At 10:45, 3 pm or 9am",
              "1. One\n2. Two\n\n## 3. Three\n\n**4) Four**", "The 1st, 22nd and 95th", "Q3, H1, x_2, COVID-19, 3D",
              "Python 3.12, v2.1, 1.2.3, step 2, #4", "`x = 12`\n\n```\n13\n```\n\n- a\n  ```\n  14\n  ```",
              "https://example.org/15?a=16 [17](a.csv)", "sales-18.csv, 19.png, 20_report.xlsx, out/21", "2024年3月5日",
              "A 95% CI, p < 0.001, at the 5% level, α = 0.05", "A 12-month mean per 100,000, to 2 decimals",
              "Beyond 1.5 × IQR or 3 standard deviations in class 2", R"(As $\frac{1}{2} x^{10}$ shows)"})
            QTest::newRow(qUtf8Printable(QString(text).simplified())) << QString(text);
    }

    void leavesAlone()
    {
        QFETCH(QString, text);
        ChatLog log;
        QCOMPARE(marks(log, text), "");
    }

    void onlyWhatWasComputedOrGivenIsAnOrigin()
    {
        ChatLog log;
        log.append(
            UserMessage{"Assume 111.5",
                        {{.profile = DataProfile{.tables = {{.rows = 222, .columns = {{.name = "a"}}}}}.toJson()},
                         {.firstLines = "a,b\nx,333.5"}}});
        answer(log, "Perhaps 901.5");
        addRun(log,
               {.output = {.err = "x = 903.5",
                           .result = "444.5",
                           .error = "x = 904.5",
                           .items = {{.kind = OutputItem::Kind::Table, .table = {.rows = {{"a", "555.5"}}}}}},
                .toolUses = {{.arguments = "905.5", .answer = "[666.5]"}},
                .variables = "x: float = 902.5\nsales: DataFrame (777 × 3), columns a int64",
                .dataWarnings = {"sales: 8,888 to 777 rows"}},
               "x = 902.5");
        QCOMPARE(marks(log, "111.5, 222, 333.5, 444.5, 555.5, 666.5, 777, 8,888"),
                 "111.5|222|333.5|444.5|555.5|666.5|777|8,888");
        QCOMPARE(marks(log, "901.5, 902.5, 903.5, 904.5, 905.5"), "?901.5|?902.5|?903.5|?904.5|?905.5");
        const EntryId early = log.append(Reply{.content = {.text = "999.5"}});
        addOutput(log, "999.5");
        QVERIFY(!traceNumbers(log, early).first().isTraced());
    }

    void whatCodeOnlyPrintsIsNoSource()
    {
        ChatLog log;
        addOutput(log, "61.25", "print(sales.price.mean())");
        addOutput(log, {}, "total = 48_213.47");
        addOutput(log, "Total: 48,213.5\n61.25\nshops 42\nrows 5",
                  "print(f'Total: {total:,.1f}')\nprint(61.25)\nprint('shops 42')\nprint('rows', len(sales[sales.price "
                  "> 500].head(5)))");
        QCOMPARE(marks(log, "The total is 48,213.5 in 42 shops. The price is 61.25, and 5 rows are above 500."),
                 "?48,213.5|?42|61.25|5");
    }

    void anUndoneRunIsNoSource()
    {
        ChatLog log;
        const EntryId run = addOutput(log, "61.25");
        QCOMPARE(marks(log, "61.25"), "61.25");
        log.append(Restored{log.append(Restore{.undoes = run})});
        QCOMPARE(marks(log, "61.25"), "?61.25");
    }

    void amongManyNumbersOnlyALabelTells()
    {
        QString rows = "     name  price\n";
        for (int row = 0; row < 500; ++row)
            rows += QString("%1  %2\n").arg(row == 77 ? "Teapot" : "Other", 9).arg(20 + row * 0.13, 5, 'f', 2);
        ChatLog log;
        addOutput(log, rows);
        QCOMPARE(marks(log, "The mean price is 45.2. The teapot costs 30.01. A teapot is 30.14."),
                 "?45.2|30.01|?30.14");
        QCOMPARE(doubtsAbout(answer(log, "It is 45.2, or 945.2.")),
                 "Not computed here: 945.2\nCheck against the output: 45.2");
    }

    void prefersTheNearestRunAndTheBestLine()
    {
        ChatLog log;
        addOutput(log, "a 12.34");
        const EntryId near = addOutput(log, "b 12.31\n  c 12.34\nwest 7.5\neast 7.5");
        log.append(UserMessage{"Is it 12.34?"});
        const QList<TracedNumber> numbers = answer(log, "It is 12.34.\n\nEast has 7.5.");
        QCOMPARE(numbers.at(0).entry, near);
        QCOMPARE(numbers.at(0).line, "c 12.34");
        QCOMPARE(numbers.at(1).line, "east 7.5");
    }

    void aHugeChatIsSearchedWithinLimits()
    {
        ChatLog log;
        const QString half = QString("0 0 0 0 0 0 0 0\n").repeated(32'000);
        addOutput(log, "111.5");
        for (int turn = 0; turn < 3000; ++turn)
            addOutput(log, half);
        addOutput(log, half + "222.5\n" + half + "333.5");
        addOutput(log, half + "444.5\n" + half);
        QCOMPARE(marks(log, "111.5, 222.5, 333.5, 444.5, 0"), "?111.5|?222.5|333.5|444.5|0");
        qsizetype searched = 0;
        for (const NumberSource& source : numberSources(log, log.entries().last().id))
            searched += source.text.size();
        QCOMPARE_LT(searched, 1'700'000);
        QCOMPARE(answer(log, QString("7.5, ").repeated(50'000)).size(), 1000);
    }
};

RETORT_SUITE(TracedNumbersTest)
#include "traced_numbers_test.moc"
