#pragma once

#include "core/session/job.h"
#include "core/session/stored_chat.h"
#include "core/session/variables_plan.h"

namespace retort {

/// Gives the chat's sandbox the variables that the log calls for, by a VariablesPlan, and logs how that went.
///
/// Cells run again on a copy of the files. If all that they made can be saved, or is a shell's, it is then loaded into
/// a sandbox on the real workspace. Otherwise the chat goes on in theirs, with the files mirrored.
class VariablesReturn : public Job {
    Q_OBJECT

public:
    struct Wish {
        /// The user has agreed that cells run again, and that they reach these hosts.
        std::optional<QStringList> consent;
        bool rebuildsAll = false;
        bool wasStopped = false; ///< Cells that the user has stopped do not start again unasked.
        Next then = Next::GoOn;
    };

    VariablesReturn(StoredChat& chat, const ChatFolders& folders, ChatSandbox& sandbox, Wish wish);

    void cancel() override;

signals:
    void stoppedCells();

private:
    using OnLoaded = std::function<void(const Result<LoadReport>&)>;

    void begin();
    void loadWithoutRunning(const QString& why);
    void loadInOwnSandbox(const QString& key, const OnLoaded& onLoaded);
    void runAgain();
    QFuture<Result<>> prepareStep(qsizetype index);
    void compare(const RerunStep& step, const RunResult& result);
    bool canMove() const;
    void readShell();
    void leaveCopy();
    void moveToOwnSandbox();
    void onMoved(const Result<LoadReport>& report);
    void stayWithMirror(const std::optional<SavedState>& state);
    void concludeRunning(const Result<LoadReport>& report);
    void tellWhatIsMissing(const LoadReport& report, QStringList lines);
    void giveUp(const QString& why);
    void conclude();
    void dropRerun();

    StoredChat& m_chat;
    ChatFolders m_folders;
    ChatSandbox& m_sandbox;
    Wish m_wish;
    VariableStore m_store;
    VariablesPlan m_plan;
    std::unique_ptr<Rerun> m_rerun;
    QString m_copy;
    QString m_shell;      ///< The id of the shell's language, if the steps have no other beside Python.
    QString m_shellState; ///< Empty if it cannot be moved.
    bool m_mayLeaveCopy = true;
    QStringList m_gaps; ///< Where the variables may differ from the first time.
};

} // namespace retort
