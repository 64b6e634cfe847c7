#include "app/chat_options.h"
#include "app/commands.h"
#include "app/model_offer.h"
#include "app/shared_options.h"
#include "app/team_questions.h"
#include "app/terminal_chat.h"
#include "core/chat/teams/team_file.h"
#include "core/features/review/risk_notes.h"
#include "core/model/local/local_setup.h"
#include "core/runtime/languages.h"
#include "core/sandbox/backend.h"
#include "core/session/edit_review.h"
#include "core/session/team_start.h"

namespace retort {
namespace {

bool chose(const QString& answer, const QString& word)
{
    return !answer.isEmpty() && word.startsWith(answer, Qt::CaseInsensitive);
}

class RunCommand : public TerminalChat {
    Q_DECLARE_TR_FUNCTIONS(retort::RunCommand)

public:
    explicit RunCommand(const CommandLine& line) : TerminalChat(line, line.has("yes")) {}

    Result<> readTeam(const QString& path)
    {
        return readTeamFile(path, m_line.value("framework")).and_then([&](const TeamFile& file) -> Result<> {
            if (file.team.tasks.isEmpty() && file.topic.trimmed().isEmpty())
                return failure(tr("%1 has no topic. Add one, or run: retort run --team %1 \"PROMPT\"").arg(path));
            m_file = file;
            return {};
        });
    }

private:
    void prepare(ChatSettings& settings, QString& workDir) override
    {
        if (!m_file)
            return;
        settings.team = m_file->team;
        for (Agent& agent : settings.team->agents) {
            if (m_line.has("model") || m_line.has("profile"))
                agent.model.clear();
        }
        if (m_file->wantsDocker && m_file->team.runsCode)
            settings.sandbox = SandboxKind::Docker;
        workDir = m_file->workDir;
    }

    void begin() override
    {
        if (!m_file)
            return findModel();
        tell(m_file->warnings);
        m_reporter->notice(describeRequests(*m_file));
        if (m_line.has("sandbox") || m_line.has("work-dir")) {
            m_reporter->notice(
                tr("The options outrank the file: the sandbox is “%1”, and the folder is %2.")
                    .arg(QString(backendOf(m_session->settings().sandbox).name), m_session->folders().workspace));
        }
        if (mayRunUnreviewed(m_file->team) && !m_line.has("yes") && Terminal::isInteractive())
            askOnce();
        else
            findModel();
    }

    void askOnce()
    {
        whenDone(m_terminal.ask(tr("Let this team run its code? [y]es, [n]o or [r]eview each run ")), this,
                 [this](const std::optional<QString>& answer) {
                     if (!answer || chose(*answer, "no"))
                         return end("needs_approval", NeedsApproval);
                     if (chose(*answer, "yes"))
                         setConsent(Policy::Consent::Automatic);
                     else if (!chose(*answer, "review"))
                         return askOnce();
                     findModel();
                 });
    }

    void onUnavailable() override
    {
        const bool lacksDocker = m_file && !m_line.has("sandbox") && backendOf(SandboxKind::Local).exists() &&
                                 m_session->settings().sandbox == SandboxKind::Docker &&
                                 !m_session->sandbox().isReady(m_session->info());
        if (!lacksDocker)
            return end("error", Unavailable);
        if (!Terminal::isInteractive())
            return fail(tr("To use the local sandbox instead of Docker, add --sandbox local."), Unavailable);
        whenDone(m_terminal.ask(tr("Use the local sandbox instead of Docker? [y]es or [n]o ")), this,
                 [this](const std::optional<QString>& answer) {
                     if (!answer || !chose(*answer, "yes"))
                         return end("error", Unavailable);
                     ChatSettings settings = m_session->settings();
                     settings.sandbox = SandboxKind::Local;
                     m_session->setSettings(settings);
                     m_session->resume();
                 });
    }

    void findModel()
    {
        if (m_session->settings().model)
            return useModel(*m_session->settings().model);
        whenDone(m_engine->models().discover(), this, [this](const std::optional<ModelOptions>& found) {
            if (!found && !Terminal::isInteractive()) {
                return fail(tr("No model is set up. Set a key such as OPENAI_API_KEY or ANTHROPIC_API_KEY, name a "
                               "server with --base-url, or download an open model with --provider local."),
                            Unavailable);
            }
            useModel(m_line.withModelOptions(found.value_or(ModelOptions{Provider::Local})));
        });
    }

    void useModel(const ModelOptions& options)
    {
        ChatSettings settings = m_session->settings();
        settings.model = options;
        m_session->setSettings(settings);
        useKeyOfNamedServer(m_line, *m_engine, options);
        if (options.provider == Provider::Local && !LocalSetup::isComplete(options.model))
            offerDownload(options.model);
        else
            ask();
    }

    void offerDownload(const QString& model)
    {
        const bool agreed = m_line.has("yes") && m_line.has("provider");
        whenDone(offerModel(model, m_terminal, *m_reporter, agreed), this, [this](const Result<bool>& downloaded) {
            if (downloaded.value_or(false))
                return ask();
            fail(
                downloaded.error_or(tr(
                    "Not downloaded. Add --provider local --yes to download it, or set a key such as OPENAI_API_KEY.")),
                Unavailable);
        });
    }

    void ask()
    {
        const bool hasTasks = m_file && !m_file->team.tasks.isEmpty();
        const QString prompt = m_file ? m_file->topic : m_line.operands().join(' ');
        m_tasksWait = hasTasks && !m_line.attachments().isEmpty();
        if (m_tasksWait)
            send({});
        else if (!hasTasks && !prompt.trimmed().isEmpty())
            send(prompt);
        else if (m_session->reviewing())
            m_session->advance();
        else
            m_session->resume();
    }

