#pragma once

#include "core/runtime/databases/database_catalog.h"

namespace retort {

/// What a model is told of one database.
struct DatabaseOutline {
    QString name;
    QString dialect;
    bool mayWrite = false;
    QString problem;             ///< Why its tables could not be read.
    int tableCount = -1;         ///< -1 until they are read.
    QStringList tableNames;      ///< All of them, unless they are too many.
    QList<DatabaseTable> tables; ///< With their columns, those that matter most first.
};

} // namespace retort
