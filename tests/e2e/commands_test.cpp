#include "core/base/folders.h"
#include "core/base/json.h"
#include "tests/e2e/program.h"
#include "tests/support/package_index.h"
#include "tests/support/suites.h"
#include "tests/support/system_calls.h"

#include <QDirListing>

using namespace retort;
using namespace retort::testing;

class CommandsTest : public QObject {
    Q_OBJECT

    const QStringList m_approving{"--json", "--yes"};

private slots:
    void execReportsEachCellAndGoesOn()
    {
        Program retort;
        retort.file("données.csv", "7");
        const QStringList cells{retort.file("a.py", "\xEF\xBB\xBFn = int(open('données.csv').read())\r\n1 / 0\r\n"),
                                retort.file("b.sh", "echo hi | tee b.txt"),
                                retort.file("c.py", "import matplotlib.pyplot as p; p.plot([n]); p.show(); n")};
        QCOMPARE(retort.run(QStringList{"exec", "--json", "--attach", "données.csv"} + cells), 1);
        QList<JsonObject> runs = retort.events("run");
        QCOMPARE(runs.size(), 3);
        VERIFY_HAS(runs[0]["error"].toString(), "ZeroDivisionError");
        QVERIFY(runs[1].take("seconds").isNumber());
        const JsonObject expected{
            {"type", "run"},
            {"language", "bash"},
            {"code", "echo hi | tee b.txt"},
            {"by", "user"},
            {"outputs", JsonArray{JsonObject{{"kind", "text"}, {"text", "hi\n"}, {"stream", "stdout"}}}},
            {"hints", JsonArray()},
            {"status", "ok"},
            {"stdout", "hi\n"},
            {"stderr", ""},
            {"result", Json()},
            {"error", Json()},
            {"state_lost", false},
            {"images", JsonArray()},
            {"contacts", JsonArray()},
            {"tool_calls", JsonArray()},
            {"data_warnings", JsonArray()},
            {"queries", JsonArray()},
            {"files", JsonArray{JsonObject{{"path", "b.txt"}, {"change", "added"}}}}};
        QCOMPARE(runs[1], expected);
        QCOMPARE(runs[2]["result"], "7");
        QVERIFY(contents(runs[2]["images"].toArray().at(0).toString()).startsWith("\x89PNG"));
        QCOMPARE(retort.err, "");

        const QString id = retort.events("chat").first()["id"].toString();
        QCOMPARE(retort.run({"chats", "list"}), 0);
        QVERIFY(retort.out.startsWith(id));
        QVERIFY(retort.out.endsWith("a.py\n"));
    }

