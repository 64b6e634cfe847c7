#include "tests/support/suites.h"
#include "tests/ui/desk.h"

#include <QDir>

using namespace retort;
using namespace retort::testing;

class GoingBackTest : public QObject {
    Q_OBJECT

    static bool holds(const Desk& desk, const QByteArray& content)
    {
        return eventually([&] { return contents(desk.inWorkspace("total.txt")) == content && !desk.chat->isBusy(); });
    }

    static QList<ScriptedReply> twoTurns()
    {
        return {{.calls = {"total = 41\nopen('total.txt', 'w').write('41');"}},
                {.text = "The total is saved."},
                {.calls = {"total = 0\nopen('total.txt', 'w').write('0');"}},
                {.text = "It is reset."},
                {.calls = {"print('now', total + 1)"}},
                {.text = "Added."}};
    }

    static bool haveTwoTurns(const Desk& desk)
    {
        desk.runAutomatically();
        return Desk::send("Save the total") && Desk::sees("The total is saved.") && desk.settle() &&
               Desk::send("Reset it") && Desk::sees("It is reset.") && desk.settle();
    }

private slots:
    void oneClickUndoesAndAUsersChangeIsAskedAbout()
    {
        Desk desk(twoTurns());
        QVERIFY(haveTwoTurns(desk));
        QVERIFY(Desk::click("Undo"));
        QVERIFY(holds(desk, "41"));
        QVERIFY(Desk::sees("These changes were undone"));
        Desk::photograph("undone");
        QVERIFY(Desk::click("Redo"));
        QVERIFY(holds(desk, "0"));

        put(desk.inWorkspace("total.txt"), "mine");
        QVERIFY(Desk::click("Undo again"));
        QVERIFY(Desk::sees("Changed since, by you or by a later run: total.txt"));
        Desk::photograph("undo-conflict");
        QCOMPARE(contents(desk.inWorkspace("total.txt")), "mine");
        QVERIFY(Desk::click("Overwrite those changes"));
        QVERIFY(Desk::click("Undo"));
        QVERIFY(holds(desk, "41"));
    }

    void aRewindTakesChatFilesAndVariablesAndTheOldVersionStays()
    {
        Desk desk(twoTurns());
        QVERIFY(haveTwoTurns(desk));
        QVERIFY(Desk::click("Rewind"));
        QVERIFY(Desk::sees("The variables go back too, and no cell runs again."));
        Desk::photograph("rewind");
        QVERIFY(Desk::click("Rewind"));
        QVERIFY(Desk::sees("The saved variables are back"));
        QVERIFY(holds(desk, "41"));
        QVERIFY(!Desk::visibleText().contains("It is reset."));
        Desk::photograph("rewound");
        QVERIFY(Desk::click("Send"));
        QVERIFY(Desk::sees("now 42"));
        QVERIFY(desk.settle());

        QVERIFY(Desk::scrollTo("Version 2 of 2"));
        QVERIFY(Desk::click("Version 2 of 2"));
        QVERIFY(Desk::click("Go there"));
        QVERIFY(Desk::sees("It is reset."));
        QVERIFY(holds(desk, "0"));
    }

    void aReopenedChatGoesOnWithItsVariables()
    {
        Desk desk(twoTurns());
        QVERIFY(haveTwoTurns(desk));
        desk.restart();
        QVERIFY(Desk::sees("saved variables come back"));
        Desk::photograph("variables-reopened");
        QVERIFY(Desk::send("Add one"));
        QVERIFY(Desk::sees("now 1"));
        QVERIFY(Desk::sees("No cell ran again"));
        QVERIFY(desk.settle());
        Desk::photograph("variables-went-on");
        QVERIFY(!desk.lastRequest().contains("Define again"));
    }

    void undoUnderAnOpenDatabaseTakesBackRowsAndVariables()
    {
        Desk desk({{.calls = {"import duckdb\ncon = duckdb.connect('shop.duckdb')\n"
                              "con.execute('create table sales as from range(100)')\nstage = 'loaded'"}},
                   {.calls = {"con.execute('delete from sales where range >= 10')\nstage = 'cut'"}},
                   {.text = "Ten rows are left."},
                   {.calls = {"print(stage, con.sql('select count(*) from sales').fetchall()[0][0])"}},
                   {.text = "Counted."}});
        desk.runAutomatically();
        QVERIFY(Desk::send("Keep ten sales"));
        QVERIFY(Desk::sees("Ten rows are left."));
        QVERIFY(desk.settle());
        QVERIFY(desk.chooseInMenu("Undo the last run"));
        QVERIFY(Desk::sees("The saved variables are back"));
        QVERIFY(desk.settle());
        Desk::photograph("variables-undone");
        QVERIFY(Desk::send("Count them"));
        QVERIFY(Desk::sees("loaded 100"));
    }

    void cellsThatCouldHaveEffectsAreNamedAndAskedAbout()
    {
        Desk desk;
        desk.change([](ChatSettings& settings) {
            settings.sandbox = SandboxKind::Host;
            settings.allowList.use = AllowList::Use::Never;
        });
        QVERIFY(desk.run("size = 3"));
        QVERIFY(desk.run("squares = (n * n for n in range(size))"));
        desk.restart();
        QVERIFY(Desk::click("Load now"));
        QVERIFY(Desk::sees("squares (generator)"));
        QVERIFY(desk.settle());
        Desk::photograph("variables-partly");
        QVERIFY(Desk::click("Bring them back…"));
        QVERIFY(Desk::sees("This runs 1 cell"));
        Desk::photograph("variables-question");
        QVERIFY(Desk::click("Rebuild"));
        QVERIFY(Desk::sees("after running 1 cell"));
        QVERIFY(desk.settle());
        QVERIFY(desk.run("print('left', list(squares))"));
        QVERIFY(Desk::sees("left [0, 1, 4]"));
    }

    void aChatWithNothingSavedOffersARebuild()
    {
        Desk desk(twoTurns());
        QVERIFY(haveTwoTurns(desk));
        QVERIFY(eventually([&] { return !desk.chat->sandbox().isSavingVariables(); }));
        QVERIFY(QDir(desk.chat->folders().savedVariables()).removeRecursively());
        desk.restart();
        QVERIFY(Desk::sees("earlier runs are gone"));
        Desk::photograph("reopened");
        QVERIFY(Desk::click("Rebuild the variables…"));
        QVERIFY(Desk::sees("This runs 2 cell"));
        QVERIFY(Desk::click("Rebuild"));
        QVERIFY(Desk::sees("Variables were rebuilt"));
        QVERIFY(Desk::send("Add one"));
        QVERIFY(Desk::sees("now 1"));
        QVERIFY(!desk.lastRequest().contains("Define again"));
    }
};

RETORT_SUITE(GoingBackTest)
#include "going_back_test.moc"
