#include "core/agent/briefing.h"
#include "core/base/json.h"
#include "core/session/attacher.h"
#include "tests/core/model/tiny_gguf.h"
#include "tests/support/chat_bench.h"
#include "tests/support/suites.h"

#include <QSignalSpy>

using namespace retort;
using namespace retort::testing;

/// Each request of a chat only adds to the one before.
class AppendOnlyTest : public QObject {
    Q_OBJECT

    static QString drawing(int number)
    {
        return QString("from PIL import Image\ndisplay(Image.new('RGB', (40, 40), (%1, 0, 0)))").arg(number);
    }

    static QByteArray textOf(const Json& value) { return JsonArray{value}.dump(Json::Form::Indented); }

    /// The numbers of the requests that changed something which had been sent.
    static QList<qsizetype> rewrites(const QList<JsonObject>& requests)
    {
        QList<qsizetype> numbers;
        for (qsizetype number = 1; number < requests.size(); ++number) {
            const JsonObject& before = requests[number - 1];
            const JsonObject& after = requests[number];
            const JsonArray sent = before["messages"].toArray();
            JsonArray repeated = after["messages"].toArray();
            while (repeated.size() > sent.size())
                repeated.removeLast();
            if (before["system"] != after["system"] || before["tools"] != after["tools"] || repeated != sent)
                numbers << number;
        }
        return numbers;
    }

    static void prepareToSee(const ChatBench& bench)
    {
        bench.runAutomatically();
        bench.change([](ChatSettings& settings) {
            settings.model->sight = Sight::Sees;
            settings.contextTokens = 200'000;
            settings.maxSteps = 40;
        });
    }

