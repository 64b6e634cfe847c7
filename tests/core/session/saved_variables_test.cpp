#include "core/features/disk_use/disk_use.h"
#include "core/features/disk_use/reclaim.h"
#include "core/files/restore.h"
#include "core/runtime/services/input/input_prompts.h"
#include "core/session/variables_plan.h"
#include "tests/support/chat_bench.h"
#include "tests/support/e2b_stand_in.h"
#include "tests/support/suites.h"
#include "tests/support/test_engine.h"
#include "tests/support/windows_cells.h"

#include <QDir>
#include <QDirIterator>

using namespace retort;
using namespace retort::testing;

class SavedVariablesTest : public QObject {
    Q_OBJECT

    static bool saved(const ChatBench& bench)
    {
        return eventually([&] { return !bench.chat->sandbox().isSavingVariables(); });
    }

    /// What the cell printed, with its error.
    static QString say(const ChatBench& bench, const QString& code, const QString& language = "python")
    {
        if (!bench.chat->runCode(language, code) || !bench.settle() || !saved(bench))
            return "(did not run)";
        const RunOutput output = bench.all<RunResult>().last().output;
        return output.out.trimmed() + output.error.value_or(QString());
    }

    static EntryId lastRun(const ChatBench& bench) { return bench.all<RunResult>().last().proposal; }

    static bool undo(const ChatBench& bench, EntryId id)
    {
        const auto plan = bench.chat->history().planUndo(id);
        return eventually([&] { return plan.isFinished(); }) && bench.chat->history().undo(id, plan.result().value()) &&
               bench.settle();
    }

    static QString notices(const ChatBench& bench)
    {
        QStringList texts;
        for (const Notice& notice : bench.all<Notice>())
            texts << notice.text;
        return texts.join('\n');
    }

    static VariableStore storeOf(const ChatBench& bench)
    {
        return VariableStore(bench.chat->folders().variables(bench.chat->settings().sandbox));
    }

    static void useSandbox(ChatBench& bench, SandboxKind kind)
    {
        bench.change([&](ChatSettings& settings) {
            settings.sandbox = kind;
            settings.image = kind == SandboxKind::Docker ? testImage() : QString();
            settings.allowList.use = AllowList::Use::Never;
        });
    }

    static void editManifest(const ChatBench& bench, const QByteArray& before, const QByteArray& after)
    {
        const QString key = variablesKey(bench.chat->log());
        QVERIFY(storeOf(bench).manifest(key).contains(before));
        QVERIFY(storeOf(bench).keep(key, storeOf(bench).manifest(key).replace(before, after)));
    }

private slots:
    void aCellThatOnlyCalculatesKeepsTheLastState()
    {
        SKIP_ON_WINDOWS("Only a save by a fork is used again.");
        const ChatBench bench;
        const auto manifest = [&] { return Json::fromText(storeOf(bench).manifest(variablesKey(bench.chat->log()))); };
        QCOMPARE(say(bench, "n = 6; m = 1; rows = [2]"), "");
        const Json first = manifest();
        QCOMPARE(say(bench, "3 + 4"), "");
        QCOMPARE(say(bench, "n * 7"), "");
        // A new save would have noted the cell's number.
        QCOMPARE(manifest()["process"].dump(), first["process"].dump());
        QCOMPARE(manifest()["used"].toStringList(), QStringList{"n"});
        QCOMPARE(manifest()["bound"].toStringList(), QStringList());
        QCOMPARE(say(bench, "del m"), "");
        QCOMPARE(say(bench, "rows.append(n)"), "");
        QCOMPARE(say(bench, "n - 1"), "");
        QCOMPARE(say(bench, "n = 0"), "");
        QVERIFY(undo(bench, lastRun(bench)));
        QCOMPARE(say(bench, "print(n, rows, 'm' in dir())"), "6 [2, 6] False");
    }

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
        ChatBench bench;
        for (const QString& cell : cells)
            QCOMPARE(say(bench, cell), "");
        const QString right = say(bench, probe);
        QCOMPARE(bench.all<RunResult>().last().output.status, RunStatus::Ok);

