#include "tests/support/e2b_stand_in.h"
#include "tests/support/package_index.h"
#include "tests/support/suites.h"
#include "tests/support/test_engine.h"
#include "tests/ui/desk.h"
#include "ui/window/chat_page.h"

#include <QAbstractScrollArea>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>

using namespace retort;
using namespace retort::testing;

class AccessTest : public QObject {
    Q_OBJECT

    LoopbackServer m_prices{[](const HttpRequest& request, QTcpSocket* socket) {
        respond(socket, 200, request.path.endsWith("NVDA") ? "[100, 112, 131, 127, 149]" : "[100, 91, 84, 97, 108]");
    }};

    const QString m_fetch = "import urllib.request as u; u.urlopen('http://prices.example/NVDA', timeout=%1).status";

    /// Every name resolves to a public address, and every connection to one ends at the price server instead.
    void standInForTheInternet(const Desk& desk) const
    {
        const auto port = quint16(QUrl(m_prices.url()).port());
        desk.engine->setUplink(
            {[](const QString&) { return QtFuture::makeReadyValueFuture(QList{QHostAddress("93.184.216.34")}); },
             [](const QUrl&) { return QtFuture::makeReadyValueFuture(QNetworkProxy(QNetworkProxy::NoProxy)); },
             [port](QTcpSocket& socket, const QString& host, quint16 wanted) {
                 socket.connectToHost(QHostAddress::LocalHost, QHostAddress(host).isLoopback() ? wanted : port);
             }});
    }

    static bool pick(const QString& list, const QString& start)
    {
        const auto item = [&] { return Desk::find<QListWidget>(list)->findItems(start, Qt::MatchStartsWith).value(0); };
        if (!eventually([&] { return item() != nullptr; }))
            return false;
        item()->setSelected(true);
        return true;
    }

    static void chooseSandbox(const QString& chip, const QString& name)
    {
        QVERIFY(Desk::click(chip));
        Desk::find<QComboBox>("Sandbox")->setCurrentText(name);
    }

    static void addSandboxRows()
    {
        QTest::addColumn<SandboxKind>("kind");
        QTest::newRow("local") << SandboxKind::Local;
        QTest::newRow("docker") << SandboxKind::Docker;
        QTest::newRow("e2b") << SandboxKind::E2b;
    }

private slots:
    void initTestCase()
    {
        if (systemHas(Ability::Mounts))
            qputenv("E2B_API_KEY", e2b::useStandIn().toUtf8());
    }

    void aMissingPackageAHostGrantAndAChart_data() { addSandboxRows(); }
    void aMissingPackageAHostGrantAndAChart()
    {
        NEEDS(LocalSandbox);
        QFETCH(SandboxKind, kind);
        NEEDS_SANDBOX(kind);
        if (kind == SandboxKind::Docker)
            REQUIRE_TEST_ENGINE();
        PackageIndex index;
        index.add(
            {"quotes", "import requests\ndef closes(s): return requests.get('http://prices.example/' + s).json()"});
        Desk desk({{.calls = {"import quotes, matplotlib.pyplot as plt\n"
                              "plt.figure(figsize=(6.4, 3))\n"
                              "for symbol in ['NVDA', 'TSLA']:\n"
                              "    plt.plot([c - 100 for c in quotes.closes(symbol)], label=symbol)\n"
                              "plt.legend(); plt.savefig('returns.png')"}},
                   {.text = "The quotes package is missing."},
                   {.text = "NVIDIA is ahead."}});
        standInForTheInternet(desk);
        desk.change([&](ChatSettings& settings) {
            settings.sandbox = kind;
            settings.image = kind == SandboxKind::Docker ? testImage() : QString();
        });
        QVERIFY(Desk::send("Plot NVIDIA against Tesla returns this year"));
        QVERIFY(Desk::click("Run"));
        QVERIFY(Desk::sees("package is missing"));
        QVERIFY(index.requests().isEmpty());
        Desk::photograph("missing-package");

        const qsizetype earlier = m_prices.requests().size();
        QVERIFY(Desk::click("Install quotes"));
        QVERIFY(Desk::sees("wants to connect to prices.example"));
        QCOMPARE(m_prices.requests().size(), earlier);
        Desk::photograph("host-question");
        QVERIFY(Desk::click("Allow in this chat"));
        QVERIFY(Desk::sees("NVIDIA is ahead."));
        QVERIFY(Desk::sees("Contacted prices.example:80"));
        QCOMPARE(desk.statuses(), "error ok ok");
        QVERIFY(desk.all<RunResult>().at(1).files.isEmpty());
        QCOMPARE(desk.chat->permissions().granted(Grant::Host), QStringList{"prices.example"});
        QVERIFY(desk.saveAs(desk.folder.filePath("kept.png")));
        QCOMPARE(QImage(desk.folder.filePath("kept.png")).size(), QSize(640, 300));
        Desk::photograph("returns");
    }

