#include "app/commands.h"
#include "app/model_offer.h"
#include "app/terminal_chat.h"
#include "core/kernel/languages.h"
#include "core/model/model_download.h"

namespace retort {
namespace {

class RunCommand : public TerminalChat {
    Q_DECLARE_TR_FUNCTIONS(retort::RunCommand)

public:
    explicit RunCommand(const CommandLine& line) : TerminalChat(line, line.has("yes")) {}

private:
    void begin() override
    {
        if (m_session->settings().model)
            return useModel(*m_session->settings().model);
        m_engine->models().discover().then(this, [this](const std::optional<ModelOptions>& found) {
            if (!found && !Terminal::isInteractive()) {
                return fail(tr("No model is set up. Set a key such as OPENAI_API_KEY or ANTHROPIC_API_KEY, name a "
                               "server with --base-url, or download an open model with --provider local."),
                            Unavailable);
            }
            ModelOptions options = found.value_or(ModelOptions{Provider::Local});
            if (m_line.has("model"))
                options.model = m_line.value("model");
            useModel(options);
        });
    }

    void useModel(const ModelOptions& options)
    {
        ChatSettings settings = m_session->settings();
        settings.model = options;
        m_session->setSettings(settings);
        // The user has named the server, so the provider's usual key is meant for it.
        if (m_line.has("base-url") && !m_engine->hasStoredKey(options))
            m_engine->useKey(options, keyForNamedServer(options));
        if (options.provider == Provider::Local && localModelFile(options.model).isEmpty())
            offerDownload(options.model);
        else
            ask();
    }

    void offerDownload(const QString& model)
    {
        auto* offer = new ModelOffer(model, m_terminal, *m_reporter, m_line.has("yes") && m_line.has("provider"), this);
        connect(offer, &ModelOffer::downloaded, this, &RunCommand::ask);
        connect(offer, &ModelOffer::failed, this, [this](const QString& reason) { fail(reason, Unavailable); });
        connect(offer, &ModelOffer::declined, this, [this] {
            fail(tr("Not downloaded. Add --provider local --yes to download it, or set a key such as OPENAI_API_KEY."),
                 Unavailable);
        });
    }

    void ask()
    {
        const QString prompt = m_line.operands().join(' ');
        if (!prompt.trimmed().isEmpty())
            send(prompt);
        else if (m_session->reviewing())
            m_session->advance();
        else
            m_session->resume();
    }

    void onSettled() override
    {
        const Cell cell = m_session->log().cell(m_session->reviewing());
        if (!cell)
            return end("done", Success);
        if (Terminal::isInteractive())
            return review(cell.id, cell.proposal->language, cell.code());
        m_reporter->notice(codeListing(cell.proposal->language, cell.code()) +
                           tr("This code needs approval, and there is no terminal to ask in. To approve it and all "
                              "that follows: retort run --chat %1 --yes")
                               .arg(m_session->info().id));
        end("needs_approval", NeedsApproval);
    }

    void review(EntryId id, const QString& language, const QString& code)
    {
        printErr(codeListing(language, code));
        m_terminal.ask(tr("[r]un, [e]dit or [d]ecline? "), [=, this](const std::optional<QString>& answer) {
            const auto chose = [&](const QString& word) {
                return !answer->isEmpty() && word.startsWith(*answer, Qt::CaseInsensitive);
            };
            if (!answer) {
                end("needs_approval", NeedsApproval);
            } else if (chose("run") || chose("yes")) {
                m_session->approve(id, code);
            } else if (chose("edit")) {
                const Language* known = languageForTag(language);
                m_terminal.edit(code, known ? known->endings.first() : "txt",
                                [=, this](const QString& edited) { review(id, language, edited); });
            } else if (chose("decline") || chose("no")) {
                m_terminal.ask(tr("Reason for the model (optional): "), [=, this](const std::optional<QString>& why) {
                    m_session->decline(id, why.value_or(QString()));
                });
            } else {
                review(id, language, code);
            }
        });
    }
};

} // namespace

int runCommand(const CommandLine& line)
{
    RunCommand command(line);
    if (line.operands().join(' ').trimmed().isEmpty() && (!line.has("chat") || line.has("attach")))
        return command.refuse(RunCommand::tr("Say what to do: retort run \"PROMPT\""));
    return command.exec();
}

} // namespace retort
