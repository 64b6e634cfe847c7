#include "core/chat/sent_log/outgoing.h"

#include "core/chat/chat_store.h"
#include "core/chat/sent_log/sent_log.h"
#include "core/chat/sent_log/sent_statements.h"

namespace retort {
namespace {

struct OutgoingNotes {
    Q_DECLARE_TR_FUNCTIONS(retort::OutgoingNotes)

public:
    static QStringList of(const ChatInfo& chat, const QString& folder, bool lacksRequests)
    {
        using enum SentFact;
        QStringList notes;
        if (SentLog::holds(folder, RanOnE2b) || !chat.cloudSandbox.isEmpty())
            notes << tr("This chat ran on E2B. Its code and the files of its workspace went there.");
        if (SentLog::holds(folder, RanOnRemoteEngine))
            notes << tr("This chat ran in a container that was given its code and a copy of its files. If the engine "
                        "is remote, they went to that machine.");
        if (SentLog::holds(folder, RanOnHost))
            notes << tr("This chat ran in host mode. Retort does not see the connections that code makes there.");
        if (SentLog::holds(folder, NetworkWasOpen))
            notes << tr("This chat ran in a sandbox with a network of its own. Retort does not see the connections "
                        "that code makes there.");
        if (SentLog::holds(folder, OldestDropped))
            notes << tr("The oldest requests are gone, because a chat keeps at most %1 MiB of them.")
                         .arg(maxSentLogBytes >> 20);
        else if (lacksRequests)
            notes << tr("This chat has answers to requests that were not recorded.");
        if (SentLog::holds(folder, NotAllKept))
            notes << tr("Some requests are missing, because they could not be written to disk.");
        return notes;
    }

    static QString damage() { return tr("Some requests are missing, because their record was cut short or damaged."); }
};

Result<QMap<EntryId, Entry>> entriesOfAllBranches(const ChatStore& store, const QString& chat)
{
    const auto forks = store.forks(chat);
    if (!forks)
        return failure(forks.error());
    // The first entry, since a chat that was just rewound has not forked yet.
    QList<EntryId> starts{1};
    for (const QList<EntryId>& alternatives : *forks)
        starts << alternatives;
    QMap<EntryId, Entry> entries;
    for (const EntryId start : std::as_const(starts)) {
        if (entries.contains(start))
            continue;
        const Result<ChatLog> branch = store.log(chat, start);
        if (!branch)
            return failure(branch.error());
        for (const Entry& entry : branch->entries())
            entries.insert(entry.id, entry);
    }
    return entries;
}

} // namespace

Result<Outgoing> readOutgoing(const ChatStore& store, const QString& chat, const QString& chatFolder)
{
    const Result<ChatInfo> info = store.info(chat);
    const auto entries = entriesOfAllBranches(store, chat);
    if (!info || !entries)
        return failure(info ? entries.error() : info.error());

    Outgoing outgoing;
    qsizetype answers = 0;
    for (const Entry& entry : *entries) {
        const auto* result = entry.as<RunResult>();
        if (result && (!result->contacts.isEmpty() || !result->toolUses.isEmpty() || !result->queries.isEmpty()))
            outgoing.runs.append({entry.time, result->contacts, result->toolUses, result->queries});
        if (const auto* reply = entry.as<Reply>(); reply && !reply->content.text.isEmpty())
            ++answers;
    }
    outgoing.runs += statementsBeside(outgoing.runs, chatFolder);
    std::ranges::stable_sort(outgoing.runs, {}, &OutgoingRun::time);
    const bool whole =
        SentLog::visit(chatFolder, [&](const SentRequest& request, const auto&) { outgoing.requests << request; });
    const auto questions = std::ranges::count(outgoing.requests, SentRequest::Purpose::Models, &SentRequest::purpose);
    outgoing.notes = OutgoingNotes::of(*info, chatFolder, whole && answers > outgoing.requests.size() - questions);
    if (!whole)
        outgoing.notes << OutgoingNotes::damage();
    return outgoing;
}

} // namespace retort
