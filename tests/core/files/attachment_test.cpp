#include "core/files/workspace.h"
#include "tests/core/files/scratch_folder.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace retort;
using namespace retort::testing;

class AttachmentTest : public QObject {
    Q_OBJECT

private slots:
    void theAttachedVersionIsKeptAndTheOriginalIsApart()
    {
        const ScratchFolder scratch;
        const FileVersion version = scratch.workspace()->attach(scratch.write("in/my sales.csv", "a,b")).value();
        QCOMPARE(version, (FileVersion{"my sales.csv", scratch.blobs().put("a,b").value(), 3}));
        QCOMPARE(scratch.read("work/my sales.csv"), "a,b");

        scratch.write("work/my sales.csv", "overwritten");
        QCOMPARE(scratch.read("in/my sales.csv"), "a,b");
        QCOMPARE(scratch.blobs().read(version.hash, 10).value(), "a,b");
    }

    void otherContentGetsAnotherName()
    {
        const ScratchFolder scratch;
        const auto workspace = scratch.workspace();
        QCOMPARE(workspace->attach(scratch.write("a/data.tar.gz", "one"))->path, "data.tar.gz");
        QCOMPARE(workspace->attach(scratch.write("b/data.tar.gz", "two"))->path, "data-2.tar.gz");
        QCOMPARE(workspace->attach(scratch.write("c/data.tar.gz", "two"))->path, "data-2.tar.gz");
        QCOMPARE(scratch.read("work/data.tar.gz"), "one");
        QCOMPARE(workspace->attach(scratch.write("a/.env", "one"))->path, ".env");
        QCOMPARE(workspace->attach(scratch.write("b/.env", "two"))->path, ".env-2");
    }

    void aPlantedLinkIsNotWrittenThrough()
    {
        NEEDS(Links);
        const ScratchFolder scratch;
        scratch.write("precious", "untouched");
        scratch.link("work/data.csv", "precious");
        scratch.link("work/data-2.csv", "planted");
        QCOMPARE(scratch.workspace()->attach(scratch.write("data.csv", "rows"))->path, "data-3.csv");
        QCOMPARE(scratch.read("precious"), "untouched");
        QVERIFY(!QFile::exists(scratch.path("planted")));
    }

    void theUsersLinksAreFollowedButNotTheCodes()
    {
        NEEDS(Links);
        const ScratchFolder scratch;
        scratch.write("outside/secret", "secret");
        const auto workspace = scratch.workspace();
        scratch.link("alias", "work");
        scratch.link("work/folder", "outside");
        QVERIFY(!workspace->attach(scratch.link("work/result.csv", "outside/secret")));
        QVERIFY(!workspace->attach(scratch.path("alias/result.csv")));
        QVERIFY(!workspace->attach(scratch.path("work/folder/secret")));
        QCOMPARE(workspace->attach(scratch.link("latest.csv", "outside/secret"))->path, "latest.csv");
    }

    void aFileOfTheWorkspaceIsNotCopied()
    {
        const ScratchFolder scratch;
        QCOMPARE(scratch.workspace()->attach(scratch.write("work/sub/data.csv", "rows"))->path, "sub/data.csv");
        QCOMPARE(scratch.names("work"), QStringList{"sub"});
    }

    void onlyOrdinaryFilesAreAttached()
    {
        NEEDS(NamedPipes);
        const ScratchFolder scratch;
        const auto workspace = scratch.workspace();
        QVERIFY(makePipe(scratch.path("pipe")));
        for (const QString& source : {scratch.path("pipe"), scratch.path("state"), scratch.path("missing")})
            QVERIFY(workspace->attach(source).error().contains(source));
        QCOMPARE(scratch.names("work"), QStringList());
    }

    void aFileTooLargeToKeepIsStillCopied()
    {
        const ScratchFolder scratch;
        const QByteArray content = QByteArray("0123456").repeated(100'000);
        const auto version = scratch.workspace({.roomBytes = 10})->attach(scratch.write("big", content));
        QCOMPARE(version.value(), (FileVersion{"big", "", content.size()}));
        QVERIFY(scratch.read("work/big") == content);
    }

    void whatIsPastTheLimitIsRefusedBeforeCopying()
    {
        NEEDS(FileSizeLimit);
        const ScratchFolder scratch;
        const QString huge = scratch.write("outside/huge.bin", {});
        QVERIFY(QFile::resize(huge, 65LL << 30));
        const WriteLimit outerCap(1 << 20);
        QVERIFY(
            scratch.workspace()->attach(huge).error().contains("holds 65.0 GiB, and an attachment may hold 64.0 GiB"));
        QVERIFY(scratch.workspace()->attachFolder(scratch.path("outside")).error().contains("may hold 64.0 GiB"));
        QCOMPARE(scratch.names("work"), QStringList());
    }

    void aFailedCopyLeavesNoStump()
    {
        NEEDS(FileSizeLimit);
        const ScratchFolder scratch;
        const auto workspace = scratch.workspace();
        const QString source = scratch.write("data.csv", QByteArray(5000, 'x'));
        const auto version = [&] {
            const WriteLimit limit(1000);
            return workspace->attach(source);
        }();
        QVERIFY(!version);
        QCOMPARE(scratch.names("work"), QStringList());
    }

    void anAttachmentIsNotARunsResult()
    {
        const ScratchFolder scratch;
        const auto workspace = scratch.workspace();
        const auto changes = changesOf(*workspace, [&] { QVERIFY(workspace->attach(scratch.write("late.csv", "x"))); });
        QCOMPARE(listed(changes), QStringList());
    }
};

RETORT_SUITE(AttachmentTest)
#include "attachment_test.moc"
