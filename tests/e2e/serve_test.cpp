#include "core/base/json.h"
#include "core/base/platform/paths.h"
#include "core/sandbox/backends/e2b/e2b_api.h"
#include "tests/e2e/served_program.h"
#include "tests/support/e2b_stand_in.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

class ServeTest : public QObject {
    Q_OBJECT

    const ScriptedReply m_done{.text = "Done."};
    const ScriptedReply m_counts{.calls = {"open('runs', 'a').write('x')"}};
    const ScriptedReply m_neverEnds{
        .calls = {"import time\nwith open('runs', 'a') as f: f.write('x')\ntime.sleep(600)"}};

    static QString checkWithSdk(const ServedProgram& program, const QString& check)
    {
        return program.runClient(platform::pythonIn(inRuntimes("test-python")),
                                 {"-B", QString(RETORT_TESTS_DIR) + "/e2e/serve_sdk_check.py", program.url.toString(),
                                  program.token, check});
    }

    static QString lastRequest(const Program& program)
    {
        return QString::fromUtf8(program.server.requests().last().dump(Json::Form::Indented));
    }

private slots:
    void theOfficialSdkHoldsAConversation()
    {
        ServedProgram program({{.calls = {"six = 6\nwith open('page.html', 'w') as f: f.write('<script>')"}},
                               {.text = "Saved, ż."},
                               {.calls = {"six * 7"}},
                               {.text = "It is 42."}});
        QVERIFY(program.serve());
        const QString complaint = checkWithSdk(program, "conversation");
        QVERIFY2(complaint.isEmpty(), qPrintable(complaint));
        VERIFY_HAS(QString::fromUtf8(program.server.requests().first().dump(Json::Form::Indented)), "Answer in rhyme.");
        QVERIFY(!lastRequest(program).contains("Answer in rhyme."));
    }

    void aRunTellsWhatItShowedInOrder()
    {
        ServedProgram program(
            {{.calls = {"from IPython.display import SVG\nprint(1); display(SVG('<svg/>')); 2"}}, m_done});
        QVERIFY(program.serve());
        RawCall call = program.ask();
        const Json shown = call["output"][0]["shown"];
        QCOMPARE(shown.toArray().size(), 3);
        QCOMPARE(shown[0]["text"], "1\n");
        QVERIFY(shown[1]["file_id"].isString());
        QCOMPARE(shown[1]["file_id"], call["files"][0]["id"]);
        QCOMPARE(shown[2]["result"], true);
    }

    void twentyClientsGetASandboxEach()
    {
        // Every reply is held until all twenty have asked, so they are truly served at once.
        ServedProgram program({{.calls = {"import os; os.listdir()"}, .hold = true}});
        connect(&program.server, &ScriptedServer::requested, &program.server, [&] {
            if (program.server.requests().size() == 20) {
                program.server.setReplies({m_done});
                program.server.release();
            }
        });
        QVERIFY(program.serve());
        const QString complaint = checkWithSdk(program, "crowd");
        QVERIFY2(complaint.isEmpty(), qPrintable(complaint));
    }

    void theManualsCallReachesTheExampleTools()
    {
        const QString code = "users = await call_tool('fetch_data', table='users')\n"
                             "admins = [user['name'] for user in users if user['role'] == 'admin']\n"
                             "admins, int(await call_tool('compute', operation='multiply', a=7, b=6))";
        ServedProgram program({{.calls = {code}}, m_done});
        QVERIFY(program.serve({"--yes", "--tools", RETORT_TESTS_DIR "/../resources/examples/tools.json"}));
        const QString manual = QString::fromUtf8(contents(RETORT_TESTS_DIR "/../docs/reference/server.md"));
        QString command = QRegularExpression("```sh\n(curl [^`]+)").match(manual).captured(1);
        command.replace("http://127.0.0.1:8088", program.url.toString());
        VERIFY_HAS(program.runClient("sh", {"-c", command}), "(['Alice', 'Charlie'], 42)");
        VERIFY_HAS(lastRequest(program), "find the admins");
    }

