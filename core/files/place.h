#pragma once

#include "core/base/platform/folder_handle.h"
#include "core/files/blob_store.h"
#include "core/files/file_version.h"

namespace retort {

/// One path of a workspace, as its open folder and its name there. Errors are bare reasons.
struct Place {
    Q_DECLARE_TR_FUNCTIONS(retort::Restore)

public:
    FolderHandle folder;
    QByteArray name;

    static Result<Place> open(const FolderHandle& root, const QString& path);

    Result<FileStatus> status() const { return folder.status(name); }
    Result<> moveTo(const Place& other) const { return folder.move(name, other.folder, other.name); }

    /// Makes that file or link under a name that is free, with its mode and time. The content is checked.
    Result<> make(const BlobStore& blobs, const PathState& state) const;
    Result<> makeFile(QIODevice& source, const PathState& state) const;
    /// Of the mode and the time, those that the state has.
    Result<> setAttributes(const PathState& state) const;
};

} // namespace retort
