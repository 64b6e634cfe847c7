#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "ui/panes/output/output_view.h"
#include "ui/panes/transcript/transcript_view.h"
#include "ui/viewers/grid/grid_table.h"
#include "ui/viewers/typeset_html.h"
#include "ui/window/chat_page.h"

#include <QClipboard>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

using namespace retort;
using namespace retort::testing;

class RichOutputTest : public QObject {
    Q_OBJECT

    static RowView& chat() { return *Desk::find<TranscriptView>(); }
    static const QMimeData& clipboard() { return *QGuiApplication::clipboard()->mimeData(); }

    static QList<RowLayout::Text> textsOf(RowView& view)
    {
        QList<RowLayout::Text> texts;
        for (qsizetype row = 0; row < view.rowModel().rows().size(); ++row)
            texts += view.rowModel().layout(row).texts;
        return texts;
    }

    static QString wordsOf(RowView& view)
    {
        QString words;
        for (const RowLayout::Text& text : textsOf(view))
            words += text.document->toPlainText().simplified() + ' ';
        return words;
    }

    static QStringList typesetIn(RowView& view)
    {
        QStringList sources;
        for (const RowLayout::Text& text : textsOf(view)) {
            for (QTextBlock block = text.document->begin(); block.isValid(); block = block.next()) {
                for (const QTextLayout::FormatRange& range : block.textFormats())
                    sources << formulaSource(range.format);
            }
        }
        sources.removeAll(QString());
        return sources;
    }

    static RowLayout::Text textWith(const QString& words)
    {
        for (const RowLayout::Text& text : textsOf(chat())) {
            if (text.document->toPlainText().contains(words))
                return text;
        }
        return {};
    }

    static bool gridHas(int rows, int column, const QString& first)
    {
        return eventually([&] {
            const auto* grid = Desk::find<GridTable>();
            return grid && grid->model()->rowCount() == rows && grid->model()->index(0, column).data() == first;
        });
    }

private slots:
    void aRegressionIsReadableAndItsFormulasAreTypeset()
    {
        const QString answer = R"(## Investment and firm value

The model is fitted by least squares, $\hat\beta = (X^\top X)^{-1} X^\top y$, on \(n = 220\) firm-years:

$$
\widehat{\text{invest}}_{it} = -38.41 + 0.1145\,\text{value}_{it} + 0.2275\,\text{capital}_{it}
$$

### What it means

- A dollar of value goes with $0.11 more, and of capital with $0.23, at $t = 9.39$.
- The fit is good: \[R^2 = 1 - \frac{\sum_{i} (y_i - \hat y_i)^2}{\sum_{i} (y_i - \bar y)^2} = 0.818\]
- `$x$` is code, and $\nosuch{x}$ cannot be drawn.)";
        const Desk desk({{.calls = {"import statsmodels.api as sm, statsmodels.formula.api as smf\n"
                                    "firms = sm.datasets.grunfeld.load_pandas().data\n"
                                    "fit = smf.ols('invest ~ value + capital', firms).fit()\nprint(fit.summary())"}},
                         {.text = answer}});
        desk.runAutomatically();
        QVERIFY(desk.ask("What drives investment?"));
        QCOMPARE(desk.all<Reply>().size(), 2);
        QVERIFY(eventually([] { return typesetIn(chat()).size() == 5; }));
        Desk::photograph("regression-reply");
        VERIFY_HAS(wordsOf(chat()), "goes with $0.11 more, and of capital with $0.23, at");
        VERIFY_HAS(wordsOf(chat()), "$x$ is code, and $\\nosuch{x}$ cannot be drawn.");
        VERIFY_HAS(wordsOf(chat()), "capital 0.2275 0.024 9.390");
        const RowLayout::Text summary = textWith("OLS Regression Results");
        QCOMPARE(summary.document->lineCount(), summary.document->blockCount());

        QTest::keySequence(&chat(), QKeySequence::SelectAll);
        QTest::keySequence(&chat(), QKeySequence::Copy);
        VERIFY_HAS(clipboard().text(), "squares, $\\hat\\beta = (X^\\top X)^{-1} X^\\top y$, on \\(n = 220\\) firm");
        QCOMPARE(clipboard().html().count("data:image/png"), 5);
        QVERIFY(desk.chooseInMenu("Copy the last answer"));
        QCOMPARE(clipboard().text(), answer);
        QGuiApplication::clipboard()->clear();
        QVERIFY(Desk::click("Copy"));
        QCOMPARE(clipboard().text(), answer);
        QCOMPARE(clipboard().html().count("data:image/png"), 5);
        VERIFY_HAS(clipboard().html(), "$\\nosuch{x}$</code>");
        const QImage formula = QImage::fromData(
            QByteArray::fromBase64(clipboard().html().section("base64,", 1, 1).section('"', 0, 0).toLatin1()));
        QVERIFY(formula.width() > 20 && formula.pixelColor(0, 0).lightness() > 200);
        VERIFY_HAS(clipboard().html(), "<h3>Investment and firm value</h3>");
        QTest::mouseClick(chat().viewport(), Qt::LeftButton, {}, {1, 1});
        QTest::keyClick(&chat(), Qt::Key_Home);
        Desk::photograph("regression-card");

