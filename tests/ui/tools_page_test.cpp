#include "core/runtime/services/tools/tool_hub.h"
#include "tests/support/suites.h"
#include "tests/support/tool_mocks.h"
#include "tests/ui/desk.h"
#include "tests/ui/steps.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTabBar>

using namespace retort;
using namespace retort::testing;

class ToolsPageTest : public QObject {
    Q_OBJECT

    const QString m_multiply = "print(await call_tool('compute', operation='multiply', a=7, b=6))";

    static void openSettings(const QString& tab)
    {
        QVERIFY(Desk::click("Settings"));
        QVERIFY(eventually([] { return QApplication::activeModalWidget() != nullptr; }));
        for (QTabBar* tabs : QApplication::activeModalWidget()->findChildren<QTabBar*>()) {
            for (int index = 0; index < tabs->count(); ++index) {
                if (tabs->tabText(index) == tab)
                    return tabs->setCurrentIndex(index);
            }
        }
        QFAIL("There is no such tab.");
    }

    static bool pick(const QString& list, const QString& text)
    {
        const auto item = [&] {
            const auto* rows = Desk::find<QListWidget>(list);
            return rows ? rows->findItems(text, Qt::MatchStartsWith).value(0) : nullptr;
        };
        if (!eventually([&] { return item() != nullptr; }))
            return false;
        item()->listWidget()->setCurrentItem(item());
        return true;
    }

    static void fill(const QString& field, const QString& text) { Desk::find<QLineEdit>(field)->setText(text); }

    /// Other buttons begin alike, so the question must be there first.
    static bool reply(const QString& answer)
    {
        return eventually([] { return Desk::button("Allow once") != nullptr; }) && Desk::click(answer);
    }

    static bool finishes(const Desk& desk, int runs)
    {
        return eventually([&] {
            return desk.all<RunResult>().size() == runs && !desk.chat->isBusy() && !Desk::button("Allow once");
        });
    }

private slots:
    void asksOnceForTheChatOrAlways()
    {
        Desk desk({{.calls = {m_multiply}}, {.text = "It is 42."}});
        desk.window->resize(1280, 720);
        openSettings("Tools");
        QVERIFY(Desk::click("Add the example"));
        QVERIFY(pick("Tool servers", "example: 2 tool"));
        VERIFY_HAS(Desk::find<QPlainTextEdit>("Tools of the server")->toPlainText(), "fetch_data(table: string)");
        QVERIFY(Desk::click("Save"));

        QVERIFY(Desk::send("What is 7 times 6?"));
        QVERIFY(Desk::click("Run"));
        QVERIFY(Desk::sees("\"operation\": \"multiply\""));
        VERIFY_HAS(desk.lastRequest(), "compute(operation:");
        photographBothThemes("tool-question");
        QVERIFY(Desk::click("Allow once"));
        QVERIFY(Desk::sees("It is 42."));
        QVERIFY(finishes(desk, 1));
        photographBothThemes("tool-log");

        int runs = 1;
        for (const QString answer : {"Don't allow", "Allow in this chat", ""}) {
            QVERIFY(desk.chat->runCode("python", m_multiply));
            QVERIFY((answer.isEmpty() || reply(answer)));
            QVERIFY(finishes(desk, ++runs));
        }
        QCOMPARE(desk.statuses(), "ok error ok ok");
        QVERIFY(desk.chat->runCode("python", "await call_tool('fetch_data', table='users')"));
        QVERIFY(reply("Always"));
        QVERIFY(finishes(desk, ++runs));

        desk.restart();
        openSettings("Tools");
        QVERIFY(pick("Tool servers", "example: 2 tool"));
        QVERIFY(pick("Allowed without asking", "fetch_data (example), always"));
        photographBothThemes("tools-page");
        QCOMPARE(Desk::namelessControls(), QStringList());
        QVERIFY(Desk::click("Revoke"));
        QVERIFY(pick("Allowed without asking", "compute (example), in this chat"));
        QVERIFY(Desk::click("Revoke"));
        QVERIFY(Desk::click("Cancel"));
        QCOMPARE(desk.engine->settings()->allowedTools + desk.chat->info().allowedTools, QStringList());
        QVERIFY(desk.chat->runCode("python", m_multiply));
        QVERIFY(Desk::click("Allow once"));
        QVERIFY(finishes(desk, ++runs));
    }

