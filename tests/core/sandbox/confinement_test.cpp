#include "core/base/folders.h"
#include "core/sandbox/bubblewrap.h"
#include "core/sandbox/font_cache.h"
#include "tests/core/kernel/workbench.h"
#include "tests/support/suites.h"

#include <QLocalServer>
#include <QTcpServer>
#include <QTemporaryFile>
#include <QTest>

#include <sys/syscall.h>

using namespace retort;
using namespace retort::testing;

class ConfinementTest : public QObject {
    Q_OBJECT

private slots:
    void declaresItsGuarantees()
    {
        Workbench local;
        QCOMPARE(local.start(), "");
        QVERIFY(local.kernel().info().confined && !local.kernel().info().network);
        Workbench host(SandboxKind::Host);
        QCOMPARE(host.start(), "");
        QVERIFY(!host.kernel().info().confined && host.kernel().info().network);
        COMPARE_CONTAINS(host.kernel().info().gaps.first(), "not confined");
    }

    void keysStayOutOfEveryBackend()
    {
        qputenv("SOME_SERVICE_LOGIN", "hunter-two");
        qputenv("https_proxy", "http://me:hunter-two@127.0.0.1:9");
        for (const SandboxKind kind : {SandboxKind::Local, SandboxKind::Host}) {
            const QString variables = Workbench(kind).bash("env").out;
            QVERIFY(variables.contains("PATH=") && !variables.contains("hunter-two"));
        }
        const QString all = Workbench().bash("cat /proc/*/environ /proc/*/cmdline").out;
        QVERIFY(all.contains("PATH=") && !all.contains("hunter-two"));
        qunsetenv("https_proxy");
    }

    void seesNoFilesOfTheUser()
    {
        Workbench bench;
        QVERIFY(QDir().mkpath(folders::cache()));
        QTemporaryFile inHome(folders::cache() + "/private-XXXXXX");
        QVERIFY(inHome.open() && writeFile(bench.outside("diary"), "private"));
        QVERIFY(QFile::link(bench.outside("diary"), bench.inside("link")));
        for (const QString& path : {inHome.fileName(), bench.outside("diary"), bench.inside("link"), folders::data(),
                                    QString("/etc/shadow"), QString("/run"), QString("/sys")})
            QCOMPARE(bench.python("import os; os.path.exists('" + path + "')").result, "False");
        QCOMPARE(bench.bash("id -un; cut -d: -f1 /etc/passwd").out, "sandbox\nsandbox\nnobody\n");
    }

    void writesOnlyToTheWorkspaceAndItsOwnFolders()
    {
        Workbench bench;
        QCOMPARE(bench.bash("touch made ~/a /tmp/b /var/tmp/c /dev/shm/d").status, RunStatus::Ok);
        QVERIFY(QFileInfo(bench.inside("made")).isWritable());
        bench.bash("touch ../beside");
        QVERIFY(!QFile::exists(bench.outside("beside")));
        const RunOutput writable = bench.python("import os, sys\n[p for p in ('/', '/usr', '/etc/passwd', '/dev', "
                                                "os.__file__, sys.executable, '/proc/sys/kernel/core_pattern') "
                                                "if os.access(p, os.W_OK)]");
        QCOMPARE(writable.result, "[]");
        QCOMPARE(Workbench().bash("ls /tmp/b").status, RunStatus::Error);
    }

    void temporaryFoldersHaveASize()
    {
        Workbench bench(SandboxKind::Local, {.memoryMiB = 200});
        COMPARE_CONTAINS(bench.bash("head -c 60M /dev/zero > /dev/shm/big").err, "No space left");
        COMPARE_CONTAINS(bench.bash("rm /dev/shm/big; head -c 110M /dev/zero > /tmp/big").err, "No space left");
        QCOMPARE(bench.bash("rm /tmp/big; echo free").out, "free\n");
    }

    void gitFolderIsReadOnly()
    {
        Workbench bench;
        QVERIFY(writeFile(bench.inside(".git/config"), "mine"));
        QCOMPARE(bench.bash("cat .git/config").out, "mine");
        for (const char* command : {"echo x > .git/config", "mkdir .git/hooks", "mv .git old"})
            QCOMPARE(bench.bash(command).status, RunStatus::Error);
    }

    void aGitLinkBringsNothingIn()
    {
        Workbench bench;
        QVERIFY(writeFile(bench.outside("private/diary"), "private"));
        QVERIFY(QFile::link(bench.outside("private"), bench.inside(".git")));
        COMPARE_CONTAINS(bench.python("open('.git/diary')").error, "FileNotFoundError");
    }

    void reachesNoServerOfTheHost()
    {
        Workbench bench;
        QTcpServer tcp;
        QLocalServer named;
        QLocalServer abstract;
        abstract.setSocketOptions(QLocalServer::AbstractNamespaceOption);
        QVERIFY(tcp.listen(QHostAddress::LocalHost) && named.listen(bench.outside("socket")) &&
                abstract.listen(bench.outside("abstract")));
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
        const QString status = Workbench().bash("cat /proc/self/status").out;
        for (const char* line : {"CapEff:\t0000000000000000", "CapPrm:\t0000000000000000", "NoNewPrivs:\t1"})
            COMPARE_CONTAINS(status, line);
    }

