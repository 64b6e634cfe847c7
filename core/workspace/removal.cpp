#include "core/workspace/removal.h"

#include <QDir>
#include <QThreadPool>

#include <filesystem>

namespace retort {

void removeInBackground(const QStringList& folders)
{
    QThreadPool::globalInstance()->start([folders] {
        for (const QString& folder : folders) {
            // Qt goes on past a file that resists, but does not see names that are not UTF-8.
            std::error_code ignored;
            if (!folder.isEmpty() && !QDir(folder).removeRecursively())
                std::filesystem::remove_all(QDir(folder).filesystemPath(), ignored);
        }
    });
}

} // namespace retort
