#include "core/base/folders.h"
#include "core/base/http.h"
#include "core/model/model_list.h"
#include "core/model/server_inquiry.h"
#include "tests/core/model/exchange.h"
#include "tests/core/model/tiny_gguf.h"
#include "tests/support/scripted_server.h"
#include "tests/support/suites.h"

#include <QNetworkAccessManager>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace retort;
using namespace retort::testing;

namespace {

struct Inquired {
    ModelFacts facts;
    QStringList asked; ///< As it was announced.
};

Inquired inquire(const Endpoint& endpoint, const WireFormat& format = chatCompletions)
{
    QObject owner;
    Inquired result;
    const QFuture<ModelFacts> facts =
        inquireOfServer(format, endpoint, *createNetwork(&owner), &owner,
                        [&](const WireRequest& request) { result.asked << request.method + ' ' + request.url.path(); });
    result.facts = outcomeOf(facts);
    return result;
}

Endpoint at(const ScriptedServer& server, const QString& model)
{
    return {.baseUrl = QUrl(server.options().baseUrl), .model = model, .key = "secret"};
}

/// JSON with ' for ".
QByteArray asJson(QByteArray text)
{
    return text.replace('\'', '"');
}

/// Loads a model in the window that it is set to give, whatever window the model had before.
struct Ollama {
    QByteArray tags = asJson("{'models':[{'name':'mine:latest','digest':'a','remote_host':'https://ollama.com:443'},"
                             "{'name':'qwen3:latest','digest':'b','details':{'context_length':262144},"
                             "'capabilities':['completion','tools','thinking']},{'name':'old:1b','digest':'c'}]}");
    int givenWindow = 32768;
    int runningWindow = 0;
    LoopbackServer http{[this](const HttpRequest& request, QTcpSocket* socket) {
        if (request.path == "/api/generate")
            runningWindow = givenWindow;
        const QByteArray running = "{'name':'qwen3:latest','context_length':" + QByteArray::number(runningWindow) + '}';
        const QMap<QByteArray, QByteArray> answers{
            {"/v1/models", "{'data':[{'id':'big:120b-cloud','owned_by':'library'},{'id':'qwen3:latest'}]}"},
            {"/api/tags", tags},
            {"/api/generate", "{'done':true,'done_reason':'load'}"},
            {"/api/ps", "{'models':[" + (runningWindow > 0 ? running : QByteArray()) + "]}"},
            {"/api/show", "{'capabilities':['completion','vision'],'parameters':'top_k   4\\nnum_ctx    2048',"
                          "'model_info':{'general.architecture':'llama','llama.context_length':131072}}"}};
        respond(socket, answers.contains(request.path) ? 200 : 404, asJson(answers.value(request.path)));
    }};

    Endpoint endpoint(const QString& model) const { return {.baseUrl = QUrl(http.url() + "/v1"), .model = model}; }
};

} // namespace

class ServerInquiryTest : public QObject {
    Q_OBJECT

private slots:
    void listsAreRead_data()
    {
        QTest::addColumn<QByteArray>("entry");
        QTest::addColumn<ModelFacts>("facts");
        const auto row = [](const char* name, const QByteArray& entry, const ModelFacts& facts) {
            QTest::newRow(name) << entry << facts;
        };
        row("vLLM", "'id':'m','owned_by':'vllm','max_model_len':131072", {.windowTokens = 131072});
        row("Groq", "'id':'m','context_window':131072,'max_completion_tokens':40960", {131072, 40960});
        row("Mistral",
            "'id':'m-2508','aliases':['m'],'max_context_length':262144,"
            "'capabilities':{'function_calling':true,'vision':false}",
            {.windowTokens = 262144, .sees = false, .takesTools = true});
        row("OpenRouter",
            "'id':'m','context_length':1000000,'top_provider':{'context_length':200000,'max_completion_tokens':64000},"
            "'architecture':{'input_modalities':['text','image']},'supported_parameters':['reasoning','seed']",
            {.windowTokens = 200000, .outputTokens = 64000, .sees = true, .takesTools = false, .takesEffort = true});
        row("Anthropic",
            "'id':'m','max_input_tokens':1000000,'max_tokens':128000,'capabilities':{'image_input':{'supported':true},"
            "'effort':{'supported':false},'thinking':{'types':{'adaptive':{'supported':true}}}}",
            {1000000, 128000, true, {}, true, false});
        row("an output limit that is the window", "'id':'m','context_window':8192,'max_tokens':8192", {8192});
        row("another model", "'id':'other','max_model_len':131072", {});
        row("out of range", "'id':'m','max_model_len':-4,'context_length':1e12,'context_window':1,'max_tokens':0", {});
        row("wrong types", "'id':'m','max_model_len':'9000','capabilities':{'vision':1},'top_provider':[]", {});
    }

