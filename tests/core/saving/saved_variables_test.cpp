#include "tests/core/saving/saving_bench.h"
#include "tests/support/e2b_stand_in.h"
#include "tests/support/suites.h"
#include "tests/support/windows_cells.h"

using namespace retort;
using namespace retort::testing;

/// Python's variables come back as they were.
class SavedVariablesTest : public QObject {
    Q_OBJECT

private slots:
    void theyComeBackAsTheyWere_data()
    {
        QTest::addColumn<QStringList>("cells");
        QTest::addColumn<QString>("probe");
        QTest::addColumn<int>("cellsRunAgain");
        QTest::newRow("shared objects, functions and classes")
            << QStringList{"a = [1]; b = {'k': a}; c = a; loop = []; loop.append(loop); pair = (a, 2); same = pair",
                           "rate = 2\ndef scale(x): return x * rate\n"
                           "def counter():\n  n = 0\n  def up():\n    nonlocal n; n += 1\n  return up, lambda: n\n"
                           "up, read = counter(); up()\n"
                           "import functools\n@functools.cache\ndef fib(n): return n if n < 2 else fib(n-1) + fib(n-2)",
                           "import dataclasses, enum, collections\n@dataclasses.dataclass\nclass P:\n  x: int\n"
                           "  def size(self): return self.x * rate\n"
                           "class Q(P):\n  def size(self): return super().size() + 1\n"
                           "class Hue(enum.Enum): RED = 1\nRow = collections.namedtuple('Row', 'n')\n"
                           "q = Q(5); qs = [q]; hue = Hue.RED; row = Row(1); gone = 1",
                           "del gone\nimport csv, zipfile\nwith zipfile.ZipFile('n.zip', 'w') as z: pass\n"
                           "with open('n.txt', 'w') as f: w = csv.writer(f); w.writerow('x')\nimport re; m = "
                           "re.search('b+', "
                           "'abbc')"}
            << "a.append(2); rate = 10; up()\nprint(b, c is a, loop[0] is loop, same is pair, pair, scale(2), read(), "
               "fib(20), q.size(), qs[0] is q, isinstance(q, P), dataclasses.asdict(q), hue is Hue.RED, row, "
               "'gone' in dir(), f.closed, f.name, m.span(), __import__('inspect').getsource(scale))"
            << 0;
        QTest::newRow("imports, random states and surroundings")
            << QStringList{"import os, sys, random, decimal, warnings, xml.dom.minidom\nfrom random import randint\n"
                           "os.mkdir('sub'); os.chdir('sub'); os.environ['MODE'] = 'fast'; sys.path.append('lib')\n"
                           "random.seed(3); random.random(); decimal.getcontext().prec = 4; here = os.getcwd()\n"
                           "warnings.simplefilter('error', UserWarning)"}
            << "print(random.random(), randint(0, 10**9), random.random(), os.getcwd(), here, os.environ['MODE'], "
               "'lib' in sys.path, decimal.Decimal(1) / 3, xml.dom.minidom.Node.TEXT_NODE, "
               "any(f[0] == 'error' and f[2] is UserWarning for f in warnings.filters))"
            << 0;
        QTest::newRow("arrays, frames, options and figures")
            << QStringList{"import numpy as np, pandas as pd, matplotlib.pyplot as plt\n"
                           "np.random.seed(1); rng = np.random.default_rng(2); rng.random()\n"
                           "grid = np.asfortranarray(np.arange(20000.).reshape(100, 200)); view = grid[::-2, 3]\n"
                           "df = pd.DataFrame({'n': np.arange(9000), 's': 'x', 'day': pd.date_range('2000', "
                           "periods=9000)})\ncolumn = df['n']; alias = df\n"
                           "pd.set_option('display.precision', 2); np.set_printoptions(precision=3)\n"
                           "plt.rcParams['lines.linewidth'] = 7; fig, ax = plt.subplots(); ax.set_title('T');"}
            << "view[0] = -1; column.iloc[0] = 99; df.loc[1, 'n'] = 7\n"
               "print(grid[-1, 3], df.n[:2].tolist(), column[:2].tolist(), alias is df, df.day.max(), df.dtypes, "
               "np.random.rand(2), rng.random(), pd.Series([1 / 3]), plt.rcParams['lines.linewidth'], ax.figure is "
               "fig, "
               "ax.get_title(), plt.get_fignums())"
            << 0;
        QTest::newRow("connections")
            << QStringList{"import sqlite3, duckdb\ncon = sqlite3.connect('a.db'); con.row_factory = sqlite3.Row\n"
                           "cur = con.cursor(); cur.executescript('create table t(n); insert into t values (4)')\n"
                           "cur.execute('select * from t').fetchall()\n"
                           "mem = sqlite3.connect(':memory:'); mem.executescript('create table u as select 5 n')\n"
                           "duck = duckdb.connect('a.duckdb'); duck.execute('create table v as select 6 n');"}
            << "print(cur.execute('select n from t').fetchone()['n'], cur.connection is con, "
               "mem.execute('select n from u').fetchall(), duck.sql('from v').fetchall())"
            << 0;
        QTest::newRow("workbooks, and a relation over a file")
            << QStringList{"import duckdb, pandas as pd\nframe = pd.DataFrame({'n': [1, 2]}); frame.to_csv('a.csv')\n"
                           "with pd.ExcelWriter('a.xlsx', engine='openpyxl') as writer: frame.to_excel(writer)\n"
                           "book = pd.ExcelFile('a.xlsx', 'openpyxl'); large = duckdb.read_csv('a.csv').filter('n > "
                           "1')"}
            << "sheet = writer.sheets['Sheet1']; sheet.column_dimensions['C'].width = 9; writer.book.save('b.xlsx')\n"
               "print(sheet.column_dimensions['C'].index, pd.read_excel(book).n.sum(), duckdb.sql('select sum(n) from "
               "large').fetchall())"
            << 0;
        QTest::newRow("a generator, and the list that it reads")
            << QStringList{"rows = [1, 2, 3]; slow = 5",
                           "g = (n * slow for n in rows)\ndef take(): return next(g)",
                           "other = len(rows)",
                           "first = take()",
                           "rows.append(4)",
                           "last = other + 1"}
            << "rows.append(5); print(first, list(g), last)" << 3;
        QTest::newRow("a database in memory, and an open transaction")
            << QStringList{"import duckdb, sqlite3\nduck = duckdb.connect(); duck.execute('create table t(n int)');",
                           "n = 8", "duck.execute(f'insert into t values ({n})');",
                           "con = sqlite3.connect('a.db'); con.execute('create table t(n)'); "
                           "con.execute('insert into t values (1)');"}
            << "print(duck.sql('from t').fetchall(), con.execute('select * from t').fetchall(), con.in_transaction)"
            << 3;
    }

