#pragma once

#include "core/runtime/kernel_service.h"

#include <QMap>

namespace retort {

class Tunnel;

/// A connector's only way out. Every connection to one port of its loopback leads to one server, which the guest has no
/// way to name.
class ServerLine : public KernelService {
    Q_OBJECT

public:
    ServerLine(QString host, quint16 port, QObject* parent);

    void forgetCalls();
    /// Since then: why the server did not answer, unless it did at least once.
    QString whyUnanswered() const { return m_wasAnswered ? QString() : m_failure; }
    /// Gives up the calls that have had no answer yet.
    void stopCalling();

private:
    bool receive(const Packet& message) override;
    void drained() override;
    void open(qint64 id);

    QString m_host;
    quint16 m_port;
    QMap<qint64, Tunnel*> m_tunnels;
    QString m_failure;
    bool m_wasAnswered = false;
};

} // namespace retort
