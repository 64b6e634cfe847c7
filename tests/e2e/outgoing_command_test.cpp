#include "core/chat/settings/chat_settings.h"
#include "tests/e2e/program.h"
#include "tests/support/suites.h"

#include <QDirIterator>

using namespace retort;
using namespace retort::testing;

class OutgoingCommandTest : public QObject {
    Q_OBJECT

    static QString chatOf(const Program& program) { return program.events("chat").value(0)["id"].toString(); }

private slots:
    void showsWhatTheServerReceived_data()
    {
        QTest::addColumn<QString>("provider");
        for (const char* provider : {"openai", "anthropic", "responses", "azure"})
            QTest::newRow(provider) << provider;
    }

    void showsWhatTheServerReceived()
    {
        QFETCH(const QString, provider);
        const QByteArray key = "sk-nobody-may-see-this";
        Program program;
        for (const char* name : {"OPENAI_API_KEY", "ANTHROPIC_API_KEY", "AZURE_OPENAI_API_KEY"})
            program.environment.insert(name, key);
        program.server.setReplies({{.text = "Busy", .httpStatus = 503}, {.calls = {"print(6 * 7)"}}, {.text = "42"}});
        const QString address = program.server.options(*providerNames.valueOf(provider)).baseUrl;
        const QStringList model{"--provider", provider,   "--base-url", address,
                                "--model",    "scripted", "--json",     "--yes"};
        QCOMPARE(program.run(QStringList{"run", "Größe \"×\" 🙂"} + model), 0);
        const QString chat = chatOf(program);
        QCOMPARE(program.run(QStringList{"run", "Again", "--chat", chat} + model), 0);

        QCOMPARE(program.run({"chats", "sent", chat, "--json"}), 0);
        const QList<HttpRequest> received = program.server.httpRequests();
        const QList<JsonObject> shown = program.events("request");
        QCOMPARE(program.server.requests().size(), 4);
        QCOMPARE(shown.size(), received.size());
        qsizetype replies = 0;
        for (qsizetype index = 0; index < shown.size(); ++index) {
            QCOMPARE(shown[index]["body"].toString().toUtf8(), received[index].body);
            QCOMPARE(shown[index]["url"], "http://" + QString(received[index].headers["host"] + received[index].path));
            QCOMPARE(shown[index]["method"], QString::fromUtf8(received[index].method));
            // A chat first asks the server about its model.
            const bool isQuestion = received[index].method == "GET";
            QCOMPARE(shown[index]["purpose"], isQuestion ? "models" : "reply");
            QCOMPARE(shown[index]["attempt"], !isQuestion && ++replies == 2 ? 2 : 1);
            QVERIFY(shown[index]["on_this_machine"].toBool());
            QVERIFY(received[index].headers.values().join().contains(key));
        }
        QVERIFY(program.out.contains("[key removed]"));
        QVERIFY(!program.out.contains(key));
        QCOMPARE(program.run({"chats", "sent", chat}), 0);
        VERIFY_HAS(program.out, "elsewhere: 0. To models on this machine: 4.");
        VERIFY_HAS(program.out, QString::fromUtf8(received.last().body));
        for (QDirIterator files(program.environment.value("RETORT_HOME"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            QVERIFY2(!contents(files.next()).contains(key), qPrintable(files.filePath()));
    }

    void showsToolsHostsAndHostMode()
    {
        NEEDS(LocalSandbox);
        Program program;
        const QString cell = program.file("a.py", "await call_tool('compute', operation='multiply', a=7, b=6)\n"
                                                  "import urllib.request as u\nu.urlopen('http://prices.example')");
        const QString tools = RETORT_TESTS_DIR "/../resources/examples/tools.json";
        QCOMPARE(program.run({"exec", cell, "--json", "--tools", tools}), 1);
        const QString chat = chatOf(program);
        QCOMPARE(program.run({"chats", "sent", chat, "--json"}), 0);
        QCOMPARE(program.events("tool_call").value(0)["answer"], "42");
        QCOMPARE(program.events("contact").value(0)["outcome"], "refused");
        QVERIFY(program.events("notice").isEmpty());

        QCOMPARE(program.run({"exec", program.file("b.py", "1"), "--chat", chat, "--sandbox", "host"}), 0);
        QCOMPARE(program.run({"chats", "sent", chat}), 0);
        VERIFY_HAS(program.out, "prices.example:80 was refused.");
        VERIFY_HAS(program.out, "ran in host mode");

        QCOMPARE(program.run({"chats", "sent", "../nothing"}), 2);
        VERIFY_HAS(program.err, "nothing");
        QCOMPARE(program.run({"chats", "sent"}), 2);
        VERIFY_HAS(program.err, "chats sent ID");
    }
};

RETORT_SUITE(OutgoingCommandTest)
#include "outgoing_command_test.moc"
