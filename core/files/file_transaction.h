#pragma once

#include "core/files/place.h"

#include <QMap>

namespace retort {

/// Makes all of a list of changes in a locked workspace, or none. New content is first written to a folder of its own
/// there. After that there are only renames and the like, each of which is taken back if a later one fails.
class FileTransaction {
    Q_DECLARE_TR_FUNCTIONS(retort::Restore)

public:
    /// The changes are by path, and each is from what is there now.
    FileTransaction(const FolderHandle& root, QString rootPath, BlobStore blobs, QList<PathChange> changes);

    /// Succeeds only once the disk has been seen to be as wanted. The error is `wording`, with the path and the cause.
    Result<> perform(const QString& wording = tr("%1 could not be restored: %2."));
    /// After a failure: some step could not be taken back.
    bool isHalfDone() const { return m_isHalfDone; }

private:
    using Step = Result<> (FileTransaction::*)(const PathChange&);

    Result<> forEach(Step step, bool backwards = false);
    Result<> stage(const PathChange& change);
    Result<> openUpFolder(const PathChange& change);
    Result<> setAside(const PathChange& change);
    Result<> makeFolders(const PathChange& change);
    Result<> moveBack(const PathChange& change);
    Result<> removeFolder(const PathChange& change);
    Result<> putInPlace(const PathChange& change);
    Result<> check(const PathChange& change);
    Result<> setAttributes(const PathChange& change);

    Result<> makeFolder(const QString& path);
    Result<> move(const QString& from, const QString& to);
    Result<> setAttributesOf(const QString& path, const PathState& state) const;
    bool needsContent(const PathChange& change) const;
    QString inStaging(const char* prefix, const PathChange& change) const;
    void clearStaging() const;

    const FolderHandle& m_root;
    QString m_rootPath;
    BlobStore m_blobs;
    QString m_wording;
    QList<PathChange> m_changes;
    QHash<QString, QString> m_moves;
    QSet<QString> m_moved;
    QHash<QString, FileStatus> m_staged;
    QSet<QString> m_foldersSeen;
    QMap<QString, int> m_openedUp; ///< Read-only folders, and their modes.
    QList<std::function<Result<>()>> m_waysBack;
    bool m_isHalfDone = false;
};

} // namespace retort
