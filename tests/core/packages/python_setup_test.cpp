#include "core/base/folders.h"
#include "core/base/platform/paths.h"
#include "core/runtime/services/packages/python_setup.h"
#include "tests/core/runtime/workbench.h"
#include "tests/support/checks.h"
#include "tests/support/package_index.h"
#include "tests/support/suites.h"

#include <QSignalSpy>
#include <QThreadPool>

#include <ranges>

using namespace retort;
using namespace retort::testing;

namespace {

/// The reason when it fails, else empty.
QString complete(PythonSetup& setup)
{
    const QFuture<Result<>> done = setup.start();
    if (!eventually([&] { return done.isFinished(); }))
        return "It never ended.";
    return done.result().error_or(QString());
}

QStringList drafts()
{
    return QDir(folders::cache()).entryList({"python-draft-*"});
}

} // namespace

class PythonSetupTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_cache;

private slots:
    void initTestCase()
    {
        // They must still be found once the cache has moved.
        QStringList programs{folders::defaultPython(), folders::runtimeProgram("uv")};
        if (systemHas(Ability::Mounts))
            programs << folders::runtimeProgram("bwrap");
        for (const QString& program : programs | std::views::reverse) {
            QVERIFY2(!program.isEmpty(), "Python, uv and Linux's bubblewrap are needed. Run packaging/dev setup.");
            putFirstOnPath(QFileInfo(program).path());
        }
    }

    void init()
    {
        m_cache = std::make_unique<QTemporaryDir>();
        qputenv("XDG_CACHE_HOME", m_cache->path().toLocal8Bit());
        QVERIFY(PythonSetup::folder().startsWith(m_cache->path()));
    }

    void cleanup() { QThreadPool::globalInstance()->waitForDone(); }

    void makesAnEnvironmentThatTheSandboxCanUse()
    {
        PackageIndex index;
        index.addAnalysisPackages();
        QVERIFY(writeFile(platform::pythonIn(PythonSetup::folder()), "broken"));
        QVERIFY(writeFile(folders::cache() + "/python-draft-killed/file", ""));
        QVERIFY(!PythonSetup::isInstalled());
        PythonSetup setup;
        const QSignalSpy progressed(&setup, &PythonSetup::progressed);
        QCOMPARE(complete(setup), "");
        QVERIFY(!progressed.isEmpty());
        QVERIFY(PythonSetup::isInstalled());
        QVERIFY(eventually([] { return drafts().isEmpty(); }));

        Workbench bench;
        QCOMPARE(bench.python("import os, duckdb as d; d.origin, os.path.exists(d.__cached__)").result,
                 "('test', True)");

        const qsizetype requests = index.requests().size();
        QCOMPARE(complete(setup), "");
        QCOMPARE(index.requests().size(), requests);
    }

    void leavesNothingHalfMade()
    {
        const PackageIndex empty;
        PythonSetup setup;
        VERIFY_HAS(complete(setup), "could not be installed");
        QVERIFY(!QFile::exists(PythonSetup::folder()));
        QVERIFY(eventually([] { return drafts().isEmpty(); }));
    }

    void uvTrustsTheSystemsCertificates()
    {
        NEEDS(ScriptsAsPrograms);
        const PackageIndex empty;
        const QString spy = folders::cache() + "/runtime/bin/uv";
        const QString script = QString("#!/bin/sh\necho \"certs=$UV_SYSTEM_CERTS\" >\"$0.seen\"\nexec '%1' \"$@\"\n")
                                   .arg(folders::runtimeProgram("uv"));
        QVERIFY(writeFile(spy, script.toUtf8()));
        QVERIFY(QFile::setPermissions(spy, QFile::ReadOwner | QFile::ExeOwner));
        qunsetenv("UV_SYSTEM_CERTS");
        qunsetenv("UV_NATIVE_TLS");
        PythonSetup setup;
        VERIFY_HAS(complete(setup), "could not be installed");
        QFile seen(spy + ".seen");
        QVERIFY(seen.open(QIODevice::ReadOnly));
        QCOMPARE(seen.readAll(), "certs=true\n");
    }

    void canBeCancelledAndExcludesOthers()
    {
        PackageIndex index;
        index.addAnalysisPackages();
        const LoopbackServer silent([](const HttpRequest&, QTcpSocket*) {});
        qputenv("PIP_INDEX_URL", silent.url().toUtf8());
        PythonSetup setup;
        const QFuture<Result<>> cancelled = setup.start();
        QVERIFY(eventually([&] { return !silent.requests().isEmpty(); }));
        PythonSetup other;
        VERIFY_HAS(complete(other), "Another Retort");

        setup.cancel();
        QVERIFY(cancelled.isCanceled());
        QVERIFY(!setup.isRunning());
        QVERIFY(!PythonSetup::isInstalled());
        qputenv("PIP_INDEX_URL", index.url().toUtf8());
        QCOMPARE(complete(setup), "");
        QVERIFY(PythonSetup::isInstalled());
    }
};

RETORT_SUITE(PythonSetupTest)
#include "python_setup_test.moc"
