#include "tests/e2e/program.h"
#include "tests/support/suites.h"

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
        if (work.entryList(QDir::Files).size() < count)
            QCOMPARE(retort.run({"undo", id}), 0);
        QCOMPARE(work.entryList(QDir::Files | QDir::Hidden).size(), count);
        QCOMPARE(contents(work.filePath("1499")), "1499");
    }
};

RETORT_SUITE(UndoCommandTest)
#include "undo_command_test.moc"
