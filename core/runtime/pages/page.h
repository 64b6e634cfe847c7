#pragma once

#include "core/files/blob_store.h"
#include "core/runtime/output_item.h"

#include <QMap>

namespace retort {

/// A page with scripts, in a BlobStore.
struct Page {
    static constexpr qint64 maxBytes = 64 << 20;

    FileVersion file;
    QStringList libraries; ///< Their hashes.

    bool operator==(const Page&) const = default;
};

/// A page in memory.
struct PageSource {
    QByteArray html;
    QMap<QString, QByteArray> libraries; ///< By hash.
};

/// The item must have a page form.
Page pageOf(const OutputItem& item);

// These block.
Result<PageSource> readPage(const BlobStore& blobs, const Page& page);
/// With its libraries inside it, for a browser anywhere.
Result<QByteArray> selfContained(const BlobStore& blobs, const Page& page);

} // namespace retort
