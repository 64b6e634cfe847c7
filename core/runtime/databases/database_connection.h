#pragma once

#include "core/base/json.h"
#include "core/runtime/databases/database_kinds.h"

#include <QCoreApplication>

namespace retort {

/// Where a database is, and who logs in. It never holds the password.
struct DatabaseConnection {
    Q_DECLARE_TR_FUNCTIONS(retort::DatabaseConnection)

public:
    enum class Tls {
        Automatic, ///< Verified, unless the server is on this computer and no `caFile` is named.
        Verified,
        Unverified, ///< Encrypted, to whoever answers.
        Off,
    };

    /// Such as postgresql://user@host:5432/db?tls=off or sqlite:///path. A failure never repeats the URL.
    static Result<DatabaseConnection> fromUrl(const QString& name, const QString& url);
    /// NAME=URL
    static Result<DatabaseConnection> fromArgument(const QString& argument);
    static Result<DatabaseConnection> fromJson(const Json& json);
    JsonObject toJson() const;

    /// What is missing or malformed, if anything. Opens nothing.
    Result<> check() const;
    /// As fromUrl reads it. File a password under this, so that it never follows a change to another server.
    QString url() const;
    /// host:port, or the file.
    QString address() const;
    quint16 portOrUsual() const;
    bool isFile() const;
    bool isOnThisComputer() const;
    /// RETORT_PASSWORD_NAME
    QString passwordVariable() const;

    bool operator==(const DatabaseConnection&) const = default;

    QString name; ///< A letter, then up to 39 letters, digits, _ and -.
    QString kind; ///< A DatabaseKind's id.
    QString host;
    quint16 port = 0; ///< 0 for the kind's usual one.
    QString database; ///< For Trino, CATALOG or CATALOG/SCHEMA.
    QString user;
    Tls tls = Tls::Automatic;
    QString caFile; ///< Trusted in place of the system's authorities.
    QString file;   ///< Absolute. Links are not followed, as code may have planted them; resolve the user's own.
};

} // namespace retort
