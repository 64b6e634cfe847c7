#include "core/files/blob_store.h"
#include "core/files/content.h"
#include "tests/core/files/scratch_folder.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>
#include <QTest>
#include <QtConcurrentMap>

using namespace retort;
using namespace retort::testing;

class BlobStoreTest : public QObject {
    Q_OBJECT

    static QByteArray noise(qsizetype size)
    {
        QList<quint32> numbers(size / 4);
        QRandomGenerator(7).fillRange(numbers.data(), numbers.size());
        return {reinterpret_cast<const char*>(numbers.constData()), size};
    }

private slots:
    void aSmallChangeToLargeContentCostsLittle_data()
    {
        QTest::addColumn<int>("replaced");
        QTest::addColumn<QByteArray>("with");
        QTest::newRow("overwritten") << 3 << QByteArray("abc");
        QTest::newRow("inserted") << 0 << QByteArray("a new line");
        QTest::newRow("cut") << 70'001 << QByteArray();
    }

    void aSmallChangeToLargeContentCostsLittle()
    {
        QFETCH(int, replaced);
        QFETCH(QByteArray, with);
        const ScratchFolder scratch;
        const BlobStore blobs = scratch.blobs();
        const QByteArray first = noise(20 << 20);
        const QByteArray second = QByteArray(first).replace(1'000'000, replaced, with);
        QCOMPARE(blobs.put(first).value(), hashOf(first));
        const qint64 used = blobs.usedBytes();
        QCOMPARE(blobs.put(second).value(), hashOf(second));
        QCOMPARE_LT(blobs.usedBytes() - used, 1 << 20);
        QVERIFY(blobs.read(hashOf(first), 1 << 30) == first);

        const qint64 promised = blobs.bytesFreedBy({hashOf(first)});
        QCOMPARE(blobs.remove({hashOf(first)}), promised);
        QCOMPARE(blobs.hashes(), QSet{hashOf(second)});
        QVERIFY(blobs.read(hashOf(second), 1 << 30) == second);
        blobs.remove({hashOf(second)});
        QCOMPARE(blobs.usedBytes(), 0);
    }

    void piecesAreReadFromAnyPlaceAndJoinedForOtherPrograms()
    {
        const ScratchFolder scratch;
        const QByteArray content = noise(6 << 20);
        const QString address = scratch.blobs().pathOf(scratch.blobs().put(content).value());
        const auto reader = BlobStore::openAt(address).value();
        QVERIFY(reader->seek(3'000'001));
        QVERIFY(reader->read(2'000'000) == content.mid(3'000'001, 2'000'000));
        QVERIFY(reader->readAll() == content.mid(5'000'001));
        QFile joined(BlobStore::joinAt(address).value());
        QVERIFY(joined.open(QIODevice::ReadOnly));
        QVERIFY(joined.readAll() == content);
    }

    void aLostPieceIsNoticedAndMendedByTheNextPut()
    {
        const ScratchFolder scratch;
        const BlobStore blobs = scratch.blobs();
        const QByteArray content = noise(6 << 20);
        const QString hash = blobs.put(content).value();
        QVERIFY(QDir(scratch.path("blobs/pieces/" + scratch.names("blobs/pieces").first())).removeRecursively());
        QVERIFY(!blobs.contains(hash, content.size()));
        QVERIFY(blobs.saveAs(hash, scratch.path("copy")).error().contains("missing"));
        QVERIFY(blobs.put(content));
        QVERIFY(blobs.contains(hash, content.size()));
    }

    void contentWithoutRoomLeavesNoPiece()
    {
        const ScratchFolder scratch;
        QFile source(scratch.write("data", noise(6 << 20)));
        QVERIFY(source.open(QIODevice::ReadOnly));
        qint64 room = 3 << 20;
        QCOMPARE(scratch.blobs().putFile(source, source.size(), room, {}).error(), BlobStore::noRoom());
        QCOMPARE(scratch.blobs().usedBytes(), 0);
        QCOMPARE(room, 3 << 20);
    }

    void aLargeBlobInOnePieceIsStillRead()
    {
        const ScratchFolder scratch;
        const QByteArray content = noise(6 << 20);
        const QString hash = hashOf(content);
        scratch.write("blobs/" + hash.first(2) + '/' + hash, content);
        QVERIFY(scratch.blobs().contains(hash, content.size()));
        QVERIFY(scratch.blobs().saveAs(hash, scratch.path("copy")));
        QVERIFY(scratch.read("copy") == content);
    }

