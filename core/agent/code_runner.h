#pragma once

#include "core/agent/chat_folders.h"
#include "core/kernel/kernel.h"
#include "core/workspace/workspace.h"

#include <QFuture>
#include <QThreadPool>

namespace retort {

/// A chat's sandbox and workspace: runs code between two snapshots.
class CodeRunner : public QObject {
    Q_OBJECT

public:
    explicit CodeRunner(ChatFolders folders);
    ~CodeRunner() override;

    const BlobStore& blobs() const { return m_blobs; }
    /// Null until first started.
    const Kernel* kernel() const { return m_kernel.get(); }
    /// The console text of the run under way.
    QString console() const { return m_launched ? m_kernel->console() : QString(); }
    /// Whether the run under way is about to time out.
    bool isNearDeadline() const { return m_nearDeadline; }
    /// Whether a sandbox with these settings is waiting for code.
    bool isReady(const ChatSettings& settings) const;

    Result<> openWorkspace();
    QFuture<Result<QList<Attachment>>> attach(const QStringList& paths);

    /// Replaces a sandbox that has other settings. Ends in `started` or `failed`.
    Result<> start(const ChatSettings& settings);
    void shutDown();

    /// Ends in `failed` or `finished`. The code starts right after `aboutToRun`, unless interrupted there.
    void run(const Cell& cell, int timeoutSeconds);

    void interrupt();
    void extendDeadline(int seconds);

signals:
    void started();
    void failed(const QString& reason);
    void aboutToRun(const retort::RunStart& start);
    void finished(const retort::RunResult& result, const QStringList& warnings);
    void stateLost(const QString& reason);
    void kernelChanged();
    void consoleChanged();
    void deadlineChanged();

private:
    SandboxOptions optionsFor(const ChatSettings& settings) const;
    void launch(const RunRequest& request, const Result<QString>& snapshot);
    void collect(const RunOutcome& outcome);
    void setNearDeadline(bool near);
    QString logName() const;

    ChatFolders m_folders;
    BlobStore m_blobs;
    std::shared_ptr<Workspace> m_workspace;
    std::unique_ptr<Kernel> m_kernel;
    QThreadPool m_fileWork; ///< One thread, so that work on the workspace keeps its order.
    EntryId m_proposal = 0;
    bool m_interrupted = false;
    bool m_launched = false;
    bool m_nearDeadline = false;
};

} // namespace retort
