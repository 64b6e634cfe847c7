#include "core/sandbox/backends/container/container_sandbox.h"
#include "core/sandbox/backends/container/default_image.h"
#include "tests/core/sandbox/fake_commands.h"
#include "tests/support/suites.h"

#include <QSignalSpy>
#include <QTest>

using namespace retort;
using namespace retort::testing;
using namespace std::chrono_literals;

namespace {

/// With scripts in the place of the engine's command, no container is ever started.
class Bench : public Workbench {
public:
    Bench() { options.kind = SandboxKind::Docker; }
};

/// An engine that lacks every image, and does `fetch` to get one.
QByteArray withoutImages(const QByteArray& fetch)
{
    return "case $1 in image) exit 1;; pull | build) " + fetch + ";; run) echo 'as far as run' >&2; exit 125;; esac";
}

/// In JSON with single quotes.
ContainerEngine engineThatReports(QByteArray info)
{
    ContainerEngine engine;
    engine.readInfo(info.replace('\'', '"'));
    return engine;
}

} // namespace

class ContainerEngineTest : public QObject {
    Q_OBJECT

private slots:
    void explainsAnEngineThatIsOutOfReach_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* command, const char* complaint, const char* message) {
            QTest::newRow(name) << command << QString("echo '%1' >&2; exit 1").arg(complaint) << message;
        };
        row("absent", "other", "", "Neither Docker nor Podman was found");
        row("stopped", "docker", "Cannot connect to the Docker daemon at unix:///x", "Docker is not running");
        row("stopped, newer client", "docker", "failed to connect to the docker API", "Docker is not running");
        row("stopped Podman", "podman", "Error: unable to connect to Podman socket", "Podman is not running");
        row("forbidden", "docker", "permission denied while trying to connect to the daemon", "no permission");
        row("login", "docker", "error during connect: me@far: Permission denied (publickey).", "SSH login");
        row("certificate", "docker", "error during connect: x509: signed by unknown authority", "secure connection");
        row("unknown host", "docker", "error during connect: Could not resolve hostname far", "cannot be reached");
        row("anything else", "docker", "out of cheese", "out of cheese");
        QTest::newRow("stopped, with status 0")
            << "docker" << "echo '{\"ServerErrors\": [\"Cannot connect\"]}'" << "Docker is not running";
        QTest::newRow("Windows containers") << "docker" << "echo '{\"OSType\": \"windows\"}'" << "Linux containers";
    }

    void explainsAnEngineThatIsOutOfReach()
    {
        NEEDS(ScriptsAsPrograms);
        QFETCH(const QString, command);
        QFETCH(const QString, script);
        QFETCH(const QString, message);
        const FakeCommands commands;
        QVERIFY(commands.add(command, script.toUtf8()));
        VERIFY_HAS(Bench().start(), message);
        QVERIFY(!commands.calls().contains("run"));
    }

    void givesUpOnASilentEngine()
    {
        NEEDS(LinuxKernel);
        const FakeCommands commands;
        const QString marker = newMarker();
        QVERIFY(commands.add("docker", "exec -a " + marker.toUtf8() + " bash -c 'sleep 300; :'"));
        const Bench bench;
        ContainerSandbox sandbox(bench.options, 200ms);
        QSignalSpy ended(&sandbox, &Sandbox::ended);
        sandbox.start();
        QVERIFY(ended.wait(patienceMs));
        VERIFY_HAS(ended.first().first().toString(), "Docker does not answer");
        QTRY_COMPARE_WITH_TIMEOUT(processesWith(marker), 0, patienceMs);
    }

    void takesNoCommandFromTheWorkspace()
    {
        NEEDS(ScriptsAsPrograms);
        const FakeCommands commands;
        QVERIFY(commands.add("docker", ""));
        Bench bench;
        bench.options.workDir = QFileInfo(commands.file("")).canonicalFilePath();
        VERIFY_HAS(bench.start(), "Neither Docker nor Podman");
    }

    void refusesWhatIsNoImageName()
    {
        NEEDS(ScriptsAsPrograms);
        const FakeCommands commands;
        QVERIFY(commands.add("docker", ""));
        for (const char* name : {"--privileged", "-v=/:/host", "two words", "line\n"}) {
            Bench bench;
            bench.options.image = name;
            VERIFY_HAS(bench.start(), "is not the name of an image");
        }
        QCOMPARE(commands.calls(), QStringList());
    }

    void aFailedDownloadNamesTheImageAndTheReason()
    {
        NEEDS(ScriptsAsPrograms);
        const FakeCommands commands;
        QVERIFY(commands.add("docker", withoutImages("echo 'manifest unknown' >&2; exit 1")));
        Bench bench;
        bench.options.image = "some/image:1";
        const QString failure = bench.start();
        VERIFY_HAS(failure, "some/image:1 could not be downloaded");
        VERIFY_HAS(failure, "manifest unknown");
    }

    void buildsTheDefaultImageFromItsOwnFiles()
    {
        NEEDS(ScriptsAsPrograms);
        const FakeCommands commands;
        QVERIFY(commands.add("docker", withoutImages("echo \"$*\" >$HERE/build; cp \"${@: -1}\"/* $HERE")));
        const QString usualName = defaultImage::name();
        Variables variables;
        variables.set("RETORT_IMAGE_BASE", "my/base");
        QVERIFY(defaultImage::name() != usualName);
        VERIFY_HAS(Bench().start(), "as far as run");
        VERIFY_HAS(contents(commands.file("build")), defaultImage::name() + " --build-arg BASE=my/base");
        QCOMPARE(contents(commands.file("Dockerfile")), contents(RETORT_TESTS_DIR "/../packaging/Dockerfile"));
        VERIFY_HAS(contents(commands.file("requirements.txt")), "pandas");
        VERIFY_HAS(contents(commands.file("requirements.lock")), "pandas==");
    }

    void aBuildShowsProgressAndEndsWithTheSandbox()
    {
        NEEDS(LinuxKernel);
        const FakeCommands commands;
        const QString marker = newMarker();
        QVERIFY(commands.add("docker", withoutImages("bash -c 'echo Step 2; sleep 300; :' " + marker.toUtf8())));
        Bench bench;
        QString progress;
        connect(&bench.kernel(), &Kernel::progressed, this, [&](const QString& line) { progress = line; });
        bench.kernel().start();
        QTRY_VERIFY_WITH_TIMEOUT(progress.startsWith("Building") && progress.endsWith("Step 2"), patienceMs);
        QVERIFY(processesWith(marker) > 0);
        bench.destroyKernel();
        QTRY_COMPARE_WITH_TIMEOUT(processesWith(marker), 0, patienceMs);
    }

    void endsAContainerThatPrintsNonsense()
    {
        NEEDS(ScriptsAsPrograms);
        const FakeCommands commands;
        QVERIFY(commands.add("docker", "[[ $1 != run ]] || { echo 'Welcome to my image'; cat >/dev/null; }"));
        VERIFY_HAS(Bench().start(), "Welcome to my image");
    }

    void knowsARemoteEngine()
    {
        ContainerEngine engine;
        for (const char* address : {"ssh://me@far", "tcp://far:2376", "unix:///run/other.sock"}) {
            engine.readEndpoint(address);
            QCOMPARE(engine.isRemote, QString(address).contains("far"));
        }
        QVERIFY(engineThatReports("{'host': {'serviceIsRemote': true}}").isRemote);
        engine.environment.insert("CONTAINER_HOST", "ssh://me@far/run/podman.sock");
        engine.readInfo("{\"host\": {}}");
        QVERIFY(engine.isPodman);
        QVERIFY(engine.isRemote);
    }

    void fitsTheContainerToTheEngine_data()
    {
        QTest::addColumn<QByteArray>("info");
        QTest::addColumn<uint>("user");
        QTest::addColumn<bool>("copies");
        QTest::addColumn<QString>("has");
        QTest::addColumn<QString>("lacks");
        const auto row = [](const char* name, const char* info, uint user, bool copies, const char* has,
                            const char* lacks) {
            QTest::newRow(name) << QByteArray(info) << user << copies << has << lacks;
        };
        row("Docker", "{'NCPU': 2}", 1234, false, "--user 1234:50", "label=disable");
        row("fewer cores", "{'NCPU': 2}", 1234, false, "--cpus 2", "--userns");
        row("root", "{}", 0, true, "--user 65534:65534", "source=/work");
        row("rootless Docker", "{'SecurityOptions': ['name=rootless']}", 1234, true, "source=/data", "source=/work");
        row("remapped users", "{'SecurityOptions': ['name=userns']}", 1234, true, "source=/data", "source=/work");
        row("SELinux", "{'SecurityOptions': ['name=selinux']}", 1234, false, "label=disable", "relabel");
        row("no cgroups", "{'CgroupDriver': 'none'}", 1234, false, "--read-only", "--memory");
        row("rootless Podman", "{'host': {'security': {'rootless': true}}}", 1234, false, "--userns keep-id", "--cpus");
        row("rootful Podman", "{'host': {'cgroupControllers': ['memory']}}", 1234, false, "--memory", "keep-id");
        row("remote Podman", "{'host': {'serviceIsRemote': true}}", 1234, true, "--volume /var/tmp", "--mount");
    }

    void fitsTheContainerToTheEngine()
    {
        QFETCH(const QByteArray, info);
        QFETCH(const uint, user);
        QFETCH(const bool, copies);
        QFETCH(const QString, has);
        QFETCH(const QString, lacks);
        const ContainerPlan plan(engineThatReports(info), {.workDir = "/work", .limits = {.cpus = 6}},
                                 {.mounts = {{"/data", "/data"}, {"/work", "/work", true}}}, {user, 50, {}});
        const QString arguments = plan.runArguments("name", "image", "python3").join(' ').section("--entrypoint", 0, 0);
        QCOMPARE(plan.guarantees().copiesFiles, copies);
        VERIFY_HAS(arguments, has);
        QVERIFY2(!arguments.contains(lacks), qPrintable(arguments));
    }
};

RETORT_SUITE(ContainerEngineTest)
#include "container_engine_test.moc"
