#include "core/session/history.h"

#include "core/agent/turn.h"
#include "core/base/text.h"
#include "core/files/restore.h"
#include "core/session/file_effects.h"
#include "core/session/variables_return.h"

namespace retort {
namespace {

// No branch leads back to a version that only the user made, so it is put beside the file.
RestorePlan withCopiesOfConflicts(const RestorePlan& plan)
{
    const QString mark = QDateTime::currentDateTime().toString("'.mine-'yyyyMMdd-HHmmss");
    QList<PathChange> copies;
    QStringList paths;
    for (const PathChange& change : plan.changes) {
        if (change.from.kind != PathState::Kind::File || change.from.hash.isEmpty() ||
            !plan.conflicts.contains(change.path))
            continue;
        const qsizetype dot = change.path.lastIndexOf('.');
        const bool hasEnding = dot > change.path.lastIndexOf('/') + 1;
        paths << QString(change.path).insert(hasEnding ? dot : change.path.size(), mark);
        copies.append({paths.constLast(), {}, change.from});
    }
    // Their folders stay.
    RestorePlan withCopies = plan.without(paths);
    withCopies.changes += copies;
    return withCopies;
}

bool ranOnlyIn(const ChatLog& one, const ChatLog& other)
{
    return std::ranges::any_of(one.entries(), [&](const Entry& entry) {
        return (entry.as<RunStart>() || (entry.as<Restore>() && entry.as<Restore>()->undoes)) && !other.entry(entry.id);
    });
}

QFuture<Result<RestorePlan>> planFor(CodeRunner& runner,
                                     const std::function<Result<WantedChanges>(const BlobStore&)>& wanted)
{
    return runner.onFiles([wanted](Workspace& workspace, const BlobStore& blobs) {
        return wanted(blobs).and_then([&](const auto& changes) { return planRestore(workspace, blobs, changes); });
    });
}

} // namespace

Result<> checkMessageLength(const QString& text)
{
    if (text.size() > maxMessageLength)
        return failure(
            History::tr("A message may have %L1 characters. Attach longer text as a file.").arg(maxMessageLength));
    return {};
}

History::History(StoredChat& chat, const ChatFolders& folders, ChatSandbox& sandbox, CodeRunner& runner,
                 std::function<bool()> isBusy)
    : m_chat(chat), m_folders(folders), m_sandbox(sandbox), m_runner(runner), m_isBusy(std::move(isBusy))
{
}

Result<> History::checkIdle(bool hasTarget) const
{
    if (m_isBusy() || !hasTarget)
        return failure(tr("Wait for the current step, or stop it."));
    return {};
}

EntryId History::lastMessage() const
{
    const QList<Entry>& entries = m_chat.log().entries();
    const auto found = std::find_if(entries.crbegin(), entries.crend(), [](const Entry& entry) {
        return entry.as<UserMessage>() && !entry.as<UserMessage>()->text.isEmpty();
    });
    return found == entries.crend() ? 0 : found->id;
}

bool History::ranOtherCode(const ChatLog& branch) const
{
    return ranOnlyIn(branch, m_chat.log()) || ranOnlyIn(m_chat.log(), branch);
}

void History::enterBranch(const ChatLog& former)
{
    const auto ranOnlyThere = [this](const Entry& entry) {
        return entry.as<RunStart>() && !m_chat.log().entry(entry.id);
    };
    m_otherBranchRan = m_otherBranchRan || std::ranges::any_of(former.entries(), ranOnlyThere);
    m_rebuildDue.reset();
    emit branchChanged();
}

void History::noteOtherBranch()
{
    if (!std::exchange(m_otherBranchRan, false))
        return;
    m_chat.append(Notice{Notice::Kind::Context,
                         tr("Code has run in another version of this chat. Files and variables are as it left them.")});
    m_chat.save();
}

Result<> History::resend(EntryId message, const QString& text)
{
    const ChatLog former = m_chat.log();
    const UserMessage* original = former.entry(message) ? former.entry(message)->as<UserMessage>() : nullptr;
    if (Result<> allowed = checkIdle(original != nullptr).and_then([&] { return checkMessageLength(text); });
        !allowed || !original)
        return allowed;
    UserMessage edited = *original;
    edited.text = withUnixLineEnds(text).trimmed();
    if (edited.text.isEmpty())
        return failure(tr("The message is empty."));
    return m_chat.branchBefore(message).transform([&] {
        enterBranch(former);
        m_chat.append(edited);
        emit changed(Job::Next::GoOn);
    });
}

Result<> History::regenerate()
{
    const Entry* last = m_chat.log().entry(lastMessage());
    return last ? resend(last->id, QString(last->as<UserMessage>()->text)) : Result<>();
}

Result<> History::switchBranch(EntryId alternative)
{
    const ChatLog former = m_chat.log();
    return checkIdle().and_then([&] { return m_chat.switchBranch(alternative); }).transform([&] {
        enterBranch(former);
        emit changed(Job::Next::Rest);
    });
}

QFuture<Result<RestorePlan>> History::planUndo(EntryId id)
{
    return planFor(m_runner,
                   [id, log = m_chat.log()](const BlobStore& blobs) { return changesToUndo(log, id, blobs); });
}

QFuture<Result<RestorePlan>> History::planMove(const ChatLog& target)
{
    return planFor(m_runner, [target, log = m_chat.log()](const BlobStore& blobs) {
        return changesBetweenBranches(log, target, blobs);
    });
}

Result<> History::undo(EntryId id, const RestorePlan& plan, const QStringList& spared)
{
    return checkIdle(m_chat.log().entry(id) && !m_chat.log().undoOf(id))
        .and_then([this] { return m_chat.lock(); })
        .transform([&] {
            m_formerHead = 0;
            m_untried = m_chat.append(Restore{id, plan.changes, spared + plan.left()});
            emit changed(Job::Next::GoOn);
        });
}

Result<> History::moveTo(const BranchMove& move, const RestorePlan& plan)
{
    m_formerHead = m_chat.log().entries().isEmpty() ? 0 : m_chat.log().entries().constLast().id;
    const auto leave = [&] { return move.rewinds ? m_chat.branchBefore(move.entry) : m_chat.switchBranch(move.entry); };
    return checkIdle(!move.rewinds || m_chat.log().entry(move.entry)).and_then(leave).transform([&] {
        m_otherBranchRan = false;
        m_rebuildDue = move.rebuildsWith;
        emit branchChanged();
        const RestorePlan safe = withCopiesOfConflicts(plan);
        m_untried = m_chat.append(Restore{0, safe.changes, move.spared + safe.left()});
        // Whatever was under way at that point is not taken up again unasked.
        if (Turn(m_chat.log()).isOpen && m_chat.log().openProposals().isEmpty())
            m_chat.append(TurnEnd{TurnEnd::Reason::Interrupted, tr("Stopped.")});
        emit changed(Job::Next::GoOn);
    });
}

bool History::lacksVariables() const
{
    return !m_sandbox.kernel() && m_chat.log().expectsVariables();
}

bool History::hasSavedVariables() const
{
    return !VariableStore(m_folders.variables(m_chat.settings().sandbox)).isEmpty();
}

VariablesPlan History::variablesOf(const ChatLog& branch) const
{
    return VariablesPlan::toBringBack(branch, m_folders, m_chat.settings().sandbox);
}

VariablesPlan History::variablesAfterUndo(EntryId id) const
{
    ChatLog after = m_chat.log();
    after.append(Restored{.restore = after.append(Restore{.undoes = id})});
    return variablesOf(after);
}

EntryId History::lastRunWithChanges() const
{
    return retort::lastRunWithChanges(m_chat.log(), m_folders);
}

void History::noteLostVariables(const QString& text)
{
    if (m_chat.log().expectsVariables())
        m_chat.append(Notice{Notice::Kind::StateLost, text});
}

void History::loadVariables()
{
    if (m_isBusy() || !m_chat.lock())
        return;
    m_returnIsDue = true;
    emit changed(Job::Next::Rest);
}

void History::rebuildVariables(const QStringList& hosts, bool runsAll)
{
    if (m_isBusy() || !m_chat.lock())
        return;
    m_rebuildDue = hosts;
    m_rebuildsAll = runsAll;
    loadVariables();
}

Job* History::startDueJob()
{
    if (const EntryId restore = m_chat.log().openRestore())
        return startRestore(restore);
    return std::exchange(m_returnIsDue, false) && m_runner.openWorkspace() ? startReturn(Job::Next::Rest) : nullptr;
}

Job* History::startReturn(Job::Next then)
{
    const VariablesReturn::Wish wish{.consent = std::exchange(m_rebuildDue, std::nullopt),
                                     .rebuildsAll = std::exchange(m_rebuildsAll, false),
                                     .wasStopped = std::exchange(m_cellsWereStopped, false),
                                     .then = then};
    const bool isWanted = wish.consent && then == Job::Next::Rest;
    if (!isWanted && (m_sandbox.lacks() == ChatSandbox::Lack::None || !m_chat.log().expectsVariables())) {
        m_sandbox.markVariablesCurrent();
        return nullptr;
    }
    auto* job = new VariablesReturn(m_chat, m_folders, m_sandbox, wish);
    connect(job, &VariablesReturn::stoppedCells, this, [this] { m_cellsWereStopped = true; });
    return job;
}

QFuture<bool> History::endSandbox()
{
    // Where nobody was using a sandbox, as in `retort undo`, the variables wait for the next run.
    m_returnIsDue = m_sandbox.kernel() || m_rebuildDue;
    // No process may keep a file open that is about to be replaced, nor write to it as it closes.
    return chain(m_sandbox.variablesSaved(), this, [this](bool) {
        m_sandbox.shutDown();
        return true;
    });
}

Job* History::startRestore(EntryId id)
{
    const auto work = [changes = m_chat.log().entry(id)->as<Restore>()->changes,
                       resumes = id != m_untried](Workspace& workspace, const BlobStore& blobs) {
        return Result<RestoreOutcome>(restore(workspace, blobs, changes, resumes));
    };
    const auto onDone = [this, id](const Result<RestoreOutcome>& outcome) {
        using enum RestoreOutcome::State;
        return onRestored(id, outcome ? *outcome
                                      : RestoreOutcome{id == m_untried ? NothingChanged : HalfDone, {outcome.error()}});
    };
    // A cloud sandbox that is used again would bring back the files that go now.
    const auto removes = [](const PathChange& change) { return change.to.kind == PathState::Kind::Nothing; };
    if (!m_chat.info().cloudSandbox.isEmpty() &&
        std::ranges::any_of(m_chat.log().entry(id)->as<Restore>()->changes, removes))
        m_chat.changeInfo().cloudSandbox.clear();
    // Files are never left half restored, so Stop only calls off the rebuild that would follow.
    Job* job =
        new WaitJob(chain(endSandbox(), this, [this, work](bool) { return m_runner.onFiles(work); }), onDone, [this] {
            m_returnIsDue = false;
            m_rebuildDue.reset();
        });
    job->setStatusText(tr("Restoring files…"));
    return job;
}

Job::Next History::onRestored(EntryId id, const RestoreOutcome& outcome)
{
    const bool isUndo = m_chat.log().entry(id)->as<Restore>()->undoes != 0;
    const EntryId wayBack = std::exchange(m_untried, 0) == id ? m_formerHead : 0;
    const bool failed = outcome.state == RestoreOutcome::State::NothingChanged;
    if (outcome.state == RestoreOutcome::State::HalfDone || (failed && !isUndo && !wayBack)) {
        // It stays open, so that the chat's next step tries it again.
        m_chat.append(Notice{Notice::Kind::Warning,
                             outcome.problems.join(' ') + ' ' + tr("Retort tries again before the chat goes on.")});
        m_chat.save();
        return Job::Next::Pause;
    }
    m_chat.append(Restored{id, outcome.problems, failed});
    if (failed && !isUndo && m_chat.save() && m_chat.switchBranch(wayBack)) {
        m_rebuildDue.reset();
        emit branchChanged();
        m_chat.append(Notice{Notice::Kind::Warning,
                             tr("The chat and its files did not go back.") + ' ' + outcome.problems.join(' ')});
    }
    return Job::Next::Rest;
}

} // namespace retort
