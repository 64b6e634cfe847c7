#pragma once

#include "core/base/json.h"
#include "core/runtime/databases/database_fault.h"
#include "core/runtime/output_item.h"

#include <QObject>

#include <chrono>

namespace retort {

struct DatabaseStatement {
    static constexpr qint64 usualMostRows = 10'000'000;
    static constexpr qint64 usualMostBytes = qint64(1) << 30;

    QString sql;
    /// An array for ? or $1, or an object for :name or $name, as the guest's databases/parameters.py encodes them.
    Json parameters;
    /// Lets it change data, and commits. Only for a statement that the user has seen and approved.
    bool mayWrite = false;
    qint64 mostRows = usualMostRows;
    qint64 mostBytes = usualMostBytes;
    std::chrono::milliseconds timeLimit{0}; ///< From when its turn comes; 0 for none.
};

struct DatabaseAnswer {
    /// The first rows, with the `rowCount` of all. A statement that gives no rows has no columns, and sent no bytes.
    InlineTable preview;
    qint64 bytes = 0;
    qint64 changedRows = -1; ///< Where a statement wrote, and the server tells.
};

/// Qt compares a signal's argument if it can, and libc++ claims that every std::expected can be compared.
bool operator==(const DatabaseResult<DatabaseAnswer>&, const DatabaseResult<DatabaseAnswer>&) = delete;

/// One statement on its way, from DatabaseConnector::query. Deleting it cancels it, and may be done from its signals.
class DatabaseQuery : public QObject {
    Q_OBJECT

public:
    ~DatabaseQuery() override { cancel(); }

    /// On the server too. `finished` follows, with Stopped unless the statement was over already.
    void cancel() { emit cancelRequested(QPrivateSignal()); }
    /// While true, at most about a megabyte still arrives, and then the server is made to wait.
    void setPaused(bool paused) { emit pauseRequested(paused, QPrivateSignal()); }

signals:
    /// Once, as soon as there are rows. `rowCount` counts only those that have come so far.
    void previewed(const retort::InlineTable& firstRows);
    /// The next piece, of at most 64 KiB, of one Arrow IPC stream. They are worthless unless `finished` has an answer.
    void received(const QByteArray& bytes);
    /// Exactly once, from the event loop.
    void finished(const retort::DatabaseResult<retort::DatabaseAnswer>& outcome);

    void cancelRequested(QPrivateSignal);
    void pauseRequested(bool paused, QPrivateSignal);

private:
    friend class DatabaseConnector;
    using QObject::QObject;
};

} // namespace retort
