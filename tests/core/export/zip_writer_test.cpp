#include "core/features/export/zip_writer.h"
#include "tests/core/files/scratch_folder.h"
#include "tests/support/suites.h"
#include "tests/support/test_python.h"

#include <QRandomGenerator>

#include <clocale>

using namespace retort;
using namespace retort::testing;

class ZipWriterTest : public QObject {
    Q_OBJECT

    static QByteArray noise()
    {
        QByteArray bytes(1 << 20, 0);
        QRandomGenerator random(1);
        for (char& byte : bytes)
            byte = char(random.generate());
        return bytes;
    }

private slots:
    void anotherProgramReadsItWhateverTheLocale()
    {
        const QByteArray usual = std::setlocale(LC_CTYPE, nullptr);
        const auto restore = qScopeGuard([&] { std::setlocale(LC_CTYPE, usual.constData()); });
        std::setlocale(LC_CTYPE, "C");
        const ScratchFolder scratch;
        ZipWriter zip(scratch.path("a.zip"));
        QVERIFY(zip.add("données/销售.csv", "1"));
        QVERIFY(zip.add("données/销售.csv", "22"));
        QVERIFY(zip.add("..\\c:x", ""));
        QVERIFY(zip.addFile("big", scratch.write("source", noise())));
        QVERIFY(!QFile::exists(scratch.path("a.zip")));
        QVERIFY(zip.finish());
        const QString list = "import zipfile; z = zipfile.ZipFile('a.zip'); z.extractall('out')\n"
                             "for i in z.infolist(): print(i.filename, i.file_size, oct(i.external_attr >> 16))";
        QCOMPARE(runTestPython({"-c", list}, scratch.path("")), "données/销售.csv 1 0o100644\n"
                                                                "données/销售 (2).csv 2 0o100644\n"
                                                                ".._c_x 0 0o100644\nbig 1048576 0o100644\n");
        QVERIFY(scratch.read("out/big") == noise());
    }

    void namesThatLeaveTheFolderSpoilTheWhole()
    {
        const ScratchFolder scratch;
        const QString target = scratch.write("a.zip", "old");
        for (const char* name : {"../x", "a/../../x", "/x", "", "a//b", "a/"}) {
            ZipWriter zip(target);
            QVERIFY(!zip.add(name, "x"));
            QVERIFY(!zip.add("fine", "x"));
            VERIFY_HAS(zip.finish().error(), "cannot be a name");
        }
        QCOMPARE(scratch.read("a.zip"), "old");
        QCOMPARE(scratch.names(""), QStringList{"a.zip"});
    }

    void aFailureLeavesTheOldFile()
    {
        NEEDS(FileSizeLimit);
        const ScratchFolder scratch;
        const QString target = scratch.write("a.zip", "old");
        {
            const WriteLimit limit(100'000);
            ZipWriter zip(target);
            QVERIFY(!zip.add("big", noise()));
            VERIFY_HAS(zip.finish().error(), "Cannot write " + target);
        }
        VERIFY_HAS(ZipWriter(target).addFile("gone.txt", scratch.path("none")).error(), "gone.txt: It is missing");
        VERIFY_HAS(ZipWriter(scratch.path("no/a.zip")).finish().error(), "Cannot write");
        QCOMPARE(scratch.read("a.zip"), "old");
        QCOMPARE(scratch.names(""), QStringList{"a.zip"});
    }
};

RETORT_SUITE(ZipWriterTest)
#include "zip_writer_test.moc"
