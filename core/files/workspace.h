#pragma once

#include "core/files/blob_store.h"
#include "core/files/manifest.h"
#include "core/files/snapshot_limits.h"

#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

namespace retort {

class ManifestWriter;
class Snapshotter;
struct PlacedFile;

/// What a run did to the workspace.
struct WorkspaceChanges {
    QString snapshot;        ///< The hash of the manifest after the run; empty if it could not be stored.
    QList<FileChange> files; ///< By path.
    QStringList notes;       ///< Limits that cut the snapshot short.
    QList<PathChange> paths; ///< With folders, and changes of the time alone.
    QStringList savedByUser; ///< Among them: these are as the user saved them in Retort's editor.
};

/// The folder that a chat's code works in. Calls block, so make them off the GUI thread, one at a time.
class Workspace {
    Q_DECLARE_TR_FUNCTIONS(Workspace)

public:
    /// Creates the folder if needed. Refuses one that is or contains the home, data, credential or autostart
    /// folders. stateFolder, outside the workspace, keeps the stat index.
    static Result<std::shared_ptr<Workspace>> open(const QString& folder, const QString& stateFolder, BlobStore blobs,
                                                   const SnapshotLimits& limits = {});

    ~Workspace();

    /// Canonical.
    QString folder() const;
    /// Makes the folder if it is not there, unless it is pinned.
    Result<FolderHandle> openRoot() const;
    /// The same, and keeps other chats and programs out while the handle lasts.
    Result<FolderHandle> lock() const;
    /// For a folder of the user's: it is never made again, and a run's end is recorded wherever it has moved to.
    void pin() { m_isPinned = true; }

    /// Copies a file in under a name that no other content has, and keeps that version.
    Result<FileVersion> attach(const QString& sourcePath, const std::function<bool()>& isStopped = {});

    /// The same for the files that `listFolder` names, in its order.
    Result<QList<FileVersion>> attachFolder(const QString& sourcePath, const std::function<bool()>& isStopped = {});

    /// The user's own save, which no run in this folder takes for its change. `formerHash` is of the content that it
    /// may replace, and empty to replace any. False, with nothing written, if the file has other content or is gone.
    Result<bool> saveForUser(const QString& path, const QByteArray& content, const QString& formerHash);

    /// Records the workspace as it is, and returns the manifest's hash.
    Result<QString> record();

    /// Keeps the content like `record`, but needs no room for a manifest.
    Manifest survey(const FolderHandle& root) { return Manifest::of(record(root)); }

    /// The regular files whose content the latest record could not keep, but for credential files.
    const QStringList& filesNotKept() const { return m_notKept; }
    /// Those of them for which the disk has no room.
    const QStringList& filesWithoutRoom() const { return m_withoutRoom; }

    /// Locks the workspace against other chats and programs, records it, and returns the manifest's hash.
    Result<QString> beginRun();

    /// Records the workspace again and unlocks it, also on failure.
    Result<WorkspaceChanges> endRun();

    /// For a run that began with that manifest, in a program that died.
    Result<WorkspaceChanges> endLostRun(const QString& before);

    /// While set, records read no new content, so that Stop need not wait for them. Any thread may call this.
    void setHurried(bool hurried);

private:
    struct Run {
        FolderHandle lockedRoot;
        Snapshot before;
    };

    Workspace(QString folder, const QString& stateFolder, BlobStore blobs, const SnapshotLimits& limits);

    FileVersion keep(const PlacedFile& attachment);
    Snapshot record(const FolderHandle& root);

    QString m_folder;
    QString m_stateFolder;
    BlobStore m_blobs;
    SnapshotLimits m_limits;
    std::unique_ptr<Snapshotter> m_snapshotter;
    std::unique_ptr<ManifestWriter> m_manifests;
    std::optional<Run> m_run;
    QStringList m_notKept;
    QStringList m_withoutRoom;
    bool m_isPinned = false;
};

} // namespace retort
