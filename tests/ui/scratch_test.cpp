#include "tests/support/suites.h"
#include "tests/ui/steps.h"
#include "ui/panes/chat/composer.h"
#include "ui/panes/editor/editor_pane.h"
#include "ui/panes/output/output_pane.h"
#include "ui/viewers/code/code_editor.h"
#include "ui/window/chat_page.h"

#include <QLineEdit>
#include <QTabBar>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace retort;
using namespace retort::testing;

/// Working in the editor, with the real sandbox.
class ScratchTest : public QObject {
    Q_OBJECT

    static CodeEditor* scratch() { return Desk::find<CodeEditor>("Scratch code"); }

    static void type(const Desk& desk, const QString& text)
    {
        desk.press(Qt::CTRL | Qt::Key_J);
        QTest::keyClicks(scratch(), text);
    }

    [[nodiscard]] static bool offers(const QString& first)
    {
        return eventually([&] {
            const auto* list = Desk::find<QTreeWidget>("Completions");
            return list && list->topLevelItem(0)->text(0) == first;
        });
    }

    [[nodiscard]] static bool ran(const Desk& desk, const QString& statuses)
    {
        return eventually([&] { return desk.statuses() == statuses && !desk.chat->running(); });
    }

    static QStringList tabs(const Desk& desk)
    {
        const auto* bar = desk.window->page().editor().findChild<QTabBar*>();
        QStringList names;
        for (int tab = 2; tab < bar->count(); ++tab)
            names << bar->tabText(tab);
        return names;
    }

    static QByteArray notebook()
    {
        const auto cell = [](const char* kind, const char* source) {
            return JsonObject{{"cell_type", kind}, {"source", source}};
        };
        return JsonObject{
            {"nbformat", 4},
            {"cells", JsonArray{cell("markdown", "# Fares\nThe **mean** of two."), cell("code", "a = 2"),
                                cell("code", "b = a * 21\nb"), cell("code", "b / zero"), cell("code", "'end'")}}}
            .dump();
    }

private slots:
    void namesColumnsSignaturesAndHelpComeFromTheVariables()
    {
        Desk desk;
        QVERIFY(desk.run("import pandas as pd\ntrips = pd.DataFrame({'fare paid': [1], 'fare due': [2]})"));
        type(desk, "tri");
        QVERIFY(offers("trips"));
        desk.press(Qt::Key_Tab);
        type(desk, "[\"fa");
        QVERIFY(offers("fare paid"));
        desk.press(Qt::Key_Down);
        desk.press(Qt::Key_Return);
        type(desk, "\"].nlarg\t");
        QVERIFY(eventually([] { return scratch()->code() == "trips[\"fare due\"].nlargest"; }));
        type(desk, "(3, ");
        QVERIFY(Desk::sees(">keep='first'</b>"));
        desk.press(Qt::SHIFT | Qt::Key_Backtab);
        QVERIFY(eventually([] { return Desk::find<QPlainTextEdit>("Help"); }));
        VERIFY_HAS(Desk::find<QPlainTextEdit>("Help")->toPlainText(), "largest");
        desk.press(Qt::Key_Escape);
        QVERIFY(!Desk::find<QPlainTextEdit>("Help"));
        desk.press(Qt::Key_F1);
        QVERIFY(eventually([] { return Desk::find<QPlainTextEdit>("Help"); }));
        QVERIFY(!QApplication::activeModalWidget());

        QVERIFY(desk.chat->runCode("python", "import time\nprint('begun', flush=True)\ntime.sleep(100)"));
        QVERIFY(desk.waitForOutput("begun"));
        scratch()->clear();
        type(desk, "trips['fare d");
        QVERIFY(offers("fare due"));
        type(desk, "ue'].me\t");
        QVERIFY(Desk::sees("More is known when the running code has ended."));
    }

    void enterBreaksTheLineUnlessAMatchWasChosen()
    {
        NEEDS(LocalSandbox);
        Desk desk;
        type(desk, "pri");
        QVERIFY(offers("print"));
        desk.press(Qt::Key_Return);
        QCOMPARE(scratch()->code(), "pri\n");
        QCOMPARE(desk.chat->log().entries().size(), 0);
    }

    void anAttachedFileIsThereBeforeAMessageIsSent()
    {
        NEEDS(LocalSandbox);
        Desk desk;
        desk.drop(put(desk.folder.filePath("rides.csv"), "km\n17\n"));
        type(desk, "open('rid");
        QVERIFY(eventually([&] { return QFile::exists(desk.inWorkspace("rides.csv")); }));
        type(desk, "e");
        QVERIFY(offers("rides.csv"));
        type(desk, "\t').read()");
        desk.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(ran(desk, "ok"));
        VERIFY_HAS(desk.all<RunResult>().last().output.result, "17");
    }

