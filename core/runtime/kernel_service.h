#pragma once

#include "core/runtime/frames.h"

#include <QObject>
#include <QQueue>

namespace retort {

class SupervisorLink;

/// The host's end of one channel on the supervisor's stream. The other end is the guest's `services/CHANNEL.py`.
/// Its `service.py` describes both.
///
/// The hooks are called from inside the Kernel, so whatever they cause must not destroy it at once.
class KernelService : public QObject {
    Q_OBJECT

public:
    explicit KernelService(QString channel, QObject* parent = nullptr);

    const QString& channel() const { return m_channel; }

signals:
    /// What is taking time, as a line for people; empty when that is over.
    void progressed(const QString& text);
    /// A line for the stderr of the current run, which the model reads too.
    void noticed(const QString& text);
    /// Ends the sandbox, from the event loop.
    void failed(const QString& reason);
    void releasedRun(const QString& error, QPrivateSignal);

protected:
    /// Given to the guest's service as it is made, before any worker exists.
    virtual JsonObject settings() const { return {}; }
    virtual void sandboxStarted() {}
    /// What was unsent is dropped, and a held run is released.
    virtual void sandboxEnded() {}
    /// The message is hostile input. False ends the sandbox.
    virtual bool receive(const Packet& message) = 0;
    /// The messages that had to wait for credit are all sent.
    virtual void drained() {}

    /// May hold the run, which delays its code and its clock.
    virtual void runRequested() {}
    virtual void runBegan() {}
    /// Follows runBegan, unless sandboxEnded does. May hold the run, which delays `Kernel::finished`.
    virtual void runEnded() {}
    /// Stop was pressed while this service held the run, which it should release soon.
    virtual void stopRequested() {}

    void holdRun() { m_holdsRun = true; }
    /// An error fails the run, and keeps code that has not begun from running.
    void releaseRun(const QString& error = {});

    /// Keeps the order, and waits for credit. Dropped while no sandbox is up. The payload fits one frame.
    void send(Packet message);
    /// While true, produce no more until `drained`.
    bool isCongested() const { return !m_unsent.isEmpty(); }
    /// While false the guest gets no new credit, so at most one window of messages still arrives.
    void setReceiving(bool receiving);

private:
    friend class ServiceSet;

    void attach(SupervisorLink* link);
    void detach();
    bool deliver(const Packet& message);
    void flush();
    void giveCredit();

    QString m_channel;
    SupervisorLink* m_link = nullptr;
    QQueue<Packet> m_unsent;
    qint64 m_inFlight = 0;
    qint64 m_owed = 0;
    bool m_receiving = true;
    bool m_holdsRun = false;
};

} // namespace retort
