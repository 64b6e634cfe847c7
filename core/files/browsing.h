#pragma once

#include "core/files/blob_store.h"
#include "core/files/file_version.h"
#include "core/files/snapshot.h"

// Looking at a workspace as it is now. These take its canonical path, block, and follow no link.
namespace retort {

struct FolderEntry {
    QString path; ///< Relative to the workspace.
    FileStatus::Kind kind = FileStatus::Kind::File;

    QString name() const { return path.sliced(path.lastIndexOf('/') + 1); }
    bool isFolder() const { return kind == FileStatus::Kind::Folder; }
    bool operator==(const FolderEntry&) const = default;
};

/// Nothing if there is no such path. The empty one is the workspace itself.
std::optional<FileStatus> statusInWorkspace(const QString& workspace, const QString& path);

/// Folders first, then by name. Without Git's own folder, and with no more than a snapshot would list.
Result<QList<FolderEntry>> folderEntries(const QString& workspace, const QString& path);

/// Whether a person would call it part of their work: it is not hidden, a cache, a folder of packages or a credential.
bool isProjectContent(const FolderEntry& entry);

/// Those files and folders at any depth, shallow ones first, up to a snapshot's limits.
QList<FolderEntry> projectContents(const QString& workspace);

/// How well the typed letters fit a name or a path. Lower is better, and negative is not at all.
int fitOfName(QStringView path, QStringView typed);
/// The best fits, and among equals the earlier.
QList<FolderEntry> entriesThatFit(const QList<FolderEntry>& entries, const QString& typed, qsizetype most);

/// Fails for a credential file. The error is a sentence that does not name the file.
Result<OpenFile> openInWorkspace(const QString& workspace, const QString& path);
/// Puts the content of such a file in the store, where previews read it.
Result<FileVersion> keepCurrentVersion(const QString& workspace, const QString& path, const BlobStore& blobs,
                                       const QString& likelyHash, const std::function<bool()>& isStopped);

} // namespace retort
