#include "core/chat/chat_store.h"

#include "core/chat/entry_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QTimeZone>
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

constexpr qsizetype searchedOutputLength = 20'000;

const QString selectChats =
    "SELECT id, title, updated, work_dir, settings, drafts, hosts, cloud_sandbox, tools, pinned FROM chat ";
const QString listOrder = "ORDER BY pinned DESC, updated DESC";

QString jsonText(const QJsonObject& json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QJsonObject jsonOf(const QVariant& text)
{
    return QJsonDocument::fromJson(text.toString().toUtf8()).object();
}

QDateTime timeOf(const QVariant& milliseconds)
{
    return QDateTime::fromMSecsSinceEpoch(milliseconds.toLongLong(), QTimeZone::UTC);
}

ChatInfo chatOf(const QSqlQuery& row)
{
    return {row.value(0).toString(),
            row.value(1).toString(),
            timeOf(row.value(2)),
            row.value(3).toString(),
            chatSettingsFromJson(jsonOf(row.value(4))),
            jsonOf(row.value(5)),
            row.value(6).toString().split(' ', Qt::SkipEmptyParts),
            row.value(7).toString(),
            jsonOf(row.value(8))["allowed"].toVariant().toStringList(),
            row.value(9).toBool()};
}

QString searchableText(const Entry& entry)
{
    if (const auto* message = entry.as<UserMessage>())
        return message->text;
    if (const auto* proposal = entry.as<Proposal>())
        return proposal->code;
    if (const auto* decision = entry.as<Decision>())
        return decision->code;
    if (const auto* result = entry.as<RunResult>())
        return result->output.out.left(searchedOutputLength);
    const auto* reply = entry.as<Reply>();
    return reply ? reply->content.text : QString();
}

// Quoted, each word is a prefix to find and never an operator.
QString prefixQuery(const QString& words)
{
    QStringList terms;
    for (QString word : words.simplified().split(' '))
        terms << '"' + word.replace('"', "\"\"") + "\"*";
    return terms.join(' ');
}

// The index takes a run of Chinese, Japanese or Thai for one word, so such words are looked for letter by letter.
bool isWrittenWithoutSpaces(const QString& words)
{
    static const QRegularExpression scripts(R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}])");
    return words.contains(scripts);
}

std::pair<QString, QString> textCondition(const QString& words)
{
    if (isWrittenWithoutSpaces(words))
        return {"instr(text, ?)", words.trimmed()};
    return {"text MATCH ?", prefixQuery(words)};
}

EntryId latestAfter(EntryId start, const QMap<EntryId, Entry>& tree)
{
    QSet<EntryId> following{start};
    EntryId latest = start;
    for (const Entry& entry : tree) {
        if (following.contains(entry.parent)) {
            latest = entry.id;
            following << latest;
        }
    }
    return latest;
}

const auto discard = [](const QSqlQuery&) {};

} // namespace

ChatStore::ChatStore(QString path) : m_path(std::move(path)), m_connection(QUuid::createUuid().toString()) {}

