#pragma once

#include "core/runtime/services/databases/query_use.h"

#include <QList>

namespace retort {

/// The results of a chat's queries, each a file with an Arrow IPC stream. Retort never parses one outside a sandbox.
/// A cheap value that any thread may use.
class StoredResults {
public:
    StoredResults() = default;
    explicit StoredResults(QString folder) : m_folder(std::move(folder)) {}

    const QString& folder() const { return m_folder; }
    /// Makes the folder, but not the file.
    QString newName() const;
    /// Empty for a name that no result can have.
    QString pathOf(const QString& name) const;
    /// Blocks. Where one of these has the very result of an earlier query, it shares that file from now on.
    void shareRepeats(QList<QueryUse>& uses) const;

private:
    QString m_folder;
};

} // namespace retort
