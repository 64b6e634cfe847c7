#pragma once

#include "core/runtime/run_capture.h"
#include "core/runtime/run_clock.h"

namespace retort {

class ServiceSet;
class SupervisorLink;

/// One cell on its way through a sandbox: services may hold it, its code runs against a clock, and services may hold
/// it again. A Kernel makes one for each run, and deletes it once it has taken the outcome.
class KernelRun : public QObject {
    Q_OBJECT

public:
    /// Once the link is gone, only `addNotice`, `clock`, `items` and `takeOutcome` may be used.
    KernelRun(const RunRequest& request, qint64 number, SupervisorLink& link, ServiceSet& services);

    /// Ends in `over` or `unkillable`, never from inside this call.
    void start();
    /// In place of `start`, for code that cannot run.
    void refuse(const QString& reason);
    /// Interrupts the code, and kills its worker if that does not end it soon. The first reason counts.
    void stop(RunStatus status, const QString& reason);
    /// The message is hostile input. False if it is not about this run's code, or makes no sense.
    bool receive(const Packet& message);
    /// A line of Retort's own, shown as stderr.
    void addNotice(const QString& text);

    const QString& language() const { return m_language; }
    bool hasBegun() const { return m_phase != Phase::Before; }
    bool isInCode() const { return m_phase == Phase::Code; }
    RunClock& clock() { return m_clock; }
    QList<OutputItem> items() const { return m_capture.items(); }

    /// `sandboxLoss` says why the whole sandbox ended, if it did.
    RunOutcome takeOutcome(const std::optional<QString>& sandboxLoss);

signals:
    /// Its listener may delete the run, as may those of the others.
    void over();
    /// The worker outlived its killing, so only the sandbox's end can end the run.
    void unkillable();
    void progressed(const QString& text);
    void consoleChanged();

private:
    enum class Phase { Before, Code, After };

    void onReleased(const QString& error);
    void advance();
    void beginCode();
    void onWorkerStarting(bool needsBuild);
    void onDone(const Packet& message);
    void killWorker();
    void updateConsoleSoon();
    void send(const char* type, const QByteArray& payload = {});

    SupervisorLink& m_link;
    ServiceSet& m_services;
    qint64 m_number;
    QString m_language;
    QByteArray m_code;
    RunCapture m_capture;
    RunClock m_clock;
    QTimer m_consoleUpdate;
    QTimer m_workerStart;
    QTimer m_escalation;

    Phase m_phase = Phase::Before;
    std::optional<RunStatus> m_stoppedAs;
    QString m_stopReason;
    QString m_workerLoss; ///< How the run cost its language's state, if it did.
    QStringList m_serviceErrors;
    bool m_startsWorker = false;
    bool m_workerKilled = false;
};

} // namespace retort
