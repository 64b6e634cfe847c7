#pragma once

#include <QMap>
#include <QTcpServer>
#include <QTcpSocket>

#include <functional>

namespace retort::testing {

struct HttpRequest {
    QByteArray method;
    QByteArray path;
    QMap<QByteArray, QByteArray> headers; ///< Names in lower case.
    QByteArray body;
};

using HttpHeaders = QMap<QByteArray, QByteArray>;

/// Starts an answer whose body ends when the socket is closed, unless the headers give a length.
void writeHead(QTcpSocket* socket, int status, const HttpHeaders& headers = {});
/// A whole answer.
void respond(QTcpSocket* socket, int status, const QByteArray& body, HttpHeaders headers = {});

/// An HTTP server on a free port of 127.0.0.1, with one request per connection.
class LoopbackServer {
public:
    using Handler = std::function<void(const HttpRequest&, QTcpSocket*)>;

    explicit LoopbackServer(Handler handler);

    /// With no slash at the end.
    QString url() const;
    const QList<HttpRequest>& requests() const { return m_requests; }

private:
    void read(QTcpSocket* socket);

    Handler m_handler;
    QList<HttpRequest> m_requests;
    QTcpServer m_server;
};

} // namespace retort::testing
