#pragma once

#include "core/base/result.h"
#include "core/chat/chat_log.h"
#include "core/settings/chat_settings.h"

#include <QCoreApplication>

#include <memory>
#include <span>

class QSqlQuery;

namespace retort {

struct ChatInfo {
    QString id;
    QString title;
    QDateTime updated;
    QString workDir; ///< Empty for a folder of the chat's own.
    ChatSettings settings;
    QJsonObject drafts; ///< What was typed but not yet sent or run.
    QStringList allowedHosts;
    QString cloudSandbox; ///< The id of the one to use again.
    QStringList allowedTools;
    bool pinned = false;
};

/// All chats, in one SQLite file that several programs may share.
class ChatStore {
    Q_DECLARE_TR_FUNCTIONS(retort::ChatStore)

public:
    /// Never changes a file that is damaged or from a newer version.
    static Result<std::unique_ptr<ChatStore>> open(const QString& path);
    ~ChatStore();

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

private:
    explicit ChatStore(QString path);

    Result<QSqlQuery> execute(const QString& sql, const QVariantList& values = {}) const;
    Result<> transaction(const std::function<Result<>()>& work);
    Result<> prepareSchema();
    Result<> append(const QString& chat, const Entry& entry);
    QString explain(const QSqlQuery& query) const;

    QString m_path;
    QString m_connection;
};

} // namespace retort
