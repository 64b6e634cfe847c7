#include "core/base/json.h"
#include "core/runtime/data/reader_channel.h"
#include "core/runtime/services/input/input_prompts.h"
#include "core/runtime/services/packages/layer.h"
#include "core/runtime/services/packages/missing_package.h"
#include "core/runtime/services/packages/package_service.h"
#include "core/runtime/services/tools/code_check.h"
#include "core/runtime/services/tools/tool_hub.h"
#include "core/runtime/services/tools/tool_service.h"
#include "core/runtime/services/variables/live_variables.h"
#include "tests/core/runtime/plain_sandbox.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/outputs.h"
#include "tests/support/package_index.h"
#include "tests/support/suites.h"
#include "tests/support/tool_mocks.h"
#include "tests/wine/wine_sandbox.h"

#include <QSignalSpy>

using namespace retort;
using namespace retort::testing;

namespace {

/// Python for Windows, from packaging/lib/wine.sh, in folders with awkward names.
struct WineBench : Workbench {
    WineBench()
    {
        options.workDir = outside("wörk 数");
        options.chatPackages = outside("päckages 数");
        for (const QString& folder : {options.workDir, options.chatPackages})
            QDir().mkpath(folder);
        factory = [this](const SandboxOptions&) {
            Launch launch = launchUnderWine(options.limits);
            launch.environment.insert("RETORT_CHAT_PACKAGES", "Z:" + options.chatPackages);
            auto sandbox = std::make_unique<PlainSandbox>(launch, options.workDir);
            supervisor = &sandbox->process();
            return sandbox;
        };
    }

    QString said(const QString& code)
    {
        const RunOutput output = python(code);
        return output.out + output.err + output.result.value_or("") + output.error.value_or("");
    }

    QProcess* supervisor = nullptr;
};

struct WineChat : WineBench {
    QString scratchFolder()
    {
        const QString name = said("import os; print(os.environ['PIP_CONFIG_FILE'].split('.retort-')[1][:12], end='')");
        const QString temporary = said("print(os.environ['TEMP'][2:].replace(os.sep, '/'), end='')");
        return qEnvironmentVariable("WINEPREFIX") + "/drive_c" + temporary + "/.retort-" + name;
    }

    PackageIndex index;
    ToolHub hub;
    PackageService packages{kernel()};
    LiveVariables live{kernel()};
    InputPrompts prompts{kernel()};
    CodeCheck checker{kernel()};
    ToolService tools{kernel(), hub};
};

/// Python that leaves a process running for minutes, and waits until it does.
QString lingerer(const QString& marker)
{
    return QString("import subprocess, sys, time\n"
                   "child = subprocess.Popen([sys.executable, '-c', 'print(flush=True); import time; time.sleep(300)', "
                   "'%1'], stdout=subprocess.PIPE)\nchild.stdout.readline()\n")
        .arg(marker);
}

} // namespace

class WineCellsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WineChat> m_chat;

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("RETORT_TEST_WINE"))
            QSKIP("There is no Wine. packaging/dev test sets it up where it is installed.");
        m_chat = std::make_unique<WineChat>();
        QCOMPARE(m_chat->start(), "");
        QCOMPARE(m_chat->kernel().info().languages.keys(), QStringList({"python", "sql"}));
        QVERIFY(m_chat->kernel().info().packages.contains("pandas"));
    }

    void cleanupTestCase() { m_chat.reset(); }

    void says_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        QTest::newRow("system") << "import os, subprocess, sys; sys.platform, os.getcwd()[-7:]"
                                << R"(('win32', '\\wörk 数'))";
        QTest::newRow("text") << "print('Köln 数据 🙂')" << "Köln 数据 🙂\n";
        QTest::newRow("binary pipes") << "'\x1a'\r\nos.write(1, b'a\\nb')" << "a\nb3";
        QTest::newRow("code page") << R"(os.write(1, 'größe\r\n'.encode('oem') + 'größe\r\n'.encode());)"
                                   << "größe\ngröße\n";
        QTest::newRow("split letter") << R"(import time; os.write(1, b'\xc3'); time.sleep(0.1); os.write(1, b'\xb6');)"
                                      << "ö";
        QTest::newRow("child") << R"(subprocess.run([sys.executable, '-c', 'print("ö数")']);)" << "ö数\n";
        QTest::newRow("cmd") << "lines = !echo one\n!echo two\nlines" << "two\n['one']";
        QTest::newRow("no bash") << "%%bash\nls" << "Bash is not installed";
        QTest::newRow("backslashes") << "%%writefile .\\a.txt\nhi" << "Writing .\\a.txt\n";
        QTest::newRow("line ends") << "open('a.txt', 'rb').read()" << R"(b'hi\r\n')";
        QTest::newRow("native") << "import ctypes; ctypes.cdll.ucrtbase.puts(b'from C');" << "from C\n";
        QTest::newRow("empty stdin") << "os.read(0, 1)" << "b''";
        QTest::newRow("await") << "import asyncio; await asyncio.sleep(0, 7)" << "7";
        QTest::newRow("definitions") << "from dataclasses import dataclass\nscale = 3\n@dataclass\nclass Box: n: int\n"
                                        "def grow(box): return Box(box.n * scale * len(os.sep))"
                                     << "";
        QTest::newRow("pool") << "from concurrent.futures import ProcessPoolExecutor\n"
                                 "with ProcessPoolExecutor(1) as pool: print(pool.submit(grow, Box(2)).result())"
                              << "Box(n=6)\n";
    }

    void says()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, expected);
        if (code.startsWith("%%bash"))
            VERIFY_HAS(m_chat->said(code), expected);
        else
            QCOMPARE(m_chat->said(code), expected);
    }

    void outputIsWholeAndInOrder()
    {
        const RunOutput mixed =
            m_chat->python("import sys\nfor i in range(8): print(i, file=[sys.stdout, sys.stderr][i % 2])");
        QCOMPARE(QString(mixed.console).remove(QRegularExpression("\x1b.*?m")), "0\n1\n2\n3\n4\n5\n6\n7\n");
        QCOMPARE(m_chat->python("for _ in range(900): print('x' * 999)").out.size(), 900'000);
        QCOMPARE(m_chat->said("len('" + QString(2'000'000, 'x') + "')"), "2000000");
    }

    void stopKeepsVariables_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("loop") << "while True: pass";
        QTest::newRow("flood") << "while True: print('ready' * 99)";
        QTest::newRow("sleep") << "time.sleep(300)";
        QTest::newRow("native loop") << "re.match('(a+)+b', 'a' * 60)";
        QTest::newRow("event") << "threading.Event().wait()";
        QTest::newRow("await") << "await asyncio.sleep(300)";
        QTest::newRow("input") << "input()";
    }

    void stopKeepsVariables()
    {
        QFETCH(const QString, code);
        m_chat->prompts.setAsking(true);
        const RunOutput output =
            m_chat->stopWhenReady({"python", "import asyncio, re, threading, time\nkept = 1; print('ready')\n" + code});
        QCOMPARE(output.status, RunStatus::Interrupted);
        VERIFY_HAS(output.error, "KeyboardInterrupt");
        QCOMPARE(m_chat->said("kept"), "1");
    }

    void stopEndsOnlyTheRunsChildren()
    {
        const QString older = newMarker();
        const QString newer = newMarker();
        m_chat->python(lingerer(older));
        QVERIFY(!m_chat->stopWhenReady({"python", lingerer(newer) + "print('ready'); child.wait()"}).stateLost);
        QVERIFY(eventually([&] { return processesWith(newer) == 0; }));
        QVERIFY(processesWith(older) > 0);

        const QString deaf = "import ctypes; print('ready'); ctypes.windll.kernel32.Sleep(300000)";
        QVERIFY(m_chat->stopWhenReady({"python", deaf}).stateLost);
        QVERIFY(eventually([&] { return processesWith(older) == 0; }));
    }

    void aCrashIsExplained()
    {
        const RunOutput output = m_chat->python("import faulthandler; print('last words'); faulthandler._read_null()");
        QCOMPARE(output.out, "last words\n");
        QVERIFY(output.stateLost);
        VERIFY_HAS(output.error, "0xC0000005. Native code used memory wrongly.");
    }

    void inputToolsAndTheAllowListWork()
    {
        const QObject listener;
        m_chat->prompts.setAsking(true);
        connect(&m_chat->prompts, &InputPrompts::changed, &listener, [this] {
            if (m_chat->prompts.prompt())
                m_chat->prompts.answer("Zoë");
        });
        QCOMPARE(m_chat->said("input('Name? ')"), "Name? Zoë\n'Zoë'");

        m_chat->hub.setServers({{"mock", mockServer()}});
        m_chat->tools.setAllowingAll(true);
        QCOMPARE(m_chat->said("await call_tool('echo', a='ö')"), "{'a': 'ö'}");
        m_chat->tools.takeUses();
        QCOMPARE(m_chat->said("import os, socket\nport = os.environ['RETORT_TOOLS'].split(':')[0]\n"
                              "with socket.create_connection(('127.0.0.1', port)) as stranger:\n"
                              "    stranger.sendall(b'0' * 32 + b'{\"name\": \"echo\", \"arguments\": {}}\\n')\n"
                              "    try: assert not stranger.recv(9)\n"
                              "    except ConnectionError: pass"),
                 "");
        QVERIFY(m_chat->tools.takeUses().isEmpty());

        const QFuture<Result<>> verdict = m_chat->checker.check("import socket", {});
        QVERIFY(eventually([&] { return verdict.isFinished(); }));
        VERIFY_HAS(verdict.result().error_or(QString()), "socket");
    }

    void aPackageIsInstalledIntoTheLayer()
    {
        m_chat->index.add({.name = "tool", .source = "def main(): print('tool ran')", .script = "run-tool"});
        const RunOutput installed = m_chat->python(installCode("tool"));
        QVERIFY2(installed.status == RunStatus::Ok, qPrintable(installed.err + installed.error.value_or("")));
        QCOMPARE(m_chat->said("import tool; tool.main()\n!run-tool"), "tool ran\ntool ran\n");
        QCOMPARE(listPackages(m_chat->options.chatPackages).size(), 1);
    }

    void pandasAndMatplotlibMakeAChart()
    {
        put(m_chat->inside("größe.csv"), "town,sales\r\nKöln,3\r\nGraz,5\r\n");
        const RunOutcome shown =
            m_chat->run({"python", "import pandas as pd\ndf = pd.read_csv('größe.csv')\ndf.plot.bar(x='town')\ndf"});
        QCOMPARE(shown.output.err + shown.output.error.value_or(""), "");
        QCOMPARE(shownPictures(shown.output).size(), 1);
        QVERIFY(shownPictures(shown.output).first().pictureForm()->data.startsWith("\x89PNG\r\n\x1a\n"));
        QCOMPARE(shownTables(shown.output).value(0).table.rows, QList<QStringList>({{"Köln", "3"}, {"Graz", "5"}}));
        QCOMPARE(m_chat->live.variables().value(0).name, "df");

        const QFuture<Result<>> saved = m_chat->live.saveFrame("df", m_chat->inside("df.parquet"));
        QVERIFY(eventually([&] { return saved.isFinished(); }));
        QCOMPARE(saved.result().error_or(QString()), "");
        QCOMPARE(m_chat->said("pd.read_parquet('df.parquet').equals(df)"), "True");

        const RunOutcome twice = m_chat->run({"python", "import os; os.mkdir('out'); figure = df.plot().figure\n"
                                                        "figure.savefig('out/a.png'); figure.savefig('out/a.svg')"});
        QCOMPARE(twice.unpreviewedFiles, QStringList{"out/a.svg"});
        QVERIFY(shownPictures(twice.output).isEmpty());
    }

    void theReaderOpensAFileWithAnAwkwardPath()
    {
        WineBench bench;
        const QString folder = bench.outside("[däta] " + QString(200, 'x') + '/' + QString(100, 'y'));
        QDir().mkpath(folder);
        const QString path = put(folder + "/数.csv", "town;sales\r\nK\xf6ln;3\r\nGraz;5\r\n");
        const QString identity =
            m_chat->said(QString("import os; s = os.stat(r'%1'); print(s.st_ino, s.st_size, sep=':', end='')")
                             .arg(pathUnderWine(path)));
        ReaderChannel reader({{"path", pathUnderWine(path)}, {"identity", identity}, {"memory", 1 << 30}}, nullptr);
        bench.kernel().addService(&reader);
        QList<Packet> answers;
        connect(&reader, &ReaderChannel::arrived, &reader, [&](const Packet& message) {
            if (message.type() != "progress")
                answers << message;
        });
        QCOMPARE(bench.start(), "");
        QVERIFY(eventually([&] { return !answers.isEmpty(); }));
        QCOMPARE(answers.takeFirst().type(), "ready");
        const QMap<QString, QByteArray> requests{{"profile", "{}"},
                                                 {"grid_open", R"({"rows": 9, "columns": 9, "layout": {}})"}};
        for (const auto& [operation, arguments] : requests.asKeyValueRange()) {
            reader.post({{{"type", "request"}, {"operation", operation}, {"name", "数.csv"}}, arguments});
            QVERIFY(eventually([&] { return !answers.isEmpty(); }));
            VERIFY_HAS(QString::fromUtf8(answers.takeFirst().payload), "Köln");
        }
    }

    void nothingOutlivesTheProgramOrTheSupervisor()
    {
        const QString first = newMarker();
        m_chat->python(lingerer(first));
        const QString scratch = m_chat->scratchFolder();
        QVERIFY(QFile::exists(scratch));
        m_chat->supervisor->closeWriteChannel();
        QVERIFY(eventually([&] { return m_chat->kernel().state() == Kernel::State::Stopped; }));
        QVERIFY(eventually([&] { return processesWith(first) == 0; }));
        QVERIFY(!QFile::exists(scratch));

        const QString second = newMarker();
        m_chat->python(lingerer(second));
        QVERIFY(processesWith(second) > 0);
        QVERIFY(QDir(m_chat->scratchFolder()).removeRecursively());
        m_chat->supervisor->kill();
        QVERIFY(eventually([&] { return processesWith(second) == 0; }));
    }
};

RETORT_SUITE(WineCellsTest)
#include "wine_cells_test.moc"
