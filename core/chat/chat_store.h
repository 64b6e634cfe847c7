#pragma once

#include "core/chat/chat_log.h"
#include "core/chat/history_file.h"
#include "core/chat/settings/chat_settings.h"
#include "core/runtime/services/databases/database_grant.h"

#include <span>

namespace retort {

struct ChatInfo {
    QString id;
    QString title;
    QDateTime updated;
    QString workDir; ///< Empty for a folder of the chat's own.
    ChatSettings settings;
    JsonObject drafts; ///< What was typed but not yet sent or run.
    QStringList allowedHosts;
    QString cloudSandbox; ///< The id of the one to use again.
    QStringList allowedTools;
    bool pinned = false;
    QList<DatabaseGrant> databases; ///< Some may have lapsed: see `grantsInForce`.
};

/// All chats and their entries, as the rows of a HistoryFile. Every call blocks; another thread opens a store of its
/// own.
class ChatStore {
    Q_DECLARE_TR_FUNCTIONS(retort::ChatStore)

public:
    static Result<std::unique_ptr<ChatStore>> open(const QString& path);
    explicit ChatStore(std::shared_ptr<HistoryFile> file) : m_file(std::move(file)) {}

    /// Empty until damage is found. From then on the store gives what it can read, and takes no writes.
    QString damage() const { return m_file->damage(); }

    /// A number that changes whenever another program or thread has written.
    qint64 othersWrites() const;

    /// Pinned first, then newest. With words, only the chats whose title, messages, code or output have them.
    Result<QList<ChatInfo>> list(const QString& words = {}) const;
    /// A few words around the latest place where the chat has these; empty if only its title has.
    QString excerpt(const QString& id, const QString& words) const;
    Result<ChatInfo> info(const QString& id) const;

    /// The branch that ends at the chat's head. A notice stands in for whatever cannot be read.
    /// With `through`, the branch that ends at the latest entry which is, or follows from, that one.
    Result<ChatLog> log(const QString& id, EntryId through = 0) const;
    /// The end of that branch, good only for showing. Empty if the chat is short enough to be read whole, or if its end
    /// cannot be read.
    ChatLog tail(const QString& id) const;

    /// By the entry that they follow, the alternatives where the chat forks, oldest first.
    Result<QHash<EntryId, QList<EntryId>>> forks(const QString& id) const;
    Result<> setHead(const QString& id, EntryId head);

    /// Creates or updates the chat and appends the entries, all or nothing.
    Result<> save(const ChatInfo& chat, std::span<const Entry> entries);
    Result<> remove(const QString& id);
    /// One entry and its words for the search, within a transaction of the caller's.
    Result<> append(const QString& chat, const Entry& entry);

private:
    Result<> writeHead(const QString& id, EntryId head);

    std::shared_ptr<HistoryFile> m_file;
};

} // namespace retort
