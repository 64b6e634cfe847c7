#include "core/runtime/services/databases/granted_databases.h"

#include <QTimer>

namespace retort {
namespace {

constexpr qsizetype mostWarmedUp = 3;
constexpr std::chrono::minutes listingPause{1};

} // namespace

GrantedDatabases::GrantedDatabases(QString dataFolder, PasswordSource passwords)
    : m_dataFolder(std::move(dataFolder)), m_passwords(std::move(passwords))
{
}

const DatabaseGrant* GrantedDatabases::find(const QString& name) const
{
    const auto found = std::ranges::find_if(m_grants, [&](const DatabaseGrant& grant) {
        return grant.connection.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == m_grants.end() ? nullptr : &*found;
}

void GrantedDatabases::setGrants(const QList<DatabaseGrant>& grants)
{
    if (std::exchange(m_grants, grants) == grants)
        return;
    std::erase_if(m_links, [this](const auto& each) {
        const DatabaseGrant* grant = find(each.first);
        return !grant || grant->connection != each.second.connection;
    });
    emit changed();
}

GrantedDatabases::Link* GrantedDatabases::linkOf(const QString& name)
{
    const DatabaseGrant* grant = find(name);
    if (!grant)
        return nullptr;
    Link& link = m_links[grant->connection.name];
    link.connection = grant->connection;
    return &link;
}

QFuture<QPointer<DatabaseConnector>> GrantedDatabases::connector(const QString& name, Role role)
{
    using Found = QPointer<DatabaseConnector>;
    const DatabaseGrant* grant = find(name);
    if (!grant)
        return readyFuture(Found());
    return chain(m_passwords(grant->connection), this,
                 [this, role, wanted = grant->connection](const QString& password) {
                     Link* link = linkOf(wanted.name);
                     if (!link || link->connection != wanted)
                         return Found();
                     if (std::exchange(link->password, password) != password) {
                         link->forRuns.reset();
                         link->forCatalog.reset();
                     }
                     std::unique_ptr<DatabaseConnector>& made = link->*role;
                     if (made)
                         return Found(made.get());
                     made = std::make_unique<DatabaseConnector>(m_dataFolder, wanted, password);
                     if (role == &Link::forCatalog) {
                         connect(made.get(), &DatabaseConnector::sent, this, [this, wanted](const QString& sql) {
                             emit sending({.connection = wanted.name, .address = wanted.url(), .statement = sql});
                         });
                     }
                     return Found(made.get());
                 });
}

template <typename Ask>
auto GrantedDatabases::askCatalog(const QString& name, Ask ask)
{
    using Outcome = decltype(ask(std::declval<DatabaseConnector&>()).result());
    return chain(connector(name, &Link::forCatalog), this, [name, ask](const QPointer<DatabaseConnector>& found) {
        const DatabaseFault gone{DatabaseFault::Cause::Stopped, tr("This chat no longer has %1.").arg(name)};
        return found ? ask(*found) : readyFuture<Outcome>(std::unexpected(gone));
    });
}

QFuture<DatabaseResult<QList<DatabaseSchema>>> GrantedDatabases::schemas(const QString& name)
{
    return askCatalog(name, [](DatabaseConnector& database) { return database.schemas(); });
}

QFuture<DatabaseResult<DatabaseTables>> GrantedDatabases::tables(const QString& name, const DatabaseTableSearch& search)
{
    return askCatalog(name, [search](DatabaseConnector& database) { return database.tables(search); });
}

QFuture<DatabaseResult<QList<DatabaseTable>>> GrantedDatabases::describe(const QString& name, const QStringList& tables)
{
    return askCatalog(name, [tables](DatabaseConnector& database) { return database.describe(tables); });
}

QFuture<DatabaseResult<InlineTable>> GrantedDatabases::sample(const QString& name, const QString& table, int rows)
{
    return askCatalog(name, [table, rows](DatabaseConnector& database) { return database.sample(table, rows); });
}

QList<DatabaseTable> GrantedDatabases::knownTables(const QString& name)
{
    Link* link = linkOf(name);
    if (!link)
        return {};
    if (!link->tables) {
        link->tables.emplace();
        whenDone(tables(name, {.limit = DatabaseTableSearch::mostTables}), link->listing.renew(),
                 [this, link](const DatabaseResult<DatabaseTables>& found) {
                     // Not again at the next key, or a wrong password would get the user locked out.
                     if (!found)
                         return QTimer::singleShot(listingPause, link->listing.renew(),
                                                   [link] { link->tables.reset(); });
                     link->tables = found->tables;
                     emit tablesChanged(QString(link->connection.name));
                 });
    }
    return *link->tables;
}

void GrantedDatabases::refresh(const QString& name)
{
    Link* link = linkOf(name);
    if (!link)
        return;
    if (link->forCatalog)
        link->forCatalog->forgetCatalog();
    link->tables.reset();
    link->listing.cancel();
    emit tablesChanged(QString(link->connection.name));
}

QFuture<QPointer<DatabaseConnector>> GrantedDatabases::connectorForRuns(const QString& name)
{
    return connector(name, &Link::forRuns);
}

void GrantedDatabases::warmUp()
{
    for (const DatabaseGrant& grant : m_grants.mid(0, mostWarmedUp)) {
        whenDone(connectorForRuns(grant.connection.name), this, [](const QPointer<DatabaseConnector>& found) {
            if (found)
                found->warmUp();
        });
    }
}

} // namespace retort
