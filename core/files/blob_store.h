#pragma once

#include "core/base/result.h"

#include <QCoreApplication>
#include <QIODevice>
#include <QSet>

#include <functional>
#include <memory>

namespace retort {

/// Content by its SHA-256, outside every workspace. Large content is kept in pieces, which its versions share.
/// A cheap value that any thread may use.
class BlobStore {
    Q_DECLARE_TR_FUNCTIONS(BlobStore)

public:
    /// Anything larger is kept in pieces.
    static constexpr qint64 largestWhole = 4 << 20;

    explicit BlobStore(QString folder);

    QString folder() const { return m_folder; }

    Result<QString> put(const QByteArray& content) const;
    /// Stores the first `size` bytes. Large content that does not fit into `room()` fails, and leaves nothing behind.
    Result<QString> putFile(QIODevice& source, qint64 size) const;
    /// The same, adding at most `room` bytes, which it counts down.
    Result<QString> putFile(QIODevice& source, qint64 size, qint64& room, const std::function<bool()>& isStopped) const;

    /// The size tells a whole blob from one that a power cut left short.
    bool contains(const QString& hash, qint64 size) const;
    /// Quicker, as it does not look for each piece.
    bool lists(const QString& hash, qint64 size) const;

    /// A blob's address, for `openAt` and `joinAt`; large ones have no file there. Empty for a malformed hash.
    QString pathOf(const QString& hash) const;
    /// Takes an address, or the path of any file.
    static Result<std::unique_ptr<QIODevice>> openAt(const QString& address);
    static bool isInPiecesAt(const QString& address);
    /// The path of a copy in one piece, for a program that needs one. Only the latest few copies are kept.
    static Result<QString> joinAt(const QString& address);

    /// It can seek.
    Result<std::unique_ptr<QIODevice>> open(const QString& hash) const;
    /// At most maxBytes from the start.
    Result<QByteArray> read(const QString& hash, qint64 maxBytes) const;
    /// Fails unless what was written has that hash.
    Result<> copyTo(const QString& hash, QIODevice& target) const;
    /// Writes an ordinary, non-executable copy; the target is replaced whole or not at all.
    Result<> saveAs(const QString& hash, const QString& target) const;

    QSet<QString> hashes() const;
    /// Also removes every piece that no blob needs any more, and the joined copies. Returns the bytes freed.
    qint64 remove(const QSet<QString>& hashes) const;
    qint64 bytesFreedBy(const QSet<QString>& hashes) const;

    /// Visits every file.
    qint64 usedBytes() const;
    /// What is free on the store's disk, less a little that is left for the chat itself.
    qint64 room() const;
    /// What storing fails with when there is too little.
    static QString noRoom();

private:
    QString listOf(const QString& hash) const;
    QString piecesFolder() const { return m_folder + "/pieces"; }
    Result<QString> putWhole(const QByteArray& content, qint64& room) const;
    Result<> write(const QString& path, QByteArrayView content, qint64& room) const;
    QStringList filesFreedBy(const QSet<QString>& hashes) const;

    QString m_folder;
};

} // namespace retort
