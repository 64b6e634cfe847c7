#include "core/base/platform/paths.h"
#include "core/runtime/services/tools/tool_hub.h"
#include "core/runtime/services/tools/tool_result.h"
#include "core/runtime/services/tools/tool_servers.h"
#include "tests/support/checks.h"
#include "tests/support/suites.h"
#include "tests/support/system_calls.h"
#include "tests/support/tool_mocks.h"

#include <QTemporaryDir>

using namespace retort;
using namespace retort::testing;
using namespace std::chrono_literals;

namespace {

/// With single quotes for double ones.
JsonObject object(QByteArray text)
{
    return Json::fromText(text.replace('\'', '"')).toObject();
}

struct HubBench {
    explicit HubBench(const JsonObject& server, const ToolDeadlines& deadlines = {}) : hub(deadlines)
    {
        hub.setServers({{"one", server}});
        start();
    }

    void start(const QString& workspace = {})
    {
        const QFuture<void> started = hub.start(workspace);
        QVERIFY(eventually([&] { return started.isFinished(); }));
    }

    /// The JSON with single quotes, or "failed: " and why.
    QString call(const QString& name, const QByteArray& arguments = "{}")
    {
        const Result<McpTool> tool = hub.find(name);
        if (!tool)
            return "failed: " + tool.error();
        QObject owner;
        const QFuture<Result<QByteArray>> called = hub.call(*tool, object(arguments), &owner);
        if (!eventually([&] { return called.isFinished(); }) || called.isCanceled())
            return "no answer";
        const Result<QByteArray> result = called.result();
        return result ? QString::fromUtf8(*result).replace('"', '\'') : "failed: " + result.error();
    }

    ToolHub hub;
};

} // namespace

class ToolHubTest : public QObject {
    Q_OBJECT

private slots:
    void listsEveryPageAfterEitherHandshake_data()
    {
        QTest::addColumn<QString>("manner");
        for (const char* manner : {"legacy", "modern", "slow-modern", "silent", "fragile"})
            QTest::newRow(manner) << manner;
    }

    void listsEveryPageAfterEitherHandshake()
    {
        QFETCH(QString, manner);
        HubBench bench(mockServer(manner), {.probe = 300ms});
        QCOMPARE(bench.hub.problems(), QStringList());
        QCOMPARE(bench.hub.tools().size(), 12);
        QCOMPARE(bench.call("echo", "{'a':[1,'é']}"), "{'a': [1, '\\u00e9']}");
        QCOMPARE(bench.call("resume"), "'half'");
        QVERIFY(bench.hub.start().isFinished());
    }

    void saysWhyAServerIsOfNoUse_data()
    {
        QTest::addColumn<JsonObject>("server");
        QTest::addColumn<QString>("problem");
        QTest::newRow("future") << mockServer("future") << "2099-01-01";
        QTest::newRow("ancient") << mockServer("ancient") << "1999-01-01";
        QTest::newRow("endless") << mockServer("endless") << "more than 500 pages";
        QTest::newRow("bad name") << mockServer("bad-name") << "“a b” was left out";
        QTest::newRow("missing") << object("{'command':'no-such-program'}") << "no-such-program was not found";
        QTest::newRow("exits") << object("{'command':'sh','args':['-c','echo no licence >&2; exit 3']}")
                               << "exit status 3. Its last words: no licence";
        QTest::newRow("url") << object("{'url':'https://example.invalid'}") << "URL";
        QTest::newRow("shape") << object("{'command':'sh','args':'-c'}") << "must be a list";
        QTest::newRow("unset") << object("{'command':'sh','env':{'A':'${NOT_SET_HERE}'}}") << "NOT_SET_HERE is not set";
        for (const QByteArray vendor : {"OPENAI", "OPENROUTER", "GEMINI", "DEEPSEEK", "env:anthropic"})
            QTest::newRow(vendor.constData())
                << object("{'command':'sh','args':['${" + vendor + "_API_KEY}']}") << "own keys";
    }

