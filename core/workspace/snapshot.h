#pragma once

#include "core/workspace/file_version.h"
#include "core/workspace/folder_handle.h"

#include <QMap>
#include <QSet>
#include <QStringList>

namespace retort {

struct SnapshotEntry {
    FileStatus status;
    QString hash;
    QString whyNotKept; ///< Set when the hash is not.
};

/// The workspace at one moment.
struct Snapshot {
    QMap<QString, SnapshotEntry> files; ///< By path.
    QStringList folders;
    QSet<QString> partialFolders; ///< Not listed in full, so a path missing below one may still exist.
    QStringList notes;            ///< Why those folders are partial.

    /// JSON without timestamps, so that equal workspaces have one manifest.
    QByteArray manifest() const;
};

/// By path.
QList<FileChange> changesBetween(const Snapshot& before, const Snapshot& after);

/// A name as it appears in paths. One that is not UTF-8 is escaped, and no two names give the same text.
QString nameAsText(const QByteArray& name);
QByteArray nameFromText(const QString& text);

} // namespace retort
