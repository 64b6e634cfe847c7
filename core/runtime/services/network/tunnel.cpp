#include "core/runtime/services/network/tunnel.h"

#include "core/base/platform/system.h"
#include "core/runtime/services/network/connector.h"
#include "core/runtime/services/network/response_head.h"

#include <QRegularExpression>
#include <QTcpSocket>

namespace retort {
namespace {

using enum Contact::Outcome;

// Per tunnel and direction; the guest's services/network.py has the same.
constexpr qint64 window = 256 << 10;
constexpr quint16 httpPort = 80;

QString printable(const QByteArray& authority)
{
    static const QRegularExpression odd(R"([^\w.:@%\[\]-])");
    // What precedes an @ may be a password.
    const qsizetype at = authority.lastIndexOf('@');
    return QString::fromLatin1(authority.mid(std::max<qsizetype>(at, 0), 100)).replace(odd, "?");
}

} // namespace

Tunnel::Tunnel(std::function<bool()> isCongested, QObject* parent)
    : QObject(parent), m_isCongested(std::move(isCongested))
{
}

Tunnel::~Tunnel()
{
    dropServer();
}

bool Tunnel::receive(const Packet& message)
{
    const QString type = message.type();
    if (type == "data") {
        m_owed += message.payload.size();
        if (m_owed > window || m_guestIsDone)
            return false;
        m_fromGuest += message.payload;
        if (m_state == State::Reading)
            readRequest();
        else
            forward();
    } else if (type == "taken") {
        const qint64 bytes = message.header["bytes"].toInteger();
        if (bytes <= 0 || bytes > m_inFlight)
            return false;
        m_inFlight -= bytes;
        pump();
    } else if (type == "end") {
        onGuestDone();
    } else if (type == "close") {
        close();
    } else {
        return false;
    }
    return true;
}

void Tunnel::readRequest()
{
    const qsizetype size = headSize(m_fromGuest);
    if ((size ? size : m_fromGuest.size()) > maxHttpHead) {
        endWith(gateResponse(431, "Request Header Fields Too Large", {}));
        return;
    }
    if (size == 0)
        return;
    const Result<ProxyRequest> request = ProxyRequest::parse(m_fromGuest.first(size));
    m_fromGuest.remove(0, size);
    if (!request) {
        endWith(gateResponse(400, "Bad Request", request.error()));
        return;
    }
    m_request = *request;
    const std::optional<Address> address = Address::parse(QString::fromLatin1(m_request.authority));
    if (!address || (m_request.isConnect() && address->port == 0)) {
        m_shownAddress = printable(m_request.authority);
        refuse(Blocked, tr("This is not a well-formed host and port. Use a plain name, or an address as 192.0.2.1."));
        return;
    }
    m_request.authority = address->text().toLatin1();
    m_address = {address->host, address->port ? address->port : httpPort};
    m_shownAddress = m_address.text();
    if (!m_request.isConnect())
        m_body.emplace(m_request.bodySize, m_request.isChunked);
    m_state = State::Waiting;
    emit requested();
}

void Tunnel::connectThrough(const Uplink& uplink)
{
    m_state = State::Connecting;
    m_connector = new Connector(uplink, m_address, this);
    connect(m_connector, &Connector::connected, this, &Tunnel::onConnected);
    connect(m_connector, &Connector::failed, this, &Tunnel::refuse);
    m_connector->start(m_request.isConnect() ? "https" : "http");
}

void Tunnel::carryOver(QTcpSocket* socket)
{
    m_state = State::Connecting;
    socket->setParent(this);
    connect(socket, &QTcpSocket::connected, this, [this, socket] {
        if (m_state != State::Connecting)
            return;
        adopt(socket);
        m_state = State::Open;
        forward();
        pump();
    });
}

void Tunnel::adopt(QTcpSocket* socket)
{
    m_server = socket;
    m_server->setReadBufferSize(maxFramePayload);
    m_server->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    m_server->setSocketOption(QAbstractSocket::KeepAliveOption, 1);
    connect(m_server, &QTcpSocket::readyRead, this, &Tunnel::pump);
    connect(m_server, &QTcpSocket::disconnected, this, &Tunnel::pump, Qt::QueuedConnection);
    connect(m_server, &QTcpSocket::bytesWritten, this, &Tunnel::forward);
}

void Tunnel::onConnected(QTcpSocket* socket, const QNetworkProxy& httpProxy)
{
    adopt(socket);
    m_expectsHead = !m_request.isConnect() || httpProxy.type() != QNetworkProxy::NoProxy;
    if (m_expectsHead)
        m_server->write(m_request.headFor(httpProxy));
    // Until a proxy has agreed to CONNECT, it would take the guest's bytes for requests of its own.
    if (!m_request.isConnect() || !m_expectsHead)
        open();
    pump();
}

void Tunnel::open()
{
    m_state = State::Open;
    if (m_request.isConnect())
        m_toGuest += "HTTP/1.1 200 Connection established\r\n\r\n";
    emit contacted({m_shownAddress, Allowed});
    forward();
}

void Tunnel::onGuestDone()
{
    m_guestIsDone = true;
    if (m_state == State::Reading || m_state == State::Waiting)
        close();
    else
        forward();
}

void Tunnel::forward()
{
    if (m_state != State::Open || m_server->state() != QAbstractSocket::ConnectedState)
        return;
    const QByteArray bytes = std::exchange(m_fromGuest, {});
    const std::optional<QByteArray> passed = m_body ? m_body->feed(bytes) : bytes;
    if (!passed) {
        endWith(m_expectsHead ? gateResponse(400, "Bad Request", tr("The request has a malformed chunk."))
                              : QByteArray());
        return;
    }
    if (!passed->isEmpty()) {
        m_server->write(*passed);
        emit contacted({m_shownAddress, Allowed});
    }
    if (m_owed >= window / 4 && m_server->bytesToWrite() < window)
        emit toGuest({{{"type", "taken"}, {"bytes", std::exchange(m_owed, 0)}}});
    // Qt cannot close one direction only, and a SOCKS socket has a buffer of its own that would be cut off.
    const bool isDirect = m_server->proxy().type() == QNetworkProxy::NoProxy;
    if (m_guestIsDone && isDirect && m_server->bytesToWrite() == 0 && !std::exchange(m_serverWasTold, true))
        platform::stopSending(m_server->socketDescriptor());
}

void Tunnel::pump()
{
    while (m_state != State::Closed && m_inFlight < window && !m_isCongested()) {
        const qint64 room = std::min<qint64>(window - m_inFlight, maxFramePayload);
        if (!m_toGuest.isEmpty()) {
            const QByteArray piece = m_toGuest.left(room);
            m_toGuest.remove(0, piece.size());
            m_inFlight += piece.size();
            emit toGuest({{{"type", "data"}}, piece});
        } else if (m_server && m_server->bytesAvailable() > 0) {
            (m_expectsHead ? m_responseHead : m_toGuest) += m_server->read(maxFramePayload);
            readResponseHead();
        } else if (m_server && m_server->state() == QAbstractSocket::UnconnectedState) {
            if (m_expectsHead)
                refuse(Failed, tr("The connection was closed without an answer. Try again."));
            else
                close();
        } else {
            if (m_state == State::Ending)
                close();
            return;
        }
    }
}

void Tunnel::readResponseHead()
{
    while (m_expectsHead) {
        const qsizetype size = headSize(m_responseHead);
        if (size == 0 && m_responseHead.size() <= maxHttpHead)
            return;
        const QByteArray head = m_responseHead.first(size);
        m_responseHead.remove(0, size);
        const int status = responseStatus(head);
        if (status == 0) {
            refuse(Failed, tr("The answer is not HTTP. Check the port, or use https://."));
        } else if (m_request.isConnect() && status / 100 != 2) {
            refuse(Failed, tr("The system's proxy answered with status %1. Check its settings.").arg(status));
        } else if (status < 200) {
            m_toGuest += head;
        } else {
            m_expectsHead = false;
            if (m_request.isConnect())
                open();
            else
                m_toGuest += closingHead(head);
            m_toGuest += std::exchange(m_responseHead, {});
        }
    }
}

void Tunnel::refuse(Contact::Outcome outcome, const QString& detail)
{
    emit contacted({m_shownAddress, outcome, detail});
    if (outcome == Failed)
        endWith(gateResponse(502, "Retort could not reach " + m_shownAddress, detail));
    else
        endWith(gateResponse(403, "Retort refused access to " + m_shownAddress, detail));
}

void Tunnel::endWith(const QByteArray& response)
{
    dropServer();
    m_state = State::Ending;
    m_expectsHead = false;
    m_toGuest += response;
    pump();
}

void Tunnel::close()
{
    const State earlier = std::exchange(m_state, State::Closed);
    if (earlier == State::Closed)
        return;
    dropServer();
    if (earlier == State::Waiting)
        emit contacted({m_shownAddress, Unanswered});
    else if (earlier == State::Connecting)
        emit contacted({m_shownAddress, Failed, tr("It had not answered yet when the request ended.")});
    emit toGuest({{{"type", "close"}}});
    emit closed();
}

void Tunnel::dropServer()
{
    if (QTcpSocket* server = std::exchange(m_server, nullptr))
        server->disconnect(this);
    if (m_connector)
        m_connector->abort();
}

} // namespace retort
