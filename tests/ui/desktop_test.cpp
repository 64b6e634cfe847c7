#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "ui/panes/chat/composer.h"
#include "ui/panes/transcript/transcript_view.h"
#include "ui/viewers/code/code_editor.h"
#include "ui/window/chat_page.h"
#include "ui/window/desktop/menu_entries.h"

#include <QClipboard>
#include <QMenuBar>
#include <QStatusBar>
#include <QTreeWidget>

using namespace retort;
using namespace retort::testing;

class DesktopTest : public QObject {
    Q_OBJECT

    static QLineEdit* openPalette(const Desk& desk, const QString& typed)
    {
        desk.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        auto* field = Desk::find<QLineEdit>("Command or chat");
        if (field)
            QTest::keyClicks(field, typed);
        return field;
    }

private slots:
    void cleanup() { theme::setZoom(100); }

    void menusAreInTheUsualOrderAndNoKeyIsTakenTwice()
    {
        const Desk desk;
        QStringList menus;
        QList<QKeySequence> taken;
        for (const MenuEntry& entry : menuEntries(*desk.window->menuBar())) {
            menus << entry.menu;
            for (const QKeySequence& keys : entry.action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(entry.name));
                taken << keys;
            }
        }
        menus.removeDuplicates();
        QCOMPARE(menus.join(' '), "File Edit Chat Code Editor View Help");
    }

    void editActsOnTheFocusedWidget()
    {
        NEEDS(LocalSandbox);
        const Desk desk({{.text = "An answer"}});
        QVERIFY(Desk::send("A question"));
        QVERIFY(Desk::sees("An answer"));
        Desk::find<TranscriptView>()->setFocus();
        QVERIFY(desk.chooseInMenu("Select all"));
        QVERIFY(desk.chooseInMenu("Copy"));
        QCOMPARE(QGuiApplication::clipboard()->text(), "A question\n\nAn answer");

        desk.press(Qt::CTRL | Qt::Key_J);
        auto* scratch = Desk::find<CodeEditor>("Scratch code");
        QVERIFY(desk.chooseInMenu("Paste"));
        QCOMPARE(scratch->code(), "A question\n\nAn answer");
        QTest::keyClick(openPalette(desk, "undo"), Qt::Key_Return);
        QVERIFY(eventually([&] { return scratch->code().isEmpty(); }));
        QVERIFY(!desk.window->page().composer().hasText());
    }

    void thePaletteFindsCommandsAndChats()
    {
        Desk desk({{.text = "They grow in Flanders."}});
        QVERIFY(Desk::send("Where do leeks grow?"));
        QVERIFY(Desk::sees("Flanders"));
        QTest::keyClick(openPalette(desk, "chat new"), Qt::Key_Return);
        QVERIFY(Desk::sees("What shall we work out?"));

        QLineEdit* field = openPalette(desk, "");
        Desk::photograph("palette");
        QTest::keyClicks(field, "decline");
        QVERIFY(eventually([] { return Desk::find<QTreeWidget>("Matches")->topLevelItemCount() > 0; }));
        QCOMPARE(Desk::find<QTreeWidget>("Matches")->topLevelItem(0)->text(0), "Nothing matches");
        field->setText("fland");
        QTest::keyClick(field, Qt::Key_Return);
        QVERIFY(Desk::sees("They grow"));
        QVERIFY(eventually([] { return Desk::find<TranscriptView>()->selection().text() == "Fland"; }));
    }

    void zoomReachesEverythingAndIsKept()
    {
        Desk desk({{.text = "I'll add them up.", .calls = {"total = 1 + 2\nprint(total)"}}});
        desk.window->resize(1280, 720);
        QVERIFY(Desk::send("Add"));
        QVERIFY(Desk::sees("Waiting for your review"));
        QCOMPARE(desk.window->size(), QSize(1280, 720));
        Desk::photograph("zoom-100");
        const auto sizes = [&] {
            return QList<int>{Desk::find<CodeEditor>("Proposed code")->fontMetrics().height(),
                              Desk::find<TranscriptView>()->model().height(0),
                              Desk::button("Decline")->height(),
                              Desk::button("Attach")->height(),
                              Desk::button("Ask first")->height(),
                              Desk::button("Show or hide the list")->parentWidget()->height(),
                              desk.window->menuBar()->height()};
        };
        const QList<int> before = sizes();
        const auto allGrew = [&] { return std::ranges::equal(sizes(), before, std::greater()); };
        for (int step = 0; step < 5; ++step)
            desk.press(Qt::CTRL | Qt::Key_Equal);
        QVERIFY(eventually(allGrew));
        Desk::photograph("zoom-150");

        theme::setZoom(100);
        desk.restart();
        QVERIFY(Desk::sees("Waiting for your review"));
        QVERIFY(eventually(allGrew));
        desk.press(Qt::CTRL | Qt::Key_0);
        QVERIFY(eventually([&] { return sizes() == before; }));
    }

    void zoomNeverPushesTheWindowOffTheScreen()
    {
        const Desk desk;
        desk.window->resize(1280, 720);
        desk.press(Qt::CTRL | Qt::Key_J);
        for (int step = 0; step < 10; ++step)
            desk.press(Qt::CTRL | Qt::Key_Equal);
        QCOMPARE_GE(theme::zoom(), 130);
        QCOMPARE_LE(desk.window->width(), std::max(1280, desk.window->screen()->availableSize().width()));
        Desk::photograph("zoom-most");
        QVERIFY(!Desk::button("New chat"));
        desk.press(Qt::CTRL | Qt::Key_0);
        QVERIFY(Desk::button("New chat"));
    }

    void zoomedSettingsStayOnTheScreen()
    {
        const Desk desk;
        theme::setZoom(150);
        QVERIFY(desk.chooseInMenu("Settings…"));
        QVERIFY(Desk::sees("Provider"));
        const QWidget* dialog = QApplication::activeModalWidget();
        QCOMPARE_LT(dialog->height(), dialog->screen()->availableSize().height());
    }

    void aPassingMessageTakesThePlaceOfTheSandboxState()
    {
        const Desk desk;
        desk.window->statusBar()->showMessage("Saved");
        desk.press(Qt::CTRL | Qt::Key_Equal);
        QVERIFY(Desk::sees("Saved"));
        QVERIFY(!Desk::visibleText().contains("The sandbox starts"));
        desk.window->statusBar()->clearMessage();
        QVERIFY(Desk::sees("The sandbox starts"));
    }

    void theLayoutComesBack()
    {
        Desk desk;
        desk.press(Qt::CTRL | Qt::Key_B);
        const auto share = [&] { return 100 * desk.window->page().sizes().first() / desk.window->page().width(); };
        desk.window->page().setSizes({864, 576});
        desk.restart();
        QVERIFY(!Desk::button("New chat"));
        QVERIFY(eventually([&] { return std::abs(share() - 60) <= 1; }));
        QVERIFY(desk.chooseInMenu("Reset the layout"));
        QVERIFY(Desk::button("New chat"));
        QVERIFY(eventually([&] { return share() < 57; }));
    }

    void anExampleBringsItsData_data()
    {
        QTest::addColumn<QString>("prompt");
        QTest::addColumn<QString>("file");
        QTest::newRow("tidy") << "Chart the revenue" << "sales.csv";
        QTest::newRow("messy") << "Clean up this export" << "orders-export.csv";
        QTest::newRow("model") << "How do temperature" << "bike-rentals.csv";
    }

    void anExampleBringsItsData()
    {
        NEEDS(LocalSandbox);
        QFETCH(QString, prompt);
        QFETCH(QString, file);
        const Desk desk({{.text = "Seen."}});
        desk.window->resize(1280, 720);
        QVERIFY(Desk::click(prompt));
        Desk::photograph("example");
        QVERIFY(Desk::click("Send"));
        QVERIFY(Desk::sees("Seen."));
        VERIFY_HAS(desk.lastRequest(), prompt);
        QCOMPARE(contents(desk.inWorkspace(file)), contents(RETORT_TESTS_DIR "/../resources/examples/" + file));
    }

    void aFolderOpensAsTheWorkspace()
    {
        Desk desk;
        const QString project = desk.folder.filePath("project");
        QVERIFY(QDir().mkpath(project));
        put(project + "/notes.txt", "mine");
        QVERIFY(desk.chooseInMenu("Open a folder"));
        QVERIFY(Desk::choosePath(desk.folder.path()));
        QVERIFY(Desk::sees("could then reach Retort's settings and history"));
        QVERIFY(Desk::click("OK"));
        QCOMPARE(&desk.window->page().session(), desk.chat);

        QVERIFY(desk.chooseInMenu("Open a folder"));
        QVERIFY(Desk::choosePath(project));
        QVERIFY(Desk::sees("This chat works in"));
        Desk::photograph("workspace");
        desk.chat = &desk.window->page().session();
        QVERIFY(desk.run("open('copy.txt', 'w').write(open('notes.txt').read())"));
        QCOMPARE(contents(project + "/copy.txt"), "mine");
        VERIFY_HAS(desk.window->windowTitle(), "project");
        QVERIFY(desk.chooseInMenu("Delete"));
        QVERIFY(Desk::sees("stays"));
        QVERIFY(Desk::click("Delete"));
        QVERIFY(eventually([&] { return desk.engine->chats().store().list()->isEmpty(); }));
        QCOMPARE(contents(project + "/notes.txt"), "mine");
    }

    void openAttachesAFileThatIsNoTeam()
    {
        const Desk desk;
        QVERIFY(desk.chooseInMenu("Open…"));
        QVERIFY(Desk::choosePath(put(desk.folder.filePath("stock.yaml"), "crates: 12")));
        QVERIFY(eventually([] { return Desk::button("stock.yaml") != nullptr; }));
    }

    void aTeamFileStartsOnlyOnceConfirmed()
    {
        const Desk desk({{.text = "A verse. TERMINATE"}});
        AppSettings settings = desk.engine->settings().values();
        settings.newChats = desk.chat->settings();
        QVERIFY(desk.engine->settings().set(settings));
        const QString file = put(desk.folder.filePath("agents.yaml"),
                                 "topic: Leeks\nagents:\n  - name: Poet\n    instructions: Rhyme.\n");
        QVERIFY(desk.chooseInMenu("Open…"));
        QVERIFY(Desk::choosePath(file));
        QVERIFY(Desk::sees("Poet"));
        QCOMPARE(Desk::namelessControls(), QStringList());
        QVERIFY(Desk::click("Cancel"));
        QCOMPARE(desk.engine->chats().all().size(), 1);

        desk.drop(file);
        QVERIFY(Desk::sees("Poet"));
        QVERIFY(desk.server.requests().isEmpty());
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
        QVERIFY(Desk::sees("A verse."));
    }
};

RETORT_SUITE(DesktopTest)
#include "desktop_test.moc"
