#pragma once

#include "core/runtime/databases/database_connection.h"
#include "core/runtime/frames.h"

#include <QObject>

namespace retort {

class Kernel;
class ReaderChannel;
class ReaderScratch;
class ServerLine;

/// The sandbox in which the guest's databases/server.py runs. Whoever hears one of its signals may delete it.
class ConnectorSandbox : public QObject {
    Q_OBJECT

public:
    /// Why this system can have none, with what to do instead. Empty where it can.
    static QString obstacle();

    /// Starts from the event loop, and ends in `becameReady` or `lost`.
    ConnectorSandbox(const QString& dataFolder, DatabaseConnection connection, QString password);
    ~ConnectorSandbox() override;

    bool isReady() const { return m_isReady; }
    /// Whether the database's files have changed since it was given them, so that it may see old ones.
    bool isOutdated() const { return m_kernel && m_fileStates != fileStates(); }
    /// Null for a file, and until it is ready.
    ServerLine* line() const { return m_line; }

    // Once it is ready.
    void post(const Packet& message);
    void setPaused(bool paused);

signals:
    void becameReady();
    void arrived(const retort::Packet& message);
    /// As databaseFault takes them.
    void lost(const QString& code, const QString& detail);

private:
    QStringList files() const;
    QStringList fileStates() const;
    void start(const QString& dataFolder);
    void onMessage(const Packet& message);
    void sendTarget(const QByteArray& certificates);

    DatabaseConnection m_connection;
    QString m_password;
    QStringList m_fileStates;
    std::unique_ptr<ReaderScratch> m_scratch;
    std::unique_ptr<Kernel> m_kernel;
    ReaderChannel* m_channel = nullptr;
    ServerLine* m_line = nullptr;
    bool m_isReady = false;
};

} // namespace retort
