#include "core/chat/chat_store.h"
#include "tests/e2e/small_disk.h"
#include "tests/support/sql.h"
#include "tests/support/store_damage.h"
#include "tests/support/suites.h"

#include <QDir>

#include <array>

using namespace retort;
using namespace retort::testing;

class StoreFaultsTest : public QObject {
    Q_OBJECT

    std::optional<Program> m_retort;
    QString m_home;
    QString m_store;
    QString m_cell;

    int run(const QStringList& arguments) { return m_retort->run(arguments); }
    QString said() const { return m_retort->out + m_retort->err; }
    QString chatId() const { return m_retort->events("chat").value(0)["id"].toString(); }

    QString exported(const QString& id)
    {
        QFile::remove(m_retort->folder.filePath("chat.md"));
        run({"chats", "export", id, "--out", "chat.md"});
        return QString::fromUtf8(contents(m_retort->folder.filePath("chat.md")));
    }

    QString keptCopy(const QString& name) const
    {
        return m_home + '/' + QDir(m_home).entryList({"damaged-*"}).value(0) + '/' + name;
    }

    /// Leaves a chat of two runs in the write-ahead log, with the second under way.
    QString killDuringSecondRun()
    {
        const QString slow = m_retort->file("slow.py", "import time; open('began', 'a').write('x'); time.sleep(200)");
        m_retort->start({"exec", m_cell, slow, "--json", "--work-dir", "work"});
        const bool began = eventually([&] { return QFile::exists(m_retort->folder.filePath("work/began")); });
        m_retort->process.kill();
        m_retort->finish();
        return began ? chatId() : QString();
    }

private slots:
    void init()
    {
        m_retort.emplace();
        m_home = m_retort->folder.filePath("home");
        m_store = m_home + "/chats.db";
        m_cell = m_retort->file("cell.py", "print(6 * 7)");
    }

    void anUndoWithoutRoomChangesNothingAndTheNextIsForTheSameRun()
    {
        NEEDS(Mounts);
        Program retort;
        SmallDisk disk(retort);
        QVERIFY(disk.isReady());
        QCOMPARE(
            retort.run({"exec", "--json", retort.file("1.py", "with open('rows', 'w') as f: f.write('x' * 900_000)"),
                        retort.file("2.py", "import os\nos.remove('rows'); open('note', 'w').close()")}),
            0);
        const QString id = retort.events("chat").value(0)["id"].toString();
        const QByteArray inWorkspace = "(cd home/workspaces/" + id.toLatin1() + " && test \"$(ls -A)\" = ";
        QVERIFY(disk.fill(500));
        QCOMPARE(retort.run({"undo", id}), 1);
        VERIFY_HAS(retort.out + retort.err, "disk is full");
        QVERIFY(disk.perform(inWorkspace + "note)"));
        QVERIFY(disk.free());
        QCOMPARE(retort.run({"undo", id}), 0);
        QVERIFY(disk.perform(inWorkspace + "rows)"));
    }

    void aFullDiskIsNamedAndTheHistoryStaysReadable()
    {
        NEEDS(Mounts);
        SmallDisk disk(*m_retort);
        QVERIFY(disk.isReady());
        QCOMPARE(run({"exec", m_cell, "--json"}), 0);
        const QString id = chatId();
        QVERIFY(disk.fill());
        QCOMPARE(run({"exec", m_cell}), 2);
        VERIFY_HAS(said(), "space");
        QCOMPARE(run({"chats", "list"}), 0);
        VERIFY_HAS(exported(id), "42");
        QVERIFY(disk.free());
        QCOMPARE(run({"exec", m_cell, "--chat", id}), 0);
    }

    void whereverTheDiskRunsOutNothingRunsUnrecorded_data()
    {
        QTest::addColumn<int>("sparedKiB");
        for (const int spared : {0, 4, 24, 48, 80, 112, 144, 176, 208, 240, 272, 304})
            QTest::addRow("%d KiB", spared) << spared;
    }

    void whereverTheDiskRunsOutNothingRunsUnrecorded()
    {
        NEEDS(Mounts);
        QFETCH(const int, sparedKiB);
        SmallDisk disk(*m_retort);
        QVERIFY(disk.fill(sparedKiB));
        const QString counting = m_retort->file("count.py", "open('tally', 'a').write('x')");
        QVERIFY(run(QStringList{"exec", "--work-dir", "work"} + QStringList(20, counting)) > 0);
        VERIFY_HAS(said(), "space");

        QVERIFY(disk.free());
        QCOMPARE(run({"chats", "repair"}), 0);
        VERIFY_HAS(said(), "nothing was changed");
        QCOMPARE(run({"chats", "list", "--json"}), 0);
        const QString id = chatId();
        const QByteArray tally = contents(m_retort->folder.filePath("work/tally"));
        QCOMPARE(run(QStringList{"exec", m_cell} + (id.isEmpty() ? QStringList() : QStringList{"--chat", id})), 0);
        QCOMPARE(contents(m_retort->folder.filePath("work/tally")), tally);
        QCOMPARE_GE(exported(id).count("open('tally'"), tally.size());
    }

