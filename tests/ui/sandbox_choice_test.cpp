#include "core/base/platform/system.h"
#include "core/session/attacher.h"
#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "tests/ui/steps.h"
#include "ui/dialogs/settings/connection_form.h"

using namespace retort;
using namespace retort::testing;

namespace {

const QString chart = "import pandas as pd\nimport matplotlib.pyplot as plt\n\nsales = pd.read_csv('sales.csv')\n"
                      "sales.groupby('region')['units'].sum().plot.bar()\nplt.tight_layout()\nplt.show()";

} // namespace

/// The window as it is on Windows.
class SandboxChoiceTest : public QObject {
    Q_OBJECT

    const QByteArray m_path = qgetenv("PATH");

    /// On Windows itself, a Desk has chosen the host.
    static void leaveUndecided(const Desk& desk)
    {
        QVERIFY(desk.engine->settings().change([](AppSettings& values) { values.newChats = {}; }));
        desk.chat->setSettings({.model = desk.server.options()});
    }

private slots:
    void initTestCase()
    {
        platform::setHasLocalSandbox(false);
        qunsetenv("E2B_API_KEY");
    }

    void cleanup() { qputenv("PATH", m_path); }

    void theDialogForADatabaseSaysWhatToDoInstead()
    {
        const Desk desk;
        QVERIFY(Desk::click("Database"));
        QVERIFY(clickInPopup("Add a database…"));
        QVERIFY(Desk::sees("Attach a SQLite or DuckDB file"));
        QVERIFY(!Desk::find<ConnectionForm>()->isEnabled());
        Desk::photograph("windows-database");
        QVERIFY(Desk::click("Cancel"));
    }

    void withNeitherDockerNorAnAccountThereIsAChart()
    {
        Desk desk({{.calls = {chart}}, {"West leads."}});
        leaveUndecided(desk);
        qputenv("PATH", QFile::encodeName(desk.folder.filePath("no programs")));
        desk.window->resize(1280, 720);
        QVERIFY(Desk::sees("No code runs until you choose"));
        QVERIFY(Desk::button("Sandbox not chosen"));
        desk.drop(put(desk.folder.filePath("sales.csv"), "region,units\r\nEast,3\r\nWest,5\r\nWest,4\r\n"));
        QVERIFY(eventually([&] {
            return !desk.chat->attacher().pending(desk.folder.filePath("sales.csv")).profile.problem.isEmpty();
        }));
        photographBothThemes("windows-undecided");

        QVERIFY(Desk::click("Choose a sandbox"));
        QVERIFY(Desk::sees("Neither is installed yet"));
        QCOMPARE(Desk::namelessControls(), QStringList());
        photographBothThemes("windows-choice");
        QVERIFY(Desk::click("Use Docker"));
        QVERIFY(Desk::sees("Neither was found"));
        QVERIFY(Desk::click("Use E2B"));
        QVERIFY(Desk::sees("E2B needs a key"));
        QVERIFY(Desk::click("Use no sandbox"));
        QVERIFY(Desk::sees("Code will run as you"));
        Desk::photograph("windows-warning");
        QVERIFY(Desk::click("Cancel"));
        QCOMPARE(desk.chat->settings().sandbox, SandboxKind::Local);

        QVERIFY(Desk::click("Use no sandbox"));
        QVERIFY(Desk::click("Run code without a sandbox"));
        QVERIFY(Desk::sees("3 row"));
        QVERIFY(Desk::button("No sandbox"));
        QVERIFY(!Desk::button("Choose a sandbox"));
        QVERIFY(Desk::send("Chart the units by region"));
        // Unconfined, Retort's own cell waits too.
        QVERIFY(Desk::sees("written by Retort"));
        QVERIFY(Desk::click("Run"));
        QVERIFY(eventually([&] { return desk.all<Proposal>().size() == 2 && desk.chat->reviewing(); }));
        QVERIFY(desk.approve());
        QVERIFY(Desk::sees("West leads."));
        QCOMPARE(desk.statuses(), "ok ok");
        QVERIFY(eventually([] { return Desk::button("Picture") != nullptr; }));
        Desk::photograph("windows-chart");

        desk.restart();
        QVERIFY(desk.chooseInMenu("New chat"));
        QVERIFY(Desk::button("No sandbox"));
        QVERIFY(!Desk::button("Choose a sandbox"));
    }

    void nothingRunsBeforeAChoiceAndTheMessageIsNotLost()
    {
        Desk desk({{.calls = {"print(6 * 7)"}}, {"Done."}});
        leaveUndecided(desk);
        desk.change([](ChatSettings& settings) { settings.approval = Approval::AutomaticWhileConfined; });
        QVERIFY(Desk::send("Multiply"));
        QVERIFY(desk.settle());
        QCOMPARE(desk.all<TurnEnd>().last().reason, TurnEnd::Reason::Unavailable);
        QVERIFY(desk.all<RunStart>().isEmpty());
        Desk::photograph("windows-refused");

        QVERIFY(Desk::click("Choose a sandbox"));
        QVERIFY(Desk::click("Use no sandbox"));
        QVERIFY(Desk::click("Run code without a sandbox"));
        QVERIFY(Desk::sees("Waiting for your review"));
        QVERIFY(desk.all<RunStart>().isEmpty());
    }

    void anInstalledEngineIsChosenWithOneClick()
    {
        NEEDS(ScriptsAsPrograms);
        Desk desk;
        const QString podman = put(desk.folder.filePath("podman"), "#!/bin/sh\nexit 1\n");
        QVERIFY(QFile::setPermissions(podman, QFile::ReadOwner | QFile::ExeOwner));
        qputenv("PATH", QFile::encodeName(desk.folder.path()));
        QVERIFY(Desk::click("Choose a sandbox"));
        QVERIFY(Desk::sees("Podman is installed"));
        QVERIFY(Desk::click("Use Docker"));
        QCOMPARE(desk.chat->settings().sandbox, SandboxKind::Docker);
        QCOMPARE(desk.engine->settings()->newChats.sandbox, SandboxKind::Docker);
    }
};

RETORT_SUITE(SandboxChoiceTest)
#include "sandbox_choice_test.moc"
