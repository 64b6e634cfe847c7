#include "core/chat/teams/team_library.h"
#include "tests/support/suites.h"
#include "tests/ui/desk.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace retort;
using namespace retort::testing;

class TeamWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theVerdictIsOnTheCardBeforeTheUserDecides()
    {
        Desk desk({{.text = "1. Remove the old report.\n2. Add up the sales."},
                   {.text = "Step one first.",
                    .calls = {"import shutil\nshutil.rmtree('reports', ignore_errors=True)\nprint(6 * 7)"}},
                   {.text = "REVISE. It deletes the whole folder, where one file was meant."},
                   {.text = "The total is 42."},
                   {.text = "The sales add up to **42**. TERMINATE"}});
        desk.change([&](ChatSettings& settings) {
            settings.team = TeamLibrary(desk.home()).find("planner-coder-reviewer").value();
        });
        QVERIFY(Desk::send("Add up the sales"));
        QVERIFY(Desk::sees("Reviewer asks for changes"));
        QVERIFY(Desk::sees("It deletes the whole folder"));
        QVERIFY(Desk::sees("Deletes files"));
        QVERIFY(Desk::sees("Planner"));
        QVERIFY(Desk::sees("Waiting for your review"));
        Desk::photograph("team-verdict");
        QVERIFY(Desk::click("Run"));
        QVERIFY(Desk::sees("The sales add up to 42."));
        Desk::photograph("team-done");
    }

    void theUserPicksWhoSpeaks()
    {
        Desk desk({{.text = "From the critic."}});
        desk.change([](ChatSettings& settings) {
            settings.team = Team{.agents = {{"Author"}, {"Critic", Agent::Part::Speaks}}, .turns = Team::Turns::Manual};
        });
        QVERIFY(Desk::send("Discuss"));
        QVERIFY(Desk::click("Critic"));
        QVERIFY(Desk::sees("From the critic."));
        QVERIFY(Desk::sees("Who speaks next?"));
        QCOMPARE(desk.all<Reply>().last().agent, "Critic");
        Desk::photograph("team-manual");
    }

    void tokenUseIsShownAndTheCapCanBeRaised()
    {
        Desk desk({{.text = "One."}, {.text = "Two."}});
        desk.change([](ChatSettings& settings) { settings.tokenCap = 5; });
        QVERIFY(Desk::send("First"));
        QVERIFY(Desk::sees(QString("Whole chat: %1 of 5").arg(25)));
        QVERIFY(Desk::send("Second"));
        QVERIFY(Desk::click("Change the cap"));
        QVERIFY(Desk::sees("Tokens per chat"));
        const auto labels = QApplication::activeModalWidget()->findChildren<QLabel*>();
        qobject_cast<QSpinBox*>((*std::ranges::find(labels, "Tokens per chat", &QLabel::text))->buddy())->setValue(0);
        Desk::photograph("limits");
        QVERIFY(Desk::click("Save"));
        QVERIFY(Desk::click("Continue"));
        QVERIFY(Desk::sees("Two."));
    }

    void editResendAndRegenerateKeepEveryVersion()
    {
        Desk desk({{.text = "Answer one."}, {.text = "Answer two."}, {.text = "Answer three."}});
        QVERIFY(Desk::send("A qeustion"));
        QVERIFY(Desk::click("Regenerate"));
        QVERIFY(Desk::sees("Answer two."));
        QVERIFY(Desk::click("Edit message"));
        Desk::find<QPlainTextEdit>("Edit the message")->setPlainText("A question");
        Desk::photograph("reword");
        QVERIFY(Desk::click("Send"));
        QVERIFY(Desk::sees("Answer three."));
        QVERIFY(!desk.lastRequest().contains("qeustion"));
        Desk::photograph("versions");
        desk.restart();
        QVERIFY(Desk::click("Version 3 of 3"));
        QVERIFY(Desk::sees("Answer one."));
        QVERIFY(!Desk::visibleText().contains("Answer three."));
    }
};

RETORT_SUITE(TeamWindowTest)
#include "team_window_test.moc"