    void aToolServerThatCannotStartIsNamedOnce()
    {
        ServedProgram program({m_done});
        const QString tools =
            program.file("tools.json", "{\"mcpServers\":{\"far\":{\"url\":\"https://tools.example\"}}}");
        QVERIFY(program.serve({"--yes", "--tools", tools}));
        QCOMPARE(program.ask()["status"], "completed");
        QTRY_COMPARE(program.err.count("Tool server “far”"), 1);
    }

    void aCloudSandboxServesAndEndsWithTheServer()
    {
        NEEDS(Mounts);
        const QString key = e2b::useStandIn();
        ServedProgram program({{.calls = {"with open('made', 'w') as f: f.write('far away')"}}, m_done});
        program.environment.insert("E2B_API_KEY", key);
        for (const char* name : {"E2B_API_URL", "E2B_SANDBOX_URL"})
            program.environment.insert(name, qEnvironmentVariable(name));
        E2bApi cloud(key);
        const auto sandboxes = [&] {
            const auto listed = cloud.list();
            return eventually([&] { return listed.isFinished(); }) ? listed.result().value().size() : -1;
        };
        QVERIFY(program.serve({"--yes", "--sandbox", "e2b"}));
        RawCall download = program.call("GET " + program.ask()["files"][0]["url"].toString().toUtf8());
        QVERIFY(download.status() == 200);
        QVERIFY(download.received.endsWith("far away"));
        QCOMPARE(sandboxes(), 1);
        program.process.terminate();
        QCOMPARE(program.finish(), 0);
        QCOMPARE(sandboxes(), 0);
    }

    void strangersAndPagesAreKeptOut()
    {
        ServedProgram program({m_done});
        program.environment.insert("RETORT_TOKEN", "secret-1");
        QVERIFY(program.serve({}));
        QCOMPARE(program.url.host(), "127.0.0.1");
        QCOMPARE(program.call("GET /readiness", {}, {{"Authorization", ""}}).status(), 200);
        for (const char* credentials : {"", "Bearer ", "Bearer secret-", "Basic secret-1"})
            QCOMPARE(program.ask({}, {{"Authorization", credentials}}).errorCode(), "401 invalid_api_key");
        for (const char* host : {"", "page.test", "127.0.0.1.page.test:80", "page.test@localhost"})
            QCOMPARE(program.ask({}, {{"Host", host}}).errorCode(), "403 host_not_allowed");
        for (const char* origin : {"https://page.test", "null", "http://localhost:1"})
            QCOMPARE(program.ask({}, {{"Origin", origin}}).errorCode(), "403 origin_not_allowed");
        QVERIFY(program.server.requests().isEmpty());
        QVERIFY(!(program.out + program.err).contains("secret-1"));

        ServedProgram open({m_done});
        QVERIFY(!open.serve({"--port", QString::number(program.url.port())}));
        VERIFY_HAS(open.err, "Cannot listen");
        QVERIFY(open.serve({"--no-auth"}));
        QCOMPARE(open.ask({}, {{"Origin", "https://page.test"}}).status(), 403);
        const QString id = open.ask({}, {{"Authorization", ""}, {"x-agent-user-id", "one"}})["id"].toString();
        QCOMPARE(open.call("GET /responses/" + id.toUtf8(), {}, {{"x-agent-user-id", "one"}}).status(), 200);
        QCOMPARE(open.call("GET /responses/" + id.toUtf8(), {}, {{"x-agent-user-id", "two"}}).status(), 404);
    }