    void wrongUsage_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        const auto add = [](const QString& arguments, const char* cause) {
            QTest::newRow(cause) << arguments.split(' ', Qt::SkipEmptyParts) << cause;
        };
        add("exce ok.py", "exce");
        add("exec", "Name the files");
        add("exec absent.py", "absent.py");
        add("exec ok.txt", "ending");
        add("exec latin.py", "UTF-8");
        add("exec ok.py --timeout soon", "--timeout");
        add("exec ok.py --sandbox none", "local, host, docker, e2b");
        add("exec ok.py --frobnicate", "frobnicate");
        add("exec ok.py --attach absent.csv", "absent.csv");
        add("exec ok.py --chat nobody", "nobody");
        add("exec ok.py --work-dir .", "workspace");
        add("exec ok.py --allow-host bad_host!", "bad_host!");
        add("exec ok.py --read-only absent", "takes a folder");
        add("exec ok.py --read-only .", "settings and history");
        add("exec ok.py --port 1", "It is for: retort serve");
        add("--redo exec ok.py", "It is for: retort undo");
        add("chats", "retort chats repair");
        add("chats list all", "retort chats list");
        add("help exce", "There is no command");
        add("help --format pdf", "bash, fish, man, zsh");
        add("run", "PROMPT");
        if (systemHas(Ability::NoDesktop))
            add("", "no display");
    }

    void wrongUsage()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        Program retort;
        retort.file("ok.py", "print('ran')");
        retort.file("latin.py", "'caf\xE9'");
        QCOMPARE(retort.run(arguments), 2);
        VERIFY_HAS(retort.err, cause);
        QCOMPARE(retort.out, "");
    }

    void sharedOptionsGoWithEveryCommandAndInAnyPlace()
    {
        Program retort;
        const QStringList shared{"--json", "--timeout", "50", "--yes", "--model", "unused"};
        QCOMPARE(retort.run(shared + QStringList{"exec", retort.file("a.py", "6 * 7")}), 0);
        QCOMPARE(retort.events("run").value(0)["result"], "42");
        QCOMPARE(retort.run(QStringList{"chats"} + shared + QStringList{"list"}), 0);
        QCOMPARE(retort.events("chat").size(), 1);
    }

    void withNoTerminalNothingRunsUntilApproved()
    {
        Program retort;
        retort.server.setReplies({{.calls = {"print(6 * 7)"}}, {.text = "It is 42."}});
        QCOMPARE(retort.run(retort.asking("Go") << "--json"), 4);
        QCOMPARE(retort.ending(), "needs_approval");
        QVERIFY(retort.events("run").isEmpty());
        const QString id = retort.events("chat").first()["id"].toString();
        QCOMPARE(retort.run(QStringList{"run", "--chat", id} + m_approving), 0);
        QCOMPARE(retort.events("run").first()["stdout"], "42\n");
        QCOMPARE(retort.events("message").last()["text"], "It is 42.");
        // Consent is not stored with the chat.
        retort.server.setReplies({{.calls = {"1"}}});
        QCOMPARE(retort.run({"run", "Again", "--chat", id}), 4);
    }

    void aTerminalAsksToRunEditOrDecline()
    {
        NEEDS(Terminal);
        Program retort;
        retort.server.setReplies(
            {{.text = "\x1b[2J", .calls = {"print('one')", "print('two') # \u200B"}}, {.text = "Fine."}});
        retort.file("editor", "sed s/two/three/ \"$1\" >edited && cat edited >\"$1\"");
        retort.environment.insert("EDITOR", "sh editor");
        retort.startInTerminal(retort.asking("Go"));
        const auto answer = [&](const QString& question, int time, const QByteArray& keys) {
            QVERIFY(eventually([&] { return retort.err.count(question) == time; }));
            retort.type(keys);
        };
        answer("[d]ecline?", 1, "d\n");
        answer("Reason", 1, "not that\n");
        answer("[d]ecline?", 2, "e\n");
        answer("[d]ecline?", 3, "r\n");
        QCOMPARE(retort.finish(), 0);
        QCOMPARE(retort.out, "⟦U+001B⟧[2J\nthree\nFine.\n");
        VERIFY_HAS(retort.err, "print('three') # ⟦U+200B⟧");
        QVERIFY(retort.server.requests().last().dump(Json::Form::Indented).contains("not that"));
    }

    void endings_data()
    {
        QTest::addColumn<ScriptedReply>("reply");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<int>("status");
        QTest::newRow("limit")
            << ScriptedReply{.calls = {"import random; raise ValueError(random.choices('abcdef', k=20))"}}
            << "step_limit" << 1;
        QTest::newRow("repeats") << ScriptedReply{.calls = {"1"}} << "no_progress" << 1;
        QTest::newRow("stuck") << ScriptedReply{.calls = {"import nothing_here"}} << "no_progress" << 1;
        QTest::newRow("silent") << ScriptedReply{} << "no_progress" << 1;
        QTest::newRow("bad key") << ScriptedReply{.text = "bad: sk-secret-1", .httpStatus = 401} << "error" << 3;
        QTest::newRow("broken") << ScriptedReply{.text = "Almost", .cut = true} << "error" << 3;
    }

    void endings()
    {
        QFETCH(ScriptedReply, reply);
        Program retort;
        retort.server.setReplies({reply});
        retort.environment.insert("OPENAI_API_KEY", "sk-secret-1");
        QTEST(retort.run(retort.asking("Go") + m_approving << "--max-steps" << "4"), "status");
        QTEST(retort.ending(), "reason");
        QVERIFY(!retort.events("notice").isEmpty());
        QVERIFY(!retort.out.contains("sk-secret-1"));
        for (const auto& stored : QDirListing(retort.folder.path(), QDirListing::IteratorFlag::Recursive))
            QVERIFY(!contents(stored.filePath()).contains("sk-secret-1"));
    }

    void noModelAndNoSandboxAreUnavailable()
    {
        Program retort;
        QCOMPARE(retort.run({"run", "Go"}), 3);
        VERIFY_HAS(retort.err, "--provider local");
        QCOMPARE(retort.run({"exec", retort.file("a.py", "1"), "--python", "/no/python"}), 3);
        QCOMPARE(retort.run({"doctor", "--python", "/no/python"}), 3);
        VERIFY_HAS(retort.out, "/no/python");
        QCOMPARE(retort.run({"doctor"}), 0);
        VERIFY_HAS(retort.out, "✓ packages");
    }

    void onlyNamedHostsAndFoldersAreReached()
    {
        NEEDS(LocalSandbox);
        Program retort;
        const LoopbackServer site([](const HttpRequest&, QTcpSocket* socket) { respond(socket, 200, "hello"); });
        const QString address = QString("host.retort.internal:%1").arg(QUrl(site.url()).port());
        QVERIFY(QDir(retort.folder.path()).mkdir("data"));
        const QString data = QFileInfo(retort.file("data/big.txt", "rows")).canonicalFilePath();
        const QStringList cells{
            "exec", "--json",
            retort.file("a.py", "import urllib.request as u; u.urlopen('http://" + address.toUtf8() + "').read()"),
            retort.file("b.py", "print(open('" + data.toUtf8() + "').read()); open('" + data.toUtf8() + "', 'w')")};

        QCOMPARE(retort.run(cells + QStringList{"--allow-host", address, "--read-only", "data"}), 1);
        QCOMPARE(retort.events("run").at(0)["result"], "b'hello'");
        QCOMPARE(retort.events("run").at(0)["contacts"],
                 (JsonArray{JsonObject{{"address", address}, {"outcome", "allowed"}}}));
        QCOMPARE(retort.events("run").at(1)["stdout"], "rows\n");
        VERIFY_HAS(retort.events("run").at(1)["error"].toString(), writeRefused);

        QCOMPARE(retort.run(cells), 1);
        VERIFY_HAS(retort.events("notice").value(0)["text"].toString(), address);
        QCOMPARE(retort.events("run").at(1)["stdout"], "");
        QCOMPARE(site.requests().size(), 1);
    }

    void aBackendThatIsNotThereIsNamedAndNothingRuns()
    {
        NEEDS(LocalSandbox);
        Program retort;
        const QString cell = retort.file("a.py", "print('ran')");
        for (const char* kind : {"docker", "e2b"}) {
            QCOMPARE(retort.run({"exec", cell, "--sandbox", kind}), 3);
            QCOMPARE(retort.out, "");
        }
        VERIFY_HAS(retort.err, "E2B_API_KEY");
        QCOMPARE(retort.run({"doctor"}), 0);
        for (const char* line : {"✓ local", "✗ docker", "✗ e2b"})
            VERIFY_HAS(retort.out, line);
    }

    void setupMakesAPythonThatCellsThenUse()
    {
        PackageIndex index;
        index.addAnalysisPackages();
        Program retort;
        retort.environment.insert("PIP_INDEX_URL", index.url());
        retort.environment.insert("UV_DEFAULT_INDEX", index.url());
        retort.environment.insert("UV_PYTHON_DOWNLOADS", "never");
        retort.environment.insert("PATH", QFileInfo(retort::folders::defaultPython()).path() + QDir::listSeparator() +
                                              retort.environment.value("PATH"));
        QVERIFY2(retort.run({"setup"}) == 0, qPrintable(retort.err));
        VERIFY_HAS(retort.err, "was not downloaded");
        QCOMPARE(retort.run({"exec", retort.file("a.py", "import pandas; print(pandas.origin)")}), 0);
        QCOMPARE(retort.out, "test\n");
    }

    void hostModeIsAskedForEachTime()
    {
        NEEDS(LocalSandbox);
        Program retort;
        const QString cell =
            retort.file("a.py", "import os; os.path.exists('" + retort.folder.filePath("a.py").toUtf8() + "')");
        QCOMPARE(retort.run({"exec", cell, "--json", "--sandbox", "host"}), 0);
        QCOMPARE(retort.events("run").first()["result"], "True");
        VERIFY_HAS(retort.events("notice").first()["text"].toString(), "unconfined");
        QCOMPARE(retort.run({"exec", cell, "--json", "--chat", retort.events("chat").first()["id"].toString()}), 0);
        QCOMPARE(retort.events("run").first()["result"], "False");
    }

    void controlCStopsTheRun()
    {
        NEEDS(Signals);
        Program retort;
        const QString cell = retort.file("a.py", "import time; open('going', 'w'); time.sleep(900)");
        retort.start({"exec", cell, cell, "--json", "--work-dir", "work"});
        QVERIFY(eventually([&] { return QFile::exists(retort.folder.filePath("work/going")); }));
        QVERIFY(sendSignal(retort.process.processId(), Signal::Interrupt));
        QCOMPARE(retort.finish(), 130);
        QCOMPARE(retort.events("run").size(), 1);
        QCOMPARE(retort.events("run").first()["status"], "interrupted");
    }

    void aKilledProgramLosesNothingAndRepeatsNothing()
    {
        Program retort;
        retort.server.setReplies({{.text = "First answer",
                                   .calls = {"import time\nprint('x', file=open('tally', 'a', newline=''), "
                                             "flush=True); time.sleep(900)"}},
                                  {.text = "Never finished", .hold = true},
                                  {.text = "Back."}});
        retort.start(retort.asking("First question") + m_approving << "--work-dir" << "work");
        const QString tally = retort.folder.filePath("work/tally");
        QVERIFY(eventually([&] { return contents(tally) == "x\n"; }));
        retort.process.kill();
        QCOMPARE(retort.finish(), -1);
        const QStringList same = QStringList{"--chat", retort.events("chat").first()["id"].toString()} + m_approving;

        retort.start(QStringList{"run", "Second question"} + same);
        QVERIFY(eventually([&] { return retort.server.requests().size() == 2; }));
        retort.process.kill();
        QCOMPARE(retort.finish(), -1);

        QCOMPARE(retort.run(QStringList{"run", "Third question"} + same), 0);
        const QString sent = QString::fromUtf8(retort.server.requests().last().dump(Json::Form::Indented));
        for (const char* part : {"First question", "First answer", "Second question", "not run again"})
            VERIFY_HAS(sent, part);
        QCOMPARE(contents(tally), "x\n");
        QCOMPARE(retort.server.refusals(), QStringList());
    }
};

RETORT_SUITE(CommandsTest)
#include "commands_test.moc"