    void listsAreRead()
    {
        QFETCH(QByteArray, entry);
        QFETCH(ModelFacts, facts);
        ScriptedServer server;
        server.setAnswer("/v1/models", asJson("{'data':[{" + entry + "}]}"));
        QCOMPARE(inquire(at(server, "m")).facts, facts);
    }

    void aRouterPromisesNothingAndAVariantIsItsModel()
    {
        ScriptedServer server;
        server.setAnswer("/v1/models",
                         asJson("{'data':[{'id':'openrouter/auto','context_length':2000000,'top_provider':{},'text':'" +
                                QByteArray(6 << 20, 'x') + "'},{'id':'a/b','top_provider':{'context_length':9000}}]}"));
        QCOMPARE(inquire(at(server, "openrouter/auto")).facts, ModelFacts());
        QCOMPARE(inquire(at(server, "a/b:nitro")).facts.windowTokens, 9000);
    }

    void anthropicIsAskedForAnAlias()
    {
        ScriptedServer server;
        server.setAnswer("/v1/models", asJson("{'data':[{'id':'claude-x-20261001'}],'has_more':false}"));
        server.setAnswer("/v1/models/claude-x", asJson("{'max_input_tokens':200000,'max_tokens':64000}"));
        QCOMPARE(inquire(at(server, "claude-x"), anthropicMessages).facts, (ModelFacts{200000, 64000}));
        QCOMPARE(server.httpRequests().last().headers.value("x-api-key"), "secret");
    }

    void geminiIsAskedInItsOwnApi()
    {
        ScriptedServer server;
        server.setAnswer("/v1beta/openai/models", asJson("{'data':[{'id':'models/flash','owned_by':'google'}]}"));
        server.setAnswer("/v1beta/models/flash", asJson("{'inputTokenLimit':1048576,'outputTokenLimit':65536}"));
        Endpoint endpoint = at(server, "flash");
        endpoint.baseUrl.setPath("/v1beta/openai/");
        QCOMPARE(inquire(endpoint).facts, (ModelFacts{1048576, 65536}));
        QCOMPARE(server.httpRequests().last().headers.value("x-goog-api-key"), "secret");
        QVERIFY(!server.httpRequests().last().headers.contains("authorization"));
    }

    void lmStudioTellsTheLoadedWindow()
    {
        ScriptedServer server;
        server.setAnswer("/v1/models", asJson("{'data':[{'id':'g','owned_by':'organization_owner'}]}"));
        server.setAnswer("/api/v1/models", asJson("{'error':'Unexpected endpoint or method.'}"));
        server.setAnswer("/api/v0/models", asJson("{'data':[{'id':'g','type':'vlm','max_context_length':131072,"
                                                  "'loaded_context_length':16384,'capabilities':['tool_use']}]}"));
        QCOMPARE(inquire(at(server, {})).facts, (ModelFacts{16384, {}, true, true}));
        server.setAnswer("/api/v1/models",
                         asJson("{'models':[{'key':'g','max_context_length':262144,'loaded_instances':["
                                "{'id':'g','config':{'context_length':8000}},{'id':'g:2','config':{'context_length':"
                                "9000}}],'capabilities':{'vision':true,'trained_for_tool_use':false}},"
                                "{'key':'cold','max_context_length':131072,'loaded_instances':[]}]}"));
        QCOMPARE(inquire(at(server, "g")).facts, (ModelFacts{8000, {}, true, false}));
        QCOMPARE(inquire(at(server, "g:2")).facts.windowTokens, 9000);
        QCOMPARE(inquire(at(server, "cold")).facts.windowTokens, 4096);
    }