    void badRequestsAreExplained()
    {
        ServedProgram program({m_done});
        QVERIFY(program.serve({}));
        QCOMPARE(program.call("POST /responses", "[1").errorCode(), "400 invalid_json");
        for (
            const char* body :
            {"{}", R"({"input":7})", R"({"input":" "})", R"({"input":"a","stream":"yes"})",
             R"({"input":[{"role":"assistant","content":"a"}]})", R"({"input":"a","tools":[{"type":"function"}]})",
             R"({"input":[{"role":"user","content":[{"text":"a"},{"type":"input_file","filename":"../a","file_data":"MQ=="}]}]})"})
            QCOMPARE(program.call("POST /v1/responses", body).errorCode(), "400 invalid_value");
        QCOMPARE(program.call("POST /responses", QByteArray(9 << 20, ' ')).errorCode(), "413 request_too_large");
        QCOMPARE(program.call("GET /v1/containers/a/files/../../chats.db").errorCode(), "404 not_found");
        QVERIFY(program.server.requests().isEmpty());

        Program wrong;
        wrong.environment.insert("PORT", "http");
        QCOMPARE(wrong.run({"serve"}), 2);
        VERIFY_HAS(wrong.err, "PORT takes");
        QCOMPARE(wrong.run({"serve", "--port", "0"}), 3);
        wrong.file("tools.json", R"({"mcpServers":{"example":{"command":"retort:example"}}})");
        QCOMPARE(wrong.run({"serve", "--port", "0", "--tools", "tools.json", "--work-dir", "."}), 2);
        VERIFY_HAS(wrong.err, "tools.json is in the workspace");
    }

