#include "core/agent/chat_session.h"

#include "core/agent/proposals.h"
#include "core/agent/rerun.h"
#include "core/agent/team_talk.h"
#include "core/base/text.h"
#include "core/data/attacher.h"
#include "core/outgoing/sent_log.h"
#include "core/tools/tool_hub.h"

#include <QTimer>

namespace retort {

ChatSession::ChatSession(std::unique_ptr<ChatRecord> record, const ChatFolders& folders, const ChatServices& services)
    : m_record(std::move(record)), m_folders(folders), m_services(services), m_sandbox(folders, services),
      m_runner(folders, m_sandbox), m_responder(services, folders.own),
      m_attacher(new Attacher(*services.data, folders.workspace, [this] { return settings(); }))
{
    m_attacher->setParent(this);
    connect(&m_sandbox, &ChatSandbox::started, this, &ChatSession::onSandboxStarted);
    connect(&m_runner, &CodeRunner::finished, this, &ChatSession::onRunFinished);
    connect(&m_sandbox, &ChatSandbox::failed, this, [this](const QString& reason) {
        if (m_activity == Activity::Starting)
            giveUp(reason);
    });
    connect(&m_runner, &CodeRunner::failed, this, &ChatSession::giveUp);
    connect(&m_runner, &CodeRunner::aboutToRun, this, [this](const RunStart& start, const QStringList& notKept) {
        warnOfFilesNotKept(notKept);
        append(start);
        if (!save())
            m_runner.interrupt();
    });
    connect(&m_sandbox, &ChatSandbox::stateLost, this, [this](const QString& reason) {
        append(Notice{Notice::Kind::StateLost, reason});
        save();
    });
    connect(&m_responder, &Responder::failed, this, &ChatSession::onModelFailed);
    connect(&m_responder, &Responder::finished, this, &ChatSession::onModelAnswered);
}

ChatSession::~ChatSession()
{
    // They refer to the sandbox, which goes before Qt would delete them.
    qDeleteAll(findChildren<Rerun*>());
    if (m_activity == Activity::Asking && m_asking.purpose == step::AskModel::Purpose::Reply) {
        ModelReply partial = m_responder.partial();
        partial.ending = ModelReply::Ending::Cancelled;
        m_record->append(Reply{partial, m_asked.model, m_asking.agent});
    } else if (running() && log().cell(running()).start) {
        m_record->append(RunResult{.proposal = running(),
                                   .output = {.status = RunStatus::Interrupted,
                                              .console = m_runner.console(),
                                              .error = tr("Retort closed during this run. It was not run again."),
                                              .stateLost = true}});
    }
    std::ignore = m_record->save();
}

Policy ChatSession::policy() const
{
    Policy policy{.maxSteps = settings().maxSteps,
                  .sandbox = settings().sandbox,
                  .tokenCap = settings().tokenCap,
                  .team = settings().team,
                  .userIsThere = m_userIsThere};
    // A cloud sandbox that was made elsewhere may have a way out.
    const bool confined =
        settings().sandbox != SandboxKind::Host && !(m_sandbox.isReady(info()) && m_sandbox.kernel()->info().network);
    if ((policy.team && !policy.team->runsCode) || (!m_consent && settings().approval == Approval::Never))
        policy.consent = Policy::Consent::Never;
    else if (m_consent)
        policy.consent = *m_consent;
    else if (settings().approval == Approval::AutomaticWhileConfined && confined)
        policy.consent = Policy::Consent::Automatic;
    if (m_sandbox.isReady(info()))
        policy.languages = m_sandbox.kernel()->info().languages.keys();
    return policy;
}

void ChatSession::append(EntryBody body)
{
    emit entryAppended(m_record->append(std::move(body)));
}

bool ChatSession::save()
{
    const Result<> saved = isLockedOut() ? m_record->lock() : m_record->save();
    m_saveProblem = saved ? QString() : saved.error();
    emit infoChanged();
    return saved.has_value();
}

void ChatSession::setActivity(Activity activity, EntryId proposal)
{
    m_activity = activity;
    m_current = proposal;
    emit activityChanged();
    if (!isBusy())
        emit settled();
}

void ChatSession::recover()
{
    if (const Result<> locked = m_record->lock(); !locked) {
        m_saveProblem = locked.error();
        return;
    }
    comeToRest();
}

void ChatSession::comeToRest()
{
    if (const EntryId restore = log().openRestore())
        return finishRestore(restore);
    Policy asking{.team = settings().team};
    // A proposal whose review was cut short goes to the user without one.
    if (asking.team)
        asking.team->agents = speakersOf(*asking.team);
    Step next = nextStep(log(), asking);
    for (; !std::holds_alternative<step::WaitForUser>(next) && !std::holds_alternative<step::Rest>(next);
         next = nextStep(log(), asking)) {
        const auto* record = std::get_if<step::Record>(&next);
        append(record ? record->entry
                      : TurnEnd{TurnEnd::Reason::Interrupted, tr("Retort closed before this turn was finished.")});
    }
    const auto* wait = std::get_if<step::WaitForUser>(&next);
    if (wait && !m_sandbox.kernel())
        noteLostVariables(tr("The chat was reopened, so the variables of earlier runs are gone. Files remain."));
    save();
    setActivity(wait ? Activity::Reviewing : Activity::Idle, wait ? wait->proposal : 0);
}

void ChatSession::advance()
{
    if (!isBusy() && !isLockedOut())
        proceed();
}

Step ChatSession::recordWhatFollows()
{
    Step next = nextStep(log(), policy());
    for (; std::holds_alternative<step::Record>(next); next = nextStep(log(), policy()))
        append(std::get<step::Record>(next).entry);
    return next;
}

void ChatSession::proceed()
{
    if (const EntryId restore = log().openRestore())
        return save() ? finishRestore(restore) : setActivity(Activity::Idle);
    const Cell ran = log().cell(running());
    // Stopping the user's own code leaves the model's proposal waiting, but does not lead on to the model.
    const bool ownCode = ran && ran.proposal->byUser();
    const bool stopped = std::exchange(m_stopRequested, false);
    if (stopped && !ownCode)
        append(TurnEnd{TurnEnd::Reason::Interrupted, tr("Stopped.")});
    Step next = recordWhatFollows();
    if (stopped && std::holds_alternative<step::AskModel>(next)) {
        append(TurnEnd{TurnEnd::Reason::Interrupted, tr("Stopped.")});
        next = recordWhatFollows();
    }
    dropOutdatedSandbox();

    if (!save() || std::holds_alternative<step::Rest>(next)) {
        setActivity(Activity::Idle);
    } else if (const auto* wait = std::get_if<step::WaitForUser>(&next)) {
        surveyForReview(wait->proposal);
        setActivity(Activity::Reviewing, wait->proposal);
    } else if (const auto* run = std::get_if<step::Run>(&next)) {
        if (ensureSandbox()) {
            m_runner.run(log().cell(run->proposal), settings());
            setActivity(Activity::Running, run->proposal);
        }
    } else if (policy().consent == Policy::Consent::Never || (ensureSandbox() && ensureTools())) {
        askModel(std::get<step::AskModel>(next));
    }
}

void ChatSession::giveUp(const QString& reason)
{
    m_stopRequested = false;
    append(TurnEnd{TurnEnd::Reason::Unavailable, reason});
    proceed();
}

QFuture<Result<>> ChatSession::send(const QString& text, const QStringList& files)
{
    const auto refuse = [](const QString& why) { return QtFuture::makeReadyValueFuture(Result<>(failure(why))); };
    if (isBusy())
        return refuse(tr("Wait for the current step, or stop it."));
    if (text.size() > maxMessageLength)
        return refuse(tr("A message may have %L1 characters. Attach longer text as a file.").arg(maxMessageLength));
    if (const Result<> locked = m_record->lock(); !locked)
        return refuse(locked.error());
    setActivity(Activity::Preparing);
    return m_runner.attach(files, *m_attacher).then(this, [this, text](const Result<QList<Attachment>>& attachments) {
        Result<> sent = attachments.transform(
            [&](const auto& attached) { append(UserMessage{withUnixLineEnds(text).trimmed(), attached}); });
        proceed();
        return sent;
    });
}

void ChatSession::approve(EntryId proposal, const QString& code)
{
    if (proposal == 0 || proposal != reviewing())
        return;
    if (code == log().cell(proposal).proposal->code)
        append(Decision{proposal, Decision::Verdict::Approved});
    else
        append(Decision{proposal, Decision::Verdict::Edited, code});
    proceed();
}

void ChatSession::decline(EntryId proposal, const QString& reason)
{
    if (proposal == 0 || proposal != reviewing())
        return;
    append(Decision{.proposal = proposal, .verdict = Decision::Verdict::Declined, .reason = reason.trimmed()});
    proceed();
}

Result<> ChatSession::runCode(const QString& language, const QString& code)
{
    if (isBusy())
        return failure(tr("Wait for the current step, or stop it."));
    if (code.size() > maxCodeLength)
        return failure(tr("A cell may have %L1 characters. Put long data in a file.").arg(maxCodeLength));
    return m_record->lock().transform([&] {
        append(Proposal{.language = language, .code = code});
        proceed();
    });
}

void ChatSession::resume()
{
    if (m_activity != Activity::Idle || isLockedOut())
        return;
    append(Resume{});
    proceed();
}

void ChatSession::handOver(const QString& agent)
{
    if (m_activity != Activity::Idle || isLockedOut() || !settings().team || !agentNamed(*settings().team, agent))
        return;
    append(Handover{agent});
    proceed();
}

void ChatSession::stop()
{
    if (m_activity == Activity::Idle)
        return;
    if (m_rebuild)
        return endRebuild(failure(tr("It was cancelled.")));
    m_stopRequested = true;
    m_attacher->stop();
    if (m_activity == Activity::Starting)
        m_sandbox.shutDown();
    if (m_activity == Activity::Asking)
        m_responder.cancel();
    else if (m_activity == Activity::Running)
        m_runner.interrupt();
    else if (m_activity != Activity::Preparing || std::exchange(m_waitsForTools, false))
        proceed();
}

void ChatSession::noteLostVariables(const QString& text)
{
    if (log().expectsVariables())
        append(Notice{Notice::Kind::StateLost, text});
}

void ChatSession::restartSandbox()
{
    if (isBusy() || !m_sandbox.kernel())
        return;
    m_sandbox.shutDown();
    noteLostVariables(tr("The sandbox was restarted, so all variables are gone. Files remain."));
    save();
}

// What the old sandbox could reach should end now, not with the next run.
void ChatSession::dropOutdatedSandbox()
{
    const Kernel* kernel = m_sandbox.kernel();
    if (!kernel || kernel->state() != Kernel::State::Idle || m_sandbox.isReady(info()))
        return;
    m_sandbox.shutDown();
    noteLostVariables(tr("The sandbox's settings changed, so all variables are gone. Files remain."));
}

bool ChatSession::ensureSandbox()
{
    if (m_sandbox.isReady(info()))
        return true;
    noteLostVariables(tr("A new sandbox was started, so the variables of earlier runs are gone. Files remain."));
    if (const Result<> opened = m_runner.openWorkspace(); !opened) {
        giveUp(opened.error());
        return false;
    }
    refreshGrants();
    m_sandbox.start(info());
    setActivity(Activity::Starting);
    return false;
}

bool ChatSession::ensureTools()
{
    QFuture<void> started = m_services.tools->start(m_folders.workspace);
    if (started.isFinished()) {
        for (const QString& problem : m_services.tools->problems()) {
            if (!m_toolProblemsTold.contains(problem))
                append(Notice{Notice::Kind::Warning, problem});
        }
        m_toolProblemsTold = m_services.tools->problems();
        return true;
    }
    m_waitsForTools = true;
    setActivity(Activity::Preparing);
    started.then(this, [this] {
        QTimer::singleShot(0, this, [this] {
            if (std::exchange(m_waitsForTools, false))
                proceed();
        });
    });
    return false;
}

void ChatSession::onSandboxStarted()
{
    const KernelInfo& sandbox = m_sandbox.kernel()->info();
    if (!sandbox.confined || sandbox.network)
        m_responder.sentLog().note(sandbox.confined ? SentFact::NetworkWasOpen : SentFact::RanOnHost);
    if (!sandbox.remoteId.isEmpty())
        m_responder.sentLog().note(SentFact::RanOnE2b);
    if (settings().sandbox == SandboxKind::Docker && sandbox.copiesFiles)
        m_responder.sentLog().note(SentFact::RanOnRemoteEngine);
    if (m_rebuild)
        return;
    if (!sandbox.confined) {
        append(Notice{Notice::Kind::Warning, tr("Warning: host mode is unconfined. Code can read and change your "
                                                "files and use the network, as you can.")});
    }
    if (!sandbox.remark.isEmpty())
        append(Notice{Notice::Kind::Warning, sandbox.remark});
    if (!sandbox.remoteId.isEmpty())
        m_record->changeInfo().cloudSandbox = sandbox.remoteId;
    proceed();
}

void ChatSession::onRunFinished(const RunResult& result, const QStringList& warnings)
{
    append(result);
    for (const QString& warning : warnings) {
        if (!m_warningsGiven.contains(warning))
            append(Notice{Notice::Kind::Warning, warning});
    }
    m_warningsGiven = warnings;
    proceed();
}

void ChatSession::setSettings(const ChatSettings& settings)
{
    if (settings == info().settings)
        return;
    m_record->changeInfo().settings = settings;
    m_provenTooLarge = 0;
    if (!isBusy())
        dropOutdatedSandbox();
    if (reviewing() && settings.approval == Approval::Never)
        proceed();
    else
        save();
}

void ChatSession::setTitle(const QString& title)
{
    m_record->changeInfo().title = title.simplified();
    save();
}

void ChatSession::setPinned(bool pinned)
{
    m_record->changeInfo().pinned = pinned;
    save();
}

void ChatSession::setDrafts(const QJsonObject& drafts)
{
    if (drafts == info().drafts)
        return;
    m_record->changeInfo().drafts = drafts;
    save();
}

} // namespace retort
