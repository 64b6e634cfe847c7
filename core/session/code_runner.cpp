#include "core/session/code_runner.h"

#include "core/chat/masking.h"
#include "core/runtime/languages.h"
#include "core/runtime/pages/page_pictures.h"
#include "core/runtime/services/databases/database_service.h"
#include "core/runtime/services/tools/code_check.h"
#include "core/runtime/services/tools/tool_service.h"
#include "core/runtime/services/variables/live_variables.h"
#include "core/runtime/services/variables/saving_service.h"
#include "core/session/attacher.h"
#include "core/session/edit_review.h"
#include "core/session/file_effects.h"
#include "core/session/file_views.h"
#include "core/session/named_code_file.h"

namespace retort {

CodeRunner::CodeRunner(ChatFolders folders, ChatSandbox& sandbox)
    : m_folders(std::move(folders)), m_blobs(m_folders.blobs()),
      m_pages(std::make_unique<PagePictures>(m_folders.data, m_blobs)), m_sandbox(sandbox),
      m_chosen(m_folders.workspace, m_folders.scratch), m_guard(sandbox)
{
    m_fileWork.setMaxThreadCount(1);
    connect(&sandbox, &ChatSandbox::deadlineNear, this, [this] { setNearDeadline(true); });
    // A rerun may be using the same sandbox.
    connect(&sandbox, &ChatSandbox::finished, this, [this](const RunOutcome& outcome) {
        if (std::exchange(m_inSandbox, false))
            collect(outcome);
    });
}

CodeRunner::~CodeRunner()
{
    setHurried(true);
}

void CodeRunner::setHurried(bool hurried)
{
    if (m_workspace)
        m_workspace->setHurried(hurried);
}

Result<> CodeRunner::openWorkspace()
{
    if (isFolderLost()) {
        emit folderLost(m_chosen.describeLoss());
        return failure(m_chosen.describeLoss());
    }
    if (m_workspace)
        return {};
    return Workspace::open(m_folders.workspace, m_folders.index, m_blobs).transform([this](auto workspace) {
        m_workspace = std::move(workspace);
        if (m_folders.isUsersWorkspace())
            m_workspace->pin();
        m_chosen.note();
    });
}

Result<> CodeRunner::prepareWorkspace()
{
    return openWorkspace().and_then([this]() -> Result<> {
        if (m_folders.isUsersWorkspace()) {
            // If this fails, so does saving the chat, which says why.
            std::ignore = m_chosen.save();
            return {};
        }
        if (!m_chosen.isLost())
            return {};
        m_sandbox.shutDown();
        return m_workspace->openRoot().transform([this](const FolderHandle&) { m_chosen.note(); });
    });
}

QFuture<Result<QList<Attachment>>> CodeRunner::attach(const QStringList& paths, Attacher& attacher)
{
    if (const Result<> opened = openWorkspace(); !opened)
        return readyFuture<Result<QList<Attachment>>>(failure(opened.error()));
    return attacher.attach(paths, m_workspace, m_fileWork);
}

QList<OutputItem> CodeRunner::items() const
{
    return m_launched && m_sandbox.kernel() ? masked(m_sandbox.kernel()->items(), m_sandbox.credentials().mask())
                                            : QList<OutputItem>();
}

QString CodeRunner::logName() const
{
    return QString("output-%1.log").arg(m_proposal);
}

void CodeRunner::run(const Cell& cell, const ChatSettings& settings, const QString& saveAs)
{
    m_proposal = cell.id;
    m_saveAs = saveAs;
    m_editBasis = cell.decision ? cell.decision->basis : QString();
    m_interrupted = false;
    m_launched = false;
    m_ending = {};
    m_settings = settings;
    m_hosts = cell.proposal->hosts;
    m_request = {cell.proposal->language, cell.code(), settings.limits.timeoutSeconds,
                 m_folders.scratch + '/' + logName()};
    // The cells that install a package and that load tables are Retort's own.
    const bool isOwn = !m_hosts.isEmpty() || (cell.proposal->byRetort() && !cell.edited());
    if (!isChecked(settings.allowList, settings.sandbox) || isOwn)
        return begin();
    QFuture<Result<>> verdict = readyFuture<Result<>>({});
    if (languageOf(m_request.language).canBeChecked)
        verdict = m_sandbox.codeCheck()->check(m_request.code, settings.allowList);
    else if (settings.allowList.use == AllowList::Use::Always)
        verdict = readyFuture<Result<>>(
            failure(tr("Only Python can be checked against the allow-list, so only Python runs while it is on.")));
    whenDone(verdict, this,
             [this](const Result<>& allowed) { allowed ? begin() : refuse(RunStatus::Blocked, allowed.error()); });
}

struct CodeRunner::Prepared {
    QString snapshot;
    Result<> named;
    QStringList notKept;
    QStringList withoutRoom;
    std::optional<EditPlan> edit;
};

void CodeRunner::begin()
{
    emit workspaceTaken();
    m_awaitsSnapshot = true;
    setHurried(m_interrupted);
    const auto prepare = [namedCode = m_settings.team ? m_request.code : QString(), request = m_request,
                          basis = m_editBasis](Workspace& workspace, const BlobStore&) {
        return workspace.beginRun().transform([&](const QString& snapshot) {
            if (isEdit(request.language))
                return Prepared{.snapshot = snapshot, .edit = planApprovedEdit(workspace, request.code, basis)};
            return Prepared{snapshot, saveNamedCode(namedCode, workspace.folder()), workspace.filesNotKept(),
                            workspace.filesWithoutRoom()};
        });
    };
    whenDone(onFiles(prepare), this, [this](const Result<Prepared>& prepared) { launch(prepared); });
}

void CodeRunner::refuse(RunStatus status, const QString& why)
{
    emit finished({.proposal = m_proposal, .output = {.status = status, .error = why}}, {});
}

void CodeRunner::launch(const Result<Prepared>& prepared)
{
    m_awaitsSnapshot = false;
    if (!prepared) {
        setHurried(false);
        emit workspaceFreed();
        emit failed(prepared.error());
        return;
    }
    if (prepared->edit && prepared->edit->refusal)
        return collect({.output = refusedEdit(*prepared->edit->refusal, true)});
    if (!prepared->named)
        return collect(
            {.output = {.status = RunStatus::Error, .error = tr("Not run. %1").arg(prepared->named.error())}});
    if (!m_interrupted && m_sandbox.kernel()->state() != Kernel::State::Idle) {
        collect({.output = {.status = RunStatus::Skipped, .error = tr("Not run: the sandbox had just ended.")}});
        return;
    }
    // A rerun works on a copy.
    const bool isGuarded = !m_interrupted && !prepared->edit && m_folders.scratch == m_folders.own;
    const FileGuard::Verdict verdict = isGuarded ? m_guard.judge(prepared->withoutRoom) : FileGuard::Verdict::Run;
    if (verdict == FileGuard::Verdict::StartAgain) {
        const auto unlocked = onFiles([](Workspace& workspace, const BlobStore&) { return workspace.endRun(); });
        emit workspaceFreed();
        return whenDone(unlocked, this, [this](const auto&) { emit postponed(); });
    }
    if (verdict == FileGuard::Verdict::Refuse) {
        const QString why = tr("Not run: the disk has no room for a version of %1, so a change could not be undone. "
                               "The user must free some space, or allow such changes.");
        return collect({.output = {.status = RunStatus::Error, .error = why.arg(namePaths(m_guard.guarded()))}});
    }
    QStringList unguarded = prepared->notKept;
    unguarded.removeIf([this](const QString& path) { return m_guard.guarded().contains(path); });
    if (!m_interrupted)
        emit aboutToRun({m_proposal, prepared->snapshot}, unguarded);
    m_launched = !m_interrupted;
    if (!m_launched)
        return collect({.output = {.status = RunStatus::Skipped, .error = tr("Not run: stopped before it began.")}});
    if (prepared->edit)
        return applyEdit(*prepared->edit);
    m_inSandbox = true;
    m_sandbox.grantForNextRun(m_hosts);
    m_sandbox.saving()->saveAfterNextRun(m_saveAs);
    m_sandbox.kernel()->run(m_request);
}

void CodeRunner::applyEdit(const EditPlan& plan)
{
    const auto write = [files = plan.files](Workspace& workspace, const BlobStore& blobs) {
        return writeEditedFiles(workspace, blobs, files);
    };
    whenDone(onFiles(write), this, [this, diff = plan.diff](const Result<FileUse>& use) {
        if (use)
            collect({.fileUse = *use}, diff);
        else
            collect({.output = {.status = RunStatus::Error, .error = use.error()}});
    });
}

QString CodeRunner::changedVariables()
{
    const QString now = m_sandbox.variables() ? m_sandbox.variables()->summary() : QString();
    const QStringList told = std::exchange(m_variablesTold, now).split('\n');
    QStringList lines = now.split('\n');
    lines.removeIf([&](const QString& line) { return told.contains(line); });
    return lines.join('\n');
}

void CodeRunner::collect(const RunOutcome& outcome, const QString& diff)
{
    setNearDeadline(false);
    RunResult result{.proposal = m_proposal, .output = outcome.output, .contacts = m_sandbox.takeContacts()};
    result.fileUse = outcome.fileUse;
    result.diff = diff;
    result.guardedFiles = m_guard.guarded();
    QByteArray toolRecord;
    if (m_sandbox.tools()) {
        result.toolUses = m_sandbox.tools()->takeUses();
        toolRecord = m_sandbox.tools()->takeRecord();
    }
    if (m_launched && m_sandbox.queries())
        result.queries = m_sandbox.queries()->takeUses();
    result.variables = changedVariables();
    if (m_sandbox.variables())
        result.dataWarnings = m_sandbox.variables()->takeDataWarnings();
    if (QFile::exists(m_folders.scratch + '/' + logName()))
        result.logName = logName();
    result = masked(result, m_sandbox.credentials().mask());
    const auto kept = QtConcurrent::run(
        &m_fileWork, [workspace = m_workspace, blobs = m_blobs, launched = m_launched, outcome, result, toolRecord,
                      request = m_request, mask = m_sandbox.credentials().mask(),
                      results = StoredResults(m_folders.results), isUsers = m_folders.isUsersWorkspace()]() mutable {
            QStringList warnings;
            if (const Result<WorkspaceChanges> changes = workspace->endRun()) {
                addChanges(result, *changes, request.language, request.code, {isUsers});
                // After Stop it was taken in a hurry, and must not pass for the workspace's latest state.
                if (!launched)
                    result.snapshot.clear();
                warnings = changes->notes;
            } else {
                warnings << changes.error();
            }
            if (!result.logName.isEmpty() && !maskFile(request.logPath, mask))
                result.logName.clear();
            results.shareRepeats(result.queries);
            warnings += keepItems(result.output.items, result.files, outcome.unpreviewedFiles, blobs);
            if (const Result<QString> hash = toolRecord.isEmpty() ? Result<QString>() : blobs.put(toolRecord))
                result.toolRecord = *hash;
            else
                warnings << hash.error();
            return std::pair(result, warnings);
        });
    m_ending = kept;
    emit workspaceFreed();
    whenDone(kept, this, [this](const std::pair<RunResult, QStringList>& done) {
        setHurried(false);
        emit finished(done.first, done.second);
    });
}

RunResult CodeRunner::endNow(RunResult unfinished)
{
    if (m_ending.isValid())
        return m_ending.result().first;
    if (std::exchange(m_inSandbox, false) && m_sandbox.queries())
        unfinished.queries =
            masked(RunResult{.queries = m_sandbox.queries()->takeUses()}, m_sandbox.credentials().mask()).queries;
    m_sandbox.shutDown();
    m_fileWork.waitForDone();
    if (const Result<WorkspaceChanges> changes = m_workspace->endRun())
        addChanges(unfinished, *changes, m_request.language, m_request.code, {m_folders.isUsersWorkspace()});
    return unfinished;
}

RunResult CodeRunner::endLost(RunResult unfinished, const Cell& cell, const QDateTime& lastSeen)
{
    const auto end = [before = cell.start->snapshot](Workspace& workspace, const BlobStore&) {
        return workspace.endLostRun(before);
    };
    const std::chrono::nanoseconds seen = std::chrono::milliseconds(lastSeen.toMSecsSinceEpoch());
    if (const Result<WorkspaceChanges> changes = onFiles(end).result())
        addChanges(unfinished, *changes, cell.proposal->language, cell.code(),
                   {m_folders.isUsersWorkspace(), seen.count()});
    return unfinished;
}

void CodeRunner::interrupt()
{
    m_interrupted = true;
    if (m_awaitsSnapshot)
        setHurried(true);
    if (m_sandbox.kernel() && m_sandbox.kernel()->state() == Kernel::State::Busy)
        m_sandbox.kernel()->interrupt();
}

void CodeRunner::extendDeadline(int seconds)
{
    if (m_sandbox.kernel() && m_sandbox.kernel()->state() == Kernel::State::Busy)
        m_sandbox.kernel()->extendDeadline(seconds);
    setNearDeadline(false);
}

void CodeRunner::setNearDeadline(bool near)
{
    if (std::exchange(m_nearDeadline, near) != near)
        emit deadlineChanged();
}

} // namespace retort
