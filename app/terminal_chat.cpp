#include "app/terminal_chat.h"

#include "app/chat_options.h"
#include "core/agent/run_report.h"
#include "core/base/text.h"
#include "core/runtime/services/databases/database_service.h"
#include "core/runtime/services/network/grants.h"
#include "core/sandbox/backend.h"
#include "core/session/variables_plan.h"

#include <QDir>
#include <QTimer>

namespace retort {

int TerminalChat::exec()
{
    if (const Result<> opened = openEngine().and_then([this] { return openChat(); }); !opened)
        return refuse(opened.error());
    m_reporter->chat(*m_session);
    listen();
    m_finishedRestore = m_session->isBusy();
    QTimer::singleShot(0, this, &TerminalChat::settle);
    const int status = QCoreApplication::exec();
    if (chatId().isEmpty())
        m_engine->chats().dropIfEmpty(m_session->info().id);
    return status;
}

Result<> TerminalChat::openChat()
{
    if (m_line.has("chat") || !chatId().isEmpty()) {
        const Result<> chosen =
            m_line.has("work-dir") ? m_engine->chats().chooseFolder(chatId(), m_line.value("work-dir")) : Result<>();
        const Result<ChatSession*> stored = chosen.and_then([this] { return m_engine->chats().open(chatId()); });
        if (!stored)
            return failure(stored.error());
        m_session = *stored;
    } else {
        ChatSettings settings = settingsForCommands(*m_engine);
        QString workDir;
        prepare(settings, workDir);
        m_session = m_engine->chats().create(settings, m_line.has("work-dir") ? m_line.value("work-dir") : workDir);
    }
    if (!m_session->saveProblem().isEmpty())
        return failure(m_session->saveProblem());
    if (Result<> used = useToolFile(m_line, *m_engine, *m_session); !used)
        return used;
    if (Result<> used = useDatabases(m_line, *m_engine, *m_session); !used)
        return used;
    Audience audience = audienceForCommands(m_line);
    audience.answersWrites = Terminal::isInteractive();
    audience.answersTeam = Terminal::isInteractive();
    audience.consent = m_line.has("yes") ? Policy::Consent::Automatic : Policy::Consent::Ask;
    m_session->permissions().setAudience(audience);
    if (m_line.has("e2b-id"))
        m_session->setCloudSandbox(m_line.value("e2b-id"));
    ChatSettings stored = m_session->settings();
    // Running unconfined is asked for each time.
    if (!backendOf(stored.sandbox).isConfined)
        stored.sandbox = usualSandbox();
    return applyOptions(m_line, *m_engine, stored)
        .and_then([this](const ChatSettings& settings) {
            m_session->setSettings(settings);
            if (History& history = m_session->history(); m_line.has("run-again"))
                history.allowRunningAgain(history.variablesOf(m_session->log()).hosts);
            return m_session->openWorkspace().transform_error([this](const QString& reason) {
                return m_session->runner().isFolderLost() ? reason + ' ' + tr("Name it with --work-dir.") : reason;
            });
        })
        .and_then([this]() -> Result<> {
            // This stores a new chat, so that the id about to be printed is good whatever happens next.
            if (chatId().isEmpty())
                m_session->recover();
            return m_session->saveProblem().isEmpty() ? Result<>() : failure(m_session->saveProblem());
        });
}

void TerminalChat::listen()
{
    // What is printed has been stored, unless a notice follows that it could not be.
    m_events = std::make_unique<TurnEvents>(*m_session, TurnEvents::Timing::WhenStored);
    const TurnEvents* events = m_events.get();
    const auto notice = [this](const QString& text) { m_reporter->notice(text); };
    connect(events, &TurnEvents::turnContinued, this, [this] { m_turnEnd.reset(); });
    connect(events, &TurnEvents::taskBegan, this,
            [this](int number, const QString& text) { m_reporter->notice(tr("Task %1: %2").arg(number).arg(text)); });
    connect(events, &TurnEvents::waiting, this, notice);
    connect(events, &TurnEvents::streaming, this,
            [this](const QString& agent, const QString& text) { m_reporter->streaming(agent, text); });
    connect(events, &TurnEvents::replied, this, [this](EntryId id) { m_reporter->reply(m_session->log(), id); });
    connect(events, &TurnEvents::runBegan, this, [this](const Cell& cell) { m_reporter->starting(cell); });
    connect(events, &TurnEvents::runEnded, this, &TerminalChat::reportRun);
    connect(events, &TurnEvents::noticed, this, notice);
    connect(events, &TurnEvents::credentialsHidden, this,
            [notice] { notice(tr("To let code read one: --allow-file FILE")); });
    connect(events, &TurnEvents::filesRestored, this, &TerminalChat::tell);
    connect(events, &TurnEvents::turnEnded, this, [this](const TurnEnd& turnEnd) { m_turnEnd = turnEnd.reason; });
    connect(events, &TurnEvents::settled, this, &TerminalChat::settle);
    connect(&m_session->sandbox(), &ChatSandbox::progressed, events, [this] {
        if (const QString& progress = m_session->sandbox().progress(); !progress.isEmpty())
            printErr(progress + '\n');
    });
    connect(&m_session->sandbox(), &ChatSandbox::questionsChanged, events, [this] { askAboutWrite(); });
    connect(&m_terminal, &Terminal::interrupted, this, &TerminalChat::interrupt);
}

void TerminalChat::askAboutWrite()
{
    const DatabaseService* queries = m_session->sandbox().queries();
    if (!queries || !queries->question() ||
        std::exchange(m_writeAsked, queries->question()->id) == queries->question()->id)
        return;
    const WriteQuestion write = *queries->question();
    printErr(codeListing(write.address, restoreHidden(write.statement)));
    if (!write.parameters.isEmpty())
        printErr(tr("Parameters: %1").arg(write.parameters) + '\n');
    const QString question =
        tr("This writes to %1, and cannot be undone. Send it? [y]es or [n]o ").arg(write.connection);
    whenDone(m_terminal.ask(question), this, [this, id = write.id](const std::optional<QString>& answer) {
        const QString word = answer.value_or(QString()).trimmed().toLower();
        m_session->permissions().answerWrite(id, word == "y" || word == "yes");
    });
}

void TerminalChat::send(const QString& text)
{
    // The chat also settles when a file cannot be attached, which must not pass for success.
    m_isSending = true;
    whenDone(m_session->send(text, m_line.attachments()), this, [this](const Result<>& sent) {
        m_isSending = false;
        if (!sent && !m_interrupted)
            refuse(sent.error());
        else if (std::exchange(m_settledWhileSending, false))
            settle();
    });
}

void TerminalChat::setConsent(Policy::Consent consent)
{
    Audience audience = m_session->permissions().audience();
    audience.consent = consent;
    m_session->permissions().setAudience(audience);
}

void TerminalChat::reportRun(const Cell& cell)
{
    const RunResult& result = *cell.result;
    const QDir folder(m_session->folders().own);
    m_anyRunFailed = m_anyRunFailed || (cell.proposal->byUser() && result.output.status != RunStatus::Ok);
    m_reporter->run(cell, savePictures(result, m_session->folders(), folder.path()));
    for (const Contact& contact : result.contacts) {
        if (contact.outcome == Contact::Outcome::Refused)
            m_reporter->notice(describe(contact) + ' ' +
                               tr("To allow it: --allow-host %1").arg(grantFor(contact.address)));
        else if (contact.outcome != Contact::Outcome::Allowed)
            m_reporter->notice(describe(contact));
    }
    if (result.output.status == RunStatus::Blocked && m_session->settings().allowList.use == AllowList::Use::InHostMode)
        m_reporter->notice(tr("In host mode, code is checked against the allow-list unless you give --no-validate."));
    if (!result.guardedFiles.isEmpty() && result.output.status == RunStatus::Error)
        m_reporter->notice(tr("To let code change files that cannot be kept: --allow-unkept"));
    if (!result.logName.isEmpty())
        m_reporter->notice(tr("The output was cut. More of it is in %1").arg(folder.filePath(result.logName)));
}

void TerminalChat::settle()
{
    m_settledWhileSending = m_isSending;
    if (hasEnded() || m_isSending || m_session->isBusy())
        return;
    if (!std::exchange(m_begun, true))
        return begin();
    if (!m_session->saveProblem().isEmpty())
        return fail(m_session->saveProblem(), FellShort);
    if (m_interrupted)
        return end("interrupted", Interrupted);
    switch (m_turnEnd.value_or(TurnEnd::Reason::Done)) {
    case TurnEnd::Reason::Done:
    case TurnEnd::Reason::InputWanted:
    case TurnEnd::Reason::SpeakerWanted:
    case TurnEnd::Reason::OutputWaits:
        return onSettled();
    case TurnEnd::Reason::StepLimit:
    case TurnEnd::Reason::TokenCap:
    case TurnEnd::Reason::RoundLimit:
        return end("step_limit", FellShort);
    case TurnEnd::Reason::NoProgress:
        return end("no_progress", FellShort);
    case TurnEnd::Reason::Interrupted:
        return end("interrupted", Interrupted);
    case TurnEnd::Reason::CutOff:
        return end("error", FellShort);
    case TurnEnd::Reason::Unavailable:
        return onUnavailable();
    }
}

void TerminalChat::interrupt()
{
    // A second Ctrl+C does not wait for the first to take effect.
    if (std::exchange(m_interrupted, true) || !m_session->isBusy())
        end("interrupted", Interrupted);
    else
        m_session->stop();
}

} // namespace retort