    void linesAndSelectionsRunAlone()
    {
        Desk desk;
        desk.window->page().editor().openInScratch(
            "python",
            "total = 0\n\nfor n in (1,\n          2):\n    total += n\nif True:\n    total * 2\n    total / 0");
        scratch()->goTo(1, 0);
        desk.press(Qt::SHIFT | Qt::Key_Return);
        desk.press(Qt::SHIFT | Qt::Key_Return);
        QCOMPARE(scratch()->textCursor().blockNumber(), 5);
        scratch()->goTo(7, 0);
        scratch()->moveCursor(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        QVERIFY(desk.chooseInMenu("Run the selection"));
        QVERIFY(ran(desk, "ok ok ok"));
        QCOMPARE(desk.all<RunResult>().last().output.result, "6");
        scratch()->goTo(8, 0);
        desk.press(Qt::SHIFT | Qt::Key_Return);
        QVERIFY(Desk::sees("Line 8: ZeroDivisionError"));
    }

    void bracketsAndQuotesClose_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("code");
        QTest::newRow("opened") << "f([\"a" << "f([\"a\"])";
        QTest::newRow("deleted") << "f(\b" << "f";
        QTest::newRow("apostrophe") << "# it's (so" << "# it's (so";
        for (const char* whole : {"f(a[0], {'k': \"(it's)\"})", "\"\"\"Doc.\"\"\"", "f'{x}\\'' + ''", "print(':)')"})
            QTest::newRow(whole) << whole << whole;
    }

    void bracketsAndQuotesClose()
    {
        QFETCH(QString, keys);
        QFETCH(QString, code);
        CodeEditor editor;
        QTest::keyClicks(&editor, keys);
        QCOMPARE(editor.code(), code);
    }

    void commentsToggleInEachLanguage()
    {
        Desk desk;
        desk.window->page().editor().openInScratch("python", "  if a:\n\n    # b");
        scratch()->selectAll();
        desk.press(Qt::CTRL | Qt::Key_Slash);
        QCOMPARE(scratch()->code(), "  # if a:\n\n  #   # b");
        desk.press(Qt::CTRL | Qt::Key_Slash);
        QCOMPARE(scratch()->code(), "  if a:\n\n    # b");
        desk.window->page().editor().openInScratch("csharp", "var a = 1;");
        QVERIFY(desk.chooseInMenu("Toggle comment"));
        QCOMPARE(scratch()->code(), "// var a = 1;");
    }

    void tabsLastUntilTheyAreClosed()
    {
        Desk desk;
        type(desk, "first = 1");
        QVERIFY(Desk::click("New Scratch tab"));
        type(desk, "second = 2");
        QVERIFY(desk.chooseInMenu("Rename the tab"));
        Desk::find<QLineEdit>()->setText("R&D");
        QVERIFY(Desk::click("Rename"));
        // What a crash would leave.
        QVERIFY(eventually([&] {
            return desk.engine->chats()
                .store()
                .info(desk.chat->info().id)
                .value_or(ChatInfo())
                .drafts.dump()
                .contains("R&D");
        }));
        desk.restart();
        QCOMPARE(tabs(desk), (QStringList{"Scratch", "R&&D"}));
        desk.press(Qt::CTRL | Qt::Key_J);
        QCOMPARE(scratch()->code(), "second = 2");
        desk.press(Qt::CTRL | Qt::Key_W);
        QVERIFY(Desk::sees("Its code is lost"));
        QVERIFY(Desk::click("Close"));
        QVERIFY(eventually([&] { return tabs(desk) == QStringList{"Scratch"}; }));
        QCOMPARE(scratch()->code(), "first = 1");
    }

    void theOneScratchOfAnOlderChatOpens()
    {
        Desk desk;
        desk.window.reset();
        desk.chat->setDrafts({{"scratch", "echo old"}, {"scratch_language", "bash"}});
        desk.openWindow();
        desk.press(Qt::CTRL | Qt::Key_J);
        QCOMPARE(scratch()->code(), "echo old");
        QCOMPARE(scratch()->language(), "bash");
    }

    void aCardRunsAgainAndItsErrorMarkGoes()
    {
        Desk desk({{.calls = {"print(limit * 2)"}}, {.text = "It failed."}});
        desk.runAutomatically();
        QVERIFY(desk.ask("Double it"));
        QVERIFY(Desk::sees("Line 1: NameError"));
        QVERIFY(Desk::click("Run again"));
        QVERIFY(ran(desk, "error error"));
        QVERIFY(desk.run("limit = 4"));
        QVERIFY(desk.chooseInMenu("History of what was run"));
        QTest::keyClicks(Desk::find<QLineEdit>("Search the code"), "print");
        photographBothThemes("editor-history");
        QVERIFY(Desk::click("Run again"));
        QVERIFY(ran(desk, "error error ok ok"));
        QVERIFY(eventually([] { return !Desk::visibleText().contains("Line 1: NameError"); }));
        QCOMPARE(Desk::find<CodeEditor>("Proposed code")->marksOn(1), QList<LineMark>());
    }

