#include "core/runtime/services/databases/granted_databases.h"

#include "core/files/protected_folders.h"

#include <QFileInfo>

#include <QTimer>

namespace retort {
namespace {

constexpr qsizetype mostWarmedUp = 3;
constexpr std::chrono::minutes listingPause{1};

/// Whether it is a file in the workspace, for which code may have put a link to another of the user's.
bool leadsOutOf(const QString& workspace, const DatabaseConnection& connection)
{
    if (!connection.isFile())
        return false;
    const QString inside = resolvedPath(workspace);
    bool isInside = false;
    for (QString path = connection.file; !isInside && QFileInfo(path).path() != path;)
        isInside = isOrContains(inside, resolvedPath(path = QFileInfo(path).path()));
    const QStringList endings = databaseKind(connection.kind)->companions + QStringList{QString()};
    return isInside && std::ranges::any_of(endings, [&](const QString& ending) {
               const QString file = connection.file + ending;
               return QFileInfo::exists(file) && !isOrContains(inside, resolvedPath(file));
           });
}

} // namespace

GrantedDatabases::GrantedDatabases(QString dataFolder, QString workspace, PasswordSource passwords)
    : m_dataFolder(std::move(dataFolder)), m_workspace(std::move(workspace)), m_passwords(std::move(passwords))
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

QString GrantedDatabases::describeLack(const QString& name) const
{
    QStringList names;
    for (const DatabaseGrant& grant : m_grants)
        names << grant.connection.name;
    return tr("This chat has no database called “%1”.").arg(name) + ' ' +
           (names.isEmpty() ? tr("The user can give it one, in the window or with --connect.")
                            : tr("It has: %1.").arg(names.join(", ")));
}

QFuture<GrantedDatabases::Found> GrantedDatabases::connector(const QString& name, Role role)
{
    const DatabaseGrant* grant = find(name);
    if (!grant)
        return readyFuture<Found>(failure(describeLack(name)));
    const auto onPassword = [this, role, wanted = grant->connection](const QString& password) -> Found {
        Link* link = linkOf(wanted.name);
        if (!link || link->connection != wanted)
            return failure(describeLack(wanted.name));
        if (leadsOutOf(m_workspace, wanted))
            return failure(tr("%1 is in the chat's folder, but behind a link, which code could have made. Connect to "
                              "the file itself.")
                               .arg(wanted.file));
        if (std::exchange(link->password, password) != password) {
            link->forRuns.reset();
            link->forCatalog.reset();
        }
        std::unique_ptr<DatabaseConnector>& made = link->*role;
        if (made)
            return QPointer(made.get());
        made = std::make_unique<DatabaseConnector>(m_dataFolder, wanted, password);
        if (role == &Link::forCatalog) {
            connect(made.get(), &DatabaseConnector::sent, this, [this, wanted](const QString& sql) {
                emit sending({.connection = wanted.name, .address = wanted.url(), .statement = sql});
            });
        }
        return QPointer(made.get());
    };
    return chain(m_passwords(grant->connection), this, onPassword);
}

template <typename Ask>
auto GrantedDatabases::askCatalog(const QString& name, const Ask& ask)
{
    using Outcome = decltype(ask(std::declval<DatabaseConnector&>()).result());
    return chain(connector(name, &Link::forCatalog), this, [this, name, ask](const Found& found) {
        if (found && *found)
            return ask(**found);
        const DatabaseFault lack{DatabaseFault::Cause::Unreachable, found.error_or(describeLack(name))};
        return readyFuture<Outcome>(std::unexpected(lack));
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

QFuture<GrantedDatabases::Found> GrantedDatabases::connectorForRuns(const QString& name)
{
    return connector(name, &Link::forRuns);
}

void GrantedDatabases::warmUp()
{
    for (const DatabaseGrant& grant : m_grants.mid(0, mostWarmedUp)) {
        whenDone(connectorForRuns(grant.connection.name), this, [](const Found& found) {
            if (found && *found)
                (*found)->warmUp();
        });
    }
}

} // namespace retort
