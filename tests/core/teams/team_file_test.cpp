#include "core/chat/teams/team_file.h"
#include "core/chat/teams/team_library.h"
#include "tests/core/files/scratch_folder.h"
#include "tests/support/checks.h"
#include "tests/support/suites.h"

#include <QStringEncoder>

using namespace retort;
using namespace retort::testing;

class TeamFileTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> m_scratch;

    Result<TeamFile> read(const QByteArray& yaml) const
    {
        return readTeamFile(m_scratch->write("team/agents.yaml", yaml));
    }

    static QByteArray executing(const QByteArray& value)
    {
        return "topic: Tides\nconfig:\n  autogen:\n    code_execution: " + value + '\n';
    }

    static QString errorOf(const auto& result) { return result ? "(no error)" : result.error(); }

private slots:
    void init() { m_scratch = std::make_unique<ScratchFolder>(); }

    void aTopicAloneMakesOneAssistantThatRunsNothing()
    {
        const TeamFile file = read("framework: autogen\ntopic: Plot a sine wave\n").value();
        QCOMPARE(file.team.agents, QList<Agent>{{.name = "assistant"}});
        QCOMPARE(file.team.tasks, (QList<TeamTask>{{"assistant", "Plot a sine wave"}}));
        QCOMPARE(file.team.humanInput, Team::HumanInput::Terminate);
        QVERIFY(!file.team.runsCode);
        QVERIFY(file.workDir.isEmpty());
        QVERIFY(file.warnings.isEmpty());
        VERIFY_HAS(describeRequests(file), "only shown");
    }

    void rolesBecomeTasksInFileOrder()
    {
        const TeamFile file = read("topic: unused\ninput: tides\ndependencies: []\nroles:\n"
                                   "  z:\n    role: '{topic} Writer'\n    goal: Tell\n    backstory: Of {topic}, {x}\n"
                                   "    llm: small\n    tools: ['']\n    tasks:\n"
                                   "      two: {description: 'Draft {topic}', expected_output: Text}\n"
                                   "      one: {description: Polish}\n"
                                   "  a:\n    role: tides writer\n    instructions: Check\n    llm: {model: big}\n"
                                   "tasks:\n  - {description: Verify, agent: a}\n")
                                  .value();
        QCOMPARE(file.warnings, QStringList());
        QCOMPARE(file.team.agents, (QList<Agent>{{"tides Writer", Agent::Part::Codes, "Tell", "Of tides, {x}", "small"},
                                                 {"tides writer 2", Agent::Part::Codes, "", "Check", "big"}}));
        QCOMPARE(file.team.tasks,
                 (QList<TeamTask>{
                     {"tides Writer", "Draft tides"}, {"tides Writer", "Polish"}, {"tides writer 2", "Verify"}}));
    }

    void listsAndMergeKeysWork()
    {
        const TeamFile file =
            read("topic: T\nagents:\n  - &first {name: A, backstory: Shared}\n  - {<<: *first, name: B}\n").value();
        QCOMPARE(file.warnings, QStringList());
        QCOMPARE(file.team.agents[1].instructions, "Shared");
        QCOMPARE(file.team.tasks, (QList<TeamTask>{{"A", "T"}, {"B", "T"}}));
    }

    void execution_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<bool>("docker");
        QTest::addColumn<QString>("warning");
        for (const char* on : {"true", "True", "yes", "ON", "{}", "{use_docker: Yes}", "{work_dir: ~}"})
            QTest::newRow(on) << "team/coding" << true << "";
        for (const char* off : {"false", "No", "off", "null", "~", ""})
            QTest::newRow(off) << "" << false << "";
        for (const char* unknown : {"maybe", "'true'", "1", "[true]"})
            QTest::newRow(unknown) << "" << false << "line 4: “code_execution”";
        QTest::newRow("{work_dir: a/../out/é}") << "team/out/é" << true << "";
        QTest::newRow("{work_dir: .}") << "team" << true << "";
        QTest::newRow("{use_docker: off}") << "team/coding" << false << "use_docker";
        QTest::newRow("{use_docker: some/image}") << "team/coding" << true << "image";
        QTest::newRow("{timeout: 5}") << "team/coding" << true << "“timeout” is unknown";
    }

    void execution()
    {
        QFETCH(QString, folder);
        QFETCH(bool, docker);
        QFETCH(QString, warning);
        const TeamFile file = read(executing(QTest::currentDataTag())).value();
        QCOMPARE(file.team.runsCode, !folder.isEmpty());
        QCOMPARE(file.workDir, folder.isEmpty() ? QString() : m_scratch->path(folder));
        QCOMPARE(file.wantsDocker, docker);
        QCOMPARE(file.warnings.size(), warning.isEmpty() ? 0 : 1);
        VERIFY_HAS(file.warnings.join('\n'), warning);
        QCOMPARE(m_scratch->names("team"), QStringList{"agents.yaml"});
    }

    void theWorkFolderStaysBesideTheFile()
    {
        NEEDS(Links);
        m_scratch->write("outside/kept", "");
        m_scratch->link("team/link", "outside");
        m_scratch->link("team/dangling", "not-yet");
        for (const QString& folder : QStringList{"../outside", "../team2", "a/../..", "link", "link/deeper", "dangling",
                                                 "missing/../link", "~/x", "..\\outside", ".git/hooks", "agents.yaml",
                                                 m_scratch->path("outside"), '/' + m_scratch->path("team/share")})
            VERIFY_HAS(errorOf(read(executing("{work_dir: '" + folder.toUtf8() + "'}"))), "line 4: The work_dir");
        m_scratch->link("team/coding", "outside");
        VERIFY_HAS(errorOf(read(executing("true"))), "work_dir “coding” leads out");

        const QByteArray home = qgetenv("HOME");
        const auto restore = qScopeGuard([&] { qputenv("HOME", home); });
        qputenv("HOME", QFile::encodeName(m_scratch->path("team")));
        VERIFY_HAS(errorOf(read(executing("{work_dir: .}"))), "home folder");
    }

    void requestsAreDescribed()
    {
        const QString fresh = describeRequests(read(executing("true")).value());
        VERIFY_HAS(fresh, "Docker");
        VERIFY_HAS(fresh, "can write files in " + m_scratch->path("team/coding"));
        VERIFY_HAS(fresh, "without a question");
        const QString used =
            describeRequests(read(executing("{work_dir: ., use_docker: no}\n    human_input_mode: always")).value());
        VERIFY_HAS(used, "local sandbox");
        VERIFY_HAS(used, "read, change and delete");
        VERIFY_HAS(used, "review each run");
    }

    void serversKeysAndToolsAreNeverHonoured()
    {
        const TeamFile file = read("topic: T\nroles:\n  a:\n    llm: {model: m, base_url: u, api_key: hush}\n"
                                   "    tools: [shell]\n    command: run\n  b:\n    llm: http://example.invalid\n"
                                   "  c: {llm: /models/x.gguf, \"\\e[2J\": 1}\n")
                                  .value();
        QCOMPARE(file.team.agents[0].model + file.team.agents[1].model + file.team.agents[2].model, "m");
        const QString warnings = file.warnings.join('\n');
        for (const char* part : {"4: “base_url”", "4: “api_key”", "5: “tools”", "6: “command”", "8: “llm”", "9: “llm”"})
            VERIFY_HAS(warnings, part);
        QVERIFY(!warnings.contains("hush"));
        QVERIFY(!warnings.contains('\x1b'));
    }

    void encodingsAndLineEndsMakeNoDifference()
    {
        const QString yaml = "topic: |\r\n  Größe\r\n  潮汐\r\n";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const auto flag : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                const TeamFile file = read(QStringEncoder(encoding, flag).encode(yaml)).value();
                QCOMPARE(file.topic, "Größe\n潮汐");
                QVERIFY(looksLikeTeamFile(file.path));
            }
        }
        QVERIFY(!looksLikeTeamFile(m_scratch->write("data.yaml", "posts:\n  - topic: Tides\n")));
    }

    void wrongFiles_data()
    {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QString>("error");
        const auto row = [](const QByteArray& yaml, const char* error) { QTest::newRow(error) << yaml << error; };
        row("topic: [unclosed\nroles: {\n", "line 2: This is not valid YAML");
        row("topic: 'unclosed\n", "line 1: This is not valid YAML");
        row("", "line 1: The file is empty");
        row("just words", "line 1: Keys such as “topic:”");
        row("framework: autogen\n", "line 1: There is nothing to do");
        row("topic: T\nframework: crewai\n", "line 2: Retort cannot run the framework “crewai”");
        row("\ntopic: {a: b}\n", "line 2: “topic” must be text");
        row("topic: T\nroles: many\n", "line 2: “roles” must be a list");
        row("roles:\n  a:\n    tasks:\n      t: {expected_output: x}\n", "line 4: This task has no");
        row("roles: {a: , b: }\ntasks:\n  - description: D\n", "line 3: This task needs an “agent”");
        row("tasks:\n  - description: D\n    agent: who\n", "line 3: There is no role “who”");
        row("topic: T\nconfig: {autogen: {human_input_mode: SOMETIMES}}", "line 2: “human_input_mode” must be one");
        row("topic: T\n---\ntopic: U\n", "line 3: A second document");
        row("topic: !!python/object/apply:os.getcwd []\n", "line 1: The tag");
        row("topic: &a [*a]\n", "line 1: This alias");
        row("\ntopic: Gr\xf6\xdf\n", "line 2: The text is neither");
        row(QByteArray("topic: a\n\0b", 11), "line 2: YAML does not allow control");
        row("topic: " + QByteArray(200, '[') + QByteArray(200, ']'), "line 1: Values are nested");
        row("topic: " + QByteArray(9000, 'x') + "\ntasks:\n- x" + QByteArray("{topic}").repeated(20),
            "line 3: The text is too long");
        QByteArray laughs = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
        for (int level = 1; level < 7; ++level) {
            const QString aliases = QString("*a%1, ").arg(level - 1).repeated(8);
            laughs += QString("a%1: &a%1 [%2x]\n").arg(level).arg(aliases).toUtf8();
        }
        row(laughs, "line 5: The file has too many values");
        row("framework: retort\nagents:\n- name: A\n- name: a\n", "line 4: Two agents");
        row("framework: retort\nagents:\n- {name: A, part: picks}\n", "line 2: The team needs an agent that speaks");
        row("framework: retort\nagents: {A: }\nturns: admin\n", "line 3: An admin");
        row("framework: retort\nagents: {A: }\nmax_rounds: lots\n", "line 3: The round limit");
    }

    void wrongFiles()
    {
        QFETCH(QByteArray, yaml);
        QFETCH(QString, error);
        VERIFY_HAS(errorOf(read(yaml)), "agents.yaml, " + error);
    }

    void whatIsNoSmallFileIsRefused()
    {
        VERIFY_HAS(errorOf(read("topic: T\n#" + QByteArray(1 << 20, ' '))), "1 MiB");
        VERIFY_HAS(errorOf(readTeamFile(m_scratch->path("none.yaml"))), "none.yaml");
        NEEDS(NamedPipes);
        QVERIFY(makePipe(m_scratch->path("pipe.yaml")));
        VERIFY_HAS(errorOf(readTeamFile(m_scratch->path("pipe.yaml"))), "not an ordinary file");
    }

    void aChosenFrameworkOutranksTheFile()
    {
        QVERIFY(readTeamFile(m_scratch->write("crew.yaml", "framework: crewai\ntopic: T\n"), "autogen"));
    }

    void aGroupChatMustOptInToo()
    {
        const TeamFile file = read("framework: retort\ntopic: T\nagents: [{name: A, part: codes}]\n").value();
        QVERIFY(!file.team.runsCode);
        QVERIFY(file.team.tasks.isEmpty());
        QCOMPARE(file.topic, "T");
    }

    void shippedTeamsAreFoundByNameOrStem()
    {
        const TeamLibrary library(m_scratch->path("data"));
        QCOMPARE(library.list().size(), 2);
        const Team pair = library.find("coder-reviewer").value();
        QCOMPARE(library.find("coder + REVIEWER").value(), pair);
        QVERIFY(pair.runsCode);
        QVERIFY(pair.agents[1].part == Agent::Part::Reviews);
        QCOMPARE(library.find("planner-coder-reviewer")->agents.size(), 3);
        VERIFY_HAS(errorOf(library.find("../x")), "coder-reviewer, planner-coder-reviewer");
        VERIFY_HAS(errorOf(library.save(pair)), "already a team");
        VERIFY_HAS(errorOf(library.save(pair, pair.name)), "Duplicate");
        QVERIFY(!library.remove(pair.name));
    }

    void ownTeamsAreKeptExactly()
    {
        const TeamLibrary library(m_scratch->path("data"));
        Team team{.name = "../Mine: 潮",
                  .agents = {{"null", Agent::Part::Codes, "- a: #b", "One\n\n  two: 'x'\n---\n\tthree", "org/m:7b"},
                             {"yes", Agent::Part::Picks, "*x", QString("a\u00a0\u200b\x1b\u2028\\_\nb"), ""}},
                  .turns = Team::Turns::ByAdmin,
                  .maxRounds = 3,
                  .terminationWord = "~"};
        QCOMPARE(errorOf(library.save(team)), "(no error)");
        QCOMPARE(m_scratch->names("data/teams"), QStringList{"mine-潮.yaml"});
        QCOMPARE(errorOf(library.find(team.name)), "(no error)");
        QCOMPARE(library.find(team.name)->agents[1].instructions, team.agents[1].instructions);
        QCOMPARE(library.find(team.name).value(), team);

        const QString before = std::exchange(team.name, "Renamed");
        QVERIFY(library.save(team, before));
        QVERIFY(!library.find(before));
        QVERIFY(library.find("Renamed"));
        m_scratch->write("data/teams/broken.yaml", "agents: [");
        VERIFY_HAS(errorOf(library.find("broken")), "broken.yaml, line 1");
        QVERIFY(library.remove("Renamed"));
        QVERIFY(library.remove("broken.yaml"));
        QCOMPARE(m_scratch->names("data/teams"), QStringList());
    }
};

RETORT_SUITE(TeamFileTest)
#include "team_file_test.moc"
