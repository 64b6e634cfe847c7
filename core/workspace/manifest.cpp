#include "core/workspace/manifest.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace retort {
namespace {

constexpr qint64 maxManifestBytes = 128 << 20;

QString parentOf(const QString& path)
{
    return path.left(std::max<qsizetype>(path.lastIndexOf('/'), 0));
}

} // namespace

Result<Manifest> Manifest::read(const BlobStore& blobs, const QString& hash)
{
    const QJsonDocument json = QJsonDocument::fromJson(blobs.read(hash, maxManifestBytes).value_or(QByteArray()));
    if (json["version"] != 1)
        return failure(
            QCoreApplication::translate("Manifest", "The record of the files at that time is missing or damaged."));
    Manifest manifest{.partialFolders = json["partial"].toVariant().toStringList()};
    const PathState folder{PathState::Kind::Folder};
    for (const auto& path : json["folders"].toArray())
        manifest.paths.insert(path.toString(), folder);
    for (const auto& item : json["files"].toArray()) {
        const QJsonObject file = item.toObject();
        const QString path = file["path"].toString();
        manifest.paths.insert(path, {PathState::Kind::File, file["hash"].toString(), file["size"].toInteger(),
                                     file["executable"].toBool()});
        // A manifest need not list the folders that its files imply.
        for (QString above = parentOf(path); !above.isEmpty() && !manifest.paths.contains(above);
             above = parentOf(above))
            manifest.paths.insert(above, folder);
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
    QMap<QString, PathState> all = paths;
    all.insert(later.paths);
    QList<PathChange> changes;
    for (auto path = all.keyBegin(); path != all.keyEnd(); ++path) {
        const PathChange change{*path, paths.value(*path), later.paths.value(*path)};
        if (change.from != change.to && knows(*path) && later.knows(*path))
            changes << change;
    }
    return changes;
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
    changes.removeIf([](const PathChange& change) { return change.from == change.to; });
    return changes;
}

} // namespace retort
