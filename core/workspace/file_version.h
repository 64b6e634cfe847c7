#pragma once

#include <QString>

namespace retort {

/// One stored version of a workspace file.
struct FileVersion {
    QString path; ///< Relative to the workspace, with forward slashes.
    QString hash; ///< Names the content in the BlobStore; empty when the content was not kept.
    qint64 size = 0;

    bool operator==(const FileVersion&) const = default;
};

struct FileChange {
    enum class Kind { Added, Modified, Deleted };

    Kind kind = Kind::Added;
    FileVersion file; ///< For a deletion, the last version.
    QString note;     ///< Why the content was not kept, or that other programs run this file by themselves.
};

} // namespace retort
