#include "core/workspace/recorder.h"

#include "core/workspace/content.h"

#include <QLocale>

#include <algorithm>

namespace retort {
namespace {

QString asSize(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 0);
}

// Git's own content store is large, and nothing in it is a result or runs.
bool isGitObjectStore(const QByteArrayList& names)
{
    return names.size() >= 2 && names[names.size() - 2] == ".git" && names.last() == "objects";
}

QString describePartial(const QStringList& folders, const QString& reason)
{
    constexpr qsizetype namedCount = 5;
    QStringList named = folders.mid(0, namedCount);
    if (folders.size() > namedCount)
        named << Recorder::tr("%n more", nullptr, static_cast<int>(folders.size() - namedCount));
    return Recorder::tr("Changes in %1 may be missing from the list. %2").arg(named.join(", "), reason);
}

} // namespace

Recorder::Recorder(BlobStore blobs, const SnapshotLimits& limits, StatIndex known)
    : m_blobs(std::move(blobs)), m_limits(limits), m_known(std::move(known)),
      m_stillSince(std::chrono::system_clock::now().time_since_epoch() - limits.timestampDoubt),
      m_bytesLeft(limits.readBytes), m_entriesLeft(limits.entries)
{
}

Snapshot Recorder::record(const FolderHandle& root)
{
    QMap<QString, QStringList> partialByReason;
    // Level by level, so that a huge tree of packages cannot crowd out the results beside it.
    m_waiting.enqueue({});
    while (!m_waiting.isEmpty()) {
        const Folder folder = m_waiting.dequeue();
        if (!folder.path.isEmpty())
            m_snapshot.folders << folder.path;
        if (const auto listed = list(root, folder); !listed) {
            m_snapshot.partialFolders << folder.path;
            partialByReason[listed.error()] << (folder.path.isEmpty() ? tr("the workspace") : folder.path + '/');
        }
    }
    for (const auto& [reason, folders] : partialByReason.asKeyValueRange())
        m_snapshot.notes << describePartial(folders, reason);
    return std::move(m_snapshot);
}

Result<> Recorder::list(const FolderHandle& root, const Folder& folder)
{
    if (folder.names.size() > m_limits.depth)
        return failure(tr("Folders are followed at most %1 deep.").arg(m_limits.depth));
    const auto handle = root.folder(folder.names);
    auto names = handle ? handle->names(m_entriesLeft + 1) : failure(handle.error());
    if (!names)
        return failure(tr("Reading failed: %1.").arg(names.error()));

    Result<> outcome;
    std::ranges::sort(*names);
    if (names->size() > m_entriesLeft) {
        names->removeLast();
        outcome = failure(tr("At most %L1 files and folders are recorded.").arg(m_limits.entries));
    }
    m_entriesLeft -= names->size();

    for (const QByteArray& name : std::as_const(*names)) {
        const QString path = (folder.path.isEmpty() ? QString() : folder.path + '/') + nameAsText(name);
        const auto status = handle->status(name);
        if (!status)
            outcome = failure(tr("Reading failed: %1.").arg(status.error()));
        else if (status->kind != FileStatus::Kind::Folder)
            m_snapshot.files.insert(path, recordEntry(*handle, name, path, *status));
        else if (const QByteArrayList inner = folder.names + QByteArrayList{name}; !isGitObjectStore(inner))
            m_waiting.enqueue({inner, path});
    }
    return outcome;
}

SnapshotEntry Recorder::recordEntry(const FolderHandle& folder, const QByteArray& name, const QString& path,
                                    const FileStatus& status)
{
    if (status.kind == FileStatus::Kind::Link)
        return {.status = status, .whyNotKept = tr("Not kept: it is a link, and links are never followed.")};
    if (status.kind == FileStatus::Kind::Special)
        return {.status = status, .whyNotKept = tr("Not kept: it is a pipe, socket or device.")};

    SnapshotEntry entry{.status = status, .hash = m_known.hashOf(path, status)};
    if (entry.hash.isEmpty() || !m_blobs.contains(entry.hash, status.size)) {
        const auto source = folder.openFile(name);
        if (!source)
            return {.status = status, .whyNotKept = tr("Not kept: %1.").arg(source.error())};
        entry = recordFile(*source);
    }
    if (!entry.hash.isEmpty() && std::max(entry.status.modified, entry.status.changed) < m_stillSince)
        m_index.remember(path, entry.status, entry.hash);
    return entry;
}

SnapshotEntry Recorder::recordFile(const OpenFile& source)
{
    const auto hash = keep(*source.file, source.status.size);
    if (!hash)
        return {.status = source.status, .whyNotKept = tr("Not kept: %1").arg(hash.error())};
    return {.status = source.status, .hash = *hash};
}

Result<QString> Recorder::keep(QFile& file, qint64 size)
{
    if (size > m_limits.fileBytes)
        return failure(tr("it is larger than %1.").arg(asSize(m_limits.fileBytes)));
    if (size > m_bytesLeft)
        return failure(tr("at most %1 of new content is recorded at a time.").arg(asSize(m_limits.readBytes)));
    m_bytesLeft -= size;

    // Content that is already stored needs neither a write nor room.
    auto hash = hashContent(file, size);
    if (!hash || m_blobs.contains(*hash, size))
        return hash;
    return checkRoom(size).and_then([&] { return m_blobs.putFile(file, size); });
}

Result<> Recorder::checkRoom(qint64 size)
{
    if (m_blobs.freeBytes() - size < m_limits.spareDiskBytes)
        return failure(tr("the disk is almost full. Free some space to have versions kept again."));
    qint64 used = m_blobs.usedBytes();
    if (used + size > m_limits.storeBytes && !std::exchange(m_storeRecounted, true))
        used = m_blobs.recountBytes();
    if (used + size > m_limits.storeBytes) {
        return failure(tr("the stored versions have reached %1. Delete old ones from %2 to make room.")
                           .arg(asSize(m_limits.storeBytes), m_blobs.folder()));
    }
    return {};
}

} // namespace retort
