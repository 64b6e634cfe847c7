#include "core/base/json.h"
#include "core/sandbox/backend.h"
#include "tests/e2e/program.h"
#include "tests/support/suites.h"
#include "tests/support/test_engine.h"

using namespace retort;
using namespace retort::testing;

class TeamCommandsTest : public QObject {
    Q_OBJECT

    static QStringList running(Program& retort, const QByteArray& autogen)
    {
        retort.server.setReplies({{.calls = {"open('ran.txt', 'w').close()"}}, {.text = "Made. TERMINATE"}});
        return retort.asking(
            retort.file("agents.yaml", "framework: autogen\ntopic: Tides\nconfig: {autogen: {" + autogen + "}}\n"));
    }

    static bool ran(const Program& retort) { return QFile::exists(retort.folder.filePath("coding/ran.txt")); }

    static bool answer(const Program& retort, const QString& question, const QByteArray& keys, int time = 1)
    {
        const bool asked = eventually([&] { return retort.err.count(question) == time; });
        retort.type(keys);
        return asked;
    }

private slots:
    void yesNeverEnablesWhatTheFileLeftOff()
    {
        Program retort;
        QCOMPARE(retort.run(running(retort, "") + QStringList{"--yes", "--json", "--framework", "autogen"}), 0);
        QVERIFY(retort.events("run").isEmpty());
        const QString id = retort.events("chat").first()["id"].toString();
        retort.server.setReplies({{.calls = {"1"}}, {.text = "TERMINATE"}});
        QCOMPARE(retort.run({"run", "Run it", "--chat", id, "--yes", "--json"}), 0);
        QVERIFY(retort.events("run").isEmpty());
    }

    void aFileEnablesAndOnlyTheUserApproves()
    {
        Program retort;
        const QStringList arguments = running(retort, "code_execution: {use_docker: false}");
        QCOMPARE(retort.run(arguments), 4);
        VERIFY_HAS(retort.err, "use_docker");
        QVERIFY(!ran(retort));
        QCOMPARE(retort.run(running(retort, "code_execution: {use_docker: false}") << "--yes"), 0);
        QVERIFY(ran(retort));
    }

    void aTerminalAsksOnceAndAgainAtTheTerminationWord()
    {
        NEEDS(Terminal);
        Program retort;
        retort.startInTerminal(running(retort, "code_execution: {use_docker: false}"));
        QVERIFY(answer(retort, "Let this team run", "y\n"));
        QVERIFY(answer(retort, "Your reply", "Once more\n"));
        QVERIFY(answer(retort, "Your reply", "\n", 2));
        QCOMPARE(retort.finish(), 0);
        QVERIFY(ran(retort));
        QVERIFY(retort.server.requests().last().dump(Json::Form::Indented).contains("Once more"));
    }

    void alwaysSendsTextInPlaceOfRunning()
    {
        NEEDS(Terminal);
        Program retort;
        retort.startInTerminal(running(retort, "human_input_mode: ALWAYS, code_execution: {use_docker: false}"));
        QVERIFY(answer(retort, "Enter runs it", "Use another name\n"));
        QVERIFY(answer(retort, "Your reply", "exit\n"));
        QCOMPARE(retort.finish(), 0);
        QVERIFY(!ran(retort));
        QVERIFY(retort.server.requests().last().dump(Json::Form::Indented).contains("Use another name"));
    }

    void withoutDockerTheLocalSandboxIsOffered()
    {
        NEEDS(Terminal);
        Program retort;
        const QByteArray file = "human_input_mode: NEVER, code_execution: true";
        QCOMPARE(retort.run(running(retort, file) << "--yes"), 3);
        VERIFY_HAS(retort.err, "--sandbox local");
        retort.startInTerminal(running(retort, file) << "--yes");
        QVERIFY(answer(retort, "instead of Docker? ", "y\n"));
        QCOMPARE(retort.finish(), 0);
        QVERIFY(ran(retort));
    }

    void trueMeansDockerAndAFolderBesideTheFile()
    {
        REQUIRE_TEST_ENGINE();
        Program retort;
        for (const char* name : {"DOCKER_HOST", "DOCKER_CONFIG", "PATH"})
            retort.environment.insert(name, qEnvironmentVariable(name));
        const QStringList arguments =
            running(retort, "code_execution: true") + QStringList{"--yes", "--image", testImage()};
        retort.server.setReplies(
            {{.calls = {"import os\nassert os.path.exists('/.dockerenv')\nopen('ran.txt', 'w').close()"}},
             {.text = "TERMINATE"}});
        QCOMPARE(retort.run(arguments), 0);
        QVERIFY(ran(retort));
    }

    void optionsOutrankTheFile()
    {
        Program retort;
        const QStringList options{"--yes", "--sandbox", backendNames().nameOf(testSandbox()), "--work-dir",
                                  retort.folder.filePath("mine")};
        QCOMPARE(retort.run(running(retort, "code_execution: true") + options), 0);
        QVERIFY(QFile::exists(retort.folder.filePath("mine/ran.txt")));
        QVERIFY(!QFile::exists(retort.folder.filePath("coding")));
    }

    void aShippedTeamNamesItsSpeakers()
    {
        Program retort;
        retort.server.setReplies({{.text = "Here.", .calls = {"1"}},
                                  {.text = "REVISE: print it."},
                                  {.calls = {"print(1)"}},
                                  {.text = "APPROVE"},
                                  {.text = "One."}});
        QCOMPARE(retort.run(retort.asking("Go") + QStringList{"--team", "coder-reviewer", "--yes", "--json"}), 0);
        QStringList said;
        for (const JsonObject& message : retort.events("message"))
            said << message["agent"].toString().toLower() + ' ' + message["verdict"].toString();
        QCOMPARE(said, (QStringList{"coder ", "reviewer revise", "reviewer approve", "coder "}));
        QCOMPARE(retort.events("run").first()["status"], "declined");
        QCOMPARE(retort.run(retort.asking("Go") + QStringList{"--team", "nobody"}), 2);
        QCOMPARE(retort.run(retort.asking("Go") + QStringList{"--profile", "none"}), 2);
    }

    void theUserPicksTheSpeaker()
    {
        NEEDS(Terminal);
        Program retort;
        retort.server.setReplies({{.text = "From the second. TERMINATE"}});
        retort.startInTerminal(
            retort.asking(retort.file("pair.yaml", "framework: retort\nname: Pair\ntopic: Talk\nturns: manual\nagents: "
                                                   "[{name: First, part: speaks}, {name: Second, part: speaks}]\n")));
        QVERIFY(answer(retort, "A number or a name", "2\n"));
        QCOMPARE(retort.finish(), 0);
        VERIFY_HAS(retort.err, "── Second ──");
    }
};

RETORT_SUITE(TeamCommandsTest)
#include "team_commands_test.moc"
