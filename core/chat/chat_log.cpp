#include "core/chat/chat_log.h"

#include "core/runtime/languages.h"

namespace retort {

ChatLog::ChatLog(const QList<Entry>& branch, EntryId lastId) : m_lastId(lastId)
{
    for (const Entry& entry : branch)
        add(entry);
}

EntryId ChatLog::append(EntryBody body)
{
    const EntryId head = m_entries.isEmpty() ? 0 : m_entries.constLast().id;
    add({++m_lastId, head, QDateTime::currentDateTimeUtc(), std::move(body)});
    return m_lastId;
}

ChatLog ChatLog::before(EntryId id) const
{
    return {m_entries.first(m_positions.value(id, m_entries.size())), m_lastId};
}

void ChatLog::count(const Usage& usage)
{
    m_tokensUsed += qint64(usage.inputTokens) + usage.outputTokens;
    m_tokensCached += usage.cachedTokens;
}

void ChatLog::add(const Entry& entry)
{
    m_positions.insert(entry.id, m_entries.size());
    m_entries.append(entry);
    if (const auto* proposal = entry.as<Proposal>()) {
        m_proposalsOfReply[proposal->reply].append(entry.id);
        m_open.append(entry.id);
    } else if (const auto* decision = entry.as<Decision>()) {
        m_outcomes[decision->proposal].decision = entry.id;
    } else if (const auto* start = entry.as<RunStart>()) {
        m_outcomes[start->proposal].start = entry.id;
        const Proposal* started = body<Proposal>(start->proposal);
        m_expectsVariables = m_expectsVariables || !started || !isEdit(started->language);
    } else if (const auto* result = entry.as<RunResult>()) {
        m_outcomes[result->proposal].result = entry.id;
        m_open.removeOne(result->proposal);
    } else if (const auto* reply = entry.as<Reply>()) {
        count(reply->content.usage);
        for (auto older = m_entries.crbegin() + 1;
             reply->after && older != m_entries.crend() && older->id > reply->after; ++older)
            m_duringReplies.insert(older->id);
        if (reply->reviews)
            m_reviewsOfReply[reply->reviews].append(entry.id);
    } else if (const auto* handover = entry.as<Handover>()) {
        count(handover->usage);
    } else if (const auto* summary = entry.as<Summary>()) {
        count(summary->usage);
        m_summary = entry.id;
    } else if (entry.as<Restore>()) {
        m_openRestore = entry.id;
    } else if (const auto* restored = entry.as<Restored>()) {
        m_openRestore = 0;
        if (const Restore* restore = body<Restore>(restored->restore); restore && !restored->failed) {
            m_restoresDone << restored->restore;
            if (restore->undoes)
                m_undos.insert(restore->undoes, restored->restore);
        }
    } else if (const auto* notice = entry.as<Notice>()) {
        m_expectsVariables =
            notice->kind == Notice::Kind::Rebuilt || (m_expectsVariables && notice->kind != Notice::Kind::StateLost);
    }
}

const Entry* ChatLog::entry(EntryId id) const
{
    const qsizetype position = m_positions.value(id, -1);
    return position < 0 ? nullptr : &m_entries.at(position);
}

template <typename Body>
const Body* ChatLog::body(EntryId id) const
{
    const Entry* found = entry(id);
    return found ? found->as<Body>() : nullptr;
}

Cell ChatLog::cell(EntryId proposal) const
{
    const Outcome outcome = m_outcomes.value(proposal);
    return {proposal, body<Proposal>(proposal), body<Decision>(outcome.decision), body<RunStart>(outcome.start),
            body<RunResult>(outcome.result)};
}

EntryId ChatLog::undoOf(EntryId id) const
{
    // Each undo in the chain cancels the one before it.
    EntryId last = 0;
    bool undone = false;
    for (EntryId next = m_undos.value(id); next > std::max(id, last); next = m_undos.value(next)) {
        last = next;
        undone = !undone;
    }
    return undone ? last : 0;
}

const Summary* ChatLog::summary() const
{
    return body<Summary>(m_summary);
}

QList<const Reply*> ChatLog::reviewsOf(EntryId reply) const
{
    QList<const Reply*> reviews;
    for (const EntryId id : m_reviewsOfReply.value(reply))
        reviews.append(body<Reply>(id));
    return reviews;
}

QList<Cell> ChatLog::cellsOf(EntryId reply) const
{
    QList<Cell> cells;
    for (const EntryId id : m_proposalsOfReply.value(reply))
        cells.append(cell(id));
    return cells;
}

} // namespace retort
