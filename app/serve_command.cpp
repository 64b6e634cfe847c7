#include "app/chat_options.h"
#include "app/command_line.h"
#include "app/commands.h"
#include "app/shared_options.h"
#include "app/terminal.h"
#include "core/base/folders.h"
#include "core/base/http.h"
#include "core/engine/engine.h"
#include "core/features/server/http_listener.h"
#include "core/features/server/responses_service.h"
#include "core/model/local/model_download.h"
#include "core/runtime/services/tools/tool_hub.h"
#include "core/sandbox/backend.h"
#include "core/sandbox/interpreter.h"

#include <QFileInfo>

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr int defaultPort = 8088;
/// For probes, downloads and refusals while every turn holds a connection.
constexpr int spareConnections = 32;
constexpr auto shutdownDeadline = 5s;

QString variable(const char* name, const QString& fallback = {})
{
    const QString value = qEnvironmentVariable(name).trimmed();
    return value.isEmpty() ? fallback : value;
}

class ServeCommand : public QObject {
    Q_DECLARE_TR_FUNCTIONS(retort::ServeCommand)

public:
    explicit ServeCommand(const CommandLine& line) : m_line(line)
    {
        connect(&m_terminal, &Terminal::interrupted, this, &ServeCommand::shutDown);
    }

    int exec()
    {
        if (const Result<> read = readLimits().and_then([this] { return readSettings(); }); !read) {
            printErr(read.error() + '\n');
            return WrongUsage;
        }
        QTimer::singleShot(0, this, &ServeCommand::findModel);
        return QCoreApplication::exec();
    }

private:
    static Result<> readNumber(const QString& name, const QString& text, Range range, int& number)
    {
        return CommandLine::wholeNumber(name, text, range).transform([&](int given) { number = given; });
    }

    Result<> readOption(const QString& option, Range range, int& number) const
    {
        return m_line.has(option) ? readNumber("--" + option, m_line.value(option), range, number) : Result<>();
    }

    Result<> readLimits()
    {
        constexpr Range ports{0, 65535};
        if (!m_line.operands().isEmpty())
            return failure(tr("serve takes options only, not “%1”.").arg(m_line.operands().first()));
        if (m_line.has("chat") || m_line.has("e2b-id"))
            return failure(
                tr("Each caller gets a chat and a sandbox of its own, so serve takes neither --chat nor --e2b-id."));
        return (m_line.has("port") ? readOption("port", ports, m_port)
                                   : readNumber("PORT", variable("PORT", QString::number(defaultPort)), ports, m_port))
            .and_then([this] { return readOption("max-sandboxes", {1, 256}, m_options.maxSandboxes); })
            .and_then([this] { return readOption("idle-seconds", timeoutRange, m_options.idleSeconds); });
    }

    Result<> readSettings()
    {
        auto engine = Engine::open(folders::data());
        if (!engine)
            return failure(engine.error());
        m_engine = std::move(*engine);

        ChatSettings base = settingsForCommands(*m_engine);
        base.python = variable("LOCAL_CODEACT_PYTHON", base.python);
        const Result<ChatSettings> settings = applyOptions(m_line, *m_engine, base);
        if (!settings)
            return failure(settings.error());
        m_options.settings = *settings;
        m_options.workDir = m_line.value("work-dir");
        m_options.attachments = m_line.attachments();
        m_options.audience = audienceForCommands(m_line);
        const Result<QList<DatabaseGrant>> databases = namedDatabases(m_line, *m_engine);
        if (!databases)
            return failure(databases.error());
        m_options.audience.databases = *databases;
        m_options.audience.answersTeam = false;
        m_options.audience.consent = m_line.has("yes") ? Policy::Consent::Automatic : Policy::Consent::Never;
        for (const QString& path : m_line.attachments()) {
            if (!QFileInfo(path).isReadable())
                return failure(tr("Cannot read %1, which --attach names.").arg(path));
        }
        if (!m_line.has("tools"))
            return {};
        // Every chat shares --work-dir, so one stands for all. Having no entries, it is never stored.
        const ChatSession& sample = *m_engine->chats().create(m_options.settings, m_options.workDir);
        Result<> used = useToolFile(m_line, *m_engine, sample);
        m_engine->chats().release(sample.info().id);
        return used;
    }

    void findModel()
    {
        if (m_options.settings.model)
            return useModel(*m_options.settings.model);
        whenDone(m_engine->models().discover(), this, [this](const std::optional<ModelOptions>& found) {
            if (!found) {
                return fail(tr("No model is set up. Set FOUNDRY_PROJECT_ENDPOINT or a key such as OPENAI_API_KEY, or "
                               "name a server with --base-url."));
            }
            useModel(m_line.withModelOptions(*found));
        });
    }

    void useModel(const ModelOptions& model)
    {
        m_options.settings.model = model;
        useKeyOfNamedServer(m_line, *m_engine, model);
        if (const Result<> usable = checkParts(); !usable)
            return fail(usable.error());
        listen();
    }

    /// What would fail every request is better said before the server is called ready.
    Result<> checkParts() const
    {
        const ChatSettings& settings = m_options.settings;
        if (settings.model->provider == Provider::Local && localModelFile(settings.model->model).isEmpty())
            return failure(tr("The built-in model is not downloaded. Run “retort setup” first, or name a .gguf file."));
        if (settings.model->provider == Provider::Azure && keyOrigin(*settings.model).isEmpty())
            return failure(tr("Azure needs an address. Set FOUNDRY_PROJECT_ENDPOINT or AZURE_OPENAI_ENDPOINT."));
        if (!m_line.has("yes") || backendOf(settings.sandbox).takesImage)
            return {};
        return Interpreter::find(settings.python).transform([](const Interpreter&) {});
    }

