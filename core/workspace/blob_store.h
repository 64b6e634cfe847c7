#pragma once

#include "core/base/result.h"

namespace retort {

/// Content by its SHA-256, outside every workspace. A cheap value that any thread may use.
class BlobStore {
public:
    explicit BlobStore(QString folder);

    Result<QString> put(const QByteArray& content) const;

    /// Empty unless the hash is well formed.
    QString pathOf(const QString& hash) const;

    /// At most maxBytes from the start.
    Result<QByteArray> read(const QString& hash, qint64 maxBytes) const;

    /// Writes an ordinary, non-executable copy; the target is replaced whole or not at all.
    Result<> saveAs(const QString& hash, const QString& target) const;

private:
    QString m_folder;
};

} // namespace retort
