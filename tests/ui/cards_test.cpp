#include "tests/support/suites.h"
#include "tests/ui/steps.h"
#include "ui/panes/transcript/transcript_view.h"
#include "ui/viewers/documents.h"

#include <QClipboard>
#include <QMimeData>
#include <QTextBlock>

using namespace retort;
using namespace retort::testing;

class CardsTest : public QObject {
    Q_OBJECT

    static ScriptedReply described(const QString& description, const QString& code, const QString& text = {})
    {
        const Json arguments = JsonObject{{"description", description}, {"code", code}};
        const JsonObject function{{"name", "execute_code"}, {"arguments", QString::fromUtf8(arguments.dump())}};
        return {
            .text = text,
            .deltas = {{{"tool_calls", JsonArray{JsonObject{{"index", 0}, {"id", "call"}, {"function", function}}}}}}};
    }

    /// Of the last row of that kind but `later`.
    static RowLayout layoutOf(Row::Kind kind, int later = 0)
    {
        RowModel& model = Desk::find<TranscriptView>()->rowModel();
        for (qsizetype row = model.rows().size() - 1; row >= 0; --row) {
            if (model.rows().at(row).kind == kind && later-- == 0)
                return model.layout(row);
        }
        return {};
    }

private slots:
    void aCardIsNamedAndItsNameHidesNoRisk()
    {
        const Desk desk({described("Count the rows", "import shutil\nshutil.rmtree('old', ignore_errors=True)"),
                         {.calls = {"open('totals.csv', 'w').close()"}},
                         {.text = "Done."}},
                        Desk::Side::Closed);
        QVERIFY(desk.ask("Go"));
        QVERIFY(Desk::sees("shutil.rmtree"));
        QVERIFY(Desk::sees("Deletes files: line 2"));
        QVERIFY(Desk::button("Count the rows"));
        QVERIFY(desk.approve());
        QVERIFY(desk.approve());
        QVERIFY(Desk::sees("Done."));
        QVERIFY(!Desk::visibleText().contains("shutil.rmtree"));
        QVERIFY(Desk::sees("Deletes files"));
        QVERIFY(Desk::button("Write totals.csv"));
        QVERIFY(Desk::click("Count the rows"));
        QVERIFY(Desk::sees("shutil.rmtree"));
        QVERIFY(desk.window->page().rightSide().isHidden());
    }

    void aCardKeepsItsNameOnNewData()
    {
        NEEDS(LocalSandbox);
        Desk desk({described("Add up the month", "print('total', open('may.txt').read())"),
                   {.text = "Five."},
                   {.text = "Seven."}},
                  Desk::Side::Closed);
        desk.runAutomatically();
        QVERIFY(desk.chat->send("Go", {put(desk.folder.filePath("may.txt"), "5")}).isValid());
        QVERIFY(Desk::sees("Five.") && desk.settle());
        QVERIFY(desk.chooseInMenu("Run on new data…"));
        QVERIFY(Desk::choosePath(put(desk.folder.filePath("june.txt"), "7")));
        QVERIFY(Desk::sees("takes the place of"));
        QVERIFY(Desk::click("Run"));
        QVERIFY(Desk::sees("Seven."));
        QVERIFY(eventually([&] { return !desk.window->page().session().isBusy(); }));
        desk.restart();
        QVERIFY(Desk::sees("total 7"));
        QVERIFY(eventually([] { return Desk::button("Add up the month") != nullptr; }));
    }

    void aFailureFoldsOnceALaterRunSucceeds()
    {
        const Desk desk({{.calls = {"print('first' + 'try'); {}['a']"}},
                         {.calls = {"open('half.txt', 'w'); 1 / 0"}},
                         {.calls = {"42"}},
                         {.calls = {"nothing"}},
                         {.text = "Done."}},
                        Desk::Side::Closed);
        QVERIFY(desk.ask("Go"));
        QVERIFY(desk.approve());
        QVERIFY(Desk::sees("firsttry"));
        for (int run = 0; run < 3; ++run)
            QVERIFY(desk.approve());
        QCOMPARE(desk.statuses(), "error error ok error");
        const RowLayout folded = layoutOf(Row::Kind::Card, 3);
        QCOMPARE_LT(folded.height, 40);
        QCOMPARE(shownText(folded), "KeyError: 'a'");
        // One left a file behind, and the other was the last word.
        VERIFY_HAS(shownText(layoutOf(Row::Kind::Card, 2)), "Traceback");
        VERIFY_HAS(shownText(layoutOf(Row::Kind::Card)), "Traceback");
        QVERIFY(Desk::scrollTo("Failed: print"));
        QVERIFY(Desk::click("Failed: print"));
        QVERIFY(Desk::sees("firsttry"));
    }

