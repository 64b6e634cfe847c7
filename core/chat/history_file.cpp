#include "core/chat/history_file.h"

#include "core/files/write_ahead_log.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUrl>
#include <QUuid>

namespace retort {
namespace {

constexpr int schemaVersion = 2;
const QStringList schema{
    "CREATE TABLE chat (id TEXT PRIMARY KEY, title TEXT, updated INTEGER, work_dir TEXT, settings TEXT, drafts TEXT,"
    " hosts TEXT, cloud_sandbox TEXT, head INTEGER DEFAULT 0, tools TEXT, pinned INTEGER DEFAULT 0)",
    "CREATE TABLE entry (chat TEXT, id INTEGER, parent INTEGER, time INTEGER, body TEXT, PRIMARY KEY (chat, id))",
    "CREATE VIRTUAL TABLE message_text USING fts5(chat UNINDEXED, text)",
    QString("PRAGMA user_version = %1").arg(schemaVersion)};

constexpr int maxFailedReads = 4096;

QString damageMark(const QString& path)
{
    return path + "-damaged";
}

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

struct HistoryFile::Statements {
    std::map<QString, QSqlQuery> bySql;
};

HistoryFile::HistoryFile(QString path) : m_path(std::move(path)), m_connection(QUuid::createUuid().toString())
{
    QSqlDatabase::addDatabase("QSQLITE", m_connection);
}

HistoryFile::~HistoryFile()
{
    m_writes.reset();
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<HistoryFile>> HistoryFile::open(const QString& path)
{
    std::unique_ptr<HistoryFile> file(new HistoryFile(path));
    return file->connect().transform([&] {
        // The user may have put a backup in its place since.
        if (isMarkedDamaged(path) && file->verify())
            removeDamageMark(path);
        return std::move(file);
    });
}

Result<std::unique_ptr<HistoryFile>> HistoryFile::openUnchecked(const QString& path)
{
    std::unique_ptr<HistoryFile> file(new HistoryFile(path));
    return file->connectTo(path).transform([&] {
        // With this, SQLite puts up with a file that is cut short.
        std::ignore = file->execute("PRAGMA writable_schema = ON");
        return std::move(file);
    });
}

Result<> HistoryFile::checkLog(const QString& path)
{
    // SQLite would delete the log of an empty file.
    const bool isOrphaned = hasLog(path) && QFileInfo::exists(path) && QFileInfo(path).size() == 0;
    if (!isOrphaned && !hasCommitsBehindDamage(path + "-wal"))
        return {};
    return failure(HistoryFile(path).noteDamage(tr("its latest changes cannot be read")));
}

bool HistoryFile::isOpenElsewhere(const QString& path)
{
    HistoryFile file(path);
    // Closing a connection would also write the log into the file. Whoever has it open has its index, too.
    if (!QFile::exists(path + "-shm") || !file.connectTo(path, "QSQLITE_BUSY_TIMEOUT=0"))
        return false;
    std::ignore = file.execute("PRAGMA locking_mode = EXCLUSIVE");
    return !file.execute("PRAGMA user_version") && file.m_lastFault == Fault::Busy;
}

bool HistoryFile::isMarkedDamaged(const QString& path)
{
    return QFileInfo::exists(damageMark(path));
}

void HistoryFile::removeDamageMark(const QString& path)
{
    QFile::remove(damageMark(path));
}

QString HistoryFile::damage() const
{
    return m_damage.isEmpty() && isMarkedDamaged(m_path) ? noteDamage(tr("a part of it cannot be read")) : m_damage;
}

Result<> HistoryFile::connect()
{
    m_frozenBecause.clear();
    // Beside a read-only file SQLite would leave read-only helper files, which outlast the mending of the first.
    const bool cannotWrite = isReadOnly(m_path) && !hasLog(m_path);
    Result<> ready = cannotWrite ? Result<>(failure(explainReadOnly()))
                                 : connectTo(m_path).and_then([this] { return prepareSchema(); });
    const bool isFull =
        m_lastFault == Fault::Full || m_lastFault == Fault::InputOutput || m_lastFault == Fault::CannotOpen;
    if (ready || hasLog(m_path) || !(cannotWrite || isFull))
        return ready;

    // Even a reader needs those files, unless it is told that nobody writes.
    const QString frozen = QUrl::fromLocalFile(m_path).toString(QUrl::FullyEncoded) + "?immutable=1";
    if (!connectTo(frozen, "QSQLITE_OPEN_READONLY;QSQLITE_OPEN_URI"))
        return ready;
    const Result<bool> found = hasTables();
    if (!found)
        return failure(found.error());
    if (!*found)
        return ready;
    m_frozenBecause = ready.error();
    return {};
}

Result<> HistoryFile::connectTo(const QString& name, const QString& options)
{
    m_writes = std::make_unique<Statements>();
    m_lastFault = Fault::None;
    QSqlDatabase database = QSqlDatabase::database(m_connection, false);
    database.close();
    database.setDatabaseName(name);
    database.setConnectOptions(options);
    if (!database.open())
        return failure(explain(database.lastError()));
    return {};
}

Result<bool> HistoryFile::hasTables() const
{
    auto row = execute("SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version");
    if (!row || !row->next())
        return failure(row ? explain(row->lastError()) : row.error());
    const int found = row->value(0).toInt();
    if (found > schemaVersion) {
        return failure(tr("The history in %1 is from a newer Retort. Update Retort to open it, or set RETORT_HOME to "
                          "another folder.")
                           .arg(m_path));
    }
    if (const bool isEmpty = row->value(1).toInt() == 0; found < 0 || isEmpty != (found == 0))
        return failure(noteDamage(tr("its tables do not fit its version")));
    if (found > 0 && found < schemaVersion) {
        return failure(tr("The history in %1 is from before Retort's first release, and cannot be opened. Move it "
                          "away, or set RETORT_HOME to another folder.")
                           .arg(m_path));
    }
    return found > 0;
}

Result<> HistoryFile::prepareSchema()
{
    const Result<bool> found = hasTables();
    if (!found)
        return failure(found.error());
    // With a write-ahead log, a commit survives the program's death without waiting for the disk. Switching it on
    // fails only while another program does the same.
    std::ignore = execute("PRAGMA journal_mode = WAL");
    std::ignore = execute("PRAGMA synchronous = NORMAL");
    if (*found)
        return {};
    // Another program may have been quicker.
    return transaction(
        [this] { return hasTables().and_then([this](bool has) { return has ? Result<>() : createTables(); }); });
}

Result<> HistoryFile::createTables()
{
    for (const QString& statement : schema) {
        if (const auto done = execute(statement); !done)
            return failure(done.error());
    }
    return {};
}

Result<> HistoryFile::verify() const
{
    auto row = execute("PRAGMA integrity_check(1)");
    if (!row)
        return failure(row.error());
    if (row->next() && row->value(0) == "ok")
        return {};
    return failure(noteDamage(tr("it fails SQLite's check")));
}

Result<> HistoryFile::transaction(const std::function<Result<>()>& work)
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
Result<> HistoryFile::checkStillOurs() const
{
    auto row = execute("PRAGMA user_version");
    if (row && row->next() && row->value(0).toInt() <= schemaVersion)
        return {};
    return hasTables().transform([](bool) {});
}

Result<> HistoryFile::write(const QString& sql, const QVariantList& values)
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

Result<QSqlQuery> HistoryFile::execute(const QString& sql, const QVariantList& values) const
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

Result<> HistoryFile::readRows(const QString& sql, const QVariantList& values, const RowVisitor& visit) const
{
    return execute(sql, values).and_then([&](QSqlQuery rows) -> Result<> {
        while (rows.next())
            visit(rows);
        if (rows.lastError().isValid())
            return failure(explain(rows.lastError()));
        return {};
    });
}

Result<> HistoryFile::readAroundDamage(const QString& sql, const QVariantList& values, const RowVisitor& visit) const
{
    qint64 last = 0;
    for (int failures = 0; failures < maxFailedReads; ++failures) {
        const qint64 from = last;
        Result<> read = readRows(sql, values + QVariantList{from}, [&](const QSqlQuery& row) {
            visit(row);
            last = std::clamp(row.value(0).toLongLong(), last, last + (qint64(1) << 32));
        });
        if (read || m_lastFault != Fault::Corrupt)
            return read;
        if (last > from)
            failures = 0;
        // In ever longer steps, since the whole rest may be gone.
        last += 1 + failures / 64;
    }
    return {};
}

QString HistoryFile::noteDamage(const QString& cause) const
{
    if (m_damage.isEmpty()) {
        m_damage = tr("The history in %1 is damaged (%2), so nothing more is written to it. Start Retort's window "
                      "again to repair it, or run “retort chats repair”.")
                       .arg(m_path, cause);
        std::ignore = QFile(damageMark(m_path)).open(QIODevice::WriteOnly);
    }
    return m_damage;
}

QString HistoryFile::explainReadOnly() const
{
    return tr("The history in %1 is read-only. Make it writable, or set RETORT_HOME.").arg(m_path);
}

QString HistoryFile::explain(const QSqlError& error) const
{
    const QString cause = error.databaseText();
    m_lastFault = Fault(error.nativeErrorCode().toInt() & 0xFF);
    switch (m_lastFault) {
    case Fault::Full:
    case Fault::InputOutput:
        return tr("Cannot write the history in %1: %2. Free some disk space and try again.").arg(m_path, cause);
    case Fault::ReadOnly:
        return explainReadOnly();
    case Fault::CannotOpen:
        return tr("Cannot open the history in %1: %2. Check that you may write there, and that the disk is not full.")
            .arg(m_path, cause);
    case Fault::Busy:
        return tr("Another program is holding the history in %1. Close it, or try again.").arg(m_path);
    case Fault::Corrupt:
    case Fault::Foreign:
        return noteDamage(cause);
    default:
        return tr("Cannot use the history in %1: %2").arg(m_path, cause);
    }
}

} // namespace retort
