#include "core/base/folders.h"
#include "core/base/platform/paths.h"
#include "core/runtime/ipython_archive.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"
#include "tests/support/test_engine.h"
#include "tests/support/windows_cells.h"

#include <QDir>
#include <QProcess>
#include <QTest>

#include <cstdio>

using namespace retort;
using namespace retort::testing;

class IpythonShellTest : public QObject {
    Q_OBJECT

    Workbench m_bench;

    static QString said(Workbench& bench, const QString& code)
    {
        const RunOutput output = bench.python(code);
        return output.out + output.err + output.result.value_or("") + output.error.value_or("");
    }

    QString said(const QString& code) { return said(m_bench, code); }

    /// The first thing that the code shows, with pandas as `pd`.
    OutputItem shown(const QString& code) { return m_bench.python("import pandas as pd\n" + code).items.value(0); }

    static bool makeBarePython(Workbench& bench)
    {
        bench.options.python = platform::pythonIn(bench.outside("bare"));
        return QProcess::execute(folders::defaultPython(), {"-m", "venv", "--without-pip", bench.outside("bare")}) == 0;
    }

private slots:
    void says_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* code, const char* expected) {
            QTest::newRow(name) << QString(code) << QString(expected);
        };
        row("a shell line sees locals", "word = 'outer'\ndef f(word):\n  !echo {word} $word\nf('inner')",
            "inner inner\n");
        row("so does a captured one", "def f(n):\n  lines = !echo {n}&& echo {n + 1}\n  return lines.s\nf(2)", "'2 3'");
        row("a failed shell line", "!exit 3\n_exit_code", "The command ended with exit status 3.\n3");
        row("capture", "%%capture held\n!echo child\ndisplay(5)", "");
        row("what it held", "held.stdout, held.outputs[0].data", "('child\\n', {'text/plain': '5'})");
        row("a magic of one's own",
            "from IPython.core.magic import register_line_magic\n@register_line_magic\n"
            "def twice(line): return line * 2\n%twice ab",
            "'abab'");
        row("a comment before a cell magic", "# greet\n%%capture\nprint('hi')", "");
        row("Python stays as written", "len('''\n  \n>>> a\f''')", "10");
        row("the last value", "_ + 1", "11");
        row("only the cells' names", "{'In', 'Out', 'open', 'exit', 'get_ipython'} & set(globals())", "set()");
        row("an update", "h = display(1, display_id=True)\nprint('then')\nh.update(2)", "2\nthen\n");
        row("clearing", "from IPython.display import *\nprint('old')\nclear_output()\nprint('new')", "new\n");
        row("HTML as words", "HTML('<style>p{}</style><p>a &amp; b<table><tr><td>1<td>2</table>')", "a & b\n1 | 2");
        row("a script is not told", "HTML('<script>secret()</script>Hi')", "<HTML with scripts>\nHi");
        row("what cannot be shown", "Javascript('f()')",
            "<Output of type application/javascript, which cannot be shown here>");
        row("a stored value", "kept = 4\n%store kept\ndel kept\n%store -r kept\nkept", "Stored 'kept' (int)\n4");
        row("another installer", "%mamba install x",
            "UsageError: Packages are installed with pip here. Use %pip install NAME.");
        for (const char* magic : {"%connect_info", "%qtconsole", "%subshell"})
            row(magic, magic,
                "Cells run in Retort's sandbox, which has no Jupyter kernel for another program to connect to.\n");
        for (const char* magic : {"%edit a.py", "%ed"})
            row(magic, magic,
                "UsageError: A cell cannot open an editor here. Show a file with %load, and write it with "
                "%%writefile.");
        row("a pager", "open('note', 'w').write('text')\n%less note\n%more note", "texttext");
        row("ipykernel's magics are listed",
            "listed = %lsmagic\n[name for name in 'autosave clear connect_info edit less man more qtconsole'.split() "
            "if f'%{name} ' not in str(listed)]",
            "[]");
        row("the backend", "import matplotlib, matplotlib.pyplot as plt\nplt.get_backend()",
            "'module://matplotlib_inline.backend_inline'");
        row("a backend that was chosen", "matplotlib.use('agg')\nmatplotlib.get_backend()", "'agg'");
        row("the backend of %matplotlib", "%matplotlib inline\nmatplotlib.get_backend()", "'inline'");
        row("Jupyter's backend stays off",
            "import matplotlib_inline.backend_inline\nmatplotlib.use(plt.get_backend())\nplt.isinteractive()", "False");
        for (const char* code : {"f = plt.figure()", "plt.figure(); plt.show()", "display(plt.Figure())"})
            row(code, code, "<Figure size 640x480 with 0 Axes>\n");
        row("an empty figure as the value", "plt.Figure()", "<Figure size 640x480 with 0 Axes>");
    }

    void says()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, expected);
        QCOMPARE(said(code), expected);
    }

    void aFailureInsideAMagicFailsTheCell_data()
    {
        QTest::addColumn<QString>("code");
        QVERIFY(writeFile(m_bench.inside("broken.py"), "1 / 0"));
        for (const char* code : {"%run broken.py", "%%time\n1 / 0", "%%capture\n1 / 0", "%timeit 1 / 0",
                                 "class R:\n  def __repr__(self): 1 / 0\nR()"})
            QTest::newRow(code) << QString(code);
    }

    void aFailureInsideAMagicFailsTheCell()
    {
        QFETCH(const QString, code);
        VERIFY_HAS(m_bench.python(code).error, "ZeroDivisionError");
    }

    void aMagicNeedsNoSign()
    {
        const QString folder = said("pwd");
        VERIFY_HAS(folder, "work'");
        QCOMPARE(folder, said("__import__('os').getcwd()"));
    }

    void autoreloadNeedsNoLoading()
    {
        Workbench bench;
        QCOMPARE(said(bench, "%autoreload 2"), "");
    }

    void aFileThatStaysOpenIsWrittenOutAndCountsAsUsed()
    {
        Workbench bench;
        const auto written = [&](const QString& code) { return bench.run({"python", code}).fileUse.written; };
        QCOMPARE(written("log = open('log.txt', 'w')"), QStringList{"log.txt"});
        QCOMPARE(written("log.write('one')"), QStringList{"log.txt"});
        QCOMPARE(QFileInfo(bench.inside("log.txt")).size(), 3);
        if (cellsRunOnWindows()) { // An open file cannot be moved there.
            QCOMPARE(written("log.close()"), QStringList{"log.txt"});
            return;
        }
        QVERIFY(std::rename(qPrintable(bench.inside("log.txt")), qPrintable(bench.inside("moved.txt"))) == 0);
        QCOMPARE(written("log.write('two'); log.close()"), QStringList{"moved.txt"});
        QCOMPARE(written("1 + 1"), QStringList());
    }

    void whatAnEarlierCellLeftOpenOrRunningIsNotOverlooked()
    {
        Workbench bench;
        const auto use = [&](const QString& code) { return bench.run({"python", code}).fileUse; };
        put(bench.inside("Notes.txt"), "old");
        const FileUse reading = use("notes = open('Notes.txt')");
        QVERIFY(reading.isComplete && reading.written.isEmpty());
        QCOMPARE(use("notes.close()").read, QStringList{"Notes.txt"});
        if (cellsRunOnWindows())
            QVERIFY(use("open('NOTES.TXT', 'w').close()").written.contains("Notes.txt"));

        use("import sqlite3; shop = sqlite3.connect('shop.db'); shop.execute('create table a(n)')");
        const FileUse writing = use("shop.execute('create table b(n)'); shop.close()");
        QVERIFY(writing.written.contains("shop.db") || !writing.isComplete);

        Workbench other;
        other.python("import subprocess, sys\n"
                     "child = subprocess.Popen([sys.executable, '-c', 'input()'], stdin=subprocess.PIPE)");
        QVERIFY(!other.run({"python", "child.communicate(b'go')"}).fileUse.isComplete);
    }

    void aFileOpenedBetweenCellsCountsAsUsed()
    {
        Workbench bench;
        bench.python("import os, threading, time\n"
                     "def later():\n"
                     "  global log\n"
                     "  while not os.path.exists('go'): time.sleep(0.01)\n"
                     "  log = open('log.txt', 'w'); os.mkdir('opened')\n"
                     "threading.Thread(target=later).start()");
        QVERIFY(writeFile(bench.inside("go"), ""));
        QTRY_VERIFY(QFileInfo::exists(bench.inside("opened")));
        QCOMPARE(bench.run({"python", "log.close()"}).fileUse.written, QStringList{"log.txt"});
    }

    void linesKeepTheirNumbers() { VERIFY_HAS(m_bench.python("\n\n%pwd\n1 / 0").error, "line 4"); }

    void eachCellGetsItsWarnings()
    {
        m_bench.python("import warnings\ndef old(): warnings.warn('dated')");
        VERIFY_HAS(m_bench.python("old()").err, "dated");
        VERIFY_HAS(m_bench.python("old()").err, "dated");
    }

    void aLargeValueIsNotKeptForGood()
    {
        m_bench.python("import numpy, weakref\nbig = numpy.zeros(10**6)\nalive = weakref.ref(big)\nbig");
        for (const char* code : {"del big; 1", "2", "3", "4"})
            m_bench.python(code);
        QCOMPARE(said("alive() is None"), "True");
    }

    void reloadsAnEditedModule()
    {
        QVERIFY(writeFile(m_bench.inside("fees.py"), "def fee(): return 4\nclass A:\n  def n(self): return 1"));
        QCOMPARE(said("from fees import fee, A\na = A()\nfee(), a.n()"), "(4, 1)");
        QVERIFY(writeFile(m_bench.inside("fees.py"), "def fee(): return 5\nclass A:\n  def n(self): return 2"));
        QCOMPARE(said("fee(), a.n()"), "(5, 2)");
        QVERIFY(writeFile(m_bench.inside("fees.py"), "def fee(: return 6"));
        VERIFY_HAS(said("fee()"), "its old version is still in use");
        QVERIFY(writeFile(m_bench.inside("fees.py"), "def fee(): return 7"));
        QCOMPARE(said("fee()"), "7");
    }

    void aChartInheritsNothing()
    {
        m_bench.python("import matplotlib.pyplot as plt\nplt.xlabel('old'); plt.xscale('log')");
        QCOMPARE(m_bench.python("plt.plot([1, 2]); plt.gca().get_xlabel(), plt.gca().get_xscale()").result,
                 "('', 'linear')");
    }

    void emptyAxesAreShownOnceDrawnOn()
    {
        m_bench.python("import matplotlib.pyplot as plt\nfigure, axes = plt.subplots()");
        QCOMPARE(picturesOf(m_bench.python("axes.plot([1, 2]);").items).size(), 1);
        QCOMPARE(picturesOf(m_bench.python("pass").items).size(), 0);
    }

    void formatsCells_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QStringList>("firstRow");
        const auto row = [](const char* name, const char* code, const QStringList& first) {
            QTest::newRow(name) << QString(code) << first;
        };
        row("by month", "pd.DataFrame({'a': [0.1 + 0.2]}, pd.period_range('2021-03', periods=1, freq='M'))",
            {"2021-03", "0.3"});
        row("among objects", "pd.Series([1.1 * 3, 'x'])", {"3.3"});
        row("as the index", "pd.Series([1], [0.1 + 0.7])", {"0.8", "1"});
        row("categories", "pd.Series([0.1 + 0.2], dtype='category')", {"0.3"});
        row("Arrow", "import pyarrow\npyarrow.table({'a': [0.1 + 0.2], 'b': [None]})", {"0.3", "null"});
        row("DuckDB", "import duckdb\nduckdb.sql('select 0.1::double + 0.2::double, [1, 2]')", {"0.3", "[1, 2]"});
    }

    void formatsCells()
    {
        QFETCH(const QString, code);
        QFETCH(const QStringList, firstRow);
        QCOMPARE(shown(code).table.rows.value(0), firstRow);
    }

    void keepsAllColumns()
    {
        const OutputItem item = shown("wide = pd.DataFrame([range(120)] * 70)\nwide");
        QCOMPARE(item.table.columns.size(), 120);
        QCOMPARE(item.table.rowCount, 70);
        QCOMPARE(item.table.variable, "wide");
    }

    void aTableIsNamedByWhatHoldsItInTheEnd()
    {
        const RunOutput output =
            m_bench.python("import pandas as pd\nfor n in 1, 2:\n  part = pd.Series([n])\n  display(part)");
        QCOMPARE(output.items.size(), 2);
        QCOMPARE(output.items[0].table.variable, "");
        QCOMPARE(output.items[1].table.variable, "part");
    }

    void keepsAStylersLook()
    {
        const OutputItem item =
            shown("pd.DataFrame({'cost': [1234.5, 2.0, 3.0], 'pin': 'hush', 'note': 'a<b'}, list('xyz')).style"
                  ".format({'cost': '<b>${:,.2f}</b>'}).hide(['pin'], axis=1).hide(['z'])"
                  ".highlight_max('cost', color='gold').set_caption('Costs')");
        QCOMPARE(item.table.columns, (QStringList{"", "cost", "note"}));
        QCOMPARE(item.table.rows, (QList<QStringList>{{"x", "$1,234.50", "a<b"}, {"y", "$2.00", "a<b"}}));
        QCOMPARE(item.table.caption, "Costs");
        QCOMPARE(item.table.styles.size(), 1);
        QCOMPARE(item.table.styles[0].background, "#ffd700");
        VERIFY_HAS(item.text, "$1,234.50");
        QVERIFY(!item.text.contains("hush"));
    }

    void mntDataIsTheWorkspace_data()
    {
        QTest::addColumn<Backend>("where");
        QTest::newRow("local") << Backend::Local;
        if (!testImage().isEmpty()) {
            QTest::newRow("docker") << Backend::Docker;
            QTest::newRow("remote") << Backend::RemoteDocker;
        }
    }

    void mntDataIsTheWorkspace()
    {
        SKIP_UNDER_WINE("Only a sandbox with mounts of its own has that folder.");
        NEEDS(Mounts);
        QFETCH(const Backend, where);
        Workbench bench(where);
        QCOMPARE(said(bench, "import pathlib\npathlib.Path('/mnt/data/note').write_text('kept')"), "4");
        QCOMPARE(contents(bench.inside("note")), "kept");
    }

    void bringsIPythonToABarePython_data()
    {
        QTest::addColumn<SandboxKind>("kind");
        QTest::newRow("local") << SandboxKind::Local;
        QTest::newRow("host") << SandboxKind::Host;
    }

    void bringsIPythonToABarePython()
    {
        SKIP_UNDER_WINE("There is only one Python for Windows.");
        QFETCH(const SandboxKind, kind);
        NEEDS_SANDBOX(kind);
        Workbench bench(kind);
        QVERIFY(makeBarePython(bench));
        QCOMPARE(said(bench, "import IPython; print(IPython.__version__)"), ipythonArchive::version() + '\n');
        QCOMPARE(bench.kernel().info().packages.value("ipython"), ipythonArchive::version());
        VERIFY_HAS(said(bench, "%time x = 1\nlen?"), "Return the number of items");
        QCOMPARE(said(bench, "import jedi\njedi.Interpreter('x.bit_l', [globals()]).complete()[0].name"),
                 "'bit_length'");
        QCOMPARE(said(bench, "import cloudpickle as c\nc.loads(c.dumps(lambda: 8))()"), "8");
    }

    void bringsItsOwnInPlaceOfAnotherVersion()
    {
        SKIP_ON_WINDOWS("It lays out an environment as Unix does.");
        Workbench bench;
        QVERIFY(makeBarePython(bench));
        const QDir libraries(bench.outside("bare/lib"));
        const QString site = libraries.filePath(libraries.entryList({"python3*"}).value(0) + "/site-packages/");
        for (const char* name : {"IPython", "traitlets", "jedi", "cloudpickle", "ipython-8.1.0.dist-info"}) {
            QVERIFY(QDir().mkpath(site + name));
            QVERIFY(writeFile(site + name + "/__init__.py", "origin = 'theirs'"));
        }
        QCOMPARE(said(bench, "import IPython, cloudpickle; print(IPython.__version__, cloudpickle.origin)"),
                 ipythonArchive::version() + " theirs\n");
    }
};

RETORT_SUITE(IpythonShellTest)
#include "ipython_shell_test.moc"