        bench.reopen();
        QVERIFY(undo(bench, lastRun(bench)));
        QCOMPARE(bench.chat->history().variablesOf(bench.chat->log()).steps.size(), cellsRunAgain);
        QCOMPARE(say(bench, probe), right);
        VERIFY_HAS(notices(bench), cellsRunAgain ? QString("running %1 cell").arg(cellsRunAgain) : "No cell ran");
        QVERIFY2(bench.all<Notice>().last().kind == Notice::Kind::Reloaded, qPrintable(notices(bench)));

        bench.reopen();
        QVERIFY(undo(bench, lastRun(bench)));
        bench.chat->history().rebuildVariables({});
        QVERIFY(bench.settle());
        QVERIFY2(bench.all<Notice>().last().kind == Notice::Kind::Rebuilt, qPrintable(notices(bench)));
        QCOMPARE(say(bench, probe), right);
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
        ChatBench bench;
        if (kind == SandboxKind::Docker)
            REQUIRE_TEST_ENGINE();
        if (kind == SandboxKind::E2b)
            qputenv("E2B_API_KEY", e2b::useStandIn().toUtf8());
        useSandbox(bench, kind);
        QCOMPARE(say(bench, first), "");
        const QString drawn = say(bench, "import os; drawn = os.urandom(5_000_000); print(drawn[-8:].hex())");
        QVERIFY(bench.run("drawn = drawn[::-1]"));
        bench.reopen();
        QCOMPARE(say(bench, "print(drawn[::-1][-8:].hex())"), drawn);
        VERIFY_HAS(notices(bench), "No cell ran");
    }

    void aCellThatStartsAtOnceDoesNotChangeWhatIsSaved()
    {
        SKIP_ON_WINDOWS("With no fork, a slow save gives way to the next cell.");
        ChatBench bench;
        QVERIFY(bench.run("import time\nclass Slow:\n  def __reduce__(self): time.sleep(0.5); return list, ()\n"
                          "slow = Slow(); data = bytearray(3_000_000)"));
        QVERIFY(bench.run("data[:] = b'x' * len(data)"));
        QVERIFY(bench.chat->sandbox().isSavingVariables());
        QVERIFY(undo(bench, lastRun(bench)));
        QCOMPARE(say(bench, "print(data.count(0))"), "3000000");
        VERIFY_HAS(notices(bench), "No cell ran");
    }

    void aKilledWorkerGetsThemBackAndOtherLanguagesKeepTheirs()
    {
        SKIP_UNDER_WINE("There is no Git for Windows, and so no bash.");
        ChatBench bench({{.text = "Yes."}});
        say(bench, "mark=$RANDOM$RANDOM", "bash");
        const QString mark = say(bench, "echo $mark", "bash");
        QVERIFY(bench.run("import os; n = 41"));
        say(bench, "n = 0; os.kill(os.getpid(), 9)");
        QCOMPARE(say(bench, "print(n)"), "41");
        QCOMPARE(say(bench, "echo $mark", "bash"), mark);
        QVERIFY(bench.ask("Still there?"));
        VERIFY_HAS(bench.lastRequest(), "The saved variables are back");
    }

    void whatAStoppedCellLeftIsSaved()
    {
        ChatBench bench;
        QVERIFY(bench.chat->runCode("python", "import time; n = 2; print('going', flush=True); time.sleep(60)"));
        QVERIFY(bench.waitForOutput("going"));
        bench.chat->stop();
        QVERIFY(bench.settle());
        bench.reopen();
        QCOMPARE(say(bench, "print(n)"), "2");
    }

    void aTypedPasswordIsNotWrittenToDisk()
    {
        ChatBench bench;
        bench.chat->permissions().setAudience({.answersInput = true});
        QVERIFY(bench.chat->runCode("python", "import getpass, os; word = getpass.getpass(); n = 1\n"
                                              "os.environ['WORD'] = word; url = {'to': 'db://me:' + word}"));
        const auto prompts = [&] { return bench.chat->sandbox().inputPrompts(); };
        QVERIFY(eventually([&] { return prompts() && prompts()->prompt(); }));
        prompts()->answer("plum-tart-7");
        QVERIFY(bench.settle());
        bench.reopen();
        for (QDirIterator files(bench.chat->folders().savedVariables(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            QVERIFY(!contents(files.next()).contains("plum-tart-7"));
        QCOMPARE(say(bench, "print(n, 'word' in dir())"), "1 False");
        VERIFY_HAS(notices(bench), "These variables are gone: word, url.");
    }

    void restartingTheSandboxGivesThemUp()
    {
        ChatBench bench;
        say(bench, "old = 1");
        bench.chat->restartSandbox();
        say(bench, "new = 2");
        bench.reopen();
        QCOMPARE(say(bench, "print('old' in dir(), new)"), "False 2");
    }

    void undoUnderAnOpenDatabase_data()
    {
        QTest::addColumn<QString>("module");
        QTest::addColumn<QString>("setUp");
        QTest::newRow("SQLite") << "sqlite3" << "";
        QTest::newRow("SQLite with a log") << "sqlite3" << "con.execute('pragma journal_mode = wal')";
        QTest::newRow("SQLite with a temporary table") << "sqlite3" << "con.execute('create temp table s(n)')";
        QTest::newRow("DuckDB") << "duckdb" << "";
        QTest::newRow("DuckDB with a temporary table") << "duckdb" << "con.execute('create temp table s(n int)')";
    }

    void undoUnderAnOpenDatabase()
    {
        QFETCH(QString, module);
        QFETCH(QString, setUp);
        ChatBench bench;
        QCOMPARE(say(bench, "import " + module + " as db\ncon = db.connect('shop.db')\n" + setUp +
                                "\ncon.execute('create table t(n int)')\n"
                                "con.execute('insert into t values (1), (2), (3)'); con.commit();"),
                 "");
        QCOMPARE(say(bench, "con.execute('delete from t where n > 1'); con.commit();"), "");
        QVERIFY(undo(bench, lastRun(bench)));
        const QString sum = "print(con.execute('select sum(n) from t').fetchall()[0][0])";
        QCOMPARE(say(bench, sum), "6");
        QCOMPARE(say(bench, "con.execute('insert into t values (10)'); con.commit(); con.close()"), "");
        bench.chat->restartSandbox();
        QCOMPARE(say(bench, "import " + module + " as db\ncon = db.connect('shop.db')\n" + sum), "16");
    }

    void noShellKeepsAReplacedFileOpen()
    {
        SKIP_UNDER_WINE("There is no Git for Windows, and so no bash.");
        ChatBench bench;
        say(bench, "echo one > log.txt", "bash");
        say(bench, "exec 7>>log.txt; count=5", "bash");
        say(bench, "echo two >&7; count=6", "bash");
        QVERIFY(undo(bench, lastRun(bench)));
        QCOMPARE(say(bench, "echo three >&7; echo $count", "bash"), "5");
        QCOMPARE(contents(bench.inWorkspace("log.txt")), "one\nthree\n");
        VERIFY_HAS(notices(bench), "code works on a mirror");
    }

    void aShellComesBackInTheWorkspaceItself()
    {
        SKIP_UNDER_WINE("There is no Git for Windows, and so no bash.");
        ChatBench bench;
        say(bench, "n = 1");
        QCOMPARE(say(bench,
                     "mkdir 'my parts'; cd 'my parts'; ln -s target link; export MODE=$'a\\tb\\n\"é'; unset HOME\n"
                     "declare -A ages=([ann]=4); readonly fixed=1; twice() { echo \"$1$1\"; }; shopt -s nullglob",
                     "bash"),
                 "");
        const QString probe =
            "pwd; readlink link; printenv MODE | od -c; echo ${ages[ann]} $fixed ${HOME-none} x*; twice a";
        const QString right = say(bench, probe, "bash");
        bench.reopen();
        QCOMPARE(say(bench, probe, "bash"), right);
        QCOMPARE(say(bench, "print(n)"), "1");
        QVERIFY2(!notices(bench).contains("mirror"), qPrintable(notices(bench)));
    }

    void anUndoneRunNeverRunsAgain()
    {
        ChatBench bench;
        say(bench, "steps = ['a']");
        say(bench, "steps.append('b')");
        const EntryId middle = lastRun(bench);
        say(bench, "steps.append('c')");
        QVERIFY(undo(bench, middle));
        VERIFY_HAS(notices(bench), "again: “steps.append('c')”");
        bench.chat->history().rebuildVariables({});
        QVERIFY(bench.settle());
        bench.reopen();
        QCOMPARE(say(bench, "print(steps)"), "['a', 'c']");

        QVERIFY(undo(bench, lastRun(bench)));
        QVERIFY(undo(bench, bench.chat->log().undoOf(middle)));
        VERIFY_HAS(bench.all<Notice>().last().text, "No cell ran");
        QCOMPARE(say(bench, "print(steps)"), "['a', 'b', 'c']");
    }

    void afterARebuildTheWorkspaceHasItsOnePath_data()
    {
        QTest::addColumn<SandboxKind>("kind");
        QTest::addColumn<QString>("more");
        QTest::newRow("all saved") << SandboxKind::Local << "";
        QTest::newRow("with a generator") << SandboxKind::Local << "; g = (n for n in 'ab')";
        QTest::newRow("in a container") << SandboxKind::Docker << "; g = (n for n in 'ab')";
        QTest::newRow("unconfined") << SandboxKind::Host << "";
    }

    void afterARebuildTheWorkspaceHasItsOnePath()
    {
        QFETCH(SandboxKind, kind);
        QFETCH(QString, more);
        NEEDS_SANDBOX(kind);
        ChatBench bench;
        if (kind == SandboxKind::Docker)
            REQUIRE_TEST_ENGINE();
        useSandbox(bench, kind);
        const QString path = say(bench, "import os, pathlib; base = pathlib.Path.cwd(); print(base)" + more);
        bench.chat->history().rebuildVariables({});
        QVERIFY(bench.settle());
        QCOMPARE(say(bench, "open(r'" + path + "/a', 'w').close(); (base / 'b').touch(); print(os.getcwd())"), path);
        QCOMPARE(QDir(bench.inWorkspace("")).entryList(QDir::Files), (QStringList{"a", "b"}));
    }

    void unconfinedCellsWaitForAYes()
    {
        ChatBench bench;
        useSandbox(bench, SandboxKind::Host);
        const QString outside = bench.folder.filePath("sent");
        say(bench, "open(r'" + outside + "', 'a').write('x'); g = (n for n in 'ab'); kept = 1");
        bench.reopen();
        bench.chat->history().loadVariables();
        QVERIFY(bench.settle());
        QCOMPARE(bench.all<Notice>().last().kind, Notice::Kind::PartlyLost);
        VERIFY_HAS(notices(bench), "g (generator)");
        QCOMPARE(contents(outside), "x");

        bench.chat->history().rebuildVariables({}, false);
        QVERIFY(bench.settle());
        QCOMPARE(say(bench, "print(next(g), kept)"), "a 1");
        QCOMPARE(contents(outside), "xx");
    }

    void whatASandboxSavedIsNeverLoadedUnconfined()
    {
        ChatBench bench;
        say(bench, "n = 1");
        useSandbox(bench, SandboxKind::Host);
        QCOMPARE(say(bench, "print('n' in dir())"), "False");
        VERIFY_HAS(notices(bench), "saved by another kind of sandbox");
    }

    void anotherPythonLoadsNothing()
    {
        ChatBench bench;
        say(bench, "n = 1");
        bench.reopen();
        editManifest(bench, "cpython 3.", "cpython 2.");
        QCOMPARE(say(bench, "print('n' in dir())"), "False");
        VERIFY_HAS(notices(bench), "They were saved with cpython 2.");
    }

    void aChangedLibraryOrADamagedPieceCostsOnlyItsVariables()
    {
        ChatBench bench;
        QVERIFY(bench.chat->openWorkspace());
        put(bench.inWorkspace("shapes.py"), "__version__ = '1'\nclass Box: pass");
        say(bench, "import shapes; box = shapes.Box(); text = 'needle' * 9; n = 1");
        bench.reopen();
        put(bench.inWorkspace("shapes.py"), "__version__ = '2'\nclass Box: pass");
        for (QDirIterator files(storeOf(bench).blobs().folder(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            put(path, contents(path).replace("needle", "noodle"));
        }
        QCOMPARE(say(bench, "print('box' in dir(), 'text' in dir(), n)"), "False False 1");
        VERIFY_HAS(notices(bench), "box. They were saved with shapes 1, and the sandbox has shapes 2.");
        VERIFY_HAS(notices(bench), "text. Their saved copy is damaged.");
    }

    void savingNeverCostsTheWorkerItsMemory()
    {
        SKIP_ON_WINDOWS("It is a fork that would double the memory.");
        ChatBench bench;
        bench.change([](ChatSettings& settings) { settings.limits.memoryMiB = 400; });
        say(bench, "small = 1");
        QCOMPARE(say(bench, "large = b'x' * 250_000_000"), "");
        QCOMPARE(say(bench, "print(len(large))"), "250000000");
        bench.reopen();
        QCOMPARE(say(bench, "print(len(large), small)"), "250000000 1");
        VERIFY_HAS(notices(bench), "large = b'x' * 250_000_000");
    }

    void aStateBeyondTheSizeLimitIsNotStored()
    {
        ChatBench bench;
        bench.change([](ChatSettings& settings) { settings.limits.memoryMiB = 256; });
        say(bench, "import pickle\nclass Wide:\n  def __reduce__(self):\n"
                   "    return list, ([pickle.PickleBuffer(memoryview(block)[n:n + 2_000_000]) for n in range(300)],)\n"
                   "block = __import__('os').urandom(2_100_000); wide = Wide()");
        QCOMPARE(storeOf(bench).state(variablesKey(bench.chat->log())).value().problem, "size");
        QCOMPARE_LT(storeOf(bench).blobs().usedBytes(), 1'000'000);
    }

    void theyAreStoredOnceCountedReclaimedAndDeleted()
    {
        ChatBench bench;
        say(bench, "import os\nclass Box: pass\nbox = Box(); box.data = os.urandom(3_000_000)");
        say(bench, "other = os.urandom(2_000_000)");
        say(bench, "del other");
        const qint64 used = storeOf(bench).blobs().usedBytes();
        QCOMPARE_GT(used, 5'000'000);
        QCOMPARE_LT(used, 5'300'000);
        const QString id = bench.chat->info().id;
        QCOMPARE_GE(measureDiskUse(bench.home()).value().ofChat(id), used);

        QCOMPARE_GT(reclaim(Spare::OldVersions, bench.home(), {id}).value(), 2'000'000);
        bench.reopen();
        QCOMPARE(say(bench, "print(len(box.data))"), "3000000");
        VERIFY_HAS(notices(bench), "No cell ran");

        const QString folder = bench.chat->folders().savedVariables();
        QVERIFY(bench.engine->chats().remove(id));
        QVERIFY(eventually([&] { return !QFileInfo::exists(folder); }));
    }
};

RETORT_SUITE(SavedVariablesTest)
#include "saved_variables_test.moc"