    void anInstallsQuestionNamesThePackagesAndIsReachedByTab()
    {
        NEEDS(LocalSandbox);
        PackageIndex index;
        index.add({"quotes", "closes = []"});
        const Desk desk;
        standInForTheInternet(desk);
        QVERIFY(desk.run("print('An older card')"));
        QVERIFY(desk.chat->runCode("python", "%pip install -q quotes"));
        QVERIFY(Desk::sees("wants to install packages: quotes."));
        Desk::photograph("install-question");
        Desk::find<QAbstractScrollArea>("Chat")->setFocus();
        desk.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), Desk::button("Allow for this run"));
    }

    void eachAnswerLastsAsLongAsItSays()
    {
        NEEDS(LocalSandbox);
        Desk desk({{.text = "I see."}});
        standInForTheInternet(desk);
        const auto fetch = [&] { return desk.chat->runCode("python", m_fetch.arg(900)).has_value(); };
        QVERIFY(fetch());
        QVERIFY(Desk::click("Don't allow"));
        QVERIFY(desk.settle());
        QVERIFY(desk.ask("Why?"));
        VERIFY_HAS(desk.lastRequest(), "prices.example:80 was refused");
        QVERIFY(fetch());
        QVERIFY(Desk::click("Allow for this run"));
        QVERIFY(desk.settle());
        QVERIFY(fetch());
        QVERIFY(Desk::click("Always allow"));
        QVERIFY(desk.settle());
        QCOMPARE(desk.statuses(), "error ok ok");

        desk.restart();
        standInForTheInternet(desk);
        QVERIFY(Desk::click("New chat"));
        desk.chat = &desk.window->page().session();
        QVERIFY(fetch());
        QVERIFY(desk.settle());
        QVERIFY(Desk::click("1 host"));
        QVERIFY(pick("Always allowed", "prices.example"));
        Desk::photograph("settings-network");
        QVERIFY(Desk::click("Revoke"));
        QVERIFY(Desk::click("Cancel"));
        QVERIFY(Desk::button("Network off"));
        QVERIFY(fetch());
        QVERIFY(Desk::click("Don't allow"));
        QVERIFY(desk.settle());
        QCOMPARE(desk.statuses(), "ok error");
    }

    void codeThatGaveUpWaitingCanBeAllowedAndRunAgain()
    {
        NEEDS(LocalSandbox);
        const Desk desk;
        standInForTheInternet(desk);
        QVERIFY(desk.run("import builtins; builtins.waits = iter([0.3, 900])"));
        QVERIFY(desk.run(m_fetch.arg("next(waits)")));
        QVERIFY(Desk::click("Allow and run again"));
        QVERIFY(desk.settle());
        QCOMPARE(desk.statuses(), "ok error ok");
    }

    void aPackageBelongsToItsChatUntilItIsKept()
    {
        PackageIndex index;
        index.add({"tidy", "answer = 42"});
        Desk desk;
        QVERIFY(desk.run("import absent_everywhere"));
        QVERIFY(Desk::click("Install absent"));
        QVERIFY(desk.settle());
        QVERIFY(desk.run("import tidy"));
        QVERIFY(Desk::click("Install tidy"));
        QVERIFY(desk.settle());
        QCOMPARE(desk.statuses(), "error error skipped error ok ok");
        const auto worksInANewChat = [&] {
            ChatSession* other = desk.engine->chats().create(inTestSandbox());
            return other->runCode("python", "import tidy") && eventually([&] { return !other->isBusy(); }) &&
                   other->log().cellsOf(0).first().result->output.status == RunStatus::Ok;
        };
        QVERIFY(!worksInANewChat());

        QVERIFY(Desk::click("Settings"));
        Desk::find<QTabBar>()->setCurrentIndex(4);
        QVERIFY(pick("Installed in this chat", "tidy"));
        QVERIFY(Desk::click("Keep"));
        QVERIFY(pick("Kept for all chats", "tidy"));
        Desk::photograph("settings-packages");
        QVERIFY(worksInANewChat());
        QVERIFY(Desk::click("Remove"));
        QVERIFY(pick("Kept for all chats", "None"));
        QVERIFY(!worksInANewChat());
    }

    void aContainerIsChosenAndTriedInTheSettings()
    {
        NEEDS(LocalSandbox);
        REQUIRE_TEST_ENGINE();
        const Desk desk;
        chooseSandbox("Local sandbox", "Docker or Podman");
        QTest::keyClicks(Desk::find<QLineEdit>("Image"), testImage());
        QVERIFY(Desk::click("Test the sandbox"));
        QVERIFY(Desk::sees("It works here"));
        Desk::photograph("settings-docker");
        QVERIFY(Desk::click("Save"));
        QVERIFY(Desk::button("Container"));
        QVERIFY(desk.run("import os; os.path.exists('/.dockerenv')"));
        QCOMPARE(desk.all<RunResult>().last().output.result, "True");
    }

    void aCloudSandboxIsUsedAgainAfterARestartAndReplacedWhenGone()
    {
        NEEDS(Mounts);
        Desk desk;
        chooseSandbox("Local sandbox", "E2B cloud");
        QVERIFY(Desk::click("Save"));
        QVERIFY(desk.run("open('made.txt', 'w').write('kept')"));
        const QString id = desk.chat->info().cloudSandbox;
        QVERIFY(!id.isEmpty());
        desk.restart();
        QVERIFY(desk.run("1"));
        QCOMPARE(desk.chat->info().cloudSandbox, id);

        QVERIFY(Desk::click("E2B cloud"));
        QVERIFY(Desk::click("List"));
        QVERIFY(pick("Cloud sandboxes", id));
        Desk::photograph("settings-e2b");
        QVERIFY(Desk::click("Shut down…"));
        QVERIFY(Desk::click("Shut down"));
        QVERIFY(eventually([&] { return desk.chat->sandbox().kernel()->state() == Kernel::State::Stopped; }));
        QVERIFY(Desk::click("Cancel"));
        QVERIFY(desk.run("open('made.txt').read()"));
        QCOMPARE(desk.all<RunResult>().last().output.result, "'kept'");
        QCOMPARE_NE(desk.chat->info().cloudSandbox, id);
        QVERIFY(
            std::ranges::any_of(desk.all<Notice>(), [&](const Notice& notice) { return notice.text.contains(id); }));
    }
};

RETORT_SUITE(AccessTest)
#include "access_test.moc"
