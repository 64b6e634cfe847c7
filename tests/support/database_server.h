#pragma once

#include "core/runtime/databases/database_connection.h"

#include <QProcess>
#include <QTemporaryDir>

namespace retort::testing {

/// A real, empty database called "shop": a server on a free loopback port, or a file. It goes with this object.
/// Whatever goes wrong here is fatal, with the server's own words.
class DatabaseServer {
public:
    /// Of every user. Flight SQL and the files have no users, and take none.
    static QString password() { return "s3cret 'pass\\word"; }

    /// `kind` is postgresql, mysql, flightsql, sqlite or duckdb. Returns once it answers. With `hasTls`, one of the
    /// first two also has a certificate for localhost, which `certificate` vouches for.
    explicit DatabaseServer(QString kind, bool hasTls = false);
    ~DatabaseServer();
    Q_DISABLE_COPY_MOVE(DatabaseServer)

    /// The user "owner" may do everything, and "reader" only SELECT.
    DatabaseConnection connection(const QString& name = "shop", const QString& user = "owner") const;
    QString certificate() const { return m_folder.filePath("server.crt"); }

    /// Runs statements that each end in a semicolon and a line break, as the owner and not through Retort. Gives the
    /// rows that they select, with tabs between their values.
    QString run(const QString& script) const;

    /// At once, dropping its clients.
    void stop();
    /// On the same port, and with the same data, except for Flight SQL.
    void start();

private:
    void create();

    QString m_kind;
    bool m_hasTls;
    QTemporaryDir m_folder;
    quint16 m_port = 0;
    QProcess m_process;
};

} // namespace retort::testing
