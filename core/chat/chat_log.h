#pragma once

#include "core/chat/entry.h"

#include <QHash>
#include <QSet>

namespace retort {

/// A proposal and what became of it. The pointers last until the log grows.
struct Cell {
    EntryId id = 0;
    const Proposal* proposal = nullptr;
    const Decision* decision = nullptr;
    const RunStart* start = nullptr;
    const RunResult* result = nullptr;

    explicit operator bool() const { return proposal; }
    bool edited() const { return decision && decision->verdict == Decision::Verdict::Edited; }
    /// The version of record.
    const QString& code() const { return edited() ? decision->code : proposal->code; }
};

/// One branch of a chat, oldest entry first.
class ChatLog {
public:
    ChatLog() = default;
    /// lastId is the highest id on any branch.
    ChatLog(const QList<Entry>& branch, EntryId lastId);

    EntryId append(EntryBody body);
    /// The branch up to, but without, that entry.
    ChatLog before(EntryId id) const;

    const QList<Entry>& entries() const { return m_entries; }
    const Entry* entry(EntryId id) const;
    Cell cell(EntryId proposal) const;
    QList<Cell> cellsOf(EntryId reply) const;
    /// The verdicts on the code of a reply.
    QList<const Reply*> reviewsOf(EntryId reply) const;
    /// Whether the entry came while a model wrote the reply that follows it, which so knew nothing of it.
    bool cameDuringReply(EntryId id) const { return m_duringReplies.contains(id); }
    /// What the model is told in place of the oldest entries, or null.
    const Summary* summary() const;
    /// Of all requests on this branch, as the servers counted them.
    qint64 tokensUsed() const { return m_tokensUsed; }
    qint64 tokensCached() const { return m_tokensCached; }
    /// The latest Restore, if its effect is that this proposal or Restore is taken back; else 0.
    EntryId undoOf(EntryId id) const;
    /// Whether that Restore has put all its files in place. Until then it takes nothing back.
    bool isDone(EntryId restore) const { return m_restoresDone.contains(restore); }
    /// A Restore whose files may not all be in place yet; else 0.
    EntryId openRestore() const { return m_openRestore; }
    /// The proposals with no result yet, oldest first.
    const QList<EntryId>& openProposals() const { return m_open; }

    /// Whether code has run since the last notice that variables were lost.
    bool expectsVariables() const { return m_expectsVariables; }

private:
    struct Outcome {
        EntryId decision = 0;
        EntryId start = 0;
        EntryId result = 0;
    };

    void add(const Entry& entry);
    void count(const Usage& usage);
    template <typename Body>
    const Body* body(EntryId id) const;

    QList<Entry> m_entries;
    QHash<EntryId, qsizetype> m_positions;
    QHash<EntryId, Outcome> m_outcomes;
    QHash<EntryId, QList<EntryId>> m_proposalsOfReply;
    QHash<EntryId, QList<EntryId>> m_reviewsOfReply;
    QList<EntryId> m_open;
    QSet<EntryId> m_duringReplies;
    QHash<EntryId, EntryId> m_undos;
    QSet<EntryId> m_restoresDone;
    EntryId m_openRestore = 0;
    EntryId m_summary = 0;
    qint64 m_tokensUsed = 0;
    qint64 m_tokensCached = 0;
    EntryId m_lastId = 0;
    bool m_expectsVariables = false;
};

} // namespace retort
