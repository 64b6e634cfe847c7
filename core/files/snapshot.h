#pragma once

#include "core/base/platform/folder_handle.h"
#include "core/files/file_version.h"

#include <QMap>
#include <QSet>
#include <QStringList>

namespace retort {

/// A folder at the top of a workspace, there only while files are being restored. No snapshot lists it.
inline constexpr char stagingName[] = ".retort-restoring";

struct SnapshotEntry {
    QByteArray name;
    QString path;
    FileStatus status; ///< Of a folder, only the kind, the mode and the time.
    QString hash;
    QString whyNotKept;     ///< Set when a file has no hash.
    bool settled = false;   ///< It need not be looked at again while its status stays the same.
    bool lacksRoom = false; ///< That is why it has no hash.
    QString link;           ///< Where a link leads.

    PathState state() const;
    bool isFolder() const { return status.kind == FileStatus::Kind::Folder; }
};

/// What one folder holds, in the order that the system lists it.
using Listing = QList<SnapshotEntry>;

/// The workspace at one moment. Snapshots share the listings that did not change, which makes them cheap to compare.
struct Snapshot {
    QMap<QString, Listing> listings; ///< By the folder's path; the top one's is empty.
    QSet<QString> partialFolders;    ///< Not listed in full, so a path missing below one may still exist.
    QStringList notes;               ///< Why those folders are partial.

    qsizetype entryCount() const;
    /// Replaces an entry with the same path.
    void insert(const SnapshotEntry& entry);
};

/// One path in two snapshots; null where it is not listed.
struct EntryPair {
    const SnapshotEntry* before = nullptr;
    const SnapshotEntry* after = nullptr;
};

/// The paths whose status or hash differs, in no order.
QList<EntryPair> differingEntries(const Snapshot& before, const Snapshot& after);

/// By path.
QList<FileChange> changesBetween(const Snapshot& before, const Snapshot& after);
/// The same with folders, and with changes of the time alone.
QList<PathChange> pathChangesBetween(const Snapshot& before, const Snapshot& after);
/// Those that `changesBetween` would list.
QList<FileChange> fileChangesIn(const QList<PathChange>& changes);

QString parentPath(const QString& path);
QString childPath(const QString& folder, const QByteArray& name);

/// A name as it appears in paths. One that is not UTF-8 is escaped, and no two names give the same text.
QString nameAsText(const QByteArray& name);
QByteArray nameFromText(const QString& text);
QByteArrayList namesInPath(const QString& path);

} // namespace retort