    void ollamaTellsTheWindowThatTheNextRequestGets()
    {
        Ollama ollama;
        const Inquired cold = inquire(ollama.endpoint({}));
        QCOMPARE(cold.facts, (ModelFacts{32768, {}, false, true, {}, true}));
        QCOMPARE(cold.asked, QStringList({"GET /v1/models", "GET /api/tags", "POST /api/generate", "GET /api/ps"}));
        QCOMPARE(ollama.http.requests().size(), cold.asked.size());
        QVERIFY(!json(ollama.http.requests()[2].body).contains("prompt"));
        ollama.givenWindow = 4096;
        QCOMPARE(inquire(ollama.endpoint("Qwen3")).facts.windowTokens, 4096);
        QCOMPARE(inquire(ollama.endpoint("old:1b")).facts, (ModelFacts{2048, {}, true, false, {}, false}));
    }

    void ollamasCloudModelsAreRemoteAndNotLoaded()
    {
        const Ollama ollama;
        for (const char* model : {"mine", "big:120b-cloud", "unlisted:cloud"}) {
            const Inquired remote = inquire(ollama.endpoint(model));
            QCOMPARE(remote.facts.remoteHost, "ollama.com");
            QCOMPARE(remote.facts.windowTokens, 131072);
        }
        QCOMPARE(ollama.runningWindow, 0);
        QCOMPARE(chatModels(json(asJson("{'data':[{'id':'a:cloud'},{'id':'b:8b-cloud'},{'id':'word-cloud'}]}"))),
                 QStringList{"word-cloud"});
    }

    void llamaCppsRouterAndOldBuildsAreUnderstood()
    {
        ScriptedServer server;
        server.setAnswer("/v1/models", asJson("{'data':[{'id':'a','owned_by':'llamacpp','status':{}}]}"));
        const QByteArray old = "{'default_generation_settings':{'n_ctx':2048},'chat_template':'";
        server.setAnswer("/props", asJson(old + "You have no tools. {{ messages }}'}"));
        QCOMPARE(inquire(at(server, "a&b+c")).facts.takesTools, false);
        QCOMPARE(server.httpRequests().last().path, "/props?model=a%26b%2Bc");
        server.setAnswer("/props", asJson(old + "{%- if tools %}{% endif %}'}"));
        QCOMPARE(inquire(at(server, "a")).facts.takesTools, true);
    }

    void aLoadingLlamaServerIsWaitedFor()
    {
        int refusals = 2;
        const LoopbackServer server([&](const HttpRequest&, QTcpSocket* socket) {
            if (refusals-- > 0)
                return respond(socket, 503, asJson("{'error':{'message':'Loading model','type':'unavailable_error'}}"));
            respond(socket, 200,
                    asJson("{'data':[{'owned_by':'llamacpp'}],'default_generation_settings':{'n_ctx':2048}}"));
        });
        const Endpoint endpoint{.baseUrl = QUrl(server.url()), .firstRetryDelay = std::chrono::milliseconds(1)};
        QCOMPARE(inquire(endpoint).facts.windowTokens, 2048);
    }

    void theRealLlamaServerTellsWhatItsTemplateTakes_data()
    {
        QTest::addColumn<QByteArray>("chatTemplate");
        QTest::addColumn<bool>("takesTools");
        QTest::newRow("plain") << QByteArray("{% for m in messages %}{{ m.role }}: {{ m.content }}\n{% endfor %}")
                               << false;
        QTest::newRow("tools")
            << QByteArray("{% for t in tools %}{{ t.function.name }} {{ t | tojson }}{% endfor %}"
                          "{% for m in messages %}{{ m.role }}: {{ m.content }}{% for c in m.tool_calls %}<tool_call>"
                          "{\"name\": \"{{ c.function.name }}\", \"arguments\": {{ c.function.arguments | tojson }}}"
                          "</tool_call>{% endfor %}\n{% endfor %}")
            << true;
    }

