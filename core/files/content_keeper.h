#pragma once

#include "core/files/blob_store.h"
#include "core/files/snapshot.h"
#include "core/files/snapshot_limits.h"

namespace retort {

/// Puts the new content of one snapshot in the store, as far as there is room.
class ContentKeeper {
    Q_DECLARE_TR_FUNCTIONS(Snapshotter)

public:
    /// `knownBytes` is how much of the workspace was in the store at the last look.
    ContentKeeper(BlobStore blobs, const SnapshotLimits& limits, std::function<qint64()> knownBytes = {},
                  std::function<bool()> isStopped = {});

    /// An entry with the hash or the reason why there is none, and without name or path. Giving the hash that the
    /// file is likely to have saves time.
    SnapshotEntry keep(const OpenFile& source, const QString& likelyHash = {});

    /// Whether there is room for so much content that is all new.
    bool admits(qint64 size) { return size < room(); }
    /// For what copies of this keeper have stored.
    void spend(qint64 size) { room() -= size; }

private:
    qint64& room();
    bool mayRead(qint64 size);
    Result<QString> store(QFile& file, qint64 size, const QString& likelyHash);

    BlobStore m_blobs;
    SnapshotLimits m_limits;
    std::function<qint64()> m_knownBytes;
    std::function<bool()> m_isStopped;
    std::optional<qint64> m_room;
    std::optional<qint64> m_mostToRead;
    qint64 m_read = 0;
};

} // namespace retort
