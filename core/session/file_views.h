#pragma once

#include "core/agent/briefing.h"
#include "core/files/blob_store.h"
#include "core/files/content_kind.h"

namespace retort {

/// The store must outlive it.
ContentReader readerOf(const BlobStore& blobs);

/// Stores the items' forms, and adds the run's image files to them, each picture once. Returns what was lost.
QStringList keepItems(QList<OutputItem>& items, const QList<FileChange>& changes, const QStringList& unpreviewedFiles,
                      const BlobStore& blobs);

} // namespace retort