    void aReadOnlyHistoryCanBeReadAndSaysSo_data()
    {
        QTest::addColumn<bool>("crashed");
        QTest::newRow("closed") << false;
        QTest::newRow("left by a crash") << true;
    }

    void aReadOnlyHistoryCanBeReadAndSaysSo()
    {
        NEEDS(Mounts);
        QFETCH(const bool, crashed);
        SmallDisk disk(*m_retort);
        QVERIFY(disk.isReady());
        QVERIFY(crashed ? !killDuringSecondRun().isEmpty() : run({"exec", m_cell, "--json"}) == 0);
        const QString id = chatId();
        QVERIFY(disk.setReadOnly(true));
        VERIFY_HAS(exported(id), "42");
        QCOMPARE(run({"exec", m_cell, "--chat", id}), 2);
        VERIFY_HAS(said(), "read-only");
        QVERIFY(disk.setReadOnly(false));
        QCOMPARE(run({"exec", m_cell, "--chat", id}), 0);
    }

    void aDamagedHistoryIsKeptAndRepaired_data()
    {
        QTest::addColumn<QStringList>("readable");
        QTest::addColumn<QStringList>("rescued");
        const QStringList all{"first 39", "middle 0", "middle 39", "last 39"};
        QTest::newRow("cut short") << QStringList() << QStringList{"first 39", "middle 0"};
        QTest::newRow("garbage header") << QStringList() << all;
        QTest::newRow("version lost") << QStringList() << all;
        QTest::newRow("middle page") << all << all;
        QTest::newRow("list of chats") << QStringList() << all;
    }

    void aDamagedHistoryIsKeptAndRepaired()
    {
        QFETCH(const QStringList, readable);
        QFETCH(const QStringList, rescued);
        const QByteArray kind = QTest::currentDataTag();
        storeThreeChats(m_home);
        if (kind == "cut short")
            QVERIFY(QFile::resize(m_store, QFileInfo(m_store).size() * 2 / 3));
        else if (kind == "garbage header")
            put(m_store, contents(m_store).replace(0, 100, QByteArray(100, 'x')));
        else if (kind == "version lost")
            put(m_store, contents(m_store).replace(60, 4, QByteArray(4, '\0')));
        else
            QVERIFY(ruinPageWith(m_store, kind == "middle page" ? "\"text\":\"middle 20 " : "The middle"));
        const QByteArray damaged = contents(m_store);

        QCOMPARE(run({"exec", m_cell, "--chat", "middle"}), 2);
        VERIFY_HAS(said(), "retort chats repair");
        QCOMPARE(run({"exec", m_cell}), 2);
        VERIFY_HAS(said(), "damaged");
        for (const QString& message : readable)
            VERIFY_HAS(exported(message.section(' ', 0, 0)), message);
        QVERIFY(contents(m_store) == damaged);

        QCOMPARE(run({"chats", "repair"}), 0);
        QVERIFY(contents(keptCopy("chats.db")) == damaged);
        for (const QString& message : rescued)
            VERIFY_HAS(exported(message.section(' ', 0, 0)), message);
        QCOMPARE(run({"exec", m_cell, "--chat", "middle"}), 0);
    }

    void aRepairThatRescuesNothingSaysSo()
    {
        storeThreeChats(m_home);
        const QByteArray damaged = contents(m_store).replace(0, 4096, QByteArray(4096, '\0'));
        put(m_store, damaged);
        QCOMPARE(run({"chats", "repair"}), 0);
        VERIFY_HAS(said(), "No chat could be read");
        QVERIFY(contents(keptCopy("chats.db")) == damaged);
        QCOMPARE(run({"exec", m_cell}), 0);
    }

    void aRepairWithLittleRoomIsWholeOrChangesNothing()
    {
        NEEDS(Mounts);
        storeThreeChats(m_home);
        QVERIFY(ruinPageWith(m_store, "\"text\":\"middle 20 "));
        const QByteArray damaged = QFile::encodeName(m_store);
        QList<int> statuses;
        for (const int percent : {150, 250, 290, 330, 370}) {
            SmallDisk disk(*m_retort);
            QVERIFY(disk.perform("mkdir home && cp " + damaged + " home"));
            QVERIFY(disk.fill(int(QFileInfo(m_store).size() * percent / 100 / 1024)));
            statuses << run({"chats", "repair"});
            QVERIFY(disk.free());
            if (statuses.last() == 0)
                VERIFY_HAS(exported("last"), "last 39");
            else
                QVERIFY(disk.perform("cmp " + damaged + " home/chats.db"));
        }
        QCOMPARE(statuses.first(), 2);
        QCOMPARE(statuses.last(), 0);
    }

