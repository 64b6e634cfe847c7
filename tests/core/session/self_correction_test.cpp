#include "tests/support/chat_bench.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

class SelfCorrectionTest : public QObject {
    Q_OBJECT

    static qsizetype timesSentBack(const ChatBench& bench)
    {
        return std::ranges::count(bench.all<Notice>(), Notice::Kind::SentBack, &Notice::kind);
    }

    [[nodiscard]] static bool
    askWith(const ChatBench& bench, const QString& name,
            const QByteArray& content = "region;revenue\nNorth;1.200,50\nSouth;800,25\nNorth;310,00\n")
    {
        bench.chat->send("What is the revenue in north?", {put(bench.folder.filePath(name), content)});
        return bench.settle();
    }

private slots:
    void anAttachedTableIsLoadedBeforeTheModelIsAsked()
    {
        NEEDS(LocalSandbox);
        const ChatBench bench(
            {{.calls = {"print(sales_2026.revenue.sum(), df is sales_2026, 'path' in globals())"}}, {.text = "Done."}});
        QVERIFY(askWith(bench, "Sales 2026.csv"));
        QCOMPARE(bench.statuses(), "ok");
        QVERIFY(bench.all<Proposal>().first().byRetort());
        VERIFY_HAS(bench.lastRequest(), "`sales_2026`");
        QVERIFY(!bench.lastRequest().contains("read_csv"));
        QVERIFY(bench.approve());
        QCOMPARE(bench.all<RunResult>().last().output.out, "2310.75 True False\n");
    }

    void aTableHidesNoVariableOfTheChat()
    {
        NEEDS(LocalSandbox);
        const ChatBench bench({{.text = "Seen."}});
        QVERIFY(bench.run("df = sales = 'mine'"));
        QVERIFY(askWith(bench, "sales.csv"));
        QVERIFY(askWith(bench, "class.csv"));
        QVERIFY(bench.run("print(df, sales, len(sales_2), len(class_table))"));
        QCOMPARE(bench.all<RunResult>().last().output.out, "mine mine 3 3\n");
    }

    void withoutASandboxTheLoadingWaitsForApproval()
    {
        const ChatBench bench({{.text = "Seen."}});
        bench.change([](ChatSettings& settings) { settings.sandbox = SandboxKind::Host; });
        QVERIFY(askWith(bench, "sales.csv"));
        QCOMPARE(bench.statuses(), "");
        bench.chat->decline(bench.chat->reviewing(), {});
        QVERIFY(bench.settle());
        VERIFY_HAS(bench.lastRequest(), "Load those that are missing yourself");
        VERIFY_HAS(bench.lastRequest(), "read_csv");
    }

    void aChatThatNeverRunsCodeGetsTheLoader()
    {
        const ChatBench bench({{.text = "It may be 1,234.5."}});
        bench.change([](ChatSettings& settings) { settings.approval = Approval::Never; });
        QVERIFY(askWith(bench, "sales.csv"));
        QVERIFY(bench.all<Proposal>().isEmpty());
        VERIFY_HAS(bench.lastRequest(), "read_csv");
        QCOMPARE(timesSentBack(bench), 0);
    }

    void tablesAreLoadedAgainAfterARestart()
    {
        NEEDS(LocalSandbox);
        const ChatBench bench({{.text = "Seen."}});
        QVERIFY(askWith(bench, "sales.csv"));
        QVERIFY(bench.ask("And now?"));
        QCOMPARE(bench.statuses(), "ok");
        bench.chat->restartSandbox();
        QVERIFY(bench.settle());
        QVERIFY(bench.ask("Once more"));
        QVERIFY(bench.run("print(len(sales))"));
        QCOMPARE(bench.all<RunResult>().last().output.out, "3\n");
    }

    void anInventedFigureIsSentBackOnce()
    {
        NEEDS(LocalSandbox);
        const ChatBench bench(
            {{.text = "It is 1,499.99."}, {.calls = {"print(df.revenue.max())"}}, {.text = "It is 1,777.77."}});
        QVERIFY(askWith(bench, "sales.csv"));
        VERIFY_HAS(bench.lastRequest(), "No run computed these figures: 1,499.99.");
        QCOMPARE(bench.statuses(), "ok");
        QVERIFY(bench.approve());
        QCOMPARE(timesSentBack(bench), 1);
        QCOMPARE(bench.all<TurnEnd>().last().reason, TurnEnd::Reason::Done);
    }

    void whichAnswersAreSentBack_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<qsizetype>("times");
        const auto row = [](const char* question, const char* answer, qsizetype times) {
            QTest::newRow(question) << question << answer << times;
        };
        row("What is 17 times 23?", "391", 1);
        row("How large is Paris?", "It has about 2.1 million people.", 0);
        row("Count the primes", "Let me count them:\n```python\nprint(len(primes))\n```", 1);
        row("Write a function for primes", "Now, here it is:\n```python\ndef primes(): ...\n```", 0);
        row("Explain lists", "You could write:\n```python\nitems = []\n```", 0);
    }

    void whichAnswersAreSentBack()
    {
        QFETCH(QString, question);
        QFETCH(QString, answer);
        QFETCH(qsizetype, times);
        const ChatBench bench({{.text = answer}});
        QVERIFY(bench.ask(question));
        QCOMPARE(timesSentBack(bench), times);
        QCOMPARE(bench.server.requests().size(), times + 1);
    }

    void codeThatHasJustSucceededIsNotRunAgain()
    {
        const ChatBench bench({{.calls = {"open('tally', 'a').write('x')"}}});
        bench.runAutomatically();
        QVERIFY(bench.ask("Go"));
        QCOMPARE(contents(bench.inWorkspace("tally")), "x");
        QCOMPARE(bench.statuses(), "ok skipped skipped skipped");
        QCOMPARE(bench.all<TurnEnd>().last().reason, TurnEnd::Reason::NoProgress);
        QVERIFY(bench.ask("Again, please"));
        QCOMPARE(contents(bench.inWorkspace("tally")), "xx");
    }

    void aReplyThatLoopsIsStopped()
    {
        const QString sentence = "The chart shows the revenue of each region.\n";
        const ChatBench bench({{.text = "Here it is.\n" + sentence.repeated(300)}});
        QVERIFY(bench.ask("Go"));
        QCOMPARE(bench.all<Reply>().last().content.text, "Here it is.\n" + sentence.trimmed());
        VERIFY_HAS(bench.all<Notice>().last().text, "repeat itself");
        QCOMPARE(bench.all<TurnEnd>().last().reason, TurnEnd::Reason::Done);
        QVERIFY(bench.ask("Say it 300 times"));
        QCOMPARE(bench.all<Reply>().last().content.text.count(sentence.trimmed()), 300);
    }

    void aReplyThatIsCutOffGoesOn()
    {
        const ChatBench bench(
            {{.text = "First.\nSec", .finish = "length"}, {.text = "ond."}, {.text = "Long", .finish = "length"}});
        QVERIFY(bench.ask("Go"));
        VERIFY_HAS(bench.lastRequest(), "Go on from where it stopped");
        QCOMPARE(bench.all<TurnEnd>().last().reason, TurnEnd::Reason::Done);
        QVERIFY(bench.ask("More"));
        QCOMPARE(bench.server.requests().size(), 5);
        QCOMPARE(bench.all<TurnEnd>().last().reason, TurnEnd::Reason::CutOff);
    }
};

RETORT_SUITE(SelfCorrectionTest)
#include "self_correction_test.moc"
