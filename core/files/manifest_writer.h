#pragma once

#include "core/base/json.h"
#include "core/files/blob_store.h"
#include "core/files/snapshot.h"

namespace retort {

/// Stores snapshots as JSON. A large one is stored in parts, of which a small change rewrites few.
class ManifestWriter {
public:
    explicit ManifestWriter(BlobStore blobs) : m_blobs(std::move(blobs)) {}

    /// Returns the manifest's hash.
    Result<QString> store(const Snapshot& snapshot);

private:
    struct Stored {
        QString hash;
        qint64 size = 0;
    };

    Result<Stored> put(const JsonObject& json) const;
    bool isStored(const Stored& blob) const;

    BlobStore m_blobs;
    Snapshot m_latest;
    QList<Stored> m_parts;
};

} // namespace retort
