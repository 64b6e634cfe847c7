#pragma once

#include "core/workspace/folder_handle.h"

#include <QHash>

namespace retort {

/// The hashes of files that had been still for a while when they were read, so that they need not be read again.
/// Only a cache: losing it costs time.
class StatIndex {
public:
    /// Empty if the file is missing or damaged.
    static StatIndex load(const QString& file);
    void save(const QString& file) const;

    /// Empty unless the file has the very status that it was remembered with.
    QString hashOf(const QString& path, const FileStatus& status) const;
    void remember(const QString& path, const FileStatus& status, const QString& hash);

    bool operator==(const StatIndex&) const = default;

private:
    QHash<QString, QString> m_hashByIdentity;
};

} // namespace retort