    // The probe's first run, in the worker that ran the cells, says what is right.
    void theyComeBackAsTheyWere()
    {
        QFETCH(QStringList, cells);
        QFETCH(QString, probe);
        QFETCH(int, cellsRunAgain);
        SavingBench bench;
        for (const QString& cell : cells)
            QCOMPARE(bench.say(cell), "");
        const QString right = bench.say(probe);
        QCOMPARE(bench.all<RunResult>().last().output.status, RunStatus::Ok);

        bench.reopen();
        QVERIFY(bench.undo(bench.lastRun()));
        QCOMPARE(bench.chat->history().variablesOf(bench.chat->log()).steps.size(), cellsRunAgain);
        QCOMPARE(bench.say(probe), right);
        VERIFY_HAS(bench.notices(), cellsRunAgain ? QString("running %1 cell").arg(cellsRunAgain) : "No cell ran");
        QVERIFY2(bench.all<Notice>().last().kind == Notice::Kind::Reloaded, qPrintable(bench.notices()));

        bench.reopen();
        QVERIFY(bench.undo(bench.lastRun()));
        bench.chat->history().rebuildVariables({});
        QVERIFY(bench.settle());
        QVERIFY2(bench.all<Notice>().last().kind == Notice::Kind::Rebuilt, qPrintable(bench.notices()));
        QCOMPARE(bench.say(probe), right);
    }

