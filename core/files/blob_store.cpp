#include "core/files/blob_store.h"

#include "core/base/platform/folder_handle.h"
#include "core/files/content.h"
#include "core/files/pieces.h"
#include "core/files/snapshot_limits.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QRandomGenerator>

#include <algorithm>
#include <filesystem>
#include <future>

namespace retort {
namespace {

constexpr qint64 diskBlockBytes = 4096;
constexpr qsizetype joinedCopiesKept = 3;
constexpr QLatin1StringView listEnding(".pieces");

std::filesystem::path nativePath(const QString& path)
{
#ifdef Q_OS_WIN
    return path.toStdWString();
#else
    return QFile::encodeName(path).constData();
#endif
}

bool hasSize(const QString& path, qint64 size)
{
    std::error_code error;
    return std::cmp_equal(std::filesystem::file_size(nativePath(path), error), size) && !error;
}

QFileInfoList filesBelow(const QString& folder, const QStringList& patterns = {})
{
    QFileInfoList found;
    for (QDirIterator files(folder, patterns, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();)
        found << files.nextFileInfo();
    return found;
}

QString randomName()
{
    return QString::number(QRandomGenerator::global()->generate64(), 16);
}

/// Keeps pieces from being removed while they are in no list yet, by any thread or program.
Result<FolderHandle> lockPieces(const QString& folder)
{
    QDir().mkpath(folder);
    const QString canonical = QDir(folder).canonicalPath();
    Result<FolderHandle> handle = canonical.isEmpty() ? failure(QString()) : FolderHandle::open(canonical);
    if (handle)
        handle->waitForLock();
    return handle;
}

/// Reads content a stretch at a time, hashes the whole, and finds where its pieces end.
class PieceCutter {
public:
    PieceCutter(QIODevice& source, qint64 size) : m_source(source), m_left(size) {}

    /// None at the end. They stay valid during the next call, but not the one after it.
    Result<QList<QByteArrayView>> nextPieces()
    {
        m_buffer.swap(m_earlier);
        char* fresh = std::ranges::copy(m_uncut, m_buffer.data()).out;
        const qint64 count = std::min(m_left, m_buffer.size() - m_uncut.size());
        if (const Result<> read = readExactly(m_source, fresh, count); !read)
            return failure(read.error());
        m_left -= count;
        m_whole.addData(QByteArrayView(fresh, count));
        m_uncut = QByteArrayView(m_buffer.constData(), m_uncut.size() + count);
        QList<QByteArrayView> pieces;
        while (m_uncut.size() >= (m_left > 0 ? largestPiece : 1)) {
            pieces << m_uncut.first(firstPieceLength(m_uncut));
            m_uncut = m_uncut.sliced(pieces.constLast().size());
        }
        return pieces;
    }

    QString hash() const { return QString::fromLatin1(m_whole.result().toHex()); }

private:
    QIODevice& m_source;
    qint64 m_left;
    QCryptographicHash m_whole{QCryptographicHash::Sha256};
    QByteArray m_buffer = QByteArray(4 * largestPiece, Qt::Uninitialized);
    QByteArray m_earlier = QByteArray(4 * largestPiece, Qt::Uninitialized);
    QByteArrayView m_uncut;
};

/// Gives each piece to `take` while another thread cuts the next ones, and returns the hash of the whole.
Result<QString> cutIntoPieces(QIODevice& source, qint64 size, const std::function<Result<>(QByteArrayView)>& take)
{
    if (!source.seek(0))
        return failure(describeError(source));
    PieceCutter cutter(source, size);
    Result<QList<QByteArrayView>> pieces = cutter.nextPieces();
    while (pieces && !pieces->isEmpty()) {
        auto next = std::async(std::launch::async, &PieceCutter::nextPieces, &cutter);
        for (const QByteArrayView piece : std::as_const(*pieces)) {
            if (const Result<> taken = take(piece); !taken)
                return failure(taken.error());
        }
        pieces = next.get();
    }
    return pieces.transform([&](const auto&) { return cutter.hash(); });
}

} // namespace

BlobStore::BlobStore(QString folder) : m_folder(std::move(folder)) {}

Result<QString> BlobStore::put(const QByteArray& content) const
{
    if (qint64 any = std::numeric_limits<qint64>::max(); content.size() <= largestWhole)
        return putWhole(content, any);
    QBuffer source;
    source.setData(content);
    source.open(QIODevice::ReadOnly);
    return putFile(source, content.size());
}

Result<QString> BlobStore::putWhole(const QByteArray& content, qint64& room) const
{
    QString hash = hashOf(content);
    if (const QString path = pathOf(hash); !hasSize(path, content.size()))
        return write(path, content, room).transform([&] { return hash; });
    return hash;
}

Result<QString> BlobStore::putFile(QIODevice& source, qint64 size) const
{
    qint64 left = size > largestWhole ? room() : std::numeric_limits<qint64>::max();
    return putFile(source, size, left, {});
}

Result<QString> BlobStore::putFile(QIODevice& source, qint64 size, qint64& room,
                                   const std::function<bool()>& isStopped) const
{
    if (size <= largestWhole)
        return readContent(source, size).and_then([&](const QByteArray& content) { return putWhole(content, room); });

    const Result<FolderHandle> lock = lockPieces(piecesFolder());
    const qint64 roomBefore = room;
    QList<Piece> pieces;
    QStringList added;
    const auto take = [&](QByteArrayView content) -> Result<> {
        if (isStopped && isStopped())
            return failure(tr("the recording was stopped."));
        pieces.append({hashOf(content), content.size()});
        const QString path = piecePath(piecesFolder(), pieces.constLast().hash);
        return hasSize(path, content.size()) ? Result<>()
                                             : write(path, content, room).transform([&] { added << path; });
    };
    const auto takeBack = [&] {
        for (const QString& path : std::as_const(added))
            QFile::remove(path);
        room = roomBefore;
    };
    Result<QString> hash = cutIntoPieces(source, size, take).and_then([&](const QString& whole) -> Result<QString> {
        const QByteArray list = pieceListText(pieces);
        if (hasSize(pathOf(whole), size)) {
            takeBack();
            return whole;
        }
        if (hasSize(listOf(whole), list.size()) && contains(whole, size))
            return whole;
        return write(listOf(whole), list, room).transform([&] { return whole; });
    });
    if (!hash)
        takeBack();
    return hash;
}

Result<> BlobStore::write(const QString& path, QByteArrayView content, qint64& room) const
{
    if (content.size() + diskBlockBytes > room)
        return failure(noRoom());
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered;
    constexpr auto privately = QFile::ReadOwner | QFile::WriteOwner;
    const QString shelf = path.left(path.lastIndexOf('/'));
    // New content goes straight to its name: nobody asks for it yet, and its size tells if a crash cut it short.
    QFile incoming(path);
    const bool isInPlace = incoming.open(mode, privately);
    if (!isInPlace)
        incoming.setFileName(shelf + "/incoming-" + randomName());
    const bool isOpen = isInPlace || (QDir().mkpath(shelf) && incoming.open(mode, privately));
    const QString problem = isOpen ? writeExactly(incoming, content).error_or(QString()) : describeError(incoming);
    incoming.close();
    std::error_code error;
    if (problem.isEmpty() && !isInPlace)
        std::filesystem::rename(incoming.filesystemFileName(), nativePath(path), error);
    if (problem.isEmpty() && !error) {
        room -= content.size() + diskBlockBytes;
        return {};
    }
    incoming.remove();
    QDir().rmdir(shelf);
    // Another chat may have stored the same content meanwhile, and be reading it.
    if (error && hasSize(path, content.size()))
        return {};
    return failure(tr("Could not keep a copy in %1: %2")
                       .arg(m_folder, error ? QString::fromStdString(error.message()) + '.' : problem));
}

bool BlobStore::lists(const QString& hash, qint64 size) const
{
    if (hasSize(pathOf(hash), size))
        return true;
    const QByteArray heading = pieceListHeading(size);
    QFile list(listOf(hash));
    return isHash(hash) && list.open(QIODevice::ReadOnly) && list.read(heading.size()) == heading;
}

bool BlobStore::contains(const QString& hash, qint64 size) const
{
    if (hasSize(pathOf(hash), size))
        return true;
    const QList<Piece> pieces = lists(hash, size) ? readPieceList(listOf(hash)) : QList<Piece>();
    return !pieces.isEmpty() && std::ranges::all_of(pieces, [this](const Piece& piece) {
        return hasSize(piecePath(piecesFolder(), piece.hash), piece.size);
    });
}

QString BlobStore::pathOf(const QString& hash) const
{
    return isHash(hash) ? piecePath(m_folder, hash) : QString();
}

QString BlobStore::listOf(const QString& hash) const
{
    return isHash(hash) ? pathOf(hash) + listEnding : QString();
}

bool BlobStore::isInPiecesAt(const QString& address)
{
    const QString name = address.section('/', -1);
    return isHash(name) && !QFile::exists(address) && QFile::exists(address + listEnding);
}

Result<std::unique_ptr<QIODevice>> BlobStore::openAt(const QString& address)
{
    if (isInPiecesAt(address))
        return BlobStore(address.section('/', 0, -3)).open(address.section('/', -1));
    auto file = std::make_unique<QFile>(address);
    if (!QFileInfo(address).isFile())
        return failure(tr("It is missing, or is not an ordinary file."));
    if (!file->open(QIODevice::ReadOnly))
        return failure(describeError(*file));
    return file;
}

Result<QString> BlobStore::joinAt(const QString& address)
{
    const BlobStore store(address.section('/', 0, -3));
    const QString hash = address.section('/', -1);
    const QDir joined(store.folder() + "/joined");
    if (joined.exists(hash))
        return joined.filePath(hash);
    joined.mkpath(".");
    const QFileInfoList earlier = joined.entryInfoList(QDir::Files, QDir::Time);
    for (const QFileInfo& copy : earlier.mid(joinedCopiesKept - 1))
        QFile::remove(copy.filePath());
    return store.saveAs(hash, joined.filePath(hash)).transform([&] { return joined.filePath(hash); });
}

Result<std::unique_ptr<QIODevice>> BlobStore::open(const QString& hash) const
{
    if (const QString path = pathOf(hash); QFile::exists(path)) {
        return openAt(path).transform_error(
            [&](const QString& reason) { return tr("Could not read %1: %2").arg(path, reason); });
    }
    if (QList<Piece> pieces = isHash(hash) ? readPieceList(listOf(hash)) : QList<Piece>(); !pieces.isEmpty())
        return std::make_unique<PieceReader>(piecesFolder(), std::move(pieces));
    return failure(tr("This version of the file was not kept, or is no longer in %1.").arg(m_folder));
}

Result<QByteArray> BlobStore::read(const QString& hash, qint64 maxBytes) const
{
    return open(hash).and_then([&](const std::unique_ptr<QIODevice>& blob) {
        return readContent(*blob, std::clamp<qint64>(maxBytes, 0, blob->size()))
            .transform_error(
                [&](const QString& reason) { return tr("Could not read %1: %2").arg(pathOf(hash), reason); });
    });
}

Result<> BlobStore::copyTo(const QString& hash, QIODevice& target) const
{
    return open(hash)
        .and_then([&](const std::unique_ptr<QIODevice>& blob) { return copyContent(*blob, blob->size(), target); })
        .and_then([&](const QString& copied) -> Result<> {
            if (copied != hash)
                return failure(tr("Its stored version is damaged. Run the code again to make the file anew."));
            return {};
        });
}

Result<> BlobStore::saveAs(const QString& hash, const QString& target) const
{
    // Not QSaveFile, which would write through a link at the target and keep the target's execute bits.
    const QFileInfo destination(target);
    QFile copy(destination.absolutePath() + "/.retort-" + randomName());
    const auto abandon = [&](const QString& reason) {
        copy.close(); // Apart from remove(), which gives up when closing fails.
        copy.remove();
        return failure(tr("Could not save %1: %2").arg(target, reason));
    };
    if (!copy.open(QIODevice::ReadWrite | QIODevice::NewOnly))
        return abandon(describeError(copy));
    if (const Result<> copied = copyTo(hash, copy); !copied)
        return abandon(copied.error());
    copy.close();
    std::error_code error;
    std::filesystem::rename(copy.filesystemFileName(), destination.filesystemAbsoluteFilePath(), error);
    if (error)
        return abandon(QString::fromStdString(error.message()) + '.');
    return {};
}

QStringList BlobStore::filesFreedBy(const QSet<QString>& hashes) const
{
    QStringList files;
    for (const QString& hash : hashes) {
        if (isHash(hash))
            files << pathOf(hash) << listOf(hash);
    }
    const QFileInfoList pieces = filesBelow(piecesFolder()) + filesBelow(m_folder + "/joined");
    const QFileInfoList allLists = pieces.isEmpty() ? QFileInfoList() : filesBelow(m_folder, {'*' + listEnding});
    QSet<QString> needed;
    for (const QFileInfo& list : allLists) {
        if (hashes.contains(list.baseName()))
            continue;
        for (const Piece& piece : readPieceList(list.filePath()))
            needed << piece.hash;
    }
    for (const QFileInfo& piece : pieces) {
        if (!needed.contains(piece.fileName()))
            files << piece.filePath();
    }
    return files;
}

qint64 BlobStore::bytesFreedBy(const QSet<QString>& hashes) const
{
    qint64 bytes = 0;
    for (const QString& path : filesFreedBy(hashes))
        bytes += QFileInfo(path).size();
    return bytes;
}

qint64 BlobStore::remove(const QSet<QString>& hashes) const
{
    if (!QFileInfo::exists(m_folder))
        return 0;
    const Result<FolderHandle> lock = lockPieces(piecesFolder());
    qint64 bytes = 0;
    // Lists come before pieces, so that a crash leaves no list without its pieces.
    for (const QString& path : filesFreedBy(hashes)) {
        if (const qint64 size = QFileInfo(path).size(); QFile::remove(path))
            bytes += size;
    }
    return bytes;
}

QSet<QString> BlobStore::hashes() const
{
    QSet<QString> all;
    for (const QFileInfo& shelf : QDir(m_folder).entryInfoList({"??"}, QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (const QFileInfo& file : filesBelow(shelf.filePath())) {
            if (isHash(file.baseName()))
                all << file.baseName();
        }
    }
    return all;
}

qint64 BlobStore::usedBytes() const
{
    qint64 total = 0;
    for (const QFileInfo& file : filesBelow(m_folder))
        total += file.size();
    return total;
}

qint64 BlobStore::room() const
{
    QDir().mkpath(m_folder);
    std::error_code error;
    const auto space = std::filesystem::space(QDir(m_folder).filesystemPath(), error);
    // Where the system cannot tell, the write itself will.
    if (error || space.capacity == 0)
        return std::numeric_limits<qint64>::max() / 2;
    return qint64(space.available) - std::min(diskBytesLeftFree, qint64(space.capacity / 16));
}

QString BlobStore::noRoom()
{
    return tr("the disk is almost full. Free some space to have versions kept again.");
}

} // namespace retort
