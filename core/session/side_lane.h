#pragma once

#include "core/session/job.h"
#include "core/session/stored_chat.h"

namespace retort {

/// Holds the job that serves the user's own code while the chat's one job is a request to the model. That job starts
/// the sandbox or runs the code. It may outlast the request, and the chat then waits for it.
class SideLane : public QObject {
    Q_OBJECT

public:
    explicit SideLane(StoredChat& chat) : m_chat(chat) {}

    bool isBusy() const { return m_job; }
    /// The proposal that is being run; 0 while the sandbox starts.
    EntryId running() const { return m_running; }
    /// The oldest code of the user's that has no result yet, or 0.
    EntryId waiting() const;

    /// Takes the job over. `running` is the proposal that it runs, if any.
    void begin(Job* job, EntryId running);
    /// Gives the waiting code its result. The model's turn goes on.
    void giveUp(RunStatus status, const QString& reason);
    void stop();
    void abandon();

signals:
    void changed();
    void ended();

private:
    StoredChat& m_chat;
    Job* m_job = nullptr;
    EntryId m_running = 0;
    bool m_stopped = false;
};

} // namespace retort