        QVERIFY(desk.run("fit.summary()"));
        QVERIFY(eventually(
            [] { return Desk::find<OutputView>() && wordsOf(*Desk::find<OutputView>()).contains("value 0.1145"); }));
        QTest::keyClick(&chat(), Qt::Key_End);
        Desk::photograph("regression-html");
        QVERIFY(desk.chooseInMenu("Remember this"));
        QVERIFY(eventually([] { return QApplication::activeModalWidget() != nullptr; }));
        QCOMPARE(QApplication::activeModalWidget()->windowTitle(), "Remember this");
    }

    void aWideStyledTableKeepsItsColumnsAndFormats()
    {
        const Desk desk;
        QVERIFY(desk.run("import statsmodels.api as sm\nmacro = sm.datasets.macrodata.load_pandas().data\n"
                         "years = macro.drop(columns='quarter').astype({'year': int}).groupby('year').mean().tail(8)\n"
                         "years['code'] = '007'\nyears['note'] = '=1+1'\n"
                         "(years.style.format('{:,.1f}', subset=years.columns[:-2]).set_caption('US economy')\n"
                         " .background_gradient(subset=['realgdp', 'realinv']).highlight_max(subset='realgovt'))"));
        QVERIFY(Desk::sees("tbilrate"));
        Desk::photograph("styled-table");
        const RowLayout::Text text = textWith("realint");
        QVERIFY(text.overflow > 0);
        const auto* table = qobject_cast<QTextTable*>(text.document->rootFrame()->childFrames().value(0));
        QCOMPARE(table->columns(), 15);
        QCOMPARE(table->cellAt(8, 4).format().background().color(), QColor("yellow"));

        chat().scrolling().arrange();
        const QPoint inside = text.rect.center() + chat().scrolling().rectOf(0).topLeft();
        QWheelEvent turn(inside, inside, {}, {-5000, 0}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(chat().viewport(), &turn);
        QCOMPARE(textWith("realint").shift, text.overflow);
        Desk::photograph("styled-table-scrolled");
        QCOMPARE(Desk::namelessControls(), QStringList());

        QVERIFY(Desk::click("Copy table"));
        const QStringList lines = clipboard().text().split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 9);
        VERIFY_HAS(lines[1], "2002\t11,553.0\t");
        VERIFY_HAS(lines[1], "\t007\t'=1+1");
        VERIFY_HAS(clipboard().html(), "sdnum=\"1033;0;@\">007</td>");
        QVERIFY(Desk::click("Open in grid"));
        QVERIFY(gridHas(8, 13, "007"));
    }

    void outputKeepsItsOrderWhileItRunsAndAfter()
    {
        const Desk desk;
        QVERIFY(desk.chat->runCode("python",
                                   "import statsmodels.api as sm\nfrom IPython.display import HTML, Markdown, Math\n"
                                   "firms = sm.datasets.grunfeld.load_pandas().data\n"
                                   "for name in ['IBM', 'Chrysler']:\n    print('Latest of', name)\n"
                                   "    display(firms[firms.firm == name].tail(2))\n"
                                   "display(Markdown('**Mean** is $\\\\bar x$'), Math(r'\\sum_{b} x_b'),\n"
                                   "        HTML('<ul><li>Listed <i>here</i></ul>'))\n"
                                   "firms.groupby('year').invest.sum().plot(figsize=(6, 2))\n"
                                   "import matplotlib.pyplot as plt; plt.show()\nprint('Waiting'); input()"));
        QVERIFY(desk.waitForOutput("Waiting"));
        static const QRegularExpression order("of IBM .*1954.* of Chrysler .*1954.* Mean is . . Listed here Waiting");
        const auto isInOrder = [] {
            auto* pane = Desk::find<OutputView>();
            return pane && wordsOf(chat()).contains(order) && wordsOf(*pane).contains(order);
        };
        QVERIFY(eventually(isInOrder));
        QCOMPARE(chat().rowModel().layout(0).pictures.size(), 1);
        desk.chat->stop();
        QVERIFY(desk.settle());
        QVERIFY(eventually(isInOrder));
        QTest::keyClick(&chat(), Qt::Key_Home);
        QTest::keyClick(Desk::find<OutputView>(), Qt::Key_Home);
        Desk::photograph("print-and-display");

        auto* pane = Desk::find<OutputView>();
        const QString row = desk.all<RunResult>().last().output.items.at(3).table.rows.last().join("  ");
        QVERIFY(pane->selectLine(row));
        QCOMPARE(pane->selection().text().simplified(), row.simplified());
    }

    void aCardShowsBothEndsOfALongOutput()
    {
        const Desk desk;
        QVERIFY(desk.run("for n in range(500): print('line', n)"));
        VERIFY_HAS(wordsOf(chat()), "line 0 line 1 ");
        VERIFY_HAS(wordsOf(chat()), "line 23 … 468 more line");
        VERIFY_HAS(wordsOf(chat()), "line 499");
        QVERIFY(desk.run("import pandas as pd\nfor n in range(150): display(pd.DataFrame({f'c{n}': [n]}))"));
        QVERIFY(!wordsOf(chat()).contains("c75"));
        VERIFY_HAS(wordsOf(chat()), "c149");
        VERIFY_HAS(wordsOf(*Desk::find<OutputView>()), "c75");
    }

    void aLongTableInAReplyShowsItsStartAndIsCopiedWhole()
    {
        QString table = "| id | a | b | c | d | e | f | g | remark |\n" + QString("|---").repeated(9) + "|\n";
        for (int row = 0; row < 400; ++row) {
            table += QString("| 0%1 ").arg(row) + QString("| 1,234,567.5 ").repeated(6) +
                     "| -3.5% | Sold out in the second week of the season |\n";
        }
        Desk desk({{.text = table, .hold = true}});
        desk.change([](ChatSettings& settings) { settings.approval = Approval::Never; });
        QVERIFY(Desk::send("List them"));
        QVERIFY(Desk::sees("First 30 of "));
        const std::shared_ptr<QTextDocument> whileStreaming = textWith("remark").document;
        desk.server.release();
        QVERIFY(desk.settle());
        QVERIFY(Desk::sees("First 30 of 400 rows"));
        QVERIFY(whileStreaming->blockCount() < 400);
        Desk::photograph("reply-table");

        QVERIFY(Desk::click("Copy table"));
        QCOMPARE(clipboard().text().count('\n'), 401);
        VERIFY_HAS(clipboard().text(), "\t-3.5%\t");
        VERIFY_HAS(clipboard().html(), "sdnum=\"1033;0;@\">0399</td>");
        QVERIFY(Desk::click("Open in grid"));
        QVERIFY(gridHas(400, 0, "00"));
        QVERIFY(Desk::click("Show more rows"));
        QVERIFY(Desk::sees("0399"));
    }

    void aFrameThatNoVariableHoldsOpensWhole()
    {
        const Desk desk;
        QVERIFY(desk.run("import pandas as pd\npd.DataFrame({'n': range(7, 907)})"));
        QVERIFY(Desk::click("Open in grid"));
        QVERIFY(gridHas(900, 0, "7"));
    }

    void whatIsOverDoesNotStay()
    {
        const Desk desk;
        QVERIFY(desk.run("import retort_absent"));
        QVERIFY(eventually([] { return Desk::button("Install retort-absent") != nullptr; }));
        QVERIFY(desk.run("open('retort_absent.py', 'w').close()"));
        QVERIFY(desk.run("import retort_absent as cured"));
        QVERIFY(eventually([] { return Desk::button("Install retort-absent") == nullptr; }));
        QCOMPARE(Desk::find<QPlainTextEdit>("Output")->placeholderText(), "No output.");
    }

    void tabGoesToTheQuestionThatWaits()
    {
        const Desk desk({{.calls = {"print(2)"}}});
        QVERIFY(desk.run("print(1)"));
        QVERIFY(desk.ask("Go"));
        QVERIFY(Desk::sees("Waiting for your review"));
        chat().setFocus();
        desk.press(Qt::Key_Tab);
        QCOMPARE(qobject_cast<QAbstractButton*>(QApplication::focusWidget())->text(), "Run");
    }

    void aChatOfAnotherWindowIsListed()
    {
        const Desk desk;
        QVERIFY(desk.run("1"));
        const auto* list = Desk::find<QListWidget>("Chats");
        QVERIFY(eventually([&] { return list->count() == 2; }));
        const auto other = ChatStore::open(historyPath(desk.home())).value();
        QVERIFY(other->save({.id = "other", .title = "From elsewhere", .settings = desk.chat->settings()}, {}));
        QVERIFY(eventually([&] { return !list->findItems("From elsewhere", Qt::MatchExactly).isEmpty(); }));
    }
};

RETORT_SUITE(RichOutputTest)
#include "rich_output_test.moc"
