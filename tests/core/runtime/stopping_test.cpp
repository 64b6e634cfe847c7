#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"
#include "tests/support/windows_cells.h"

#include <QSignalSpy>
#include <QTest>

using namespace retort;
using namespace retort::testing;

class StoppingTest : public QObject {
    Q_OBJECT

    SharedBenches m_shared;

private slots:
    void initTestCase_data() { addBackendRows(); }
    void cleanupTestCase() { m_shared.clear(); }

    void stopKeepsState_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("code");
        const auto row = [](const char* name, const char* language, const char* code) {
            QTest::newRow(name) << QString(language) << QString(code);
        };
        row("sleep", "python", "import time; print('ready'); time.sleep(600)");
        row("endless output", "python", "while True: print('ready')");
        row("await", "python", "import asyncio; print('ready'); await asyncio.sleep(600)");
        if (cellsRunOnWindows()) // These need a shell of Unix. wine_cells stops children there.
            return;
        row("child", "python", "import subprocess; subprocess.run('echo ready; sleep 600', shell=True); print('on')");
        row("pool", "python",
            "import multiprocessing, os\nwith multiprocessing.Pool(2) as p: p.map(os.system, ['echo ready; sleep "
            "600'])");
        row("shell sleep", "bash", "sh -c 'echo ready; exec sleep 600'; echo on");
        row("shell loop in a function", "bash", "f() { while :; do :; done; }; echo ready; f; echo on");
        row("shell flood", "bash", "yes ready; echo on");
    }

    void stopKeepsState()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, code);
        Workbench& bench = m_shared.current();
        bench.run({language, "mark=41"});
        const RunOutput output = bench.stopWhenReady({language, code});
        QCOMPARE(output.status, RunStatus::Interrupted);
        QVERIFY(!output.stateLost);
        QVERIFY(!output.out.contains("on\n"));
        QVERIFY(!(output.err + output.error.value_or("")).contains("retort_guest"));
        const RunOutput next = bench.run({language, language == "bash" ? "echo $mark" : "print(mark)"}).output;
        QCOMPARE(next.out + next.err, "41\n");
    }

    void stopBeforeTheCellBegins()
    {
        Workbench bench(backend());
        QCOMPARE(bench.start(), "");
        for (const RunRequest& request : {RunRequest{"python", "while True: pass"}, RunRequest{"bash", "sleep 600"}}) {
            if (!bench.kernel().info().languages.contains(request.language) && cellsRunOnWindows())
                continue;
            QTimer::singleShot(0, &bench.kernel(), &Kernel::interrupt);
            QCOMPARE(bench.run(request).output.status, RunStatus::Interrupted);
        }
        QCOMPARE(bench.python("1 + 1").result, "2");
    }

    void killsWhatIgnoresStop()
    {
        SKIP_UNDER_WINE("There is no Git for Windows, and so no bash.");
        Workbench bench(backend());
        bench.bash("other=kept");
        const RunOutput output = bench.stopWhenReady(
            {"python", "import signal\nmark = 1\nsignal.signal(2, signal.SIG_IGN)\nwhile True: print('ready')"});
        QCOMPARE(output.status, RunStatus::Interrupted);
        QVERIFY(output.stateLost);
        VERIFY_HAS(bench.python("mark").error, "NameError");
        QCOMPARE(bench.bash("echo $other").out, "kept\n");
        QVERIFY(bench.stopWhenReady({"bash", "trap '' INT; echo ready; sleep 600"}).stateLost);
    }

    void stopEndsTheRunsProcessesAndNoOthers()
    {
        SKIP_UNDER_WINE("There is no Git for Windows, and so no bash.");
        NEEDS(LinuxKernel);
        Workbench bench(backend());
        const QString older = newMarker();
        const QString newer = newMarker();
        bench.bash(lingeringJob(older));
        bench.stopWhenReady({"bash", lingeringJob(newer) + "; echo ready; sleep 600"});
        QCOMPARE(processesWith(newer), 0);
        QCOMPARE(processesWith(older), 1);
    }

    void timesOut()
    {
        Workbench& bench = m_shared.current();
        bench.python("import time; mark = 5");
        QSignalSpy near(&bench.kernel(), &Kernel::deadlineNear);
        const RunOutput output = bench.run({"python", "print('begun'); time.sleep(600)", 2}).output;
        QCOMPARE(output.status, RunStatus::Timeout);
        QCOMPARE(output.out, "begun\n");
        VERIFY_HAS(output.error, "time limit of 2 s");
        QCOMPARE(near.size(), 1);
        QCOMPARE(bench.python("mark").result, "5");
    }

    void anExtensionMovesTheDeadline()
    {
        Workbench& bench = m_shared.current();
        int warnings = 0;
        connect(&bench.kernel(), &Kernel::deadlineNear, this, [&] {
            if (++warnings == 1)
                bench.kernel().extendDeadline(1);
        });
        const RunOutput output = bench.run({"python", "import time; time.sleep(600)", 1}).output;
        QCOMPARE(warnings, 2);
        VERIFY_HAS(output.error, "time limit of 2 s");
    }

    void aDeadWorkerIsReportedAndReplaced()
    {
        Workbench bench(backend());
        const RunOutput output = bench.python("import os\ntotal = 3\nprint('last words')\nos._exit(11)");
        QCOMPARE(output.status, RunStatus::Error);
        QCOMPARE(output.out, "last words\n");
        QVERIFY(output.stateLost);
        VERIFY_HAS(output.error, "exit status 11");
        const RunOutput next = bench.python("total");
        VERIFY_HAS(next.error, "NameError");
        QVERIFY(!next.stateLost);
        VERIFY_HAS(bench.python("import faulthandler; faulthandler._read_null()").error,
                   cellsRunOnWindows() ? "0xC0000005" : "signal 11");
    }

    void aWorkerThatDiesBetweenRunsIsReported()
    {
        if (copiesFiles(backend()))
            QSKIP("Between runs the test has no way to reach into this sandbox.");
        Workbench bench(backend());
        QSignalSpy lost(&bench.kernel(), &Kernel::stateLost);
        bench.python("import os, threading, time\n"
                     "def later():\n  while not os.path.exists('go'): time.sleep(0.01)\n  os._exit(4)\n"
                     "threading.Thread(target=later).start()");
        QVERIFY(writeFile(bench.inside("go"), "!"));
        QVERIFY(lost.wait(patienceMs));
        VERIFY_HAS(lost.first().first().toString(), "Python variables are gone");
        QCOMPARE(bench.python("2 + 3").result, "5");
    }

    void garbageOnTheControlPipeCostsOnlyTheWorker()
    {
        Workbench bench(backend());
        const RunOutput output = bench.python("import os\nfor fd in range(3, 64):\n"
                                              "    try: os.write(fd, b'\\xff' * 16)\n    except OSError: pass");
        QVERIFY(output.stateLost);
        QCOMPARE(bench.kernel().state(), Kernel::State::Idle);
    }

    void anUnavailableLanguageNamesTheOthers()
    {
        Workbench& bench = m_shared.current();
        const RunOutput output = bench.run({"cobol", "1"}).output;
        QCOMPARE(output.status, RunStatus::Error);
        VERIFY_HAS(output.error, "cobol is not available in this sandbox. Use one of: ");
        QVERIFY(cellsRunOnWindows() || output.error->contains("Bash, "));
        VERIFY_HAS(output.error, "Python");
        QVERIFY(bench.kernel().info().packages.contains("pandas"));
        QCOMPARE(bench.python("1").result, "1");
    }
};

RETORT_SUITE(StoppingTest)
#include "stopping_test.moc"
