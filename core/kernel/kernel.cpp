#include "core/kernel/kernel.h"

#include "core/kernel/languages.h"
#include "core/kernel/run_record.h"
#include "core/kernel/supervisor_link.h"

#include <QDeadlineTimer>
#include <QPointer>
#include <QRegularExpression>

#include <cstring>

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr auto consolePeriod = 50ms;
constexpr auto interruptGrace = 1500ms;
constexpr auto killGrace = 10s;
constexpr std::chrono::milliseconds longestWarning = 15s;
constexpr std::chrono::milliseconds longestRun = std::chrono::days(20);
constexpr qsizetype maxVersions = 100;

QString languageName(const QString& id)
{
    const Language* language = languageForTag(id);
    return language ? language->name : id.left(40);
}

/// These go into the system prompt, so only what looks like a name and a version is kept.
QMap<QString, QString> versions(const QJsonValue& reported)
{
    static const QRegularExpression plain(R"(\A[\w.+!-]{1,40}\z)");
    QMap<QString, QString> kept;
    const QJsonObject object = reported.toObject();
    for (auto entry = object.begin(); entry != object.end() && kept.size() < maxVersions; ++entry) {
        if (entry.key().contains(plain) && entry->toString().contains(plain))
            kept.insert(entry.key(), entry->toString());
    }
    return kept;
}

QString describeExit(const QString& language, int code)
{
    if (code >= 0)
        return Kernel::tr("The %1 process ended with exit status %2.").arg(languageName(language)).arg(code);
    return Kernel::tr("The %1 process was ended by signal %2 (%3).")
        .arg(languageName(language))
        .arg(-qint64(code))
        .arg(QString::fromLocal8Bit(strsignal(-std::max(code, -255))));
}

} // namespace

struct Kernel::Run {
    explicit Run(const RunRequest& request) : language(request.language), record(request.logPath)
    {
        for (QTimer* timer : {&deadline, &warning, &escalation, &consoleUpdate}) {
            timer->setSingleShot(true);
            timer->setTimerType(Qt::PreciseTimer);
        }
    }

    QString language;
    RunRecord record;
    std::chrono::milliseconds allowed{};
    QDeadlineTimer end;
    QTimer deadline;
    QTimer warning;
    QTimer escalation;
    QTimer consoleUpdate;

    std::optional<RunStatus> stoppedAs;
    QString stopReason;
    bool workerKilled = false;
};

Kernel::Kernel(SandboxOptions options, QObject* parent) : Kernel(std::move(options), makeSandbox, parent) {}

Kernel::Kernel(SandboxOptions options, SandboxFactory factory, QObject* parent)
    : QObject(parent), m_options(std::move(options)), m_factory(std::move(factory))
{
}

Kernel::~Kernel() = default;

Kernel::State Kernel::state() const
{
    return m_state;
}

const SandboxOptions& Kernel::options() const
{
    return m_options;
}

const KernelInfo& Kernel::info() const
{
    return m_info;
}

qint64 Kernel::memoryBytes() const
{
    return m_link ? m_link->sandbox().memoryBytes() : 0;
}

QString Kernel::console() const
{
    return m_run ? m_run->record.console() : QString();
}

int Kernel::secondsLeft() const
{
    return m_run ? int((m_run->end.remainingTime() + 999) / 1000) : 0;
}

void Kernel::start()
{
    if (m_state != State::Stopped)
        return;
    m_link = std::make_unique<SupervisorLink>(m_factory(m_options));
    connect(m_link.get(), &SupervisorLink::received, this, &Kernel::onMessage);
    connect(m_link.get(), &SupervisorLink::ended, this, &Kernel::onSandboxEnded);
    connect(&m_link->sandbox(), &Sandbox::killedProcess, this, &Kernel::onProcessKilled);
    enterLater(State::Starting);
}

