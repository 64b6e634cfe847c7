#include "core/base/platform/system.h"
#include "core/chat/teams/team_library.h"
#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "tests/ui/steps.h"
#include "ui/kit/theme.h"
#include "ui/window/chat_page.h"

#include <QListWidget>
#include <QSpinBox>

using namespace retort;
using namespace retort::testing;

class TeamDialogsTest : public QObject {
    Q_OBJECT

    const QByteArray m_path = qgetenv("PATH");
    const QList<ScriptedReply> m_writesAFile{{.calls = {"open('ran.txt', 'w').close()"}}, {.text = "Done. TERMINATE"}};

    static bool chooseTeam(const Desk& desk, const QString& label)
    {
        return Desk::click(desk.chat->settings().team ? "Team ▾" : "Assistant ▾") && clickInPopup(label);
    }

    static bool closed()
    {
        return eventually([] { return !QApplication::activeModalWidget(); });
    }

    static void open(Desk& desk, const QByteArray& yaml)
    {
        QDir(desk.folder.path()).mkdir("team");
        const QString path = put(desk.folder.filePath("team/agents.yaml"), yaml);
        QVERIFY(desk.chooseInMenu("Open…"));
        QVERIFY(Desk::choosePath(path));
    }

    static bool start(Desk& desk, const QString& button)
    {
        const bool clicked = Desk::click(button);
        desk.chat = &desk.window->page().session();
        return clicked && desk.settle();
    }

    /// New chats would be unconfined and automatic, which a team file must not inherit.
    static void setDefaults(Desk& desk, SandboxKind sandbox = SandboxKind::Host)
    {
        AppSettings settings = desk.engine->settings().values();
        settings.newChats = {
            .model = desk.server.options(), .approval = Approval::AutomaticWhileConfined, .sandbox = sandbox};
        QVERIFY(desk.engine->settings().set(settings));
    }

