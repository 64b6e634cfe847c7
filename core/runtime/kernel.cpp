#include "core/runtime/kernel.h"

#include "core/runtime/exit_reason.h"
#include "core/runtime/ipython_archive.h"
#include "core/runtime/kernel_run.h"
#include "core/runtime/languages.h"
#include "core/runtime/mirror_service.h"
#include "core/runtime/service_set.h"
#include "core/runtime/supervisor_link.h"

#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype maxVersions = 100;

/// These go into the system prompt, so only what looks like a name and a version is kept.
QMap<QString, QString> versions(const Json& reported)
{
    static const QRegularExpression plain(R"(\A[\w.+!-]{1,40}\z)");
    QMap<QString, QString> kept;
    for (const auto& [name, version] : reported.toObject()) {
        if (kept.size() < maxVersions && name.contains(plain) && version.toString().contains(plain))
            kept.insert(name, version.toString());
    }
    return kept;
}

} // namespace

Kernel::Kernel(SandboxOptions options, QObject* parent) : Kernel(std::move(options), makeSandbox, parent) {}

Kernel::Kernel(SandboxOptions options, SandboxFactory factory, QObject* parent)
    : QObject(parent), m_options(std::move(options)), m_factory(std::move(factory)),
      m_services(std::make_unique<ServiceSet>())
{
    connect(m_services.get(), &ServiceSet::progressed, this, &Kernel::progressed, Qt::QueuedConnection);
    connect(m_services.get(), &ServiceSet::failed, this, &Kernel::onSandboxEnded);
}

Kernel::~Kernel()
{
    // Their hooks may still call this kernel, so it must be whole.
    m_services->blockSignals(true);
    m_services->detach();
}

qint64 Kernel::memoryBytes() const
{
    return m_link ? m_link->sandbox().memoryBytes() : 0;
}

QList<OutputItem> Kernel::items() const
{
    return m_run ? m_run->items() : QList<OutputItem>();
}

void Kernel::addService(KernelService* service)
{
    m_services->add(service);
}

void Kernel::start()
{
    if (m_state != State::Stopped)
        return;
    SandboxOptions options = m_options;
    if (!m_info.remoteId.isEmpty())
        options.cloudId = m_info.remoteId;
    m_link = std::make_unique<SupervisorLink>(m_factory(options));
    connect(m_link.get(), &SupervisorLink::received, this, &Kernel::onMessage);
    connect(m_link.get(), &SupervisorLink::ended, this, &Kernel::onSandboxEnded);
    connect(&m_link->sandbox(), &Sandbox::killedProcess, this, &Kernel::onProcessKilled);
    connect(&m_link->sandbox(), &Sandbox::progressed, this, &Kernel::progressed, Qt::QueuedConnection);
    m_ipythonSent = 0;
    enterLater(State::Starting);
}

void Kernel::setWarm(bool warm)
{
    if (m_state == State::Idle && std::exchange(m_isWarm, warm) != warm)
        m_link->send({{{"type", warm ? "warm" : "cool"}}});
}

void Kernel::run(const RunRequest& request)
{
    if (m_state != State::Idle) {
        const RunOutcome outcome{
            .output = {.status = RunStatus::Error, .error = tr("The sandbox is not ready to run code. Try again.")}};
        QMetaObject::invokeMethod(this, [this, outcome] { emit finished(outcome); }, Qt::QueuedConnection);
        return;
    }
    m_run = std::make_unique<KernelRun>(request, ++m_runCount, *m_link, *m_services);
    connect(m_run.get(), &KernelRun::over, this, [this] { finishRun(std::nullopt); });
    connect(m_run.get(), &KernelRun::unkillable, this,
            [this] { onSandboxEnded(tr("It could not be killed alone, so the whole sandbox was ended.")); });
    connect(m_run.get(), &KernelRun::progressed, this, &Kernel::progressed, Qt::QueuedConnection);
    connect(m_run.get(), &KernelRun::consoleChanged, this, &Kernel::consoleChanged);
    connect(&m_run->clock(), &RunClock::nearlyExpired, this, &Kernel::deadlineNear);
    enterLater(State::Busy);

    if (!m_info.languages.contains(request.language)) {
        QStringList available;
        std::ranges::transform(m_info.languages.keys(), std::back_inserter(available), languageName);
        return m_run->refuse(tr("%1 is not available in this sandbox. Use one of: %2.")
                                 .arg(languageName(request.language), available.join(", ")));
    }
    if (!m_unreportedKill.isEmpty())
        m_run->addNotice(tr("Before this run: %1").arg(std::exchange(m_unreportedKill, {})));
    m_run->start();
}

void Kernel::interrupt()
{
    if (m_run)
        m_run->stop(RunStatus::Interrupted, tr("The code was stopped before it finished."));
    m_services->stopRequested();
}

void Kernel::extendDeadline(int seconds)
{
    if (m_run && seconds > 0)
        m_run->clock().extend(std::chrono::seconds(seconds));
}

void Kernel::pauseClock(const QObject* holder, bool holds)
{
    if (m_run)
        m_run->clock().pause(holder, holds);
}

