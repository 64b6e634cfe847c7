#include "core/sandbox/process_sandbox.h"

#include "core/base/async.h"
#include "core/base/run_process.h"
#include "core/sandbox/backends/local/cgroup.h"
#include "core/sandbox/guest.h"
#include "core/sandbox/watchdog.h"

#include <QDir>
#include <QTimer>

namespace retort {
namespace {

constexpr qsizetype maxDiagnostics = 2000;
constexpr std::chrono::seconds longestStart{45};
constexpr std::chrono::seconds kernelPollPeriod{1};
/// Launchers, the supervisor and their console. The watchdog ends a group that stays this far above its limit.
constexpr int spareProcesses = 4;

} // namespace

ProcessSandbox::ProcessSandbox(SandboxOptions options) : m_options(std::move(options)) {}

ProcessSandbox::~ProcessSandbox() = default;

void ProcessSandbox::start()
{
    const Result<SharedFolders> shared = SharedFolders::prepare(m_options);
    if (!shared) {
        end(shared.error());
        return;
    }
    m_shared = *shared;
    QTimer::singleShot(longestStart, this, [this] {
        if (!m_hasSpoken)
            end(tr("The sandbox did not start in time. Try again, or choose another Python interpreter."));
    });
    const Result<Interpreter> python = Interpreter::find(m_options.python);
    if (!python)
        end(python.error());
    else if (python->isScript)
        askLauncherScript(*python);
    else
        startSupervisor(*python);
}

void ProcessSandbox::askLauncherScript(const Interpreter& script)
{
    if (script.dependsOn(m_options.workDir)) {
        end(workspaceInterpreterRefusal());
        return;
    }
    // A launcher often picks the first Python on PATH, and this one runs unconfined.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", pathOutside(m_options.workDir).join(QDir::listSeparator()));
    environment.remove("PWD");
    const Launch question{script.program, {"-I", "-c", "import sys; print(sys.executable)"}, environment};
    whenDone(runProcess(question, this), this, [this, name = script.program](const Result<ProcessOutput>& ran) {
        const ProcessOutput answer = ran.value_or(ProcessOutput());
        const QString program = QFile::decodeName(answer.out.trimmed()).section('\n', -1);
        const Result<Interpreter> python = Interpreter::find(program);
        if (QDir::isAbsolutePath(program) && python && !python->isScript) {
            startSupervisor(*python);
            return;
        }
        const QString complaint = QString::fromUtf8(answer.err.right(maxDiagnostics));
        end(tr("%1 did not start Python. Name the interpreter itself. %2").arg(name, complaint).trimmed());
    });
}

void ProcessSandbox::startSupervisor(const Interpreter& python)
{
    if (python.dependsOn(m_options.workDir)) {
        end(workspaceInterpreterRefusal());
        return;
    }
    const Result<Launch> command = launch(python);
    if (!command) {
        end(command.error());
        return;
    }
    m_cgroup = Cgroup::create(Cgroup::delegatedFolder(), m_options.limits);
    m_process = prepareProcess(*command, {.cpus = m_options.limits.cpus,
                                          .cgroupMembersFile = m_cgroup ? m_cgroup->membersFile() : QString(),
                                          .memoryBytes = qint64(m_options.limits.memoryMiB) << 20,
                                          .processes = m_options.limits.processes + spareProcesses});
    m_process->setWorkingDirectory(m_options.workDir);

    connect(m_process.get(), &QProcess::started, this, [this, mark = command->treeMark] { startWatchdog(mark); });
    connect(m_process.get(), &QProcess::readyReadStandardOutput, this, [this] {
        m_hasSpoken = true;
        emit received(m_process->readAllStandardOutput());
    });
    connect(m_process.get(), &QProcess::readyReadStandardError, this,
            [this] { m_diagnostics = (m_diagnostics + m_process->readAllStandardError()).right(maxDiagnostics); });
    connect(m_process.get(), &QProcess::finished, this, &ProcessSandbox::onFinished);
    connect(m_process.get(), &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            end(explainFailure(m_process->program() + ": " + m_process->errorString()));
    });
    m_process->start();
}

