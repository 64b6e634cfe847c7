#include "tests/e2e/program.h"
#include "tests/support/suites.h"
#include "tests/support/system_calls.h"

#include <QDir>

using namespace retort;
using namespace retort::testing;

class SecretsTerminalTest : public QObject {
    Q_OBJECT

    static QStringList readingEnv(Program& program)
    {
        QDir(program.folder.path()).mkdir("project");
        program.file("project/.env", "API_TOKEN=heron-4471\n");
        return {"exec", "--json", "--work-dir", program.folder.filePath("project"), program.file("a.sh", "cat .env")};
    }

private slots:
    void aCredentialFileNeedsItsFlag()
    {
        NEEDS(LocalSandbox);
        Program hidden;
        QCOMPARE(hidden.run(readingEnv(hidden)), 1);
        VERIFY_HAS(hidden.out, "--allow-file");
        Program allowed;
        QCOMPARE(allowed.run(readingEnv(allowed) << "--allow-file" << ".env"), 0);
        QCOMPARE(allowed.events("run").first()["stdout"].toString(), "API_TOKEN=[masked]\n");
    }

    void theHostSaysThatItCannotHideOne()
    {
        Program program;
        QCOMPARE(program.run(readingEnv(program) << "--sandbox" << "host"), 0);
        VERIFY_HAS(program.out, "cannot be kept from these credential files: .env");
        QVERIFY(!program.out.contains("heron-4471"));
    }

    void withNamesOnlyAndNobodyToAskNoOutputIsSent()
    {
        Program program;
        program.server.setReplies({{.calls = {"print('Ada' + 'line')"}}, {"Done."}});
        QCOMPARE(program.run(program.asking("Who?") << "--yes" << "--names-only"), 0);
        VERIFY_HAS(program.out + program.err, "Adaline");
        VERIFY_HAS(QString::fromUtf8(program.server.requests().last().dump()), "has not shared it");
        QVERIFY(!program.server.requests().last().dump().contains("Adaline"));
    }

    void withNamesOnlyATerminalAsks()
    {
        NEEDS(Terminal);
        Program program;
        program.server.setReplies({{.calls = {"print('Ada' + 'line')"}}, {"Done."}});
        program.startInTerminal(program.asking("Who?") << "--yes" << "--names-only");
        QVERIFY(eventually([&] { return program.err.contains("Send it to the model?"); }));
        program.type("y\n");
        QCOMPARE(program.finish(), 0);
        QVERIFY(program.server.requests().last().dump().contains("Adaline"));
    }

    void timeSpentSuspendedIsNoTimeout()
    {
        NEEDS(Signals);
        Program program;
        const QDir work(program.folder.filePath("work"));
        QVERIFY(work.mkpath("."));
        const QString cell = program.file("a.sh", "touch began; until [ -e go ]; do sleep 0.05; done");
        program.start({"exec", "--json", "--timeout", "3", "--work-dir", work.path(), cell});
        QVERIFY(eventually([&] { return work.exists("began"); }));
        QVERIFY(sendSignal(program.process.processId(), Signal::Suspend));
        QTest::qWait(3500);
        QVERIFY(sendSignal(program.process.processId(), Signal::Resume));
        put(work.filePath("go"), "");
        QCOMPARE(program.finish(), 0);
        QCOMPARE(program.events("run").first()["status"].toString(), "ok");
    }
};

RETORT_SUITE(SecretsTerminalTest)
#include "secrets_terminal_test.moc"
