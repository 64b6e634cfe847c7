#pragma once

#include "core/files/blob_store.h"
#include "core/files/file_version.h"

#include <QCache>
#include <QFuture>
#include <QImage>
#include <QObject>
#include <QSet>

class QPainter;

namespace retort {

/// Decodes a chat's pictures off the GUI thread, by content, and keeps the recent ones.
class PictureCache : public QObject {
    Q_OBJECT

public:
    struct Facts {
        QSize size; ///< In logical pixels; empty while unknown.
        QString problem;
    };

    explicit PictureCache(BlobStore blobs);

    // Each starts the decoding if it is needed; `loaded` follows.
    Facts facts(const FileVersion& file);
    QImage image(const FileVersion& file);
    /// For a picture that is not stored yet, since its run is under way.
    void add(const QString& hash, const QByteArray& bytes);
    /// On white, since charts assume it.
    void paint(QPainter& painter, const QRect& rect, const FileVersion& file);

    // These block.
    static Result<QImage> decode(const BlobStore& blobs, const FileVersion& file);
    /// With more pixels than are kept, where the picture has them.
    static Result<QImage> decodeInDetail(const BlobStore& blobs, const FileVersion& file);
    /// A PNG, JPEG or GIF from inside another file.
    static Result<QImage> decodeEmbedded(const QByteArray& bytes, int longestSide);

signals:
    void loaded(const QString& hash);

private:
    void await(const QString& hash, const QFuture<Result<QImage>>& decoding);

    BlobStore m_blobs;
    QHash<QString, Facts> m_facts;
    QCache<QString, QImage> m_images;
    QSet<QString> m_pending;
};

} // namespace retort
