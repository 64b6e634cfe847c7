#pragma once

#include <QStringList>

#include <optional>

namespace retort {

/// One stored version of a workspace file.
struct FileVersion {
    QString path; ///< Relative to the workspace, with forward slashes.
    QString hash; ///< Names the content in the BlobStore; empty when the content was not kept.
    qint64 size = 0;

    bool operator==(const FileVersion&) const = default;
};

/// What is at a path at one moment.
struct PathState {
    enum class Kind { Nothing, File, Folder, Link };

    Kind kind = Kind::Nothing;
    QString hash; ///< Empty for a file whose content was not kept.
    qint64 size = 0;
    bool executable = false;
    // Older records have neither of these, and Windows has no modes.
    std::optional<int> mode;
    std::optional<qint64> modified; ///< Nanoseconds since 1970.
    QString link;                   ///< Where it leads.

    bool isFileOrLink() const { return kind == Kind::File || kind == Kind::Link; }
    bool operator==(const PathState&) const = default;
};

struct PathChange {
    QString path;
    PathState from;
    PathState to;

    bool operator==(const PathChange&) const = default;
};

/// The paths of the workspace that a run used.
struct FileUse {
    // As its interpreter saw it. Only `read` and `isComplete` are stored.
    QStringList read;
    QStringList written;
    QStringList trees;       ///< Moved or removed, with all that they hold.
    bool isComplete = false; ///< Nothing ran that could use files unseen.

    // Of the paths that changed in the time of the run.
    QStringList others;   ///< Somebody else changed them.
    QStringList doubtful; ///< Nothing tells who changed them.
};

struct FileChange {
    enum class Kind { Added, Modified, Deleted };

    Kind kind = Kind::Added;
    FileVersion file; ///< For a deletion, the last version.
    QString note;     ///< Why the content was not kept, or that other programs run this file by themselves.
};

} // namespace retort
