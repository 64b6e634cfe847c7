#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"

#include <QSignalSpy>
#include <QTest>

using namespace retort;
using namespace retort::testing;

// Every hog here stops by itself at a harmless size, in case its guard is broken.
class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        addBackendRows({Backend::Local, Backend::Host, Backend::Docker, Backend::RemoteDocker});
    }

    void aMemoryHogIsKilled()
    {
        Workbench bench(backend(), {.memoryMiB = 150});
        const RunOutput output = bench.python("import time\nheld = b'm' * (400 << 20)\ntime.sleep(100)");
        QCOMPARE(output.status, RunStatus::Error);
        QVERIFY(output.stateLost);
        VERIFY_HAS(output.error, "Out of memory");
        const RunOutput next = bench.python("3 * 3");
        QCOMPARE(next.result, "9");
        QCOMPARE(next.status, RunStatus::Ok);
    }

    void aHungryChildDoesNotCostTheVariables()
    {
        Workbench bench(backend(), {.memoryMiB = 150});
        const RunOutput output =
            bench.python("n = 2\n!python3 -c \"import time; held = b'm' * (400 << 20); time.sleep(100)\"");
        VERIFY_HAS(output.error, "Out of memory");
        QCOMPARE(bench.python("n").result, "2");
    }

    void sharedPagesCountOnce()
    {
        NEEDS(Signals);
        Workbench bench(backend(), {.memoryMiB = 300});
        bench.python("import multiprocessing\nheld = b'm' * (100 << 20)\npool = multiprocessing.Pool(5)");
        QTRY_VERIFY_WITH_TIMEOUT(bench.kernel().memoryBytes() > (100 << 20), patienceMs);
        QCOMPARE(bench.python("pool.map(abs, [-1]), len(held)").result, "([1], 104857600)");
    }

    void aHogBetweenRunsIsKilled()
    {
        NEEDS(NamedPipes);
        if (copiesFiles(backend()))
            QSKIP("Between runs the test has no way to reach into this sandbox.");
        Workbench bench(backend(), {.memoryMiB = 150});
        QSignalSpy lost(&bench.kernel(), &Kernel::stateLost);
        bench.python("import os, threading\nos.mkfifo('go')\nheld = []\n"
                     "threading.Thread(target=lambda: held.append(open('go').read() * (400 << 20))).start()");
        QVERIFY(writeFile(bench.inside("go"), "m"));
        QVERIFY(lost.wait(patienceMs));
        VERIFY_HAS(lost.first().first().toString(), "Out of memory");
    }

    void tooManyProcessesEndTheSandbox()
    {
        NEEDS(LinuxKernel);
        Workbench bench(backend(), {.processes = 20});
        const QString marker = newMarker();
        const RunOutput output = bench.bash(
            "bash -c 'tree() { (($1)) && { tree $(($1 - 1)) & tree $(($1 - 1)) & }; sleep 100; }; tree 5' " + marker);
        VERIFY_HAS(output.error, "more than 20 processes");
        QVERIFY(output.stateLost);
        QCOMPARE(bench.kernel().state(), Kernel::State::Stopped);
        QTRY_COMPARE_WITH_TIMEOUT(processesWith(marker), 0, patienceMs);
        QCOMPARE(bench.bash("echo again").out, "again\n");
    }

    void aDiskFillerEndsTheSandbox()
    {
        NEEDS(LinuxKernel);
        Workbench bench(backend(), {.diskMiB = 20});
        const RunOutput output = bench.bash("head -c 400M /dev/zero > filler; sleep 100");
        VERIFY_HAS(output.error, "more than 20 MiB to disk");
        QCOMPARE(bench.bash("rm -f filler; head -c 100M /dev/zero | wc -c").out, "104857600\n");
    }

    void coresAreLimited()
    {
        NEEDS(LinuxKernel);
        Workbench bench(backend(), {.cpus = 1});
        if (isContainer(backend())) {
            const QString quota = bench.bash("cd /sys/fs/cgroup; cat cpu.max || cat cpu/cpu.cfs_quota_us").out;
            QVERIFY2(quota.startsWith("100000"), qPrintable(quota));
            return;
        }
        QCOMPARE(bench.python("import os; len(os.sched_getaffinity(0))").result, "1");
        if (backend() == Backend::Local)
            VERIFY_HAS(bench.python("os.sched_setaffinity(0, range(64))").error, "PermissionError");
    }

    void nothingOutlivesTheKernel()
    {
        NEEDS(LinuxKernel);
        Workbench bench(backend());
        const QString marker = newMarker();
        bench.bash(lingeringJob(marker));
        QCOMPARE(processesWith(marker), 1);
        bench.destroyKernel();
        QTRY_COMPARE_WITH_TIMEOUT(processesWith(marker), 0, patienceMs);
    }

    /// The test starts its own program again to have something to kill.
    void nothingOutlivesAKilledProgram()
    {
        NEEDS(LinuxKernel);
        if (qEnvironmentVariableIsSet("RETORT_TEST_MARKER")) {
            Workbench bench(backend());
            bench.options.workDir = qEnvironmentVariable("RETORT_TEST_WORKSPACE");
            bench.bash(lingeringJob(qEnvironmentVariable("RETORT_TEST_MARKER")) + "; touch started");
            bench.bash("sleep 300");
            QFAIL("The program was not killed.");
        }
        const Workbench bench;
        const QString marker = newMarker();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("RETORT_TEST_MARKER", marker);
        environment.insert("RETORT_TEST_WORKSPACE", bench.options.workDir);
        environment.insert("TMPDIR", bench.outside(""));
        QProcess program;
        program.setProcessEnvironment(environment);
        const QString row = QString("%1:%2").arg(QTest::currentTestFunction(), QTest::currentGlobalDataTag());
        program.start(QCoreApplication::applicationFilePath(), {"limits", row});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(bench.inside("started")), patienceMs);
        QCOMPARE(processesWith(marker), 1);
        program.kill();
        QVERIFY(program.waitForFinished(patienceMs));
        QTRY_COMPARE_WITH_TIMEOUT(processesWith(marker), 0, patienceMs);
    }
};

RETORT_SUITE(LimitsTest)
#include "limits_test.moc"
