#pragma once

#include "core/files/blob_watch.h"
#include "core/files/content_keeper.h"

#include <atomic>

namespace retort {

/// Takes snapshots of one folder within the limits. Each looks at the status of every file, and reads only those
/// that have changed since the one before.
class Snapshotter {
    Q_DECLARE_TR_FUNCTIONS(Snapshotter)

public:
    Snapshotter(BlobStore blobs, const SnapshotLimits& limits, QString indexFile);

    Snapshot record(const FolderHandle& root);

    /// While set, no content is read. Any thread may call this.
    void setHurried(bool hurried) { m_hurried = hurried; }

private:
    struct Pass;
    struct Look;
    struct Unread;

    QSet<QString> unchangedFolders(const Pass& pass);
    void check(const FolderHandle& root, Look& look) const;
    bool stillHolds(const SnapshotEntry& entry, const FileStatus& status) const;
    Result<> list(Pass& pass, const QString& path, Listing& listing);
    SnapshotEntry describe(Pass& pass, const FolderHandle& folder, const QString& path, const QByteArray& name,
                           const FileStatus& status, const SnapshotEntry* earlier);
    void describeAll(Pass& pass, const FolderHandle& folder, const QList<Unread>& unread);
    bool isLeftOut(const QString& folder, const QByteArray& name) const;
    void saveIndexIfDue();

    BlobStore m_blobs;
    SnapshotLimits m_limits;
    QString m_indexFile;
    BlobWatch m_watch;
    std::optional<Snapshot> m_latest;
    QHash<QString, FileStatus> m_stamps;   ///< A folder that still has its stamp has the names of its latest listing.
    std::atomic<qint64> m_unsavedWork = 0; ///< What a new program would have to do again, in bytes to read.
    std::atomic<bool> m_hurried = false;
};

} // namespace retort
