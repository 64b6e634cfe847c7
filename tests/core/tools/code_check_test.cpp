#include "core/runtime/services/tools/code_check.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;
using enum AllowList::Preset;

namespace {

struct CheckBench {
    explicit CheckBench(SandboxKind kind = testSandbox()) : bench(kind) {}

    /// Empty when it passes.
    QString check(const QString& code, const AllowList& list = {})
    {
        const QFuture<Result<>> verdict = service.check(code, list);
        if (!eventually([&] { return verdict.isFinished(); }))
            return "no verdict";
        return verdict.result().error_or(QString());
    }

    Workbench bench;
    CodeCheck service{bench.kernel()};
};

void addRow(AllowList::Preset preset, const char* code, const char* finding = "")
{
    QTest::addRow("%d %s", int(preset), QByteArray(code).left(60).simplified().constData())
        << int(preset) << code << finding;
}

} // namespace

class CodeCheckTest : public QObject {
    Q_OBJECT

    std::unique_ptr<CheckBench> m_shared;

private slots:
    void initTestCase()
    {
        m_shared = std::make_unique<CheckBench>();
        QCOMPARE(m_shared->bench.start(), "");
    }

    void cleanupTestCase() { m_shared.reset(); }

    void judges_data()
    {
        QTest::addColumn<int>("preset");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("finding");
        addRow(Analysis,
               "%matplotlib inline\nimport pandas as pd, numpy as np, matplotlib.pyplot as plt, warnings\n"
               "from scipy import stats\nfrom io import StringIO\nfrom IPython.display import display\n"
               "df = pd.read_csv(StringIO('a'), dtype=object)\ndel df['a']\ndisplay(df.requests, np.eye(2) @ a)\n"
               "plt.plot(np.random.rand(3)); print(pd.__version__, await call_tool('a'))");
        addRow(Analysis, "class A(Exception):\n  def __init__(self): super().__init__()\n  @property\n  def b(self): "
                         "yield 1\nwith open('a') as f: assert f\nif __name__ == '__main__': raise ValueError(_)");
        addRow(Analysis,
               "import os, re, os.path as p\nfrom os import environ\nos.path.join(re.compile('a'), os.environ)");
        addRow(Analysis, "import scipy.io, pandas as pd\nscipy.io.loadmat('a'); pd.io.json; pd.api.types.is_bool(1)");
        addRow(Analysis, "for dir in 'ab': print(dir)\ncredits = 3; credits += 1");
        addRow(Analysis, "  x = '!ls eval(1)'\r\n  print(x) # import sys");
        addRow(Analysis, "x = 1\nimport math, subprocess as s", "Line 2: Importing subprocess is");
        addRow(Analysis, "import zipfile", "zipfile");
        addRow(Analysis, "from os import system", "os.system");
        addRow(Analysis, "from os import *", "os.*");
        addRow(Analysis, "from . import math", ".math");
        addRow(Analysis, "from pathlib import os", "pathlib.os");
        addRow(Analysis, "import os.path\nos.system('ls')", "Line 2: Using os.system");
        addRow(Analysis, "import os as o\nf = o", "Line 2: Only parts of os");
        addRow(Analysis, "import random\nrandom._os.system('ls')", "random._os.system");
        addRow(Analysis, "import asyncio\nasyncio.create_subprocess_shell('ls')", "create_subprocess_shell");
        addRow(Analysis, "def f():\n  return f'{eval(x)}'", "Line 2: The built-in eval");
        addRow(Analysis, "if 0: exec = 1\nrun = exec", "Line 2: The built-in exec");
        addRow(Analysis, "ｅｖａｌ('1')", "built-in eval");
        addRow(Analysis, "__import__('os')", "__import__");
        addRow(Analysis, "__builtins__", "__builtins__");
        addRow(Analysis, "().__class__.__base__.__subclasses__()", "__subclasses__");
        addRow(Analysis, "f.__dict__['__builtins__']", "__builtins__");
        addRow(Analysis, "(x for x in y).gi_frame", "gi_frame");
        addRow(Analysis, "x = 1\n!ls", "Line 2: The notebook command “!”");
        addRow(Analysis, "files = !ls", "“!”");
        addRow(Analysis, "%pip install a", "%pip");
        addRow(Analysis, "%%bash\nls", "%%bash");
        addRow(Analysis, "rm -r", "%rm");
        addRow(Analysis, "%%time\nrm -r", "%rm");
        addRow(Analysis, "system('ls')", "%system");
        addRow(Analysis, "%matplotlib {print(1)}", "%matplotlib");
        addRow(Analysis, "%config A.b = print(1)", "%config");
        addRow(Analysis, "%%time\n!ls", "Line 2");
        addRow(Analysis, "get_ipython().run_cell('1')", "get_ipython");
        addRow(Analysis, "%time x = 1", "%time");
        addRow(Analysis, "%%time\nimport sys", "Line 2: Importing sys");
        addRow(Analysis, "f = get_ipython", "get_ipython");
        addRow(Analysis, "x = 1\rimport sys", "Line 2");
        addRow(Analysis, "x = 1\ny = (", "Line 2: This is not valid Python");
        addRow(Strict, "import asyncio, json\ntry: print(await call_tool('a'))\nexcept RuntimeError: pass");
        addRow(Strict, "import csv", "csv");
        addRow(Strict, "class A: pass", "“class”");
        addRow(Strict, "x = 1\nx @= 2", "Line 2: The syntax “@”");
        addRow(Strict, "open('a')", "built-in open");
        addRow(Strict, "ValueError('a')", "ValueError");
        addRow(Calculation, "from math import *\ndef f(n): return sum(i * i for i in range(n))\nprint(sqrt(f(3)))");
        addRow(Calculation, "import pathlib", "pathlib");
        addRow(Calculation, "call_tool('a')", "call_tool");
        addRow(Calculation, "type(1)", "type");
    }

