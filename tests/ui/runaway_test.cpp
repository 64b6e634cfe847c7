#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "tests/ui/steps.h"

#include <QDir>

using namespace retort;
using namespace retort::testing;

// Each runaway stops by itself at a harmless size, in case its guard is broken.
class RunawayTest : public QObject {
    Q_OBJECT

    static bool nextCellWorks(const Desk& desk)
    {
        runInScratch(desk, "print('still', 'alive')");
        return Desk::sees("still alive") && desk.settle() && desk.statuses().endsWith(" ok");
    }

    /// The pipe on which the chat's supervisor speaks, by way of the launcher, which is a child of this process.
    static QString supervisorsOutput(const Desk& desk)
    {
        for (const QString& pid : QDir("/proc").entryList({"[0-9]*"})) {
            const QByteArray stat = contents("/proc/" + pid + "/stat");
            const qint64 parent = stat.mid(stat.lastIndexOf(')') + 2).split(' ').value(1).toLongLong();
            if (parent == QCoreApplication::applicationPid() &&
                contents("/proc/" + pid + "/cmdline").contains(desk.chat->folders().workspace.toUtf8()))
                return "/proc/" + pid + "/fd/1";
        }
        return {};
    }

private slots:
    void codeThatRunsAwayIsStoppedAndNamed_data()
    {
        QTest::addColumn<Limits>("limits");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("message");
        QTest::newRow("fork-bomb") << Limits{.processes = 20}
                                   << "import os, time\nfor _ in range(6):\n    os.fork()\ntime.sleep(100)\nos._exit(0)"
                                   << "more than 20 processes";
        QTest::newRow("memory-hog") << Limits{.memoryMiB = 200}
                                    << "import time\nheld = [b'm' * (20 << 20) for _ in range(20)]\ntime.sleep(100)"
                                    << "more than the limit of 200 MiB";
        QTest::newRow("disk-filler") << Limits{.diskMiB = 10}
                                     << "import time\nwith open('filler', 'wb') as file:\n    for _ in range(400):\n"
                                        "        file.write(bytes(1 << 20)); time.sleep(0.005)\ntime.sleep(100)"
                                     << "more than 10 MiB to disk";
        QTest::newRow("endless-output")
            << Limits{.timeoutSeconds = 2}
            << "import time\nend = time.time() + 100\nwhile time.time() < end:\n    print('tick')"
            << "time limit of 2 s";
    }

    void codeThatRunsAwayIsStoppedAndNamed()
    {
        QFETCH(const Limits, limits);
        QFETCH(const QString, code);
        QFETCH(const QString, message);
        const Desk desk;
        desk.change([&](ChatSettings& settings) { settings.limits = limits; });
        runInScratch(desk, code);
        QVERIFY(Desk::sees(message));
        QVERIFY(desk.settle());
        Desk::photograph(QTest::currentDataTag());
        QVERIFY(nextCellWorks(desk));
    }

    void aSupervisorThatSendsNonsenseIsEnded()
    {
        NEEDS(LinuxKernel);
        const Desk desk;
        runInScratch(desk, "import time\nprint('so', 'far')\ntime.sleep(100)");
        QVERIFY(desk.waitForOutput("so far"));
        QFile stream(supervisorsOutput(desk));
        QVERIFY(stream.open(QIODevice::WriteOnly | QIODevice::ExistingOnly));
        stream.write("<b>Segmentation fault</b> \x1b]0;title\a\n");
        stream.close();
        QVERIFY(Desk::sees("so it was ended"));
        QVERIFY(Desk::sees("so far"));
        QVERIFY(desk.settle());
        Desk::photograph("nonsense");
        QVERIFY(nextCellWorks(desk));
    }
};

RETORT_SUITE(RunawayTest)
#include "runaway_test.moc"
