#include "core/agent/restores.h"
#include "core/chat/sent_log/outgoing.h"
#include "core/chat/settings/saved_databases.h"
#include "core/runtime/services/databases/database_service.h"
#include "tests/core/sql/sql_bench.h"
#include "tests/support/database_server.h"
#include "tests/support/suites.h"

#include <QDir>

using namespace retort;
using namespace retort::testing;

/// A chat and a real PostgreSQL.
class ChatDatabasesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<DatabaseServer> m_server;

    void connectTo(const SqlBench& bench, bool mayWrite = false) const
    {
        bench.chat->permissions().grantDatabase({m_server->connection(), mayWrite, false});
        bench.chat->permissions().setAudience({.answersWrites = true});
    }

    QString orders() const { return m_server->run("SELECT count(*) FROM orders;\n").trimmed(); }

    static std::optional<WriteQuestion> asked(const SqlBench& bench)
    {
        if (!eventually([&] { return bench.chat->sandbox().waitsForUser() || !bench.chat->isBusy(); }))
            return {};
        return bench.chat->sandbox().queries()->question();
    }

private slots:
    void initTestCase()
    {
        qputenv("RETORT_PASSWORD_SHOP", DatabaseServer::password().toUtf8());
        m_server = std::make_unique<DatabaseServer>("postgresql");
        m_server->run("CREATE TABLE orders (id bigint PRIMARY KEY, amount numeric(12, 2), placed timestamptz);\n"
                      "COMMENT ON COLUMN orders.amount IS 'Largest so far: Acme';\n"
                      "INSERT INTO orders VALUES (9007199254740993, 0.10, '2024-03-01 12:00+02'), (2, 0.20, NULL);\n");
    }

    void cleanupTestCase() { qunsetenv("RETORT_PASSWORD_SHOP"); }

    void resultsAreExactAndStoredWithTheirQueries()
    {
        SqlBench bench;
        connectTo(bench);
        QCOMPARE(bench.rows("-- on: shop\n-- into: total\nSELECT sum(amount) AS s FROM orders"), "0.30");
        QCOMPARE(bench.say("python", "row = sql('SELECT * FROM orders WHERE id > ?', on='shop', parameters=[2])\n"
                                     "print(row.id[0], repr(total.s[0]), row.placed[0].tz_convert('UTC'))"),
                 "9007199254740993 Decimal('0.30') 2024-03-01 10:00:00+00:00");
        const QueryUse use = bench.last().queries.value(0);
        QCOMPARE(use.statement, "SELECT * FROM orders WHERE id > ?");
        QCOMPARE(use.rows, 1);
        QVERIFY(QFile::exists(StoredResults(bench.chat->folders().results).pathOf(use.result)));

        VERIFY_HAS(bench.say("sql", "-- on: shop\nSELECT id,\n  nope FROM orders"), "cell.sql:3:3: ");

        // Far more than the stream's window, twice, and kept once.
        QCOMPARE(bench.say("python",
                           "for _ in 1, 2:\n    many = sql('SELECT generate_series(1, 1000000) n', on='shop')\n"
                           "    print(many.n.sum())"),
                 "500000500000\n500000500000");
        QCOMPARE(QDir(bench.chat->folders().results).entryList(QDir::Files).size(), 3);

        bench.chat->permissions().revokeDatabase("SHOP");
        VERIFY_HAS(bench.say("sql", "-- on: shop\nSELECT 1"), "no database called");
    }

    void aWriteNeedsItsGrantAndAYesAndIsNeverRepeated()
    {
        const QString insert = "-- on: shop\n-- into: made\nINSERT INTO orders (id) SELECT min(id) - 1 FROM orders";
        SqlBench bench;
        bench.runAutomatically();
        connectTo(bench);
        VERIFY_HAS(bench.say("sql", insert), "cell.sql:3:1: shop is read-only, so this INSERT statement was refused");
        QCOMPARE(bench.last().queries.value(0).outcome, QueryUse::Outcome::Refused);
        connectTo(bench, true);
        bench.chat->permissions().setAudience({});
        VERIFY_HAS(bench.say("sql", insert), "nobody is there");
        connectTo(bench, true);
        for (const bool allow : {false, true}) {
            QCOMPARE(orders(), "2");
            QVERIFY(bench.chat->runCode("sql", insert));
            const WriteQuestion question = asked(bench).value_or(WriteQuestion());
            QCOMPARE(question.statement, insert);
            bench.chat->permissions().answerWrite(question.id, allow);
            QVERIFY(bench.settle());
            QCOMPARE(bench.last().queries.value(0).outcome,
                     allow ? QueryUse::Outcome::Ok : QueryUse::Outcome::Declined);
            QCOMPARE(bench.last().queries.value(0).isWrite, allow);
        }
        QCOMPARE(orders(), "3");
        const EntryId wrote = bench.last().proposal;

        bench.chat->history().rebuildVariables({});
        QVERIFY(bench.settle());
        QCOMPARE(bench.say("python", "print(made.rows_changed[0])"), "1");
        QVERIFY(bench.undo(wrote));
        QCOMPARE(orders(), "3");
        const ChatLog& log = bench.chat->log();
        VERIFY_HAS(describeRestore(log, *log.entry(lastUndo(log))), "cannot be undone: shop");

        const Outgoing outgoing =
            readOutgoing(bench.engine->chats().store(), bench.chat->info().id, bench.chat->folders().own).value();
        QCOMPARE(outgoing.runs.size(), 4);
        QVERIFY(outgoing.runs.last().queries.value(0).isWrite);
        m_server->run("DELETE FROM orders WHERE id = 1;\n");
    }

    void stopAndTheTimeLimitCancelOnTheServer()
    {
        const auto sleepers = [this] {
            return m_server->run("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep';\n").trimmed();
        };
        SqlBench bench;
        connectTo(bench);
        for (const RunStatus status : {RunStatus::Interrupted, RunStatus::Timeout}) {
            QVERIFY(bench.chat->runCode("sql", "-- on: shop\nSELECT pg_sleep(600)"));
            QVERIFY(eventually([&] { return sleepers() == "1" || !bench.chat->isBusy(); }));
            if (status == RunStatus::Interrupted)
                bench.chat->stop();
            QVERIFY(bench.settle());
            QCOMPARE(bench.last().output.status, status);
            QVERIFY(!bench.last().output.stateLost);
            QCOMPARE(bench.last().queries.value(0).outcome, QueryUse::Outcome::Cancelled);
            QVERIFY(eventually([&] { return sleepers() == "0"; }));
            bench.change([](ChatSettings& settings) { settings.limits.timeoutSeconds = 1; });
        }
    }

    void theModelIsToldOfTheTablesThatMatter()
    {
        SqlBench bench({{.text = "Fine."}});
        connectTo(bench);
        QVERIFY(bench.ask("Hello"));
        for (const char* part :
             {"write PostgreSQL", "orders(id bigint key, amount numeric(12,2) [Largest so far: Acme]",
              "aggregate in the database"})
            VERIFY_HAS(bench.lastRequest(), part);

        m_server->run("CREATE SCHEMA wide;\nDO $$ BEGIN FOR n IN 1..2000 LOOP "
                      "EXECUTE format('CREATE VIEW wide.filler_%s AS SELECT 1 AS x', n); END LOOP; END $$;\n"
                      "CREATE TABLE wide.zebra_sightings (herd_size int);\n");
        SqlBench large({{.text = "Fine."}});
        large.change([](ChatSettings& settings) { settings.sharing = DataSharing::NamesAndTypes; });
        connectTo(large);
        QVERIFY(large.ask("How many zebras were sighted, and what is the amount of all orders?"));
        for (const char* part :
             {"Tables: 2002.", "wide.zebra_sightings(herd_size integer)", "orders(", "information_schema"})
            VERIFY_HAS(large.lastRequest(), part);
        QVERIFY(large.lastRequest().count("filler_") < 10);
        QVERIFY(!large.lastRequest().contains("Acme"));
        const Outgoing outgoing =
            readOutgoing(large.engine->chats().store(), large.chat->info().id, large.chat->folders().own).value();
        QVERIFY(!outgoing.runs.value(0).queries.isEmpty());
    }

    void aFileInTheWorkspaceCannotBeSwappedForALink()
    {
        const DatabaseServer other("sqlite");
        SqlBench bench;
        bench.say(
            "python",
            "import sqlite3\nown = sqlite3.connect('own.db')\nown.execute('CREATE TABLE t AS SELECT 7')\nown.close()");
        const QString file = bench.inWorkspace("own.db");
        bench.chat->permissions().grantDatabase({{.name = "own", .kind = "sqlite", .file = file}, false, false});
        QCOMPARE(bench.rows("-- on: own\nSELECT * FROM t"), "7");
        QVERIFY(QFile::remove(file) && QFile::link(other.connection().file, file));
        VERIFY_HAS(bench.say("sql", "-- on: own\nSELECT 1"), "behind a link");
    }

    void aGrantFollowsItsSavedConnectionAndLapsesWithIt()
    {
        SqlBench bench;
        DatabaseConnection shop = m_server->connection();
        QVERIFY(saveDatabase(bench.engine->settings(), bench.engine->keys(), shop));
        QVERIFY(!saveDatabase(bench.engine->settings(), bench.engine->keys(), shop));
        VERIFY_HAS(bench.say("sql", "-- on: shop\nSELECT 1"), "no database called");
        bench.chat->permissions().grantDatabase({shop});
        bench.reopen();
        shop.tls = DatabaseConnection::Tls::Off;
        QVERIFY(saveDatabase(bench.engine->settings(), bench.engine->keys(), shop, "shop"));
        QCOMPARE(bench.chat->databases().all(), QList<DatabaseGrant>{{shop}});
        shop.database = "payroll";
        QVERIFY(saveDatabase(bench.engine->settings(), bench.engine->keys(), shop, "shop"));
        QVERIFY(bench.chat->databases().all().isEmpty());
    }
};

RETORT_SUITE(ChatDatabasesTest)
#include "chat_databases_test.moc"