    void aBackupEndsTheRefusal()
    {
        storeThreeChats(m_home);
        const QByteArray backup = contents(m_store);
        put(m_store, "rubbish");
        QCOMPARE(run({"chats", "list"}), 2);
        put(m_store, backup);
        QCOMPARE(run({"exec", m_cell, "--chat", "last"}), 0);
    }

    void aDamagedLogIsNoticedAndKept_data()
    {
        QTest::addColumn<QByteArray>("place");
        QTest::newRow("header") << QByteArray("\x37\x7f\x06");
        QTest::newRow("middle") << QByteArray("time.sleep");
    }

    void aDamagedLogIsNoticedAndKept()
    {
        QFETCH(const QByteArray, place);
        storeThreeChats(m_home);
        QVERIFY(!killDuringSecondRun().isEmpty());
        QVERIFY(ruinPageWith(m_store + "-wal", place));
        const QByteArray log = contents(m_store + "-wal");
        QCOMPARE(run({"chats", "list"}), 2);
        VERIFY_HAS(said(), "latest changes");
        QVERIFY(contents(m_store + "-wal") == log);
        QCOMPARE(run({"chats", "repair"}), 0);
        QVERIFY(contents(keptCopy("chats.db-wal")) == log);
        VERIFY_HAS(exported("last"), "last 39");
    }

    void aRepairWaitsForOtherPrograms()
    {
        storeThreeChats(m_home);
        QVERIFY(ruinPageWith(m_store, "\"text\":\"middle 20 "));
        const auto other = ChatStore::open(m_store).value();
        QCOMPARE(run({"chats", "repair"}), 2);
        VERIFY_HAS(said(), "Another Retort");
        QCOMPARE(other->list()->size(), 3);
    }

    void whatIsNewerOrUnreadableIsLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("wayOn");
        QTest::newRow("newer history") << QByteArray("{}") << "Update Retort";
        QTest::newRow("newer settings") << QByteArray("{\"version\": 2}") << "Update Retort";
        QTest::newRow("torn settings") << QByteArray("{\"version\": 1, \"new_ch") << "move it away";
        QTest::newRow("a list") << QByteArray("[1]") << "holds no settings";
    }

    void whatIsNewerOrUnreadableIsLeftAlone()
    {
        QFETCH(const QByteArray, settings);
        QFETCH(const QString, wayOn);
        storeThreeChats(m_home);
        QVERIFY(settings != "{}" || executeSql(m_store, {"PRAGMA user_version = 99"}));
        put(m_home + "/settings.json", settings);
        const QByteArray store = contents(m_store);
        QCOMPARE(run({"exec", m_cell}), 2);
        VERIFY_HAS(said(), wayOn);
        run({"chats", "repair"});
        QVERIFY(contents(m_store) == store);
        QCOMPARE(contents(m_home + "/settings.json"), settings);
    }

    void programsThatStartTogetherShareTheHistory()
    {
        for (int round = 0; round < 4; ++round) {
            const QString home = m_home + QString::number(round);
            std::array<Program, 4> programs;
            for (Program& program : programs) {
                program.environment.insert("RETORT_HOME", home);
                program.start({"exec", m_cell, m_cell});
            }
            for (Program& program : programs)
                QVERIFY2(program.finish() == 0, qPrintable(program.err));
            const auto store = ChatStore::open(home + "/chats.db").value();
            QCOMPARE(store->list("print 7")->size(), 4);
            QCOMPARE(store->list()->size(), 4);
        }
    }

    void aChatInUseIsRefusedUntilItsProgramEnds()
    {
        Program other;
        other.environment.insert("RETORT_HOME", m_home);
        other.server.setReplies({{.text = "Thinking", .hold = true}});
        other.start(other.asking("Go") << "--json");
        QVERIFY(eventually([&] { return other.server.requests().size() == 1 && other.out.endsWith('\n'); }));
        const QString id = other.events("chat").first()["id"].toString();
        QCOMPARE(run({"exec", m_cell, "--chat", id}), 2);
        VERIFY_HAS(said(), "open in another Retort");
        VERIFY_HAS(exported(id), "Go");
        other.server.release();
        QCOMPARE(other.finish(), 0);
        QCOMPARE(exported(id).count("Thinking"), 1);

        // As a program leaves it that dies while taking it.
        put(m_home + "/chats/" + id + "/lock", {});
        QCOMPARE(run({"exec", m_cell, "--chat", id}), 0);
    }

    void aCommandThatNeverBeganLeavesNoChat()
    {
        QCOMPARE(run({"run", "Go"}), 3);
        QCOMPARE(run({"chats", "list"}), 0);
        QCOMPARE(said(), QString());
    }
};

RETORT_SUITE(StoreFaultsTest)
#include "store_faults_test.moc"
