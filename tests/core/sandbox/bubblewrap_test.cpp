#include "core/base/folders.h"
#include "core/sandbox/backends/local/bubblewrap.h"
#include "core/sandbox/backends/local/font_cache.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTest>

#include <sys/syscall.h>

using namespace retort;
using namespace retort::testing;

class BubblewrapTest : public QObject {
    Q_OBJECT

private slots:
    void hidesTheSystemsAccountsAndState()
    {
        Workbench bench;
        QCOMPARE(bench.bash("id -un; cut -d: -f1 /etc/passwd").out, "sandbox\nsandbox\nnobody\n");
        QCOMPARE(bench.bash("ls -d /etc/shadow /run /sys").out, "");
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
            VERIFY_HAS(bench.python(QString("open('/proc/1/%1')").arg(file)).error, "PermissionError");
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
        VERIFY_HAS(second.bash("rm /var/cache/matplotlib/*").err, "Read-only");
    }

    void explainsWhyNamespacesAreRefused()
    {
        const QTemporaryDir settings;
        const auto explanation = [&](const char* complaint = "bwrap: setting up uid map: Permission denied") {
            return Bubblewrap::explain(complaint, "/bin/sh", settings.path());
        };
        VERIFY_HAS(explanation(), "containers");
        QVERIFY(writeFile(settings.filePath("user/max_user_namespaces"), "0\n"));
        VERIFY_HAS(explanation(), "sysctl user.max_user_namespaces");
        QVERIFY(writeFile(settings.filePath("kernel/apparmor_restrict_unprivileged_userns"), "1\n"));
        VERIFY_HAS(explanation(), "apparmor_parser");
        VERIFY_HAS(explanation("bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted"), "userns,");
        VERIFY_HAS(explanation("bwrap: Unknown option --size"), "too old");
    }

    void takesTheSystemsWhereOnlyThatHasAProfile()
    {
        const QTemporaryDir folder;
        const QString working = folders::runtimeProgram("bwrap");
        const QString refused = folder.filePath("bwrap");
        QVERIFY(writeFile(refused, "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n"));
        QVERIFY(QFile::setPermissions(refused, QFile::ReadOwner | QFile::ExeOwner));
        QCOMPARE(Bubblewrap::choose(refused, working, folder.path()), refused);

        QVERIFY(writeFile(folder.filePath("kernel/apparmor_restrict_unprivileged_userns"), "1\n"));
        QCOMPARE(Bubblewrap::choose(refused, folder.filePath("absent"), folder.path()), refused);
        QCOMPARE(Bubblewrap::choose(refused, working, folder.path()), working);
        QCOMPARE(Bubblewrap::choose(working, refused, folder.path()), working);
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
        VERIFY_HAS(bench.start(), "user namespaces");
        QCOMPARE(bench.kernel().state(), Kernel::State::Stopped);
    }
};

RETORT_SUITE(BubblewrapTest)
#include "bubblewrap_test.moc"
