#pragma once

#include "core/session/code_runner.h"
#include "core/session/job.h"
#include "core/session/stored_chat.h"

namespace retort {

struct RestoreOutcome;
struct RestorePlan;

inline constexpr qsizetype maxMessageLength = 200'000;

/// A move to another point of a chat that takes the files along.
struct BranchMove {
    EntryId entry = 0;
    bool rewinds = true; ///< To just before the entry, on a new branch. Else to the end of the entry's branch.
    QStringList spared;  ///< Files that the user chose to keep as they are.
    std::optional<QStringList> rebuildsWith; ///< The hosts to open while variables are rebuilt; nothing for no rebuild.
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

    bool canRebuild() const;
    /// Whether code has run whose variables no sandbox holds.
    bool hasLostVariables() const;
    void rebuildVariables(const QStringList& hosts);

    // For the session.
    /// Starts the restore or the rebuild that is due; null if none is.
    Job* startDueJob();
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
    Job* startRestore(EntryId id);
    Job::Next onRestored(EntryId id, const RestoreOutcome& outcome);

    StoredChat& m_chat;
    const ChatFolders& m_folders;
    ChatSandbox& m_sandbox;
    CodeRunner& m_runner;
    std::function<bool()> m_isBusy;
    std::optional<QStringList> m_rebuildDue; ///< With these hosts.
    EntryId m_untried = 0;                   ///< A Restore that was just logged, as opposed to one that was cut short.
    EntryId m_formerHead = 0;                ///< Where the chat returns to if that one is a move, and fails.
    bool m_otherBranchRan = false;
};

Result<> checkMessageLength(const QString& text);

} // namespace retort
