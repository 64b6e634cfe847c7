#pragma once

#include "core/files/blob_store.h"
#include "core/files/edits/block_match.h"
#include "core/files/file_version.h"

// Changing the text files of a workspace. These block, and follow no link.
namespace retort {

class Workspace;

struct EditedFile {
    QString path;
    std::optional<FileContent> before; ///< Nothing for a new file.
    QByteArray after;
};

/// What an edit would do to the files as they are.
struct EditPlan {
    std::optional<EditRefusal> refusal; ///< With one, the rest is empty.
    QList<EditedFile> files;
    QString diff;  ///< Unified.
    QString basis; ///< A hash of the files before and after, so the same only for the very same change.
};

/// Changes nothing.
EditPlan planEdit(const Workspace& workspace, const QString& text);

/// Writes all of the files or none, and only if they are still as they were read. The caller has locked the workspace.
/// Returns the paths as a run's use of files.
Result<FileUse> writeEditedFiles(const Workspace& workspace, const BlobStore& blobs, const QList<EditedFile>& files);

} // namespace retort