    void everyBackendBringsThemBack_data()
    {
        QTest::addColumn<SandboxKind>("kind");
        QTest::addColumn<QString>("first");
        for (const SandboxKind kind : {SandboxKind::Local, SandboxKind::Host, SandboxKind::Docker, SandboxKind::E2b})
            QTest::newRow(qPrintable(backendNames().nameOf(kind))) << kind << "pass";
        QTest::newRow("with no fork") << SandboxKind::Local
                                      << "import os; del os.fork\n"
                                         "__import__('retort_guest.system').system.SPAWNS = True";
    }

    void everyBackendBringsThemBack()
    {
        QFETCH(SandboxKind, kind);
        QFETCH(QString, first);
        NEEDS_SANDBOX(kind);
        SavingBench bench;
        if (kind == SandboxKind::Docker)
            REQUIRE_TEST_ENGINE();
        if (kind == SandboxKind::E2b)
            qputenv("E2B_API_KEY", e2b::useStandIn().toUtf8());
        bench.useSandbox(kind);
        QCOMPARE(bench.say(first), "");
        const QString drawn = bench.say("import os; drawn = os.urandom(5_000_000); print(drawn[-8:].hex())");
        QVERIFY(bench.run("drawn = drawn[::-1]"));
        bench.reopen();
        QCOMPARE(bench.say("print(drawn[::-1][-8:].hex())"), drawn);
        VERIFY_HAS(bench.notices(), "No cell ran");
    }

    void aCellThatStartsAtOnceDoesNotChangeWhatIsSaved()
    {
        SKIP_ON_WINDOWS("With no fork, a slow save gives way to the next cell.");
        SavingBench bench;
        QVERIFY(bench.run("import time\nclass Slow:\n  def __reduce__(self): time.sleep(0.5); return list, ()\n"
                          "slow = Slow(); data = bytearray(3_000_000)"));
        QVERIFY(bench.run("data[:] = b'x' * len(data)"));
        QVERIFY(bench.chat->sandbox().isSavingVariables());
        QVERIFY(bench.undo(bench.lastRun()));
        QCOMPARE(bench.say("print(data.count(0))"), "3000000");
        VERIFY_HAS(bench.notices(), "No cell ran");
    }

    void aKilledWorkerGetsThemBackAndOtherLanguagesKeepTheirs()
    {
        SKIP_UNDER_WINE("There is no Git for Windows, and so no bash.");
        SavingBench bench({{.text = "Yes."}});
        bench.say("mark=$RANDOM$RANDOM", "bash");
        const QString mark = bench.say("echo $mark", "bash");
        QVERIFY(bench.run("import os; n = 41"));
        bench.say("n = 0; os.kill(os.getpid(), 9)");
        QCOMPARE(bench.say("print(n)"), "41");
        QCOMPARE(bench.say("echo $mark", "bash"), mark);
        QVERIFY(bench.ask("Still there?"));
        VERIFY_HAS(bench.lastRequest(), "The saved variables are back");
    }

    void whatAStoppedCellLeftIsSaved()
    {
        SavingBench bench;
        QVERIFY(bench.chat->runCode("python", "import time; n = 2; print('going', flush=True); time.sleep(60)"));
        QVERIFY(bench.waitForOutput("going"));
        bench.chat->stop();
        QVERIFY(bench.settle());
        bench.reopen();
        QCOMPARE(bench.say("print(n)"), "2");
    }

    void restartingTheSandboxGivesThemUp()
    {
        SavingBench bench;
        bench.say("old = 1");
        bench.chat->restartSandbox();
        bench.say("new = 2");
        bench.reopen();
        QCOMPARE(bench.say("print('old' in dir(), new)"), "False 2");
    }
};

RETORT_SUITE(SavedVariablesTest)
#include "saved_variables_test.moc"
