#include "core/session/crash_journal.h"
#include "tests/support/chat_bench.h"
#include "tests/support/suites.h"

#include <QDir>

using namespace retort;
using namespace retort::testing;

/// The user's code runs while the model writes.
class OwnCodeTest : public QObject {
    Q_OBJECT

    const QString m_waits =
        "import os, time\nprint('begun', flush=True)\nwhile not os.path.exists('go'): time.sleep(0.01)\n"
        "mark = 40";

    [[nodiscard]] static bool startWriting(const ChatBench& bench)
    {
        bench.chat->send("Go");
        return eventually([&] { return !bench.chat->responder().partial().text.isEmpty(); });
    }

    static QString textOf(const Json& message) { return QString::fromUtf8(message.dump()); }

private slots:
    void theModelLearnsOfTheRunAfterItsReply_data()
    {
        QTest::addColumn<Provider>("provider");
        QTest::newRow("chat completions") << Provider::OpenAi;
        QTest::newRow("anthropic") << Provider::Anthropic;
    }

    void theModelLearnsOfTheRunAfterItsReply()
    {
        QFETCH(Provider, provider);
        ChatBench bench({{.text = "Looking.", .calls = {"print(mark + 2)"}, .hold = true}, {.text = "Done."}},
                        provider);
        bench.runAutomatically();
        QVERIFY(startWriting(bench));
        QVERIFY(bench.chat->runCode("python", "mark = 40"));
        QVERIFY(eventually([&] { return bench.statuses() == "ok"; }));
        QCOMPARE(bench.chat->activity(), Activity::Asking);
        bench.server.release();
        QVERIFY(bench.settle());
        QCOMPARE(bench.all<RunResult>().last().output.out, "42\n");
        const QString second = textOf(bench.server.requests().last()["messages"]);
        QCOMPARE_GT(second.indexOf("mark = 40"), second.indexOf("Looking."));
        VERIFY_HAS(second, "while that reply was being written");

        bench.reopen();
        QVERIFY(bench.ask("More"));
        const QList<JsonObject> requests = bench.server.requests();
        QCOMPARE(bench.server.refusals(), QStringList());
        for (qsizetype number = 1; number < requests.size(); ++number) {
            const JsonArray sent = requests[number - 1]["messages"].toArray();
            for (qsizetype index = 0; index < sent.size(); ++index)
                QCOMPARE(requests[number]["messages"][index], sent[index]);
        }
    }

    void theModelsCodeWaitsForARunThatOutlastsTheReply()
    {
        ChatBench bench({{.text = "Looking.", .calls = {"print(mark + 2)"}, .hold = true}, {.text = "Done."}});
        bench.runAutomatically();
        QVERIFY(startWriting(bench));
        QVERIFY(bench.chat->runCode("python", m_waits));
        QVERIFY(bench.waitForOutput("begun"));
        QVERIFY(!bench.chat->runCode("python", "1"));
        bench.server.release();
        QVERIFY(eventually([&] { return bench.chat->activity() == Activity::Running; }));
        QCOMPARE(bench.statuses(), "");
        put(bench.inWorkspace("go"), {});
        QVERIFY(bench.settle());
        QCOMPARE(bench.statuses(), "ok ok");
        QCOMPARE(bench.all<RunResult>().last().output.out, "42\n");
    }

    void stoppingTheRunLetsTheModelGoOn()
    {
        ChatBench bench({{.text = "All is well.", .hold = true}});
        QVERIFY(startWriting(bench));
        QVERIFY(bench.chat->runCode("python", m_waits));
        QVERIFY(bench.waitForOutput("begun"));
        bench.chat->stopRun();
        QVERIFY(eventually([&] { return bench.statuses() == "interrupted"; }));
        bench.server.release();
        QVERIFY(bench.settle());
        QCOMPARE(bench.all<TurnEnd>().last().reason, TurnEnd::Reason::Done);
    }

    void stopEndsBoth_data()
    {
        QTest::addColumn<bool>("replied");
        QTest::newRow("while it writes") << false;
        QTest::newRow("after its reply") << true;
    }

