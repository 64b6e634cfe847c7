#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"
#include "tests/support/windows_cells.h"

#include <QTest>

using namespace retort;
using namespace retort::testing;

class PythonCellsTest : public QObject {
    Q_OBJECT

    SharedBenches m_shared;

private slots:
    void initTestCase_data() { addBackendRows(); }
    void cleanupTestCase() { m_shared.clear(); }

    void prints_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("out");
        const auto row = [](const char* name, const char* code, const char* out) {
            QTest::newRow(name) << QString(code) << QString(out);
        };
        row("children and descriptors, unflushed",
            "import os, subprocess\nprint('a')\nos.write(1, b'b\\n')\nsubprocess.run('echo c', shell=True)\nprint('d', "
            "end='')",
            "a\nb\nc\nd");
        row("native code", "import ctypes, os\nctypes.CDLL('ucrtbase' if os.name == 'nt' else None).puts(b'from C');",
            "from C\n");
        row("bad bytes", "import os\nprint('größe ☂')\nos.write(1, b'x\\xfe\\0y\\n');",
            cellsRunOnWindows() ? "größe ☂\nx■y\n" : "größe ☂\nx\uFFFDy\n");
        row("progress bar", "for n in range(2001): print(f'\\r\\033[1m{n}\\033[0m', end='')\nprint('\\r\\nover')",
            "2000\nover\n");
        row("asyncio.run", "import asyncio\nprint(asyncio.run(asyncio.sleep(0, 1)))", "1\n");
        row("await", "import asyncio\ntask = asyncio.create_task(asyncio.sleep(0, 2))\nprint(await task)", "2\n");
        row("both async styles", "import asyncio as a\nprint(await a.sleep(0, 3), a.run(a.sleep(0, 4)))", "3 4\n");
        row("process pool",
            "from multiprocessing import Pool\ndef twice(n): return 2 * n\n"
            "if __name__ == '__main__':\n  with Pool(2) as p: print(p.map(twice, [4, 5]))",
            "[8, 10]\n");
        row("a spawned pool repeats no work",
            "import collections, multiprocessing as m\nPair = collections.namedtuple('Pair', 'a b')\n"
            "def train():\n  print('trained', flush=True)\n  return lambda n: n\n"
            "predict = train()\ndef pair(n): return Pair(n, n)\n"
            "with m.get_context('spawn').Pool(1) as p: print(p.map(pair, [4]))",
            "trained\n[Pair(a=4, b=4)]\n");
        row("executor and manager",
            "import concurrent.futures as c, multiprocessing as m\ndef neg(n): return -n\n"
            "with c.ProcessPoolExecutor(2) as e, m.Manager() as s: print(e.submit(neg, 3).result(), s.list([1]))",
            "-3 [1]\n");
        row("pickled classes",
            "import dataclasses, pickle\n@dataclasses.dataclass\nclass P: x: "
            "int\nprint(pickle.loads(pickle.dumps(P(1))))",
            "P(x=1)\n");
        row("magic look-alikes", "%load_ext autoreload\nprint('''\n!kept''', 7\n% 4)", "\n!kept 3\n");
        row("indented as a whole", "  if 1:\n    print(1)", "1\n");
        row("argparse", "import argparse\nprint(argparse.ArgumentParser().parse_args())", "Namespace()\n");
        row("stdin is empty", "import sys\nprint(repr(sys.stdin.read()))", "''\n");
        row("display of text", "display([1], 'two')", "[1]\n'two'\n");
        row("IPython's display", "from IPython.display import display, Markdown\ndisplay(Markdown('# Hi'))", "# Hi\n");
        if (cellsRunOnWindows()) // It has no fork, and may have no bash.
            return;
        row("a display in a forked child",
            "import multiprocessing as m\nchild = m.Process(target=display, args=[[7]])\nchild.start(); child.join()",
            "[7]\n");
        row("a fork that runs off the cell", "import os\nif os.fork(): os.wait(); print('parent')", "parent\n");
        row("magics", "%matplotlib inline\nn = 3\nif n:\n    !echo it\\'s {n}\nseen = !echo a; echo b\nprint(seen)",
            "it's 3\n['a', 'b']\n");
        row("cell magic", "%%bash\nfor n in 1 2; do echo $n; done", "1\n2\n");
    }

    void prints()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, out);
        const RunOutput output = m_shared.current().python(code);
        QCOMPARE(output.error.value_or("") + output.err, "");
        QCOMPARE(output.out, out);
        QCOMPARE(output.status, RunStatus::Ok);
    }

    void keepsStateAndShowsTheLastExpression()
    {
        Workbench& bench = m_shared.current();
        QCOMPARE(bench.python("rate = 3\ndef cost(n): return n * rate").result, std::nullopt);
        QCOMPARE(bench.python("rate = 4\ncost(5)").result, "20");
        QCOMPARE(bench.python("'é'; cost(5);  # quiet").result, std::nullopt);
        QCOMPARE(bench.python("").status, RunStatus::Ok);
        QCOMPARE(bench.python("len('" + QString(300'000, 'x') + "')").result, "300000");
    }

    void fallsBackToTheResultVariable()
    {
        Workbench bench(backend());
        QCOMPARE(bench.python("result = 12").result, "12");
        QCOMPARE(bench.python("result = 12").result, "12");
        QCOMPARE(bench.python("if False: result = 1").result, std::nullopt);
        QCOMPARE(bench.python("for n in [1]: result = n").result, "1");
        QCOMPARE(bench.python("result = 2\nprint('said')").result, std::nullopt);
    }

    void tracebacksShowOnlyTheCells()
    {
        Workbench& bench = m_shared.current();
        bench.python("def pick(items):\n    return items[9]");
        const RunOutput output = bench.python("n = 8\nprint('so far')\npick([n])");
        QCOMPARE(output.status, RunStatus::Error);
        QCOMPARE(output.out, "so far\n");
        for (const char* part : {"IndexError", "return items[9]", "pick([n])", "line 3"})
            VERIFY_HAS(output.error, part);
        QCOMPARE(output.error->count("File "), 2);
        QCOMPARE(bench.python("n").result, "8");

        QCOMPARE(bench.python("import asyncio\nawait asyncio.sleep(0)\n1 / 0").error->count("File "), 1);
        const RunOutput syntax = bench.python("print('never')\nif n > 1 print(n)");
        QCOMPARE(syntax.out, "");
        VERIFY_HAS(syntax.error, "if n > 1 print(n)");
        QCOMPARE(syntax.error->count("File "), 1);
        VERIFY_HAS(bench.python("%nonesuch").error, "`%nonesuch` not found");
        VERIFY_HAS(bench.python("def f(): f()\nf()").error, "RecursionError");
    }

    void exitEndsOnlyTheCell()
    {
        Workbench& bench = m_shared.current();
        const RunOutput output = bench.python("import sys\nn = 6\nprint('bye')\nsys.exit(7)");
        QCOMPARE(output.out, "bye\n");
        VERIFY_HAS(output.error, "exit status 7");
        QVERIFY(!output.stateLost);
        VERIFY_HAS(bench.python("sys.exit('no data')").error, "no data");
        QCOMPARE(bench.python("sys.exit(0)").status, RunStatus::Ok);
        QCOMPARE(bench.python("exit()").status, RunStatus::Ok);
        QCOMPARE(bench.python("n").result, "6");
    }

    void inputEndsAtOnce()
    {
        Workbench& bench = m_shared.current();
        VERIFY_HAS(bench.python("input('Age? ')").error, "cells have no input");
        VERIFY_HAS(bench.python("import getpass\ngetpass.getpass()").error, "cells have no input");
    }

    void importsModulesFromTheWorkspace()
    {
        Workbench bench(backend());
        for (const char* name : {"json.py", "ast.py", "traceback.py", "sitecustomize.py", "retort_guest.py"})
            QVERIFY(writeFile(bench.inside(name), "open('imported', 'w')"));
        VERIFY_HAS(bench.python("import helper").error, "ModuleNotFoundError");
        QCOMPARE(bench.python("open('helper.py', 'w').write('n = 9')\nimport helper\nhelper.n").result, "9");
        QVERIFY(!QFile::exists(bench.inside("imported")));
        QVERIFY(!QFile::exists(bench.inside("__pycache__")));
    }

    void survivesClosedStreams()
    {
        Workbench bench(backend());
        bench.python("import os, sys\nsys.stdout.close()\nos.close(2)\nsys.stderr = __import__('io').StringIO()");
        const RunOutput output = bench.python("print('out')\nprint('err', file=sys.stderr)");
        QCOMPARE(output.out + output.err, "out\nerr\n");
    }

    void keepsTheOrderOfBothStreams()
    {
        const RunOutput output =
            m_shared.current().python("import sys\nfor n in range(6): print(n, file=(sys.stdout, sys.stderr)[n % 2])");
        QCOMPARE(output.err, "1\n3\n5\n");
        QCOMPARE(QString(output.console).remove(QRegularExpression("\x1b.*?m")), "0\n1\n2\n3\n4\n5\n");
    }

    void keepsTheOrderInAndAfterAFlood()
    {
        const RunOutput output = m_shared.current().python(
            "import os, subprocess, sys\n"
            "for n in range(400):\n  print(n)\n  if n % 150 == 149: print('e', file=sys.stderr)\n"
            "  if n == 120: os.write(1, b'w\\n')\n  if n == 280: subprocess.run('echo c', shell=True)");
        const QMap<int, QString> others{{120, "w\n"}, {149, "e\n"}, {280, "c\n"}, {299, "e\n"}};
        QString wanted;
        for (int line = 0; line < 400; ++line)
            wanted += QString::number(line) + '\n' + others.value(line);
        QCOMPARE(QString(output.console).remove(QRegularExpression("\x1b.*?m")), wanted);
    }

    void losesNoLineOfAFlood_data()
    {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<int>("extra");
        QTest::newRow("segfault") << "import faulthandler; faulthandler._read_null()" << 0;
        QTest::newRow("exit") << "os._exit(3)" << 0;
        QTest::newRow("kill") << "os.kill(os.getpid(), 9)" << 0;
        if (cellsRunOnWindows()) // It has no timer signals, and a pipe's mode is not shared.
            return;
        QTest::newRow("a long line among signals")
            << "signal.signal(signal.SIGALRM, lambda *_: None); signal.setitimer(0, 1e-4, 1e-4)\n"
               "print('z' * 699_999); signal.setitimer(0, 0); os._exit(0)"
            << 700'000;
        const QString more = "\nfor n in range(7): print('z' * 99_999)\nos._exit(0)";
        const QString child = "[sys.executable, '-c', 'import os; os.set_blocking(1, False)']";
        QTest::newRow("no more blocking") << "os.set_blocking(1, False)" + more << 700'000;
        QTest::newRow("a child ends the blocking")
            << "import subprocess, sys; subprocess.run(" + child + ")" + more << 700'000;
        QTest::newRow("a shell ends the blocking")
            << "import shlex, sys; os.system(shlex.join(" + child + "))" + more << 700'000;
    }

    void losesNoLineOfAFlood()
    {
        QFETCH(const QString, ending);
        QFETCH(const int, extra);
        const RunOutput output =
            m_shared.current().python("import os, signal\nfor n in range(30_000): print(f'{n:05}')\n" + ending);
        QVERIFY(output.stateLost);
        QCOMPARE(output.out.size(), 6 * 30'000 + extra);
        QVERIFY(output.out.contains("29999\n"));
    }

    void showsAFloodsLastLineWhileNativeCodeHoldsTheInterpreter()
    {
        const RunOutput output = m_shared.current().stopWhenReady(
            {"python",
             "import ctypes, os\nfor n in range(30_000): print(n)\nprint('ready')\n"
             "ctypes.PyDLL('kernel32').Sleep(600_000) if os.name == 'nt' else ctypes.PyDLL(None).sleep(600)"});
        QCOMPARE(output.status, RunStatus::Interrupted);
    }

    void findsANewPartOfANamespacePackage()
    {
        Workbench bench(backend());
        bench.python("import os, sys\nos.makedirs('a/space'); os.mkdir('b')\n"
                     "sys.path += [os.path.abspath(name) for name in 'ab']\nimport space\n"
                     "os.mkdir('b/space'); open('b/space/late.py', 'w').close()");
        QCOMPARE(bench.python("import space.late").status, RunStatus::Ok);
    }

    void cutsHugeOutputAndLogsIt()
    {
        Workbench bench(backend());
        const QString log = bench.outside("logs/run.log");
        bench.run({.language = "python", .code = "print('little')", .logPath = log});
        QVERIFY(!QFile::exists(log));
        const RunOutput output =
            bench.run({.language = "python", .code = "print('<' + 'z' * 20_000_000 + '>')", .logPath = log}).output;
        QVERIFY(output.out.startsWith("<z"));
        QVERIFY(output.out.endsWith("z>\n"));
        VERIFY_HAS(output.out, "18951427 characters left out");
        QVERIFY(output.console.size() < 600'000);
        QCOMPARE(QFileInfo(log).size(), 20'000'003);
        VERIFY_HAS(bench.python("'r' * 30_000_000").result, "characters left out");
    }

    void showsTablesAsText()
    {
        const RunOutput output = m_shared.current().python(
            "import pandas as pd\nframe = pd.DataFrame({f'column{n}': [n] for n in range(25)})\n"
            "frame");
        VERIFY_HAS(output.result, "column12");
        QVERIFY(!output.result->contains("<table"));
    }
};

RETORT_SUITE(PythonCellsTest)
#include "python_cells_test.moc"
