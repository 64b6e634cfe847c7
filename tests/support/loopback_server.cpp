#include "tests/support/loopback_server.h"

#include <QNetworkProxy>

namespace retort::testing {

void writeHead(QTcpSocket* socket, int status, const HttpHeaders& headers)
{
    QByteArray head = "HTTP/1.1 " + QByteArray::number(status) + " Status\r\nConnection: close\r\n";
    for (const auto& [name, value] : headers.asKeyValueRange())
        head += name + ": " + value + "\r\n";
    socket->write(head + "\r\n");
}

void respond(QTcpSocket* socket, int status, const QByteArray& body, HttpHeaders headers)
{
    headers["Content-Length"] = QByteArray::number(body.size());
    writeHead(socket, status, headers);
    socket->write(body);
    socket->disconnectFromHost();
}

LoopbackServer::LoopbackServer(Handler handler) : m_handler(std::move(handler))
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    if (!m_server.listen(QHostAddress::LocalHost))
        qFatal("Cannot listen on loopback: %s", qPrintable(m_server.errorString()));
    QObject::connect(&m_server, &QTcpServer::pendingConnectionAvailable, &m_server, [this] {
        QTcpSocket* socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, &m_server, [this, socket] { read(socket); });
        QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    });
}

QString LoopbackServer::url() const
{
    return "http://127.0.0.1:" + QString::number(m_server.serverPort());
}

void LoopbackServer::read(QTcpSocket* socket)
{
    const QByteArray bytes = socket->peek(socket->bytesAvailable());
    const qsizetype headEnd = bytes.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return;
    const QByteArrayList lines = bytes.first(headEnd).split('\n');
    const QByteArrayList opening = lines.first().split(' ');
    HttpRequest request{.method = opening.value(0), .path = opening.value(1), .body = bytes.sliced(headEnd + 4)};
    for (const QByteArray& line : lines.mid(1)) {
        const qsizetype colon = line.indexOf(':');
        request.headers[line.left(colon).toLower()] = line.mid(colon + 1).trimmed();
    }
    if (request.body.size() < request.headers.value("content-length").toLongLong())
        return;
    socket->skip(bytes.size());
    m_requests << request;
    m_handler(request, socket);
}

} // namespace retort::testing
