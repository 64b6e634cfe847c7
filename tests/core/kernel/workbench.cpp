#include "tests/core/kernel/workbench.h"

#include <QDir>
#include <QEventLoop>
#include <QSignalSpy>
#include <QTest>
#include <QTimer>
#include <QUuid>

namespace retort::testing {

Workbench::Workbench(SandboxKind kind, const Limits& limits)
    : options{.kind = kind, .workDir = outside("work"), .limits = limits}
{
    QDir().mkpath(options.workDir);
}

Kernel& Workbench::kernel()
{
    if (!m_kernel)
        m_kernel = std::make_unique<Kernel>(options);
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

void addBackendRows()
{
    QTest::addColumn<SandboxKind>("kind");
    QTest::newRow("local") << SandboxKind::Local;
    QTest::newRow("host") << SandboxKind::Host;
}

SandboxKind backend()
{
    QFETCH_GLOBAL(const SandboxKind, kind);
    return kind;
}

bool writeFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    return QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly) &&
           file.write(content) == content.size();
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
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
    return int(std::ranges::count_if(QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs), [&](const QString& pid) {
        return readFile("/proc/" + pid + "/cmdline").contains(marker.toUtf8());
    }));
}

} // namespace retort::testing
