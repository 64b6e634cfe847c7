#pragma once

#include "core/workspace/folder_handle.h"

namespace retort {

struct PlacedFile {
    QString path; ///< Relative to the workspace.
    OpenFile content;
};

/// Copies a file of the user's into the workspace, unless it or an equal file of its name is there already.
/// The error is the bare reason.
Result<PlacedFile> placeAttachment(const QString& sourcePath, const QString& workspacePath, const FolderHandle& root);

} // namespace retort