    void onSettled() override
    {
        const Cell cell = m_session->log().cell(m_session->reviewing());
        const auto quit = [this] { end("done", Success); };
        if (std::exchange(m_tasksWait, false))
            return m_session->resume();
        if (m_turnEnd == TurnEnd::Reason::InputWanted)
            return askForInput(m_terminal, *m_session, quit);
        if (m_turnEnd == TurnEnd::Reason::SpeakerWanted)
            return askForSpeaker(m_terminal, *m_session, quit);
        if (m_turnEnd == TurnEnd::Reason::OutputWaits)
            return reviewOutput();
        if (!cell)
            return end("done", Success);
        if (Terminal::isInteractive())
            return review(cell.id, cell.proposal->language, cell.code());
        m_reporter->notice(listing(cell.proposal->language, cell.code()) +
                           tr("This code needs approval, and there is no terminal to ask in. To approve it and all "
                              "that follows: retort run --chat %1 --yes")
                               .arg(m_session->info().id));
        end("needs_approval", NeedsApproval);
    }

    void reviewOutput()
    {
        whenDone(m_terminal.ask(tr("Send it to the model? [y]es or [n]o ")), this,
                 [this](const std::optional<QString>& answer) {
                     if (!answer)
                         end("needs_approval", NeedsApproval);
                     else if (chose(*answer, "yes") || chose(*answer, "no"))
                         m_session->resume(chose(*answer, "yes") ? Resume::Output::Sent : Resume::Output::Withheld);
                     else
                         reviewOutput();
                 });
    }

    /// An edit is shown as its diff, or with the reason why it has none.
    QString listing(const QString& language, const QString& code) const
    {
        const EditPlan* plan = isEdit(language) ? m_session->edits().planOf(code) : nullptr;
        if (!plan || plan->refusal)
            return codeListing(language, code) + (plan ? plan->refusal->reason + '\n' : QString());
        return codeListing(language, plan->diff.chopped(1)) + (editRisks(code) << QString()).join('\n');
    }

    void review(EntryId id, const QString& language, const QString& code)
    {
        if (isEdit(language) && !m_session->edits().planOf(code))
            return whenDone(m_session->edits().compare(code), this,
                            [=, this](const EditPlan&) { review(id, language, code); });
        printErr(listing(language, code));
        if (const QString risks = riskSummary(riskNotes(language, code, filesIn(m_session->folders().workspace)));
            !risks.isEmpty())
            printErr(risks + '\n');
        // As in AutoGen, an empty line runs the code, and any other text is sent in its place.
        const auto& team = m_session->settings().team;
        const bool asProxy = team && !team->tasks.isEmpty() && team->humanInput == Team::HumanInput::Always;
        const QString question = asProxy ? tr("Enter runs it. Or [e]dit, [d]ecline, write a reply, or “exit”: ")
                                 : isEdit(language) ? tr("[a]pply, [e]dit or [d]ecline? ")
                                                    : tr("[r]un, [e]dit or [d]ecline? ");
        whenDone(m_terminal.ask(question), this, [=, this](const std::optional<QString>& answer) {
            if (!answer) {
                end("needs_approval", NeedsApproval);
            } else if (asProxy && *answer == "exit") {
                end("done", Success);
            } else if (chose(*answer, isEdit(language) ? "apply" : "run") || chose(*answer, "yes") ||
                       (asProxy && answer->isEmpty())) {
                if (const Result<> approved = m_session->approve(id, code); !approved) {
                    m_reporter->notice(approved.error());
                    review(id, language, code);
                }
            } else if (chose(*answer, "edit")) {
                const Language* known = languageForTag(language);
                whenDone(m_terminal.edit(code, known ? known->endings.value(0, "txt") : "txt"), this,
                         [=, this](const QString& edited) { review(id, language, edited); });
            } else if (chose(*answer, "decline") || chose(*answer, "no")) {
                whenDone(
                    m_terminal.ask(tr("Reason for the model (optional): ")), this,
                    [=, this](const std::optional<QString>& why) { m_session->decline(id, why.value_or(QString())); });
            } else if (asProxy) {
                m_session->decline(id, *answer);
            } else {
                review(id, language, code);
            }
        });
    }

    std::optional<TeamFile> m_file;
    bool m_tasksWait = false; ///< For their files to be attached.
};

int runAgent(const CommandLine& line)
{
    RunCommand command(line);
    if (line.operands().size() == 1 && namesTeamFile(line.operands().first()) && !line.has("team")) {
        if (line.has("chat"))
            return command.refuse(RunCommand::tr("A team file starts a new chat, so it does not go with --chat."));
        const Result<> read = command.readTeam(line.operands().first());
        return read ? command.exec() : command.refuse(read.error());
    }
    if (line.operands().join(' ').trimmed().isEmpty() && (!line.has("chat") || line.has("attach")))
        return command.refuse(RunCommand::tr("Say what to do: retort run \"PROMPT\""));
    return command.exec();
}

} // namespace

Command runCommand()
{
    return {.name = "run",
            .forms = {{"PROMPT", CommandLine::tr("Run the agent in the terminal")},
                      {"TEAM.yaml", CommandLine::tr("Run a team file")}},
            .details = CommandLine::tr("It asks before each run. With no terminal and no --yes, nothing runs."),
            .options = SharedOptions::chat() + SharedOptions::output() + SharedOptions::sandbox() +
                       SharedOptions::access() + SharedOptions::model(),
            .completes = Completes::Files,
            .run = runAgent};
}

} // namespace retort
