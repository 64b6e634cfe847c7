// The store as an SQLite file: opening, migrating, and what to do when the disk or the file fails.

#include "core/chat/chat_store.h"
#include "core/chat/write_ahead_log.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUrl>
#include <QUuid>

namespace retort {
namespace {

// Step n brings a store from version n to n + 1. A released step never changes.
const QList<QStringList> migrations{
    {
        "CREATE TABLE chat (id TEXT PRIMARY KEY, title TEXT, updated INTEGER, work_dir TEXT, settings TEXT, drafts "
        "TEXT,"
        " hosts TEXT, cloud_sandbox TEXT, head INTEGER DEFAULT 0)",
        "CREATE TABLE entry (chat TEXT, id INTEGER, parent INTEGER, time INTEGER, body TEXT, PRIMARY KEY (chat, id))",
        "CREATE VIRTUAL TABLE message_text USING fts5(chat UNINDEXED, text)",
    },
    {
        "ALTER TABLE chat ADD COLUMN tools TEXT",
        "ALTER TABLE chat ADD COLUMN pinned INTEGER DEFAULT 0",
        "INSERT INTO message_text SELECT chat, substr(coalesce(body ->> 'code', body ->> 'stdout'), 1, 20000) FROM "
        "entry"
        " WHERE json_valid(body) AND coalesce(body ->> 'code', body ->> 'stdout') != ''",
    }};

enum SqliteCode { Busy = 5, ReadOnly = 8, InputOutput = 10, Corrupt = 11, Full = 13, CannotOpen = 14, Foreign = 26 };

constexpr int maxFailedReads = 4096;

bool hasLog(const QString& path)
{
    return QFileInfo(path + "-wal").size() > 0;
}

bool isReadOnly(const QString& path)
{
    const QFileInfo file(path);
    return (file.exists() && !file.isWritable()) || !QFileInfo(file.path()).isWritable();
}

} // namespace

struct ChatStore::Statements {
    std::map<QString, QSqlQuery> bySql;
};

ChatStore::ChatStore(QString path) : m_path(std::move(path)), m_connection(QUuid::createUuid().toString())
{
    QSqlDatabase::addDatabase("QSQLITE", m_connection);
}

ChatStore::~ChatStore()
{
    m_writes.reset();
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<ChatStore>> ChatStore::open(const QString& path)
{
    std::unique_ptr<ChatStore> store(new ChatStore(path));
    return store->connect().transform([&] {
        // The user may have put a backup in its place since.
        if (isMarkedDamaged(path) && store->verify())
            QFile::remove(damageMark(path));
        return std::move(store);
    });
}

Result<> ChatStore::checkLog(const QString& path)
{
    // SQLite would delete the log of an empty file.
    const bool isOrphaned = hasLog(path) && QFileInfo::exists(path) && QFileInfo(path).size() == 0;
    if (!isOrphaned && !hasCommitsBehindDamage(path + "-wal"))
        return {};
    return failure(ChatStore(path).noteDamage(tr("its latest changes cannot be read")));
}

bool ChatStore::isMarkedDamaged(const QString& path)
{
    return QFileInfo::exists(damageMark(path));
}

QString ChatStore::damage() const
{
    return m_damage.isEmpty() && isMarkedDamaged(m_path) ? noteDamage(tr("a part of it cannot be read")) : m_damage;
}

Result<> ChatStore::connect()
{
    m_frozenBecause.clear();
    // Beside a read-only file SQLite would leave read-only helper files, which outlast the mending of the first.
    const bool cannotWrite = isReadOnly(m_path) && !hasLog(m_path);
    Result<> ready = cannotWrite ? Result<>(failure(explainReadOnly()))
                                 : connectTo(m_path).and_then([this] { return prepareSchema(); });
    const bool isFull = m_lastCode == Full || m_lastCode == InputOutput || m_lastCode == CannotOpen;
    if (ready || hasLog(m_path) || !(cannotWrite || isFull))
        return ready;

    // Even a reader needs those files, unless it is told that nobody writes.
    const QString frozen = QUrl::fromLocalFile(m_path).toString(QUrl::FullyEncoded) + "?immutable=1";
    if (!connectTo(frozen, "QSQLITE_OPEN_READONLY;QSQLITE_OPEN_URI"))
        return ready;
    const Result<int> found = version();
    if (!found)
        return failure(found.error());
    if (*found < migrations.size())
        return ready;
    m_frozenBecause = ready.error();
    return {};
}

Result<> ChatStore::connectTo(const QString& name, const QString& options)
{
    m_writes = std::make_unique<Statements>();
    m_lastCode = 0;
    QSqlDatabase database = QSqlDatabase::database(m_connection, false);
    database.close();
    database.setDatabaseName(name);
    database.setConnectOptions(options);
    if (!database.open())
        return failure(explain(database.lastError()));
    return {};
}

Result<int> ChatStore::version() const
{
    auto row = execute("SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version");
    if (!row || !row->next())
        return failure(row ? explain(row->lastError()) : row.error());
    const int found = row->value(0).toInt();
    if (found > migrations.size()) {
        return failure(tr("The history in %1 is from a newer Retort. Update Retort to open it, or set RETORT_HOME to "
                          "another folder.")
                           .arg(m_path));
    }
    if (const bool hasTables = row->value(1).toInt() > 0; found < 0 || hasTables != (found > 0))
        return failure(noteDamage(tr("its tables do not fit its version")));
    return found;
}

Result<> ChatStore::prepareSchema()
{
    const Result<int> found = version();
    if (!found)
        return failure(found.error());
    // With a write-ahead log, a commit survives the program's death without waiting for the disk. Switching it on
    // fails only while another program does the same.
    std::ignore = execute("PRAGMA journal_mode = WAL");
    std::ignore = execute("PRAGMA synchronous = NORMAL");
    if (*found == migrations.size())
        return {};

    // Another program may be at it already, with a long history.
    std::ignore = execute("PRAGMA busy_timeout = 60000");
    Result<> migrated = transaction([this] { return version().and_then([this](int from) { return migrate(from); }); });
    std::ignore = execute("PRAGMA busy_timeout = 5000");
    return migrated;
}

Result<> ChatStore::migrate(int from)
{
    QStringList statements;
    for (const QStringList& step : migrations.mid(from))
        statements += step;
    statements << QString("PRAGMA user_version = %1").arg(migrations.size());
    for (const QString& statement : std::as_const(statements)) {
        if (const auto done = execute(statement); !done)
            return failure(done.error());
    }
    return {};
}

Result<> ChatStore::verify() const
{
    auto row = execute("PRAGMA integrity_check(1)");
    if (!row)
        return failure(row.error());
    if (row->next() && row->value(0) == "ok")
        return {};
    return failure(noteDamage(tr("it fails SQLite's check")));
}

Result<> ChatStore::transaction(const std::function<Result<>()>& work)
{
    if (!m_frozenBecause.isEmpty()) {
        m_damage.clear();
        if (const Result<> again = connect(); !again)
            m_frozenBecause = again.error();
    }
    if (!damage().isEmpty())
        return failure(m_damage);
    if (!m_frozenBecause.isEmpty())
        return failure(m_frozenBecause);
    Result<> done =
        write("BEGIN IMMEDIATE").and_then([this] { return checkStillOurs(); }).and_then(work).and_then([this] {
            return write("COMMIT");
        });
    if (!done)
        std::ignore = execute("ROLLBACK");
    return done;
}

// A newer Retort may have migrated the file since it was opened.
Result<> ChatStore::checkStillOurs() const
{
    auto row = execute("PRAGMA user_version");
    if (row && row->next() && row->value(0).toInt() <= migrations.size())
        return {};
    return version().transform([](int) {});
}

Result<> ChatStore::write(const QString& sql, const QVariantList& values)
{
    const auto [kept, isNew] = m_writes->bySql.try_emplace(sql, QSqlDatabase::database(m_connection, false));
    QSqlQuery& query = kept->second;
    if (!isNew || query.prepare(sql)) {
        for (int index = 0; index < values.size(); ++index)
            query.bindValue(index, values[index]);
        if (query.exec())
            return {};
    }
    const QSqlError error = query.lastError();
    m_writes->bySql.erase(kept);
    return failure(explain(error));
}

Result<QSqlQuery> ChatStore::execute(const QString& sql, const QVariantList& values) const
{
    QSqlQuery query(QSqlDatabase::database(m_connection, false));
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        return failure(explain(query.lastError()));
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        return failure(explain(query.lastError()));
    return query;
}

Result<> ChatStore::readRows(const QString& sql, const QVariantList& values, const RowVisitor& visit) const
{
    return execute(sql, values).and_then([&](QSqlQuery rows) -> Result<> {
        while (rows.next())
            visit(rows);
        if (rows.lastError().isValid())
            return failure(explain(rows.lastError()));
        return {};
    });
}

Result<> ChatStore::readAroundDamage(const QString& sql, const QVariantList& values, const RowVisitor& visit) const
{
    qint64 last = 0;
    for (int failures = 0; failures < maxFailedReads; ++failures) {
        const qint64 from = last;
        Result<> read = readRows(sql, values + QVariantList{from}, [&](const QSqlQuery& row) {
            visit(row);
            last = std::clamp(row.value(0).toLongLong(), last, last + (qint64(1) << 32));
        });
        if (read || m_lastCode != Corrupt)
            return read;
        if (last > from)
            failures = 0;
        // In ever longer steps, since the whole rest may be gone.
        last += 1 + failures / 64;
    }
    return {};
}

QString ChatStore::noteDamage(const QString& cause) const
{
    if (m_damage.isEmpty()) {
        m_damage = tr("The history in %1 is damaged (%2), so nothing more is written to it. Start Retort's window "
                      "again to repair it, or run “retort chats repair”.")
                       .arg(m_path, cause);
        std::ignore = QFile(damageMark(m_path)).open(QIODevice::WriteOnly);
    }
    return m_damage;
}

QString ChatStore::explainReadOnly() const
{
    return tr("The history in %1 is read-only. Make it writable, or set RETORT_HOME.").arg(m_path);
}

QString ChatStore::explain(const QSqlError& error) const
{
    const QString cause = error.databaseText();
    m_lastCode = error.nativeErrorCode().toInt() & 0xFF;
    switch (m_lastCode) {
    case Full:
    case InputOutput:
        return tr("Cannot write the history in %1: %2. Free some disk space and try again.").arg(m_path, cause);
    case ReadOnly:
        return explainReadOnly();
    case CannotOpen:
        return tr("Cannot open the history in %1: %2. Check that you may write there, and that the disk is not full.")
            .arg(m_path, cause);
    case Busy:
        return tr("Another program is holding the history in %1. Close it, or try again.").arg(m_path);
    case Corrupt:
    case Foreign:
        return noteDamage(cause);
    default:
        return tr("Cannot use the history in %1: %2").arg(m_path, cause);
    }
}

} // namespace retort
