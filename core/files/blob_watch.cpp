#include "core/files/blob_watch.h"

#include <QDir>

namespace retort {
namespace {

/// For fewer entries, it is quicker to look for each.
constexpr qsizetype worthWatching = 500;

int shelfOf(const QString& hash)
{
    const auto digit = [](QChar c) { return (c <= '9' ? c.unicode() - '0' : c.unicode() - 'a' + 10) & 0xf; };
    return hash.size() < 2 ? 0 : digit(hash[0]) * 16 + digit(hash[1]);
}

} // namespace

void BlobWatch::look(const Snapshot& known, std::chrono::nanoseconds stillSince)
{
    ++m_looks;
    m_untouched.reset();
    const QHash<int, FileStatus> before = std::exchange(m_seen, {});
    const QString folder = known.entryCount() < worthWatching ? QString() : QDir(m_blobs.folder()).canonicalPath();
    if (folder.isEmpty())
        return;
    const Result<FolderHandle> store = FolderHandle::open(folder);
    for (int shelf = 0; store && shelf < shelfCount; ++shelf) {
        const Result<FileStatus> status = store->status(QByteArray::number(shelf, 16).rightJustified(2, '0'));
        if (!status || status->kind != FileStatus::Kind::Folder || status->changed >= stillSince)
            continue;
        m_seen.insert(shelf, *status);
        m_untouched[shelf] = before.value(shelf) == *status;
    }
}

bool BlobWatch::stillHas(const SnapshotEntry& entry) const
{
    // Pieces are counted once, for what a power cut took. After that they go only with their list.
    if (m_looks == 1)
        return m_blobs.contains(entry.hash, entry.status.size);
    return m_untouched[shelfOf(entry.hash)] || m_blobs.lists(entry.hash, entry.status.size);
}

} // namespace retort