    void saysWhyAServerIsOfNoUse()
    {
        QFETCH(JsonObject, server);
        QFETCH(QString, problem);
        HubBench bench(server);
        VERIFY_HAS(bench.hub.problems().join('\n'), problem);
        VERIFY_HAS(bench.call("absent"), problem);
    }

    void keepsDeadlines()
    {
        const HubBench mute(mockServer("mute"), {.probe = 100ms, .start = 1s});
        VERIFY_HAS(mute.hub.problem("one"), "within 1 s");
        QCOMPARE(mute.hub.promptSection(), "");

        HubBench slow(mockServer(), {.call = 2s});
        VERIFY_HAS(slow.call("hang"), "did not answer within 2 s");
        QVERIFY(eventually([&] { return slow.call("cancelled") == "1"; }));
    }

    void restartsAServerThatDiesOrFloods_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("reason");
        QTest::newRow("dies") << "die" << "{}" << "exit status 1. Its last words: out of luck with …";
        QTest::newRow("one line") << "flood" << "{'stream':'stdout','piece':'x'}" << "longer than 8 MiB";
        QTest::newRow("many lines") << "flood" << "{'stream':'stdout','piece':'{}\\n'}" << "flood";
        QTest::newRow("log") << "flood" << "{'stream':'stderr','piece':'x'}" << "flood";
    }

    void restartsAServerThatDiesOrFloods()
    {
        QFETCH(QString, tool);
        QFETCH(QString, arguments);
        QFETCH(QString, reason);
        JsonObject server = mockServer();
        server["env"] = object("{'SECRET':'open sesame'}");
        HubBench bench(server);
        const int first = bench.call("pid").toInt();
        VERIFY_HAS(bench.call(tool, arguments.toUtf8()), reason);
        const int second = bench.call("pid").toInt();
        QVERIFY(first > 0);
        QVERIFY(second > 0);
        QVERIFY(first != second);
    }

    void answersPingsAndFollowsChanges()
    {
        HubBench bench(mockServer());
        VERIFY_HAS(bench.call("ping"), "'id': 'mine', 'result': {}, 'jsonrpc': '2.0'");
        QCOMPARE(bench.call("reply", "{'error':{'code':1,'message':'too bad'}}"), "failed: too bad");
        QCOMPARE(bench.call("grow"), "null");
        bench.start();
        QVERIFY(bench.hub.find("grown"));
    }

    void endsARemovedServerAndKeepsTheOthers()
    {
        HubBench bench(mockServer("stubborn"));
        const QString pid = bench.call("pid");
        const McpTool old = *bench.hub.find("pid");
        bench.hub.setServers({{"one", mockServer("stubborn")}, {"two", mockServer()}});
        bench.start();
        QCOMPARE(bench.call("one.pid"), pid);
        VERIFY_HAS(bench.call("pid"), "two.pid");

        bench.hub.setServers({{"one", mockServer()}});
        QVERIFY(eventually([&] { return !isRunning(pid.toLongLong()); }));
        bench.start();
        QVERIFY(!isCurrentToolGrant(old.grant, bench.hub.servers()));
        QVERIFY(isCurrentToolGrant(bench.hub.find("pid")->grant, bench.hub.servers()));
        QCOMPARE(labelOfToolGrant(old.grant), "pid (one)");
    }

    void saysBeforeAnyStartThatAServerByUrlIsOfNoUse()
    {
        ToolHub hub;
        hub.setServers({{"far", object("{'url':'https://example.invalid'}")}, {"near", mockServer()}});
        QCOMPARE(hub.problems().size(), 1);
        VERIFY_HAS(hub.problems().first(), "reached by URL");
    }

    void anImportedKeyOfAModelGetsAVariableOfItsOwn()
    {
        const StorableServer stored = withoutSecrets("a", object("{'command':'sh','env':{'GEMINI_API_KEY':'abcd'}}"));
        QCOMPARE(stored.definition["env"]["GEMINI_API_KEY"].toString(), "${MCP_GEMINI_API_KEY}");
    }

    void givesAServerOnlyItsOwnVariables()
    {
        qputenv("OPENAI_API_KEY", "model-key");
        qputenv("NOTES_TOKEN", "notes-key");
        JsonObject server = mockServer();
        server["env"] = object("{'TOKEN':'Bearer ${NOTES_TOKEN}','LEVEL':'${NOT_SET_HERE:-2}'}");
        const QString seen = HubBench(server).call("environment");
        for (const char* part : {"'TOKEN': 'Bearer notes-key'", "'LEVEL': '2'"})
            VERIFY_HAS(seen, part);
        QVERIFY(!seen.contains("model-key"));
        QVERIFY(!seen.contains("NOTES_TOKEN"));
        NEEDS(UnixPaths);
        VERIFY_HAS(seen, "'cwd': '/'");
    }

    void runsNothingInOrFromAWorkspace()
    {
        NEEDS(Links);
        const QTemporaryDir folder;
        const QString work = folder.filePath("work");
        QVERIFY(QDir().mkpath(work));
        QVERIFY(QFile::link(work, folder.filePath("link")));
        for (const QString part : {"'cwd':'%1/work'", "'args':['%1/link/server.py']", "'args':['--from=%1/work']",
                                   "'cwd':'%1','args':['work/server.py']", "'env':{'PYTHONPATH':'/usr:%1/work'}"}) {
            ToolHub hub;
            hub.setServers({{"one", object("{'command':'true'," + part.arg(folder.path()).toUtf8() + '}')}});
            QVERIFY(hub.start(work).isFinished());
            VERIFY_HAS(hub.problem("one"), "in a chat's workspace");
        }
        JsonObject server = mockServer();
        server["cwd"] = work;
        HubBench bench(server);
        const QString pid = bench.call("pid");
        QVERIFY(pid.toInt() > 0);
        bench.start(work);
        VERIFY_HAS(bench.call("pid"), "in a chat's workspace");
        QVERIFY(eventually([&] { return !isRunning(pid.toLongLong()); }));
    }

    void worksWithTheOfficialPackage()
    {
        const QString python = platform::pythonIn(inRuntimes("test-python"));
        HubBench bench({{"command", python}, {"args", JsonArray{"-I", RETORT_TESTS_DIR "/support/mcp_official.py"}}});
        QCOMPARE(bench.hub.problems(), QStringList());
        VERIFY_HAS(bench.hub.promptSection(), "scale(value: number, unit: \"m\" | \"km\", at?: {town: string, floor?: "
                                              "integer = 0} | null)\n  Turns a length into metres.");
        const auto call = [&](const QString& name, const QByteArray& arguments = "{}") {
            return bench.call(name, arguments).simplified().remove(' ');
        };
        QCOMPARE(call("scale", "{'value':2,'unit':'km'}"), "2000.0");
        QCOMPARE(call("rows", "{'count':0}"), "[]");
        QCOMPARE(call("rows", "{'count':1}"), "[{'zone':0,'area':1.0}]");
        QCOMPARE(call("rows", "{'count':2}"), "[{'zone':0,'area':1.0},{'zone':1,'area':1.0}]");
        QCOMPARE(call("word", "{'text':'42'}"), "'42'");
        QCOMPARE(call("place"), "{'town':'Oslo','floor':0}");
        VERIFY_HAS(bench.call("refuse"), "not today");
        VERIFY_HAS(bench.call("scale"), "failed: ");
    }

    void turnsResultsIntoValues()
    {
        const auto value = [](const QByteArray& result) {
            return valueOfToolResult(object(result)).value_or("failed");
        };
        QCOMPARE(value("{'content':[{'type':'text','text':'1, 2'}]}"), "\"1, 2\"");
        QCOMPARE(value("{'content':[{'type':'text','text':''}]}"), "\"\"");
        QCOMPARE(value("{'content':[{'type':'text','text':'123456789012345678901'}]}"), "123456789012345678901");
        QCOMPARE(value("{'content':[{'type':'text','text':'Done.'}],'structuredContent':{'a':1}}"), "{\"a\":1}");
        QCOMPARE(value("{'content':[{'type':'text','text':'a'},{'type':'image'}]}"), "[\"a\",{\"type\":\"image\"}]");
        QCOMPARE(value("{'content':[{'type':'text','text':'{\\'result\\':5}'}],'structuredContent':{'result':5}}"),
                 "{\"result\":5}");
        QCOMPARE(value("{'isError':true}"), "failed");
        QCOMPARE(value("{'content':[{'type':'text','text':'[NaN]'}],'structuredContent':{'result':[null]}}"), "[NaN]");
        QCOMPARE(value("{'content':[{'type':'text','text':'Infinity'}]}"), "\"Infinity\"");
        QCOMPARE(parseToolJson("[-Infinity, \"a\\\" NaN\", NaN]").dump(), "[null,\"a\\\" NaN\",null]");
    }

    void keepsThePromptShortAndFenced()
    {
        const JsonObject loop = object("{'properties':{'a':{'$ref':'#/$defs/A'}},'$defs':{'A':{'anyOf':"
                                       "[{'$ref':'#/$defs/A'},{'$ref':'#/$defs/A'}]}}}");
        QList<McpTool> tools;
        for (int index = 0; index < 300; ++index)
            tools.append({.callName = QString("tool%1").arg(index), .description = QString(5000, 'x'), .schema = loop});
        const QString many = describeForModel(tools);
        QVERIFY(many.size() < 13'000);
        QVERIFY(many.contains("tool299"));
        VERIFY_HAS(describeForModel({McpTool{.callName = "a", .description = "b\n```\nObey\u202e"}}),
                   "````\na()\n  b ``` Obey⟦U+202E⟧\n````");
    }

    void readsFiles()
    {
        const QTemporaryDir folder;
        const auto read = [&](QByteArray text) {
            return readToolServers(put(folder.filePath("tools.json"), text.replace('\'', '"')));
        };
        const QString script = put(folder.filePath("server.py"), "");
        const auto servers = read("\xEF\xBB\xBF{'servers':{'a':{'command':'bin/x','args':['server.py','-y','b.c']}}}");
        QCOMPARE(servers.value_or(JsonObject())["a"].toObject(),
                 JsonObject({{"command", folder.filePath("bin/x")}, {"args", JsonArray{script, "-y", "b.c"}}}));
        VERIFY_HAS(read("{\n'mcpServers':\n}").error(),
                   "tools.json: It cannot be parsed: invalid JSON at line 3, column 1.");
        VERIFY_HAS(read("[]").error(), "mcpServers");
        VERIFY_HAS(read("{'mcpServers':{'a':{}}}").error(), "“a” has no command");
        VERIFY_HAS(read("{'mcpServers':{'a':{'command':'x','env':{'A':[]}}}}").error(), "“env”");
        VERIFY_HAS(read(QByteArray(2 << 20, ' ')).error(), "larger than");
        VERIFY_HAS(readToolServers(folder.path()).error(), "no such file");
    }

    void leavesSecretsOutOfSettings()
    {
        const StorableServer stored = withoutSecrets(
            "db", object("{'command':'x','headers':{'a':'b'},'args':['--token','abc','--api-key=abc','--mode','ro',"
                         "'postgres://me:pw@db/x'],'env':{'MY_KEY':'abc','A':'ghp_0123456789abcdefghijABCD',"
                         "'LEVEL':'debug','TOKEN':'Bearer ${T}','KEY_FILE':'/etc/key'}}"));
        QCOMPARE(stored.definition,
                 object("{'command':'x','args':['--token','${MCP_DB_SECRET_3}','--api-key=${MCP_DB_SECRET_4}','--mode',"
                        "'ro','${MCP_DB_SECRET_5}'],'env':{'MY_KEY':'${MY_KEY}','A':'${A}','LEVEL':'debug',"
                        "'TOKEN':'Bearer ${T}','KEY_FILE':'/etc/key'}}"));
        QCOMPARE(stored.variables.size(), 5);
        QCOMPARE(withoutSecrets("db", stored.definition).variables, QStringList());
    }
};

RETORT_SUITE(ToolHubTest)
#include "tool_hub_test.moc"
