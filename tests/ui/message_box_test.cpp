#include "tests/support/suites.h"
#include "tests/ui/desk.h"

#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace retort;
using namespace retort::testing;

class MessageBoxTest : public QObject {
    Q_OBJECT

    static QPlainTextEdit* box() { return Desk::find<QPlainTextEdit>("Message"); }

    static QString messages(const Desk& desk)
    {
        QStringList texts;
        for (const UserMessage& message : desk.all<UserMessage>())
            texts << message.text;
        return texts.join('|');
    }

    static bool offers(const QString& first)
    {
        return eventually([&] {
            const auto* list = Desk::find<QTreeWidget>("Completions");
            return list && list->topLevelItem(0)->text(0) == first;
        });
    }

private slots:
    void aMessageWaitsForTheReply()
    {
        Desk desk({{.text = "Thinking it over", .hold = true}, {.text = "Fine."}}, Desk::Side::Closed);
        QVERIFY(Desk::send("One"));
        QVERIFY(Desk::sees("Thinking it over"));
        desk.drop(put(desk.folder.filePath("late.md"), "came late"));
        QVERIFY(Desk::send("Two"));
        QVERIFY(Desk::send("Three"));
        QVERIFY(Desk::send("Never mind"));
        QVERIFY(Desk::sees("Never mind"));
        Desk::photograph("queued");
        QTest::keyClick(box(), Qt::Key_Up);
        QCOMPARE(box()->toPlainText(), "Never mind");
        QCOMPARE(messages(desk), "One");

        // They are sent also while another chat is on screen.
        QVERIFY(desk.chooseInMenu("New chat"));
        desk.server.release();
        QVERIFY(eventually([&] { return desk.all<TurnEnd>().size() == 3; }));
        QCOMPARE(messages(desk), "One|Two|Three");
        VERIFY_HAS(desk.lastRequest(), "came late");
        QVERIFY(desk.chooseChat("One"));
        QCOMPARE(box()->toPlainText(), "Never mind");
        QVERIFY(!Desk::button("Take back"));
    }

    void aQueuedMessageOutlastsStopAnErrorAndARestart()
    {
        Desk desk({{.text = "Slowly", .hold = true}});
        QVERIFY(Desk::send("One"));
        QVERIFY(Desk::sees("Slowly"));
        QVERIFY(Desk::send("Two"));
        desk.press(Qt::Key_Escape);
        QVERIFY(Desk::sees("Stopped."));
        QVERIFY(Desk::sees("Not sent:"));
        Desk::photograph("held");
        desk.restart();
        QVERIFY(Desk::sees("Not sent:"));
        QCOMPARE(messages(desk), "One");

        desk.server.setReplies({{.text = "No such model", .httpStatus = 400}});
        QVERIFY(Desk::click("Send now"));
        QVERIFY(desk.chat->isWorking());
        QVERIFY(Desk::send("Three"));
        QVERIFY(Desk::sees("No such model"));
        QVERIFY(Desk::sees("Not sent:"));
        QTest::keyClicks(box(), "Typed");
        QVERIFY(Desk::click("Take back"));
        QCOMPARE(box()->toPlainText(), "Three\n\nTyped");
        QCOMPARE(messages(desk), "One|Two");
    }

    void aQueuedMessageSkipsNoProposal()
    {
        Desk desk({{.text = "First this", .calls = {"print(6 * 7)"}, .hold = true}, {.text = "Fine."}});
        QVERIFY(Desk::send("One"));
        QVERIFY(Desk::sees("First this"));
        QVERIFY(Desk::send("Two"));
        desk.server.release();
        QVERIFY(eventually([] { return Desk::button("Send now") != nullptr; }));
        QVERIFY(desk.approve());
        QVERIFY(eventually([&] { return messages(desk) == "One|Two"; }));
        QCOMPARE(desk.statuses(), "ok");
    }

    void anAttachedFileIsThereForScratchBeforeItIsSent()
    {
        const Desk desk;
        desk.drop(put(desk.folder.filePath("early.md"), "came early"));
        QVERIFY(desk.run("print(open('early.md').read())"));
        VERIFY_HAS(desk.all<RunResult>().last().output.out, "came early");
    }

    void upRecallsEarlierMessages()
    {
        const Desk desk({{.text = "Fine."}});
        QVERIFY(desk.ask("One") && desk.ask("Two"));
        QStringList seen;
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Down, Qt::Key_Down, Qt::Key_Up}) {
            QTest::keyClick(box(), key);
            seen << box()->toPlainText();
        }
        QCOMPARE(seen.join('|'), "Two|One|One|Two||Two");
        QTest::keyClicks(box(), " more");
        QTest::keyClick(box(), Qt::Key_Up);
        QCOMPARE(box()->toPlainText(), "Two more");
    }

    void anAtSignNamesFilesAndVariables()
    {
        NEEDS(LocalSandbox);
        Desk desk({{.text = "Fine."}}, Desk::Side::Closed);
        const QString project = desk.folder.filePath("project");
        QVERIFY(QDir().mkpath(project + "/data"));
        put(project + "/data/sales 2026.csv", "region,revenue\nNorth,5\nSouth,7\n");
        put(project + "/secrets.toml", "token = 'abcdefgh'");
        const ChatSettings settings = desk.chat->settings();
        desk.window->chats().openWorkspace(project);
        desk.chat = &desk.window->page().session();
        desk.chat->setSettings(settings);
        QVERIFY(desk.run("sales_goal = 12"));

        QTest::keyClicks(box(), "Compare @s");
        QVERIFY(offers("sales_goal"));
        QVERIFY(eventually([] { return Desk::find<QTreeWidget>("Completions")->topLevelItemCount() == 2; }));
        Desk::photograph("names");
        QTest::keyClick(box(), Qt::Key_Down);
        QTest::keyClick(box(), Qt::Key_Return);
        QTest::keyClicks(box(), "with @goal");
        QVERIFY(offers("sales_goal"));
        QTest::keyClick(box(), Qt::Key_Tab);
        QTest::keyClicks(box(), "in @data");
        QVERIFY(offers("data/"));
        QTest::keyClick(box(), Qt::Key_Escape);
        QVERIFY(!Desk::find<QTreeWidget>("Completions"));
        QVERIFY(Desk::send(" for @nobody"));
        QVERIFY(Desk::sees("Fine."));
        QCOMPARE(messages(desk), "Compare @\"data/sales 2026.csv\" with @sales_goal in @data for @nobody");
        VERIFY_HAS(desk.lastRequest(), R"(.csv\" is the file at the relative path \"data/sales 2026.csv\")");
        VERIFY_HAS(desk.lastRequest(), "@sales_goal is the Python variable `sales_goal` (int)");
        VERIFY_HAS(desk.lastRequest(), "@data is the folder");
        VERIFY_HAS(desk.lastRequest(), "revenue");
        QVERIFY(!desk.lastRequest().contains("@nobody is"));
        QCOMPARE(QDir(project).entryList(QDir::Files), QStringList{"secrets.toml"});

        QTest::keyClicks(box(), "@2026.c");
        QVERIFY(offers("\"data/sales 2026.csv\""));
        QTest::keyClick(box(), Qt::Key_Return);
        QVERIFY(Desk::send("again"));
        QVERIFY(desk.all<UserMessage>().last().attachments.isEmpty());
    }
};

RETORT_SUITE(MessageBoxTest)
#include "message_box_test.moc"