    void theRealLlamaServerTellsWhatItsTemplateTakes()
    {
        NEEDS(LlamaServer);
        QFETCH(QByteArray, chatTemplate);
        QFETCH(bool, takesTools);
        const QTemporaryDir folder;
        QVERIFY(writeTinyGguf(folder.filePath("tiny.gguf"), 'a', 100'000));
        QTcpServer reserved;
        QVERIFY(reserved.listen(QHostAddress::LocalHost));
        const QString port = QString::number(reserved.serverPort());
        reserved.close();
        QProcess server;
        server.setProcessChannelMode(QProcess::MergedChannels);
        server.start(QStandardPaths::findExecutable("llama-server", folders::provided("llama/bin")),
                     {"--model", folder.filePath("tiny.gguf"), "--host", "127.0.0.1", "--port", port, "--ctx-size",
                      "2048", "--parallel", "2", "--threads", "1", "--jinja", "--chat-template", chatTemplate,
                      "--api-key", "secret", "--offline"});
        const auto stop = qScopeGuard([&] {
            server.kill();
            server.waitForFinished();
        });
        QByteArray log;
        QVERIFY2(QTest::qWaitFor([&] { return (log += server.readAll()).contains("listening"); }, patienceMs),
                 log.constData());

        Endpoint endpoint{.baseUrl = QUrl("http://127.0.0.1:" + port + "/v1"), .model = "any name", .key = "secret"};
        const ModelFacts facts = inquire(endpoint).facts;
        QCOMPARE(facts.windowTokens, 1024);
        QCOMPARE(facts.sees, false);
        QCOMPARE(facts.takesTools, takesTools);
        QVERIFY(facts.reportsProgress);
        QCOMPARE(inquire(endpoint, anthropicMessages).facts, facts);
        endpoint.key = "wrong";
        QCOMPARE(inquire(endpoint).facts, ModelFacts());
    }

    void aServerThatTellsNothingGetsTwoGets()
    {
        const LoopbackServer server([](const HttpRequest&, QTcpSocket* socket) {
            respond(socket, 200, asJson("{'object':'list','data':[{'id':'scripted','object':'model'}]}"));
        });
        const Inquired plain = inquire({.baseUrl = QUrl(server.url() + "/v1"), .model = "scripted"});
        QCOMPARE(plain.facts, ModelFacts());
        QCOMPARE(plain.asked, QStringList({"GET /v1/models", "GET /api/tags"}));
    }

    void redirectsSilenceAndFloodsGiveNoFacts()
    {
        ScriptedServer other;
        other.setFacts({.windowTokens = 9000});
        const LoopbackServer moving([&](const HttpRequest&, QTcpSocket* socket) {
            respond(socket, 307, {}, {{"Location", other.options().baseUrl.toUtf8() + "/models"}});
        });
        const LoopbackServer silent([](const HttpRequest&, QTcpSocket*) {});
        const LoopbackServer flooding([](const HttpRequest&, QTcpSocket* socket) {
            respond(socket, 200, asJson("{'data':[{'id':'m','max_model_len':9000}]}") + QByteArray(17 << 20, ' '));
        });
        for (const LoopbackServer* server : {&moving, &silent, &flooding}) {
            QCOMPARE(inquire({.baseUrl = QUrl(server->url())}).facts, ModelFacts());
            QCOMPARE(server->requests().size(), 1);
        }
        QVERIFY(other.httpRequests().isEmpty());
    }

    void theScriptedServerTellsTheFactsItIsGiven()
    {
        ScriptedServer server;
        const QList<ModelFacts> cases{{9000, 500, true, false, true, true},
                                      {9000, {}, true, true, {}, false, "cloud.test"},
                                      {.windowTokens = 9000, .takesTools = false, .reportsProgress = true},
                                      {}};
        for (const ModelFacts& facts : cases) {
            server.setFacts(facts);
            QCOMPARE(inquire(at(server, "scripted")).facts, facts);
        }
        QVERIFY(server.requests().isEmpty());
    }
};

RETORT_SUITE(ServerInquiryTest)
#include "server_inquiry_test.moc"
