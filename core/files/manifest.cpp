#include "core/files/manifest.h"
#include "core/base/json.h"

#include "core/files/snapshot.h"

namespace retort {
namespace {

constexpr qint64 maxManifestBytes = 128 << 20;

JsonObject readJson(const BlobStore& blobs, const QString& hash)
{
    return Json::fromText(blobs.read(hash, maxManifestBytes).value_or(QByteArray())).toObject();
}

PathState stateIn(const JsonObject& json, PathState::Kind kind)
{
    PathState state{kind, json["hash"].toString(), json["size"].toInteger(), json["executable"].toBool()};
    state.link = json["link"].toString();
    if (!state.link.isEmpty())
        state.kind = PathState::Kind::Link;
    if (json.contains("mode"))
        state.mode = int(json["mode"].toInteger());
    if (json.contains("modified"))
        state.modified = json["modified"].toInteger();
    return state;
}

void addPaths(const JsonObject& list, QMap<QString, PathState>& paths, bool impliesFolders)
{
    const PathState folder{PathState::Kind::Folder};
    for (const auto& item : list["folders"].toArray()) {
        const JsonObject described = item.toObject();
        paths.insert(item.isString() ? item.toString() : described["path"].toString(), stateIn(described, folder.kind));
    }
    for (const auto& item : list["files"].toArray()) {
        const JsonObject file = item.toObject();
        const QString path = file["path"].toString();
        paths.insert(path, stateIn(file, PathState::Kind::File));
        if (!impliesFolders)
            continue;
        // A manifest need not list the folders that its files imply.
        for (QString above = parentPath(path); !above.isEmpty() && !paths.contains(above); above = parentPath(above))
            paths.insert(above, folder);
    }
}

/// Only since version 3 does a path's part follow from its name, and is every folder listed.
bool isReadableInParts(const JsonObject& top)
{
    return top["version"] == 3;
}

Result<Manifest> readParts(const BlobStore& blobs, const JsonObject& top, const QSet<QString>& skipped)
{
    const auto damaged =
        failure(QCoreApplication::translate("Manifest", "The record of the files at that time is missing or damaged."));
    if (top["version"] != 1 && top["version"] != 2 && top["version"] != 3)
        return damaged;
    Manifest manifest{.partialFolders = top["partial"].toStringList(), .parts = top["parts"].toStringList()};
    addPaths(top, manifest.paths, true);
    for (const QString& partHash : std::as_const(manifest.parts)) {
        if (skipped.contains(partHash))
            continue;
        const JsonObject part = readJson(blobs, partHash);
        if (part["version"] != 1 && part["version"] != 3)
            return damaged;
        addPaths(part, manifest.paths, skipped.isEmpty());
    }
    return manifest;
}

QSet<QString> partsOf(const JsonObject& top)
{
    const QStringList parts = isReadableInParts(top) ? top["parts"].toStringList() : QStringList();
    return {parts.cbegin(), parts.cend()};
}

} // namespace

Result<Manifest> Manifest::read(const BlobStore& blobs, const QString& hash)
{
    return readParts(blobs, readJson(blobs, hash), {});
}

Result<Manifest> Manifest::readFor(const BlobStore& blobs, const QString& hash, const QStringList& paths)
{
    const JsonObject top = readJson(blobs, hash);
    const QStringList parts = top["parts"].toStringList();
    QSet<QString> skipped = partsOf(top);
    for (const QString& path : skipped.isEmpty() ? QStringList() : paths)
        skipped.remove(parts[partOf(path, parts.size())]);
    return readParts(blobs, top, skipped);
}

Result<std::pair<Manifest, Manifest>> Manifest::readPair(const BlobStore& blobs, const QString& one,
                                                         const QString& other)
{
    const JsonObject first = readJson(blobs, one);
    const JsonObject second = readJson(blobs, other);
    const QSet<QString> shared = partsOf(first) & partsOf(second);
    return readParts(blobs, first, shared).and_then([&](const Manifest& before) {
        return readParts(blobs, second, shared).transform([&](const Manifest& after) {
            return std::pair(before, after);
        });
    });
}

// FNV-1a, as qHash differs between machines.
qsizetype Manifest::partOf(const QString& path, qsizetype partCount)
{
    quint32 hash = 2166136261U;
    for (const QChar c : path)
        hash = (hash ^ c.unicode()) * 16777619U;
    return (hash >> 16) % partCount;
}

Manifest Manifest::of(const Snapshot& snapshot)
{
    Manifest manifest{.partialFolders = snapshot.partialFolders.values()};
    for (const Listing& listing : snapshot.listings) {
        for (const SnapshotEntry& entry : listing)
            manifest.paths.insert(entry.path, entry.state());
    }
    return manifest;
}

bool Manifest::knows(const QString& path) const
{
    return paths.contains(path) || std::ranges::none_of(partialFolders, [&](const QString& folder) {
               return folder.isEmpty() || path.startsWith(folder + '/');
           });
}

QList<PathChange> Manifest::changesTo(const Manifest& later) const
{
    QList<PathChange> changes = allChangesTo(later);
    changes.removeIf([](const PathChange& change) {
        return change.to.kind == PathState::Kind::Folder ? change.from.kind == change.to.kind
                                                         : isAlike(change.from, change.to);
    });
    return changes;
}

QList<PathChange> Manifest::allChangesTo(const Manifest& later) const
{
    QMap<QString, PathState> all = paths;
    all.insert(later.paths);
    QList<PathChange> changes;
    for (auto path = all.keyBegin(); path != all.keyEnd(); ++path) {
        const PathChange change{*path, paths.value(*path), later.paths.value(*path)};
        if (!isExactly(change.from, change.to) && knows(*path) && later.knows(*path))
            changes << change;
    }
    return changes;
}

bool isSameContent(const PathState& one, const PathState& other)
{
    using enum PathState::Kind;
    const auto isOldLink = [](const PathState& state) { return state == PathState{File}; };
    if (one.kind != other.kind)
        return (one.kind == Link && isOldLink(other)) || (other.kind == Link && isOldLink(one));
    if (one.kind != File)
        return one.link == other.link;
    if (!one.hash.isEmpty() && !other.hash.isEmpty())
        return one.hash == other.hash;
    // Without a version, the size and the time are all that there is to go by.
    if (one.modified && other.modified)
        return one.size == other.size && one.modified == other.modified;
    return one.size == other.size && one.hash == other.hash;
}

bool isAlike(const PathState& one, const PathState& other)
{
    return isSameContent(one, other) &&
           (one.mode && other.mode ? one.mode == other.mode : one.executable == other.executable);
}

bool isExactly(const PathState& one, const PathState& other)
{
    return isAlike(one, other) && (!one.modified || !other.modified || one.modified == other.modified);
}

QHash<QString, QString> movesAmong(const QList<PathChange>& changes)
{
    // Files of one archive can have the same size and time, so the name must agree too, or the pair be the only one.
    using Likeness = std::pair<qint64, qint64>;
    QMap<Likeness, QStringList> going;
    QMap<Likeness, QStringList> coming;
    for (const auto& [path, from, to] : changes) {
        const bool goes = to.kind == PathState::Kind::Nothing;
        const PathState& file = goes ? from : to;
        if (file.kind == PathState::Kind::File && file.hash.isEmpty() && file.modified &&
            (goes || from.kind == PathState::Kind::Nothing))
            (goes ? going : coming)[{file.size, *file.modified}] << path;
    }
    QHash<QString, QString> moves;
    for (const auto& [likeness, targets] : coming.asKeyValueRange()) {
        QStringList sources = going.value(likeness);
        for (const QString& target : targets) {
            const auto source = std::ranges::find_if(sources, [&](const QString& path) {
                return (targets.size() == 1 && sources.size() == 1) || path.section('/', -1) == target.section('/', -1);
            });
            if (source != sources.end())
                moves.insert(target, sources.takeAt(source - sources.begin()));
        }
    }
    return moves;
}

QList<PathChange> reversed(QList<PathChange> changes)
{
    std::ranges::reverse(changes);
    for (PathChange& change : changes)
        std::swap(change.from, change.to);
    return changes;
}

QList<PathChange> combined(const QList<PathChange>& inOrder)
{
    QMap<QString, PathChange> byPath;
    for (const PathChange& change : inOrder) {
        if (const auto earlier = byPath.find(change.path); earlier != byPath.end())
            earlier->to = change.to;
        else
            byPath.insert(change.path, change);
    }
    QList<PathChange> changes = byPath.values();
    changes.removeIf([](const PathChange& change) { return isExactly(change.from, change.to); });
    return changes;
}

} // namespace retort
