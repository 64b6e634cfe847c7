#pragma once

#include "core/base/platform/folder_handle.h"

#include <QTemporaryFile>

#include <deque>

namespace retort {

/// Copies of the last few SQLite databases that were read while they had rows in a log. Calls block.
class MergedDatabases {
public:
    /// The path of one file with all its rows. The copy is made again only when the database has changed.
    Result<QString> copyOf(const QString& database);

private:
    struct Copy {
        QString database;
        QList<FileStatus> statuses;
        std::unique_ptr<QTemporaryFile> file;
    };

    std::deque<Copy> m_copies;
};

} // namespace retort