    void contentIsNamedByItsSha256AndStoredOnce()
    {
        const ScratchFolder scratch;
        const BlobStore blobs = scratch.blobs();
        const QString hash = blobs.put("abc").value();
        QCOMPARE(hash, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        QCOMPARE(blobs.put("abc").value(), hash);
        QCOMPARE(blobs.usedBytes(), 3);
        QCOMPARE(blobs.read(hash, std::numeric_limits<qint64>::max()).value(), "abc");
        QCOMPARE(blobs.read(hash, 2).value(), "ab");
        QCOMPARE(blobs.read(blobs.put({}).value(), 10).value(), "");
    }

    void aMalformedHashNamesNoFile()
    {
        const ScratchFolder scratch;
        const QStringList malformed{"", "abc", QString("../").repeated(21) + 'x', QString(64, 'G')};
        for (const QString& hash : malformed) {
            QCOMPARE(scratch.blobs().pathOf(hash), "");
            QVERIFY(scratch.blobs().read(hash, 10).error().contains("not kept"));
        }
    }

    void threadsMayStoreTheSameContent()
    {
        const ScratchFolder scratch;
        QList<QByteArray> contents;
        for (int i = 0; i < 400; ++i)
            contents << QByteArray::number(1000 + i / 4);
        const auto roundTrip = [blobs = scratch.blobs()](const QByteArray& content) {
            return blobs.read(blobs.put(content).value_or(""), 10).value_or("lost");
        };
        QCOMPARE(QtConcurrent::blockingMapped(contents, roundTrip), contents);
        QCOMPARE(scratch.blobs().usedBytes(), 400);
    }

    void aTruncatedBlobIsNotSavedAndIsMendedByTheNextPut()
    {
        const ScratchFolder scratch;
        const BlobStore blobs = scratch.blobs();
        const QString hash = blobs.put("whole").value();
        QVERIFY(QFile::resize(blobs.pathOf(hash), 2));
        QVERIFY(blobs.saveAs(hash, scratch.path("copy")).error().contains("damaged"));
        QCOMPARE(scratch.names(""), QStringList{"blobs"});

        QCOMPARE(blobs.put("whole").value(), hash);
        QCOMPARE(blobs.read(hash, 10).value(), "whole");
    }

    void savingReplacesTheTargetWithAnOrdinaryFile()
    {
        const ScratchFolder scratch;
        const QString hash = scratch.blobs().put("new").value();
        const QString program = scratch.write("program", "old");
        QVERIFY(QFile::setPermissions(program, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        QVERIFY(scratch.blobs().saveAs(hash, program));
        QCOMPARE(scratch.read("program"), "new");
        QVERIFY(!QFileInfo(program).isExecutable());

        scratch.write("program", "edited");
        QCOMPARE(scratch.blobs().read(hash, 10).value(), "new");
    }

    void savingDoesNotWriteThroughALink()
    {
        NEEDS(Links);
        const ScratchFolder scratch;
        scratch.write("precious", "untouched");
        QVERIFY(scratch.blobs().saveAs(scratch.blobs().put("chart").value(), scratch.link("chart.png", "precious")));
        QCOMPARE(scratch.read("chart.png"), "chart");
        QCOMPARE(scratch.read("precious"), "untouched");
    }

    void aFailedWriteLeavesNothingBehind()
    {
        NEEDS(FileSizeLimit);
        const ScratchFolder scratch;
        const BlobStore blobs = scratch.blobs();
        const QString hash = blobs.put(QByteArray(5000, 'a')).value();
        const QString target = scratch.write("out/report", "earlier");
        const QStringList stored = scratch.names("blobs");

        const auto [saved, put] = [&] {
            const WriteLimit limit(1000);
            return std::pair(blobs.saveAs(hash, target), blobs.put(QByteArray(5000, 'b')));
        }();
        QVERIFY(saved.error().contains(target));
        QCOMPARE(scratch.read("out/report"), "earlier");
        QCOMPARE(scratch.names("out"), QStringList{"report"});
        QVERIFY(put.error().contains(blobs.folder()));
        QCOMPARE(scratch.names("blobs"), stored);
    }

#ifdef Q_OS_LINUX
    void aFullDiskIsNamedWithItsRemedy()
    {
        NEEDS(LinuxKernel);
        const ScratchFolder scratch;
        QFile source(scratch.write("data", "content"));
        QFile full("/dev/full");
        QVERIFY(source.open(QIODevice::ReadOnly));
        QVERIFY(full.open(QIODevice::WriteOnly));
        QCOMPARE(copyContent(source, 7, full).error(), "The disk is full. Free some space and try again.");
    }
#endif
};

RETORT_SUITE(BlobStoreTest)
#include "blob_store_test.moc"
