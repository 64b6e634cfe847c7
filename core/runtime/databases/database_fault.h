#pragma once

#include <QString>

#include <expected>

namespace retort {

/// Why a database gave no answer.
struct DatabaseFault {
    enum class Cause {
        NoDriver,    ///< driverFiles::recipe() installs it.
        Unreachable, ///< The server or the file.
        Tls,         ///< A bad certificate, or a server that does not do TLS as it was asked to.
        Login,
        Dropped,
        Statement,  ///< The database's own complaint, which may quote its values.
        WouldWrite, ///< Nothing was changed. The same statement may be sent again with `mayWrite`.
        TooLarge,
        TimeLimit,
        Stopped,
        Sandbox, ///< The connector's own.
    };

    Cause cause = Cause::Sandbox;
    QString message; ///< For people, with the remedy. It never has the password.
    int line = 0;    ///< In the statement as it was given, from 1; 0 when unknown.
    int column = 0;

    bool operator==(const DatabaseFault&) const = default;
};

template <typename Value>
using DatabaseResult = std::expected<Value, DatabaseFault>;

} // namespace retort
