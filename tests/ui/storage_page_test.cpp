#include "core/features/disk_use/disk_use.h"
#include "tests/support/suites.h"
#include "tests/ui/desk.h"

#include <QSpinBox>

#include <filesystem>

using namespace retort;
using namespace retort::testing;

class StoragePageTest : public QObject {
    Q_OBJECT

    static ChatFolders storeChat(const Desk& desk, const QString& id, int daysOld, bool pinned = false)
    {
        const ChatInfo chat{
            .id = id, .title = id, .updated = QDateTime::currentDateTimeUtc().addDays(-daysOld), .pinned = pinned};
        ChatStore::open(desk.home() + "/chats.db").value()->save(chat, {}).value();
        ChatFolders folders(desk.home(), chat);
        QDir().mkpath(folders.workspace);
        QDir().mkpath(folders.packages(SandboxKind::Local));
        return folders;
    }

    static QByteArray filler(qsizetype bytes) { return {bytes, 'x'}; }

private slots:
    void measuringFollowsNoLink()
    {
        NEEDS(Links);
        const Desk desk;
        const ChatFolders folders = storeChat(desk, "a", 0);
        put(folders.workspace + "/.hidden", filler(300));
        put(folders.packages(SandboxKind::Local) + "/module.py", filler(200));
        put(desk.folder.filePath("outside"), filler(100'000));
        QVERIFY(QFile::link(desk.folder.path(), folders.workspace + "/up"));
        const ChatDiskUse use = measureDiskUse(desk.home()).value().chats.first();
        QVERIFY(use.files >= 300);
        QVERIFY(use.files < 1000);
        QCOMPARE(use.packages, 200);
    }

    void pastTheLimitTheUserIsToldAndChooses()
    {
        const Desk desk;
        desk.window->resize(1280, 720);
        const ChatFolders old = storeChat(desk, "Old survey", 40);
        storeChat(desk, "Pinned budget", 400, true);
        storeChat(desk, "Recent", 2);
        // Each name of a file counts, so a gibibyte needs little room.
        const QString big = put(old.workspace + "/0", filler(8 << 20));
        for (int name = 1; name < 140; ++name)
            std::filesystem::create_hard_link(big.toStdString(),
                                              QString("%1/%2").arg(old.workspace).arg(name).toStdString());

        QVERIFY(desk.chooseInMenu("Disk use"));
        QVERIFY(Desk::sees("Chats take 1.1 GiB"));
        Desk::find<QSpinBox>("Disk limit")->setValue(1);
        QVERIFY(Desk::click("Save"));
        QVERIFY(Desk::sees("more than your limit of 1.0 GiB"));
        QVERIFY(QFile::exists(big));
        Desk::photograph("over-limit");

        QVERIFY(Desk::click("Free space"));
        QVERIFY(eventually([] { return Desk::button("Old chats (1.1 GiB)") != nullptr; }));
        Desk::photograph("storage");
        QVERIFY(Desk::click("Old chats"));
        QVERIFY(Desk::sees("• Old survey"));
        QVERIFY(Desk::click("Delete"));
        QVERIFY(Desk::sees("Freed 1.1 GiB"));
        QVERIFY(eventually([&] { return !QFile::exists(big); }));
        QCOMPARE(desk.engine->chats().store().list()->size(), 2);
    }

    void onlyOldVersionsGo()
    {
        const Desk desk;
        desk.drop(put(desk.folder.filePath("given.txt"), "the original"));
        QVERIFY(Desk::click("Send"));
        QVERIFY(eventually([&] { return !desk.all<UserMessage>().isEmpty(); }));
        QVERIFY(desk.settle());
        QVERIFY(desk.run(
            "import PIL.Image\nPIL.Image.new('RGB', (9, 9)).save('p.png')\nopen('a.txt', 'w').write('1' * 2048)"));
        QVERIFY(desk.run("for name in 'a.txt', 'given.txt', 'p.png': open(name, 'w').write('new')"));
        const auto kept = [&](const FileVersion& file) {
            return desk.chat->runner().blobs().contains(file.hash, file.size);
        };
        const QList<RunResult> runs = desk.all<RunResult>();

        QVERIFY(desk.chooseInMenu("Disk use"));
        QVERIFY(Desk::click("Old file versions (2.0 KiB)"));
        QVERIFY(Desk::click("Cancel"));
        QVERIFY(kept(runs.first().files.first().file));
        QVERIFY(Desk::click("Old file versions"));
        QVERIFY(Desk::click("Delete"));
        QVERIFY(Desk::sees("Freed 2.0 KiB"));
        QVERIFY(!kept(runs.first().files.first().file));
        QVERIFY(kept(picturesOf(runs.first().output.items).first()));
        QVERIFY(kept(runs.last().files.first().file));
        QVERIFY(kept(desk.all<UserMessage>().first().attachments.first().file));
        QVERIFY(desk.chat->runner().blobs().read(runs.first().snapshot, 1 << 20));
        QCOMPARE(contents(desk.inWorkspace("a.txt")), "new");
    }

    void requestsAndRerunsCount()
    {
        const Desk desk;
        const ChatFolders folders = storeChat(desk, "counted", 1);
        const qint64 before = measureDiskUse(desk.home())->ofChat("counted");
        for (const QString& folder : {folders.own + "/sent", folders.reruns}) {
            QDir().mkpath(folder);
            put(folder + "/file", QByteArray(1000, 'x'));
        }
        QCOMPARE(measureDiskUse(desk.home())->ofChat("counted"), before + 2000);
    }

    void packagesGoUnlessTheChatIsOpenElsewhere()
    {
        NEEDS(Links);
        const Desk desk;
        const QString spare = storeChat(desk, "spare", 1).packages(SandboxKind::Local);
        const QString held = put(storeChat(desk, "held", 1).packages(SandboxKind::Local) + "/m.py", filler(500));
        put(spare + "/m.py", filler(500));
        QVERIFY(QFile::link(QFileInfo(held).path(), spare + "/link"));
        const auto other = Engine::open(desk.home()).value();
        QVERIFY(other->chats().open("held"));

        QVERIFY(desk.chooseInMenu("Disk use"));
        QVERIFY(Desk::click("Chats' packages ("));
        QVERIFY(Desk::click("Delete"));
        QVERIFY(Desk::sees("Freed"));
        QVERIFY(!QFile::exists(spare));
        QVERIFY(QFile::exists(held));
    }
};

RETORT_SUITE(StoragePageTest)
#include "storage_page_test.moc"
