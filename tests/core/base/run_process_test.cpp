#include "core/base/platform/system.h"
#include "core/base/run_process.h"
#include "tests/support/checks.h"
#include "tests/support/suites.h"
#include "tests/support/system_calls.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace retort;
using namespace retort::testing;
using namespace std::chrono_literals;

class RunProcessTest : public QObject {
    Q_OBJECT

    static Launch shell(const QString& script)
    {
        // On Windows it is that of MSYS2, in which the tests are built.
        const QFileInfo sh(QStandardPaths::findExecutable("sh"));
        QProcessEnvironment environment = platform::basicEnvironment();
        environment.insert("PATH", sh.path());
        return {sh.filePath(), {"-c", script}, environment};
    }

    static Result<ProcessOutput> resultOf(const Launch& launch, const ProcessOptions& options = {})
    {
        QObject owner;
        const auto result = runProcess(launch, &owner, options);
        if (!eventually([&] { return result.isFinished(); }))
            qFatal("The program never ended");
        return result.result();
    }

private slots:
    void inputGoesInAndBothStreamsComeOut()
    {
        const QByteArray input(300'000, 'x');
        const ProcessOutput output = resultOf(shell("cat; echo oops >&2; exit 3"), {.input = input}).value();
        QCOMPARE(output.out, input);
        QCOMPARE(output.err, "oops\n");
        QCOMPARE(output.exitCode.value_or(-1), 3);
        QVERIFY(!output.isCut);
    }

    void noInputIsTheEndOfInput() { QVERIFY(resultOf(shell("cat")).value().succeeded()); }

    void unreadInputDoesNoHarm()
    {
        QVERIFY(resultOf(shell("true"), {.input = QByteArray(1 << 20, 'x')}).value().succeeded());
    }

    void aMissingProgramFails() { QVERIFY(!resultOf({"/no/such/program"}, {.input = "x"})); }

    void aKilledProgramHasNoExitCode()
    {
        NEEDS(Signals);
        const ProcessOutput output = resultOf(shell("kill -9 $$")).value();
        QVERIFY(!output.exitCode);
        QVERIFY(!output.timedOut);
    }

    void itStartsInTheRootUnlessTold()
    {
        NEEDS(UnixPaths);
        QCOMPARE(resultOf(shell("pwd -P")).value().out, "/\n");
        const QTemporaryDir folder;
        QCOMPARE(resultOf(shell("pwd -P"), {.folder = folder.path()}).value().out,
                 QDir(folder.path()).canonicalPath().toUtf8() + '\n');
    }

    void onlyTheEndIsKept()
    {
        const ProcessOutput output = resultOf(shell("printf 0123456789"), {.maxBytes = 4}).value();
        QCOMPARE(output.out, "6789");
        QVERIFY(output.isCut);
    }

    void theDeadlineEndsIt()
    {
        const ProcessOutput output = resultOf(shell("exec sleep 600"), {.deadline = 100ms}).value();
        QVERIFY(output.timedOut);
        QVERIFY(!output.succeeded());
    }

    void deletingTheOwnerEndsItEvenFromALine()
    {
        NEEDS(Signals);
        auto owner = std::make_unique<QObject>();
        int id = 0;
        const auto onLine = [&](const QString& line) {
            id = line.toInt();
            owner.reset();
        };
        const auto result =
            runProcess(shell(R"(printf 'first\r%s\n' $$; exec sleep 600)"), owner.get(), {.onLine = onLine});
        QVERIFY(eventually([&] { return !owner; }));
        QVERIFY(result.isCanceled());
        QVERIFY(id > 0);
        QVERIFY(eventually([&] { return !isRunning(id); }));
    }
};

RETORT_SUITE(RunProcessTest)
#include "run_process_test.moc"
