#pragma once

#include "core/base/platform/folder_handle.h"
#include "core/files/file_version.h"

namespace retort {

/// Writes what the user saves in Retort's editor, and remembers the latest saves beside the workspace's snapshots. So a
/// run that is under way in that folder, in any chat or window, can tell them from its own changes. Calls block.
class UserSaves {
    Q_DECLARE_TR_FUNCTIONS(retort::UserSaves)

public:
    explicit UserSaves(const QString& stateFolder) : m_recordFile(stateFolder + "/user-saves") {}

    /// Replaces the file whole or not at all, and keeps its mode. See Workspace::saveForUser.
    Result<bool> save(const FolderHandle& root, const QString& path, const QByteArray& content,
                      const QString& formerHash) const;
    /// The paths of those changes that end in a save.
    QStringList among(const QList<PathChange>& changes) const;

private:
    QStringList marks() const;
    Result<> remember(const QString& mark) const;

    QString m_recordFile;
};

} // namespace retort
