#include "core/files/manifest_writer.h"

#include "core/files/manifest.h"

namespace retort {
namespace {

constexpr qsizetype mostInOnePiece = 2000;
constexpr qsizetype partsOfALargeOne = 64;

using Entries = QList<const SnapshotEntry*>;

JsonArray sortedArray(const QSet<QString>& paths)
{
    QStringList sorted = paths.values();
    sorted.sort();
    return JsonArray(sorted);
}

JsonObject listOf(Entries entries, const QSet<QString>& partialFolders)
{
    std::ranges::sort(entries, [](const SnapshotEntry* a, const SnapshotEntry* b) { return a->path < b->path; });
    JsonArray files;
    JsonArray folders;
    for (const SnapshotEntry* entry : std::as_const(entries)) {
        JsonObject file{{"path", entry->path}, {"modified", qint64(entry->status.modified.count())}};
        if (entry->status.mode)
            file["mode"] = *entry->status.mode;
        if (entry->isFolder()) {
            folders << std::move(file);
            continue;
        }
        file["size"] = entry->status.size;
        if (!entry->link.isEmpty())
            file["link"] = entry->link;
        if (!entry->hash.isEmpty())
            file["hash"] = entry->hash;
        if (entry->status.executable)
            file["executable"] = true;
        files << std::move(file);
    }
    return {{"version", 3}, {"files", files}, {"folders", folders}, {"partial", sortedArray(partialFolders)}};
}

} // namespace

Result<QString> ManifestWriter::store(const Snapshot& snapshot)
{
    const bool isWhole = snapshot.entryCount() <= mostInOnePiece;
    const qsizetype partCount = isWhole ? 1 : partsOfALargeOne;
    QList<Stored> parts = m_parts;
    if (parts.size() != partCount || snapshot.partialFolders != m_latest.partialFolders)
        parts = QList<Stored>(partCount);
    for (const auto [before, after] : differingEntries(m_latest, snapshot))
        parts[Manifest::partOf((after ? after : before)->path, partCount)] = {};

    QMap<qsizetype, Entries> due;
    for (qsizetype part = 0; part < partCount; ++part) {
        if (!isStored(parts[part]))
            due.insert(part, {});
    }
    for (const Listing& listing : due.isEmpty() ? QList<Listing>() : snapshot.listings.values()) {
        for (const SnapshotEntry& entry : listing) {
            if (const auto part = due.find(Manifest::partOf(entry.path, partCount)); part != due.end())
                part->append(&entry);
        }
    }
    for (const auto& [part, entries] : due.asKeyValueRange()) {
        const Result<Stored> stored = put(listOf(entries, isWhole ? snapshot.partialFolders : QSet<QString>()));
        if (!stored)
            return failure(stored.error());
        parts[part] = *stored;
    }
    m_parts = parts;
    m_latest = snapshot;
    if (isWhole)
        return parts.first().hash;

    JsonArray hashes;
    for (const Stored& part : std::as_const(parts))
        hashes << part.hash;
    return put({{"version", 3}, {"parts", hashes}, {"partial", sortedArray(snapshot.partialFolders)}})
        .transform([](const Stored& stored) { return stored.hash; });
}

Result<ManifestWriter::Stored> ManifestWriter::put(const JsonObject& json) const
{
    const QByteArray content = json.dump(Json::Form::Canonical);
    return m_blobs.put(content).transform([&](const QString& hash) { return Stored{hash, content.size()}; });
}

bool ManifestWriter::isStored(const Stored& blob) const
{
    return !blob.hash.isEmpty() && m_blobs.contains(blob.hash, blob.size);
}

} // namespace retort
