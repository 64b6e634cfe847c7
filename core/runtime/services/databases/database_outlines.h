#pragma once

#include "core/runtime/services/databases/database_outline.h"
#include "core/runtime/services/databases/granted_databases.h"

namespace retort {

/// Reads as much of a chat's databases as its model is told: all tables of a small one, and of a large one those that
/// the user's words point to.
class DatabaseOutlines : public QObject {
public:
    explicit DatabaseOutlines(GrantedDatabases& databases);

    /// One for each grant, with what has been read so far.
    QList<DatabaseOutline> current() const;
    /// Whether `read` has yet to be called for this message of the user's, which `key` tells from others.
    bool isDue(qint64 key) const { return !m_databases.all().isEmpty() && m_key != key; }
    /// Finishes when all are read, or after a few seconds.
    QFuture<bool> read(qint64 key, const QString& words);

private:
    QFuture<bool> readOne(const QString& name, const QString& words, QObject* owner);
    QFuture<bool> describe(const QString& name, const QList<DatabaseTable>& wanted, QObject* owner);

    GrantedDatabases& m_databases;
    QHash<QString, DatabaseOutline> m_read;
    std::optional<qint64> m_key;
    Latest m_reading;
};

} // namespace retort
