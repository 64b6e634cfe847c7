#pragma once

#include <QStringList>

namespace retort {

/// One kind of database. A new one is a row in database_kinds.cpp, and the guest's `databases/kinds/ID.py`.
struct DatabaseKind {
    QString id;          ///< In stored settings, and the usual scheme of its URLs.
    QStringList aliases; ///< Other schemes.
    QString title;       ///< In a list to choose from.
    QString dialect;     ///< What to tell a model that writes its SQL.
    quint16 port = 0;    ///< The usual one, or 0 for a file.
    /// Of a file: the endings that name the files beside it which may hold some of its rows.
    QStringList companions;
    QString firstRows = "SELECT *\nFROM %1\nLIMIT 100"; ///< A query on a table, for the user to start from.

    /// A file has no server, user or password, needs no driver, and is never written to.
    bool isFile() const { return port == 0; }
};

/// In the order in which they are offered.
const QList<DatabaseKind>& databaseKinds();
/// By its id or an alias; null if there is none.
const DatabaseKind* databaseKind(const QString& name);

} // namespace retort
