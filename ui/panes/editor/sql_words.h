#pragma once

#include "core/runtime/databases/database_catalog.h"
#include "core/runtime/services/assist/code_assist.h"
#include "ui/viewers/code/bracket_pairs.h"

namespace retort {

class GrantedDatabases;

/// Completes the names of connections, tables and columns in SQL that runs on one of a chat's databases.
class SqlWords : public QObject {
    Q_OBJECT

public:
    explicit SqlWords(GrantedDatabases& databases);

    /// Whether the code is such SQL, or is about to name its connection.
    static bool serves(const CodePlace& place);
    /// For the word at the cursor, in its case of letters. None where a table's name is due.
    static QStringList keywordsAt(const CodePlace& place);

    /// From what is known now. What is not is read from the database, once, and `learned` follows.
    Completions complete(const CodePlace& place, const LineState& state);
    bool isReading() const { return m_reading > 0; }

signals:
    void learned();

private:
    QList<DatabaseTable> tablesOf(const QString& connection);
    QList<DatabaseColumn> columnsOf(const QString& connection, const QString& table);

    GrantedDatabases& m_databases;
    QHash<std::pair<QString, QString>, QList<DatabaseColumn>> m_columns; ///< By connection and table.
    QHash<QString, QList<DatabaseTable>> m_tables;
    int m_reading = 0;
};

} // namespace retort
