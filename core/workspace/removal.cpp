#include "core/workspace/removal.h"

#include <QDir>
#include <QThreadPool>

#include <algorithm>
#include <filesystem>

namespace retort {

void removeTree(const QString& folder)
{
    // Qt goes on past a file that resists, but does not see names that are not UTF-8.
    if (std::error_code ignored; !folder.isEmpty() && !QDir(folder).removeRecursively())
        std::filesystem::remove_all(QDir(folder).filesystemPath(), ignored);
}

void removeInBackground(const QStringList& folders)
{
    QThreadPool::globalInstance()->start([folders] { std::ranges::for_each(folders, removeTree); });
}

} // namespace retort
