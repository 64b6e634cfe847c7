#include "core/base/folders.h"
#include "tests/core/sandbox/fake_commands.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QLocalServer>
#include <QTcpServer>
#include <QTemporaryFile>
#include <QTest>

using namespace retort;
using namespace retort::testing;

class ConfinementTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addBackendRows({Backend::Local, Backend::Docker, Backend::RemoteDocker}); }

    void declaresItsGuarantees()
    {
        Workbench bench(backend());
        QCOMPARE(bench.start(), "");
        QVERIFY(bench.kernel().info().confined);
        QVERIFY(!bench.kernel().info().network);
        QCOMPARE(bench.kernel().info().copiesFiles, copiesFiles(backend()));
        Workbench host(SandboxKind::Host);
        QCOMPARE(host.start(), "");
        QVERIFY(!host.kernel().info().confined);
        QVERIFY(host.kernel().info().network);
        VERIFY_HAS(host.kernel().info().gaps.first(), "not confined");
    }

    void keysStayOut()
    {
        Variables variables;
        variables.set("SOME_SERVICE_LOGIN", "hunter-two");
        variables.set("https_proxy", "http://me:hunter-two@127.0.0.1:9");
        for (const QString& seen : {Workbench(backend()).bash("env; cat /proc/*/environ /proc/*/cmdline").out,
                                    Workbench(SandboxKind::Host).bash("env").out}) {
            QVERIFY(seen.contains("PATH="));
            QVERIFY(!seen.contains("hunter-two"));
        }
    }

    void seesNoFilesOfTheUser()
    {
        Workbench bench(backend());
        QVERIFY(QDir().mkpath(folders::cache()));
        QTemporaryFile inHome(folders::cache() + "/private-XXXXXX");
        QVERIFY(inHome.open());
        QVERIFY(writeFile(bench.outside("diary"), "private"));
        QVERIFY(QFile::link(bench.outside("diary"), bench.inside("link")));
        for (const QString& path : {inHome.fileName(), bench.outside("diary"), bench.inside("link"), folders::data()})
            QCOMPARE(bench.python("import os; os.path.exists('" + path + "')").result, "False");
    }

    void writesOnlyToTheWorkspaceAndItsOwnFolders()
    {
        NEEDS(Mounts);
        Workbench bench(backend());
        QCOMPARE(bench.bash("touch made ~/a /tmp/b /var/tmp/c /dev/shm/d").status, RunStatus::Ok);
        QVERIFY(QFileInfo(bench.inside("made")).isWritable());
        bench.bash("touch ../beside");
        QVERIFY(!QFile::exists(bench.outside("beside")));
        const RunOutput writable = bench.python("import os, sys\n[p for p in ('/', '/usr', '/etc/passwd', '/dev', "
                                                "os.__file__, sys.executable, '/proc/sys/kernel/core_pattern') "
                                                "if os.access(p, os.W_OK)]");
        QCOMPARE(writable.result, "[]");
        QCOMPARE(Workbench(backend()).bash("ls /tmp/b").status, RunStatus::Error);
    }

    void temporaryFoldersHaveASize()
    {
        NEEDS(Mounts);
        Workbench bench(backend(), {.memoryMiB = 200});
        VERIFY_HAS(bench.bash("head -c 60M /dev/zero > /dev/shm/big").err, "No space left");
        VERIFY_HAS(bench.bash("rm /dev/shm/big; head -c 110M /dev/zero > /tmp/big").err, "No space left");
        QCOMPARE(bench.bash("rm /tmp/big; echo free").out, "free\n");
    }

    void gitFolderIsReadOnly()
    {
        Workbench bench(backend());
        QVERIFY(writeFile(bench.inside(".git/config"), "mine"));
        if (copiesFiles(backend())) {
            bench.bash("mkdir -p .git/hooks; echo x > .git/config; touch .git/hooks/pre-commit");
            QCOMPARE(contents(bench.inside(".git/config")), "mine");
            QVERIFY(!QFile::exists(bench.inside(".git/hooks")));
            return;
        }
        QCOMPARE(bench.bash("cat .git/config").out, "mine");
        for (const char* command : {"echo x > .git/config", "mkdir .git/hooks", "mv .git old"})
            QCOMPARE(bench.bash(command).status, RunStatus::Error);
    }

    void aGitLinkBringsNothingIn()
    {
        Workbench bench(backend());
        QVERIFY(writeFile(bench.outside("private/diary"), "private"));
        QVERIFY(QFile::link(bench.outside("private"), bench.inside(".git")));
        VERIFY_HAS(bench.python("open('.git/diary')").error, fileUnseen);
    }

    void reachesNoServerOfTheHost()
    {
        NEEDS(LinuxKernel);
        Workbench bench(backend());
        QTcpServer tcp;
        QLocalServer named;
        QLocalServer abstract;
        abstract.setSocketOptions(QLocalServer::AbstractNamespaceOption);
        QVERIFY(tcp.listen(QHostAddress::LocalHost));
        QVERIFY(named.listen(bench.outside("socket")));
        QVERIFY(abstract.listen(bench.outside("abstract")));
        const QString code = QString("import socket\n[socket.socket(family).connect_ex(address) == 0 for family, "
                                     "address in ((2, ('127.0.0.1', %1)), (1, '%2'), (1, '\\0%3'))]")
                                 .arg(tcp.serverPort())
                                 .arg(named.fullServerName(), abstract.fullServerName());
        QCOMPARE(bench.python(code).result, "[False, False, False]");
        QCOMPARE(Workbench(SandboxKind::Host).python(code).result, "[True, True, True]");
        QCOMPARE(bench.python("s = socket.create_server(('localhost', 0)); socket.socket().connect_ex(s.getsockname())")
                     .result,
                 "0");
    }

    void hasNoPrivileges()
    {
        NEEDS(LinuxKernel);
        const QString status = Workbench(backend()).bash("cat /proc/self/status").out;
        for (const char* line : {"CapEff:\t0000000000000000", "CapPrm:\t0000000000000000", "NoNewPrivs:\t1"})
            VERIFY_HAS(status, line);
        QVERIFY(!status.contains("Uid:\t0\t"));
    }

    void theStreamToTheHostIsOutOfReach()
    {
        NEEDS(LinuxKernel);
        Workbench bench(backend());
        bench.python("import os");
        for (const char* process : {"1", "os.getppid()"})
            VERIFY_HAS(bench.python(QString("open(f'/proc/{%1}/fd/1', 'w')").arg(process)).error, "PermissionError");
    }
};

RETORT_SUITE(ConfinementTest)
#include "confinement_test.moc"