ChatStore::~ChatStore()
{
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<ChatStore>> ChatStore::open(const QString& path)
{
    std::unique_ptr<ChatStore> store(new ChatStore(path));
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", store->m_connection);
    database.setDatabaseName(path);
    if (!database.open())
        return failure(tr("Cannot open the history in %1: %2").arg(path, database.lastError().text()));
    return store->prepareSchema().transform([&] { return std::move(store); });
}

Result<> ChatStore::prepareSchema()
{
    const auto readVersion = [this] {
        return execute("PRAGMA user_version").transform([](QSqlQuery row) {
            return row.next() ? row.value(0).toInt() : 0;
        });
    };
    const Result<int> version = readVersion();
    if (!version)
        return failure(version.error());
    if (*version > migrations.size())
        return failure(tr("The history in %1 is from a newer Retort. Update Retort to open it.").arg(m_path));

    // With a write-ahead log, a commit survives the program's death without waiting for the disk. Switching it on
    // fails only while another program does the same.
    std::ignore = execute("PRAGMA journal_mode = WAL");
    std::ignore = execute("PRAGMA synchronous = NORMAL");
    if (*version == migrations.size())
        return {};
    return transaction([&]() -> Result<> {
        // Read again, since another program may have been first.
        for (const QStringList& step : migrations.mid(readVersion().value_or(*version))) {
            for (const QString& statement : step) {
                if (const auto done = execute(statement); !done)
                    return failure(done.error());
            }
        }
        return execute(QString("PRAGMA user_version = %1").arg(migrations.size())).transform(discard);
    });
}

Result<QList<ChatInfo>> ChatStore::list(const QString& words) const
{
    const auto [condition, wanted] = textCondition(words);
    auto rows = words.trimmed().isEmpty() ? execute(selectChats + listOrder)
                                          : execute(selectChats +
                                                        "WHERE instr(lower(title), lower(?)) OR id IN"
                                                        " (SELECT chat FROM message_text WHERE " +
                                                        condition + ") " + listOrder,
                                                    {words.trimmed(), wanted});
    if (!rows)
        return failure(rows.error());
    QList<ChatInfo> chats;
    while (rows->next())
        chats.append(chatOf(*rows));
    return chats;
}

QString ChatStore::excerpt(const QString& id, const QString& words) const
{
    const auto [condition, wanted] = textCondition(words);
    const QString latest = " FROM message_text WHERE " + condition + " AND chat = ? ORDER BY rowid DESC LIMIT 1";
    auto row = isWrittenWithoutSpaces(words)
                   ? execute("SELECT substr(text, max(instr(text, ?) - 8, 1), 40)" + latest, {wanted, wanted, id})
                   : execute("SELECT snippet(message_text, 1, '', '', '…', 8)" + latest, {wanted, id});
    return row && row->next() ? row->value(0).toString().simplified() : QString();
}

Result<ChatInfo> ChatStore::info(const QString& id) const
{
    auto row = execute(selectChats + "WHERE id = ?", {id});
    if (!row)
        return failure(row.error());
    if (!row->next())
        return failure(tr("There is no chat %1. “retort chats list” shows those that are stored.").arg(id));
    return chatOf(*row);
}

Result<ChatLog> ChatStore::log(const QString& id, EntryId through) const
{
    auto head = execute("SELECT head FROM chat WHERE id = ?", {id});
    auto rows = execute("SELECT id, parent, time, body FROM entry WHERE chat = ? ORDER BY id", {id});
    if (!head || !rows)
        return failure(head ? rows.error() : head.error());

    const Notice damage{Notice::Kind::Warning, tr("A part of this chat is damaged and cannot be shown.")};
    QMap<EntryId, Entry> tree;
    while (rows->next()) {
        const EntryId entry = rows->value(0).toLongLong();
        tree.insert(entry, {entry, rows->value(1).toLongLong(), timeOf(rows->value(2)),
                            entryBodyFromJson(jsonOf(rows->value(3))).value_or(damage)});
    }

    const EntryId headId = through ? latestAfter(through, tree) : head->next() ? head->value(0).toLongLong() : 0;
    QList<Entry> branch;
    for (EntryId next = headId; next > 0;) {
        if (const auto found = tree.constFind(next); found != tree.cend()) {
            branch.prepend(*found);
            next = std::min(found->parent, next - 1);
        } else {
            branch.prepend({next, 0, {}, damage});
            const auto later = std::as_const(tree).lowerBound(next);
            next = later == tree.cbegin() ? 0 : std::prev(later).key();
        }
    }
    return ChatLog(branch, tree.isEmpty() ? headId : std::max(headId, tree.lastKey()));
}

Result<QHash<EntryId, QList<EntryId>>> ChatStore::forks(const QString& id) const
{
    return execute("SELECT parent, id FROM entry WHERE chat = ? AND parent IN"
                   " (SELECT parent FROM entry WHERE chat = ? GROUP BY parent HAVING count(*) > 1) ORDER BY id",
                   {id, id})
        .transform([](QSqlQuery rows) {
            QHash<EntryId, QList<EntryId>> forks;
            while (rows.next())
                forks[rows.value(0).toLongLong()] << rows.value(1).toLongLong();
            return forks;
        });
}

Result<> ChatStore::setHead(const QString& id, EntryId head)
{
    return execute("UPDATE chat SET head = ? WHERE id = ?", {head, id}).transform(discard);
}

Result<> ChatStore::save(const ChatInfo& chat, std::span<const Entry> entries)
{
    return transaction([&] {
        Result<> saved =
            execute(
                "INSERT INTO chat (title, updated, work_dir, settings, drafts, hosts, cloud_sandbox, tools, pinned, id)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET title = excluded.title,"
                " updated = excluded.updated, work_dir = excluded.work_dir, settings = excluded.settings,"
                " drafts = excluded.drafts, hosts = excluded.hosts, cloud_sandbox = excluded.cloud_sandbox,"
                " tools = excluded.tools, pinned = excluded.pinned",
                {chat.title, chat.updated.toMSecsSinceEpoch(), chat.workDir, jsonText(toJson(chat.settings)),
                 jsonText(chat.drafts), chat.allowedHosts.join(' '), chat.cloudSandbox,
                 jsonText({{"allowed", QJsonArray::fromStringList(chat.allowedTools)}}), chat.pinned, chat.id})
                .transform(discard);
        for (const Entry& entry : entries)
            saved = saved.and_then([&] { return append(chat.id, entry); });
        if (!saved || entries.empty())
            return saved;
        return setHead(chat.id, entries.back().id);
    });
}

Result<> ChatStore::append(const QString& chat, const Entry& entry)
{
    Result<> added =
        execute("INSERT INTO entry VALUES (?, ?, ?, ?, ?)",
                {chat, entry.id, entry.parent, entry.time.toMSecsSinceEpoch(), jsonText(toJson(entry.body))})
            .transform(discard);
    const QString text = searchableText(entry);
    if (!added || text.isEmpty())
        return added;
    return execute("INSERT INTO message_text VALUES (?, ?)", {chat, text}).transform(discard);
}

Result<> ChatStore::remove(const QString& id)
{
    return transaction([&] {
        return execute("DELETE FROM entry WHERE chat = ?", {id})
            .and_then([&](const QSqlQuery&) { return execute("DELETE FROM message_text WHERE chat = ?", {id}); })
            .and_then([&](const QSqlQuery&) { return execute("DELETE FROM chat WHERE id = ?", {id}); })
            .transform(discard);
    });
}

Result<> ChatStore::transaction(const std::function<Result<>()>& work)
{
    Result<> done = execute("BEGIN IMMEDIATE").transform(discard).and_then(work).and_then([this] {
        return execute("COMMIT").transform(discard);
    });
    if (!done)
        std::ignore = execute("ROLLBACK");
    return done;
}

Result<QSqlQuery> ChatStore::execute(const QString& sql, const QVariantList& values) const
{
    QSqlQuery query(QSqlDatabase::database(m_connection));
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        return failure(explain(query));
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        return failure(explain(query));
    return query;
}

QString ChatStore::explain(const QSqlQuery& query) const
{
    enum SqliteCode { ReadOnly = 8, InputOutput = 10, Corrupt = 11, Full = 13, NotADatabase = 26 };
    const QString cause = query.lastError().databaseText();
    switch (query.lastError().nativeErrorCode().toInt() & 0xFF) {
    case Full:
    case InputOutput:
        return tr("Cannot write the history in %1: %2. Free some disk space and try again.").arg(m_path, cause);
    case ReadOnly:
        return tr("The history in %1 is read-only. Make it writable, or set RETORT_HOME.").arg(m_path);
    case Corrupt:
    case NotADatabase:
        return tr("The history in %1 is damaged (%2) and was left as it is. Restore it from a backup, or move it "
                  "away to start afresh.")
            .arg(m_path, cause);
    default:
        return tr("Cannot use the history in %1: %2").arg(m_path, cause);
    }
}

} // namespace retort
