#include "core/features/replay/replayer.h"

#include "core/features/replay/layer_copy.h"
#include "core/files/protected_folders.h"
#include "core/files/removal.h"
#include "core/sandbox/backend.h"

#include <QDir>
#include <QUuid>
#include <QtConcurrentRun>

namespace retort {
namespace {

ChatFolders foldersForReplay(const ChatFolders& chat)
{
    ChatFolders folders = chat.forRerun("replay-" + QUuid::createUuid().toString(QUuid::Id128).first(8));
    // The packages are a copy as well, since cells install and every sandbox lays the layer out anew.
    folders.own = folders.scratch;
    return folders;
}

ChatInfo chatForReplay(const ReplayPlan& plan)
{
    ChatInfo chat = plan.chat;
    chat.settings = plan.settings;
    return chat;
}

void removeAfter(QFuture<void> copying, const ChatFolders& folders)
{
    copying.waitForFinished();
    removeTree(folders.scratch);
    QDir().rmdir(folders.reruns);
}

} // namespace

Replayer::Replayer(ReplayPlan plan, const ChatServices& services)
    : m_plan(std::move(plan)), m_services(services), m_folders(foldersForReplay(m_plan.folders)),
      m_sandbox(m_folders, services),
      m_rerun(std::make_unique<Rerun>(Rerun::Aim::Proof, chatForReplay(m_plan), m_folders,
                                      resolvedPath(m_plan.folders.workspace), m_sandbox)),
      m_comparer(*services.data, m_plan, m_folders)
{
    connect(&m_sandbox, &ChatSandbox::started, this, [this] {
        m_sandboxInfo = m_sandbox.kernel()->info();
        if (!m_sandboxInfo.remoteId.isEmpty())
            m_cloudSandboxes << m_sandboxInfo.remoteId;
    });
    connect(&m_sandbox, &ChatSandbox::progressed, this, [this] {
        if (!m_sandbox.progress().isEmpty())
            emit progressed(m_sandbox.progress());
    });
    connect(m_rerun.get(), &Rerun::stepBegan, this, &Replayer::stepBegan);
    connect(m_rerun.get(), &Rerun::stepFinished, &m_comparer, &RunComparer::add);
    connect(&m_comparer, &RunComparer::compared, this,
            [this](qsizetype index, const RunResult& result, RunComparison comparison) {
                if (!comparison.matches())
                    comparison.remarks << m_plan.likelyCauses(m_plan.steps[index]);
                if (!m_plan.steps[index].original.queries.isEmpty())
                    comparison.remarks << tr(
                        "Its queries got their stored results. No database was asked or written to.");
                emit compared(index, result, comparison);
                finishWhenCompared();
            });
}

Replayer::~Replayer()
{
    *m_isCancelled = true;
    m_rerun->cancel();
    m_sandbox.shutDown();
    // This waits for its work on the folder.
    m_rerun.reset();
    if (!m_isRemoved)
        std::ignore = QtConcurrent::run(removeAfter, m_copying, m_folders);
}

QFuture<Result<>> Replayer::start()
{
    const auto copy = [from = m_plan.packages(), to = m_folders.packages(m_plan.settings.sandbox),
                       isCancelled = m_isCancelled] { return copyPackages(from, to, *isCancelled); };
    const QFuture<Result<>> copying = QtConcurrent::run(copy);
    m_copying = QFuture<void>(copying);
    whenDone(copying, this, [this](const Result<>& copied) {
        if (m_isEnding || !copied)
            return end(copied);
        whenDone(m_rerun->start(m_plan.steps, m_plan.hosts), this, [this](const Result<>& ran) { end(ran); });
    });
    return m_finished.future();
}

void Replayer::cancel()
{
    *m_isCancelled = true;
    m_comparer.cancel();
    end(failure(tr("It was cancelled.")));
}

void Replayer::end(const Result<>& outcome)
{
    if (m_isEnding)
        return;
    m_outcome = outcome;
    finishWhenCompared();
}

void Replayer::finishWhenCompared()
{
    if (!m_outcome || !m_comparer.isIdle() || std::exchange(m_isEnding, true))
        return;
    m_rerun->cancel();
    m_sandbox.shutDown();
    endCloudSandboxes();
}

void Replayer::endCloudSandboxes()
{
    if (m_cloudSandboxes.isEmpty())
        return removeFolder();
    const auto discard = [this](const QString& key) {
        return usualCloud().discard(key, m_cloudSandboxes.takeLast(), this);
    };
    whenDone(chain(m_services.keys->forCloud(), this, discard), this, [this](const Result<>& discarded) {
        if (!discarded)
            emit progressed(discarded.error());
        endCloudSandboxes();
    });
}

void Replayer::removeFolder()
{
    whenDone(m_rerun->filesAtRest(), this, [this](const Result<>&) {
        m_isRemoved = true;
        whenDone(QtConcurrent::run(removeAfter, m_copying, m_folders), this, [this] { m_finished.give(*m_outcome); });
    });
}

} // namespace retort
