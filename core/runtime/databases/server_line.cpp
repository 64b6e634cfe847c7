#include "core/runtime/databases/server_line.h"

#include "core/runtime/services/network/tunnel.h"

#include <QTcpSocket>

namespace retort {
namespace {

constexpr qsizetype mostLineTunnels = 128; // The guest's services/network.py accepts no more.

} // namespace

ServerLine::ServerLine(QString host, quint16 port, QObject* parent)
    : KernelService("server_line", parent), m_host(std::move(host)), m_port(port)
{
}

void ServerLine::forgetCalls()
{
    m_failure.clear();
    m_wasAnswered = false;
}

void ServerLine::stopCalling()
{
    for (Tunnel* tunnel : m_tunnels.values()) {
        if (tunnel->state() == Tunnel::State::Connecting)
            tunnel->close();
    }
}

bool ServerLine::receive(const Packet& message)
{
    const qint64 id = message.header["tunnel"].toInteger();
    Tunnel* tunnel = m_tunnels.value(id);
    bool isValid = true; // The guest may not know yet that a tunnel is gone.
    if (message.type() != "open")
        isValid = !tunnel || tunnel->receive(message);
    else if (tunnel || m_tunnels.size() >= mostLineTunnels)
        isValid = false;
    else
        open(id);
    setReceiving(!isCongested());
    return isValid;
}

void ServerLine::drained()
{
    setReceiving(true);
    for (Tunnel* tunnel : m_tunnels.values())
        tunnel->pump();
}

void ServerLine::open(qint64 id)
{
    auto* tunnel = new Tunnel([this] { return isCongested(); }, this);
    m_tunnels.insert(id, tunnel);
    connect(tunnel, &Tunnel::toGuest, this, [this, id](Packet message) {
        message.header["tunnel"] = id;
        send(std::move(message));
    });
    connect(tunnel, &Tunnel::closed, this, [this, id] { m_tunnels.take(id)->deleteLater(); });

    auto* socket = new QTcpSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    tunnel->carryOver(socket);
    connect(socket, &QTcpSocket::connected, this, [this] { m_wasAnswered = true; });
    connect(socket, &QTcpSocket::errorOccurred, this, [this, tunnel, socket] {
        if (tunnel->state() != Tunnel::State::Connecting)
            return;
        m_failure = socket->errorString();
        tunnel->close();
    });
    socket->connectToHost(m_host, m_port);
}

} // namespace retort
