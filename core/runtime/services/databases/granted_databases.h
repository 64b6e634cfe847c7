#pragma once

#include "core/base/async.h"
#include "core/runtime/databases/database_connector.h"
#include "core/runtime/services/databases/database_grant.h"
#include "core/runtime/services/databases/query_use.h"

#include <map>

namespace retort {

/// The databases of one chat, and the connectors to them. Those start when first needed, and end with their grant.
/// Names count in any case of letters.
class GrantedDatabases : public QObject {
    Q_OBJECT

public:
    using Found = Result<QPointer<DatabaseConnector>>;
    using PasswordSource = std::function<QFuture<QString>(const DatabaseConnection&)>;

    GrantedDatabases(QString dataFolder, QString workspace, PasswordSource passwords);

    const QList<DatabaseGrant>& all() const { return m_grants; }
    /// Null unless granted.
    const DatabaseGrant* find(const QString& name) const;
    /// For Permissions.
    void setGrants(const QList<DatabaseGrant>& grants);

    // As DatabaseConnector's. They do not wait for the queries of a run.
    QFuture<DatabaseResult<QList<DatabaseSchema>>> schemas(const QString& name);
    QFuture<DatabaseResult<DatabaseTables>> tables(const QString& name, const DatabaseTableSearch& search = {});
    QFuture<DatabaseResult<QList<DatabaseTable>>> describe(const QString& name, const QStringList& tables);
    QFuture<DatabaseResult<InlineTable>> sample(const QString& name, const QString& table, int rows = 20);
    /// All tables without their columns, at once. The first call finds none, and leads to `tablesChanged`.
    QList<DatabaseTable> knownTables(const QString& name);
    /// Forgets what was read of its catalog.
    void refresh(const QString& name);

    /// For the queries of runs. The connector may be gone again by the time that it is used.
    QFuture<Found> connectorForRuns(const QString& name);
    /// So that a first query need not wait for its connector.
    void warmUp();

signals:
    /// The grants.
    void changed();
    void tablesChanged(const QString& name);
    /// A statement goes to a database, for a run or to read the catalog.
    void sending(const retort::QueryUse& use);

private:
    struct Link {
        DatabaseConnection connection;
        QString password;
        std::unique_ptr<DatabaseConnector> forRuns;
        std::unique_ptr<DatabaseConnector> forCatalog;
        std::optional<QList<DatabaseTable>> tables;
        Latest listing;
    };
    using Role = std::unique_ptr<DatabaseConnector> Link::*;

    Link* linkOf(const QString& name);
    QString describeLack(const QString& name) const;
    QFuture<Found> connector(const QString& name, Role role);
    template <typename Ask>
    auto askCatalog(const QString& name, const Ask& ask);

    QString m_dataFolder;
    QString m_workspace;
    PasswordSource m_passwords;
    QList<DatabaseGrant> m_grants;
    std::map<QString, Link> m_links;
};

} // namespace retort
