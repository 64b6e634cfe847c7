#pragma once

#include "core/files/workspace.h"
#include "core/session/chosen_folder.h"
#include "core/session/file_guard.h"

#include <QFuture>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace retort {

class Attacher;
class PagePictures;
struct EditPlan;

/// Runs code in a chat's sandbox between two snapshots of its workspace.
class CodeRunner : public QObject {
    Q_OBJECT

public:
    CodeRunner(ChatFolders folders, ChatSandbox& sandbox);
    ~CodeRunner() override;

    const BlobStore& blobs() const { return m_blobs; }
    /// Draws the pages that runs display.
    PagePictures& pages() const { return *m_pages; }
    /// What the run under way has shown so far. Their forms hold their data, and are not in `blobs` yet.
    QList<OutputItem> items() const;
    QString console() const { return consoleOf(items()); }
    /// Whether the run under way is about to time out.
    bool isNearDeadline() const { return m_nearDeadline; }

    /// Fails for as long as the user's folder is lost.
    Result<> openWorkspace();
    /// The same, before a sandbox is asked for. Ends one that works in a folder which is no longer the workspace.
    Result<> prepareWorkspace();
    bool isFolderLost() const { return m_folders.isUsersWorkspace() && m_chosen.isLost(); }
    FileGuard& guard() { return m_guard; }
    const FileGuard& guard() const { return m_guard; }
    QFuture<Result<QList<Attachment>>> attach(const QStringList& paths, Attacher& attacher);

    /// Calls `work(Workspace&, const BlobStore&)`, which returns a Result, off this thread and after all earlier work
    /// on the workspace.
    template <typename Work>
    auto onFiles(const Work& work)
    {
        using Outcome = std::invoke_result_t<Work, Workspace&, const BlobStore&>;
        if (const Result<> opened = openWorkspace(); !opened)
            return readyFuture<Outcome>(failure(opened.error()));
        return QtConcurrent::run(&m_fileWork,
                                 [work, workspace = m_workspace, blobs = m_blobs] { return work(*workspace, blobs); });
    }

    /// Ends in `failed`, `postponed` or `finished`. The code starts right after `aboutToRun`, unless interrupted there.
    /// With `saveAs`, Python's variables are saved under that key afterwards.
    void run(const Cell& cell, const ChatSettings& settings, const QString& saveAs = {});

    void interrupt();
    /// Code that has not begun never will.
    void abandon() { m_interrupted = true; }
    /// The program is ending. Ends the sandbox, waits for the run's files, and returns `unfinished` with them.
    RunResult endNow(RunResult unfinished);
    /// The same for a run of a program that died, which saw it running for the last time at `lastSeen`.
    RunResult endLost(RunResult unfinished, const Cell& cell, const QDateTime& lastSeen);
    void extendDeadline(int seconds);

signals:
    void failed(const QString& reason);
    /// The code has not run, and needs a new sandbox first.
    void postponed();
    /// Something was refused for that reason.
    void folderLost(const QString& description);
    void aboutToRun(const retort::RunStart& start, const QStringList& filesNotKept);
    void finished(const retort::RunResult& result, const QStringList& warnings);
    void deadlineChanged();
    // What `onFiles` is given between these two comes between a run's two snapshots.
    void workspaceTaken();
    void workspaceFreed();

private:
    struct Prepared;

    void begin();
    void launch(const Result<Prepared>& prepared);
    /// For code that got no further than the allow-list.
    void refuse(RunStatus status, const QString& why);
    QString changedVariables();
    void applyEdit(const EditPlan& plan);
    void collect(const RunOutcome& outcome, const QString& diff = {});
    void setHurried(bool hurried);
    void setNearDeadline(bool near);
    QString logName() const;

    ChatFolders m_folders;
    BlobStore m_blobs;
    std::unique_ptr<PagePictures> m_pages;
    std::shared_ptr<Workspace> m_workspace;
    ChatSandbox& m_sandbox;
    ChosenFolder m_chosen;
    FileGuard m_guard;
    QFuture<std::pair<RunResult, QStringList>> m_ending;
    QThreadPool m_fileWork; ///< One thread, so that work on the workspace keeps its order.
    EntryId m_proposal = 0;
    RunRequest m_request;
    QStringList m_hosts;
    ChatSettings m_settings;
    QString m_variablesTold;
    QString m_saveAs;
    QString m_editBasis;
    bool m_interrupted = false;
    bool m_awaitsSnapshot = false;
    bool m_launched = false;
    bool m_inSandbox = false;
    bool m_nearDeadline = false;
};

} // namespace retort