    void addsEditsAndRemovesAServer()
    {
        Desk desk;
        openSettings("Tools");
        QVERIFY(Desk::click("Add…"));
        QVERIFY(Desk::sees("The command runs on this computer"));
        fill("Name", "notes");
        fill("Command", "sh -c \"echo no notes here >&2; exit 3\"");
        Desk::find<QPlainTextEdit>("Variables")->setPlainText("NOTES_TOKEN=hunter2");
        QVERIFY(Desk::click("Add"));
        QVERIFY(Desk::sees("Write ${NOTES_TOKEN} in its place"));
        photographBothThemes("tool-server");
        QCOMPARE(Desk::namelessControls(), QStringList());
        Desk::find<QPlainTextEdit>("Variables")->setPlainText("LEVEL=debug");
        QVERIFY(Desk::click("Add"));
        QVERIFY(pick("Tool servers", "notes: does not work"));
        QVERIFY(Desk::sees("no notes here"));
        photographBothThemes("tools-problem");
        QVERIFY(Desk::click("Restart"));
        QVERIFY(desk.engine->tools().isStarting("notes"));
        QVERIFY(eventually([&] { return !desk.engine->tools().isStarting("notes"); }));
        QVERIFY(Desk::sees("no notes here"));

        desk.chat->permissions().setForChat(
            Grant::Tool, {toolGrant("notes", desk.engine->tools().servers()["notes"].toObject(), "compute")});
        QVERIFY(Desk::click("Edit…"));
        QVERIFY(Desk::sees("The command runs on this computer"));
        QCOMPARE(Desk::find<QLineEdit>("Command")->text(), "sh -c \"echo no notes here >&2; exit 3\"");
        fill("Name", "sums");
        fill("Command", "retort:example");
        QVERIFY(Desk::click("Save"));
        QVERIFY(pick("Tool servers", "sums: 2 tool"));
        QCOMPARE(desk.engine->settings()->toolServers.keys(), {"sums"});
        QCOMPARE(desk.chat->info().allowedTools, QStringList());

        QVERIFY(Desk::click("Remove"));
        QVERIFY(Desk::sees("Remove the server “sums”?"));
        QVERIFY(Desk::click("Remove"));
        QVERIFY(eventually([&] { return desk.engine->tools().tools().isEmpty(); }));
        QVERIFY(desk.engine->settings()->toolServers.isEmpty());
    }

    void importsAFileWithoutItsSecrets()
    {
        Desk desk;
        JsonObject locked = mockServer();
        locked["env"] = JsonObject{{"LOCKED_KEY", "hunter2"}};
        const JsonObject servers{
            {"open", mockServer()}, {"locked", locked}, {"far", JsonObject{{"url", "https://example.invalid"}}}};
        const QString path =
            put(desk.folder.filePath("tools.json"), JsonObject{{"mcpServers", servers}}.dump(Json::Form::Indented));
        openSettings("Tools");
        QVERIFY(Desk::click("Import…"));
        QVERIFY(Desk::choosePath(path));
        QVERIFY(Desk::sees("mcp_mock.py legacy"));
        QVERIFY(desk.engine->settings()->toolServers.isEmpty());
        QVERIFY(Desk::click("Import"));
        QVERIFY(pick("Tool servers", "open: 12 tool"));
        QVERIFY(Desk::sees("“far” was left out"));
        QVERIFY(pick("Tool servers", "locked: does not work"));
        QVERIFY(Desk::sees("The variable LOCKED_KEY is not set"));
        photographBothThemes("tools-imported");
        const QByteArray stored = contents(desk.home() + "/settings.json");
        QVERIFY(stored.contains("${LOCKED_KEY}"));
        QVERIFY(!stored.contains("hunter2"));
    }

    void editsTheAllowList()
    {
        Desk desk;
        openSettings("Allow-list");
        Desk::find<QComboBox>("Check Python")->setCurrentText("Always");
        auto* entries = Desk::find<QPlainTextEdit>("Allowed imports");
        VERIFY_HAS(entries->toPlainText(), "pandas");
        photographBothThemes("allow-list");
        QCOMPARE(Desk::namelessControls(), QStringList());
        entries->setPlainText("zipfile, sys");
        QVERIFY(Desk::sees("“sys” is also in the list of what is blocked"));
        QVERIFY(Desk::click("Reset this list"));
        VERIFY_HAS(entries->toPlainText(), "pandas");
        entries->setPlainText("zipfile\nmath");
        QVERIFY(Desk::click("Save"));

        desk.chat->setSettings(desk.engine->settings()->newChats);
        QVERIFY(desk.run("import zipfile"));
        QVERIFY(desk.run("import math\nimport json"));
        QCOMPARE(desk.statuses(), "ok blocked");
        QVERIFY(Desk::sees("Line 2: Importing json is not allowed."));
        photographBothThemes("blocked");
    }
};

RETORT_SUITE(ToolsPageTest)
#include "tools_page_test.moc"
