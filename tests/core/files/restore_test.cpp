#include "core/files/file_transaction.h"
#include "core/files/restore.h"
#include "tests/core/files/scratch_folder.h"
#include "tests/support/file_tree.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace retort;
using namespace retort::testing;

class RestoreTest : public QObject {
    Q_OBJECT

    using State = RestoreOutcome::State;

    static RestorePlan planToUndo(const ScratchFolder& scratch, Workspace& workspace, const std::function<void()>& run)
    {
        return planRestore(workspace, scratch.blobs(), {reversed(changesOf(workspace, run).paths)}).value();
    }

private slots:
    void aStepThatFailsLateTakesAllOthersBack()
    {
        const ScratchFolder scratch;
        scratch.write("work/gone/deep/a", "old");
        scratch.write("work/report", "old");
        const auto workspace = scratch.workspace();
        const RestorePlan plan = planToUndo(scratch, *workspace, [&] {
            QDir(scratch.path("work/gone")).removeRecursively();
            scratch.write("work/report", "new");
            scratch.write("work/made/b", "new");
            scratch.write("work/other/c", "new");
        });
        scratch.write("work/made/mine", "late");
        const FileTree before = treeAt(workspace->folder(), Times::All);
        const RestoreOutcome outcome = restore(*workspace, scratch.blobs(), plan.changes, false);
        QCOMPARE(outcome.state, State::NothingChanged);
        VERIFY_HAS(outcome.problems.join(' '), "made could not be restored");
        QCOMPARE(differences(treeAt(workspace->folder(), Times::All), before), "");
    }

    void aDamagedVersionChangesNothing()
    {
        const ScratchFolder scratch;
        scratch.write("work/a", "first");
        scratch.write("work/z", "last");
        const auto workspace = scratch.workspace();
        const RestorePlan plan = planToUndo(scratch, *workspace, [&] {
            scratch.write("work/a", "new");
            scratch.write("work/z", "new");
        });
        put(scratch.blobs().pathOf(hashOf("last")), "lost");
        const FileTree before = treeAt(workspace->folder());
        VERIFY_HAS(restore(*workspace, scratch.blobs(), plan.changes, false).problems.join(' '), "damaged");
        QCOMPARE(differences(treeAt(workspace->folder()), before), "");
    }

    void aCredentialFileIsNeverStoredAndGoesBackOnlyWithItsFolder()
    {
        const ScratchFolder scratch;
        scratch.write("work/app/.env", "KEY=marmalade");
        const auto workspace = scratch.workspace();
        const RestorePlan plan = planToUndo(scratch, *workspace, [&] {
            QDir().rename(scratch.path("work/app"), scratch.path("work/moved"));
            scratch.write("work/.env", "KEY=made by the code");
        });
        QVERIFY(!scratch.blobs().hashes().contains(hashOf("KEY=marmalade")));
        QCOMPARE(plan.leftAlone, QStringList{".env"});
        QVERIFY(!plan.without({"app/.env"}).files().contains("moved/.env"));
        QCOMPARE(restore(*workspace, scratch.blobs(), plan.changes, false).state, State::Done);
        QCOMPARE(scratch.read("work/app/.env"), "KEY=marmalade");
        QCOMPARE(scratch.names("work"), (QStringList{".env", "app"}));
    }

    void anUndoThatCannotBringBackACredentialFileIsNotWhole()
    {
        const ScratchFolder scratch;
        scratch.write("work/.env", "KEY=marmalade");
        scratch.write("work/id_rsa", "quince");
        const auto workspace = scratch.workspace();
        const RestorePlan plan = planToUndo(scratch, *workspace, [&] {
            scratch.write("work/.env", "KEY=");
            QFile::remove(scratch.path("work/id_rsa"));
        });
        QCOMPARE(plan.notKept, (QStringList{".env", "id_rsa"}));
    }

    void aFolderWithTheUsersFileStaysAndBlocksAFileOfItsName()
    {
        const ScratchFolder scratch;
        scratch.write("work/out", "a file");
        const auto workspace = scratch.workspace();
        const WorkspaceChanges run = changesOf(*workspace, [&] {
            QFile::remove(scratch.path("work/out"));
            scratch.write("work/out/a", "run");
            scratch.write("work/new/b", "run");
        });
        scratch.write("work/out/mine", "1");
        scratch.write("work/new/mine", "2");
        const RestorePlan plan = planRestore(*workspace, scratch.blobs(), {reversed(run.paths)}).value();
        QCOMPARE(plan.blocked, QStringList{"out"});
        QCOMPARE(restore(*workspace, scratch.blobs(), plan.changes, false).state, State::Done);
        QCOMPARE(treeAt(workspace->folder()).keys(), (QStringList{"new", "new/mine", "out", "out/mine"}));
    }

    void eachStoredFormatIsRestored_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("script");
        for (const char* name : {"1", "2"})
            QTest::newRow(name) << name << "7";
        QTest::newRow("3") << "3" << "750";
    }

    void eachStoredFormatIsRestored()
    {
        QFETCH(QString, name);
        QFETCH(QString, script);
        const ScratchFolder scratch;
        const QString fixture = RETORT_TESTS_DIR "/fixtures/store-" + name;
        const BlobStore blobs(fixture + "/blobs");
        const auto workspace = scratch.workspace();
        const Manifest manifest =
            Manifest::read(blobs, QString::fromLatin1(contents(fixture + "/top").trimmed())).value();
        const RestorePlan plan = planRestore(*workspace, blobs, {Manifest().allChangesTo(manifest)}).value();
        QVERIFY(plan.isWhole());
        QCOMPARE(restore(*workspace, blobs, plan.changes, false).state, State::Done);
        QCOMPARE(scratch.read("work/data/tides.csv"), "hour,height\n1,2.5\n2,3.1\n");
        QVERIFY(treeAt(workspace->folder())["run.sh"].startsWith(script));
        QCOMPARE(QFileInfo(scratch.path("work/latest")).isSymLink(), name == "3");
    }
};

RETORT_SUITE(RestoreTest)
#include "restore_test.moc"