void ProcessSandbox::fillCache(const QString& name, const Result<Launch>& launch, const QByteArray& input)
{
    if (!launch || m_filledCaches.contains(name))
        return;
    m_filledCaches << name;
    runProcess(*launch, this, {.input = input});
}

void ProcessSandbox::startWatchdog(const QString& treeMark)
{
    m_leader = m_process->processId();
    if (m_cgroup && !m_cgroup->contains(m_leader))
        m_cgroup.reset();
    m_watchdog = std::make_unique<Watchdog>(m_leader, m_options, treeMark);
    connect(m_watchdog.get(), &Watchdog::killedForMemory, this, &Sandbox::killedProcess);
    connect(m_watchdog.get(), &Watchdog::killedAll, this, &ProcessSandbox::end);
    if (m_cgroup || platform::capsGroups()) {
        // The kernel acts before the watchdog sees anything, and tells nobody. The listener asks for the reason.
        auto* poll = new QTimer(this);
        connect(poll, &QTimer::timeout, this, &Sandbox::killedProcess);
        poll->start(kernelPollPeriod);
    }
    write(guest::bundle());
}

void ProcessSandbox::write(const QByteArray& bytes)
{
    if (m_process && m_process->state() == QProcess::Running)
        m_process->write(bytes);
}

void ProcessSandbox::setBusy(bool busy)
{
    if (m_watchdog)
        m_watchdog->setBusy(busy);
}

qint64 ProcessSandbox::memoryBytes() const
{
    return m_watchdog ? m_watchdog->memoryBytes() : 0;
}

QString ProcessSandbox::takeKillReason()
{
    const bool byWatchdog = m_watchdog && m_watchdog->takeMemoryKill();
    const bool byKernel = m_cgroup && m_cgroup->takeMemoryKill();
    return byWatchdog || byKernel ? memoryKillReason(m_options.limits) : takeCapReason();
}

/// A job object kills nothing: the code gets an error, which does not say why.
QString ProcessSandbox::takeCapReason()
{
    const platform::CapsReached reached = platform::takeCapsReached(m_leader);
    if (reached.processes) {
        QString reason = processExcessReason(m_options.limits);
        QTimer::singleShot(0, this, [this, reason] { end(reason); });
        return reason;
    }
    return !reached.memory ? QString()
                           : tr("Out of memory: the code asked for more than the limit of %1 MiB. Work on less data at "
                                "a time, or raise the memory limit.")
                                 .arg(m_options.limits.memoryMiB);
}

QString ProcessSandbox::explainFailure(const QString& diagnostics) const
{
    return tr("Python did not start. Check that it is version 3.11 or later, or choose another interpreter. %1")
        .arg(diagnostics)
        .trimmed();
}

Guarantees ProcessSandbox::limitGuarantees() const
{
    if (m_cgroup)
        return {.limitMethod = tr("a cgroup")};
    if (platform::capsGroups())
        return {.limitMethod = tr("a job object"), .gaps = {tr("Threads are not limited.")}};
    return {.limitMethod = tr("a watchdog"),
            .gaps = {tr("Memory and processes are measured rather than capped, so code can pass their limits for a "
                        "moment.")}};
}

QString ProcessSandbox::workspaceInterpreterRefusal() const
{
    return tr("That Python is inside the workspace, where code could change it and so run unseen later. Choose an "
              "interpreter outside %1.")
        .arg(m_options.workDir);
}

void ProcessSandbox::onFinished()
{
    const QString diagnostics = QString::fromUtf8(m_diagnostics).trimmed();
    QString reason = takeKillReason();
    m_watchdog.reset(); // The process id is free for reuse now.
    if (reason.isEmpty())
        reason = m_hasSpoken ? tr("The sandbox ended unexpectedly. %1").arg(diagnostics) : explainFailure(diagnostics);
    // Queued behind the watchdog's own reason, if it has one.
    QTimer::singleShot(0, this, [this, reason] { end(reason.trimmed()); });
}

void ProcessSandbox::end(const QString& reason)
{
    if (!std::exchange(m_hasEnded, true))
        emit ended(reason);
}

} // namespace retort