    void refusesDangerousCalls_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("error");
        const auto raw = [](int number, const char* rest) {
            return QString("c.syscall(%1, %2)").arg(number).arg(rest);
        };
        QTest::newRow("user namespace") << "c.unshare(0x10000000)" << "EPERM";
        QTest::newRow("user namespace by clone") << raw(SYS_clone, "0x10000200, 0, 0, 0, 0") << "EPERM";
        QTest::newRow("clone3") << raw(SYS_clone3, "0, 0") << "ENOSYS";
        QTest::newRow("ptrace") << "c.ptrace(2, 99999, 0, 0)" << "EPERM";
        QTest::newRow("keyring") << raw(SYS_keyctl, "9999, 0") << "EPERM";
        QTest::newRow("io_uring") << raw(SYS_io_uring_setup, "0, 0") << "ENOSYS";
        QTest::newRow("TIOCSTI") << "c.ioctl(0, 0x5412, b'x')" << "EPERM";
        QTest::newRow("TIOCSTI, high bits") << "c.ioctl(0, ctypes.c_ulong(0x100005412), b'x')" << "EPERM";
        QTest::newRow("vsock") << "c.socket(40, 1, 0)" << "EAFNOSUPPORT";
        QTest::newRow("setuid file") << "c.chmod(b'.', 0o4700)" << "EPERM";
        QTest::newRow("memory file") << raw(SYS_memfd_create, "b'x', 0") << "ENOSYS";
    }

    void refusesDangerousCalls()
    {
        QFETCH(const QString, call);
        QFETCH(const QString, error);
        const QString code = "import ctypes, errno\nc = ctypes.CDLL(None, use_errno=True)\n"
                             "print(%1, errno.errorcode[ctypes.get_errno()])";
        QCOMPARE(Workbench().python(code.arg(call)).out, "-1 " + error + '\n');
    }

    void theSupervisorIsOutOfReach()
    {
        Workbench bench;
        for (const char* file : {"mem", "fd/1", "environ"})
            COMPARE_CONTAINS(bench.python(QString("open('/proc/1/%1')").arg(file)).error, "PermissionError");
        QCOMPARE(bench.python("import os\nassert os.getppid() == 1\nfor n in 2, 9, 15, 19: os.kill(1, n)\n7").result,
                 "7");
    }

    void theFontCacheIsKeptAndReadOnly()
    {
        const QTemporaryDir cache;
        Workbench first;
        first.options.python = folders::defaultPython();
        const QByteArray usualCache = qgetenv("XDG_CACHE_HOME");
        const auto restore = qScopeGuard([&] { qputenv("XDG_CACHE_HOME", usualCache); });
        qputenv("XDG_CACHE_HOME", cache.path().toLocal8Bit());
        const QDir folder(fontCache::folder(*Interpreter::find(first.options.python)));

        first.python("import matplotlib.font_manager\n!for f in $MPLCONFIGDIR/font*; do echo spoilt > $f; done");
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(folder.path()).entryList({"fontlist*"}).isEmpty(), patienceMs);
        Workbench second;
        second.options.python = first.options.python;
        QCOMPARE(second.bash("grep -q DejaVu $MPLCONFIGDIR/fontlist*").status, RunStatus::Ok);
        COMPARE_CONTAINS(second.bash("rm /var/cache/matplotlib/*").err, "Read-only");
    }

    void explainsWhyNamespacesAreRefused()
    {
        const QTemporaryDir settings;
        const auto explanation = [&](const char* complaint = "bwrap: setting up uid map: Permission denied") {
            return Bubblewrap::explain(complaint, "/bin/sh", settings.path());
        };
        COMPARE_CONTAINS(explanation(), "containers");
        QVERIFY(writeFile(settings.filePath("user/max_user_namespaces"), "0\n"));
        COMPARE_CONTAINS(explanation(), "sysctl user.max_user_namespaces");
        QVERIFY(writeFile(settings.filePath("kernel/apparmor_restrict_unprivileged_userns"), "1\n"));
        COMPARE_CONTAINS(explanation(), "apparmor_parser");
        COMPARE_CONTAINS(explanation("bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted"), "userns,");
        COMPARE_CONTAINS(explanation("bwrap: Unknown option --size"), "too old");
    }

    void aBrokenBubblewrapStopsTheStart()
    {
        const QTemporaryDir cache;
        Workbench bench;
        bench.options.python = folders::defaultPython();
        const QByteArray usualCache = qgetenv("XDG_CACHE_HOME");
        const auto restore = qScopeGuard([&] { qputenv("XDG_CACHE_HOME", usualCache); });
        qputenv("XDG_CACHE_HOME", cache.path().toLocal8Bit());
        const QString bwrap = folders::cache() + "/runtime/bin/bwrap";
        QVERIFY(writeFile(bwrap, "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n"));
        QVERIFY(QFile::setPermissions(bwrap, QFile::ReadOwner | QFile::ExeOwner));
        COMPARE_CONTAINS(bench.start(), "user namespaces");
        QCOMPARE(bench.kernel().state(), Kernel::State::Stopped);
    }
};

RETORT_SUITE(ConfinementTest)
#include "confinement_test.moc"