void Kernel::run(const RunRequest& request)
{
    if (m_state != State::Idle) {
        fail(tr("The sandbox is not ready to run code. Try again."));
        return;
    }
    m_run = std::make_unique<Run>(request);
    ++m_runNumber;
    enterLater(State::Busy);

    QString refusal;
    const QByteArray code = request.code.toUtf8();
    if (!m_info.languages.contains(request.language)) {
        QStringList available;
        std::ranges::transform(m_info.languages.keys(), std::back_inserter(available), languageName);
        refusal = tr("%1 is not available in this sandbox. Use one of: %2.")
                      .arg(languageName(request.language), available.join(", "));
    } else if (code.size() > maxMessagePayload) {
        refusal = tr("The code is longer than %1 MiB. Put its data in a file.").arg(maxMessagePayload >> 20);
    }
    if (!refusal.isEmpty()) {
        m_run->stoppedAs = RunStatus::Error;
        m_run->stopReason = refusal;
        connect(&m_run->escalation, &QTimer::timeout, this, [this] { finish(State::Idle, {}); });
        m_run->escalation.start(0);
        return;
    }

    if (!m_unreportedKill.isEmpty())
        m_run->record.addNotice(tr("Before this run: %1").arg(std::exchange(m_unreportedKill, {})));
    connect(&m_run->consoleUpdate, &QTimer::timeout, this, &Kernel::consoleChanged);
    connect(&m_run->warning, &QTimer::timeout, this, &Kernel::deadlineNear);
    connect(&m_run->escalation, &QTimer::timeout, this, &Kernel::killWorker);
    connect(&m_run->deadline, &QTimer::timeout, this, [this] {
        stop(RunStatus::Timeout,
             tr("The code was stopped at its time limit of %1 s. Do less at a time, or raise the limit.")
                 .arg(m_run->allowed / 1s));
    });
    m_run->end.setRemainingTime(0);
    extendDeadline(std::max(request.timeoutSeconds, 1));
    m_link->sandbox().setBusy(true);
    send("run", code);
}

void Kernel::interrupt()
{
    stop(RunStatus::Interrupted, tr("The code was stopped before it finished."));
}

void Kernel::extendDeadline(int seconds)
{
    if (!m_run || m_run->stoppedAs || seconds <= 0)
        return;
    const auto left = std::min(std::chrono::milliseconds(m_run->end.remainingTime()) + seconds * 1s, longestRun);
    m_run->allowed += seconds * 1s;
    m_run->end.setRemainingTime(left, Qt::PreciseTimer);
    m_run->deadline.start(left);
    m_run->warning.start(left - std::min(left / 4, longestWarning));
}

void Kernel::enterLater(State state)
{
    m_state = state;
    QMetaObject::invokeMethod(this, &Kernel::stateChanged, Qt::QueuedConnection);
}

/// False when a listener deleted the kernel.
bool Kernel::enter(State state)
{
    const QPointer self(this);
    m_state = state;
    emit stateChanged();
    return !self.isNull();
}

void Kernel::onMessage(const Packet& message)
{
    const QString type = message.type();
    const bool isAboutRun = m_run && message.header["run"].toInteger() == m_runNumber;
    if (m_state == State::Starting && type == "ready") {
        onReady(message);
    } else if (m_state != State::Starting && type == "lost") {
        onWorkerLost(message);
    } else if (isAboutRun && type == "done") {
        onDone(message);
    } else if (isAboutRun && type == "fonts") {
        m_link->sandbox().cacheFonts();
    } else if (isAboutRun && m_run->record.add(message)) {
        if (!m_run->consoleUpdate.isActive())
            m_run->consoleUpdate.start(consolePeriod);
    } else {
        onSandboxEnded(tr("The sandbox sent a message that made no sense, so it was ended."));
    }
}

