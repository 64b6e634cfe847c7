#include "tests/core/sandbox/fake_commands.h"
#include "tests/support/suites.h"
#include "tests/support/test_engine.h"

#include <QDir>
#include <QProcess>
#include <QSignalSpy>
#include <QTest>

#include <unistd.h>

using namespace retort;
using namespace retort::testing;

namespace {

QString docker(const QStringList& arguments)
{
    QProcess process;
    process.start("docker", arguments);
    process.waitForFinished(patienceMs);
    return process.readAllStandardOutput().trimmed();
}

/// Other suites have containers on the same engine, so a sandbox's own is found by its mount.
QString containerOf(const Workbench& bench)
{
    return docker({"ps", "--all", "--quiet", "--filter", "volume=" + bench.options.workDir});
}

/// A `docker` that passes each call on, after `script` had its turn.
QByteArray wrapper(const QByteArray& script)
{
    return script + "\nexec docker \"$@\"";
}

} // namespace

class ContainersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_TEST_ENGINE(); }

    void filesBelongToTheDesktopUser()
    {
        Workbench bench(Backend::Docker);
        QVERIFY(QFile::setPermissions(bench.options.workDir, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        QCOMPARE(bench.bash("ls . && mkdir out && echo hi > out/a.txt && touch ~/b").status, RunStatus::Ok);
        QVERIFY(!bench.kernel().info().copiesFiles);
        QCOMPARE(QFileInfo(bench.inside("out/a.txt")).ownerId(), QFileInfo(bench.options.workDir).ownerId());
    }

    /// With no account stood in for root, as the program itself starts it.
    void whoeverRunsRetortCodeIsNotRoot()
    {
        Workbench bench;
        bench.options.kind = SandboxKind::Docker;
        bench.options.image = testImage();
        bench.options.chatPackages = bench.outside("packages");
        bench.options.readOnlyFolders << bench.outside("data");
        QVERIFY(writeFile(bench.outside("data/big"), "big "));
        QVERIFY(writeFile(bench.inside("given"), "given "));
        const RunOutput output = bench.bash("echo more >> given; cat given " + bench.outside("data/big") + "; id -u");
        QCOMPARE(output.err, "");
        QVERIFY(output.out.startsWith("given more\nbig "));
        QVERIFY(!output.out.endsWith(" 0\n"));
        QCOMPARE(contents(bench.inside("given")), "given more\n");
        QCOMPARE(QFileInfo(bench.inside("given")).ownerId(), getuid());
        QCOMPARE(bench.bash("touch \"${RETORT_CHAT_PACKAGES:?}/new\"").err, "");
        QVERIFY(QFile::exists(bench.outside("packages/new")));
    }

    void mountsFoldersWithAnyName()
    {
        Workbench bench(Backend::Docker);
        bench.options.workDir = bench.outside("a,readonly \"b\" c:ro 'd'=é");
        QVERIFY(writeFile(bench.inside(".git/config"), "mine"));
        QCOMPARE(bench.bash("touch made; cat .git/config; pwd").out, "mine" + bench.options.workDir + '\n');
        QVERIFY(QFile::exists(bench.inside("made")));
    }

    void carriesEveryByte()
    {
        // Among them are the keys that detach a client.
        QCOMPARE(Workbench(Backend::Docker).python("len('\x10\x11\x10\x11')").result, "4");
    }

    void theClientsProxiesStayOutside()
    {
        Workbench bench(Backend::Docker);
        QByteArray config = "{'proxies': {'default': {'httpProxy': 'P', 'httpsProxy': 'P', 'ftpProxy': 'P', "
                            "'allProxy': 'P', 'noProxy': 'hunter-two'}}}";
        config.replace("'P'", "'http://me:hunter-two@127.0.0.1:9'").replace('\'', '"');
        QVERIFY(writeFile(bench.outside("client/config.json"), config));
        Variables variables;
        variables.set("DOCKER_CONFIG", bench.outside("client"));
        const QString all = bench.bash("env; cat /proc/*/environ").out;
        QVERIFY(all.contains("PATH="));
        QVERIFY(!all.contains("hunter-two"));
    }

    void usesTheCurrentContext()
    {
        Workbench bench(Backend::Docker);
        Variables variables;
        variables.set("DOCKER_CONFIG", bench.outside("client"));
        QCOMPARE(docker({"context", "create", "mine", "--docker", "host=" + qEnvironmentVariable("DOCKER_HOST")}),
                 "mine");
        variables.set("DOCKER_CONTEXT", "mine");
        variables.set("DOCKER_HOST", "");
        QCOMPARE(bench.python("1").result, "1");
        QVERIFY(!bench.kernel().info().copiesFiles);
    }

    void copiesFilesToAnEngineBehindSsh()
    {
        Workbench bench(Backend::Docker);
        bench.options.readOnlyFolders << bench.outside("data");
        QVERIFY(writeFile(bench.outside("data/big"), "big"));
        QVERIFY(writeFile(bench.inside("in"), "abc"));
        const FakeCommands commands;
        QVERIFY(commands.add("docker", wrapper("exec env \"PATH=$HERE\" \"$(type -P docker)\" \"$@\"")));
        QVERIFY(commands.add("ssh", "DOCKER_HOST=" + qgetenv("DOCKER_HOST") + " exec docker system dial-stdio"));
        Variables variables;
        variables.set("DOCKER_HOST", "ssh://far.invalid");
        QCOMPARE(bench.bash("tr a-z A-Z < in > out; test ! -e " + bench.outside("data")).status, RunStatus::Ok);
        QCOMPARE(contents(bench.inside("out")), "ABC");
        VERIFY_HAS(bench.kernel().info().gaps.join(' '), "Read-only folders and kept packages are not there");
    }

    void copiesFilesWhenTheEngineCannotSeeTheWorkspace()
    {
        const FakeCommands commands;
        QVERIFY(commands.add("docker", wrapper("set -- \"${@/source=/source=/elsewhere}\"")));
        Workbench bench(Backend::Docker);
        QCOMPARE(bench.bash("echo hi > out").status, RunStatus::Ok);
        QVERIFY(bench.kernel().info().copiesFiles);
        QCOMPARE(contents(bench.inside("out")), "hi\n");
    }

    void measuresMemoryWhereTheEngineCannotCapIt()
    {
        const FakeCommands commands;
        QVERIFY(commands.add("docker", wrapper("[[ $1 != info ]] || exec echo '{\"MemoryLimit\": false}'")));
        Workbench bench(Backend::Docker, {.memoryMiB = 100});
        VERIFY_HAS(bench.python("import time\nheld = b'm' * (300 << 20)\ntime.sleep(100)").error, "Out of memory");
        VERIFY_HAS(bench.kernel().info().gaps.join(' '), "measured instead");
    }

    void downloadsAMissingImageWithProgress()
    {
        const FakeCommands commands;
        QVERIFY(commands.add("docker", wrapper("[[ $1 != image ]] || exit 1\nif [[ $1 == pull ]]; then\n"
                                               "mkfifo $HERE/go; echo 'layer 1'; exec cat $HERE/go; fi")));
        Workbench bench(Backend::Docker);
        bool released = false;
        connect(&bench.kernel(), &Kernel::progressed, this, [&](const QString& line) {
            if (!released && line.contains(testImage()) && line.endsWith("layer 1"))
                released = writeFile(commands.file("go"), "done");
        });
        QCOMPARE(bench.python("print(1)").out, "1\n");
        QVERIFY(released);
    }

    void anImageThatIsThereNeedsNoNetwork()
    {
        const FakeCommands commands;
        QVERIFY(commands.add("docker", wrapper("")));
        QCOMPARE(Workbench(Backend::Docker).start(), "");
        QVERIFY(commands.calls().contains("run"));
        QVERIFY(!commands.calls().contains("pull"));
    }

    void findsPythonByEitherName()
    {
        const FakeCommands commands;
        QVERIFY(commands.add("docker", wrapper("set -- \"${@/#python3/absent}\"")));
        QCOMPARE(Workbench(Backend::Docker).python("1").result, "1");
        QCOMPARE(commands.calls().count("run"), 2);
    }

    void saysThatAnImageHasNoPython()
    {
        Workbench bench(Backend::Docker);
        QVERIFY(writeFile(bench.outside("empty.tar"), QByteArray(1024, '\0')));
        bench.options.image = "retort-empty:" + newMarker();
        QVERIFY(!docker({"import", bench.outside("empty.tar"), bench.options.image}).isEmpty());
        const QString failure = bench.start();
        docker({"rmi", "--force", bench.options.image});
        VERIFY_HAS(failure, "Choose an image with Python 3.11 or later");
    }

    void removesItsOwnContainerAndNoOther()
    {
        Workbench first(Backend::Docker);
        Workbench second(Backend::Docker);
        QCOMPARE(first.start(), "");
        second.python("n = 2");
        QVERIFY(!containerOf(first).isEmpty());
        first.destroyKernel();
        QTRY_COMPARE_WITH_TIMEOUT(containerOf(first), "", patienceMs);
        QCOMPARE(second.python("n").result, "2");
    }

    void aContainerThatIsStoppedFromOutsideIsReplaced()
    {
        Workbench bench(Backend::Docker);
        QCOMPARE(bench.start(), "");
        QSignalSpy lost(&bench.kernel(), &Kernel::stateLost);
        docker({"kill", containerOf(bench)});
        QVERIFY(lost.wait(patienceMs));
        VERIFY_HAS(lost.first().first().toString(), "stopped from outside");
        QCOMPARE(bench.python("1").result, "1");
    }
};

RETORT_SUITE(ContainersTest)
#include "containers_test.moc"
