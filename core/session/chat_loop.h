#pragma once

#include "core/session/cell_run.h"
#include "core/session/history.h"
#include "core/session/model_fit.h"
#include "core/session/permissions.h"
#include "core/session/responder.h"
#include "core/session/side_lane.h"

namespace retort {

class ChatInstructions;
class EditReview;

enum class Activity { Idle, Reviewing, Preparing, Starting, Asking, Running };

/// Reads a chat's log, runs the one Job that it calls for, and reads it again, until the user is needed.
/// While that job asks the model, a SideLane runs the user's own code.
class ChatLoop : public QObject {
    Q_OBJECT

public:
    /// What the jobs work with. All outlive the loop.
    struct Parts {
        StoredChat& chat;
        ChatSandbox& sandbox;
        CodeRunner& runner;
        Responder& responder;
        ModelFit& fit;
        Permissions& permissions;
        History& history;
        ToolHub& tools;
        const ChatFolders& folders;
        EditReview& edits;
        ChatInstructions& instructions;
    };

    explicit ChatLoop(const Parts& parts);

    Activity activity() const { return m_activity; }
    bool isBusy() const { return m_activity != Activity::Idle && m_activity != Activity::Reviewing; }
    /// The proposal that waits or runs, or 0.
    EntryId proposal() const { return m_proposal; }
    /// The proposal that is being run, or 0. It can be the user's while the activity is Asking.
    EntryId running() const { return m_activity == Activity::Running ? m_proposal : m_side.running(); }
    bool canRunBeside() const
    {
        return m_activity == Activity::Asking && m_job && !m_stopRequested && !m_side.waiting();
    }
    QString statusText() const { return m_job ? m_job->statusText() : QString(); }
    /// The sandbox, if it is up, with the tools and the instructions.
    PromptInputs offered() const;
    void setInstructions(const QString& instructions) { m_instructions = instructions; }

    /// Ends once `offered` has the project's files as they are now.
    QFuture<bool> outlineProject();

    // Only while no job is under way.
    void next(Job::Next next = Job::Next::GoOn);
    /// Takes the job over, and goes on when it ends.
    void begin(Job* job, Activity activity = Activity::Preparing, EntryId proposal = 0);
    void giveUp(const QString& reason);
    /// Busy with no job, while the log is being read.
    void hold() { setActivity(Activity::Preparing); }
    /// Ends a sandbox whose settings have changed.
    void dropOutdatedSandbox();

    /// While `canRunBeside`: runs the user's code that was just logged.
    void runBeside();

    void stop();
    /// Like `stop`, but the model's turn goes on if the user's code began while it was writing.
    void stopRun() { m_side.isBusy() ? m_side.stop() : stop(); }
    /// The chat is being closed. Logs the reply or the output that was under way.
    void abandon();

signals:
    void activityChanged();
    /// Nothing more happens until the user acts.
    void settled();

private:
    Policy policy() const;
    Step appendWhatFollows();
    void proceed();
    void onSideChanged();
    void onSideEnded();
    void comeToRest();
    void review(EntryId proposal);
    bool ensureCredentialsHidden();
    bool ensureEditFits(EntryId proposal);
    bool ensureInstructionsRead();
    bool ensureSandbox();
    bool ensureTools();
    bool ensureOutlines();
    bool ensureProjectOutlined();
    void setActivity(Activity activity, EntryId proposal = 0);

    Parts m_parts;
    StoredChat& m_chat;
    FileWarnings m_warnings;
    SideLane m_side;
    Job* m_job = nullptr;
    Activity m_activity = Activity::Idle;
    EntryId m_proposal = 0;
    EntryId m_comparedAt = 0; ///< The end of the log when an edit was last held against the files.
    bool m_stopRequested = false;
    QString m_instructions;
    QStringList m_toolProblemsTold;
    QStringList m_projectOutline;
    std::optional<EntryId> m_outlinedFor; ///< The message that was the latest then.
};

} // namespace retort
