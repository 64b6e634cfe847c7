#include "core/files/credential_files.h"
#include "core/files/workspace.h"
#include "tests/core/files/scratch_folder.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace retort;
using namespace retort::testing;

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void aRunsFilesAreFoundByDifference()
    {
        const ScratchFolder scratch;
        scratch.write("work/old.txt", "1");
        scratch.write("work/gone.txt", "2");
        scratch.write("work/same.txt", "3");
        const auto changes = changesOf(*scratch.workspace(), [&] {
            scratch.write("work/old.txt", "changed");
            scratch.write("work/same.txt", "3");
            scratch.write("work/figs/new/żółw.png", "picture");
            QFile::remove(scratch.path("work/gone.txt"));
        });
        QCOMPARE(listed(changes), (QStringList{"added figs/new/żółw.png", "deleted gone.txt", "modified old.txt"}));
        QCOMPARE(changes.files[0].file.size, 7);
        QCOMPARE(changes.files[0].note, "");
        QCOMPARE(scratch.blobs().read(changes.files[1].file.hash, 10).value(), "2");
        QCOMPARE(changes.notes, QStringList());
        QVERIFY(scratch.blobs().read(changes.snapshot, 10'000)->contains("same.txt"));
    }

    void anOldTurnKeepsItsOldChart()
    {
        const ScratchFolder scratch;
        const auto workspace = scratch.workspace();
        const auto first = changesOf(*workspace, [&] { scratch.write("work/chart.png", "red"); });
        const QDateTime modified = QFileInfo(scratch.path("work/chart.png")).lastModified();
        const auto second = changesOf(*workspace, [&] {
            QFile chart(scratch.write("work/chart.png", "blu"));
            QVERIFY(chart.open(QIODevice::Append));
            QVERIFY(chart.setFileTime(modified, QFile::FileModificationTime));
        });
        QCOMPARE(listed(second), QStringList{"modified chart.png"});
        QCOMPARE(scratch.blobs().read(first.files[0].file.hash, 10).value(), "red");
        QCOMPARE(scratch.blobs().read(second.files[0].file.hash, 10).value(), "blu");
    }

    void aFileWrittenAgainAlikeIsNoChange()
    {
        const ScratchFolder scratch;
        scratch.write("work/a", "same");
        const auto workspace = scratch.workspace();
        QCOMPARE(listed(changesOf(*workspace, [&] { scratch.write("work/a", "same"); })), QStringList());
    }

    void aFileMayBecomeAFolderOrAProgram()
    {
        NEEDS(FileModes);
        const ScratchFolder scratch;
        scratch.write("work/out", "file");
        const QString script = scratch.write("work/script", "true");
        const auto changes = changesOf(*scratch.workspace(), [&] {
            QFile::remove(scratch.path("work/out"));
            scratch.write("work/out/a", "inner");
            QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner);
        });
        QCOMPARE(listed(changes), (QStringList{"deleted out", "added out/a", "modified script"}));
    }

    void linksAndPipesAreListedButNeverRead()
    {
        NEEDS(Links);
        const ScratchFolder scratch;
        scratch.write("outside/secret", QByteArray(100'000, 's'));
        const auto workspace = scratch.workspace();
        const auto changes = changesOf(*workspace, [&] {
            scratch.link("work/chart.png", "outside/secret");
            scratch.link("work/folder", "outside");
            QVERIFY(makePipe(scratch.path("work/pipe")));
        });
        QCOMPARE(listed(changes), (QStringList{"added chart.png", "added folder", "added pipe"}));
        for (const FileChange& change : changes.files) {
            QCOMPARE(change.file.hash, "");
            QVERIFY(change.note.contains(change.file.path == "pipe" ? "Not kept" : "never followed"));
        }
        QCOMPARE_LT(scratch.blobs().usedBytes(), 100'000);
        QCOMPARE(listed(changesOf(*workspace, [] {})), QStringList());
    }

    void namesThatAreNotTextStayApart()
    {
        const QByteArrayList names{"z\xff", "z\xfe", "z\357\277\275ff", "\xef\xbb\xbfz", "z"};
        QSet<QString> paths;
        for (const QByteArray& name : names)
            paths << nameAsText(name);
        QCOMPARE(paths.size(), names.size());
#ifdef Q_OS_LINUX
        const ScratchFolder scratch;
        const auto changes = changesOf(*scratch.workspace(), [&] {
            for (const QByteArray& name : names)
                FolderHandle::open(scratch.path("work"))->createFile(name).value()->write(name);
        });
        QCOMPARE(changes.files.size(), names.size());
        for (const FileChange& change : changes.files)
            QCOMPARE(nameAsText(scratch.blobs().read(change.file.hash, 10).value()), change.file.path);
#endif
    }

    void filesThatOtherProgramsRunAreFlagged_data()
    {
        QTest::addColumn<bool>("flagged");
        for (const char* path :
             {".envrc", "sub/.git/hooks/pre-commit", ".git/config", ".git", ".VSCode/tasks.json", "tests/conftest.py",
              ".github/workflows/ci.yml", "lib/site-packages/a.pth", "open me.desktop", ".husky/line\nbreak"})
            QTest::newRow(path) << true;
        for (const char* path : {"chart.png", "model.pth", "config", ".git/HEAD", "my_conftest.py", ".gitignore"})
            QTest::newRow(path) << false;
    }

    void filesThatOtherProgramsRunAreFlagged()
    {
        QFETCH(bool, flagged);
        const ScratchFolder scratch;
        const auto changes =
            changesOf(*scratch.workspace(), [&] { scratch.write(QString("work/") + QTest::currentDataTag(), "x"); });
        QCOMPARE(changes.files.size(), 1);
        QCOMPARE(changes.files[0].note.contains("by themselves"), flagged);
        QCOMPARE(changes.files[0].file.hash.isEmpty(), isCredentialFile(changes.files[0].file.path));
    }

    void aWorkspaceIsLockedForTheLengthOfARun()
    {
        const ScratchFolder scratch;
        auto first = scratch.workspace();
        const QString again = systemHas(Ability::Links) ? scratch.link("alias", "work") : scratch.path("work");
        const auto second = Workspace::open(again, scratch.path("other"), scratch.blobs()).value();
        QCOMPARE(second->folder(), first->folder());
        QVERIFY(!first->endRun());

        QVERIFY(first->beginRun());
        QVERIFY(second->beginRun().error().contains("Another run"));
        QVERIFY(!first->beginRun());
        QVERIFY(first->endRun());
        QVERIFY(second->beginRun());
        QVERIFY(second->endRun());

        QVERIFY(first->beginRun());
        first.reset();
        QVERIFY(second->beginRun());
    }

    void aDeletedWorkspaceIsMadeAgain()
    {
        const ScratchFolder scratch;
        scratch.write("work/a", "1");
        const auto workspace = scratch.workspace();
        const auto changes = changesOf(*workspace, [&] { QDir(workspace->folder()).removeRecursively(); });
        QCOMPARE(listed(changes), QStringList{"deleted a"});
        QCOMPARE(listed(changesOf(*workspace, [&] { scratch.write("work/b", "2"); })), QStringList{"added b"});
    }

    void aWorkspaceSwappedForALinkIsRefusedAndUnlocked()
    {
        NEEDS(Links);
        const ScratchFolder scratch;
        scratch.write("outside/secret", "secret");
        const auto workspace = scratch.workspace();
        QVERIFY(workspace->beginRun());
        QVERIFY(QDir().rename(scratch.path("work"), scratch.path("moved")));
        scratch.link("work", "outside");
        QVERIFY(workspace->endRun().error().contains("link"));
        QVERIFY(workspace->beginRun().error().contains("link"));
        QVERIFY(FolderHandle::open(scratch.path("moved"))->tryLock());
    }

    void aFileCannotBeAWorkspace()
    {
        const ScratchFolder scratch;
        const QString file = scratch.write("file", "x");
        QVERIFY(Workspace::open(file, scratch.path("state"), scratch.blobs()).error().contains(file));
        QVERIFY(!Workspace::open("", scratch.path("state"), scratch.blobs()));
    }
};

RETORT_SUITE(WorkspaceTest)
#include "core/files/credential_files.h"
#include "workspace_test.moc"
