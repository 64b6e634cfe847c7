#include "core/files/blob_store.h"
#include "tests/e2e/program.h"
#include "tests/support/suites.h"
#include "tests/support/system_calls.h"

#include <QCryptographicHash>
#include <QDir>

using namespace retort;
using namespace retort::testing;

class UndoCommandTest : public QObject {
    Q_OBJECT

    static QString chatAfter(Program& retort, const QByteArrayList& cells)
    {
        QStringList arguments{"exec", "--json", "--work-dir", "work"};
        for (const QByteArray& cell : cells)
            arguments << retort.file(QString("cell%1.py").arg(arguments.size()), cell);
        retort.run(arguments);
        return retort.events("chat").value(0)["id"].toString();
    }

private slots:
    void runsAreUndoneFromTheLastAndAUsersChangeIsRefused()
    {
        NEEDS(LocalSandbox);
        Program retort;
        const QString id =
            chatAfter(retort, {"open('a.txt', 'w').write('one')", "open('a.txt', 'w').write('two')", "1"});
        const QString file = retort.folder.filePath("work/a.txt");
        QCOMPARE(retort.run({"undo", id, "--json"}), 0);
        QCOMPARE(contents(file), "one");
        QCOMPARE(retort.ending(), "done");
        QCOMPARE(retort.run({"undo", id, "--redo"}), 0);
        QCOMPARE(contents(file), "two");
        QCOMPARE(retort.run({"undo", id}), 0);

        put(file, "mine");
        QCOMPARE(retort.run({"undo", id}), 1);
        VERIFY_HAS(retort.err, "a.txt");
        QCOMPARE(contents(file), "mine");
        put(file, "one");
        QCOMPARE(retort.run({"undo", id}), 0);
        QVERIFY(!QFile::exists(file));
        QCOMPARE(retort.run({"undo", id}), 1);
        QCOMPARE(retort.run({"undo", "nonesuch"}), 2);
    }

    void variablesGoOnWithTheChatAndBackWithUndo()
    {
        NEEDS(LocalSandbox);
        Program retort;
        const QString id = chatAfter(retort, {"import os; key = os.urandom(8).hex(); open('key', 'w').write(key)",
                                              "key = 'changed'", "print(key)"});
        const auto printed = [&] {
            retort.run({"exec", "--json", "--chat", id, retort.file("probe.py", "print(key, end='')")});
            return retort.events("run").value(0)["stdout"].toString();
        };
        QCOMPARE(printed(), "changed");
        QCOMPARE(retort.run({"undo", id}), 0);
        QCOMPARE(printed(), QString::fromLatin1(contents(retort.folder.filePath("work/key"))));
        QCOMPARE(retort.run({"undo", id, "--redo"}), 0);
        QCOMPARE(printed(), "changed");
    }

    void nothingIsUndoneUnlessAllIsOrPartlyIsGiven()
    {
        Program retort;
        const QString id = chatAfter(retort, {"for name in 'ab': open(name, 'w').close()"});
        const QDir work(retort.folder.filePath("work"));
        put(work.filePath("a"), "mine");
        QCOMPARE(retort.run({"undo", id}), 1);
        QCOMPARE(work.entryList(QDir::Files), (QStringList{"a", "b"}));
        QCOMPARE(retort.run({"undo", id, "--partly"}), 0);
        QCOMPARE(work.entryList(QDir::Files), QStringList{"a"});
    }

    void aRunThatOnlyMadeAFolderIsTheOneUndone()
    {
        Program retort;
        const QString id = chatAfter(retort, {"open('a', 'w').close()"});
        QCOMPARE(retort.run({"exec", "--chat", id, retort.file("cell.sh", "mkdir empty")}), 0);
        QCOMPARE(retort.run({"undo", id}), 0);
        QCOMPARE(QDir(retort.folder.filePath("work")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"a"});
    }

