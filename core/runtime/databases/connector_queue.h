#pragma once

#include "core/runtime/databases/database_connection.h"
#include "core/runtime/databases/database_fault.h"
#include "core/runtime/frames.h"

#include <QTimer>

#include <deque>

namespace retort {

class ConnectorSandbox;

struct ConnectorRequest {
    QString operation;
    JsonObject arguments;
    std::chrono::milliseconds timeLimit{0};
    /// For its preview and its bytes. It may cancel the request, or retire the queue.
    std::function<void(const Packet&)> onPiece;
    /// Called once, with the JSON of the answer. It must not use the queue.
    std::function<void(const DatabaseResult<QByteArray>&)> onEnd;
};

/// Gives a ConnectorSandbox one request at a time, starts and ends it as needed, and keeps the clocks.
class ConnectorQueue : public QObject {
    Q_OBJECT

public:
    ConnectorQueue(QString dataFolder, DatabaseConnection connection, QString password);
    ~ConnectorQueue() override;

    void warmUp();
    /// Returns its id.
    int add(ConnectorRequest request);
    void cancel(int id);
    void setPaused(int id, bool paused);
    /// Cancels all, and deletes this once the server has been told.
    void retire();

signals:
    void sent(const QString& sql);

private:
    struct Job {
        int id = 0;
        ConnectorRequest request;
        bool isPaused = false;
        bool isPosted = false;
        bool hasReachedServer = false;
        std::optional<DatabaseFault> cancelledFor;
    };

    void proceed();
    void cancelFirst(const DatabaseFault& why);
    void onMessage(const Packet& message);
    void onFault(const Json& told);
    void onLost(const QString& code, const QString& detail);
    void finish(DatabaseResult<QByteArray> outcome);
    DatabaseFault fault(const QString& code, QString detail = {}) const;

    QString m_dataFolder;
    DatabaseConnection m_connection;
    QString m_password;
    std::unique_ptr<ConnectorSandbox> m_sandbox;
    std::deque<Job> m_jobs;
    QTimer m_deadline;
    QTimer m_patience; ///< With a login, with a cancellation, or with having nothing to do.
    int m_lastId = 0;
    bool m_isRetired = false;
};

} // namespace retort
