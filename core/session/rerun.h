#pragma once

#include "core/base/async.h"
#include "core/session/code_runner.h"

namespace retort {

/// A cell to run again, with what it found and what it did the first time.
struct RerunStep {
    EntryId id = 0;
    Proposal proposal; ///< With the code of record.
    RunResult original;
    QString startSnapshot;
    bool inNewSandbox = false; ///< The variables had been lost before it.
    QString saveAs;            ///< The key to save Python's variables under afterwards, if any.
};

/// Well or not. Only such a cell can be repeated.
bool ranToItsEnd(const Cell& cell);
RerunStep rerunStep(const Cell& cell);

/// The cells of the branch that ran to their end, well or not, in order.
QList<RerunStep> rerunSteps(const ChatLog& log);
/// Those that began but were stopped or timed out, and so cannot be repeated.
QList<Cell> cellsCutShort(const ChatLog& log);
/// The hosts that the branch's code was let through to, as grants.
QStringList hostsReached(const ChatLog& log);
QStringList hostsReached(const RunResult& run);

/// A cell by its first line, in quotation marks.
QString cellName(const QString& code);

/// Runs a chat's cells again in a fresh sandbox and folder, with no model and with nothing added to its log. Replay,
/// the check of an export and rebuilding variables all use it: make one, listen to its steps, and start it once.
class Rerun : public QObject {
    Q_OBJECT

public:
    enum class Aim {
        /// Each cell finds what the cells before it made this time, and what came from outside the first time.
        Proof,
        /// Each cell finds exactly the files that it found the first time, and all share one sandbox.
        Variables,
    };

    /// For Proof, `sandbox` must have been made with `folders`; for Variables it is the chat's own.
    /// `original` is the chat's workspace, from which inputs that were too large to keep are taken.
    Rerun(Aim aim, ChatInfo chat, const ChatFolders& folders, QString original, ChatSandbox& sandbox);

    /// Is called before each step, once its files are in place and the sandbox is idle. A failure ends the rerun.
    void setPreparation(std::function<QFuture<Result<>>(qsizetype index)> prepare) { m_prepare = std::move(prepare); }

    /// Code reaches these hosts and no others. A cell that fails is a result; only a step that cannot run ends it
    /// early.
    QFuture<Result<>> start(const QList<RerunStep>& steps, const QStringList& hosts);
    /// Nothing more is run or emitted, and the future gets no result. The sandbox is its owner's to end.
    void cancel();
    /// Finishes once no more work on the folder is under way.
    QFuture<Result<>> filesAtRest();

signals:
    /// For the first step, from inside `start`.
    void stepBegan(qsizetype index);
    /// `problems` names inputs that could not be put in place.
    void stepFinished(qsizetype index, const retort::RunResult& result, const QStringList& problems);

private:
    void next();
    void bringUpSandbox();
    void run();
    void end(const Result<>& outcome);

    Aim m_aim;
    ChatInfo m_chat;
    ChatFolders m_folders;
    QString m_original;
    ChatSandbox& m_sandbox;
    CodeRunner m_runner;
    QList<RerunStep> m_steps;
    QStringList m_hosts;
    QStringList m_problems;
    Promise<Result<>> m_outcome;
    std::function<QFuture<Result<>>(qsizetype)> m_prepare;
    bool m_isPrepared = false;
    qsizetype m_index = 0;
    bool m_isOver = false;
};

} // namespace retort
