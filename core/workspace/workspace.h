#pragma once

#include "core/workspace/blob_store.h"
#include "core/workspace/file_version.h"

#include <QStringList>

#include <memory>

namespace retort {

/// What a run did to the workspace.
struct WorkspaceChanges {
    QString snapshot; ///< The hash of the manifest after the run.
    QList<FileChange> files; ///< By path.
    QStringList notes;       ///< Limits that cut the snapshot short.
};

/// The folder that a chat's code works in. Calls block, so make them off the GUI thread, one at a time.
class Workspace {
public:
    /// Creates the folder if needed. Refuses one that is or contains the home, data, credential or autostart
    /// folders. stateFolder, outside the workspace, keeps the stat index.
    static Result<std::shared_ptr<Workspace>> open(const QString& folder, const QString& stateFolder, BlobStore blobs);

    /// Canonical.
    QString folder() const;

    /// Copies a file in under a name that no other content has, and keeps that version.
    Result<FileVersion> attach(const QString& sourcePath);

    /// Locks the workspace against other chats and programs, records it, and returns the manifest's hash.
    Result<QString> beginRun();

    /// Records the workspace again and unlocks it, also on failure.
    Result<WorkspaceChanges> endRun();
};

} // namespace retort
