#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "tests/ui/steps.h"
#include "ui/kit/theme.h"
#include "ui/viewers/code/code_editor.h"
#include "ui/viewers/preview/picture_view.h"
#include "ui/window/chat_page.h"

#include <QClipboard>
#include <QLineEdit>

using namespace retort;
using namespace retort::testing;

class StoryTest : public QObject {
    Q_OBJECT

    static bool showsColour(const QImage& image, const QColor& colour)
    {
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                if (image.pixelColor(x, y) == colour)
                    return true;
            }
        }
        return false;
    }

    static bool chatShowsChartIn(const QColor& colour)
    {
        return eventually([&] {
            auto* chart = Desk::find<QAbstractScrollArea>("Chat")->findChild<PictureView*>();
            return chart && chart->isVisible() && showsColour(chart->grab().toImage(), colour);
        });
    }

    static bool outputShows(const QString& text)
    {
        return eventually([&] {
            const auto* output = Desk::find<QPlainTextEdit>("Output");
            return output && output->toPlainText().contains(text);
        });
    }

private slots:
    void askReviewEditRunSaveAndReopen()
    {
        NEEDS(LocalSandbox);
        const QString code = "import pandas as pd\n"
                             "\n"
                             "sales = pd.read_csv(\"sales.csv\")\n"
                             "totals = sales.groupby(\"region\").revenue.sum()\n"
                             "chart = totals.plot.bar(color=\"gray\", rot=0, figsize=(6.4, 3.4))\n"
                             "chart.set(title=\"Revenue by region\", xlabel=\"\")\n"
                             "chart.figure.savefig(\"revenue.png\")\n"
                             "totals.to_csv(\"totals.csv\")";
        Desk desk({{.text = "I'll add up the revenue of each region.", .calls = {code}, .thinking = "Group, then sum."},
                   {.text = "The chart is in `revenue.png`, and the **totals** are in `totals.csv`."}});
        Desk::photograph("empty");
        desk.drop(RETORT_TESTS_DIR "/../resources/examples/sales.csv");
        QVERIFY(Desk::send("Chart the revenue by region"));
        QVERIFY(Desk::sees("Waiting for your review"));
        VERIFY_HAS(desk.lastRequest(), "36 rows, 3 columns");

        auto* editor = Desk::find<CodeEditor>("Proposed code");
        QCOMPARE(editor->code(), code);
        QVERIFY(Desk::click("Edit"));
        QVERIFY(editor->find("gray"));
        QTest::keyClicks(editor, "teal");
        QVERIFY(Desk::sees("edited by you"));
        QCOMPARE(desk.statuses(), "ok");
        Desk::photograph("review");

        QVERIFY(Desk::click("Run"));
        QVERIFY(Desk::sees("the totals are in totals.csv"));
        QVERIFY(chatShowsChartIn(QColor("teal")));
        VERIFY_HAS(desk.lastRequest(), "teal");
        QVERIFY(desk.saveAs(desk.folder.filePath("kept.png")));
        QCOMPARE(contents(desk.folder.filePath("kept.png")), contents(desk.inWorkspace("revenue.png")));
        const auto buttons = Desk::find<QAbstractScrollArea>("Chat")->findChildren<QAbstractButton*>();
        QTest::mouseClick(*std::ranges::find(buttons, "Copy picture", &QAbstractButton::text), Qt::LeftButton);
        QVERIFY(eventually([] { return showsColour(QGuiApplication::clipboard()->image(), QColor("teal")); }));

        QTest::keyClicks(Desk::find<QPlainTextEdit>("Message"), "And by month?");
        desk.restart();
        for (const char* said : {"Chart the revenue by region", "add up the revenue", "edited by you", "totals.csv"})
            QVERIFY(Desk::sees(said));
        QVERIFY(chatShowsChartIn(QColor("teal")));
        VERIFY_HAS(Desk::find<CodeEditor>("Proposed code")->code(), "teal");
        QCOMPARE(Desk::find<QPlainTextEdit>("Message")->toPlainText(), "And by month?");
        QCOMPARE(desk.statuses(), "ok ok");
        QCOMPARE(desk.server.requests().size(), 2);

        QVERIFY(Desk::click("+ totals.csv"));
        QVERIFY(Desk::click("Text"));
        QVERIFY(eventually([] { return Desk::find<CodeEditor>("File contents") != nullptr; }));
        VERIFY_HAS(Desk::find<CodeEditor>("File contents")->code(), "region,revenue\nEast,");
        Desk::photograph("result");
        theme::setAppearance(Appearance::Dark);
        Desk::photograph("result-dark");
        QVERIFY(Desk::click("Picture revenue.png"));
        QVERIFY(showsColour(QApplication::activeModalWidget()->grab().toImage(), QColor("teal")));
    }

    void theCardRunsTheEditedCodeByteForByte()
    {
        Desk desk({{.calls = {"print(ord('\u00A0'), ord('\u2029'))"}}, {.text = "Done."}}, Desk::Side::Closed);
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::sees("ord('⟦U+00A0⟧')"));
        QVERIFY(Desk::sees("invisible characters"));
        QVERIFY(Desk::click("Edit"));
        auto* editor = Desk::find<CodeEditor>("Proposed code");
        editor->moveCursor(QTextCursor::End);
        QTest::keyClicks(editor, " # mine");
        QVERIFY(Desk::click("Hide the editor"));
        QVERIFY(Desk::sees("# mine"));
        desk.restart();
        QVERIFY(Desk::sees("# mine"));
        for (auto* button : Desk::find<QAbstractScrollArea>("Chat")->findChildren<QAbstractButton*>()) {
            if (button->text() == "Run" && button->isVisible())
                QTest::mouseClick(button, Qt::LeftButton);
        }
        QVERIFY(Desk::sees("Done."));
        QVERIFY(Desk::sees("160 8233"));
        QVERIFY(desk.all<Decision>().first().code.endsWith(" # mine"));
    }

    void codeThatTheCardCutsShortIsRunFromTheEditor()
    {
        const Desk desk({{.calls = {QString("a = 1\n").repeated(400) + "hidden()"}}});
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::sees("shown in the editor"));
        desk.press(Qt::Key_F4);
        QVERIFY(Desk::sees("The rest is in the editor"));
        for (const auto* button : Desk::find<QAbstractScrollArea>("Chat")->findChildren<QAbstractButton*>())
            QVERIFY(button->text() != "Run" || button->isHidden());
        desk.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(desk.chat->reviewing());
        QVERIFY(Desk::find<CodeEditor>("Proposed code")->code().endsWith("hidden()"));
    }

    void decliningGivesTheModelTheReason()
    {
        const Desk desk({{.calls = {"open('ran', 'w')"}}, {.text = "Understood."}});
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::click("Decline…"));
        QTest::keyClicks(Desk::find<QLineEdit>(), "Use DuckDB");
        QVERIFY(Desk::click("Decline"));
        QVERIFY(Desk::sees("Understood."));
        VERIFY_HAS(desk.lastRequest(), "Use DuckDB");
        QCOMPARE(desk.statuses(), "declined");
    }

    void controlEnterSendsWhatIsTypedRatherThanApproving()
    {
        const Desk desk({{.calls = {"1"}}, {.calls = {"2"}}, {.text = "Done."}});
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::sees("Waiting for your review"));
        QTest::keyClicks(Desk::find<QPlainTextEdit>("Message"), "No, the other way");
        desk.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(Desk::sees("Skipped"));
        QVERIFY(Desk::sees("Waiting for your review"));
        desk.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(Desk::sees("Done."));
        QCOMPARE(desk.statuses(), "skipped ok");
    }

    void aChatGoesOnWhileAnotherIsOnScreen()
    {
        Desk desk({{.text = "For A", .calls = {"owner = 'A'; owner"}, .hold = true}, {.text = "A is done"}});
        desk.runAutomatically();
        ChatSession* first = desk.chat;
        QVERIFY(Desk::send("Chat A"));
        QVERIFY(Desk::sees("For A"));
        QVERIFY(Desk::click("New chat"));
        desk.chat = &desk.window->page().session();
        desk.server.release();
        QVERIFY(eventually([&] { return !first->isBusy(); }));
        QVERIFY(desk.chat->log().entries().isEmpty());
        runInScratch(desk, "owner");
        QVERIFY(outputShows("NameError"));
        QVERIFY(desk.settle());
        QVERIFY(desk.chooseChat("Chat A"));
        QVERIFY(Desk::sees("A is done"));
        runInScratch(desk, "owner * 3");
        QVERIFY(outputShows("AAA"));
        QVERIFY(desk.settle());
        QVERIFY(desk.chooseInMenu("Restart the sandbox"));
        QVERIFY(Desk::sees("all variables are gone"));
        QCOMPARE(desk.server.requests().size(), 2);
    }

    void endlessOutputStaysBoundedAndCanBeStopped()
    {
        const Desk desk;
        runInScratch(desk, "print('\\x1b[32mhead\\x1b[0m')\nwhile True: print('tick')");
        QVERIFY(outputShows("left out"));
        const auto* output = Desk::find<QPlainTextEdit>("Output");
        QVERIFY(output->toPlainText().startsWith("head\ntick"));
        QCOMPARE(QTextCursor(output->document()).charFormat().foreground().color(), theme::colours().terminal[2]);
        Desk::photograph("running");
        QVERIFY(Desk::click("Stop"));
        QVERIFY(Desk::sees("Stopped"));
        QCOMPARE_LT(output->blockCount(), 10'000);
    }

    void aRunNearItsDeadlineCanBeKeptRunning()
    {
        const Desk desk;
        desk.change([](ChatSettings& settings) { settings.limits.timeoutSeconds = 12; });
        runInScratch(desk, "import time; time.sleep(13); 'outlived'");
        QVERIFY(Desk::click("Keep running"));
        QVERIFY(desk.settle());
        QCOMPARE(desk.statuses(), "ok");
    }

    void aFailedRequestSaysWhyAndOffersRetry()
    {
        const Desk desk(
            {{.text = "key was revoked", .httpStatus = 401}, {.text = "Almost", .cut = true}, {.text = "Whole."}});
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::sees("key was revoked"));
        QVERIFY(Desk::click("Try again"));
        QVERIFY(Desk::sees("incomplete"));
        QVERIFY(Desk::sees("Almost"));
        QVERIFY(desk.settle());
        Desk::photograph("failed");
        QVERIFY(Desk::click("Try again"));
        QVERIFY(Desk::sees("Whole."));
    }

    void theSecondHalfOfADoubleClickApprovesNothing()
    {
        const Desk desk({{.calls = {"1"}}});
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::sees("Waiting for your review"));
        for (const char* name : {"Run", "Decline"}) {
            QTest::mouseDClick(Desk::button(name), Qt::LeftButton);
            QTest::mouseRelease(Desk::button(name), Qt::LeftButton);
        }
        QVERIFY(desk.chat->reviewing());
        QVERIFY(!QApplication::activeModalWidget());
    }

    void aChatHeldElsewhereOpensOnceItIsFree()
    {
        Desk desk({{.text = "Mine now."}});
        auto other = Engine::open(desk.home()).value();
        ChatSession* held = other->chats().create(desk.chat->settings());
        QVERIFY(held->runCode("python", "1"));
        QVERIFY(eventually([&] { return !held->isBusy(); }));
        desk.window->chats().openChat(held->info().id);
        QVERIFY(Desk::sees("open in another Retort"));
        other.reset();
        QVERIFY(Desk::click("Try again"));
        QVERIFY(eventually([] { return !Desk::visibleText().contains("another Retort"); }));
        QVERIFY(Desk::send("Hello"));
        QVERIFY(Desk::sees("Mine now."));
        QVERIFY(Desk::sees("run by you"));
    }

    void aMessageWhoseFileIsGoneStaysInTheComposer()
    {
        const Desk desk;
        desk.drop(put(desk.folder.filePath("brief.csv"), "a"));
        QVERIFY(QFile::remove(desk.folder.filePath("brief.csv")));
        QTest::keyClicks(Desk::find<QPlainTextEdit>("Message"), "Look");
        QVERIFY(Desk::click("Send"));
        QVERIFY(Desk::sees("brief.csv"));
        QCOMPARE(Desk::find<QPlainTextEdit>("Message")->toPlainText(), "Look");
    }
};

RETORT_SUITE(StoryTest)
#include "story_test.moc"
