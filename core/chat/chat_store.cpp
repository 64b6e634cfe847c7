#include "core/chat/chat_store.h"

#include "core/chat/entry_json.h"
#include "core/chat/settings/saved_databases.h"

#include <QRegularExpression>
#include <QSqlQuery>
#include <QTimeZone>

namespace retort {
namespace {

constexpr qsizetype searchedOutputLength = 20'000;
constexpr EntryId mostEntriesReadAtOnce = 600;
// Several screenfuls.
constexpr int tailEntries = 150;

const QString selectChats =
    "SELECT rowid, id, title, updated, work_dir, settings, drafts, hosts, cloud_sandbox, tools, pinned FROM chat ";

QString jsonText(const JsonObject& json)
{
    return QString::fromUtf8(json.dump());
}

JsonObject jsonOf(const QVariant& text)
{
    return Json::fromText(text.toString().toUtf8()).toObject();
}

QDateTime timeOf(const QVariant& milliseconds)
{
    return QDateTime::fromMSecsSinceEpoch(milliseconds.toLongLong(), QTimeZone::UTC);
}

ChatInfo chatOf(const QSqlQuery& row)
{
    return {row.value(1).toString(),
            row.value(2).toString(),
            timeOf(row.value(3)),
            row.value(4).toString(),
            chatSettingsFromJson(jsonOf(row.value(5))),
            jsonOf(row.value(6)),
            row.value(7).toString().split(' ', Qt::SkipEmptyParts),
            row.value(8).toString(),
            jsonOf(row.value(9))["allowed"].toStringList(),
            row.value(10).toBool(),
            databaseGrantsOf(jsonOf(row.value(9))["databases"])};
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

} // namespace

Result<std::unique_ptr<ChatStore>> ChatStore::open(const QString& path)
{
    return HistoryFile::open(path).transform(
        [](std::unique_ptr<HistoryFile>&& file) { return std::make_unique<ChatStore>(std::move(file)); });
}

Result<QList<ChatInfo>> ChatStore::list(const QString& words) const
{
    QList<ChatInfo> chats;
    const auto add = [&](const QSqlQuery& row) { chats.append(chatOf(row)); };
    const auto [condition, wanted] = textCondition(words);
    const Result<> read = words.trimmed().isEmpty()
                              ? m_file->readAroundDamage(selectChats + "WHERE rowid > ? ORDER BY rowid", {}, add)
                              : m_file->readRows(selectChats +
                                                     "WHERE instr(lower(title), lower(?)) OR id IN"
                                                     " (SELECT chat FROM message_text WHERE " +
                                                     condition + ')',
                                                 {words.trimmed(), wanted}, add);
    std::ranges::stable_sort(chats, std::greater(), [](const ChatInfo& chat) {
        return std::pair(chat.pinned, chat.updated.toMSecsSinceEpoch());
    });
    return read.transform([&] { return chats; });
}

QString ChatStore::excerpt(const QString& id, const QString& words) const
{
    const auto [condition, wanted] = textCondition(words);
    const QString latest = " FROM message_text WHERE " + condition + " AND chat = ? ORDER BY rowid DESC LIMIT 1";
    auto row =
        isWrittenWithoutSpaces(words)
            ? m_file->execute("SELECT substr(text, max(instr(text, ?) - 8, 1), 40)" + latest, {wanted, wanted, id})
            : m_file->execute("SELECT snippet(message_text, 1, '', '', '…', 8)" + latest, {wanted, id});
    return row && row->next() ? row->value(0).toString().simplified() : QString();
}

qint64 ChatStore::othersWrites() const
{
    auto row = m_file->execute("PRAGMA data_version");
    return row && row->next() ? row->value(0).toLongLong() : 0;
}

Result<ChatInfo> ChatStore::info(const QString& id) const
{
    auto row = m_file->execute(selectChats + "WHERE id = ?", {id});
    if (!row)
        return failure(row.error());
    if (!row->next())
        return failure(tr("There is no chat %1. “retort chats list” shows those that are stored.").arg(id));
    return chatOf(*row);
}

Result<ChatLog> ChatStore::log(const QString& id, EntryId through) const
{
    auto head = m_file->execute("SELECT head FROM chat WHERE id = ?", {id});
    if (!head)
        return failure(head.error());

    const Notice damage{Notice::Kind::Warning, tr("A part of this chat is damaged and cannot be shown.")};
    QMap<EntryId, Entry> tree;
    const Result<> read =
        m_file->readAroundDamage("SELECT id, parent, time, body FROM entry WHERE chat = ? AND id > ? ORDER BY id", {id},
                                 [&](const QSqlQuery& row) {
                                     const EntryId entry = row.value(0).toLongLong();
                                     tree.insert(entry, {entry, row.value(1).toLongLong(), timeOf(row.value(2)),
                                                         entryBodyFromJson(jsonOf(row.value(3))).value_or(damage)});
                                 });
    if (!read)
        return failure(read.error());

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

ChatLog ChatStore::tail(const QString& id) const
{
    auto last = m_file->execute("SELECT max(id) FROM entry WHERE chat = ?", {id});
    const EntryId lastId = last && last->next() ? last->value(0).toLongLong() : 0;
    if (lastId <= mostEntriesReadAtOnce)
        return {};
    auto rows = m_file->execute("WITH RECURSIVE branch(id, parent, time, body) AS ("
                                " SELECT id, parent, time, body FROM entry"
                                " WHERE chat = ? AND id = (SELECT head FROM chat WHERE id = ?)"
                                " UNION ALL SELECT entry.id, entry.parent, entry.time, entry.body FROM branch, entry"
                                " WHERE chat = ? AND entry.id = branch.parent AND entry.id < branch.id LIMIT ?)"
                                " SELECT * FROM branch",
                                {id, id, id, tailEntries});
    QList<Entry> entries;
    while (rows && rows->next()) {
        auto body = entryBodyFromJson(jsonOf(rows->value(3)));
        if (!body)
            break;
        entries.prepend(
            {rows->value(0).toLongLong(), rows->value(1).toLongLong(), timeOf(rows->value(2)), std::move(*body)});
    }
    // Begin where nothing refers further back, as a result does to its proposal.
    const auto start = std::ranges::find_if(entries, [](const Entry& entry) {
        return entry.as<UserMessage>() || (entry.as<Reply>() && !entry.as<Reply>()->reviews) ||
               (entry.as<Proposal>() && !entry.as<Proposal>()->byModel());
    });
    return {entries.sliced(start - entries.begin()), lastId};
}

Result<QHash<EntryId, QList<EntryId>>> ChatStore::forks(const QString& id) const
{
    return m_file
        ->execute("SELECT parent, id FROM entry WHERE chat = ? AND parent IN"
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
    return m_file->transaction([&] { return writeHead(id, head); });
}

Result<> ChatStore::writeHead(const QString& id, EntryId head)
{
    return m_file->write("UPDATE chat SET head = ? WHERE id = ?", {head, id});
}

Result<> ChatStore::save(const ChatInfo& chat, std::span<const Entry> entries)
{
    return m_file->transaction([&] {
        Result<> saved = m_file->write(
            "INSERT INTO chat (title, updated, work_dir, settings, drafts, hosts, cloud_sandbox, tools, pinned, id)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET title = excluded.title,"
            " updated = excluded.updated, work_dir = excluded.work_dir, settings = excluded.settings,"
            " drafts = excluded.drafts, hosts = excluded.hosts, cloud_sandbox = excluded.cloud_sandbox,"
            " tools = excluded.tools, pinned = excluded.pinned",
            {chat.title, chat.updated.toMSecsSinceEpoch(), chat.workDir, jsonText(toJson(chat.settings)),
             jsonText(chat.drafts), chat.allowedHosts.join(' '), chat.cloudSandbox,
             jsonText({{"allowed", JsonArray(chat.allowedTools)}, {"databases", databaseGrantsJson(chat.databases)}}),
             chat.pinned, chat.id});
        for (const Entry& entry : entries)
            saved = saved.and_then([&] { return append(chat.id, entry); });
        if (!saved || entries.empty())
            return saved;
        return writeHead(chat.id, entries.back().id);
    });
}

Result<> ChatStore::append(const QString& chat, const Entry& entry)
{
    Result<> added =
        m_file->write("INSERT INTO entry VALUES (?, ?, ?, ?, ?)",
                      {chat, entry.id, entry.parent, entry.time.toMSecsSinceEpoch(), jsonText(toJson(entry.body))});
    const QString text = searchableText(entry);
    if (!added || text.isEmpty())
        return added;
    return m_file->write("INSERT INTO message_text VALUES (?, ?)", {chat, text});
}

Result<> ChatStore::remove(const QString& id)
{
    return m_file->transaction([&] {
        return m_file->write("DELETE FROM entry WHERE chat = ?", {id})
            .and_then([&] { return m_file->write("DELETE FROM message_text WHERE chat = ?", {id}); })
            .and_then([&] { return m_file->write("DELETE FROM chat WHERE id = ?", {id}); });
    });
}

} // namespace retort
