#pragma once

#include "core/base/json.h"

namespace retort {

// All of this comes from a database, and so is hostile text. Each `sqlName` is quoted where its dialect needs that.

struct DatabaseFacts {
    QString product; ///< With its version, such as "PostgreSQL 15.8".
    bool isEncrypted = false;
    /// Whether the server would let this user change data; nothing where it cannot be asked.
    std::optional<bool> couldWrite;
};

struct DatabaseSchema {
    QString name; ///< With its catalog, where a server has several.
    int tableCount = 0;
};

struct DatabaseColumn {
    QString name;
    QString sqlName;
    QString type; ///< As the database spells it.
    bool isNullable = true;
    QString comment;
};

struct DatabaseForeignKey {
    QStringList columns;
    QString table; ///< Its `sqlName`.
    QStringList references;
};

struct DatabaseTable {
    QString schema;
    QString name;
    QString sqlName; ///< With its schema. It names the table to DatabaseConnector.
    bool isView = false;
    qint64 rowEstimate = -1; ///< From the server's statistics; -1 when it has none.
    QString comment;
    QStringList matchingColumns; ///< Of a search: some of the columns that it was found by.

    // Only from `describe`.
    QList<DatabaseColumn> columns;
    QStringList primaryKey;
    QList<DatabaseForeignKey> foreignKeys;
};

struct DatabaseTableSearch {
    static constexpr int mostTables = 20'000;

    /// Words, to be found in the names and comments of tables and their columns. Empty for all tables.
    QString text;
    QString schema; ///< Empty for all.
    int limit = 200;
};

struct DatabaseTables {
    QList<DatabaseTable> tables; ///< The best match first; without words, by schema and name.
    int total = 0;               ///< With those past the limit.
};

// From the connector's answers.
DatabaseFacts readDatabaseFacts(const Json& sent);
QList<DatabaseSchema> readDatabaseSchemas(const Json& sent);
DatabaseTables readDatabaseTables(const Json& sent);

} // namespace retort