    void aFailureThatWroteToADatabaseStaysInView()
    {
        const Desk desk({{.text = "Ready."}}, Desk::Side::Closed);
        QVERIFY(desk.ask("Go"));
        const EntryId reply =
            std::ranges::find_if(desk.chat->log().entries(), [](const Entry& entry) { return entry.as<Reply>(); })->id;
        const QueryUse write{.connection = "shop", .statement = "DELETE FROM orders", .isWrite = true};
        for (const RunStatus status : {RunStatus::Error, RunStatus::Ok}) {
            QVERIFY(desk.chat->record({Proposal{reply, "call", "python", "tidy()"}}));
            const EntryId cell = desk.chat->log().entries().last().id;
            QVERIFY(desk.chat->record(
                {RunStart{cell}, RunResult{.proposal = cell, .output = {.status = status}, .queries = {write}}}));
        }
        QVERIFY(eventually([] { return shownText(layoutOf(Row::Kind::Card, 1)).contains("cannot be undone: shop"); }));
    }

    void aHintSetsItsCodeAsCode()
    {
        const Desk desk({}, Desk::Side::Closed);
        QVERIFY(desk.chat->record({Proposal{.language = "python", .code = "df.x"}, RunStart{1},
                                   RunResult{1, {.status = RunStatus::Error, .hints = {"`df` has no `x` <b>."}}}}));
        QVERIFY(eventually([] { return Desk::find<TranscriptView>() != nullptr; }));
        QVERIFY(eventually([] { return shownText(layoutOf(Row::Kind::Card)).contains("df has no x <b>."); }));
    }

    void severalProposalsAreShownAndRunTogether()
    {
        const Desk desk({{.calls = {"a = 20", "import os; b = a + 1\nif 0: os.remove('x')", "print(a + b + 1)"}},
                         {.calls = {"1 / 0", "open('never', 'w')"}},
                         {.calls = {"1", QString("a = 1\n").repeated(200)}}},
                        Desk::Side::Closed);
        QVERIFY(desk.ask("Go"));
        for (const char* shown : {"a = 20", "os.remove", "Deletes files: line 2", "print(a + b + 1)"})
            QVERIFY(Desk::sees(shown));
        Desk::photograph("several");
        QVERIFY(eventually([] { return Desk::button("Run all 3") != nullptr; }));
        desk.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Return);
        QVERIFY(Desk::click("Run all 2"));
        QVERIFY(eventually([&] { return desk.all<Proposal>().size() == 7 && desk.chat->reviewing(); }));
        QCOMPARE(desk.statuses(), "ok ok ok error skipped");
        QCOMPARE(desk.all<RunResult>().at(2).output.out, "42\n");
        QVERIFY(!QFile::exists(desk.inWorkspace("never")));

