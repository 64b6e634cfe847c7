#include "core/session/crash_journal.h"
#include "tests/support/sql.h"
#include "tests/support/store_damage.h"
#include "tests/support/suites.h"
#include "tests/support/system_calls.h"
#include "tests/ui/desk.h"
#include "ui/window/start_trouble.h"

#include <QDir>
#include <QProcess>

using namespace retort;
using namespace retort::testing;

class TroubleWindowTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<StartTrouble> m_dialog;

    QString home() const { return m_folder->path(); }

    void start()
    {
        m_dialog = std::make_unique<StartTrouble>(home(), Engine::open(home()));
        m_dialog->open();
    }

    void photograph(const QString& name) const
    {
        const QString folder = qEnvironmentVariable("RETORT_SCREENSHOTS");
        if (folder.isEmpty())
            return;
        // Lets the layout settle. No check depends on it.
        QTest::qWait(500);
        QVERIFY(m_dialog->grab().save(folder + '/' + name + ".png"));
    }

    qsizetype chatsOnceStarted() const
    {
        const auto engine = m_dialog->result() == QDialog::Accepted ? m_dialog->takeEngine() : nullptr;
        return engine ? engine->chats().store().list()->size() : -1;
    }

    /// Replaces the window with one on what a crash at this moment would leave.
    static void crash(Desk& desk)
    {
        const QString id = desk.chat->info().id;
        QMap<QString, QByteArray> left;
        const QString store = historyPath(desk.home());
        for (const QString& path : {store, QString(store + "-wal"), CrashJournal::pathIn(desk.chat->folders().own)})
            left[path] = contents(path);
        desk.window.reset();
        desk.engine.reset();
        for (const auto& [path, bytes] : left.asKeyValueRange())
            put(path, bytes);
        desk.engine = Engine::open(desk.home()).value();
        desk.chat = desk.engine->chats().open(id).value();
        desk.openWindow();
    }

