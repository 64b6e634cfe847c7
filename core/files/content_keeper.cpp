#include "core/files/content_keeper.h"

#include "core/files/content.h"

namespace retort {

ContentKeeper::ContentKeeper(BlobStore blobs, const SnapshotLimits& limits, std::function<qint64()> knownBytes,
                             std::function<bool()> isStopped)
    : m_blobs(std::move(blobs)), m_limits(limits), m_knownBytes(std::move(knownBytes)),
      m_isStopped(std::move(isStopped))
{
}

SnapshotEntry ContentKeeper::keep(const OpenFile& source, const QString& likelyHash)
{
    const Result<QString> hash = store(*source.file, source.status.size, likelyHash);
    if (hash)
        return {.status = source.status, .hash = *hash};
    // A quota shows only when a write fails, and those errors name the store.
    const bool isStoresFault = hash.error() == BlobStore::noRoom() || hash.error().contains(m_blobs.folder());
    return {.status = source.status, .whyNotKept = tr("Not kept: %1").arg(hash.error()), .lacksRoom = isStoresFault};
}

qint64& ContentKeeper::room()
{
    if (!m_room)
        m_room = std::min(m_blobs.room(), m_limits.roomBytes);
    return *m_room;
}

// A sparse file costs nothing to make, but time to read. What could not fit if it were real is not read.
bool ContentKeeper::mayRead(qint64 size)
{
    constexpr qint64 alwaysRead = 2LL << 30;
    if (m_read + size > alwaysRead && !m_mostToRead)
        m_mostToRead = m_read + alwaysRead + room() + (m_knownBytes ? m_knownBytes() : 0);
    if (m_mostToRead && size > *m_mostToRead - m_read)
        return false;
    m_read += size;
    return true;
}

Result<QString> ContentKeeper::store(QFile& file, qint64 size, const QString& likelyHash)
{
    if (size > BlobStore::largestWhole && !mayRead(size))
        return failure(BlobStore::noRoom());
    if (size > BlobStore::largestWhole && m_blobs.contains(likelyHash, size) &&
        hashContent(file, size, m_isStopped) == likelyHash)
        return likelyHash;
    return m_blobs.putFile(file, size, room(), m_isStopped);
}

} // namespace retort