    void provideDocker(const Desk& desk, const QByteArray& script) const
    {
        QDir(desk.folder.path()).mkdir("bin");
        QFile::setPermissions(put(desk.folder.filePath("bin/docker"), "#!/bin/sh\n" + script),
                              QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", QFile::encodeName(desk.folder.filePath("bin")) + ':' + m_path);
    }

private slots:
    void cleanup() { qputenv("PATH", m_path); }

    void theMenuSetsTheChatsTeam()
    {
        Desk desk;
        QVERIFY(chooseTeam(desk, "Planner + coder + reviewer"));
        QCOMPARE(desk.chat->settings().team->agents.size(), 3);
        QVERIFY(chooseTeam(desk, "Single assistant"));
        QVERIFY(!desk.chat->settings().team);
    }

    void aShippedTeamIsDuplicatedChangedAndUsed()
    {
        Desk desk({{.text = "Hello. FIN"}});
        QVERIFY(chooseTeam(desk, "Edit teams…"));
        QVERIFY(Desk::sees("Duplicate it to change it"));
        QVERIFY(Desk::find<QLineEdit>("Team name")->isReadOnly());
        QVERIFY(!Desk::button("Delete"));
        QCOMPARE(Desk::namelessControls(), QStringList());
        Desk::photograph("teams-shipped");

        QVERIFY(Desk::click("Duplicate"));
        retype("Team name", "R&D");
        retype("Word for “done”", "FIN");
        Desk::find<QSpinBox>("Round limit")->setValue(4);
        QVERIFY(Desk::click("Add agent"));
        retype("Agent name", "coder");
        QTest::keyClicks(Desk::find<QPlainTextEdit>("Instructions"), "Speak of tides.");
        QTest::keyClicks(Desk::find<QComboBox>("Model")->lineEdit(), "tiny");
        QVERIFY(Desk::click("Save"));
        QVERIFY(Desk::sees("Two agents are named"));
        theme::setAppearance(Appearance::Dark);
        Desk::photograph("teams-own");
        theme::setAppearance(Appearance::System);
        retype("Agent name", "Host");
        QVERIFY(Desk::click("Earlier"));
        QVERIFY(Desk::click("Earlier"));
        QVERIFY(Desk::click("Use in this chat"));
        QVERIFY(closed());

        const Team team = TeamLibrary(desk.home()).find("R&D").value();
        QCOMPARE(team.agents[0], (Agent{"Host", Agent::Part::Speaks, "", "Speak of tides.", "tiny"}));
        QCOMPARE(team.maxRounds, 4);
        QCOMPARE(desk.chat->settings().team, team);
        QVERIFY(desk.ask("Hi"));
        VERIFY_HAS(desk.lastRequest(), "Speak of tides.");
        QCOMPARE(desk.server.requests().size(), 1);
        QCOMPARE(desk.server.requests()[0]["model"], "tiny");

        QVERIFY(chooseTeam(desk, "R&&D"));
        QVERIFY(chooseTeam(desk, "Edit teams…"));
        Desk::find<QListWidget>("Teams")->setCurrentRow(3);
        QVERIFY(Desk::click("Delete"));
        QVERIFY(Desk::click("Cancel"));
        QVERIFY(Desk::click("Discard"));
        QVERIFY(closed());
        QVERIFY(TeamLibrary(desk.home()).find("R&D"));
        QVERIFY(chooseTeam(desk, "Edit teams…"));
        Desk::find<QListWidget>("Teams")->setCurrentRow(3);
        QVERIFY(Desk::click("Delete"));
        QVERIFY(Desk::click("Save"));
        QVERIFY(closed());
        QVERIFY(!TeamLibrary(desk.home()).find("R&D"));
        QVERIFY(chooseTeam(desk, "R&&D (this chat's)"));
    }

    void theChatsOwnTeamKeepsItsTasksAndItsLimits()
    {
        Desk desk;
        desk.change([](ChatSettings& settings) {
            settings.team = Team{.name = "File", .agents = {{"A"}, {"B"}}, .tasks = {{"A", "1"}}, .runsCode = false};
        });
        QDir(desk.home()).mkdir("teams");
        put(desk.home() + "/teams/broken.yaml", "framework: retort\nagents: [");
        QVERIFY(desk.chooseInMenu("Teams…"));
        QVERIFY(Desk::sees("It runs no code"));
        QVERIFY(!Desk::button("Remove"));
        retype("Agent name", "Bea");
        Desk::find<QListWidget>("Teams")->setCurrentRow(3);
        QVERIFY(Desk::sees("broken.yaml, line 2"));
        QVERIFY(Desk::click("Save"));
        QVERIFY(closed());
        QCOMPARE(desk.chat->settings().team,
                 (Team{.name = "File", .agents = {{"Bea"}, {"B"}}, .tasks = {{"Bea", "1"}}, .runsCode = false}));
        QCOMPARE(TeamLibrary(desk.home()).list().size(), 3);
    }

    void aFileRunsOnceAllowedAndFallsBackFromDocker()
    {
        NEEDS(ScriptsAsPrograms);
        Desk desk(m_writesAFile);
        setDefaults(desk);
        provideDocker(desk, "echo Cannot connect to the Docker daemon >&2; exit 1");
        open(desk, "topic: Write a file\ncolour: red\nconfig: {autogen: {code_execution: true}}\nframework: autogen\n");
        QVERIFY(Desk::sees("can run in the local sandbox instead"));
        QVERIFY(Desk::sees("team/coding"));
        VERIFY_HAS(Desk::find<QPlainTextEdit>("Warnings")->toPlainText(), "line 2: The key “colour”");
        QCOMPARE(Desk::namelessControls(), QStringList());
        Desk::photograph("team-file");
        QVERIFY(desk.server.requests().isEmpty());
        QVERIFY(!QFile::exists(desk.folder.filePath("team/coding")));
        QVERIFY(start(desk, "Allow in the local sandbox"));
        QCOMPARE(desk.chat->settings().sandbox, SandboxKind::Local);
        QVERIFY(QFile::exists(desk.folder.filePath("team/coding/ran.txt")));
        VERIFY_HAS(desk.lastRequest(), "Write a file");
    }

    void withNoLocalSandboxTheUsersChoiceIsTakenButNeverTheHost_data()
    {
        QTest::addColumn<QByteArray>("useDocker");
        QTest::addColumn<SandboxKind>("chosen");
        QTest::addColumn<SandboxKind>("taken");
        using enum SandboxKind;
        QTest::newRow("container") << QByteArray("no") << Docker << Docker;
        QTest::newRow("host") << QByteArray("no") << Host << Local;
        QTest::newRow("no engine, cloud") << QByteArray("yes") << E2b << E2b;
        QTest::newRow("no engine, container") << QByteArray("yes") << Docker << Local;
        QTest::newRow("no engine, host") << QByteArray("yes") << Host << Local;
    }

    void withNoLocalSandboxTheUsersChoiceIsTakenButNeverTheHost()
    {
        NEEDS(ScriptsAsPrograms);
        QFETCH(QByteArray, useDocker);
        QFETCH(SandboxKind, chosen);
        QFETCH(SandboxKind, taken);
        qunsetenv("E2B_API_KEY");
        platform::setHasLocalSandbox(false);
        const auto restore = qScopeGuard([] { platform::setHasLocalSandbox(true); });
        Desk desk({{.text = "Done. TERMINATE"}});
        provideDocker(desk, "echo Cannot connect to the Docker daemon >&2; exit 1");
        setDefaults(desk, chosen);
        open(desk,
             "framework: autogen\ntopic: T\nconfig: {autogen: {code_execution: {use_docker: " + useDocker + "}}}\n");
        QVERIFY(
            Desk::sees(taken == SandboxKind::Local ? "choose a sandbox in the chat" : "that you chose for new chats"));
        QVERIFY(!Desk::visibleText().contains("local sandbox"));
        QVERIFY(start(desk, "Allow"));
        QVERIFY(desk.chat->settings().team);
        QCOMPARE(desk.chat->settings().sandbox, taken);
    }

    void aFileThatWantsReviewsCannotBeAllowedOutright()
    {
        NEEDS(LocalSandbox);
        Desk desk(m_writesAFile);
        setDefaults(desk);
        open(desk, "framework: autogen\ntopic: T\nconfig: {autogen: {code_execution: {use_docker: no}, "
                   "human_input_mode: ALWAYS}}\n");
        QVERIFY(Desk::sees("review each run"));
        QVERIFY(!Desk::button("Allow"));
        QVERIFY(start(desk, "Review each run"));
        QVERIFY(desk.chat->reviewing());
        QVERIFY(!QFile::exists(desk.inWorkspace("ran.txt")));
    }

    void dockerIsKeptWhenItAnswersAndCancelStartsNothing()
    {
        NEEDS(ScriptsAsPrograms);
        Desk desk;
        provideDocker(desk, "echo {}");
        open(desk, "framework: autogen\ntopic: T\nconfig: {autogen: {code_execution: yes}}\n");
        QVERIFY(eventually([] { return Desk::button("Allow") != nullptr; }));
        QVERIFY(!Desk::visibleText().contains("instead"));
        QVERIFY(Desk::click("Cancel"));
        QVERIFY(closed());
        QCOMPARE(desk.engine->chats().all().size(), 1);
    }

    void aGroupChatStartsOnItsTopicAndRunsNothingUnasked()
    {
        Desk desk(m_writesAFile);
        setDefaults(desk);
        open(desk, "framework: retort\ntopic: Tides\nagents: [{name: A, part: codes}]\n");
        QVERIFY(Desk::sees("only shown"));
        QVERIFY(!Desk::button("Allow"));
        QVERIFY(start(desk, "Start"));
        QCOMPARE(desk.all<UserMessage>().first().text, "Tides");
        QVERIFY(!desk.server.requests().isEmpty());
        QVERIFY(!desk.chat->reviewing());
        QVERIFY(desk.all<RunStart>().isEmpty());
    }

    void aWrongFileGetsItsLine()
    {
        Desk desk;
        open(desk, "topic: T\nframework: crewai\n");
        QVERIFY(Desk::sees("agents.yaml, line 2"));
    }
};

RETORT_SUITE(TeamDialogsTest)
#include "team_dialogs_test.moc"
