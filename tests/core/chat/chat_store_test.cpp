#include "core/base/json.h"
#include "core/chat/chat_store.h"
#include "core/chat/entry_json.h"
#include "core/chat/history_repair.h"
#include "tests/support/checks.h"
#include "tests/support/sql.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

using namespace retort;
using namespace retort::testing;

namespace {

/// Whether all that was stored is still there, beside fields that came later.
bool keeps(const Json& now, const Json& stored)
{
    if (stored.isObject()) {
        return std::ranges::all_of(stored.toObject().keys(),
                                   [&](const QString& key) { return keeps(now[key], stored[key]); });
    }
    return stored.isArray() ? std::ranges::equal(now.toArray(), stored.toArray(), keeps) : now == stored;
}

} // namespace

class ChatStoreTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QStringList m_fixture;

    QString path() const { return m_folder->filePath("chats.db"); }

    void storeChat(const QString& id, const QStringList& messages) const
    {
        ChatLog log;
        for (const QString& text : messages)
            log.append(UserMessage{text});
        const QList<Entry>& entries = log.entries();
        QVERIFY(ChatStore::open(path()).value()->save({.id = id, .title = id}, {entries.cbegin(), entries.cend()}));
    }

    void verifyEntriesAsStored(const QString& chat, const ChatLog& log) const
    {
        for (const Entry& entry : log.entries()) {
            const QString stored =
                m_fixture.filter(QString("('%1', %2,").arg(chat).arg(entry.id)).first().section('\'', 3, 3);
            JsonObject fields = Json::fromText(stored.toUtf8()).toObject();
            // These become items: see version2OutputsBecomeItems.
            for (const char* name : {"console", "tables", "previews"})
                fields.remove(name);
            QVERIFY2(keeps(toJson(entry.body), fields), qPrintable(stored));
        }
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_fixture = QString::fromUtf8(contents(RETORT_TESTS_DIR "/fixtures/chats-2.sql")).trimmed().split('\n');
    }

    void version1IsRefusedAndLeftAlone()
    {
        QVERIFY(executeSql(path(), {"CREATE TABLE chat (id TEXT)", "PRAGMA user_version = 1"}));
        const QByteArray before = contents(path());
        VERIFY_HAS(ChatStore::open(path()).error(), "first release");
        VERIFY_HAS(repairHistory(path()).error(), "first release");
        QCOMPARE(contents(path()), before);
    }

    void version2OpensAtItsHead()
    {
        QVERIFY(executeSql(path(), m_fixture));
        const auto store = ChatStore::open(path()).value();
        const ChatInfo info = store->info("second").value();
        QCOMPARE(info.title, "Chart the sales");
        QCOMPARE(info.settings.approval, Approval::AutomaticWhileConfined);
        QCOMPARE(info.drafts["scratch"], "1 + 1");
        QCOMPARE(info.allowedHosts, (QStringList{"a.example", "b.example:8"}));
        QCOMPARE(info.cloudSandbox, "box1");

        ChatLog log = store->log("second").value();
        QCOMPARE(log.entries().size(), 9);
        QVERIFY(!log.entry(9));
        verifyEntriesAsStored("second", log);
        QCOMPARE(store->list("histogram").value().size(), 1);
        QCOMPARE(log.cell(3).code(), "print(2)");
        QCOMPARE(log.append(Resume{}), 11);
    }

    void version2OutputsBecomeItems()
    {
        const QString body = QString::fromUtf8(contents(RETORT_TESTS_DIR "/fixtures/run-outputs-2.json")).trimmed();
        QVERIFY(executeSql(path(), m_fixture + QStringList{"UPDATE entry SET body = '" + body + "' WHERE id = 6"}));
        const EntryBody stored = ChatStore::open(path()).value()->log("second").value().entry(6)->body;
        // It is the same once it is written in today's form.
        for (const EntryBody& each : {stored, entryBodyFromJson(toJson(stored)).value()}) {
            const RunOutput& output = std::get<RunResult>(each).output;
            QStringList kinds;
            for (const OutputItem& item : output.items)
                kinds << outputKindNames.nameOf(item.kind);
            QCOMPARE(kinds.join(' '), "text table text table image image");
            QCOMPARE(output.items[0].text, "before\n");
            QCOMPARE(output.items[1].table.rows, QList<QStringList>{{"1"}});
            QVERIFY(output.items[3].isResult);
            QCOMPARE(output.items[3].table.variable, "f");
            QCOMPARE(output.items[4].path, "b.png");
            QCOMPARE(output.items[5].picture().path, "figure-1.png");
            QVERIFY(output.items[5].picture().hash.startsWith("c344be2b"));
            QCOMPARE(output.console, Json::fromText(body.toUtf8())["console"].toString());
        }
    }

    void version2OpensWhole()
    {
        QVERIFY(executeSql(path(), m_fixture));
        const auto store = ChatStore::open(path()).value();
        const ChatInfo info = store->info("first").value();
        QVERIFY(info.pinned);
        QCOMPARE(info.allowedTools, QStringList{"a grant"});
        const QString settings = m_fixture.filter("INTO chat").first().section('\'', 5, 5);
        QVERIFY(settings.contains("team"));
        QVERIFY(keeps(toJson(info.settings), Json::fromText(settings.toUtf8()).toObject()));
        const ChatLog log = store->log("first").value();
        QCOMPARE(log.entries().size(), 11);
        verifyEntriesAsStored("first", log);
    }

    void wordsAreFoundInScriptsWithoutSpaces()
    {
        storeChat("rain", {"请画出每月降雨量的图"});
        const auto store = ChatStore::open(path()).value();
        QCOMPARE(store->list("降雨").value().size(), 1);
        VERIFY_HAS(store->excerpt("rain", "降雨"), "每月降雨量");
    }

    void textStaysText()
    {
        const QString awkward = QString("'); DROP TABLE chat; -- żółw ") + QChar::Null + " \U0001F600";
        storeChat("a", {awkward});
        const auto store = ChatStore::open(path()).value();
        QCOMPARE(store->log("a")->entry(1)->as<UserMessage>()->text, awkward);
        QCOMPARE(store->list("żół drop")->size(), 1);
        QCOMPARE(store->list("\" OR NEAR( *").value().size(), 0);
    }

    void aDamagedEntryCostsOnlyItself()
    {
        storeChat("a", {"one", "two", "three", "four"});
        QVERIFY(executeSql(
            path(), {"UPDATE entry SET body = substr(body, 1, 9) WHERE id = 4", "DELETE FROM entry WHERE id = 2"}));
        const ChatLog log = ChatStore::open(path()).value()->log("a").value();
        QCOMPARE(log.entry(1)->as<UserMessage>()->text, "one");
        QCOMPARE(log.entry(3)->as<UserMessage>()->text, "three");
        VERIFY_HAS(log.entry(2)->as<Notice>()->text, "damaged");
        VERIFY_HAS(log.entry(4)->as<Notice>()->text, "damaged");
    }

    void anUnknownVerdictIsNoApproval()
    {
        QVERIFY(!entryBodyFromJson({{"kind", "decision"}, {"proposal", 1}, {"verdict", "declin"}}));
    }

    void aFileCutShortKeepsItsOtherChats()
    {
        storeChat("a", {"kept"});
        storeChat("b", {"early", QString(20'000, '.'), "late"});
        QVERIFY(QFile::resize(path(), QFileInfo(path()).size() - 20));
        const auto store = ChatStore::open(path()).value();
        QCOMPARE(store->log("a")->entry(1)->as<UserMessage>()->text, "kept");
        QCOMPARE(store->log("b")->entry(1)->as<UserMessage>()->text, "early");
    }

    void aForeignOrNewerFileIsLeftAlone()
    {
        put(path(), QByteArray(5000, 'x'));
        VERIFY_HAS(ChatStore::open(path()).error(), "damaged");
        QCOMPARE(contents(path()), QByteArray(5000, 'x'));

        QVERIFY(QFile::remove(path()));
        QVERIFY(executeSql(path(), {"PRAGMA user_version = 99"}));
        const QByteArray newer = contents(path());
        VERIFY_HAS(ChatStore::open(path()).error(), "newer");
        QCOMPARE(contents(path()), newer);
    }

    void aFileThatBecomesNewerTakesNoMoreWrites()
    {
        const auto store = ChatStore::open(path()).value();
        QVERIFY(store->save({.id = "a"}, {}));
        QVERIFY(executeSql(path(), {"PRAGMA user_version = 99"}));
        VERIFY_HAS(store->save({.id = "b"}, {}).error(), "newer");
    }

    void afterARepairNoCodeIsDue()
    {
        ChatLog log;
        log.append(UserMessage{"Go"});
        log.append(Decision{log.append(Proposal{.reply = 1, .language = "python", .code = "1"})});
        QVERIFY(ChatStore::open(path()).value()->save({.id = "a"}, {log.entries().cbegin(), log.entries().cend()}));
        put(path(), contents(path()).replace(0, 6, "broken"));
        QVERIFY(repairHistory(path()));
        log = ChatStore::open(path()).value()->log("a").value();
        VERIFY_HAS(log.cell(2).result->output.error, "whether this code ran");
    }
};

RETORT_SUITE(ChatStoreTest)
#include "chat_store_test.moc"