    void withoutYesNoCodeRuns()
    {
        ServedProgram program({{.text = "Try this.", .calls = m_counts.calls}});
        program.environment.insert("AGENT_NAME", "adder");
        QVERIFY(program.serve({}));
        RawCall call = program.call("POST /responses", R"({"input":[{"role":"developer","content":"Be terse."},
            {"role":"user","content":"Hello"},{"role":"assistant","content":[{"type":"output_text","text":"Welcome"}]},
            {"role":"user","content":[{"type":"input_text","text":"Count"}]}]})");
        QCOMPARE(call["status"], "completed");
        QCOMPARE(call["model"], "adder");
        QCOMPARE(program.produced("runs"), QStringList());
        for (const char* part : {"Be terse.", "User: Hello", "Assistant: Welcome", "Count"})
            VERIFY_HAS(lastRequest(program), part);
    }

    void aFileComesAsAnAttachmentAsTheRunLeftIt()
    {
        ServedProgram program({{.calls = {"with open('a;b.html', 'w') as f: f.write('first')"}},
                               m_done,
                               {.calls = {"import os; os.remove('a;b.html')"}},
                               m_done});
        QVERIFY(program.serve());
        const QByteArray path = program.ask({{"conversation", "c"}})["files"][0]["url"].toString().toUtf8();
        QCOMPARE(program.ask({{"conversation", "c"}})["output"][0]["status"], "completed");
        RawCall download = program.call("GET " + path);
        QCOMPARE(download.status(), 200);
        for (const char* part :
             {"application/octet-stream", "attachment; filename=\"a%3Bb.html\"", "nosniff", "\r\n\r\nfirst"})
            VERIFY_HAS(download.received, part);
        QCOMPARE(program.call("GET " + path, {}, {{"Authorization", ""}}).status(), 401);
    }

    void aRetryRunsNothingTwice()
    {
        ServedProgram program({m_counts, {.text = "Overloaded", .httpStatus = 503}});
        QVERIFY(program.serve());
        RawCall failed = program.ask();
        QCOMPARE(failed.errorCode(), "502 server_error");
        VERIFY_HAS(failed.received, "x-should-retry: false");
        QCOMPARE(program.ask({}, {{"x-stainless-retry-count", "1"}}).errorCode(), "409 already_started");

        for (const bool stream : {false, true}) {
            program.server.setReplies({m_counts, m_done});
            const HttpHeaders key{{"Idempotency-Key", stream ? "k1" : "k2"}};
            RawCall first = program.ask({{"stream", stream}}, key);
            RawCall meanwhile = program.ask({{"stream", stream}}, key);
            QVERIFY(first.status() == 200);
            QVERIFY(meanwhile.status() == 200);
            RawCall later = program.ask({{"stream", stream}}, key);
            QCOMPARE(later.status(), 200);
            const QString id = QRegularExpression(R"(resp_\w+)").match(first.received).captured();
            for (const RawCall* repeated : {&meanwhile, &later}) {
                QVERIFY(repeated->received.contains(id));
                QVERIFY(repeated->received.contains("Done."));
            }
            QCOMPARE(program.ask({{"input", "Other"}}, key).status(), 422);
        }
        QCOMPARE(program.produced("runs").size(), 3);
    }

    void aClientThatLeavesCancelsItsRun()
    {
        ServedProgram program({{.calls = {"kept = 5"}}, m_done});
        QVERIFY(program.serve());
        const Json first = program.ask()["id"];
        for (const QByteArray runs : {"x", "xx"}) {
            program.server.setReplies({m_neverEnds});
            RawCall call = program.ask({{"previous_response_id", first}, {"stream", runs == "x"}});
            QVERIFY(eventually([&] { return contents(program.produced("runs").value(0, "none")) == runs; }));
            QCOMPARE(program.ask({{"previous_response_id", first}}).errorCode(), "409 conversation_busy");
            call.leave();
            QVERIFY(eventually([&] { return program.out.count("cancelled") == runs.size(); }));
        }
        program.server.setReplies({{.calls = {"kept"}}, m_done});
        QCOMPARE(program.ask({{"previous_response_id", first}}).logs(), "5");
    }

    void requestsWaitForASandboxAndIdleOnesGiveWay()
    {
        ServedProgram program({{.calls = {"kept = 5; open('note', 'w').close()"}, .hold = true}, m_done});
        QVERIFY(program.serve({"--yes", "--max-sandboxes", "1"}));
        RawCall first = program.ask();
        QVERIFY(eventually([&] { return program.server.requests().size() == 1; }));
        RawCall second = program.ask({{"stream", true}});
        QVERIFY(eventually([&] { return second.received.contains("response.created"); }));
        QCOMPARE(QDir(program.folder.filePath("home/workspaces")).entryList({"????*"}).size(), 1);
        program.server.release();
        QVERIFY(first.status() == 200);
        QVERIFY(second.status() == 200);
        VERIFY_HAS(second.received, "response.completed");

        program.server.setReplies({{.calls = {"import os; os.listdir(), 'kept' in dir()"}}, m_done});
        QCOMPARE(program.ask({{"previous_response_id", first["id"]}}).logs(), "(['note'], False)");
    }

    void anIdleSandboxEnds()
    {
        NEEDS(LinuxKernel);
        ServedProgram program({m_counts, m_done});
        QVERIFY(program.serve({"--yes", "--idle-seconds", "1"}));
        QCOMPARE(program.ask()["status"], "completed");
        const QString children = QString("/proc/%1/task/%1/children").arg(program.process.processId());
        QVERIFY(eventually([&] { return QFile::exists(children) && contents(children).isEmpty(); }));
    }

    void sigtermAnswersEveryClientAndEndsCleanly()
    {
        NEEDS(Signals);
        ServedProgram program({m_neverEnds});
        QVERIFY(program.serve());
        RawCall plain = program.ask();
        RawCall streamed = program.ask({{"stream", true}});
        QVERIFY(eventually([&] { return program.produced("runs").size() == 2; }));
        program.process.terminate();
        QCOMPARE(program.finish(), 0);
        QCOMPARE(plain.errorCode(), "503 shutting_down");
        QCOMPARE(streamed.status(), 200);
        VERIFY_HAS(streamed.received, "response.failed");
    }
};

RETORT_SUITE(ServeTest)
#include "serve_test.moc"
