#pragma once

#include "core/model/wire_format.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QTimer>

class QNetworkAccessManager;
class QNetworkReply;

namespace retort {

/// The managed llama-server. It holds one model and answers one request, so its users take turns.
/// Never emits from inside one of its own methods, except while it is destroyed.
class LocalServer : public QObject {
    Q_OBJECT

public:
    explicit LocalServer(QObject* parent = nullptr);
    ~LocalServer() override;

    /// Leads to `ready` or `failed`; `failed` may also follow `ready`. The turn lasts until leave() or `failed`.
    void join(const QObject* user, const QString& file);
    void leave(const QObject* user);
    /// During a turn: leads to `ready` again if the server is well, else to `failed`.
    void checkHealth();

    /// Valid after `ready`.
    const Endpoint& endpoint() const { return m_endpoint; }
    /// Zero when it is not running.
    qint64 processId() const { return m_process.processId(); }

signals:
    void waiting(const QObject* user, const QString& reason);
    void ready(const QObject* user);
    void failed(const QObject* user, const QString& reason);

private:
    struct Turn {
        const QObject* user = nullptr;
        QString file;
        bool begun = false;
    };

    void beginTurn();
    void launch(const QString& file);
    void probe();
    void probeAnswered();
    void keepLog();
    void processEnded();
    QString explainEnd() const;
    void failTurn(const QString& reason);
    void stopProbing();
    void stopProcess();

    QList<Turn> m_turns;
    QNetworkAccessManager* m_network;
    QNetworkReply* m_probe = nullptr;
    QTimer m_nextProbe;
    QDeadlineTimer m_healthDeadline;
    Endpoint m_endpoint;
    QString m_file;
    QByteArray m_logTail;
    bool m_loaded = false;
    bool m_stopping = false;
    QProcess m_process;
};

} // namespace retort
