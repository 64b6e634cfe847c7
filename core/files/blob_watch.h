#pragma once

#include "core/files/blob_store.h"
#include "core/files/snapshot.h"

#include <bitset>

namespace retort {

/// Tells whether the versions that a snapshot names are still stored, without looking for each. Anyone may delete
/// from the store, but not without changing the status of one of its 256 folders.
class BlobWatch {
public:
    explicit BlobWatch(BlobStore blobs) : m_blobs(std::move(blobs)) {}

    /// Until the next call, `stillHas` must be asked about each entry that is carried over from `known`.
    void look(const Snapshot& known, std::chrono::nanoseconds stillSince);
    bool stillHas(const SnapshotEntry& entry) const;

private:
    static constexpr int shelfCount = 256;

    BlobStore m_blobs;
    int m_looks = 0;
    QHash<int, FileStatus> m_seen;
    std::bitset<shelfCount> m_untouched;
};

} // namespace retort
