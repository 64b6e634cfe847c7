#pragma once

#include "core/base/platform/folder_handle.h"

#include <functional>

namespace retort {

/// Fails if the file, or any folder on the way to it, is a link.
Result<OpenFile> openWithoutLinks(const QString& path);

QString hashOf(QByteArrayView content);

/// From where the source stands.
Result<> readExactly(QIODevice& source, char* target, qint64 count);
/// Goes on after a short write, which has no error of its own.
Result<> writeExactly(QIODevice& target, QByteArrayView content);

/// The first `size` bytes.
Result<QByteArray> readContent(QIODevice& source, qint64 size);

/// The SHA-256 of the first `size` bytes. A bound, because the file may grow for as long as it is read.
Result<QString> hashContent(QIODevice& source, qint64 size, const std::function<bool()>& isStopped = {});

/// Fills the empty target with the first `size` bytes, and returns their SHA-256.
Result<QString> copyContent(QIODevice& source, qint64 size, QIODevice& target);

/// On the disk of an existing folder. Where the system cannot tell, the largest number: the write itself will.
qint64 freeBytesAt(const QString& folder);

/// Why the last operation on the file failed and, for a full disk, the remedy.
QString describeError(const QIODevice& device);

} // namespace retort