void Kernel::onReady(const Packet& message)
{
    const Guarantees guarantees = m_link->sandbox().guarantees();
    m_info = {.languages = versions(message.header["languages"]),
              .packages = versions(message.header["packages"]),
              .confined = guarantees.confined,
              .network = guarantees.network,
              .limitMethod = guarantees.limitMethod,
              .gaps = guarantees.gaps};
    m_info.languages.removeIf([](const auto& entry) { return !languageForTag(entry.key()); });
    if (enter(State::Idle))
        emit started();
}

void Kernel::onWorkerLost(const Packet& message)
{
    const QString language = message.header["language"].toString();
    if (!m_info.languages.contains(language))
        return;
    const QString killReason = std::exchange(m_unreportedKill, {}) + m_link->sandbox().takeKillReason();
    const QString cause = killReason.isEmpty() ? describeExit(language, message.header["exit"].toInt()) : killReason;
    emit stateLost(tr("%1 The %2 variables are gone.").arg(cause, languageName(language)));
}

void Kernel::onDone(const Packet& message)
{
    if (const QString killReason = m_link->sandbox().takeKillReason(); !killReason.isEmpty()) {
        m_run->stoppedAs = RunStatus::Error;
        m_run->stopReason = killReason;
    }
    QString loss;
    if (message.header.contains("exit"))
        loss = m_run->workerKilled ? tr("It did not react to the interrupt, so its process was killed.")
                                   : describeExit(m_run->language, message.header["exit"].toInt());
    finish(State::Idle, loss);
}

void Kernel::onProcessKilled()
{
    const QString reason = m_link->sandbox().takeKillReason();
    if (reason.isEmpty())
        return;
    // The run may be waiting for that process, as a pool does for ever.
    if (m_run)
        stop(RunStatus::Error, reason);
    else
        m_unreportedKill = reason;
}

void Kernel::onSandboxEnded(const QString& reason)
{
    const QString shown = terminalText(reason.toUtf8(), 8 << 10);
    m_link.reset();
    m_unreportedKill.clear();
    const bool wasStarting = m_state == State::Starting;
    if (m_run)
        finish(State::Stopped, shown);
    else if (!enter(State::Stopped))
        return;
    else if (wasStarting)
        emit failedToStart(shown);
    else
        emit stateLost(tr("%1 All variables are gone.").arg(shown));
}

void Kernel::stop(RunStatus status, const QString& reason)
{
    if (!m_run || m_run->stoppedAs)
        return;
    m_run->stoppedAs = status;
    m_run->stopReason = reason;
    m_run->deadline.stop();
    m_run->warning.stop();
    m_run->escalation.start(interruptGrace);
    send("interrupt");
}

void Kernel::killWorker()
{
    if (std::exchange(m_run->workerKilled, true)) {
        onSandboxEnded(tr("It could not be killed alone, so the whole sandbox was ended."));
        return;
    }
    m_run->escalation.start(killGrace);
    send("kill");
}

/// `loss` says how the run cost its language's state, if it did.
void Kernel::finish(State next, const QString& loss)
{
    RunOutcome outcome = m_run->record.finish();
    RunOutput& output = outcome.output;
    QStringList error{output.error.value_or(QString()), m_run->stopReason, loss};
    error.removeAll(QString());
    if (!error.isEmpty())
        output.error = error.join('\n');
    output.stateLost = !loss.isEmpty();
    output.status = m_run->stoppedAs.value_or(output.error ? RunStatus::Error : RunStatus::Ok);

    m_run.reset();
    if (m_link)
        m_link->sandbox().setBusy(false);
    if (enter(next))
        emit finished(outcome);
}

/// Answers a run that never began.
void Kernel::fail(const QString& reason)
{
    const RunOutcome outcome{.output = {.status = RunStatus::Error, .error = reason}};
    QTimer::singleShot(0, this, [this, outcome] { emit finished(outcome); });
}

void Kernel::send(const char* type, const QByteArray& payload)
{
    m_link->send({{{"type", type}, {"run", m_runNumber}, {"language", m_run->language}}, payload});
}

} // namespace retort
