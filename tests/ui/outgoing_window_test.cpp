#include "core/chat/sent_log/sent_log.h"
#include "tests/support/suites.h"
#include "tests/support/tool_mocks.h"
#include "tests/ui/desk.h"
#include "ui/dialogs/sent_log/outgoing_dialog.h"
#include "ui/kit/theme.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTreeView>

using namespace retort;
using namespace retort::testing;

class OutgoingWindowTest : public QObject {
    Q_OBJECT

    static bool reads(const QString& text)
    {
        return eventually([&] { return Desk::find<QPlainTextEdit>("What was sent")->toPlainText().contains(text); });
    }

    static void pressInList(Qt::Key key) { QTest::keyClick(Desk::find<QTreeView>("What left this machine"), key); }

    static bool close()
    {
        return Desk::click("Close") && eventually([] { return !QApplication::activeModalWidget(); });
    }

private slots:
    void showsWhatEachProviderReceived()
    {
        Desk desk({{.text = "Hello."}});
        const QString key = "sk-nobody-may-see-this";
        for (const Provider provider : {Provider::OpenAi, Provider::Anthropic, Provider::Responses, Provider::Azure}) {
            desk.change([&](ChatSettings& settings) { settings.model = desk.server.options(provider); });
            desk.engine->keys().use(desk.server.options(provider), key);
            QVERIFY(desk.ask("Two\nlines <b>" + QString(3000, 'Q')));
            const HttpRequest received = desk.server.httpRequests().last();
            QVERIFY(received.headers.values().join().contains(key.toUtf8()));

            QVERIFY(desk.chooseInMenu("What left"));
            QVERIFY(reads("  lines <b>"));
            QVERIFY(reads("more characters⟧"));
            QVERIFY(reads(received.path));
            QVERIFY(reads("[key removed]"));
            Desk::find<QTabBar>("Form of the request")->setCurrentIndex(1);
            QVERIFY(reads("Two\\nlines"));
            QVERIFY(Desk::click("Copy"));
            QCOMPARE(QApplication::clipboard()->text().toUtf8(), received.body);
            const QString path = desk.folder.filePath(providerNames.nameOf(provider) + ".json");
            QVERIFY(Desk::click("Save as"));
            QVERIFY(Desk::choosePath(path));
            QVERIFY(Desk::sees("Saved " + path));
            QCOMPARE(contents(path), received.body);
            QVERIFY(close());
        }
        QVERIFY(desk.ask("My key is " + key));
        desk.restart();
        QVERIFY(desk.chooseInMenu("What left"));
        QVERIFY(Desk::sees("on this machine: 5."));
        QVERIFY(reads("My key is [key removed]"));
        QVERIFY(reads("A key stood in the body"));
    }

    void showsToolsHostsAndWhereCodeRan()
    {
        NEEDS(LocalSandbox);
        Desk desk({{.text = "Busy", .httpStatus = 503},
                   {.calls = {"print(await call_tool('compute', operation='multiply', a=7, b=6))\n"
                              "import urllib.request as u\nu.urlopen('http://prices.example')"}},
                   {.text = "It is 42."}});
        showOutgoing(*desk.engine, *desk.chat, desk.window.get());
        QVERIFY(Desk::sees("Tool calls: 0."));
        QVERIFY(!Desk::find<QPlainTextEdit>("What was sent")->placeholderText().isEmpty());
        QVERIFY(close());

        desk.engine->useToolServers({{"example", exampleServer()}});
        Audience nobody = desk.chat->permissions().audience();
        nobody.answersHosts = nobody.answersTools = false;
        nobody.allTools = true;
        desk.chat->permissions().setAudience(nobody);
        QVERIFY(desk.ask("Multiply"));
        QVERIFY(desk.approve());
        desk.chat->responder().sentLog().note(SentFact::RanOnE2b);
        QVERIFY(desk.chooseInMenu("What left"));
        QVERIFY(Desk::sees("Tool calls: 1."));
        QVERIFY(Desk::sees("ran on E2B"));
        QVERIFY(reads("role: tool"));
        QCOMPARE(Desk::namelessControls(), QStringList());
        Desk::photograph("outgoing");
        pressInList(Qt::Key_Up);
        QVERIFY(reads("compute (example)"));
        QVERIFY(reads("Result: 42"));
        theme::setAppearance(Appearance::Dark);
        Desk::photograph("outgoing-dark");
        theme::setAppearance(Appearance::Light);
        pressInList(Qt::Key_Up);
        QVERIFY(reads("prices.example:80 was refused."));
    }
};

RETORT_SUITE(OutgoingWindowTest)
#include "outgoing_window_test.moc"
