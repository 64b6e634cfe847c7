#include "tests/support/suites.h"
#include "tests/ui/desk.h"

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
        QVERIFY(Desk::sees("This runs 1 cell again"));
        Desk::photograph("rewind");
        QVERIFY(Desk::click("Rewind"));
        QVERIFY(Desk::sees("Variables were rebuilt"));
        QVERIFY(holds(desk, "41"));
        QVERIFY(!Desk::visibleText().contains("It is reset."));
        Desk::photograph("rewound");
        QVERIFY(Desk::click("Send"));
        QVERIFY(Desk::sees("now 42"));
        QVERIFY(desk.settle());

        QVERIFY(Desk::scrollTo("Version 2 of 2"));
        QVERIFY(Desk::click("Version 2 of 2"));
        QVERIFY(Desk::click("Go there"));
        QVERIFY(Desk::sees("running 2 cells again"));
        QVERIFY(holds(desk, "0"));
    }

    void aReopenedChatOffersItsVariablesBack()
    {
        Desk desk(twoTurns());
        QVERIFY(haveTwoTurns(desk));
        desk.restart();
        QVERIFY(Desk::sees("earlier runs are gone"));
        Desk::photograph("reopened");
        QVERIFY(Desk::click("Rebuild…"));
        QVERIFY(Desk::sees("This runs 2 cells again"));
        QVERIFY(Desk::click("Rebuild"));
        QVERIFY(Desk::sees("Variables were rebuilt"));
        QVERIFY(Desk::send("Add one"));
        QVERIFY(Desk::sees("now 1"));
        QVERIFY(!desk.lastRequest().contains("Define again"));
    }
};

RETORT_SUITE(GoingBackTest)
#include "going_back_test.moc"
