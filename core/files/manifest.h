#pragma once

#include "core/files/blob_store.h"
#include "core/files/snapshot.h"

#include <QMap>
#include <QStringList>

namespace retort {

/// A stored snapshot, read back.
struct Manifest {
    QMap<QString, PathState> paths;
    QStringList partialFolders;
    QStringList parts; ///< The hashes of the pieces that a large one is stored in.

    static Result<Manifest> read(const BlobStore& blobs, const QString& hash);
    /// Reads no more of a large one than it takes to have these paths.
    static Result<Manifest> readFor(const BlobStore& blobs, const QString& hash, const QStringList& paths);
    /// Two manifests to compare, without the parts that they share.
    static Result<std::pair<Manifest, Manifest>> readPair(const BlobStore& blobs, const QString& one,
                                                          const QString& other);
    /// Which of so many parts has the path.
    static qsizetype partOf(const QString& path, qsizetype partCount);
    static Manifest of(const Snapshot& snapshot);

    /// False for a path that is not listed, in a folder that was not listed in full.
    bool knows(const QString& path) const;
    /// By path, and only where both sides are known. It leaves out what differs only in its time, or is a folder in
    /// both.
    QList<PathChange> changesTo(const Manifest& later) const;
    /// With those too.
    QList<PathChange> allChangesTo(const Manifest& later) const;
};

// Each is stricter than the one before. What one side has no record of does not count.
bool isSameContent(const PathState& one, const PathState& other);
/// The mode too.
bool isAlike(const PathState& one, const PathState& other);
/// The time too.
bool isExactly(const PathState& one, const PathState& other);

/// Files without a version that only change their place: the old path by the new.
QHash<QString, QString> movesAmong(const QList<PathChange>& changes);

QList<PathChange> reversed(QList<PathChange> changes);

/// One change for each path: from what the earliest found there to what the latest left.
QList<PathChange> combined(const QList<PathChange>& inOrder);

} // namespace retort