    static void useTinyModel(const ChatBench& bench)
    {
        const QString file = bench.folder.filePath("tiny.gguf");
        QVERIFY(writeTinyGguf(file, 'a', 100'000));
        bench.change([&](ChatSettings& settings) {
            settings.model = ModelOptions{Provider::Local, {}, file};
            settings.contextTokens = 3000;
            settings.maxSteps = 1; // It never ends a reply, and would be asked to go on.
        });
    }

private slots:
    void chartsAndNewLimitsChangeNothingThatWasSent()
    {
        QList<ScriptedReply> replies;
        for (const int number : {1, 2, 3, 4, 5, 6, 7, 8, 2})
            replies << ScriptedReply{.calls = {drawing(number)}, .thinking = "Hm."};
        ChatBench bench(replies + QList<ScriptedReply>{{.text = "Done."}}, Provider::Anthropic);
        prepareToSee(bench);
        QVERIFY(bench.ask("Draw"));
        QCOMPARE(bench.lastRequest().count("image/png"), 8);

        bench.change([](ChatSettings& settings) { settings.limits.timeoutSeconds = 777; });
        QVERIFY(bench.ask("Again"));
        VERIFY_HAS(QString::fromUtf8(textOf(bench.server.requests().last()["messages"].toArray().last())),
                   "777 seconds");
        bench.reopen();
        QVERIFY(bench.ask("And in C#?"));
        QCOMPARE(bench.lastRequest().count("777 seconds"), 1);
        QCOMPARE(bench.server.requests().size(), 12);
        QCOMPARE(rewrites(bench.server.requests()), QList<qsizetype>());
    }

    void tooManyChartsGoHalfAtOnce()
    {
        QList<ScriptedReply> replies;
        for (int number = 1; number <= 25; ++number)
            replies << ScriptedReply{.calls = {drawing(number)}};
        // One that was left out comes again at the end, not in its old place.
        replies << ScriptedReply{.calls = {drawing(1)}};
        const ChatBench bench(replies + QList<ScriptedReply>{{.text = "Done."}}, Provider::Anthropic);
        prepareToSee(bench);
        QVERIFY(bench.ask("Draw"));
        QCOMPARE(rewrites(bench.server.requests()), QList<qsizetype>{21});
        QCOMPARE(bench.lastRequest().count("image/png"), 15);
    }

    void theNextDayIsANoteThatOutlastsASummary()
    {
        PromptInputs inputs{.windowTokens = 8192, .today = QDate(2031, 5, 6)};
        ChatLog log;
        const auto exchange = [&](const QString& text) {
            log.append(UserMessage{text});
            const Brief brief = briefFor(log, {}, inputs, {});
            const ModelRequest request = buildRequest(log, brief)->request;
            log.append(Reply{.content = {.text = "Yes."}, .told = brief.reader.environment.news()});
            QString all = request.system;
            for (const Message& message : request.messages)
                all += '\n' + message.text + message.reply.text;
            return all;
        };
        const QString first = exchange("One");
        VERIFY_HAS(first, "2031-05-06");
        inputs.today = QDate(2031, 5, 7);
        const QString second = exchange("Two");
        QVERIFY(second.startsWith(first));
        VERIFY_HAS(second.sliced(first.size()), "2031-05-07");
        const QString third = exchange("Three");
        QVERIFY(third.startsWith(second));
        QCOMPARE(third.count("2031-05-07"), 1);

        log.append(Summary{log.entries().last().id, "They counted."});
        QCOMPARE(exchange("Four").count("2031-05-07"), 1);
    }

    void aLanguagesNoteComesOnceItIsInUse()
    {
        const PromptInputs inputs{.sandbox =
                                      KernelInfo{.languages = {{"python", "3"}, {"csharp", "10"}, {"fsharp", "10"}}},
                                  .windowTokens = 8192};
        ChatLog log;
        log.append(UserMessage{"Add these up"});
        QVERIFY(!briefFor(log, {}, inputs, {}).system.contains("nuget"));
        log.append(UserMessage{"Do it in c#"});
        const QString system = briefFor(log, {}, inputs, {}).system;
        VERIFY_HAS(system, "C#: write");
        QVERIFY(!system.contains("F#: write"));
    }

    void theBuiltInModelReadsOnlyWhatIsNew()
    {
        NEEDS(LlamaServer);
        const ChatBench bench;
        useTinyModel(bench);
        QVERIFY(bench.ask("One"));
        bench.change([](ChatSettings& settings) { settings.limits.timeoutSeconds = 777; });
        QVERIFY(bench.ask("Two"));
        const QList<Reply> replies = bench.all<Reply>();
        QCOMPARE(replies.size(), 2);
        QCOMPARE(replies[0].content.usage.cachedTokens, 0);
        QCOMPARE_GE(replies[1].content.usage.cachedTokens, replies[0].content.usage.inputTokens);
    }

    void theBuiltInModelReadsADraftAndItsProfiles()
    {
        NEEDS(LlamaServer);
        const ChatBench bench;
        useTinyModel(bench);
        const QString table = put(bench.folder.filePath("towns.csv"), "town,people\nAlton,120\nBrede,340\n");
        bench.chat->attacher().prepare(table);
        QVERIFY(eventually([&] { return !bench.chat->attacher().pending(table).isUnderWay(); }));
        QSignalSpy caughtUp(&bench.chat->reader(), &ReadAhead::caughtUp);
        bench.chat->readAhead("How many", {table});
        QVERIFY(caughtUp.wait(patience));
        QVERIFY(bench.chat->log().entries().isEmpty());

        const QFuture<Result<>> sent = bench.chat->send("How many people?", {table});
        QVERIFY(bench.settle());
        QVERIFY(sent.result());
        const Usage usage = bench.all<Reply>().value(0).content.usage;
        QCOMPARE_GT(usage.inputTokens, 1000);
        // This model has a token for each byte.
        QCOMPARE_LT(usage.inputTokens - usage.cachedTokens, 300);
    }

    void noOtherModelIsShownADraft()
    {
        const ChatBench bench({{.text = "Yes."}});
        bench.chat->readAhead("A second thought", {});
        QVERIFY(!bench.chat->reader().isReading());
        QVERIFY(bench.ask("Go"));
        QCOMPARE(bench.server.requests().size(), 1);
    }
};

RETORT_SUITE(AppendOnlyTest)
#include "append_only_test.moc"