    void judges()
    {
        QFETCH(int, preset);
        QFETCH(QString, code);
        QFETCH(QString, finding);
        const QString verdict = m_shared->check(code, {.preset = AllowList::Preset(preset)});
        if (finding.isEmpty())
            QCOMPARE(verdict, "");
        VERIFY_HAS(verdict, finding);
    }

    void namesEveryLine()
    {
        QCOMPARE(m_shared->check("import sys\nx = 1\neval(x)"),
                 "Blocked by the allow-list. None of the code ran.\nLine 1: Importing sys is not allowed.\n"
                 "Line 3: The built-in eval is not allowed.");
        VERIFY_HAS(m_shared->check(QString("import sys\n").repeated(9000)), "left out: 8800");
    }

    void remembersAliasesOfEarlierCells()
    {
        QCOMPARE(m_shared->check("import os as earlier"), "");
        VERIFY_HAS(m_shared->check("earlier.system('ls')"), "os.system");
    }

    void takesEditedLists()
    {
        const AllowList list{.edited = {{"imports", {"os", "zipfile", "sys"}}, {"blocked_syntax", {"while"}}}};
        QCOMPARE(m_shared->check("import os, zipfile\nos.listdir()", list), "");
        for (const char* code : {"import math", "import sys", "while 1: pass"})
            VERIFY_HAS(m_shared->check(code, list), "Line 1");
        VERIFY_HAS(describeForModel(list), "Imports: os, zipfile.");
        for (const AllowList::Preset preset : {Analysis, Strict, Calculation}) {
            for (const auto& [name, entries] : presetLists(preset).toStdMap()) {
                for (const QString& entry : entries)
                    QCOMPARE(faultOfEntry(name, entry), "");
            }
        }
    }

    void failsClosedAndSparesTheSandbox()
    {
        m_shared->bench.python("kept = 5");
        VERIFY_HAS(m_shared->check(QString(300 << 10, '#')), "longer than 256 KiB");
        for (const QString& code : {QString(200'000, '-') + '1', "eval" + QString("+1").repeated(100'000),
                                    QString(5000, '('), QString("x = 1") + QChar(0)})
            QVERIFY(m_shared->check(code).contains(QRegularExpression("could not be checked|not valid Python|eval")));
        QCOMPARE(m_shared->bench.python("print(kept)").out, "5\n");

        CheckBench other;
        VERIFY_HAS(other.check("1"), "sandbox ended");
        QCOMPARE(other.bench.start(), "");
        const QFuture<Result<>> verdict = other.service.check("1", {});
        other.bench.destroyKernel();
        QVERIFY(verdict.isFinished());
        QVERIFY(!verdict.result());
    }

    void importsNothingFromTheWorkspace()
    {
        CheckBench host(SandboxKind::Host);
        for (const QString name : {"ast", "textwrap", "shlex", "linecache"})
            put(host.bench.inside(name + ".py"), "open('imported', 'w')");
        QCOMPARE(host.bench.start(), "");
        VERIFY_HAS(host.check("!ls"), "notebook command");
        QVERIFY(!QFile::exists(host.bench.inside("imported")));
    }

    void isOnByDefaultOnlyWithoutASandbox()
    {
        QVERIFY(isChecked({}, SandboxKind::Host));
        QVERIFY(!isChecked({}, SandboxKind::Local));
        QVERIFY(isChecked({.use = AllowList::Use::Always}, SandboxKind::Docker));
        QVERIFY(!isChecked({.use = AllowList::Use::Never}, SandboxKind::Host));
    }
};

RETORT_SUITE(CodeCheckTest)
#include "code_check_test.moc"
