#include "tests/support/chat_bench.h"
#include "tests/support/package_index.h"
#include "tests/support/suites.h"

#include <QDir>

using namespace retort;
using namespace retort::testing;

class ChatSessionTest : public QObject {
    Q_OBJECT

    static void addProviderRows()
    {
        QTest::addColumn<Provider>("provider");
        QTest::newRow("chat completions") << Provider::OpenAi;
        QTest::newRow("anthropic") << Provider::Anthropic;
    }

private slots:
    void whatTheServerTellsDecidesFencesAndTheWindow()
    {
        ChatBench bench({{.text = "```python\nprint(6 * 7)\n```"}, {.text = "42"}});
        bench.server.setFacts({.windowTokens = 50'000, .takesTools = false});
        QVERIFY(bench.ask("Go"));
        QVERIFY(!bench.server.requests().first().contains("tools"));
        QVERIFY(bench.approve());
        QCOMPARE(bench.statuses(), "ok");
        QCOMPARE(bench.chat->contextTokens(), 50'000);

        // The server was restarted with another model.
        bench.server.setFacts({.windowTokens = 20'000, .takesTools = true});
        bench.change([](ChatSettings& settings) { settings.contextTokens = 30'000; });
        QVERIFY(bench.ask("Again"));
        QVERIFY(bench.server.requests().last().contains("tools"));
        QCOMPARE(bench.chat->contextTokens(), 20'000);
    }

    void thePromptDescribesTheSandbox()
    {
        const ChatBench bench({{.text = "Hello."}});
        QVERIFY(bench.ask("Hi"));
        for (const char* fact : {"pandas", "120 seconds", " MiB of memory", "Never invent data"})
            VERIFY_HAS(bench.lastRequest(), fact);
        VERIFY_HAS(bench.lastRequest(), QString::number(QDate::currentDate().year()));
        NEEDS(LocalSandbox);
        VERIFY_HAS(bench.lastRequest(), "network is off");
    }

    void eachBlockRunsAtMostOnce()
    {
        ChatBench bench({{.text = "```py\nopen('tally','a').write('x')\n```\n```py\nint('fig')\n```\n```py\n3\n```"},
                         {.text = "That failed."}});
        bench.runAutomatically();
        bench.change([](ChatSettings& settings) { settings.mode = ProposalMode::Fences; });
        QVERIFY(bench.ask("Go"));
        bench.reopen();
        QVERIFY(bench.ask("And now?"));
        QCOMPARE(bench.statuses(), "ok error skipped");
        QCOMPARE(contents(bench.inWorkspace("tally")), "x");
        QVERIFY(!bench.server.requests().last().contains("tools"));
    }

    void everyCallGetsOneTruthfulResult_data() { addProviderRows(); }
    void everyCallGetsOneTruthfulResult()
    {
        QFETCH(Provider, provider);
        ChatBench bench({{.calls = {"1", "import time; print('on', flush=True); time.sleep(900)", "open('ran', 'w')"}},
                         {.text = "Fine."}},
                        provider);
        QVERIFY(bench.ask("Go"));
        bench.chat->decline(bench.chat->reviewing(), "too risky");
        QVERIFY(bench.chat->approve(bench.chat->reviewing(), bench.chat->log().cell(bench.chat->reviewing()).code()));
        QVERIFY(bench.waitForOutput("on"));
        bench.chat->stop();
        QVERIFY(bench.settle());
        QCOMPARE(bench.server.requests().size(), 1);
        QVERIFY(bench.ask("Never mind"));
        QCOMPARE(bench.statuses(), "declined interrupted skipped");
        for (const char* word : {"declined", "too risky", "cancelled", "not run"})
            VERIFY_HAS(bench.lastRequest(), word);
        QCOMPARE(bench.server.refusals(), QStringList());
        QVERIFY(!QFile::exists(bench.inWorkspace("ran")));
    }

    void anEditIsTheVersionOfRecordAcrossRestarts_data() { addProviderRows(); }
    void anEditIsTheVersionOfRecordAcrossRestarts()
    {
        QFETCH(Provider, provider);
        ChatBench bench({{.calls = {"print(100 * 2)"}, .thinking = "weigh it"}, {.text = "Done."}}, provider);
        QVERIFY(bench.ask("Go"));
        bench.reopen();
        const EntryId id = bench.chat->reviewing();
        QVERIFY(bench.chat->approve(id, "print(100 * 3)"));
        QVERIFY(bench.settle());
        bench.reopen();
        QCOMPARE(bench.chat->log().cell(id).proposal->code, "print(100 * 2)");
        QCOMPARE(bench.chat->log().cell(id).code(), "print(100 * 3)");
        QCOMPARE(bench.chat->log().cell(id).result->output.out, "300\n");
        for (const char* part : {"edited", "print(100 * 3)", provider == Provider::Anthropic ? "SIG-0" : "weigh it"})
            VERIFY_HAS(bench.lastRequest(), part);
    }

    void stopBeforeTheFirstWordLeavesAValidChat_data() { addProviderRows(); }
    void stopBeforeTheFirstWordLeavesAValidChat()
    {
        QFETCH(Provider, provider);
        const ChatBench bench({{.hold = true}, {.text = "Here."}}, provider);
        bench.chat->send("One");
        QVERIFY(eventually([&] { return bench.server.requests().size() == 1; }));
        bench.chat->stop();
        QVERIFY(bench.settle());
        QCOMPARE(bench.all<TurnEnd>().size(), 1);
        QVERIFY(bench.ask("Two"));
        QCOMPARE(bench.all<Reply>().last().content.text, "Here.");
        QCOMPARE(bench.server.refusals(), QStringList());
    }

    void aBrokenReplyIsKeptRunsNothingAndCanBeRetried()
    {
        const ChatBench bench({{.text = "Almost", .calls = {"open('ran', 'w')"}, .cut = true}, {.text = "Whole."}});
        bench.runAutomatically();
        QVERIFY(bench.ask("Go"));
        QCOMPARE(bench.all<Reply>().last().content.text, "Almost");
        QCOMPARE(bench.all<TurnEnd>().last().reason, TurnEnd::Reason::Unavailable);
        bench.chat->resume();
        QVERIFY(bench.settle());
        QCOMPARE(bench.all<Reply>().last().content.text, "Whole.");
        QCOMPARE(bench.statuses(), "");
    }

    void aCutOffCallIsNeitherRunNorReplayed()
    {
        const ChatBench bench({{.calls = {"open('half', 'w')"}, .finish = "length"}, {.text = "Sorry."}});
        bench.runAutomatically();
        QVERIFY(bench.ask("Go"));
        QCOMPARE(bench.all<TurnEnd>().last().reason, TurnEnd::Reason::Done);
        VERIFY_HAS(bench.lastRequest(), "was cut off");
        QVERIFY(!bench.lastRequest().contains("half"));
        QCOMPARE(bench.statuses(), "");
    }

    void aServerThatRefusesToolsGetsFences()
    {
        const ChatBench bench({{.text = "tiny does not support tools", .httpStatus = 400},
                               {.text = "```py\n6 * 7\n```"},
                               {.text = "42"}});
        QVERIFY(bench.ask("Go"));
        QVERIFY(bench.approve());
        QCOMPARE(bench.all<RunResult>().first().output.result, "42");
        QVERIFY(!bench.server.requests().last().contains("tools"));
    }

    void aSmallerWindowThanAssumedIsLearnt()
    {
        ChatBench bench({{.calls = {"print('word ' * 9000); raise KeyError('tail' + '-clue')"}}, {.text = "Found."}});
        bench.server.setWindow(8000);
        QVERIFY(bench.ask("Go"));
        QVERIFY(bench.approve());
        QCOMPARE(bench.all<Reply>().last().content.text, "Found.");
        VERIFY_HAS(bench.lastRequest(), "tail-clue");
    }

    void lostVariablesAreToldToUserAndModel()
    {
        ChatBench bench({{.text = "I see."}});
        QVERIFY(bench.run("import os; os._exit(9)"));
        QVERIFY(bench.ask("Well?"));
        VERIFY_HAS(bench.lastRequest(), "what this run did to variables is gone");
        QVERIFY(bench.run("total = 55"));
        bench.reopen();
        QVERIFY(QDir(bench.chat->folders().savedVariables()).removeRecursively());
        QVERIFY(bench.run("total"));
        QVERIFY(bench.ask("And?"));
        VERIFY_HAS(bench.all<RunResult>().last().output.error, "NameError");
        QCOMPARE(bench.all<Notice>().size(), 1);
        VERIFY_HAS(bench.lastRequest(), bench.all<Notice>().first().text);
    }

    void onlyLimitsOfTheSandboxItselfRestartIt()
    {
        const ChatBench bench;
        QVERIFY(bench.run("kept = 1"));
        bench.change([](ChatSettings& settings) { settings.limits.timeoutSeconds = 500; });
        QVERIFY(bench.run("kept"));
        QVERIFY(bench.all<Notice>().isEmpty());
        bench.change([](ChatSettings& settings) { settings.limits.memoryMiB = 900; });
        QVERIFY(bench.run("kept"));
        QCOMPARE(bench.statuses(), "ok ok ok");
        QCOMPARE(bench.all<Notice>().first().kind, Notice::Kind::Reloaded);
    }

    void automaticApprovalEndsWithConfinement()
    {
        NEEDS(LocalSandbox);
        const ChatBench bench({{.calls = {"1"}}});
        bench.runAutomatically();
        bench.change([](ChatSettings& settings) { settings.sandbox = SandboxKind::Host; });
        QVERIFY(bench.ask("Go"));
        QVERIFY(bench.chat->reviewing());
        VERIFY_HAS(bench.all<Notice>().first().text, "unconfined");
    }

    void hostModeImportsNothingThatConfinedCodeInstalled()
    {
        NEEDS(LocalSandbox);
        PackageIndex index;
        index.add({"planted", "answer = 42"});
        const ChatBench bench;
        bench.chat->permissions().setForChat(Grant::Host, {index.address()});
        QVERIFY(bench.run("%pip install planted"));
        QVERIFY(bench.run("import planted"));
        bench.change([](ChatSettings& settings) {
            settings.sandbox = SandboxKind::Host;
            settings.allowList.use = AllowList::Use::Never;
        });
        QVERIFY(bench.run("import planted"));
        QCOMPARE(bench.statuses(), "ok ok error");
    }

    void aGrantedFolderThatBecameALinkIsRefused()
    {
        NEEDS(Links);
        const ChatBench bench;
        const QString granted = QFileInfo(bench.folder.path()).canonicalFilePath() + "/granted";
        QVERIFY(QDir(bench.folder.path()).mkdir("private"));
        QVERIFY(QFile::link("private", granted));
        bench.change([&](ChatSettings& settings) { settings.readOnlyFolders = {granted}; });
        QVERIFY(bench.run("1"));
        VERIFY_HAS(bench.all<TurnEnd>().last().text, "behind a link");
    }

    void stoppingCodeThatIsRunAgainDoesNotAskTheModel()
    {
        const ChatBench bench(
            {{.calls = {"import time\nif 'seen' in dir(): print('again', flush=True); time.sleep(900)\nseen = 1"}},
             {.text = "Done."}});
        QVERIFY(bench.ask("Go"));
        QVERIFY(bench.approve());
        bench.chat->allowAndRunAgain(bench.all<RunResult>().first().proposal);
        QVERIFY(bench.waitForOutput("again"));
        bench.chat->stop();
        QVERIFY(bench.settle());
        QCOMPARE(bench.server.requests().size(), 2);
    }

    void settingsChangedDuringARunEndItsSandboxAfterwards()
    {
        const ChatBench bench;
        QVERIFY(bench.chat->runCode("python", "import time; print('on', flush=True); time.sleep(900)"));
        QVERIFY(bench.waitForOutput("on"));
        bench.change([](ChatSettings& settings) { settings.limits.memoryMiB = 900; });
        bench.chat->stop();
        QVERIFY(bench.settle());
        QVERIFY(eventually([&] { return !bench.chat->sandbox().kernel(); }));
    }

    void aChatThatNeverRunsStartsNoSandbox()
    {
        const ChatBench bench({{.text = "```python\n1\n```"}});
        bench.change([](ChatSettings& settings) {
            settings.approval = Approval::Never;
            settings.mode = ProposalMode::Fences;
        });
        QVERIFY(bench.ask("Go"));
        QVERIFY(!bench.chat->sandbox().kernel());
        QVERIFY(bench.all<Proposal>().isEmpty());
    }

    void aSandboxThatCannotStartRunsNothingAnywhere()
    {
        const ChatBench bench;
        bench.change([](ChatSettings& settings) { settings.python = "/no/such/python"; });
        QVERIFY(bench.run("open('ran', 'w')"));
        VERIFY_HAS(bench.all<TurnEnd>().last().text, "/no/such/python");
        QCOMPARE(bench.statuses(), "skipped");
    }

    void aMissingAttachmentSendsNothing()
    {
        const ChatBench bench;
        const auto sent = bench.chat->send("Look", {bench.folder.filePath("absent.csv")});
        QVERIFY(bench.settle());
        VERIFY_HAS(sent.result().error(), "absent.csv");
        QVERIFY(bench.chat->log().entries().isEmpty());
    }
};

RETORT_SUITE(ChatSessionTest)
#include "chat_session_test.moc"