    void aRunThatASignalCutShortIsUndone_data()
    {
        QTest::addColumn<Signal>("signal");
        QTest::newRow("terminated") << Signal::Terminate;
        QTest::newRow("killed") << Signal::Kill;
    }

    void aRunThatASignalCutShortIsUndone()
    {
        NEEDS(Signals);
        QFETCH(Signal, signal);
        Program retort;
        QDir().mkpath(retort.folder.filePath("work"));
        const QString report = retort.file("work/report.md", "old");
        retort.start({"exec", "--json", "--work-dir", "work",
                      retort.file("cell.py",
                                  "import time\nwith open('report.md', 'w') as f: f.write('half')\ntime.sleep(900)")});
        QVERIFY(eventually([&] { return contents(report) == "half"; }));
        QVERIFY(sendSignal(retort.process.processId(), signal));
        retort.finish();
        QCOMPARE(retort.run({"undo", retort.events("chat").value(0)["id"].toString()}), 0);
        QCOMPARE(contents(report), "old");
    }

    void aLargeFileComesBackAndItsSmallChangesCostLittle()
    {
        Program retort;
        const QByteArray change = "with open('survey.bin', 'r+b') as f: f.seek(n := n + 50_000_000); f.write(b'abc')";
        const QString id = chatAfter(
            retort,
            {"import os, random\nn, block = 0, random.randbytes(10_000_000)\nwith open('survey.bin', 'wb') as f:\n"
             "    for _ in range(30): f.write(block)\ndel block",
             change, change});
        const QString path = retort.folder.filePath("work/survey.bin");
        const QByteArray before = QCryptographicHash::hash(contents(path), QCryptographicHash::Sha256);
        QCOMPARE_LT(BlobStore(retort.folder.filePath("home/versions")).usedBytes(), 20'000'000);
        QCOMPARE(retort.run({"exec", "--chat", id,
                             retort.file("pack.sh", "head survey.bin | gzip > survey.bin.gz; rm survey.bin")}),
                 0);
        QCOMPARE(retort.run({"undo", id}), 0);
        QCOMPARE(QCryptographicHash::hash(contents(path), QCryptographicHash::Sha256), before);
        QVERIFY(!QFile::exists(path + ".gz"));
    }

    void aRenamedFolderIsNamedAgainAndKeepsItsVersions()
    {
        Program retort;
        const QString id = chatAfter(retort, {"open('a', 'w').close()"});
        QVERIFY(QDir(retort.folder.path()).rename("work", "renamed"));
        QCOMPARE(retort.run({"undo", id}), 2);
        VERIFY_HAS(retort.err, "--work-dir");
        QVERIFY(!QFile::exists(retort.folder.filePath("work")));
        QCOMPARE(retort.run({"undo", id, "--work-dir", "renamed"}), 0);
        QVERIFY(QDir(retort.folder.filePath("renamed")).isEmpty());
    }

    void anUndoSurvivesAKillHalfWay()
    {
        constexpr int count = 1500;
        Program retort;
        const QString id = chatAfter(retort, {"for n in range(1500): open(f'{n:04}', 'w').write(str(n))",
                                              "import os\nfor n in range(1500): os.remove(f'{n:04}')"});
        const QDir work(retort.folder.filePath("work"));
        retort.start({"undo", id});
        QVERIFY(retort.process.waitForStarted());
        // Polled without a pause, since the whole takes a moment.
        for (const QDeadlineTimer deadline(patience); !work.exists("0000") && !deadline.hasExpired();) {
        }
        retort.process.kill();
        retort.finish();
        if (work.exists(".retort-restoring"))
            QCOMPARE(retort.run({"undo", id}), 0);
        QCOMPARE(work.entryList(QDir::Files | QDir::Hidden).size(), count);
        QCOMPARE(contents(work.filePath("1499")), "1499");
    }
};

RETORT_SUITE(UndoCommandTest)
#include "undo_command_test.moc"
