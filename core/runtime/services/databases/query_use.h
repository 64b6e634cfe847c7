#pragma once

#include <QString>

namespace retort {

/// One statement that the code of a run had for a database. Its texts are hostile input.
struct QueryUse {
    enum class Outcome {
        Ok,
        Failed,
        Refused,  ///< The chat lacks the database or the grant to write, or nobody was there to ask.
        Declined, ///< By the user.
        Cancelled,
        Unknown, ///< Only its sending is on record: Retort's own look at the catalog, or one that a crash cut off.
    };

    QString connection;
    QString address;    ///< The URL, which has no password; empty if it was sent nowhere.
    QString statement;  ///< Whole.
    QString parameters; ///< JSON; empty for none.
    Outcome outcome = Outcome::Ok;
    /// It was approved and sent to change data. Undo cannot take that back, and it may have worked even if not Ok.
    bool isWrite = false;
    qint64 rows = 0;         ///< Of the result.
    qint64 changedRows = -1; ///< Where the server tells.
    QString error;
    int line = 0; ///< Of the error in the statement, from 1; 0 when unknown.
    int column = 0;
    double seconds = 0;
    QString result;      ///< Its name among the chat's StoredResults; empty for a statement without columns.
    QString fingerprint; ///< Of the connection's name, the statement and the parameters, before any masking.
};

} // namespace retort
