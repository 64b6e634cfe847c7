#include "core/files/content.h"
#include "core/files/manifest.h"
#include "tests/core/files/scratch_folder.h"
#include "tests/support/checks.h"
#include "tests/support/suites.h"

#include <QDirIterator>
#include <QTest>

using namespace retort;
using namespace retort::testing;
using namespace std::chrono_literals;

class SnapshotterTest : public QObject {
    Q_OBJECT

    // With no content read, only the index can give a hash.
    static bool isIndexed(const ScratchFolder& scratch, const QString& path)
    {
        const auto workspace = scratch.workspace();
        workspace->setHurried(true);
        return workspace->record() && !workspace->filesNotKept().contains(path);
    }

    static QMap<QString, QString> hashesOnDisk(const ScratchFolder& scratch)
    {
        QMap<QString, QString> hashes;
        const QDir top(scratch.path("work"));
        for (QDirIterator files(top.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = top.relativeFilePath(files.next());
            hashes[path] = hashOf(scratch.read("work/" + path));
        }
        return hashes;
    }

    static QMap<QString, QString> hashesIn(const ScratchFolder& scratch, const QString& snapshot)
    {
        QMap<QString, QString> hashes;
        const Manifest manifest = Manifest::read(scratch.blobs(), snapshot).value();
        for (const auto& [path, state] : manifest.paths.asKeyValueRange()) {
            if (state.kind == PathState::Kind::File)
                hashes[path] = scratch.blobs().contains(state.hash, state.size) ? state.hash : "missing";
        }
        return hashes;
    }

    static void fill(const ScratchFolder& scratch, int count)
    {
        for (int i = 0; i < count; ++i)
            scratch.write(QString("work/%1/%2").arg(i % 20).arg(i), QByteArray::number(i % 300));
    }

private slots:
    void onlyFilesThatHaveBeenStillAreTrusted()
    {
        const ScratchFolder scratch;
        scratch.write("work/data", QByteArray(2 << 20, 'x'));
        changesOf(*scratch.workspace({.timestampDoubt = 1h}), [] {});
        QVERIFY(!isIndexed(scratch, "data"));

        changesOf(*scratch.workspace({.timestampDoubt = -1h}), [] {});
        QVERIFY(isIndexed(scratch, "data"));
        scratch.write("work/data", "other content");
        QVERIFY(!isIndexed(scratch, "data"));
    }

    void aRestoredModificationTimeHidesNoChange()
    {
        const ScratchFolder scratch;
        const QFileInfo data(scratch.write("work/data", "red"));
        const auto modified = std::filesystem::last_write_time(data.filesystemFilePath());
        const auto folder = FolderHandle::open(scratch.path("work"));
        const FileStatus before = folder->status("data").value();
        const auto changes = changesOf(*scratch.workspace({.timestampDoubt = -1h}), [&] {
            // Until the file system's clock has moved on.
            do {
                scratch.write("work/data", "blu");
                std::filesystem::last_write_time(data.filesystemFilePath(), modified);
            } while (folder->status("data") == before);
        });
        QCOMPARE(listed(changes), QStringList{"modified data"});
    }

    void aLargeWorkspaceIsRecordedExactlyAndCheaply()
    {
        const ScratchFolder scratch;
        fill(scratch, 2500);
        const auto workspace = scratch.workspace({.timestampDoubt = -1h});
        const QString first = changesOf(*workspace, [] {}).snapshot;
        QCOMPARE(hashesIn(scratch, first), hashesOnDisk(scratch));
        const qint64 used = scratch.blobs().usedBytes();
        QCOMPARE(changesOf(*workspace, [] {}).snapshot, first);
        QCOMPARE(scratch.blobs().usedBytes(), used);

        const auto changes = changesOf(*workspace, [&] {
            scratch.write("work/3/3", "changed");
            scratch.write("work/new/chart.png", "picture");
            QFile::remove(scratch.path("work/4/4"));
        });
        QCOMPARE(listed(changes), (QStringList{"modified 3/3", "deleted 4/4", "added new/chart.png"}));
        QCOMPARE(hashesIn(scratch, changes.snapshot), hashesOnDisk(scratch));
        QCOMPARE_LT(scratch.blobs().usedBytes() - used, used / 5);
        QCOMPARE(scratch.workspace()->record(), changes.snapshot);

        const QString whole = changesOf(*workspace, [&] {
                                  for (int folder = 1; folder < 20; ++folder)
                                      QDir(scratch.path(QString("work/%1").arg(folder))).removeRecursively();
                              }).snapshot;
        QCOMPARE(hashesIn(scratch, whole), hashesOnDisk(scratch));
    }

    void aNewNameIsFoundInAFolderThatLooksUntouched()
    {
        const ScratchFolder scratch;
        fill(scratch, 2500);
        const auto workspace = scratch.workspace({.timestampDoubt = -1h});
        changesOf(*workspace, [] {});
        const std::filesystem::path folder = QFileInfo(scratch.path("work/3")).filesystemFilePath();
        const auto modified = std::filesystem::last_write_time(folder);
        const auto changes = changesOf(*workspace, [&] {
            scratch.write("work/3/hidden", "new");
            std::filesystem::last_write_time(folder, modified);
        });
        QCOMPARE(listed(changes), QStringList{"added 3/hidden"});
        QCOMPARE(hashesIn(scratch, changes.snapshot), hashesOnDisk(scratch));
    }

    void whatIsDeletedFromALargeStoreIsStoredAgain()
    {
        const ScratchFolder scratch;
        fill(scratch, 2500);
        const auto workspace = scratch.workspace({.timestampDoubt = -1h});
        changesOf(*workspace, [] {});
        const QString snapshot = changesOf(*workspace, [] {}).snapshot;
        const QString part = Manifest::read(scratch.blobs(), snapshot)->parts.at(7);
        QVERIFY(QFile::remove(scratch.blobs().pathOf(part)));
        QVERIFY(QFile::remove(scratch.blobs().pathOf(hashOf("42"))));
        QVERIFY(Manifest::read(scratch.blobs(), snapshot).error().contains("missing or damaged"));

        QCOMPARE(workspace->record(), snapshot);
        QCOMPARE(hashesIn(scratch, snapshot), hashesOnDisk(scratch));
    }

    void aSmallChangeToALargeFolderIsReadFromFewParts()
    {
        const ScratchFolder scratch;
        fill(scratch, 2500);
        const auto workspace = scratch.workspace({.timestampDoubt = -1h});
        const QString before = workspace->record().value();
        scratch.write("work/3/3", "changed");
        scratch.write("work/new/deep/file", "new");
        QVERIFY(QFile::remove(scratch.path("work/4/4")));
        const QString after = workspace->record().value();
        const auto listedChanges = [](const Manifest& one, const Manifest& other) {
            QStringList lines;
            for (const PathChange& change : one.allChangesTo(other))
                lines << QString("%1 %2 %3").arg(change.path).arg(int(change.from.kind)).arg(int(change.to.kind));
            return lines;
        };
        const Manifest whole = Manifest::read(scratch.blobs(), after).value();
        const auto [first, second] = Manifest::readPair(scratch.blobs(), before, after).value();
        QCOMPARE(listedChanges(first, second), listedChanges(Manifest::read(scratch.blobs(), before).value(), whole));
        QCOMPARE_GE(listedChanges(first, second).size(), 5);
        QCOMPARE_LT(first.paths.size() + second.paths.size(), 700);

        const Manifest some = Manifest::readFor(scratch.blobs(), after, {"3/3", "4/4", "7/7"}).value();
        for (const char* path : {"3/3", "4/4", "7/7"})
            QVERIFY(some.paths.value(path) == whole.paths.value(path));
        QCOMPARE_LT(some.paths.size(), 250);
    }

    void aManifestInPartsIsRead()
    {
        const ScratchFolder scratch;
        QString top;
        for (const char* name : {"snapshot-1.json", "snapshot-2.json"})
            top = scratch.blobs().put(contents(QString(RETORT_TESTS_DIR "/fixtures/") + name)).value();
        const Manifest manifest = Manifest::read(scratch.blobs(), top).value();
        QCOMPARE(manifest.paths.keys(), (QStringList{"bin", "bin/deep", "bin/deep/run", "huge.bin"}));
        QCOMPARE(manifest.partialFolders, QStringList{"venv"});
    }

    void aHurriedRecordReadsNothingAndInventsNoChange()
    {
        const ScratchFolder scratch;
        scratch.write("work/data", "content");
        const auto workspace = scratch.workspace();
        workspace->setHurried(true);
        const auto changes = changesOf(*workspace, [&] {
            QCOMPARE(workspace->filesNotKept(), QStringList{"data"});
            workspace->setHurried(false);
        });
        QCOMPARE(listed(changes), QStringList());
        QCOMPARE(hashesIn(scratch, changes.snapshot), hashesOnDisk(scratch));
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

    void whatIsNotKeptIsStillListed()
    {
        const ScratchFolder scratch;
        const auto workspace = scratch.workspace({.roomBytes = 5000});
        const auto changes = changesOf(*workspace, [&] {
            scratch.write("work/big", QByteArray(5000, 'x'));
            scratch.write("work/small", "x");
        });
        QCOMPARE(listed(changes), (QStringList{"added big", "added small"}));
        QCOMPARE(changes.files[0].file, (FileVersion{"big", "", 5000}));
        QVERIFY(changes.files[0].note.contains("almost full"));
        QVERIFY(!changes.files[1].file.hash.isEmpty());

        QCOMPARE(listed(changesOf(*workspace, [] {})), QStringList());
        QCOMPARE(listed(changesOf(*workspace, [&] { scratch.write("work/big", QByteArray(5001, 'x')); })),
                 QStringList{"modified big"});
    }

    void aStoreThatCannotBeWrittenLosesNoChange()
    {
        NEEDS(FileSizeLimit);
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
        QVERIFY(flood.notes[0].contains("many/, old/"));
        QVERIFY(flood.notes[0].contains("At most 10"));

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

    void theObjectsOfARepositoryThatCodeMadeAreKept()
    {
        const ScratchFolder scratch;
        const auto changes = changesOf(*scratch.workspace(), [&] { scratch.write("work/.git/objects/ab/cd", "1"); });
        QCOMPARE(listed(changes), QStringList{"added .git/objects/ab/cd"});
    }

    void theObjectsOfTheUsersOwnRepositoryAreLeftOut()
    {
        const ScratchFolder scratch;
        scratch.write("work/.git/HEAD", "ref");
        const auto changes = changesOf(*scratch.workspace(), [&] {
            scratch.write("work/.git/objects/ab/cd", "1");
            scratch.write("work/objects/ab", "2");
        });
        QCOMPARE(listed(changes), QStringList{"added objects/ab"});
    }
};

RETORT_SUITE(SnapshotterTest)
#include "snapshotter_test.moc"
