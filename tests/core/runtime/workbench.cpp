#include "tests/core/runtime/workbench.h"

#include "core/sandbox/backends/container/container_sandbox.h"
#include "tests/support/e2b_stand_in.h"
#include "tests/support/system_calls.h"
#include "tests/support/test_engine.h"

#include <QDir>
#include <QEventLoop>
#include <QSignalSpy>
#include <QTest>
#include <QTimer>
#include <QUuid>

namespace retort::testing {
namespace {

std::unique_ptr<Sandbox> containerOfAnOrdinaryUser(const SandboxOptions& options)
{
    constexpr uint user = 54321;
    for (const QString& folder : {options.workDir, options.chatPackages}) {
        if (!folder.isEmpty() && (!QDir().mkpath(folder) || !handOver(folder, user)))
            qFatal("Cannot hand over %s", qPrintable(folder));
    }
    return std::make_unique<ContainerSandbox>(options, std::chrono::milliseconds(patienceMs), Account{user, user, {}});
}

} // namespace

Backend usualBackend()
{
    return systemHas(Ability::LocalSandbox) ? Backend::Local : Backend::Host;
}

Workbench::Workbench(SandboxKind kind, const Limits& limits)
    : options{.kind = kind, .workDir = outside("work"), .limits = limits}
{
    QDir().mkpath(options.workDir);
}

Workbench::Workbench(Backend backend, const Limits& limits)
    : Workbench(backend == Backend::Host ? SandboxKind::Host : SandboxKind::Local, limits)
{
    if (isContainer(backend)) {
        if (testImage().isEmpty())
            qFatal("There is no private container engine.");
        options.kind = SandboxKind::Docker;
        options.image = testImage();
        options.copyFiles = backend == Backend::RemoteDocker;
        if (isRoot() && backend == Backend::Docker)
            factory = containerOfAnOrdinaryUser;
    } else if (backend == Backend::E2b) {
        options.kind = SandboxKind::E2b;
        options.cloudKey = e2b::useStandIn();
    }
}

Kernel& Workbench::kernel()
{
    if (!m_kernel)
        m_kernel = factory ? std::make_unique<Kernel>(options, factory) : std::make_unique<Kernel>(options);
    return *m_kernel;
}

QString Workbench::start()
{
    QString failure = "The kernel neither started nor failed.";
    QEventLoop loop;
    const auto end = [&](const QString& reason = {}) {
        failure = reason;
        loop.quit();
    };
    QObject::connect(&kernel(), &Kernel::started, &loop, [&] { end(); });
    QObject::connect(&kernel(), &Kernel::failedToStart, &loop, end);
    QTimer::singleShot(patienceMs, &loop, &QEventLoop::quit);
    kernel().start();
    loop.exec();
    return failure;
}

RunOutcome Workbench::run(const RunRequest& request)
{
    QString failure = kernel().state() == Kernel::State::Stopped ? start() : QString();
    if (failure.isEmpty()) {
        QSignalSpy finished(&kernel(), &Kernel::finished);
        kernel().run(request);
        if (finished.wait(patienceMs))
            return finished.first().first().value<RunOutcome>();
        failure = "The run never finished.";
    }
    QTest::qFail(qPrintable(failure), __FILE__, __LINE__);
    return {.output = {.status = RunStatus::Skipped, .error = failure}};
}

RunOutput Workbench::stopWhenReady(const RunRequest& request)
{
    const QObject listener;
    QObject::connect(&kernel(), &Kernel::consoleChanged, &listener, [this] {
        if (kernel().console().contains("ready"))
            kernel().interrupt();
    });
    return run(request).output;
}

QString Workbench::outside(const QString& name) const
{
    return QDir(m_folder.path()).canonicalPath() + '/' + name;
}

void addBackendRows(const QList<Backend>& backends)
{
    const QMap<Backend, const char*> names{{Backend::Local, "local"},
                                           {Backend::Host, "host"},
                                           {Backend::Docker, "docker"},
                                           {Backend::RemoteDocker, "remote"},
                                           {Backend::E2b, "e2b"}};
    const QStringList chosen = qEnvironmentVariable("RETORT_TEST_BACKENDS").split(',', Qt::SkipEmptyParts);
    QTest::addColumn<Backend>("backend");
    for (const Backend backend : backends) {
        if ((backend == Backend::Local && !systemHas(Ability::LocalSandbox)) ||
            (backend == Backend::E2b && !systemHas(Ability::Mounts)))
            qInfo("The row %s is left out: this system cannot have it.", names[backend]);
        else if (isContainer(backend) && testImage().isEmpty())
            qWarning("The row %s is left out: there is no private container engine.", names[backend]);
        else if (chosen.isEmpty() || chosen.contains(names[backend]))
            QTest::newRow(names[backend]) << backend;
    }
}

Backend backend()
{
    QFETCH_GLOBAL(const Backend, backend);
    return backend;
}

bool isContainer(Backend backend)
{
    return backend == Backend::Docker || backend == Backend::RemoteDocker;
}

bool copiesFiles(Backend backend)
{
    return backend == Backend::RemoteDocker || backend == Backend::E2b;
}

bool writeFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    return QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly) &&
           file.write(content) == content.size();
}

QString newMarker()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString lingeringJob(const QString& marker)
{
    return QString("mkfifo %1 %1.idle; (setsid bash -c 'echo >%1; read -t 300 <>%1.idle' &); cat %1").arg(marker);
}

int processesWith(const QString& marker)
{
    demand(Ability::LinuxKernel);
    return int(std::ranges::count_if(QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs), [&](const QString& pid) {
        return contents("/proc/" + pid + "/cmdline").contains(marker.toUtf8());
    }));
}

} // namespace retort::testing
