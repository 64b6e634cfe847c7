#include "core/model/azure.h"
#include "core/model/model_hub.h"
#include "tests/core/model/exchange.h"
#include "tests/support/scripted_server.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

using namespace retort;
using namespace retort::testing;
using Ending = ModelReply::Ending;

/// The Responses API, Azure, and what all three formats share.
class ProvidersTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<ScopedEnvironment> m_environment;

    /// Its tokens are t1, t2 and so on, and it notes its arguments.
    void installAz(int lifetimeSeconds) const
    {
        const QString script = "#!/bin/sh\n"
                               "echo $* >>$0.log\n"
                               "printf '{\"accessToken\": \"t%d\", \"expires_on\": %1}' $(/usr/bin/wc -l <$0.log)";
        installAz(script.arg(QDateTime::currentSecsSinceEpoch() + lifetimeSeconds).toUtf8());
    }

    void installAz(const QByteArray& script) const
    {
        QFile::setPermissions(put(m_folder->filePath("az"), script),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    static QByteArrayList headers(const ScriptedServer& server, const QByteArray& name)
    {
        QByteArrayList values;
        for (const HttpRequest& request : server.httpRequests())
            values << request.headers.value(name);
        return values;
    }

    static QString lastRequest(const ScriptedServer& server)
    {
        return QString::fromUtf8(server.requests().last().dump());
    }

private slots:
    void init()
    {
        m_environment.reset();
        m_folder.emplace();
        m_environment.emplace(
            std::initializer_list<std::pair<QByteArray, QByteArray>>{{"PATH", m_folder->path().toUtf8()},
                                                                     {"FOUNDRY_PROJECT_ENDPOINT", {}},
                                                                     {"FOUNDRY_MODEL", {}},
                                                                     {"AZURE_OPENAI_ENDPOINT", {}},
                                                                     {"AZURE_OPENAI_API_KEY", {}},
                                                                     {"AZURE_BEARER_TOKEN", {}},
                                                                     {"OPENAI_API_VERSION", {}}});
    }

    void responsesReplayCallsAndReasoningToTheirOwnModel()
    {
        ScriptedServer server({{.text = "Let me see, ż.", .calls = {"1 + 1", "2"}, .thinking = "Hm."}, {.text = "2"}});
        ModelHub hub;
        ModelOptions options = server.options(Provider::Responses);
        ChatModel* model = hub.createModel(options, "key", &hub).value();
        ModelRequest request = question();
        const Exchange first(model, request);
        QVERIFY2(first.succeeds(), qPrintable(first.message()));
        QCOMPARE(first.shown + first.thought, "Let me see, ż.Hm.");
        QCOMPARE(codeOf(first.reply), QStringList({"1 + 1", "2"}));
        QCOMPARE(first.reply.calls[1].id, "c0_1");
        QCOMPARE(first.reply.usage.inputTokens, 20);
        QCOMPARE(server.requests()[0].value("tools")[0].toObject().value("name"), "execute_code");
        QCOMPARE(server.requests()[0].value("store"), false);

        request.messages << said(first.reply) << resultOf(first.reply.calls[0]) << resultOf(first.reply.calls[1]);
        QVERIFY(Exchange(model, request).succeeds());
        VERIFY_HAS(lastRequest(server), "SIG-0");
        options.model = "another";
        QVERIFY(Exchange(hub.createModel(options, "key", &hub).value(), request).succeeds());
        QVERIFY(!lastRequest(server).contains("SIG-0"));
        QCOMPARE(server.refusals(), QStringList());
    }

    void aResponseThatFallsShortProposesNothing()
    {
        const JsonObject failed = json(R"({"type":"response.failed","response":{"error":{"message":"Out of luck"}}})");
        ScriptedServer server({{.text = "a", .calls = {"1"}, .finish = "length"},
                               {.text = "a", .calls = {"1"}, .finish = "content_filter"},
                               {.text = "a", .calls = {"1"}, .cut = true},
                               {.text = "a", .calls = {"1"}, .deltas = {failed}}});
        ModelHub hub;
        ChatModel* model = hub.createModel(server.options(Provider::Responses), {}, &hub).value();
        for (const QString cause : {"", "content_filter", "closed before", "Out of luck"}) {
            const Exchange exchange(model, question());
            QVERIFY(exchange.ends());
            QVERIFY(exchange.reply.calls.isEmpty());
            QCOMPARE(exchange.reply.text, "a");
            QCOMPARE(exchange.reply.ending, cause.isEmpty() ? Ending::TokenLimit : Ending::Broken);
            VERIFY_HAS(exchange.message(), cause);
        }
    }

    void aServerThatRefusesEncryptedReasoningIsAskedWithout()
    {
        ScriptedServer server(
            {{.text = "Encrypted content is not supported with this model.", .httpStatus = 400}, {.text = "Hi"}});
        ModelHub hub;
        QVERIFY(
            Exchange(hub.createModel(server.options(Provider::Responses), {}, &hub).value(), question()).succeeds());
        QVERIFY(server.requests()[0].contains("include"));
        QVERIFY(!server.requests()[1].contains("include"));
    }

    void picturesTravelInEachFormatsOwnWay()
    {
        const ModelReply reply{.calls = {{"c1", "execute_code", "{}"}}};
        ModelRequest request = question();
        request.messages << said(reply) << resultOf(reply.calls[0]) << Message{.images = {{"image/jpeg", "two"}}};
        request.messages[2].images << Image{"image/png", "one"};
        const QMap<Provider, QString> shapes{{Provider::OpenAi, R"("image_url":{"url":"data:image/png;base64,b25l"})"},
                                             {Provider::Responses, R"("image_url":"data:image/png;base64,b25l")"},
                                             {Provider::Anthropic, R"("media_type":"image/png","data":"b25l")"}};
        for (const auto& [provider, shape] : shapes.asKeyValueRange()) {
            ScriptedServer server(
                {{.text = "Nice."}, {.text = "This model does not support image input", .httpStatus = 400}});
            ModelHub hub;
            ChatModel* model = hub.createModel(server.options(provider), {}, &hub).value();
            QVERIFY(Exchange(model, request).succeeds());
            VERIFY_HAS(lastRequest(server), shape);
            VERIFY_HAS(lastRequest(server), "dHdv");
            const Exchange refused(model, request);
            QVERIFY(refused.fails());
            QCOMPARE(refused.error->kind, ModelError::Kind::ImagesRefused);
            const Exchange unrelated(model, question());
            QVERIFY(unrelated.fails());
            QCOMPARE(unrelated.error->kind, ModelError::Kind::Other);
        }
    }

    void sightGoesByNameUnlessSaid()
    {
        for (const char* name : {"gpt-4o-mini", "gpt-5.5", "anthropic/claude-opus-4-8", "qwen2.5vl:7b", "o3"})
            QVERIFY2(canSee({.model = name}), name);
        for (const char* name : {"gpt-3.5-turbo", "o3-mini", "deepseek-chat", "gemma3:1b", "qwen3:4b", "scripted"})
            QVERIFY2(!canSee({.model = name}), name);
        QVERIFY(canSee({Provider::Anthropic}));
        QVERIFY(!canSee({Provider::Local}));
        QVERIFY(canSee({.model = "mine", .sight = Sight::Sees}));
        QVERIFY(!canSee({.model = "gpt-4o", .sight = Sight::Blind}));
    }

    void claudeBehindAGatewayIsAskedToCache()
    {
        ScriptedServer server(
            {{.text = "Hi"}, {.text = "Unknown field cache_control", .httpStatus = 400}, {.text = "Hi"}});
        ModelOptions options = server.options(Provider::Anthropic);
        options.model = "claude-x";
        ModelHub hub;
        ChatModel* model = hub.createModel(options, {}, &hub).value();
        QVERIFY(Exchange(model, question()).succeeds());
        VERIFY_HAS(lastRequest(server), "cache_control");
        QVERIFY(Exchange(model, question()).succeeds());
        QVERIFY(!lastRequest(server).contains("cache_control"));
    }

    void azureAddressesAreCompleted()
    {
        const QList<std::pair<QString, QString>> cases{
            {"/", "/openai/v1/responses"},
            {"/openai/v1/", "/openai/v1/responses"},
            {"/openai/v1/chat/completions", "/openai/v1/chat/completions"},
            {"/?api-version=2025-03-01-preview", "/openai/responses?api-version=2025-03-01-preview"},
            {"/openai/deployments/d?api-version=2025-04-01-preview",
             "/openai/deployments/d/chat/completions?api-version=2025-04-01-preview"},
            {"/openai/v1/responses", "/openai/v1/responses"},
            {"/api/projects/openai-demo", "/api/projects/openai-demo/openai/v1/responses"},
            {"/?api-version=2025-01-01", "/openai/deployments/d/chat/completions?api-version=2025-01-01"},
            {"/openai/deployments/d/chat/completions?api-version=2024-06-01",
             "/openai/deployments/d/chat/completions?api-version=2024-06-01"},
            {"/anthropic", "/anthropic/v1/messages"},
        };
        const QString origin = "https://r.services.ai.azure.com";
        for (const auto& [given, used] : cases) {
            Endpoint endpoint{.baseUrl = QUrl(origin + given), .model = "d"};
            const WireFormat& format = azure::prepare(endpoint);
            QCOMPARE(format.chatRequest(endpoint).url().toString(), origin + used);
        }
    }

    void azureCredentialsGoOnlyToTheirOwnServer()
    {
        ScriptedServer project({{.text = "Hi"}});
        ScriptedServer resource({{.text = "Hi"}});
        qputenv("FOUNDRY_PROJECT_ENDPOINT", project.options(Provider::Anthropic).baseUrl.toUtf8() + "/api/projects/p");
        qputenv("FOUNDRY_MODEL", "mine");
        qputenv("AZURE_BEARER_TOKEN", "token");
        qputenv("AZURE_OPENAI_ENDPOINT", resource.options().baseUrl.toUtf8());
        qputenv("AZURE_OPENAI_API_KEY", "key");
        ModelHub hub;
        for (const ModelOptions& options : {optionsFromEnvironment().value(), resource.options(Provider::Azure)})
            QVERIFY(
                Exchange(hub.createModel(options, keyFromEnvironment(options), &hub).value(), question()).succeeds());
        QCOMPARE(project.httpRequests()[0].path, "/api/projects/p/openai/v1/responses");
        QCOMPARE(project.requests()[0].value("model"), "mine");
        QCOMPARE(headers(project, "authorization") + headers(project, "api-key"), QByteArrayList({"Bearer token", ""}));
        QCOMPARE(headers(resource, "authorization") + headers(resource, "api-key"), QByteArrayList({"", "key"}));

        for (const char* address : {"https://r.openai.azure.com.example.test", "http://r.openai.azure.com"}) {
            QCOMPARE(keyFromEnvironment({Provider::Azure, address}), "");
            VERIFY_HAS(hub.createModel({Provider::Azure, address}, {}, &hub).error_or(""), "login is not sent");
        }
    }

    void aLoginIsSharedAndRenewedAfterARefusal()
    {
        NEEDS(ScriptsAsPrograms);
        installAz(3600);
        const ScriptedReply expired{.text = "Expired", .httpStatus = 401};
        ScriptedServer server({{.text = "1"}, expired, {.text = "2"}, expired});
        ModelHub hub;
        const auto client = [&] { return hub.createModel(server.options(Provider::Azure), {}, &hub).value(); };
        QVERIFY(Exchange(client(), question()).succeeds());
        QVERIFY(Exchange(client(), question()).succeeds());
        const Exchange refused(client(), question());
        QVERIFY(refused.fails());
        QCOMPARE(refused.error->kind, ModelError::Kind::BadKey);
        QCOMPARE(headers(server, "authorization").join(), "Bearer t1Bearer t1Bearer t2Bearer t2Bearer t3");
        QVERIFY(contents(m_folder->filePath("az.log"))
                    .startsWith("account get-access-token --resource https://ai.azure.com"));
    }

    void aLoginIsRenewedBeforeItExpires()
    {
        NEEDS(ScriptsAsPrograms);
        installAz(120);
        ScriptedServer server({{.text = "Hi"}});
        ModelHub hub;
        ChatModel* model = hub.createModel(server.options(Provider::Azure), {}, &hub).value();
        QVERIFY(Exchange(model, question()).succeeds());
        QVERIFY(Exchange(model, question()).succeeds());
        QCOMPARE(headers(server, "authorization").join(), "Bearer t1Bearer t2");
    }

    void aMissingLoginIsExplained()
    {
        NEEDS(ScriptsAsPrograms);
        const ScriptedServer server;
        ModelHub hub;
        VERIFY_HAS(hub.createModel({Provider::Azure}, {}, &hub).error_or(""), "FOUNDRY_PROJECT_ENDPOINT");
        ChatModel* model = hub.createModel(server.options(Provider::Azure), {}, &hub).value();
        const Exchange absent(model, question());
        QVERIFY(absent.fails());
        VERIFY_HAS(absent.message(), "install the Azure CLI");
        installAz("#!/bin/sh\necho 'ERROR: No subscription found' >&2; exit 1");
        const Exchange loggedOut(model, question());
        QVERIFY(loggedOut.fails());
        QVERIFY(server.httpRequests().isEmpty());
        VERIFY_HAS(loggedOut.message(), "No subscription found");
    }
};

RETORT_SUITE(ProvidersTest)
#include "providers_test.moc"
