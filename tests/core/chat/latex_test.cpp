#include "core/chat/latex.h"
#include "core/chat/markdown.h"
#include "core/runtime/inline_table.h"
#include "core/runtime/services/packages/missing_package.h"
#include "tests/support/checks.h"
#include "tests/support/suites.h"

using namespace retort;

class LatexTest : public QObject {
    Q_OBJECT

    static QString htmlOf(const QString& markdown)
    {
        QString html;
        for (const MarkdownBlock& block : markdownBlocks(markdown, [](const Fence& fence) { return fence.code; }))
            html += block.code ? block.code->code : block.html;
        return html;
    }

private slots:
    void formulasAreFound_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("wanted");
        const auto row = [](const char* text, const QStringList& wanted) {
            QTest::newRow(text) << QString::fromUtf8(text) << wanted;
        };
        row("So $a_1$, $$b^2$$, \\(c\\) and \\[d+1\\].", {"a_1", "[b^2]", "c", "[d+1]"});
        row("The $n$th of $2k + 1$, at $p < 0.05$ or $0.01$.", {"n", "2k + 1", "p < 0.05", "0.01"});
        row("With $ \\alpha = 2 $ on $(0, 1]$ and $x^*$", {"\\alpha = 2", "(0, 1]", "x^*"});
        row("It costs $5, so $y = 5x$ and $6 more.", {"y = 5x"});
        row("A price in one: $c = \\$5 \\times n$", {"c = \\$5 \\times n"});
        row("$$\na = b\n\n+ c\n$$\n", {"[a = b\n\n+ c]"});
        row("> $$\n> a = b\n> $$", {"[a = b]"});
        row("- item\n  \\[\n  x = 1\n  \\]", {"[x = 1]"});
        row("| $|x|$ | $5 |\n|-|-|", {"|x|"});
        row("\\begin{align}a&=b\\end{align}", {"[\\begin{align}a&=b\\end{align}]"});
        row("```\n$a$\n```\n$b$\n\n    $c$\n\n`$d$` and ``$e$ ` $f$`` $g$", {"b", "g"});
        row("均值为$\\mu$，方差为$s^2$。", {"\\mu", "s^2"});
        row("An area in m$^2$", {"^2"});
        for (const char* prose :
             {"From $5 to $10.", "$5-$10, or $5–$10, or $1,200/$1,500", "**$4.2M** against **$3.9M**", "|$5|$6|\n|-|-|",
              "Sales ($) and cost ($)", "Sales ($M) and cost ($K)", "Price ($/kg) by ($/lb)", "5$ or 6$, US$ 7 or R$ 8",
              "$ 5 and $ 6", "Set $HOME/$USER or $PATH:$HOME", "df$price and df$cost", "Rated $$ or even $$$ and $$.",
              "\\$x\\$", "As in \\[1\\] and \\[see above\\]", "[a](https://x.test/$a$) https://x.test/$b$",
              "$5 now\n\nand x$ later", "Pay $20 (about 18$)", "Unclosed $$x = 1", "-$30 against +$.50"})
            row(prose, {});
    }

    void formulasAreFound()
    {
        QFETCH(QString, text);
        QFETCH(QStringList, wanted);
        QStringList found;
        for (const Formula& formula : formulasIn(text))
            found << (formula.isDisplay ? '[' + formula.tex + ']' : formula.tex);
        QCOMPARE(found, wanted);
    }

    void markdownLeavesAFormulaAlone()
    {
        const QStringList sources{"$\\sum_{b} a_{b} * c * d\\,e$", "\\(x < y \\& z\\)", "$$\na \\\\\n- b\n=\n$$"};
        QStringList kept;
        replaceFormulas(htmlOf("**" + sources[0] + "**\n\n|h|\n|-|\n|" + sources[1] + "|\n\n" + sources[2]),
                        [&](const Formula& formula) { return kept.emplaceBack(formula.source); });
        QCOMPARE(kept, sources);
    }

    void aWideTableStaysATable()
    {
        const QString table =
            QString("|h").repeated(12) + "|\n" + QString("|-").repeated(12) + "|\n" + QString("|1").repeated(12) + '|';
        QCOMPARE(htmlOf(table).count("<td"), 12);
    }

    void aWorkersTableIsKeptWithinLimits()
    {
        const JsonArray styles{JsonArray{0, 1, "red;><img>", "#00ff00", true}, JsonArray{1, 0, "", "", true}};
        JsonArray rows;
        rows << QStringList{"1"};
        const InlineTable table = readInlineTable(
            JsonObject{{"columns", QStringList{"a", "b"}}, {"rows", rows}, {"index_columns", 9}, {"styles", styles}});
        QCOMPARE(table.rows, QList<QStringList>{QStringList({"1", ""})});
        QCOMPARE(table.indexColumns, 2);
        QCOMPARE(table.styles.size(), 1);
        QCOMPARE(table.styles.first().colour, "");
        QCOMPARE(table.styles.first().background, "#00ff00");
    }

    void thePackagesOfAnInstallAreNamed()
    {
        QCOMPARE(packagesInstalledBy("%pip install -q 'polars>=1' -i https://x.test/ shap[plots] # fast"),
                 QStringList({"polars", "shap"}));
        QCOMPARE(packagesInstalledBy(installCode("geopandas")), QStringList{"geopandas"});
        QCOMPARE(packagesInstalledBy("# pip install nothing\n!pip install -r needs.txt"), QStringList());
        QVERIFY(suppliesPackage("from bs4 import BeautifulSoup", "beautifulsoup4"));
        QVERIFY(!suppliesPackage("print('bs4')", "beautifulsoup4"));
    }
};

RETORT_SUITE(LatexTest)
#include "latex_test.moc"
