#include "core/session/chat_loop.h"

#include "core/agent/team_talk.h"
#include "core/chat/log_queries.h"
#include "core/runtime/languages.h"
#include "core/runtime/services/tools/tool_hub.h"
#include "core/sandbox/backend.h"
#include "core/session/chat_instructions.h"
#include "core/session/edit_review.h"
#include "core/session/file_views.h"
#include "core/session/model_turn.h"
#include "core/session/project_outline.h"
#include "core/session/sandbox_start.h"

namespace retort {
namespace {

bool asksForSkill(const ChatLog& log)
{
    return std::ranges::any_of(log.openProposals(), [&](EntryId id) {
        return languageOf(log.cell(id).proposal->language).role == Language::Role::Skill;
    });
}

} // namespace

ChatLoop::ChatLoop(const Parts& parts) : m_parts(parts), m_chat(parts.chat), m_warnings(parts.chat), m_side(parts.chat)
{
    connect(&m_side, &SideLane::changed, this, &ChatLoop::onSideChanged);
    connect(&m_side, &SideLane::ended, this, &ChatLoop::onSideEnded);
    connect(&parts.history, &History::changed, this, &ChatLoop::next);
    connect(&parts.history, &History::branchChanged, this, [this] {
        m_activity = Activity::Idle;
        m_proposal = 0;
    });
}

Policy ChatLoop::policy() const
{
    const ChatSettings& settings = m_chat.settings();
    Policy policy{.consent = m_parts.permissions.consent(),
                  .maxSteps = settings.maxSteps,
                  .sandbox = settings.sandbox,
                  .tokenCap = settings.tokenCap,
                  .team = settings.team,
                  .userIsThere = m_parts.permissions.audience().answersTeam,
                  .isConfined = backendOf(settings.sandbox).isConfined,
                  .hasFolder = !m_chat.info().workDir.isEmpty(),
                  .reviewsOutput = settings.sharing == DataSharing::NamesAndTypes};
    if (asksForSkill(m_chat.log()))
        policy.instructions = m_parts.instructions.standing(m_parts.sandbox.credentials().mask()).files;
    if (m_parts.sandbox.isReady(m_chat.info()))
        policy.languages = m_parts.sandbox.kernel()->info().languages.keys();
    return policy;
}

PromptInputs ChatLoop::offered() const
{
    PromptInputs inputs{.instructions = m_instructions};
    inputs.standing = m_parts.instructions.standing(m_parts.sandbox.credentials().mask());
    if (m_parts.permissions.consent() == Policy::Consent::Never)
        return inputs;
    inputs.mcpTools = m_parts.tools.promptSection();
    inputs.databases = m_parts.sandbox.outlines().current();
    inputs.projectOutline = m_projectOutline;
    if (m_parts.sandbox.isReady(m_chat.info()))
        inputs.sandbox = m_parts.sandbox.kernel()->info();
    return inputs;
}

void ChatLoop::setActivity(Activity activity, EntryId proposal)
{
    m_activity = activity;
    m_proposal = proposal;
    m_stopRequested = m_stopRequested && isBusy();
    if (activity == Activity::Idle || activity == Activity::Asking || activity == Activity::Reviewing)
        m_parts.sandbox.expectCode(activity != Activity::Idle &&
                                   m_parts.permissions.consent() != Policy::Consent::Never);
    emit activityChanged();
    if (!isBusy())
        emit settled();
}

void ChatLoop::begin(Job* job, Activity activity, EntryId proposal)
{
    if (m_job)
        return m_side.begin(job, proposal);
    m_job = job;
    job->setParent(this);
    connect(job, &Job::changed, this, &ChatLoop::activityChanged);
    connect(job, &Job::ended, this, [this](Job::Next then, const QString& problem) {
        std::exchange(m_job, nullptr)->deleteLater();
        problem.isEmpty() ? next(then) : giveUp(problem);
    });
    const bool stopped = m_stopRequested;
    setActivity(activity, proposal);
    if (stopped && m_job == job)
        job->cancel();
}

void ChatLoop::next(Job::Next next)
{
    if (next == Job::Next::GoOn)
        return proceed();
    m_stopRequested = false;
    next == Job::Next::Rest ? comeToRest() : setActivity(Activity::Idle);
}

void ChatLoop::giveUp(const QString& reason)
{
    if (m_job)
        return m_side.giveUp(RunStatus::Error, tr("Not run. %1").arg(reason));
    m_stopRequested = false;
    m_chat.append(TurnEnd{TurnEnd::Reason::Unavailable, reason});
    proceed();
}

Step ChatLoop::appendWhatFollows()
{
    Step next = nextStep(m_chat.log(), policy());
    for (; std::holds_alternative<step::Append>(next); next = nextStep(m_chat.log(), policy()))
        m_chat.append(std::get<step::Append>(next).entry);
    return next;
}

void ChatLoop::runBeside()
{
    // The user's code comes first among the steps, and needs no approval.
    while (m_side.waiting() && !m_side.isBusy()) {
        const Step next = nextStep(m_chat.log(), policy());
        if (const auto* follows = std::get_if<step::Append>(&next))
            m_chat.append(follows->entry);
        else if (!m_chat.save())
            giveUp(m_chat.saveProblem());
        else if (const EntryId own = m_side.waiting(); ensureCredentialsHidden() && ensureSandbox())
            m_side.begin(new CellRun(m_chat, m_parts.runner, m_warnings, own), own);
    }
    if (!m_side.isBusy()) {
        m_chat.save();
        emit activityChanged();
    }
}

void ChatLoop::onSideChanged()
{
    if (m_job)
        emit activityChanged();
    else
        setActivity(m_side.running() ? Activity::Running : Activity::Starting, m_side.running());
}

void ChatLoop::onSideEnded()
{
    if (m_job)
        return runBeside();
    // A Stop that is still to be heeded was meant for the whole turn, and not only for the user's code.
    m_activity = Activity::Preparing;
    proceed();
}

void ChatLoop::proceed()
{
    if (m_side.isBusy()) {
        m_chat.save();
        return onSideChanged();
    }
    if (m_chat.log().openRestore())
        return m_chat.save() ? begin(m_parts.history.startDueJob()) : setActivity(Activity::Idle);
    // In a chat that was opened with proposals waiting, no request has read them yet.
    if (m_parts.instructions.files().isEmpty() && asksForSkill(m_chat.log()) && !ensureInstructionsRead())
        return;
    // Stopping the user's own code leaves the model's proposal waiting, but does not lead on to the model.
    const bool ranOwnCode = m_activity == Activity::Running && m_chat.log().cell(m_proposal).proposal->byUser();
    const bool stopped = std::exchange(m_stopRequested, false);
    if (stopped && !ranOwnCode)
        m_chat.append(TurnEnd{TurnEnd::Reason::Interrupted, tr("Stopped.")});
    Step next = appendWhatFollows();
    if (stopped && std::holds_alternative<step::AskModel>(next)) {
        m_chat.append(TurnEnd{TurnEnd::Reason::Interrupted, tr("Stopped.")});
        next = appendWhatFollows();
    }
    dropOutdatedSandbox();

    if (!m_chat.save() || std::holds_alternative<step::Rest>(next)) {
        setActivity(Activity::Idle);
    } else if (const auto* wait = std::get_if<step::WaitForUser>(&next)) {
        if (ensureEditFits(wait->proposal))
            review(wait->proposal);
    } else if (!ensureCredentialsHidden() ||
               (std::holds_alternative<step::AskModel>(next) && !ensureInstructionsRead())) {
        return;
    } else if (const auto* run = std::get_if<step::Run>(&next)) {
        if (ensureSandbox())
            begin(new CellRun(m_chat, m_parts.runner, m_warnings, run->proposal), Activity::Running, run->proposal);
    } else if (m_parts.permissions.consent() == Policy::Consent::Never ||
               (ensureSandbox() && ensureTools() && ensureOutlines() && ensureProjectOutlined())) {
        m_parts.history.noteOtherBranch();
        begin(new ModelTurn(m_chat, m_parts.fit, m_parts.responder, m_parts.runner.blobs(),
                            std::get<step::AskModel>(next), offered(), m_parts.sandbox.credentials().mask()),
              Activity::Asking);
    }
}

void ChatLoop::comeToRest()
{
    if (Job* job = m_parts.history.startDueJob())
        return begin(job);
    Policy asking{.team = m_chat.settings().team, .isConfined = policy().isConfined};
    // A proposal whose review was cut short goes to the user without one.
    if (asking.team)
        asking.team->agents = speakersOf(*asking.team);
    Step next = nextStep(m_chat.log(), asking);
    for (; !std::holds_alternative<step::WaitForUser>(next) && !std::holds_alternative<step::Rest>(next);
         next = nextStep(m_chat.log(), asking)) {
        const auto* follows = std::get_if<step::Append>(&next);
        // These would prepare a request, and none is going to be made.
        const bool leadsOn = follows && (std::holds_alternative<Notice>(follows->entry) ||
                                         std::holds_alternative<Proposal>(follows->entry));
        m_chat.append(follows && !leadsOn
                          ? follows->entry
                          : TurnEnd{TurnEnd::Reason::Interrupted, tr("Retort closed before this turn was finished.")});
    }
    const auto* wait = std::get_if<step::WaitForUser>(&next);
    m_chat.save();
    if (const Cell cell = m_chat.log().cell(wait ? wait->proposal : 0); cell && isEdit(cell.proposal->language))
        m_parts.edits.compare(cell.code());
    setActivity(wait ? Activity::Reviewing : Activity::Idle, wait ? wait->proposal : 0);
}

void ChatLoop::review(EntryId proposal)
{
    const auto survey = [](Workspace& workspace, const BlobStore&) {
        return workspace.record().transform([&](const auto&...) {
            // Those without room are guarded instead.
            QStringList paths = workspace.filesNotKept();
            paths.removeIf(
                [&](const QString& path) { return std::ranges::binary_search(workspace.filesWithoutRoom(), path); });
            return paths;
        });
    };
    whenDone(m_parts.runner.onFiles(survey), this, [this, proposal](const Result<QStringList>& notKept) {
        if (notKept && m_activity == Activity::Reviewing && m_proposal == proposal)
            m_warnings.tellNotKept(*notKept);
    });
    setActivity(Activity::Reviewing, proposal);
}

// What the old sandbox could reach should end now, not with the next run.
void ChatLoop::dropOutdatedSandbox()
{
    const Kernel* kernel = m_parts.sandbox.kernel();
    if (!kernel || kernel->state() != Kernel::State::Idle || m_parts.sandbox.isReady(m_chat.info()))
        return;
    if (!m_parts.sandbox.isSavingVariables())
        return m_parts.sandbox.shutDown();
    whenDone(m_parts.sandbox.variablesSaved(), this, [this](bool) {
        if (!isBusy())
            dropOutdatedSandbox();
    });
}

bool ChatLoop::ensureCredentialsHidden()
{
    Credentials& credentials = m_parts.sandbox.credentials();
    if (!credentials.isSearchDue(m_chat.info(), m_chat.log()))
        return true;
    const auto searched = chain(credentials.search(m_chat.info()), this, [this](const Result<>&) {
        return m_parts.sandbox.showsCredentials() ? m_parts.sandbox.variablesSaved() : readyFuture(true);
    });
    begin(new WaitJob(searched, [this, &credentials](bool) {
        if (m_parts.sandbox.showsCredentials()) {
            m_parts.sandbox.shutDown();
            m_chat.append(
                Notice{Notice::Kind::Info, tr("The sandbox restarts, to hide a new or changed credential file.")});
        }
        const QString news = credentials.describe(m_chat.settings());
        if (!news.isEmpty() && news != lastNotice(m_chat.log(), Notice::Kind::Credentials))
            m_chat.append(Notice{Notice::Kind::Credentials, news});
        return Job::Next::GoOn;
    }));
    return false;
}

// The user is not asked about an edit that could not be applied.
bool ChatLoop::ensureEditFits(EntryId proposal)
{
    const Cell cell = m_chat.log().cell(proposal);
    const EntryId now = m_chat.log().entries().constLast().id;
    if (!isEdit(cell.proposal->language) || std::exchange(m_comparedAt, now) == now)
        return true;
    begin(new WaitJob(m_parts.edits.compare(cell.code()), [this, proposal](const EditPlan& plan) {
        if (plan.refusal)
            m_chat.append(RunResult{.proposal = proposal, .output = refusedEdit(*plan.refusal, false)});
        return Job::Next::GoOn;
    }));
    return false;
}

bool ChatLoop::ensureInstructionsRead()
{
    if (!m_parts.instructions.isReadDue())
        return true;
    begin(new WaitJob(m_parts.instructions.read(), [this](const Result<>&) {
        m_parts.instructions.tellOfUnused();
        return Job::Next::GoOn;
    }));
    return false;
}

bool ChatLoop::ensureSandbox()
{
    if (const Result<> prepared = m_parts.runner.prepareWorkspace(); !prepared) {
        giveUp(prepared.error());
        return false;
    }
    if (m_parts.sandbox.isReady(m_chat.info())) {
        Job* bringsBack = m_parts.history.startReturn();
        if (bringsBack)
            begin(bringsBack);
        return !bringsBack;
    }
    if (m_parts.sandbox.isSavingVariables()) {
        begin(new WaitJob(m_parts.sandbox.variablesSaved(), [](bool) { return Job::Next::GoOn; }));
        return false;
    }
    begin(new SandboxStart(m_chat, m_parts.sandbox), Activity::Starting);
    return false;
}

bool ChatLoop::ensureTools()
{
    if (const QFuture<void> started = m_parts.tools.start(m_parts.folders.workspace); !started.isFinished()) {
        begin(new WaitJob(started, [] { return Job::Next::GoOn; }));
        return false;
    }
    for (const QString& problem : m_parts.tools.problems()) {
        if (!m_toolProblemsTold.contains(problem))
            m_chat.append(Notice{Notice::Kind::Warning, problem});
    }
    m_toolProblemsTold = m_parts.tools.problems();
    return true;
}

bool ChatLoop::ensureOutlines()
{
    const EntryId message = m_parts.history.lastMessage();
    if (!m_parts.sandbox.outlines().isDue(message))
        return true;
    const QString words = message ? m_chat.log().entry(message)->as<UserMessage>()->text : QString();
    Job* job = new WaitJob(m_parts.sandbox.outlines().read(message, words), [](bool) { return Job::Next::GoOn; });
    job->setStatusText(tr("Reading the names of tables…"));
    begin(job);
    return false;
}

QFuture<bool> ChatLoop::outlineProject()
{
    return chain(QtConcurrent::run(projectOutline, m_chat.info().workDir), this, [this](const QStringList& outline) {
        m_projectOutline = outline;
        return true;
    });
}

// Once for each message. Within a turn, the runs' reports name the files that come and go.
bool ChatLoop::ensureProjectOutlined()
{
    const EntryId message = m_parts.history.lastMessage();
    if (m_chat.info().workDir.isEmpty() || m_outlinedFor == message)
        return true;
    begin(new WaitJob(outlineProject(), [this, message](bool) {
        m_outlinedFor = message;
        return Job::Next::GoOn;
    }));
    return false;
}

void ChatLoop::stop()
{
    if (m_activity == Activity::Idle || m_chat.isPartial())
        return;
    // Between two jobs, the next one takes it.
    m_stopRequested = true;
    const bool reviewing = m_activity == Activity::Reviewing;
    if (m_job)
        m_job->cancel();
    m_side.stop();
    if (reviewing)
        proceed();
}

void ChatLoop::abandon()
{
    m_side.abandon();
    if (m_job)
        m_job->abandon();
}

} // namespace retort
