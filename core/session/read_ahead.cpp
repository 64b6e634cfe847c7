#include "core/session/read_ahead.h"

#include "core/agent/loaded_tables.h"
#include "core/model/local/local_setup.h"
#include "core/sandbox/backend.h"
#include "core/session/sandbox_check.h"

namespace retort {

ReadAhead::ReadAhead(const StoredChat& chat, const ModelFit& fit, const ChatServices& services, ContentReader read)
    : m_chat(chat), m_fit(fit), m_services(services), m_read(std::move(read))
{
}

bool ReadAhead::suits(const ChatSettings& settings)
{
    return settings.model && settings.model->provider == Provider::Local && !settings.team &&
           LocalSetup::isComplete(settings.model->model);
}

void ReadAhead::read(const UserMessage& draft, const PromptInputs& offered, bool needsSandbox)
{
    const ChatSettings& settings = m_chat.settings();
    if (!m_client || m_options != *settings.model)
        connectTo(*settings.model);
    m_unread = Draft{draft, offered, needsSandbox};
    if (needsSandbox && m_checked != settings)
        checkSandbox(settings);
    goOn();
}

void ReadAhead::connectTo(const ModelOptions& options)
{
    stop();
    m_client = m_services.models->createModel(options, {}, this).value();
    m_options = options;
    const auto next = [this] {
        m_busy = false;
        goOn();
    };
    connect(m_client, &ChatModel::finished, this, next);
    connect(m_client, &ChatModel::failed, this, &ReadAhead::stop);
    connect(m_client, &ChatModel::described, this, [this, next](const ModelFacts& facts) {
        m_services.facts->remember(m_options, facts);
        next();
    });
    // This loads the model.
    m_busy = true;
    m_client->inquire();
}

// A sandbox apart from the chat's, whose start would be logged. A container may take an image to be built, and the
// cloud costs money, so with those only the model is loaded.
void ReadAhead::checkSandbox(const ChatSettings& settings)
{
    m_checked = settings;
    m_sandbox.reset();
    delete std::exchange(m_check, nullptr);
    if (backendOf(settings.sandbox).takesImage)
        return;
    m_check = new SandboxCheck(settings, {}, this);
    connect(m_check, &SandboxCheck::finished, this, [this](const Result<KernelInfo>& sandbox) {
        std::exchange(m_check, nullptr)->deleteLater();
        if (sandbox)
            m_sandbox = *sandbox;
        goOn();
    });
}

void ReadAhead::goOn()
{
    if (isReading())
        return;
    std::optional<Draft> draft = std::exchange(m_unread, std::nullopt);
    if (!draft || (draft->needsSandbox && !m_sandbox)) {
        emit caughtUp();
        return;
    }
    if (draft->needsSandbox)
        draft->offered.sandbox = m_sandbox;
    ChatLog log = m_chat.log();
    log.append(draft->message);
    if (const std::optional<Proposal> loading = draft->offered.sandbox ? loadingCellDue(log) : std::nullopt)
        log.append(*loading);
    const PromptInputs inputs = m_fit.inputsFor({}, draft->offered);
    Result<FittedRequest> fitted = buildRequest(log, briefFor(log, {}, inputs, m_read));
    // A chat that has outgrown the window is summed up first, and nothing of this request would be used.
    if (!fitted || fitted->summarize)
        return goOn();
    fitted->request.maxOutputTokens = 1;
    m_busy = true;
    m_client->send(fitted->request);
}

void ReadAhead::stop()
{
    m_unread.reset();
    m_busy = false;
    if (ChatModel* client = std::exchange(m_client, nullptr)) {
        client->disconnect(this);
        client->cancel();
        client->deleteLater();
    }
}

} // namespace retort
