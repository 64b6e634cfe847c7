#include "core/files/snapshot.h"

#include "core/files/manifest.h"
#include "core/files/self_running_files.h"

#include <QHash>

#include <algorithm>

namespace retort {
namespace {

bool isListedInFull(const Snapshot& snapshot, const QString& path)
{
    for (QString folder = path; !folder.isEmpty();) {
        folder = parentPath(folder);
        if (snapshot.partialFolders.contains(folder))
            return false;
    }
    return true;
}

bool differs(const SnapshotEntry& before, const SnapshotEntry& after)
{
    if (before.hash.isEmpty() || after.hash.isEmpty())
        return before.status != after.status;
    return before.hash != after.hash || before.status.mode != after.status.mode;
}

FileChange describe(FileChange::Kind kind, const SnapshotEntry& entry)
{
    QStringList notes{entry.whyNotKept};
    if (kind != FileChange::Kind::Deleted && isRunByOtherPrograms(entry.path)) {
        notes.prepend(QCoreApplication::translate(
            "Snapshot", "Other programs may run this file by themselves, outside the sandbox. Read it first."));
    }
    return {kind, {entry.path, entry.hash, entry.status.size}, notes.join(' ').trimmed()};
}

void addDifferences(const Listing& before, const Listing& after, QList<EntryPair>& pairs)
{
    if (before.isSharedWith(after))
        return;
    QHash<QString, const SnapshotEntry*> unmatched;
    unmatched.reserve(before.size());
    for (const SnapshotEntry& entry : before)
        unmatched.insert(entry.path, &entry);
    for (const SnapshotEntry& entry : after) {
        const SnapshotEntry* earlier = unmatched.take(entry.path);
        if (!earlier || earlier->status != entry.status || earlier->hash != entry.hash)
            pairs << EntryPair{earlier, &entry};
    }
    for (const SnapshotEntry* gone : std::as_const(unmatched))
        pairs << EntryPair{gone, nullptr};
}

} // namespace

PathState SnapshotEntry::state() const
{
    using enum PathState::Kind;
    const PathState::Kind kind = isFolder() ? Folder : link.isEmpty() ? File : Link;
    return {kind, hash, status.size, status.executable, status.mode, status.modified.count(), link};
}

qsizetype Snapshot::entryCount() const
{
    qsizetype count = 0;
    for (const Listing& listing : listings)
        count += listing.size();
    return count;
}

void Snapshot::insert(const SnapshotEntry& entry)
{
    Listing& listing = listings[parentPath(entry.path)];
    listing.removeIf([&](const SnapshotEntry& other) { return other.path == entry.path; });
    listing << entry;
}

QList<EntryPair> differingEntries(const Snapshot& before, const Snapshot& after)
{
    QList<EntryPair> pairs;
    for (const auto& [folder, listing] : after.listings.asKeyValueRange())
        addDifferences(before.listings.value(folder), listing, pairs);
    for (const auto& [folder, listing] : before.listings.asKeyValueRange()) {
        if (!after.listings.contains(folder))
            addDifferences(listing, {}, pairs);
    }
    return pairs;
}

QList<FileChange> changesBetween(const Snapshot& before, const Snapshot& after)
{
    QList<FileChange> changes;
    for (const auto [earlier, later] : differingEntries(before, after)) {
        const bool wasFile = earlier && !earlier->isFolder();
        const bool isFile = later && !later->isFolder();
        if (wasFile && isFile && differs(*earlier, *later))
            changes << describe(FileChange::Kind::Modified, *later);
        else if (isFile && !wasFile && isListedInFull(before, later->path))
            changes << describe(FileChange::Kind::Added, *later);
        else if (wasFile && !isFile && isListedInFull(after, earlier->path))
            changes << describe(FileChange::Kind::Deleted, *earlier);
    }
    std::ranges::sort(changes, {}, [](const FileChange& change) { return change.file.path; });
    return changes;
}

QList<PathChange> pathChangesBetween(const Snapshot& before, const Snapshot& after)
{
    QList<PathChange> changes;
    for (const auto [earlier, later] : differingEntries(before, after)) {
        const PathChange change{(later ? later : earlier)->path, earlier ? earlier->state() : PathState(),
                                later ? later->state() : PathState()};
        if (!isExactly(change.from, change.to))
            changes << change;
    }
    std::ranges::sort(changes, {}, &PathChange::path);
    return changes;
}

QList<FileChange> fileChangesIn(const QList<PathChange>& changes)
{
    using enum FileChange::Kind;
    QList<FileChange> files;
    for (const auto& [path, from, to] : changes) {
        if (isAlike(from, to) || (!from.isFileOrLink() && !to.isFileOrLink()))
            continue;
        const PathState& last = to.isFileOrLink() ? to : from;
        const FileChange::Kind kind = !to.isFileOrLink() ? Deleted : from.isFileOrLink() ? Modified : Added;
        files << describe(kind, {.path = path, .status = {.size = last.size}, .hash = last.hash});
    }
    return files;
}

QString parentPath(const QString& path)
{
    return path.left(std::max<qsizetype>(path.lastIndexOf('/'), 0));
}

QString childPath(const QString& folder, const QByteArray& name)
{
    return folder.isEmpty() ? nameAsText(name) : folder + '/' + nameAsText(name);
}

QString nameAsText(const QByteArray& name)
{
    constexpr QChar escape = QChar::ReplacementCharacter;
    QString text = QString::fromUtf8(name);
    if (!text.contains(escape) && text.toUtf8() == name)
        return text;
    text.clear();
    for (const uchar byte : name)
        text += byte < 0x80 ? QString(QChar(byte)) : escape + QString::number(byte, 16);
    return text;
}

QByteArray nameFromText(const QString& text)
{
    const QStringList pieces = text.split(QChar::ReplacementCharacter);
    QByteArray name = pieces.first().toUtf8();
    for (const QString& piece : pieces.sliced(1))
        name += QByteArray::fromHex(piece.left(2).toLatin1()) + piece.mid(2).toUtf8();
    return name;
}

QByteArrayList namesInPath(const QString& path)
{
    QByteArrayList names;
    if (!path.isEmpty())
        std::ranges::transform(path.split('/'), std::back_inserter(names), nameFromText);
    return names;
}

} // namespace retort
