#pragma once

#include "core/runtime/page_libraries.h"
#include "core/runtime/run.h"
#include "core/sandbox/sandbox_options.h"

#include <QMap>
#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>

namespace retort {

class KernelRun;
class KernelService;
class Sandbox;
class ServiceSet;
class SupervisorLink;
struct Packet;

/// What a started sandbox has and guarantees.
struct KernelInfo {
    QMap<QString, QString> languages; ///< Language id to version.
    QMap<QString, QString> packages;  ///< The analysis packages present, name to version.
    bool confined = false;
    bool network = false;
    QString limitMethod;      ///< How memory and processes are limited, as a phrase for people.
    QStringList gaps;         ///< What is not guaranteed here, as sentences for people.
    bool copiesFiles = false; ///< The workspace is copied in before each run and back after it.
    QString remoteId;         ///< Of a cloud sandbox, to use it again as SandboxOptions::cloudId.
    QString remark;           ///< For the user, such as that an expired sandbox was replaced.

    bool operator==(const KernelInfo&) const = default;
};

/// One sandbox and the runs in it. Add its services, `start` it, and `run` one cell at a time once it has `started`.
/// It never blocks, and never emits from inside one of its own methods.
class Kernel : public QObject {
    Q_OBJECT

public:
    enum class State { Stopped, Starting, Idle, Busy };

    using SandboxFactory = std::function<std::unique_ptr<Sandbox>(const SandboxOptions&)>;

    explicit Kernel(SandboxOptions options, QObject* parent = nullptr);
    Kernel(SandboxOptions options, SandboxFactory factory, QObject* parent = nullptr);
    /// Ends the sandbox and everything in it.
    ~Kernel() override;

    State state() const { return m_state; }
    const SandboxOptions& options() const { return m_options; }
    const KernelInfo& info() const { return m_info; }
    /// As of the last run or measurement; 0 when unknown.
    qint64 memoryBytes() const;
    /// What the current run has shown so far.
    QList<OutputItem> items() const;
    QString console() const { return consoleOf(items()); }

    /// Before `start`. Takes no ownership.
    void addService(KernelService* service);

    /// From Stopped only. Ends in `started` or `failedToStart`.
    void start();
    /// Has the common libraries loaded for a first Python cell, until the next run. Does nothing unless Idle.
    void setWarm(bool warm);
    /// From Idle only. Ends in exactly one `finished`.
    void run(const RunRequest& request);
    /// Interrupts the run, and kills its worker if that does not end it soon.
    void interrupt();
    void extendDeadline(int seconds);
    /// Keeps the time of the current run from passing, as while the user is asked something, until no holder is left.
    void pauseClock(const QObject* holder, bool holds);

signals:
    void stateChanged();
    void started();
    void failedToStart(const QString& reasonAndRemedy);
    /// What a slow start or a copy of files is doing, as a line for people; empty when that is over.
    void progressed(const QString& text);
    /// `items` changed. At most about twenty times a second.
    void consoleChanged();
    /// Shortly before the run would time out; again after an extension.
    void deadlineNear();
    /// The state is already Idle, or Stopped if the run cost the whole sandbox.
    void finished(const retort::RunOutcome& outcome);
    /// A worker or the whole sandbox ended between runs.
    void stateLost(const QString& reason);
    /// Comes before the `stateLost` or `finished` that tells of it. Its listeners must not destroy the kernel.
    void workerEnded(const QString& language);

private:
    void setState(State state);
    void enterLater(State state);
    bool enter(State state);
    void onMessage(const Packet& message);
    void setUpServices();
    void sendIPython();
    void onReady(const Packet& message);
    void onWorkerLost(const Packet& message);
    void onProcessKilled();
    void onSandboxEnded(const QString& reason);
    void finishRun(const std::optional<QString>& sandboxLoss);

    SandboxOptions m_options;
    SandboxFactory m_factory;
    State m_state = State::Stopped;
    KernelInfo m_info;
    std::unique_ptr<ServiceSet> m_services;
    std::unique_ptr<SupervisorLink> m_link;
    std::unique_ptr<KernelRun> m_run;
    PageLibraries m_libraries;
    qint64 m_runCount = 0;
    qint64 m_ipythonSent = 0; ///< Bytes of its archive, to this sandbox.
    QString m_unreportedKill;
    bool m_isWarm = false;
};

} // namespace retort
