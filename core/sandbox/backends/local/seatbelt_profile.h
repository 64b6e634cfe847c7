#pragma once

#include "core/base/result.h"

#include <QCoreApplication>
#include <QMap>
#include <QStringList>

namespace retort {

/// What a sandbox on macOS may reach besides the system. Paths are absolute, and free of links but for /tmp, /var
/// and /etc, since Seatbelt compares them with the resolved path of each access.
struct SeatbeltAccess {
    QString temporary; ///< Writable, and the only place for Unix sockets.
    QStringList writable;
    QStringList readOnly;  ///< Even within a writable folder.
    QStringList links;     ///< May be followed.
    quint16 proxyPort = 0; ///< On loopback; 0 for none.
    QString mark;          ///< A made-up service that only this sandbox may look up, which tells its processes apart.
    QStringList hidden;    ///< Files among the read-only paths that cannot be read either.
};

/// The rules for /usr/bin/sandbox-exec. Their text holds no path, so no file name can add a rule.
struct SeatbeltProfile {
    Q_DECLARE_TR_FUNCTIONS(SeatbeltProfile)

public:
    /// Looks at no file.
    static Result<SeatbeltProfile> allowing(const SeatbeltAccess& access);

    /// For sandbox-exec, up to the command.
    QStringList arguments() const;

    QString text;
    QMap<QString, QString> parameters;
};

} // namespace retort
