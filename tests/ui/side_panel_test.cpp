#include "tests/support/suites.h"
#include "tests/ui/steps.h"
#include "ui/panes/chat/chat_header.h"
#include "ui/panes/editor/editor_pane.h"
#include "ui/panes/output/output_pane.h"
#include "ui/panes/transcript/transcript_view.h"
#include "ui/viewers/code/code_editor.h"

#include <QLabel>
#include <QTabBar>

using namespace retort;
using namespace retort::testing;

class SidePanelTest : public QObject {
    Q_OBJECT

    static QString linesOfCode(int count)
    {
        QStringList lines;
        for (int line = 1; line <= count; ++line)
            lines << QString("value_%1 = %1").arg(line);
        return lines.join('\n');
    }

    static bool isWhollySeen(const QWidget* widget)
    {
        return widget && widget->visibleRegion().boundingRect() == widget->rect();
    }

    static bool titleIsWhole(const QString& title)
    {
        return eventually([&] {
            const auto* label = Desk::find<ChatHeader>()->findChild<QLabel*>();
            return label->text() == title && label->width() >= label->fontMetrics().horizontalAdvance(title);
        });
    }

    static int linesInView(const CodeEditor& editor)
    {
        return editor.viewport()->height() / editor.fontMetrics().lineSpacing();
    }

private slots:
    void aSmallWindowShowsTheTitleAndTwentyLines()
    {
        const QString title = "Revenue by region and quarter, 2025 against 2024";
        const Desk desk({{.calls = {linesOfCode(20)}}, {.calls = {linesOfCode(60)}}, {.text = "Done."}},
                        Desk::Side::Closed);
        desk.window->resize(1280, 720);
        QVERIFY(desk.ask("Go"));
        desk.chat->setTitle(title);
        QVERIFY(Desk::sees(linesOfCode(20)));
        QVERIFY(desk.window->page().rightSide().isHidden());
        QVERIFY(titleIsWhole(title));
        QVERIFY(eventually(
            [] { return isWhollySeen(Desk::button("value_1 = 1 …")) && isWhollySeen(Desk::button("Run")); }));
        Desk::photograph("short-proposal");

        desk.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(Desk::sees("60 line"));
        QVERIFY(!Desk::visibleText().contains("value_60"));
        const auto* editor = Desk::find<CodeEditor>("Proposed code");
        QCOMPARE(editor->code(), linesOfCode(60));
        QVERIFY(eventually([&] { return linesInView(*editor) >= 30; }));
        QVERIFY(desk.window->page().output().isHidden());
        QVERIFY(titleIsWhole(title));
        QCOMPARE(desk.window->size(), QSize(1280, 720));
        Desk::photograph("long-proposal");

        desk.press(Qt::Key_Escape);
        QVERIFY(Desk::sees("value_60"));
        desk.press(Qt::Key_F4);
        QVERIFY(Desk::click("Edit"));
        QVERIFY(eventually([&] { return linesInView(*editor) >= 20; }));
        QVERIFY(!desk.window->page().output().isHidden());
    }

    void whatOpenedForAReviewClosesWithTheAnswer()
    {
        const Desk desk({{.calls = {linesOfCode(21)}}, {.text = "Done."}}, Desk::Side::Closed);
        QVERIFY(desk.ask("Go"));
        QVERIFY(Desk::click("Edit"));
        desk.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(Desk::sees("Done."));
        QVERIFY(eventually([&] { return desk.window->page().rightSide().isHidden(); }));
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Message");
    }

    void aProposalOutOfViewIsShownBeforeAKeyRunsIt()
    {
        const Desk desk({{.text = QString("Words.\n\n").repeated(80), .calls = {"1"}}, {.text = "Done."}},
                        Desk::Side::Closed);
        QVERIFY(desk.ask("Go"));
        QVERIFY(Desk::sees("Waiting for your review"));
        QTest::keyClick(Desk::find<TranscriptView>(), Qt::Key_Home);
        desk.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(desk.chat->reviewing() && isWhollySeen(Desk::button("Run")));
        desk.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(Desk::sees("Done."));
    }

    void eachPaneOpensForWhatIsAskedOfIt()
    {
        Desk desk({}, Desk::Side::Closed);
        const ChatPage& page = desk.window->page();
        runInScratch(desk, "for n in range(100): print('line', n)\n_ = open('note.txt', 'w').write('hello')");
        QVERIFY(Desk::sees("line 99"));
        QVERIFY(desk.settle());
        QVERIFY(page.editor().isVisible() && !page.output().isVisible());
        desk.window->resize(1200, 680);
        const auto* tabs = page.editor().findChild<QTabBar*>();
        QVERIFY(eventually([&] { return page.editor().width() < 500 && tabs->width() >= tabs->sizeHint().width(); }));
        Desk::photograph("narrow-tabs");
        QVERIFY(Desk::click("Hide the editor"));
        QVERIFY(page.rightSide().isHidden());

        // Code that is out of sight does not run.
        desk.press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(desk.all<Proposal>().size(), 1);

        QVERIFY(Desk::click("Show all output"));
        QVERIFY(!page.editor().isVisible());
        VERIFY_HAS(Desk::find<QPlainTextEdit>("Output")->toPlainText(), "line 50");
        desk.press(Qt::Key_Escape);
        QVERIFY(page.rightSide().isHidden());
        QVERIFY(Desk::click("+ note.txt"));
        QVERIFY(eventually([] { return Desk::find<CodeEditor>("File contents") != nullptr; }));

        desk.restart();
        QVERIFY(desk.window->page().rightSide().isHidden());
        QVERIFY(Desk::click(" Code and files"));
        desk.restart();
        QVERIFY(desk.window->page().editor().isVisible() && desk.window->page().output().isVisible());
        desk.press(Qt::Key_F4);
        desk.window->chats().newChat();
        QVERIFY(desk.window->page().rightSide().isHidden());
    }

    void escapeStopsBeforeItHidesAnything()
    {
        const Desk desk({{.text = "Half", .hold = true}});
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::sees("Half"));
        desk.press(Qt::Key_Escape);
        QVERIFY(Desk::sees("Stopped."));
        QVERIFY(desk.settle());

        runInScratch(desk, "import time\nprint('asleep', flush=True)\ntime.sleep(600)");
        QVERIFY(desk.waitForOutput("asleep"));
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.settle());
        QCOMPARE(desk.statuses(), "interrupted");
        QVERIFY(!desk.window->page().rightSide().isHidden());
    }
};

RETORT_SUITE(SidePanelTest)
#include "side_panel_test.moc"
