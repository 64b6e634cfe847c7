#include "core/base/platform/folder_handle.h"
#include "tests/core/files/scratch_folder.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace retort;
using namespace retort::testing;

class FolderHandleTest : public QObject {
    Q_OBJECT

private slots:
    void noLinkIsFollowedInAnyPosition()
    {
        NEEDS(Links);
        const ScratchFolder scratch;
        scratch.write("outside/inner/secret", "secret");
        scratch.link("work/file", "outside/inner/secret");
        scratch.link("work/folder", "outside");
        scratch.link("work/dangling", "outside/planted");
        const FolderHandle work = FolderHandle::open(scratch.path("work")).value();

        QCOMPARE(work.status("file")->kind, FileStatus::Kind::Link);
        QVERIFY(!work.openFile("file"));
        QVERIFY(!work.folder({"folder"}));
        QVERIFY(!work.folder({"folder", "inner"}));
        QVERIFY(!FolderHandle::open(scratch.path("work/folder/inner")));
        QVERIFY(!work.createFile("dangling"));
        QCOMPARE(scratch.names("outside"), QStringList{"inner"});
    }

    void aNameCannotBeAPath()
    {
        const ScratchFolder scratch;
        const QByteArray secret = QFile::encodeName(scratch.write("secret", "secret"));
        scratch.write("work/inner/file", "content");
        const FolderHandle work = FolderHandle::open(scratch.path("work")).value();

        for (const QByteArray& name : QByteArrayList{"../secret", secret, "inner/file", ".."}) {
            QVERIFY(!work.openFile(name));
            QVERIFY(!work.status(name));
            work.removeFile(name);
        }
        QVERIFY(!work.folder({".."}));
        QCOMPARE(scratch.read("secret"), "secret");
    }

    void aHandleKeepsItsFolderWhenTheNameIsSwapped()
    {
        NEEDS(Links);
        const ScratchFolder scratch;
        scratch.write("work/data", "ours");
        scratch.write("outside/data", "secret");
        const FolderHandle work = FolderHandle::open(scratch.path("work")).value();
        QVERIFY(QDir().rename(scratch.path("work"), scratch.path("moved")));
        scratch.link("work", "outside");
        QCOMPARE(work.openFile("data").value().file->readAll(), "ours");
    }

    void aPipeIsRefusedWithoutBlocking()
    {
        NEEDS(NamedPipes);
        const ScratchFolder scratch;
        QVERIFY(makePipe(scratch.path("pipe")));
        QVERIFY(FolderHandle::open(scratch.path(""))->openFile("pipe").error().contains("ordinary file"));
    }
};

RETORT_SUITE(FolderHandleTest)
#include "folder_handle_test.moc"
