#pragma once

#include "core/workspace/blob_store.h"
#include "core/workspace/snapshot.h"
#include "core/workspace/snapshot_limits.h"
#include "core/workspace/stat_index.h"

#include <QQueue>

namespace retort {

/// Takes one snapshot: walks a folder within the limits and puts new content in the store.
class Recorder {
    Q_DECLARE_TR_FUNCTIONS(Recorder)

public:
    Recorder(BlobStore blobs, const SnapshotLimits& limits, StatIndex known = {});

    Snapshot record(const FolderHandle& root);

    /// Keeps one file's content, or says why not.
    SnapshotEntry recordFile(const OpenFile& source);

    /// For the next snapshot.
    const StatIndex& index() const { return m_index; }

private:
    struct Folder {
        QByteArrayList names;
        QString path;
    };

    Result<> list(const FolderHandle& root, const Folder& folder);
    SnapshotEntry recordEntry(const FolderHandle& folder, const QByteArray& name, const QString& path,
                              const FileStatus& status);
    Result<QString> keep(QFile& file, qint64 size);
    Result<> checkRoom(qint64 size);

    BlobStore m_blobs;
    SnapshotLimits m_limits;
    StatIndex m_known;
    StatIndex m_index;
    std::chrono::nanoseconds m_stillSince;
    qint64 m_bytesLeft;
    qsizetype m_entriesLeft;
    bool m_storeRecounted = false;
    QQueue<Folder> m_waiting;
    Snapshot m_snapshot;
};

} // namespace retort
