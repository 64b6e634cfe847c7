#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "ui/kit/theme.h"
#include "ui/panes/output/console_view.h"
#include "ui/panes/transcript/transcript_view.h"

#include <QAbstractTextDocumentLayout>
#include <QMenu>
#include <QTextBlock>
#include <QToolTip>

using namespace retort;
using namespace retort::testing;

namespace {

struct Spot {
    QPoint point;
    QTextCharFormat format;
};

/// Of the text in the last answer.
Spot spotOf(const QString& text)
{
    auto* view = Desk::find<TranscriptView>();
    const qsizetype row = view->model().rows().size() - 2;
    for (const RowLayout::Text& part : view->model().layout(row).texts) {
        const QTextCursor found = part.document->find(text);
        if (found.isNull())
            continue;
        const int inside = found.positionInBlock() - 2;
        const QTextLine line = found.block().layout()->lineForTextPosition(inside);
        const QPointF block = part.document->documentLayout()->blockBoundingRect(found.block()).topLeft();
        const QPointF place = block + QPointF(line.cursorToX(inside), line.rect().center().y());
        return {place.toPoint() + part.rect.topLeft() + view->scrolling().rectOf(row).topLeft(), found.charFormat()};
    }
    return {};
}

QString tipOf(const QString& text)
{
    QWidget* viewport = Desk::find<TranscriptView>()->viewport();
    const QPoint point = spotOf(text).point;
    QHelpEvent help(QEvent::ToolTip, point, viewport->mapToGlobal(point));
    QApplication::sendEvent(viewport, &help);
    return QToolTip::text();
}

void clickOn(const QString& text)
{
    QTest::mouseClick(Desk::find<TranscriptView>()->viewport(), Qt::LeftButton, {}, spotOf(text).point);
}

QString selectedOutput()
{
    return Desk::find<ConsoleView>()->textCursor().selectedText();
}

} // namespace

class NumbersWindowTest : public QObject {
    Q_OBJECT

private slots:
    void figuresLeadToTheirLines()
    {
        Desk desk(
            {{.calls =
                  {"import pandas as pd\nsales = pd.DataFrame({'price': [1.5] * 4812})\n"
                   "print('start\\n' * 80 + 'share <b>', 41702 / 100000, '\\nsum', sales.price.sum(), '\\nend' * 80)"}},
             {.calls = {"sales = sales.iloc[22:]"}},
             {.text = "In 2024 the share was **41.7**% of 4,790 sales, against a goal of 35% and 58.9% elsewhere.\n\n"
                      "| What | Value |\n|-|-:|\n| Sum | $7,218 |\n| Guess | $9,100 |"}});
        desk.runAutomatically();
        QVERIFY(Desk::send("Our goal is 35%"));
        QVERIFY(Desk::sees("Not computed here: 58.9% · $9,100"));
        QVERIFY(desk.settle());
        QCOMPARE(spotOf("41.7%").format.underlineStyle(), QTextCharFormat::NoUnderline);
        QCOMPARE(spotOf("58.9%").format.underlineStyle(), QTextCharFormat::WaveUnderline);
        QVERIFY(!spotOf("2024").format.isAnchor());

        clickOn("41.7%");
        QCOMPARE(selectedOutput(), "share <b> 0.41702 ");
        const auto* console = Desk::find<ConsoleView>();
        QVERIFY(console->viewport()->rect().contains(console->cursorRect()));
        clickOn("58.9%");
        QCOMPARE(selectedOutput(), "share <b> 0.41702 ");
        clickOn("4,790");
        QVERIFY(Desk::sees("not shown above: sales: DataFrame (4790"));
        Desk::photograph("numbers");

        auto* view = Desk::find<TranscriptView>();
        view->reader().goTo(view->model().rows().size() - 2);
        QContextMenuEvent key(QContextMenuEvent::Keyboard, {5, 5}, view->mapToGlobal(QPoint(5, 5)));
        QApplication::sendEvent(view, &key);
        auto* menu = Desk::find<QMenu>();
        QVERIFY(menu);
        QVERIFY(menu->actions().last()->menu());
        menu->actions().last()->menu()->actions().last()->trigger();
        menu->close();
        QCOMPARE(selectedOutput(), "sum 7218.0 ");

        VERIFY_HAS(tipOf("41.7%"), "share &lt;b&gt; 0.41702");
        VERIFY_HAS(tipOf("41.7%"), "not that it is correct");
        VERIFY_HAS(tipOf("35%"), "From your message");
        VERIFY_HAS(tipOf("58.9%"), "Not computed here");
        QToolTip::hideText();
    }

    void aQuestionAboutNorthEndsInTheTracedTotal()
    {
        Desk desk({{.text = "The revenue in north is 1,480.00."},
                   {.calls = {"print(df[df.region == 'north'].revenue.sum())"}},
                   {.calls = {"print(df[df.region == 'North'].revenue.sum())"}},
                   {.text = "The revenue in North is 1,510.50."}});
        desk.runAutomatically();
        desk.drop(put(desk.folder.filePath("sales.csv"), "region,revenue\nNorth,1200.5\nSouth,800.25\nNorth,310\n"));
        QVERIFY(Desk::send("What is the revenue in north?"));
        QVERIFY(Desk::sees("1,510.50"));
        QVERIFY(desk.settle());
        VERIFY_HAS(desk.lastRequest(), R"(has no \"north\", but it has \"North\")");
        VERIFY_HAS(tipOf("1,510.50"), "1510.5");
        QCOMPARE(spotOf("1,510.50").format.underlineStyle(), QTextCharFormat::NoUnderline);
        QToolTip::hideText();
        Desk::photograph("north");
    }

    void aCardSaysWhatBecameOfAFrame()
    {
        const Desk desk;
        QVERIFY(desk.run("import pandas as pd\nsales = pd.DataFrame({'price': [1.5] * 4812})"));
        QVERIFY(desk.run("sales = sales.iloc[22:].copy()\nsales.iloc[:12, 0] = None"));
        QVERIFY(Desk::sees("sales: 4,812 to 4,790 rows"));
        QVERIFY(Desk::sees("sales: 12 more missing values in price"));
    }

    void nothingIsMarkedWhileStreamingOrWhereNoCodeMayRun()
    {
        Desk desk({{.text = "Some 58.9% do.", .hold = true}, {.text = "Then 41.1% do not."}});
        QVERIFY(Desk::send("How many?"));
        QVERIFY(Desk::sees("58.9%"));
        QVERIFY(!Desk::visibleText().contains("Not computed"));
        desk.server.release();
        QVERIFY(Desk::sees("Not computed here: 58.9%"));
        QVERIFY(desk.settle());
        desk.change([](ChatSettings& settings) { settings.approval = Approval::Never; });
        QVERIFY(Desk::send("And the rest?"));
        QVERIFY(Desk::sees("41.1%"));
        QVERIFY(desk.settle());
        QVERIFY(!Desk::visibleText().contains("Not computed"));
        QVERIFY(!spotOf("41.1%").format.isAnchor());
    }
};

RETORT_SUITE(NumbersWindowTest)
#include "numbers_window_test.moc"
