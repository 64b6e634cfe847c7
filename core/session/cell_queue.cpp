#include "core/session/cell_queue.h"

#include "core/agent/proposals.h"
#include "core/session/chat_session.h"

namespace retort {

Result<> checkCodeLength(const QString& code)
{
    if (code.size() > maxCodeLength)
        return failure(ChatSession::tr("A cell may have %L1 characters. Put long data in a file.").arg(maxCodeLength));
    return {};
}

CellQueue::CellQueue(ChatSession& session) : m_session(session)
{
    const auto goOn = [this] {
        if (const Result<> started = startNext(); !started)
            emit failed(started.error());
    };
    // Queued, since the chat is in the middle of its own step.
    connect(&session, &ChatSession::activityChanged, this, goOn, Qt::QueuedConnection);
    connect(&session, &ChatSession::entryAppended, this, &CellQueue::onEntry);
    connect(&session, &ChatSession::branchChanged, this, &CellQueue::clear);
}

Result<> CellQueue::add(const QList<CodeCell>& cells)
{
    for (const CodeCell& cell : cells) {
        if (Result<> fits = checkCodeLength(cell.code); !fits)
            return fits;
    }
    m_waiting += cells;
    emit changed();
    return startNext();
}

void CellQueue::clear()
{
    if (!std::exchange(m_waiting, {}).isEmpty())
        emit changed();
}

Result<> CellQueue::startNext()
{
    if (m_waiting.isEmpty() || !m_session.canRunCode())
        return {};
    const CodeCell cell = m_waiting.takeFirst();
    Result<> started = m_session.saveProblem().isEmpty() ? m_session.runCode(cell.language, cell.code)
                                                         : failure(m_session.saveProblem());
    if (!started)
        m_waiting.clear();
    emit changed();
    return started;
}

void CellQueue::onEntry(EntryId id)
{
    const auto* result = m_session.log().entry(id)->as<RunResult>();
    const Cell cell = m_session.log().cell(result ? result->proposal : 0);
    if (result && cell && cell.proposal->byUser() && result->output.status != RunStatus::Ok)
        clear();
}

} // namespace retort