void Kernel::setState(State state)
{
    m_state = state;
    // Only heartbeats show that a remote sandbox is gone, and show it that Retort is still there.
    if (m_link && state != State::Starting)
        m_link->setResting(state == State::Idle && !m_info.copiesFiles);
}

void Kernel::enterLater(State state)
{
    setState(state);
    QMetaObject::invokeMethod(this, &Kernel::stateChanged, Qt::QueuedConnection);
}

/// False when a listener deleted the kernel.
bool Kernel::enter(State state)
{
    const QPointer self(this);
    setState(state);
    emit stateChanged();
    return !self.isNull();
}

void Kernel::onMessage(const Packet& message)
{
    const QString type = message.type();
    bool makesSense = true;
    if (message.header.contains("channel"))
        makesSense = m_services->deliver(message);
    else if (m_state == State::Starting && type == "hello")
        setUpServices();
    else if (m_state == State::Starting && type == "lacks")
        sendIPython();
    else if (m_state == State::Starting && type == "ready")
        onReady(message);
    else if (m_state != State::Starting && type == "lost")
        onWorkerLost(message);
    else if (m_run && type == "library")
        m_libraries.add(message.payload);
    else
        makesSense = m_run && m_run->receive(message);
    if (!makesSense)
        onSandboxEnded(tr("The sandbox sent a message that made no sense, so it was ended."));
}

void Kernel::setUpServices()
{
    if (m_link->sandbox().guarantees().copiesFiles && !findChild<MirrorService*>())
        addService(new MirrorService(m_options.workDir, mirrorLimits(m_options), this));
    m_link->send(
        {{{"type", "setup"}, {"ipython", ipythonArchive::version()}}, m_services->attach(m_link.get()).dump()});
}

void Kernel::sendIPython()
{
    const QByteArray piece = ipythonArchive::pieceAt(m_ipythonSent);
    m_ipythonSent += piece.size();
    if (m_ipythonSent == 0)
        return onSandboxEnded(tr("This Python lacks IPython %1, and Retort's own copy, retort-ipython.zip, is missing. "
                                 "Install Retort again.")
                                  .arg(ipythonArchive::version()));
    m_link->send({{{"type", "ipython"}}, piece});
}

void Kernel::onReady(const Packet& message)
{
    const Guarantees guarantees = m_link->sandbox().guarantees();
    m_info = {.languages = versions(message.header["languages"]),
              .packages = versions(message.header["packages"]),
              .confined = guarantees.confined,
              .network = guarantees.network,
              .limitMethod = guarantees.limitMethod,
              .gaps = guarantees.gaps,
              .copiesFiles = guarantees.copiesFiles,
              .remoteId = guarantees.remoteId,
              .remark = guarantees.remark};
    // An image may have a Jupyter kernel for a language that has no row.
    const QStringList kernels = message.header["kernels"].toStringList();
    m_info.languages.removeIf(
        [&](const auto& entry) { return !languageForTag(entry.key()) && !kernels.contains(entry.key()); });
    m_services->sandboxStarted();
    if (enter(State::Idle))
        emit started();
}

void Kernel::onWorkerLost(const Packet& message)
{
    const QString language = message.header["language"].toString();
    if (!m_info.languages.contains(language))
        return;
    const QString killReason = std::exchange(m_unreportedKill, {}) + m_link->sandbox().takeKillReason();
    const QString cause =
        killReason.isEmpty() ? describeExit(language, message.header["exit"].toInteger()) : killReason;
    emit workerEnded(language);
    emit stateLost(tr("%1 The %2 variables are gone.").arg(cause, languageName(language)));
}

void Kernel::onProcessKilled()
{
    const QString reason = m_link->sandbox().takeKillReason();
    if (reason.isEmpty())
        return;
    // The run may be waiting for that process, as a pool does for ever.
    if (m_run && m_run->isInCode())
        m_run->stop(RunStatus::Error, reason);
    else
        m_unreportedKill = reason;
}

void Kernel::onSandboxEnded(const QString& reason)
{
    const QString shown = terminalText(reason.toUtf8(), 8 << 10);
    m_services->detach();
    m_link.reset();
    m_unreportedKill.clear();
    m_isWarm = false;
    const bool wasStarting = m_state == State::Starting;
    if (m_run)
        finishRun(shown);
    else if (!enter(State::Stopped))
        return;
    else if (wasStarting)
        emit failedToStart(shown);
    else
        emit stateLost(tr("%1 All variables are gone.").arg(shown));
}

void Kernel::finishRun(const std::optional<QString>& sandboxLoss)
{
    RunOutcome outcome = m_run->takeOutcome(sandboxLoss);
    m_libraries.supply(outcome.output.items);
    if (m_run->hasBegun())
        m_isWarm = false;
    if (outcome.output.stateLost && !sandboxLoss)
        emit workerEnded(m_run->language());
    m_run.reset();
    if (m_link)
        m_link->sandbox().setBusy(false);
    if (enter(sandboxLoss ? State::Stopped : State::Idle))
        emit finished(outcome);
}

} // namespace retort
