#include "core/files/workspace.h"

#include "core/files/attachment.h"
#include "core/files/credential_files.h"
#include "core/files/manifest_writer.h"
#include "core/files/protected_folders.h"
#include "core/files/snapshotter.h"
#include "core/files/user_saves.h"

#include <QDir>

#include <filesystem>

namespace retort {

Result<std::shared_ptr<Workspace>> Workspace::open(const QString& folder, const QString& stateFolder, BlobStore blobs,
                                                   const SnapshotLimits& limits)
{
    if (folder.isEmpty())
        return failure(tr("The workspace has no folder. Name one."));
    const QString resolved = resolvedPath(folder);
    if (const auto allowed = checkMayBeShared(resolved, {stateFolder, blobs.folder()}); !allowed)
        return failure(allowed.error());

    QDir().mkpath(stateFolder);
    std::shared_ptr<Workspace> workspace(new Workspace(resolved, stateFolder, std::move(blobs), limits));
    if (const auto root = workspace->openRoot(); !root)
        return failure(root.error());
    return workspace;
}

Workspace::Workspace(QString folder, const QString& stateFolder, BlobStore blobs, const SnapshotLimits& limits)
    : m_folder(std::move(folder)), m_stateFolder(stateFolder), m_blobs(std::move(blobs)), m_limits(limits),
      m_snapshotter(std::make_unique<Snapshotter>(m_blobs, limits, stateFolder + "/stat-index")),
      m_manifests(std::make_unique<ManifestWriter>(m_blobs))
{
}

Workspace::~Workspace() = default;

QString Workspace::folder() const
{
    return m_folder;
}

Result<FileVersion> Workspace::attach(const QString& sourcePath, const StopCheck& isStopped)
{
    const auto root = openRoot();
    if (!root)
        return failure(root.error());
    const auto attachment = placeAttachment(sourcePath, m_folder, *root, isStopped);
    if (!attachment)
        return failure(tr("Could not attach %1: %2").arg(sourcePath, attachment.error()));
    return keep(*attachment);
}

Result<QList<FileVersion>> Workspace::attachFolder(const QString& sourcePath, const StopCheck& isStopped)
{
    const auto root = openRoot();
    if (!root)
        return failure(root.error());
    QList<FileVersion> files;
    const Result<> placed =
        placeFolder(sourcePath, m_folder, *root, isStopped, [&](const PlacedFile& file) { files << keep(file); });
    if (!placed)
        return failure(tr("Could not attach %1: %2").arg(sourcePath, placed.error()));
    return files;
}

FileVersion Workspace::keep(const PlacedFile& attachment)
{
    SnapshotEntry entry = isCredentialFile(attachment.path) ? SnapshotEntry{.status = attachment.content.status}
                                                            : ContentKeeper(m_blobs, m_limits).keep(attachment.content);
    entry.path = attachment.path;
    // A file attached during a run is not one of the run's results.
    if (m_run)
        m_run->before.insert(entry);
    return FileVersion{attachment.path, entry.hash, entry.status.size};
}

Result<bool> Workspace::saveForUser(const QString& path, const QByteArray& content, const QString& formerHash)
{
    return openRoot().and_then(
        [&](const FolderHandle& root) { return UserSaves(m_stateFolder).save(root, path, content, formerHash); });
}

Result<QString> Workspace::record()
{
    return openRoot().and_then([this](const FolderHandle& root) { return m_manifests->store(record(root)); });
}

Result<FolderHandle> Workspace::lock() const
{
    auto root = openRoot();
    if (root && (m_run || !root->tryLock()))
        return failure(tr("Another run is using %1. Wait for it to end, or choose another workspace.").arg(m_folder));
    return root;
}

Result<QString> Workspace::beginRun()
{
    auto root = lock();
    if (!root)
        return failure(root.error());
    Snapshot before = record(*root);
    auto manifest = m_manifests->store(before);
    if (manifest)
        m_run = Run{std::move(*root), std::move(before)};
    return manifest;
}

Result<WorkspaceChanges> Workspace::endRun()
{
    const std::optional<Run> run = std::exchange(m_run, std::nullopt);
    if (!run)
        return failure(tr("No run has begun in %1.").arg(m_folder));

    // Opened anew, because unconfined code can delete the folder or put another in its place.
    const auto root = m_isPinned ? run->lockedRoot.folder({}) : openRoot();
    if (!root)
        return failure(root.error());
    const Snapshot after = record(*root);
    WorkspaceChanges changes{.files = changesBetween(run->before, after), .notes = after.notes + run->before.notes};
    changes.notes.removeDuplicates();
    changes.paths = pathChangesBetween(run->before, after);
    changes.savedByUser = UserSaves(m_stateFolder).among(changes.paths);

    // The list of changes is worth having even when the disk has no room for the manifest.
    if (const auto manifest = m_manifests->store(after))
        changes.snapshot = *manifest;
    else
        changes.notes << manifest.error();
    return changes;
}

Result<WorkspaceChanges> Workspace::endLostRun(const QString& before)
{
    const Result<Manifest> earlier = Manifest::read(m_blobs, before);
    const Result<FolderHandle> root = earlier ? openRoot() : failure(earlier.error());
    if (!root)
        return failure(root.error());
    const Snapshot after = record(*root);
    return m_manifests->store(after).transform([&](const QString& hash) {
        const QList<PathChange> paths = earlier->allChangesTo(Manifest::of(after));
        return WorkspaceChanges{hash, fileChangesIn(paths), after.notes, paths, UserSaves(m_stateFolder).among(paths)};
    });
}

void Workspace::setHurried(bool hurried)
{
    m_snapshotter->setHurried(hurried);
}

Result<FolderHandle> Workspace::openRoot() const
{
    if (resolvedPath(m_folder) != m_folder)
        return failure(tr("The workspace %1 has been replaced by a link. Remove the link to go on.").arg(m_folder));
    std::error_code error;
    if (!m_isPinned)
        std::filesystem::create_directories(QDir(m_folder).filesystemPath(), error);
    auto root = FolderHandle::open(m_folder);
    if (!root) {
        return failure(tr("Could not open the workspace %1: %2. Choose a folder that you can write to.")
                           .arg(m_folder, error ? QString::fromStdString(error.message()) : root.error()));
    }
    return root;
}

Snapshot Workspace::record(const FolderHandle& root)
{
    Snapshot snapshot = m_snapshotter->record(root);
    m_notKept.clear();
    m_withoutRoom.clear();
    for (const Listing& listing : std::as_const(snapshot.listings)) {
        for (const SnapshotEntry& entry : listing) {
            if (entry.hash.isEmpty() && entry.status.kind == FileStatus::Kind::File && !isCredentialFile(entry.path))
                m_notKept << entry.path;
            if (entry.lacksRoom)
                m_withoutRoom << entry.path;
        }
    }
    m_notKept.sort();
    m_withoutRoom.sort();
    return snapshot;
}

} // namespace retort
