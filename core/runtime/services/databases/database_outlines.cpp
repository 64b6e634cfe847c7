#include "core/runtime/services/databases/database_outlines.h"

#include <QTimer>

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr int mostDescribedWhole = 30;
constexpr int mostNamed = 200;
constexpr int mostMatches = 10;
constexpr qsizetype longestSearch = 2000;
constexpr auto longestOutlineWait = 15s;

} // namespace

DatabaseOutlines::DatabaseOutlines(GrantedDatabases& databases) : m_databases(databases)
{
    connect(&databases, &GrantedDatabases::changed, this, [this] {
        m_read.clear();
        m_key.reset();
    });
}

QList<DatabaseOutline> DatabaseOutlines::current() const
{
    QList<DatabaseOutline> outlines;
    for (const DatabaseGrant& grant : m_databases.all()) {
        DatabaseOutline& outline = outlines.emplaceBack(m_read.value(grant.connection.name));
        const DatabaseKind* kind = databaseKind(grant.connection.kind);
        outline.name = grant.connection.name;
        outline.dialect = kind ? kind->dialect : QString();
        outline.mayWrite = grant.mayWrite && !grant.connection.isFile();
    }
    return outlines;
}

QFuture<bool> DatabaseOutlines::read(qint64 key, const QString& words)
{
    m_key = key;
    QObject* owner = m_reading.renew();
    const Promise<bool> done;
    const auto left = std::make_shared<qsizetype>(m_databases.all().size());
    for (const DatabaseGrant& grant : m_databases.all()) {
        whenDone(readOne(grant.connection.name, words.left(longestSearch).trimmed(), owner), owner, [done, left](bool) {
            if (--*left == 0)
                done.give(true);
        });
    }
    QTimer::singleShot(longestOutlineWait, owner, [done] { done.give(false); });
    return done.future();
}

QFuture<bool> DatabaseOutlines::readOne(const QString& name, const QString& words, QObject* owner)
{
    const auto onMatches = [=, this](const DatabaseResult<DatabaseTables>& matches) {
        return matches ? describe(name, matches->tables, owner) : readyFuture(false);
    };
    return chain(m_databases.tables(name, {.limit = mostNamed}), owner,
                 [=, this](const DatabaseResult<DatabaseTables>& all) {
                     DatabaseOutline& outline = m_read[name];
                     outline.problem = all ? QString() : all.error().message;
                     if (!all)
                         return readyFuture(false);
                     outline.tableCount = all->total;
                     outline.tableNames.clear();
                     for (const DatabaseTable& table : all->total <= mostNamed ? all->tables : QList<DatabaseTable>())
                         outline.tableNames << table.sqlName;
                     if (all->total <= mostDescribedWhole)
                         return describe(name, all->tables, owner);
                     if (words.isEmpty())
                         return readyFuture(true);
                     return chain(m_databases.tables(name, {.text = words, .limit = mostMatches}), owner, onMatches);
                 });
}

QFuture<bool> DatabaseOutlines::describe(const QString& name, const QList<DatabaseTable>& wanted, QObject* owner)
{
    QStringList names;
    std::ranges::transform(wanted, std::back_inserter(names), &DatabaseTable::sqlName);
    // The tables of the last question may well be those of this one.
    if (names.isEmpty())
        return readyFuture(true);
    return chain(m_databases.describe(name, names), owner, [=, this](DatabaseResult<QList<DatabaseTable>> found) {
        if (!found)
            return false;
        std::ranges::stable_sort(*found, {}, [&](const DatabaseTable& table) { return names.indexOf(table.sqlName); });
        m_read[name].tables = *found;
        return true;
    });
}

} // namespace retort