    void stopEndsBoth()
    {
        QFETCH(bool, replied);
        ChatBench bench({{.text = "Looking.", .calls = {"1"}, .hold = true}});
        bench.runAutomatically();
        QVERIFY(startWriting(bench));
        QVERIFY(bench.chat->runCode("python", m_waits));
        QVERIFY(bench.waitForOutput("begun"));
        if (replied) {
            bench.server.release();
            QVERIFY(eventually([&] { return bench.chat->activity() == Activity::Running; }));
        }
        bench.chat->stop();
        QVERIFY(bench.settle());
        QCOMPARE(bench.statuses(), replied ? "interrupted skipped" : "interrupted");
        QCOMPARE(bench.server.requests().size(), 1);
    }

    void aSandboxIsStartedBesideTheReply()
    {
        ChatBench bench({{.text = "Words only.", .hold = true}});
        bench.change([](ChatSettings& settings) { settings.approval = Approval::Never; });
        QVERIFY(startWriting(bench));
        QVERIFY(bench.chat->runCode("python", "6 * 7"));
        QVERIFY(eventually([&] { return bench.statuses() == "ok"; }));
        QCOMPARE(bench.chat->activity(), Activity::Asking);
    }

    void aSandboxThatCannotStartFailsTheRunAlone()
    {
        ChatBench bench({{.text = "Words only.", .hold = true}});
        bench.change([&](ChatSettings& settings) {
            settings.approval = Approval::Never;
            settings.readOnlyFolders = {bench.folder.filePath("gone")};
        });
        QVERIFY(startWriting(bench));
        QVERIFY(bench.chat->runCode("python", "6 * 7"));
        QVERIFY(eventually([&] { return bench.statuses() == "error"; }));
        bench.server.release();
        QVERIFY(bench.settle());
        QCOMPARE(bench.all<TurnEnd>().last().reason, TurnEnd::Reason::Done);
    }

    void aCrashKeepsTheReplyAndTheOutput()
    {
        ChatBench bench({{.text = "So far", .hold = true}});
        QVERIFY(startWriting(bench));
        QVERIFY(eventually([&] { return bench.chat->responder().partial().text == "So far"; }));
        QVERIFY(bench.chat->runCode("python", "1"));
        QVERIFY(eventually([&] { return bench.chat->canRunCode(); }));
        QVERIFY(bench.chat->runCode("python", m_waits));
        QVERIFY(bench.waitForOutput("begun"));
        const QString journal = CrashJournal::pathIn(bench.chat->folders().own);
        QVERIFY(eventually([&] { return contents(journal).replace('\0', "").contains("begun"); }));

        const QTemporaryDir copy;
        for (const char* name : {"/chats.db", "/chats.db-wal"})
            QFile::copy(bench.home() + name, copy.path() + name);
        const QString own = ChatFolders(copy.path(), bench.chat->info()).own;
        QDir().mkpath(own);
        QFile::copy(journal, CrashJournal::pathIn(own));
        const std::unique_ptr<Engine> engine = Engine::open(copy.path()).value();
        const ChatSession& chat = *engine->chats().open(bench.chat->info().id).value();
        QVERIFY(eventually([&] { return !chat.isBusy(); }));
        const ChatLog& log = chat.log();
        const Cell cut = log.cellsOf(0).last();
        VERIFY_HAS(cut.result->output.out, "begun");
        const auto reply = std::ranges::find_if(log.entries(), [](const Entry& entry) { return entry.as<Reply>(); });
        QVERIFY(reply != log.entries().end());
        QCOMPARE(reply->as<Reply>()->content.text, "So far");
        QVERIFY(log.cameDuringReply(cut.id));
    }

    void queuedCellsRunInTurnUntilOneFails()
    {
        ChatBench bench;
        QVERIFY(bench.chat->queue().add({{"python", "n = 1"}, {"python", "1 / (n - 1)"}, {"python", "n = 2"}}));
        QVERIFY(eventually([&] { return bench.statuses() == "ok error"; }));
        QCOMPARE(bench.chat->queue().waiting().size(), 0);
        QCOMPARE(bench.all<Proposal>().size(), 2);
    }

    void queuedCellsEndWithASandboxThatCannotStart()
    {
        ChatBench bench;
        bench.change([&](ChatSettings& settings) { settings.readOnlyFolders = {bench.folder.filePath("gone")}; });
        QVERIFY(bench.chat->queue().add({{"python", "1"}, {"python", "2"}}));
        QVERIFY(bench.settle());
        QCOMPARE(bench.chat->queue().waiting().size(), 0);
        QCOMPARE(bench.all<Proposal>().size(), 1);
    }
};

RETORT_SUITE(OwnCodeTest)
#include "own_code_test.moc"
