#include "core/runtime/data/merged_databases.h"

#include "core/base/folders.h"
#include "core/files/content.h"
#include "core/files/protected_folders.h"
#include "core/files/write_ahead_log.h"

#include <QDir>

namespace retort {

Result<QString> MergedDatabases::copyOf(const QString& database)
{
    constexpr std::size_t mostCopies = 4;
    QList<FileStatus> statuses;
    for (const QString& path : {database, QString(database + "-wal")})
        statuses << openWithoutLinks(path)
                        .transform([](const OpenFile& opened) { return opened.status; })
                        .value_or(FileStatus());
    for (const Copy& copy : m_copies) {
        if (copy.database == database && copy.statuses == statuses)
            return copy.file->fileName();
    }
    auto file = std::make_unique<QTemporaryFile>(resolvedPath(folders::cache()) + "/database");
    if (!QDir().mkpath(folders::cache()) || !file->open())
        return failure(describeError(*file));
    if (const Result<> copied = copyWithLog(database, *file); !copied)
        return failure(copied.error());
    // A container's reader may be another user.
    file->setPermissions(QFileInfo(database).permissions());
    if (m_copies.size() == mostCopies)
        m_copies.pop_front();
    return m_copies.emplace_back(Copy{database, statuses, std::move(file)}).file->fileName();
}

} // namespace retort