        // A card that is cut short has not shown all that would run.
        const RowLayout last = layoutOf(Row::Kind::Card);
        VERIFY_HAS(shownText(last), "a = 1");
        QCOMPARE(last.controls.last().label, "Show all the code");
    }

    void theRestOfAWrappedLineOfCodeStandsFurtherIn()
    {
        const auto document =
            documents::code("if 0:\n    a = " + QString("1 + ").repeated(40) + "1\nb = 2", "python", {});
        document->setTextWidth(400);
        QVERIFY(!document->size().isEmpty());
        const QTextLayout* wrapped = document->findBlockByNumber(1).layout();
        QCOMPARE_GT(wrapped->lineCount(), 1);
        QCOMPARE_GT(wrapped->lineAt(1).x(), wrapped->lineAt(0).cursorToX(4));
        QCOMPARE(wrapped->lineAt(0).x(), 0.0);
        QCOMPARE(document->lastBlock().layout()->lineAt(0).x(), 0.0);
    }

    void aRegressionShowsAllItsCoefficientsAndALongOutputItsEnds()
    {
        const Desk desk({}, Desk::Side::Closed);
        QVERIFY(desk.run("import statsmodels.api as sm, statsmodels.formula.api as smf\n"
                         "firms = sm.datasets.grunfeld.load_pandas().data\n"
                         "print(smf.ols('invest ~ value + C(firm) + C(year)', firms).fit().summary())"));
        const QString summary = shownText(layoutOf(Row::Kind::Card));
        QCOMPARE(summary.count("C(firm)") + summary.count("C(year)"), 10 + 19);
        QVERIFY(desk.run("for n in range(100): print(f'<{n}>' + ' wide' * 60)"));
        const RowLayout::Text output = layoutOf(Row::Kind::Card).texts.first();
        QCOMPARE(output.document->lineCount(), 24 + 1 + 8);
        QVERIFY(output.overflow > 0 && output.key.startsWith("<0>") && output.key.contains("<99>"));
    }

    void stoppingEndsWhatWasApprovedTogether()
    {
        const Desk desk(
            {{.calls = {"import time; print('asleep', flush=True); time.sleep(600)", "open('never', 'w')"}}},
            Desk::Side::Closed);
        QVERIFY(desk.ask("Go"));
        QVERIFY(Desk::click("Run all 2"));
        QVERIFY(desk.waitForOutput("asleep"));
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.settle());
        QCOMPARE(desk.statuses(), "interrupted skipped");
    }

    void aReplyIsTypesetWithItsPicturesInPlace()
    {
        const QString chart = "import pandas as pd\n"
                              "sales = pd.read_csv('sales.csv')\n"
                              "months = sales.pivot_table('revenue', 'month', 'region')\n"
                              "chart = months.plot(marker='o', figsize=(7.2, 2.7), xlabel='')\n"
                              "chart.spines[['top', 'right']].set_visible(False)\n"
                              "chart.legend(frameon=False)\n"
                              "chart.figure.savefig('revenue.png', bbox_inches='tight')";
        const QString words = QString("Revenue rose in every region over the year. ").repeated(6);
        const Desk desk(
            {described("Chart each region's revenue by month", chart),
             {.text = "The chart is in `revenue.png`."},
             {.text = "# Revenue\n\n" + words + "\n\n## By month\n\n![Revenue by month](revenue.png)\n\n" +
                      "### Notes\n\nSee revenue.png, but not gone.png or ![this](http://127.0.0.1:1/a.png)."}},
            Desk::Side::Closed);
        desk.runAutomatically();
        desk.drop(RETORT_TESTS_DIR "/../resources/examples/sales.csv");
        QVERIFY(Desk::send("Chart the revenue"));
        QVERIFY(Desk::sees("The chart is in"));
        QVERIFY(desk.settle());
        // The card above has it.
        QCOMPARE(layoutOf(Row::Kind::Card).pictures.size(), 1);
        QCOMPARE(layoutOf(Row::Kind::Prose).pictures.size(), 0);

        QVERIFY(desk.ask("Write it up"));
        QVERIFY(Desk::sees("Notes"));
        const RowLayout reply = layoutOf(Row::Kind::Prose);
        QCOMPARE(reply.pictures.size(), 1);
        QCOMPARE(reply.pictures.first().file.path, "revenue.png");
        QCOMPARE_GT(reply.pictures.first().rect.top(), reply.texts.at(2).rect.bottom());
        QCOMPARE_LE(reply.pictures.first().rect.bottom(), reply.texts.at(3).rect.top());
        const auto sizeOf = [&](int part) {
            return QFontInfo(reply.texts.at(part).document->begin().textFormats().first().format.font()).pointSizeF();
        };
        QVERIFY(sizeOf(0) > sizeOf(2) && sizeOf(2) > sizeOf(4) && sizeOf(4) > sizeOf(1));
        QCOMPARE_LE(reply.texts.at(1).document->begin().layout()->lineAt(0).textLength(), 110);
        Desk::photograph("typeset");

        QWidgetList copies = Desk::find<TranscriptView>()->controls();
        copies.removeIf([](const QWidget* control) { return control->property("text") != "Copy"; });
        QTest::mouseClick(copies.last(), Qt::LeftButton);
        const QString html = QGuiApplication::clipboard()->mimeData()->html();
        VERIFY_HAS(html, "<h2>Revenue</h2>");
        VERIFY_HAS(html, contents(desk.inWorkspace("revenue.png")).toBase64() + "\"></p><h4>Notes");
    }

    void aGrowingListIsLaidOutOnlyAtItsEnd()
    {
        QStringList items;
        for (int item = 3; item < 153; ++item)
            items << QString("%1. item\n     - below %1").arg(item);
        const Desk desk({{.text = items.join('\n'), .hold = true}}, Desk::Side::Closed);
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::sees("below 152"));
        const QList<RowLayout::Text> pieces = layoutOf(Row::Kind::Live).texts;
        QCOMPARE(pieces.size(), 8);
        QVERIFY(pieces.last().key.startsWith("<ol start=143><li>item<ul><li>below 143"));
    }
};

RETORT_SUITE(CardsTest)
#include "cards_test.moc"
