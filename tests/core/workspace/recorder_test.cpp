#include "core/workspace/recorder.h"
#include "tests/core/workspace/scratch_folder.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace retort;
using namespace retort::testing;
using namespace std::chrono_literals;

class RecorderTest : public QObject {
    Q_OBJECT

    // With nothing left to read, only the index can give a hash.
    static bool isIndexed(const ScratchFolder& scratch, const QString& path)
    {
        Recorder recorder(scratch.blobs(), {.readBytes = 0}, StatIndex::load(scratch.path("state/stat-index")));
        return !recorder.record(FolderHandle::open(scratch.path("work")).value()).files[path].hash.isEmpty();
    }

private slots:
    void onlyFilesThatHaveBeenStillAreTrusted()
    {
        const ScratchFolder scratch;
        scratch.write("work/data", "content");
        changesOf(*scratch.workspace({.timestampDoubt = 1h}), [] {});
        QVERIFY(!isIndexed(scratch, "data"));

        changesOf(*scratch.workspace({.timestampDoubt = -1h}), [] {});
        QVERIFY(isIndexed(scratch, "data"));
        scratch.write("work/data", "other content");
        QVERIFY(!isIndexed(scratch, "data"));
    }

    void theIndexIsNotFooledByARestoredModificationTime()
    {
        FileStatus status{.kind = FileStatus::Kind::File, .size = 3, .inode = 7, .modified = 5s, .changed = 5s};
        StatIndex index;
        index.remember("a", status, "hash");
        QCOMPARE(index.hashOf("a", status), "hash");
        status.changed += 1ns;
        QCOMPARE(index.hashOf("a", status), "");
    }

    void aDamagedIndexOrAnEmptiedStoreOnlyCostsTime()
    {
        const ScratchFolder scratch;
        scratch.write("work/data", "content");
        scratch.write("state/stat-index", QByteArray(50, '\x7f'));
        const auto workspace = scratch.workspace({.timestampDoubt = -1h});
        QCOMPARE(listed(changesOf(*workspace, [] {})), QStringList());

        QVERIFY(QDir(scratch.path("blobs")).removeRecursively());
        const auto changes = changesOf(*workspace, [&] { QFile::remove(scratch.path("work/data")); });
        QCOMPARE(scratch.blobs().read(changes.files.at(0).file.hash, 10).value(), "content");
    }

    void whatIsNotKeptIsStillListed_data()
    {
        QTest::addColumn<SnapshotLimits>("limits");
        QTest::addColumn<QString>("reason");
        QTest::newRow("file") << SnapshotLimits{.fileBytes = 1000} << "larger than";
        QTest::newRow("snapshot") << SnapshotLimits{.readBytes = 1000} << "at a time";
        QTest::newRow("store") << SnapshotLimits{.storeBytes = 1000} << "make room";
    }

    void whatIsNotKeptIsStillListed()
    {
        QFETCH(SnapshotLimits, limits);
        QFETCH(QString, reason);
        const ScratchFolder scratch;
        const auto workspace = scratch.workspace(limits);
        const auto changes = changesOf(*workspace, [&] {
            scratch.write("work/big", QByteArray(5000, 'x'));
            scratch.write("work/small", "x");
        });
        QCOMPARE(listed(changes), (QStringList{"added big", "added small"}));
        QCOMPARE(changes.files[0].file, (FileVersion{"big", "", 5000}));
        QVERIFY(changes.files[0].note.contains(reason));
        QVERIFY(!changes.files[1].file.hash.isEmpty());

        QCOMPARE(listed(changesOf(*workspace, [] {})), QStringList());
        QCOMPARE(listed(changesOf(*workspace, [&] { scratch.write("work/big", QByteArray(5001, 'x')); })),
                 QStringList{"modified big"});
    }

    void deletingOldVersionsMakesRoom()
    {
        const ScratchFolder scratch;
        QVERIFY(QFile::remove(scratch.blobs().pathOf(scratch.blobs().put(QByteArray(5000, 'x')).value())));
        const auto changes = changesOf(*scratch.workspace({.storeBytes = 1000}), [&] { scratch.write("work/a", "1"); });
        QCOMPARE(changes.files.at(0).note, "");
    }

    void theLastOfTheDiskIsLeftForTheChat()
    {
        const ScratchFolder scratch;
        const auto changes =
            changesOf(*scratch.workspace({.spareDiskBytes = 1LL << 60}), [&] { scratch.write("work/a", "1"); });
        QVERIFY(changes.files.at(0).note.contains("almost full"));
    }

    void aStoreThatCannotBeWrittenLosesNoChange()
    {
        const ScratchFolder scratch;
        const auto workspace = scratch.workspace();
        QVERIFY(workspace->beginRun());
        scratch.write("work/result", "content");
        const auto [changes, next] = [&] {
            const WriteLimit limit(0);
            auto ended = workspace->endRun();
            return std::pair(ended, workspace->beginRun());
        }();
        QCOMPARE(listed(changes.value()), QStringList{"added result"});
        QVERIFY(changes->files[0].note.startsWith("Not kept"));
        QCOMPARE(changes->snapshot, "");
        QCOMPARE(changes->notes.size(), 1);
        QVERIFY(!next);
        QVERIFY(workspace->beginRun());
    }

    void tooManyFilesInventNoChanges()
    {
        const ScratchFolder scratch;
        scratch.write("work/old/deep/kept", "1");
        const auto workspace = scratch.workspace({.entries = 10});
        const auto flood = changesOf(*workspace, [&] {
            for (int i = 0; i < 30; ++i)
                scratch.write(QString("work/many/%1").arg(i), "x");
            scratch.write("work/result.png", "picture");
        });
        QCOMPARE(flood.files.size(), 8);
        QCOMPARE(listed(flood).filter("added").size(), 8);
        QVERIFY(listed(flood).contains("added result.png"));
        QCOMPARE(flood.notes.size(), 1);
        QVERIFY(flood.notes[0].contains("many/, old/") && flood.notes[0].contains("At most 10"));

        const auto ebb = changesOf(*workspace, [&] { QDir(scratch.path("work/many")).removeRecursively(); });
        QCOMPARE(listed(ebb).filter("added"), QStringList());
        QCOMPARE(ebb.notes, flood.notes);
    }

    void foldersAreFollowedOnlySoDeep()
    {
        const ScratchFolder scratch;
        const auto changes = changesOf(*scratch.workspace({.depth = 2}), [&] {
            scratch.write("work/a/b/seen", "1");
            scratch.write("work/a/b/c/unseen", "2");
        });
        QCOMPARE(listed(changes), QStringList{"added a/b/seen"});
        QVERIFY(changes.notes.at(0).contains("a/b/c/"));
    }

    void gitsObjectsAreLeftOut()
    {
        const ScratchFolder scratch;
        const auto changes = changesOf(*scratch.workspace(), [&] {
            scratch.write("work/.git/objects/ab/cd", "1");
            scratch.write("work/objects/ab", "2");
        });
        QCOMPARE(listed(changes), QStringList{"added objects/ab"});
    }
};

RETORT_SUITE(RecorderTest)
#include "recorder_test.moc"
