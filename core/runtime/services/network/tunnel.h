#pragma once

#include "core/runtime/frames.h"
#include "core/runtime/services/network/address.h"
#include "core/runtime/services/network/contact.h"
#include "core/runtime/services/network/proxy_request.h"
#include "core/runtime/services/network/request_body.h"
#include "core/runtime/services/network/uplink.h"

namespace retort {

class Connector;

/// One connection to the guest's proxy. It carries one request to one address, once it is told that it may.
class Tunnel : public QObject {
    Q_OBJECT

public:
    enum class State { Reading, Waiting, Connecting, Open, Ending, Closed };

    Tunnel(std::function<bool()> isCongested, QObject* parent);
    ~Tunnel() override;

    State state() const { return m_state; }
    /// From Waiting on.
    const Address& address() const { return m_address; }

    /// False when the guest broke the protocol.
    bool receive(const Packet& message);
    /// Moves what can be moved towards the guest.
    void pump();

    void connectThrough(const Uplink& uplink);
    /// In place of a request: passes all bytes as they are, once this socket has connected. Takes it over.
    void carryOver(QTcpSocket* socket);
    /// Answers the request with an error, and reports that as a contact.
    void refuse(Contact::Outcome outcome, const QString& detail = {});
    /// At once. A request that has had no answer yet is reported as a contact.
    void close();

signals:
    void toGuest(const retort::Packet& message);
    /// The state is Waiting.
    void requested();
    /// The first time, and then whenever bytes go out.
    void contacted(const retort::Contact& contact);
    void closed();

private:
    void readRequest();
    void onConnected(QTcpSocket* socket, const QNetworkProxy& httpProxy);
    void adopt(QTcpSocket* socket);
    void onGuestDone();
    void open();
    void forward();
    void readResponseHead();
    void endWith(const QByteArray& response);
    void dropServer();

    std::function<bool()> m_isCongested;
    State m_state = State::Reading;
    ProxyRequest m_request;
    Address m_address;
    QString m_shownAddress;
    std::optional<RequestBody> m_body; ///< None for CONNECT.
    Connector* m_connector = nullptr;
    QTcpSocket* m_server = nullptr;
    QByteArray m_fromGuest;
    QByteArray m_toGuest;
    QByteArray m_responseHead;
    qint64 m_owed = 0;
    qint64 m_inFlight = 0;
    bool m_expectsHead = false;
    bool m_guestIsDone = false;
    bool m_serverWasTold = false;
};

} // namespace retort