private slots:
    void init()
    {
        m_folder.emplace();
        storeThreeChats(home());
    }

    void cleanup() { m_dialog.reset(); }

    void afterACrashWhatWasWatchedIsThere()
    {
        Desk desk({{.text = "The first half of a thought", .hold = true}, {.text = "The whole of it."}});
        QVERIFY(desk.chat->runCode("python", "import time\nprint('epoch', 1)\ntime.sleep(900)"));
        QVERIFY(Desk::sees("epoch 1"));
        crash(desk);
        QVERIFY(Desk::sees("epoch 1"));
        QVERIFY(Desk::sees("Retort closed during this run"));
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::sees("half of a thought"));
        crash(desk);
        QVERIFY(Desk::sees("half of a thought"));
        QVERIFY(Desk::sees("incomplete"));
        QVERIFY(Desk::sees("before this turn"));
        Desk::photograph("after-crash");
        QVERIFY(Desk::click("Continue"));
        QVERIFY(Desk::sees("The whole of it."));
    }

    void aFullDiskStopsTheChatUntilThereIsRoom()
    {
        NEEDS(FileSizeLimit);
        Desk desk({{.text = "Worth keeping", .hold = true}});
        QVERIFY(Desk::send("Go"));
        QVERIFY(Desk::sees("Worth keeping"));
        {
            const WriteLimit fullDisk(0);
            desk.server.release();
            QVERIFY(desk.settle());
            QVERIFY(Desk::sees("Free some disk space"));
        }
        Desk::photograph("full-disk");
        QVERIFY(Desk::click("Try again"));
        QVERIFY(eventually([] { return !Desk::visibleText().contains("disk space"); }));
        desk.restart();
        QVERIFY(Desk::sees("Worth keeping"));
    }

    void aWindowStartsOnAFullDisk()
    {
        NEEDS(FileSizeLimit);
        Desk desk({{.text = "Noted."}});
        QVERIFY(Desk::send("Earlier words"));
        QVERIFY(Desk::sees("Noted."));
        QVERIFY(desk.settle());
        const QString id = desk.chat->info().id;
        desk.window.reset();
        desk.engine.reset();
        {
            const WriteLimit fullDisk(0);
            desk.engine = Engine::open(desk.home()).value();
            desk.chat = desk.engine->chats().open(id).value();
            desk.openWindow();
            QVERIFY(Desk::sees("Earlier words"));
            QVERIFY(Desk::sees("may be full"));
        }
        QVERIFY(Desk::click("Try again"));
        QVERIFY(Desk::send("Later words"));
        QVERIFY(desk.settle());
        desk.restart();
        QVERIFY(Desk::sees("Later words"));
    }

    /// Permissions do not bind root, so the test starts itself again with the folder mounted read-only.
    void aReadOnlyHistoryCanBeRead()
    {
        NEEDS(Mounts);
        const QString readOnly = qEnvironmentVariable("RETORT_TEST_READ_ONLY");
        if (readOnly.isEmpty()) {
            QProcess again;
            const QString script = R"(mount --bind -o ro "$0" "$0" && RETORT_TEST_READ_ONLY=$0 exec "$@")";
            again.start("unshare",
                        {"--map-root-user", "--mount", "sh", "-c", script, home(),
                         QCoreApplication::applicationFilePath(), "trouble_window", QTest::currentTestFunction()});
            QVERIFY(again.waitForFinished(int(std::chrono::milliseconds(3 * patience).count())));
            QVERIFY2(again.exitCode() == 0,
                     QByteArray(again.readAllStandardOutput() + again.readAllStandardError()).constData());
            return;
        }
        const auto engine = Engine::open(readOnly).value();
        MainWindow window(*engine, *engine->chats().open("last").value());
        window.show();
        QVERIFY(Desk::sees("last 39"));
        QVERIFY(Desk::sees("read-only"));
        QVERIFY(Desk::button("Try again"));
    }

    void damageIsNamedWhenMetAndRepairedAtTheNextStart()
    {
        QVERIFY(ruinPageWith(historyPath(home()), "\"text\":\"middle 20 "));
        {
            const auto engine = Engine::open(home()).value();
            MainWindow window(*engine, *engine->chats().create({.model = ModelOptions()}));
            window.show();
            window.chats().openChat("middle");
            QVERIFY(Desk::sees("middle 39"));
            QVERIFY(Desk::sees("is damaged"));
            Desk::photograph("damage-met");
        }
        start();
        QVERIFY(Desk::sees("The history is damaged"));
        QVERIFY(Desk::button("Open read-only"));
        QCOMPARE(Desk::namelessControls(), QStringList());
        photograph("damaged-history");
        QVERIFY(Desk::click("Repair"));
        QVERIFY(Desk::sees("has 3 chat"));
        photograph("repaired");
        QVERIFY(Desk::click("Continue"));
        QCOMPARE(chatsOnceStarted(), 3);
    }

    void damagedSettingsAreSetAside()
    {
        put(Settings::pathIn(home()), "{\"version\": 1, \"new_ch");
        start();
        QVERIFY(Desk::sees("The settings are damaged"));
        photograph("damaged-settings");
        QVERIFY(Desk::click("Start with the defaults"));
        QVERIFY(Desk::click("Continue"));
        QCOMPARE(chatsOnceStarted(), 3);
        const QDir folder(home());
        QCOMPARE(contents(folder.filePath(folder.entryList({"settings.json.*"}).value(0))),
                 "{\"version\": 1, \"new_ch");
    }

    void aNewerHistoryIsNotOfferedForRepair()
    {
        QVERIFY(executeSql(historyPath(home()), {"PRAGMA user_version = 99"}));
        start();
        QVERIFY(Desk::sees("Update Retort"));
        QVERIFY(!Desk::button("Repair"));
        QVERIFY(!Desk::button("Only read"));
        photograph("newer-history");
        QVERIFY(executeSql(historyPath(home()), {"PRAGMA user_version = 2"}));
        QVERIFY(Desk::click("Try again"));
        QCOMPARE(chatsOnceStarted(), 3);
    }

    void twoWindowsKeepTheirOwnChats()
    {
        Desk desk({{.text = "Heard."}});
        const auto other = Engine::open(desk.home()).value();
        ChatSession* theirs = other->chats().create(desk.chat->settings());
        QVERIFY(Desk::send("In the first"));
        QVERIFY(Desk::sees("Heard."));
        QVERIFY(desk.settle());
        desk.window->hide();

        MainWindow second(*other, *theirs);
        second.show();
        QVERIFY(Desk::send("In the second"));
        QVERIFY(eventually([&] { return !theirs->isBusy(); }));
        second.chats().openChat(desk.chat->info().id);
        QVERIFY(Desk::sees("open in another Retort"));
        QVERIFY(Desk::sees("In the first"));
        QVERIFY(desk.run("1"));
        QCOMPARE(desk.engine->chats().store().list("In the")->size(), 2);
    }
};

RETORT_SUITE(TroubleWindowTest)
#include "trouble_window_test.moc"
