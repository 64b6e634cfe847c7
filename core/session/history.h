#pragma once

#include "core/session/code_runner.h"
#include "core/session/job.h"
#include "core/session/stored_chat.h"

namespace retort {

struct RestoreOutcome;
struct RestorePlan;
struct VariablesPlan;

inline constexpr qsizetype maxMessageLength = 200'000;

/// A move to another point of a chat that takes the files along.
struct BranchMove {
    EntryId entry = 0;
    bool rewinds = true; ///< To just before the entry, on a new branch. Else to the end of the entry's branch.
    QStringList spared;  ///< Files that the user chose to keep as they are.
    std::optional<QStringList> rebuildsWith; ///< As for History::allowRunningAgain; nothing if the user has not agreed.
};

/// The ways back in a chat: other versions of a message, undoing a run, rewinding, and rebuilding variables. Each only
/// writes to the log what is wanted; the session then asks for the job that is due. All refuse while the chat is busy.
class History : public QObject {
    Q_OBJECT

public:
    History(StoredChat& chat, const ChatFolders& folders, ChatSandbox& sandbox, CodeRunner& runner,
            std::function<bool()> isBusy);

    /// The latest that has text, or 0.
    EntryId lastMessage() const;
    QList<EntryId> alternatives(EntryId id) const { return m_chat.alternatives(id); }
    Result<ChatLog> branchThrough(EntryId alternative) const { return m_chat.branchThrough(alternative); }
    /// Whether that branch has other files or variables than this one.
    bool ranOtherCode(const ChatLog& branch) const;

    // Files and variables stay as they are.
    /// Sends the text in place of an earlier message, with the same files, on a new branch.
    Result<> resend(EntryId message, const QString& text);
    /// Sends the last message again, if there is one.
    Result<> regenerate();
    Result<> switchBranch(EntryId alternative);

    // A plan changes nothing. It is for the user to look at, and then to hand back.
    /// For a proposal, or for an earlier undo.
    QFuture<Result<RestorePlan>> planUndo(EntryId id);
    QFuture<Result<RestorePlan>> planMove(const ChatLog& target);
    Result<> undo(EntryId id, const RestorePlan& plan, const QStringList& spared = {});
    Result<> moveTo(const BranchMove& move, const RestorePlan& plan);

    /// Whether code has run whose variables no sandbox holds.
    bool lacksVariables() const;
    bool hasSavedVariables() const;
    /// What it takes to give a new sandbox that branch's variables.
    VariablesPlan variablesOf(const ChatLog& branch) const;
    VariablesPlan variablesAfterUndo(EntryId id) const;
    /// The latest run that counts and changed files or variables, or 0.
    EntryId lastRunWithChanges() const;
    /// The user's yes to the next plan's steps, which then reach these hosts. Nothing takes it back.
    void allowRunningAgain(const std::optional<QStringList>& hosts) { m_rebuildDue = hosts; }
    /// Now, and not only before the next run.
    void loadVariables();
    /// Runs all cells again, or only those behind what is not saved.
    void rebuildVariables(const QStringList& hosts, bool runsAll = true);

    // For the session.
    /// Starts the restore of files or of variables that is due; null if none is.
    Job* startDueJob();
    /// Starts to bring back the variables that the sandbox lacks, if there are any.
    Job* startReturn(Job::Next then = Job::Next::GoOn);
    /// Logs that code ran on a branch that was left, if the model has not been told yet.
    void noteOtherBranch();
    /// Logs this, if there were any.
    void noteLostVariables(const QString& text);

signals:
    /// The log is another one, so every id taken from the old one is void.
    void branchChanged();
    /// The log calls for something.
    void changed(retort::Job::Next next);

private:
    Result<> checkIdle(bool hasTarget = true) const;
    void enterBranch(const ChatLog& former);
    QFuture<bool> endSandbox();
    Job* startRestore(EntryId id);
    Job::Next onRestored(EntryId id, const RestoreOutcome& outcome);

    StoredChat& m_chat;
    const ChatFolders& m_folders;
    ChatSandbox& m_sandbox;
    CodeRunner& m_runner;
    std::function<bool()> m_isBusy;
    std::optional<QStringList> m_rebuildDue; ///< The user has agreed that cells run again, with these hosts.
    bool m_rebuildsAll = false;
    bool m_returnIsDue = false;
    bool m_cellsWereStopped = false;
    EntryId m_untried = 0;    ///< A Restore that was just logged, as opposed to one that was cut short.
    EntryId m_formerHead = 0; ///< Where the chat returns to if that one is a move, and fails.
    bool m_otherBranchRan = false;
};

Result<> checkMessageLength(const QString& text);

} // namespace retort
