#include "core/files/content.h"

#include "core/base/platform/folder_handle.h"
#include "core/base/sha256.h"

#include <QCryptographicHash>
#include <QDir>

#include <future>

namespace retort {
namespace {

constexpr qint64 chunkBytes = 2 << 20;

Result<QString> readThrough(QIODevice& source, qint64 size, QIODevice* target, const std::function<bool()>& isStopped)
{
    if (!source.seek(0))
        return failure(describeError(source));
    if (size <= chunkBytes) {
        if (isStopped && isStopped())
            return failure(QCoreApplication::translate("Content", "Stopped."));
        return readContent(source, size).and_then([&](const QByteArray& content) {
            return (target ? writeExactly(*target, content) : Result<>()).transform([&] { return hashOf(content); });
        });
    }
    QCryptographicHash hash(QCryptographicHash::Sha256);
    QByteArray buffer(chunkBytes, Qt::Uninitialized);
    QByteArray other(chunkBytes, Qt::Uninitialized);
    // One chunk is hashed while it is written and the next is read.
    std::future<void> hashing;
    for (qint64 left = size; left > 0; buffer.swap(other)) {
        if (isStopped && isStopped())
            return failure(QCoreApplication::translate("Content", "Stopped."));
        const QByteArrayView chunk(buffer.constData(), std::min(left, chunkBytes));
        if (const Result<> read = readExactly(source, buffer.data(), chunk.size()); !read)
            return failure(read.error());
        left -= chunk.size();
        if (hashing.valid())
            hashing.get();
        if (left > 0)
            hashing = std::async(std::launch::async, [&hash, chunk] { hash.addData(chunk); });
        else
            hash.addData(chunk);
        if (const Result<> written = target ? writeExactly(*target, chunk) : Result<>(); !written)
            return failure(written.error());
    }
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace

Result<OpenFile> openWithoutLinks(const QString& path)
{
    const QFileInfo file(path);
    return FolderHandle::open(file.path()).and_then([&](const FolderHandle& folder) {
        return folder.openFile(QFile::encodeName(file.fileName()));
    });
}

QString hashOf(QByteArrayView content)
{
    return QString::fromLatin1(sha256(content).toHex());
}

Result<> readExactly(QIODevice& source, char* target, qint64 count)
{
    for (qint64 done = 0; done < count;) {
        const qint64 got = source.read(target + done, count - done);
        if (got <= 0)
            return failure(got < 0 ? describeError(source)
                                   : QCoreApplication::translate("Content", "The file shrank while it was read."));
        done += got;
    }
    return {};
}

Result<> writeExactly(QIODevice& target, QByteArrayView content)
{
    // For a larger write Linux takes large pages, which in a virtual machine can be several times as slow to get.
    constexpr qsizetype largestWrite = 64 << 10;
    while (!content.isEmpty()) {
        const qint64 written = target.write(content.data(), std::min(content.size(), largestWrite));
        if (written <= 0)
            return failure(describeError(target));
        content = content.sliced(written);
    }
    if (auto* file = qobject_cast<QFileDevice*>(&target); file && !file->flush())
        return failure(describeError(target));
    return {};
}

Result<QByteArray> readContent(QIODevice& source, qint64 size)
{
    if (source.pos() != 0 && !source.seek(0))
        return failure(describeError(source));
    QByteArray content(size, Qt::Uninitialized);
    return readExactly(source, content.data(), size).transform([&] { return content; });
}

Result<QString> hashContent(QIODevice& source, qint64 size, const std::function<bool()>& isStopped)
{
    return readThrough(source, size, nullptr, isStopped);
}

Result<QString> copyContent(QIODevice& source, qint64 size, QIODevice& target)
{
    const auto* original = qobject_cast<QFile*>(&source);
    auto* clone = qobject_cast<QFile*>(&target);
    if (!original || !clone || !target.isReadable() || !cloneContent(*original, *clone))
        return readThrough(source, size, &target, {});
    // The clone is what must match the hash, and unlike the source it cannot change.
    if (clone->size() > size && !clone->resize(size))
        return failure(describeError(target));
    return hashContent(target, size);
}

qint64 freeBytesAt(const QString& folder)
{
    std::error_code error;
    const auto space = std::filesystem::space(QDir(folder).filesystemPath(), error);
    return error || space.capacity == 0 ? std::numeric_limits<qint64>::max() : static_cast<qint64>(space.available);
}

QString describeError(const QIODevice& device)
{
    const auto* file = qobject_cast<const QFileDevice*>(&device);
    if (device.errorString() == qt_error_string(ENOSPC) || (file && file->error() == QFileDevice::ResourceError))
        return QCoreApplication::translate("Content", "The disk is full. Free some space and try again.");
    return device.errorString() + '.';
}

} // namespace retort