    void editingACardOverwritesNothing()
    {
        Desk desk;
        QVERIFY(desk.run("6 * 7"));
        type(desk, "unsaved = 1");
        QVERIFY(Desk::sees("run by you"));
        const auto links = Desk::find<QAbstractScrollArea>("Chat")->findChildren<QAbstractButton*>();
        const auto edit = std::ranges::find(links, "Open in Scratch", &QAbstractButton::text);
        QVERIFY(edit != links.end());
        QTest::mouseClick(*edit, Qt::LeftButton);
        QCOMPARE(scratch()->code(), "6 * 7");
        desk.press(Qt::CTRL | Qt::Key_PageUp);
        QCOMPARE(scratch()->code(), "unsaved = 1");
    }

    void ownCodeRunsWhileTheModelWrites()
    {
        Desk desk({{.text = "Thinking it over.", .hold = true}});
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::sees("Thinking it over."));
        runInScratch(desk, "import time\nprint('own' + 'words', flush=True)\ntime.sleep(100)");
        QVERIFY(Desk::sees("ownwords"));
        QVERIFY(!Desk::visibleText().contains("reviewing it"));
        QVERIFY(Desk::sees("Thinking it over."));
        photographBothThemes("editor-beside");
        const auto buttons = desk.window->page().output().findChildren<QAbstractButton*>();
        QTest::mouseClick(*std::ranges::find(buttons, "Stop", &QAbstractButton::text), Qt::LeftButton);
        QVERIFY(ran(desk, "interrupted"));
        desk.server.release();
        QVERIFY(desk.settle());
        QCOMPARE(desk.all<TurnEnd>().last().reason, TurnEnd::Reason::Done);
    }

    void aNotebookOpensAsCellsAndRunsOnlyWhenAsked()
    {
        Desk desk;
        desk.drop(put(desk.folder.filePath("fares.ipynb"), notebook()));
        QVERIFY(eventually([] { return Desk::find<CodeEditor>("Cell 4"); }));
        QCOMPARE(Desk::find<QTextBrowser>("Text cell")->toPlainText(), "Fares\nThe mean of two.");
        QCOMPARE(desk.chat->log().entries().size(), 0);
        QCOMPARE(Desk::namelessControls(), QStringList());
        QVERIFY(Desk::click("Run cell 1"));
        QVERIFY(ran(desk, "ok"));
        QVERIFY(Desk::click("Run all"));
        QVERIFY(ran(desk, "ok ok ok error"));
        QVERIFY(Desk::click("Go to line 1"));
        QCOMPARE(QApplication::focusWidget(), Desk::find<CodeEditor>("Cell 3"));
        photographBothThemes("editor-notebook");
        Desk::find<CodeEditor>("Cell 3")->replaceCode("b / 2");
        desk.press(Qt::SHIFT | Qt::Key_Return);
        QVERIFY(ran(desk, "ok ok ok error ok"));
        QCOMPARE(QApplication::focusWidget(), Desk::find<CodeEditor>("Cell 4"));

        desk.restart();
        desk.press(Qt::CTRL | Qt::Key_J);
        QVERIFY(eventually([] { return Desk::find<CodeEditor>("Cell 4"); }));
        QCOMPARE(Desk::find<CodeEditor>("Cell 3")->code(), "b / 2");
        QCOMPARE(contents(desk.folder.filePath("fares.ipynb")), notebook());
    }

    void aNotebookOpensFromTheFilesOfARun()
    {
        Desk desk;
        QVERIFY(desk.run("open('made.ipynb', 'wb').write(bytes.fromhex('" + QString::fromLatin1(notebook().toHex()) +
                         "'))"));
        QVERIFY(Desk::click("+ made.ipynb"));
        QVERIFY(Desk::click("Open as cells"));
        QVERIFY(eventually([] { return Desk::find<CodeEditor>("Cell 4"); }));
        QCOMPARE(desk.statuses(), "ok");
    }

    void aBadNotebookIsRefusedWithItsReason()
    {
        Desk desk;
        QVERIFY(desk.chooseInMenu("Open a notebook"));
        QVERIFY(Desk::choosePath(put(desk.folder.filePath("cut.ipynb"), notebook().left(60))));
        QVERIFY(Desk::sees("cut.ipynb as a notebook. It is not valid JSON"));
        QCOMPARE(tabs(desk), QStringList{"Scratch"});
    }
};

RETORT_SUITE(ScratchTest)
#include "scratch_test.moc"
