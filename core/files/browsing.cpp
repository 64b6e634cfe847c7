#include "core/files/browsing.h"

#include "core/files/content_keeper.h"
#include "core/files/credential_files.h"
#include "core/files/place.h"

namespace retort {

std::optional<FileStatus> statusInWorkspace(const QString& workspace, const QString& path)
{
    const Result<FileStatus> status = FolderHandle::open(workspace).and_then([&](const FolderHandle& root) {
        return path.isEmpty() ? root.status(".") : Place::open(root, path).and_then(&Place::status);
    });
    return status ? std::optional(*status) : std::nullopt;
}

Result<QList<FolderEntry>> folderEntries(const QString& workspace, const QString& path)
{
    const Result<FolderHandle> folder = FolderHandle::open(workspace).and_then(
        [&](const FolderHandle& root) { return root.folder(namesInPath(path)); });
    if (!folder)
        return failure(folder.error());
    return folder->names(SnapshotLimits().entries).transform([&](const QByteArrayList& names) {
        QList<FolderEntry> entries;
        for (const QByteArray& name : names) {
            if (const auto status = folder->status(name); status && name != ".git" && name != stagingName)
                entries.append({childPath(path, name), status->kind});
        }
        std::ranges::sort(entries, [](const FolderEntry& one, const FolderEntry& other) {
            if (one.isFolder() != other.isFolder())
                return one.isFolder();
            const int order = one.path.compare(other.path, Qt::CaseInsensitive);
            return order == 0 ? one.path < other.path : order < 0;
        });
        return entries;
    });
}

bool isProjectContent(const FolderEntry& entry)
{
    static const QStringList generated{"__pycache__", "node_modules", "site-packages", "venv", "renv"};
    const QString name = entry.name();
    if (name.startsWith('.'))
        return false;
    return entry.isFolder() ? !generated.contains(name)
                            : entry.kind == FileStatus::Kind::File && !isCredentialFile(entry.path);
}

QList<FolderEntry> projectContents(const QString& workspace)
{
    const SnapshotLimits limits;
    QList<FolderEntry> contents;
    const auto add = [&](const QString& folder) {
        const QList<FolderEntry> entries = folderEntries(workspace, folder).value_or(QList<FolderEntry>());
        std::ranges::copy_if(entries, std::back_inserter(contents), isProjectContent);
    };
    add({});
    for (qsizetype next = 0; next < contents.size() && contents.size() < limits.entries; ++next) {
        if (contents.at(next).isFolder() && contents.at(next).path.count('/') < limits.depth)
            add(QString(contents.at(next).path));
    }
    return contents;
}

int fitOfName(QStringView path, QStringView typed)
{
    if (!path.contains(typed, Qt::CaseInsensitive))
        return -1;
    const QStringView name = path.sliced(path.lastIndexOf('/') + 1);
    if (name.compare(typed, Qt::CaseInsensitive) == 0 || path.compare(typed, Qt::CaseInsensitive) == 0)
        return 0;
    if (name.startsWith(typed, Qt::CaseInsensitive) || path.startsWith(typed, Qt::CaseInsensitive))
        return 1;
    return name.contains(typed, Qt::CaseInsensitive) ? 2 : 3;
}

QList<FolderEntry> entriesThatFit(const QList<FolderEntry>& entries, const QString& typed, qsizetype most)
{
    QMap<int, QList<FolderEntry>> byFit;
    for (const FolderEntry& entry : entries) {
        if (const int fit = fitOfName(entry.path, typed); fit >= 0 && byFit[fit].size() < most)
            byFit[fit] << entry;
    }
    QList<FolderEntry> best;
    for (const QList<FolderEntry>& equals : std::as_const(byFit))
        best += equals;
    return best.mid(0, most);
}

Result<FileVersion> keepCurrentVersion(const QString& workspace, const QString& path, const BlobStore& blobs,
                                       const QString& likelyHash, const std::function<bool()>& isStopped)
{
    return openInWorkspace(workspace, path).and_then([&](const OpenFile& file) -> Result<FileVersion> {
        const SnapshotEntry kept = ContentKeeper(blobs, {}, {}, isStopped).keep(file, likelyHash);
        if (kept.hash.isEmpty())
            return failure(kept.whyNotKept);
        return FileVersion{path, kept.hash, kept.status.size};
    });
}

Result<OpenFile> openInWorkspace(const QString& workspace, const QString& path)
{
    if (isCredentialFile(path)) {
        return failure(QCoreApplication::translate(
            "retort::Browsing", "It may hold keys or passwords, so Retort neither shows it nor keeps a copy."));
    }
    return FolderHandle::open(workspace)
        .and_then([&](const FolderHandle& root) { return Place::open(root, path); })
        .and_then([](const Place& place) { return place.folder.openFile(place.name); })
        .transform_error([](const QString& reason) { return QString(reason + '.'); });
}

} // namespace retort
