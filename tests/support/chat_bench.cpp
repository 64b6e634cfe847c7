#include "tests/support/chat_bench.h"
#include "core/base/json.h"

#include "core/chat/entry_json.h"

namespace retort::testing {

ChatSettings inTestSandbox(ChatSettings settings)
{
    if (!systemHas(Ability::LocalSandbox)) {
        settings.sandbox = testSandbox();
        settings.allowList.use = AllowList::Use::Never;
    }
    return settings;
}

ChatBench::ChatBench(QList<ScriptedReply> replies, Provider provider)
    : server(std::move(replies)), engine(Engine::open(home()).value()),
      chat(engine->chats().create(inTestSandbox({.model = server.options(provider)})))
{
    if (!systemHas(Ability::LocalSandbox))
        QVERIFY(engine->settings().change([](AppSettings& values) { values.newChats = inTestSandbox(); }));
}

void ChatBench::change(const std::function<void(ChatSettings&)>& edit) const
{
    ChatSettings settings = chat->settings();
    edit(settings);
    chat->setSettings(settings);
}

void ChatBench::runAutomatically() const
{
    change([](ChatSettings& settings) { settings.approval = Approval::AutomaticWhileConfined; });
    consentOnTheHost();
}

void ChatBench::consentOnTheHost() const
{
    if (systemHas(Ability::LocalSandbox) || chat->settings().approval != Approval::AutomaticWhileConfined)
        return;
    Audience audience = chat->permissions().audience();
    audience.consent = Policy::Consent::Automatic;
    chat->permissions().setAudience(audience);
}

bool ChatBench::isUsualWarning(const Entry& entry)
{
    const auto* notice = entry.as<Notice>();
    return notice && !systemHas(Ability::LocalSandbox) && notice->text.contains("host mode is unconfined");
}

void ChatBench::reopen()
{
    const QString id = chat->info().id;
    engine.reset();
    engine = Engine::open(home()).value();
    chat = engine->chats().open(id).value();
    consentOnTheHost();
}

bool ChatBench::settle() const
{
    return eventually([this] { return !chat->isBusy(); });
}

bool ChatBench::ask(const QString& text) const
{
    const QFuture<Result<>> sent = chat->send(text);
    return settle() && sent.result();
}

bool ChatBench::approve() const
{
    const Cell cell = chat->log().cell(chat->reviewing());
    return cell && chat->approve(cell.id, cell.code()) && settle();
}

bool ChatBench::run(const QString& python) const
{
    return chat->runCode("python", python) && settle();
}

bool ChatBench::waitForOutput(const QString& text) const
{
    return eventually([&] { return chat->running() && chat->runner().console().contains(text); });
}

QString ChatBench::statuses() const
{
    QStringList names;
    for (const RunResult& result : all<RunResult>())
        names << statusNames.nameOf(result.output.status);
    return names.join(' ');
}

QString ChatBench::lastRequest() const
{
    const QList<JsonObject> requests = server.requests();
    return QString::fromUtf8(requests.value(requests.size() - 1).dump());
}

} // namespace retort::testing