    void listen()
    {
        const QString host = m_line.has("host") ? m_line.value("host") : "127.0.0.1";
        const QString givenToken = variable("RETORT_TOKEN");
        const QString newToken = m_line.has("no-auth") || !givenToken.isEmpty() ? QString() : randomId("rt_");
        RequestGuard guard;
        guard.token = m_line.has("no-auth") ? QString() : givenToken + newToken;
        guard.loopbackOnly = isLoopback(host);

        m_pool.emplace(m_engine->chats(), m_options);
        m_service.emplace(*m_pool, guard, m_name);
        connect(&*m_pool, &ChatPool::drained, this, [] { QCoreApplication::exit(Success); });
        connect(&*m_service, &ResponsesService::turnEnded, this, &ServeCommand::report);
        m_listener.emplace([this](const ExchangePointer& exchange) { m_service->handle(exchange); },
                           [this](const ExchangePointer& exchange) { m_service->clientLeft(exchange); });
        const Result<int> port =
            m_listener->listen(host, m_port, m_options.maxSandboxes + ChatPool::maxWaiting + spareConnections);
        if (!port)
            return fail(port.error());
        warn(guard);
        warnOfToolServers();
        connect(&m_engine->tools(), &ToolHub::changed, this, &ServeCommand::warnOfToolServers);
        announce(QString(host.contains(':') ? "http://[%1]:%2" : "http://%1:%2").arg(host).arg(*port), newToken);
    }

    void warn(const RequestGuard& guard) const
    {
        if (!m_line.has("yes"))
            printErr(tr("No code will run, because --yes was not given.") + '\n');
        else if (!backendOf(m_options.settings.sandbox).isConfined)
            printErr(tr("Warning: host mode is unconfined. Callers can run code on this machine.") + '\n');
        if (guard.token.isEmpty())
            printErr(tr("Warning: with --no-auth, whoever can reach this port can use the agent.") + '\n');
        else if (!guard.loopbackOnly)
            printErr(tr("Warning: this is plain HTTP, so the token crosses the network unencrypted.") + '\n');
    }

    /// A chat notes these in its log, which no caller sees.
    void warnOfToolServers()
    {
        const QStringList told = std::exchange(m_toolProblems, m_engine->tools().problems());
        for (const QString& problem : std::as_const(m_toolProblems)) {
            if (!told.contains(problem))
                printErr(problem + '\n');
        }
    }

    void announce(const QString& url, const QString& newToken) const
    {
        if (m_line.has("json"))
            return printJson({{"type", "listening"},
                              {"name", m_name},
                              {"url", url},
                              {"token", newToken.isEmpty() ? Json() : newToken}});
        const QString tokenLine = newToken.isEmpty() ? QString() : tr("Token: %1").arg(newToken) + '\n';
        printOut(tr("Serving %1 at %2").arg(m_name, url) + '\n' + tokenLine);
    }

    void report(const JsonObject& response) const
    {
        const QString id = response["id"].toString();
        const QString status = response["status"].toString();
        const Json error = response["error"].toObject().value("message");
        if (m_line.has("json"))
            printJson(
                {{"type", "response"}, {"id", id}, {"status", status}, {"error", error.isString() ? error : Json()}});
        else
            printErr(QStringList{id, status, error.toString()}.join(' ').trimmed() + '\n');
    }

    static void fail(const QString& reason)
    {
        printErr(reason + '\n');
        QCoreApplication::exit(Unavailable);
    }

    void shutDown()
    {
        // A second signal does not wait for the first to take effect.
        if (std::exchange(m_shuttingDown, true) || !m_service)
            return QCoreApplication::exit(Success);
        m_service->shutDown();
        m_pool->drain();
        QTimer::singleShot(shutdownDeadline, this, [] { QCoreApplication::exit(Success); });
    }

    const CommandLine& m_line;
    const QString m_name = variable("AGENT_NAME", "retort");
    Terminal m_terminal;
    PoolOptions m_options;
    QStringList m_toolProblems;
    int m_port = defaultPort;
    bool m_shuttingDown = false;
    std::unique_ptr<Engine> m_engine;
    std::optional<ChatPool> m_pool;
    std::optional<ResponsesService> m_service;
    std::optional<HttpListener> m_listener;
};

} // namespace

Command serveCommand()
{
    const QList<Option> own{
        {"port", "N", CommandLine::tr("Default: PORT, else 8088")},
        {"host", "ADDRESS", CommandLine::tr("Default: 127.0.0.1")},
        {"no-auth", {}, CommandLine::tr("Ask for no token, where the platform authenticates")},
        {"max-sandboxes", "N", CommandLine::tr("At a time (default: 24)")},
        {"idle-seconds", "N", CommandLine::tr("Until an unused sandbox ends (default: 600)")},
    };
    return {.name = "serve",
            .forms = {{{}, CommandLine::tr("Serve the agent over the Responses API")}},
            .details = CommandLine::tr("It runs code only with --yes, and then without review."),
            .options = own + SharedOptions::named({"attach", "work-dir", "yes"}) + SharedOptions::output() +
                       SharedOptions::sandbox() + SharedOptions::access() + SharedOptions::model(),
            .run = [](const CommandLine& line) { return ServeCommand(line).exec(); },
            .staysEnglish = true};
}

} // namespace retort
