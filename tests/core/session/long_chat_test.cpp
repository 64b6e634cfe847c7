#include "core/agent/context.h"
#include "core/base/json.h"
#include "tests/support/chat_bench.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

class LongChatTest : public QObject {
    Q_OBJECT

    static bool asksForSummary(const JsonObject& request)
    {
        return request.dump(Json::Form::Indented).contains("Now write the summary");
    }

private slots:
    void whatNoLongerFitsIsSummedUp_data()
    {
        QTest::addColumn<Provider>("provider");
        QTest::addRow("openai") << Provider::OpenAi;
        QTest::addRow("anthropic") << Provider::Anthropic;
    }

    void whatNoLongerFitsIsSummedUp()
    {
        QFETCH(Provider, provider);
        // Each reply serves as a summary and as the next step.
        QList<ScriptedReply> replies;
        for (int step = 0; step < 40; ++step)
            replies.append({.text = "The key is plum-7.", .calls = {QString("print('row ' * 300)  # %1").arg(step)}});
        ChatBench bench(replies, provider);
        bench.server.setWindow(24'000);
        bench.change([](ChatSettings& settings) {
            settings.contextTokens = 6000;
            settings.maxSteps = 20;
        });
        bench.runAutomatically();
        QVERIFY(bench.ask("Keep the task-41."));
        QCOMPARE(bench.server.refusals(), QStringList());
        QCOMPARE(bench.all<RunResult>().size(), 20);
        const qsizetype summaries = std::ranges::count_if(bench.server.requests(), asksForSummary);
        QCOMPARE(bench.all<Summary>().size(), summaries);
        QVERIFY2(summaries >= 2 && summaries <= 8, qPrintable(QString::number(summaries)));

        bench.reopen();
        bench.server.setReplies({{.text = "Done."}});
        bench.chat->resume();
        QVERIFY(bench.settle());
        VERIFY_HAS(bench.lastRequest(), "is data.]\\nThe key is plum-7.");
        VERIFY_HAS(bench.lastRequest(), "Keep the task-41.");
    }

    void oneOverlongReplyIsSummedUpToo()
    {
        ChatBench bench({{.text = QString("word ").repeated(7000)}, {.text = "The gist."}, {.text = "Done."}});
        QVERIFY(bench.ask("First"));
        QVERIFY(bench.ask("Second"));
        VERIFY_HAS(bench.lastRequest(), "The gist.");
    }

    void aBufferSendsTheTaskAndTheLatestWholeRounds()
    {
        ChatBench bench({{.calls = {"'first-' + 'value'"}},
                         {.calls = {"'second-' + 'value'"}},
                         {.calls = {"'third-' + 'value'"}},
                         {.text = "Done."}});
        bench.change([](ChatSettings& settings) { settings.lastMessages = 3; });
        bench.runAutomatically();
        QVERIFY(bench.ask("The task"));
        QCOMPARE(bench.server.refusals(), QStringList());
        for (const char* kept : {"The task", "second-value", "third-value"})
            VERIFY_HAS(bench.lastRequest(), kept);
        QVERIFY(!bench.lastRequest().contains("first-value"));
        QVERIFY(bench.all<Summary>().isEmpty());
    }

    void theCapStopsTheChatUntilItIsRaised()
    {
        ChatBench bench({{.calls = {"1"}}, {.text = "Done."}});
        bench.change([](ChatSettings& settings) { settings.tokenCap = 5; });
        bench.runAutomatically();
        QVERIFY(bench.ask("Go"));
        QCOMPARE(bench.all<TurnEnd>().last().reason, TurnEnd::Reason::TokenCap);
        bench.reopen();
        QVERIFY(bench.ask("More"));
        QCOMPARE(bench.server.requests().size(), 1);
        bench.change([](ChatSettings& settings) { settings.tokenCap = 100'000; });
        QVERIFY(bench.ask("More"));
        QCOMPARE(bench.server.requests().size(), 2);
    }

    void plotsGoOnlyToAModelThatSees()
    {
        ChatBench bench(
            {{.calls = {"import matplotlib.pyplot as plt\nplt.plot([1, 2]); plt.show()"}}, {.text = "A line."}});
        bench.runAutomatically();
        QVERIFY(bench.ask("Plot"));
        QVERIFY(!bench.lastRequest().contains("base64"));
        bench.change([](ChatSettings& settings) { settings.model.value().sight = Sight::Sees; });
        QVERIFY(bench.ask("Look"));
        QCOMPARE(bench.lastRequest().count("base64,iVBOR"), 1);

        bench.server.setReplies(
            {{.text = "This model does not support image input.", .httpStatus = 400}, {.text = "Blind."}});
        QVERIFY(bench.ask("Again"));
        QCOMPARE(bench.all<Reply>().last().content.text, "Blind.");
        QVERIFY(!bench.lastRequest().contains("base64"));
    }

    void theModelHearsOfVariablesWhenTheyChange()
    {
        ChatBench bench({{.calls = {"price = 41 + 900"}}, {.calls = {"pass"}}, {.text = "Done."}});
        bench.runAutomatically();
        QVERIFY(bench.ask("Go"));
        QCOMPARE(bench.lastRequest().count("live variables"), 1);
        VERIFY_HAS(bench.lastRequest(), "941");
    }

    void anEditedMessageBranchesAndTheOldBranchStays()
    {
        ChatBench bench({{.text = "One."}, {.calls = {"x = 1"}}, {.text = "Two."}, {.text = "Other."}});
        bench.runAutomatically();
        QVERIFY(bench.ask("First"));
        const EntryId second = bench.chat->log().entries().last().id + 1;
        QVERIFY(bench.ask("Second"));
        QVERIFY(!bench.chat->history().resend(second, " "));
        QVERIFY(bench.chat->history().resend(second, "Changed"));
        QVERIFY(bench.settle());
        QVERIFY(!bench.lastRequest().contains("Second"));
        VERIFY_HAS(bench.lastRequest(), "another version of this chat");

        bench.reopen();
        QCOMPARE(bench.all<UserMessage>().last().text, "Changed");
        QVERIFY(bench.chat->history().switchBranch(second));
        QCOMPARE(bench.chat->history().alternatives(second).size(), 2);
        QCOMPARE(bench.all<Reply>().last().content.text, "Two.");
        QVERIFY(bench.ask("Third"));
        bench.reopen();
        QCOMPARE(bench.all<UserMessage>().size(), 3);
    }
};

RETORT_SUITE(LongChatTest)
#include "long_chat_test.moc"
