#include "core/agent/code_runner.h"

#include "core/agent/file_views.h"

#include <QtConcurrentRun>

namespace retort {

CodeRunner::CodeRunner(ChatFolders folders, ChatSandbox& sandbox)
    : m_folders(std::move(folders)), m_blobs(m_folders.blobs()), m_sandbox(sandbox)
{
    m_fileWork.setMaxThreadCount(1);
    connect(&sandbox, &ChatSandbox::deadlineNear, this, [this] { setNearDeadline(true); });
    connect(&sandbox, &ChatSandbox::finished, this, &CodeRunner::collect);
}

CodeRunner::~CodeRunner() = default;

Result<> CodeRunner::openWorkspace()
{
    if (m_workspace)
        return {};
    return Workspace::open(m_folders.workspace, m_folders.versions, m_blobs).transform([this](auto workspace) {
        m_workspace = std::move(workspace);
    });
}

QFuture<Result<QList<Attachment>>> CodeRunner::attach(const QStringList& paths)
{
    using Attached = Result<QList<Attachment>>;
    if (const Result<> opened = openWorkspace(); !opened)
        return QtFuture::makeReadyValueFuture(Attached(failure(opened.error())));
    return QtConcurrent::run(&m_fileWork, [workspace = m_workspace, blobs = m_blobs, paths]() -> Attached {
        QList<Attachment> attachments;
        for (const QString& path : paths) {
            const Result<FileVersion> file = workspace->attach(path);
            if (!file)
                return failure(file.error());
            attachments.append(describeAttachment(*file, blobs));
        }
        return attachments;
    });
}

QString CodeRunner::logName() const
{
    return QString("output-%1.log").arg(m_proposal);
}

void CodeRunner::run(const Cell& cell, int timeoutSeconds)
{
    m_proposal = cell.id;
    m_interrupted = false;
    m_launched = false;
    const RunRequest request{cell.proposal->language, cell.code(), timeoutSeconds, m_folders.own + '/' + logName()};
    QtConcurrent::run(&m_fileWork, [workspace = m_workspace] {
        return workspace->beginRun();
    }).then(this, [this, request, hosts = cell.proposal->hosts](const Result<QString>& snapshot) {
        // A future that is already done continues at once, inside run().
        QMetaObject::invokeMethod(this, [=, this] { launch(request, hosts, snapshot); }, Qt::QueuedConnection);
    });
}

void CodeRunner::launch(const RunRequest& request, const QStringList& hosts, const Result<QString>& snapshot)
{
    if (!snapshot) {
        emit failed(snapshot.error());
        return;
    }
    if (!m_interrupted && m_sandbox.kernel()->state() != Kernel::State::Idle) {
        collect({.output = {.status = RunStatus::Skipped, .error = tr("Not run: the sandbox had just ended.")}});
        return;
    }
    if (!m_interrupted)
        emit aboutToRun({m_proposal, *snapshot});
    m_launched = !m_interrupted;
    if (!m_launched)
        return collect({.output = {.status = RunStatus::Skipped, .error = tr("Not run: stopped before it began.")}});
    m_sandbox.grantForNextRun(hosts);
    m_sandbox.kernel()->run(request);
}

void CodeRunner::collect(const RunOutcome& outcome)
{
    setNearDeadline(false);
    RunResult result{.proposal = m_proposal, .output = outcome.output, .contacts = m_sandbox.takeContacts()};
    if (QFile::exists(m_folders.own + '/' + logName()))
        result.logName = logName();
    QtConcurrent::run(&m_fileWork, [workspace = m_workspace, blobs = m_blobs, outcome, result]() mutable {
        QStringList warnings;
        if (const Result<WorkspaceChanges> changes = workspace->endRun()) {
            result.files = changes->files;
            result.snapshot = changes->snapshot;
            warnings = changes->notes;
        } else {
            warnings << changes.error();
        }
        if (const auto previews = keepPreviews(outcome, result.files, blobs))
            result.previews = *previews;
        else
            warnings << previews.error();
        return std::pair(result, warnings);
    }).then(this, [this](const std::pair<RunResult, QStringList>& done) {
        QMetaObject::invokeMethod(this, [this, done] { emit finished(done.first, done.second); }, Qt::QueuedConnection);
    });
}

void CodeRunner::interrupt()
{
    m_interrupted = true;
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
