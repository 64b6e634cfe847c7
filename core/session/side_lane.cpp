#include "core/session/side_lane.h"

namespace retort {

EntryId SideLane::waiting() const
{
    const ChatLog& log = m_chat.log();
    const auto own =
        std::ranges::find_if(log.openProposals(), [&](EntryId id) { return log.cell(id).proposal->byUser(); });
    return own == log.openProposals().end() ? 0 : *own;
}

void SideLane::begin(Job* job, EntryId running)
{
    m_job = job;
    m_running = running;
    m_stopped = false;
    job->setParent(this);
    connect(job, &Job::ended, this, [this](Job::Next, const QString& problem) {
        std::exchange(m_job, nullptr)->deleteLater();
        m_running = 0;
        if (!problem.isEmpty())
            giveUp(RunStatus::Error, tr("Not run. %1").arg(problem));
        else if (m_stopped)
            giveUp(RunStatus::Skipped, tr("Not run: stopped before it began."));
        emit ended();
    });
    emit changed();
}

void SideLane::giveUp(RunStatus status, const QString& reason)
{
    if (const EntryId proposal = waiting())
        m_chat.append(RunResult{.proposal = proposal, .output = {.status = status, .error = reason}});
}

void SideLane::stop()
{
    m_stopped = true;
    if (m_job)
        m_job->cancel();
}

void SideLane::abandon()
{
    if (m_job)
        m_job->abandon();
}

} // namespace retort
