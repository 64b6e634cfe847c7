#include "core/agent/team_talk.h"
#include "core/base/json.h"
#include "tests/support/chat_bench.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;
using Part = Agent::Part;

class TeamChatTest : public QObject {
    Q_OBJECT

    static QString textOf(const JsonObject& request) { return QString::fromUtf8(request.dump(Json::Form::Indented)); }

    static QString speakers(const ChatBench& bench)
    {
        QStringList names;
        for (const Reply& reply : bench.all<Reply>())
            names << reply.agent;
        return names.join(' ');
    }

private slots:
    void eachAgentHasItsOwnInstructionsAndModel_data()
    {
        QTest::addColumn<Provider>("provider");
        QTest::addRow("openai") << Provider::OpenAi;
        QTest::addRow("anthropic") << Provider::Anthropic;
    }

    void eachAgentHasItsOwnInstructionsAndModel()
    {
        QFETCH(Provider, provider);
        ScriptedServer second({{.text = "APPROVE. It only adds."}});
        ChatBench bench({{.text = "Add 2 and 3.", .calls = {"print('planned')"}},
                         {.calls = {"print(2 + 3)"}},
                         {.text = "Five."},
                         {.text = "It is five. TERMINATE"}},
                        provider);
        AppSettings app = bench.engine->settings().values();
        app.profiles = {{"Careful", second.options()}};
        QVERIFY(bench.engine->settings().set(app));
        bench.change([](ChatSettings& settings) {
            settings.team = Team{.agents = {{"Planner", Part::Speaks, "", "Plan {date} well.", "big"},
                                            {"Coder", Part::Codes, "", "Type fast."},
                                            {"Reviewer", Part::Reviews, "", "Doubt all.", "careful"}}};
        });
        QVERIFY(bench.ask("Add"));
        QCOMPARE(speakers(bench), "Planner Coder Reviewer");
        QCOMPARE(bench.all<Proposal>().size(), 1);
        bench.reopen();
        QVERIFY(bench.approve());
        QCOMPARE(speakers(bench), "Planner Coder Reviewer Coder Planner");
        QCOMPARE(bench.statuses(), "ok");

        const QList<JsonObject> requests = bench.server.requests();
        QCOMPARE(bench.server.refusals() + second.refusals(), QStringList());
        QCOMPARE(requests[0]["model"], "big");
        QVERIFY(!requests[0].contains("tools"));
        VERIFY_HAS(textOf(requests[0]), "Plan {date} well.");
        VERIFY_HAS(textOf(requests[1]), "[Planner said:]\\nAdd 2 and 3.");
        QVERIFY(requests[1].contains("tools"));
        QVERIFY(!textOf(requests[1]).contains("Plan {date}"));
        VERIFY_HAS(textOf(second.requests().value(0)), "print(2 + 3)");
        VERIFY_HAS(textOf(second.requests().value(0)), "Doubt all.");
        VERIFY_HAS(textOf(requests[2]), "It only adds.");
        VERIFY_HAS(textOf(requests[3]), "stdout:\\n5");
    }

    void anAdminsUnclearAnswerFallsToTheNextInOrder()
    {
        ChatBench bench(
            {{.text = "B"}, {.text = "From B."}, {.text = "A or B"}, {.text = "From A."}, {.text = "TERMINATE"}});
        bench.change([](ChatSettings& settings) {
            settings.team = Team{.agents = {{"A"}, {"B"}, {"Chair", Part::Picks}}, .turns = Team::Turns::ByAdmin};
        });
        QVERIFY(bench.ask("Talk"));
        QCOMPARE(speakers(bench), "B A");
        QCOMPARE(bench.all<TurnEnd>().last().reason, TurnEnd::Reason::Done);
        VERIFY_HAS(bench.all<Notice>().last().text, "Chair named no single speaker");
    }

    void aTaskStartsAfreshWithTheLastWordsOfThoseBefore()
    {
        ChatBench bench({{.text = "Musing."}, {.text = "The tide is at six. TERMINATE"}, {.text = "TERMINATE"}});
        bench.change([](ChatSettings& settings) {
            settings.team = Team{.agents = {{"A"}, {"B"}},
                                 .tasks = {{"A", "Find it"}, {"B", "Write it up"}},
                                 .humanInput = Team::HumanInput::Never,
                                 .runsCode = false};
        });
        bench.chat->permissions().setAudience({.consent = Policy::Consent::Automatic});
        bench.chat->resume();
        QVERIFY(bench.settle());
        QCOMPARE(speakers(bench), "A A B");
        QVERIFY(!bench.chat->sandbox().kernel());
        VERIFY_HAS(bench.lastRequest(), "Write it up\\nContext: \\nThe tide is at six.");
        QVERIFY(!bench.lastRequest().contains("Musing"));
        QVERIFY(!bench.lastRequest().contains("execute_code"));
    }

    void noVerdictIsAskedOnCodeThatTheReviewerCannotBeSent()
    {
        ChatBench bench({{.calls = {QString("x = 1\n").repeated(3000)}}, {.text = "APPROVE"}});
        bench.change(
            [](ChatSettings& settings) { settings.team = Team{.agents = {{"Coder"}, {"Reviewer", Part::Reviews}}}; });
        bench.runAutomatically();
        QVERIFY(bench.ask("Go"));
        QCOMPARE(bench.statuses(), "skipped");
        VERIFY_HAS(bench.all<TurnEnd>().last().text, "reviewer's context");
    }

    void namedCodeIsKeptButNeverThroughALink()
    {
        NEEDS(Links);
        ChatBench bench({{.calls = {"# filename: lib/six.py\nimport os\nos.symlink('..', 'up')"}},
                         {.calls = {"# filename: up/escaped.py\n1"}},
                         {.calls = {"# filename: ../escaped.py\n1"}},
                         {.text = "Oh."}});
        bench.change([](ChatSettings& settings) { settings.team = Team{.agents = {{"Coder"}}}; });
        bench.runAutomatically();
        QVERIFY(bench.ask("Go"));
        QCOMPARE(bench.statuses(), "ok error error");
        QVERIFY(contents(bench.inWorkspace("lib/six.py")).startsWith("# filename"));
        QCOMPARE(bench.all<RunResult>().first().files.first().file.path, "lib/six.py");
        QVERIFY(!QFile::exists(bench.inWorkspace("../escaped.py")));
    }
};

RETORT_SUITE(TeamChatTest)
#include "team_chat_test.moc"
