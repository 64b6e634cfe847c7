#include "core/base/platform/process_tree.h"
#include "core/runtime/services/packages/package_service.h"
#include "core/runtime/supervisor_link.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/chat_bench.h"
#include "tests/support/suites.h"

#include <QTest>
#include <QTimer>

using namespace retort;
using namespace retort::testing;

namespace {

const QString chartImports = "import pandas as pd\nimport matplotlib.pyplot as plt\n";
// A spare has drawn once, so it has the renderer before any figure.
const QString hasDrawn = "import sys; 'matplotlib.backends.backend_agg' in sys.modules";

/// Bubblewrap, the supervisor and its first worker.
constexpr int ownProcesses = 3;

qsizetype descendants()
{
    return processes::tree(int(QCoreApplication::applicationPid()), 100).size() - 1;
}

[[nodiscard]] bool hasSpares(int count)
{
    return eventually([&] { return descendants() >= ownProcesses + count; });
}

[[nodiscard]] bool warmUp(Workbench& bench, int spares = 1)
{
    if (bench.kernel().state() == Kernel::State::Stopped && !bench.start().isEmpty())
        return false;
    const qsizetype before = std::max<qsizetype>(descendants(), ownProcesses);
    bench.kernel().setWarm(true);
    return eventually([&] { return descendants() >= before + spares; });
}

/// Waits until the worker has got as far as SciPy, which comes after matplotlib.
[[nodiscard]] bool loadAhead(Workbench& bench)
{
    bench.python("import os, pandas, sys\nmark = os.path.abspath('loaded')\n"
                 "sys.addaudithook(lambda event, details: event == 'import' and 'scipy' in details[0] and "
                 "open(mark, 'w').close())");
    bench.kernel().setWarm(true);
    return eventually([&] { return QFile::exists(bench.inside("loaded")); });
}

/// Answers pings.
class EchoSandbox : public Sandbox {
public:
    void start() override { say("hello"); }
    void write(const QByteArray& bytes) override
    {
        if (bytes.contains("ping"))
            say("pong");
    }
    Guarantees guarantees() const override { return {}; }
    void say(const char* type) { emit received(m_writer.encode({{{"type", type}}})); }

private:
    FrameWriter m_writer;
};

} // namespace

class WarmUpTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        QVERIFY(eventually([] { return descendants() == 0; }));
    }

    // What a spare has imported is set aside from garbage collection.
    void aChartCellFindsItsLibrariesLoadedButNoNames()
    {
        ChatBench bench({{.calls = {"import matplotlib  # Comment\nmatplotlib.use('Agg')\n" + chartImports +
                                    "print(sorted(name for name in dir() if name[0] != '_'), plt.get_fignums())\n"
                                    "import gc; print(any(each is pd.Series for each in gc.get_objects()))\n"
                                    "pd.Series([1, 2]).plot(); open('made.txt', 'w').close()"}},
                         {.text = "Done."}});
        QVERIFY(bench.ask("Draw."));
        QVERIFY(hasSpares(1));
        QVERIFY(bench.approve());
        const RunResult result = bench.all<RunResult>().first();
        QCOMPARE(result.output.out, "['matplotlib', 'pd', 'plt'] []\nFalse\n");
        QCOMPARE(result.output.err, "");
        QCOMPARE(picturesOf(result.output.items).size(), 1);
        QVERIFY(QFile::exists(bench.inWorkspace("made.txt")));
        QVERIFY(eventually([] { return descendants() == ownProcesses; }));
    }

    void sparesEndWithATurnThatRunsNothing()
    {
        ChatBench bench({{.text = "Hello.", .hold = true}});
        std::ignore = bench.chat->send("Hello.");
        QVERIFY(hasSpares(1));
        QVERIFY(eventually([&] { return !bench.server.requests().isEmpty(); }));
        bench.server.release();
        QVERIFY(bench.settle());
        QVERIFY(eventually([] { return descendants() == ownProcesses; }));
    }

    void onlyFourChatsWarmUpAtOnce()
    {
        std::array<ChatBench, 5> benches;
        for (ChatBench& bench : benches) {
            bench.server.setReplies({{.calls = {"1"}}, {.text = "Done."}, {.calls = {"2"}}});
            QVERIFY(bench.ask("Go"));
            QCOMPARE(bench.chat->sandbox().warmsUp(), &bench != &benches.back());
        }
        QVERIFY(benches.front().approve() && benches.back().approve() && benches.back().ask("Go on"));
        QVERIFY(!benches.front().chat->sandbox().warmsUp() && benches.back().chat->sandbox().warmsUp());
    }

    void otherCellsGetAWorkerThatHasImportedNothing_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("result");
        QTest::newRow("trivial") << "import sys; 'numpy' in sys.modules" << "False";
        QTest::newRow("pandas alone") << "import pandas, sys; 'matplotlib' in sys.modules" << "False";
        QTest::newRow("a variable comes first")
            << "import os\nos.environ['MPLBACKEND'] = 'svg'\n" + chartImports + "plt.get_backend()" << "'svg'";
        QTest::newRow("another backend") << "import matplotlib\nmatplotlib.use('pdf')\n" + chartImports + hasDrawn
                                         << "False";
        QTest::newRow("imports in a string")
            << "'''\n" + chartImports + "'''\nimport sys; 'numpy' in sys.modules" << "False";
    }

    void otherCellsGetAWorkerThatHasImportedNothing()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, result);
        Workbench bench;
        QVERIFY(warmUp(bench));
        QCOMPARE(bench.python(code).result, result);
    }

    void anImportThatFailsLeavesTheLaterOnesUnloaded()
    {
        Workbench bench;
        QVERIFY(warmUp(bench));
        VERIFY_HAS(bench.python("import not_installed\n" + chartImports).error, "No module named 'not_installed'");
        QCOMPARE(bench.python("import sys; 'numpy' in sys.modules").result, "False");
    }

    void modulesOfTheWorkspaceAndTheLayerRunOnlyInTheCell_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("named like a library") << "pandas.py";
        QTest::newRow("named like a dependency") << "kiwisolver.py";
        QTest::newRow("installed") << "$(echo $VIRTUAL_ENV/lib/python*/site-packages)/pandas.py";
    }

    void modulesOfTheWorkspaceAndTheLayerRunOnlyInTheCell()
    {
        QFETCH(const QString, path);
        Workbench bench;
        PackageService layer(bench.kernel());
        const QString module = QString("open('%1', 'a').write('x'); raise ImportError('the new one')");
        QCOMPARE(bench.bash(QString("echo \"%1\" > %2").arg(module.arg(bench.inside("imports")), path)).status,
                 RunStatus::Ok);
        QVERIFY(warmUp(bench));
        VERIFY_HAS(bench.python(chartImports).error, "the new one");
        QCOMPARE(contents(bench.inside("imports")), "x");
    }

    void settingsThatAppearDuringTheWarmUpAreRead()
    {
        Workbench bench;
        QVERIFY(warmUp(bench));
        put(bench.inside("matplotlibrc"), "lines.linewidth: 7\n");
        QCOMPARE(bench.python(chartImports + "plt.rcParams['lines.linewidth']").result, "7.0");
    }

    void variablesAreNeverGivenUpForASpare()
    {
        Workbench bench;
        bench.python("kept = 5");
        bench.kernel().setWarm(true);
        QTest::qWait(500); // Past the moment at which a spare would start, since there is no event to wait for.
        QCOMPARE(descendants(), ownProcesses);
        QCOMPARE(bench.python(chartImports + "kept").result, "5");
    }

    void matplotlibIsLoadedAheadButOutOfSight_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("result");
        QTest::newRow("it is used") << "" << "(True, 1.5)";
        QTest::newRow("new settings") << "open('matplotlibrc', 'w').write('lines.linewidth: 7')" << "(False, 7.0)";
        QTest::newRow("a new variable") << "os.environ['MPLBACKEND'] = 'svg'" << "(False, 1.5)";
    }

    void matplotlibIsLoadedAheadButOutOfSight()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, result);
        Workbench bench;
        QVERIFY(loadAhead(bench));
        QCOMPARE(bench.python("{'matplotlib', 'PIL', 'scipy'} & set(sys.modules)").result, "set()");
        bench.python(before);
        QCOMPARE(bench
                     .python("import matplotlib\n'matplotlib.pyplot' in sys.modules, "
                             "matplotlib.rcParams['lines.linewidth']")
                     .result,
                 result);
        const RunOutput chart = bench.python("import scipy.stats\npandas.Series([1, 2]).plot();");
        QCOMPARE(chart.error.value_or("") + chart.err, "");
        QCOMPARE(picturesOf(chart.items).size(), 1);
    }

    void loadingAheadRunsNothingFromTheWorkspace()
    {
        Workbench bench;
        put(bench.inside("kiwisolver.py"), "open('/tmp/ran', 'w'); raise ImportError('the new one')");
        QVERIFY(loadAhead(bench));
        QCOMPARE(bench.python("os.path.exists('/tmp/ran')").result, "False");
        VERIFY_HAS(bench.python("import matplotlib").error, "the new one");
    }

    void aRestingLinkBeatsOnlyUntilItIsAnswered()
    {
        SupervisorLink link(std::make_unique<EchoSandbox>(), std::chrono::milliseconds(1));
        const QTimer* heartbeat = link.findChild<QTimer*>();
        QVERIFY(eventually([&] { return heartbeat->isActive(); }));
        link.setResting(true);
        QVERIFY(!heartbeat->isActive());
        link.send({{{"type", "cool"}}});
        QVERIFY(heartbeat->isActive());
        QVERIFY(eventually([&] { return !heartbeat->isActive(); }));
    }
};

RETORT_SUITE(WarmUpTest)
#include "warm_up_test.moc"
