#include "ui/viewers/picture_cache.h"

#include "core/base/async.h"
#include "core/base/folders.h"
#include "core/files/content_kind.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>
#include <QProcess>
#include <QStandardPaths>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qint64 maxFileBytes = 64 << 20;
constexpr qint64 maxPixels = 60'000'000;
constexpr qsizetype cacheBytes = 128 << 20;
constexpr int svgSeconds = 15;

struct Resolution {
    int longestSide = 0;
    int svgSharpness = 0;
};

constexpr Resolution cached{2560, 2};
constexpr Resolution detailed{5120, 8};

Result<QImage> decodeRaster(QByteArray bytes, const QByteArray& format, int longestSide)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (qint64(size.width()) * size.height() > maxPixels) {
        return failure(PictureCache::tr("At %1 × %2 pixels, this picture is too large to show. You can still save it.")
                           .arg(size.width())
                           .arg(size.height()));
    }
    QImage image = size.isEmpty() ? QImage() : reader.read();
    if (image.isNull())
        return failure(PictureCache::tr("This picture is damaged and cannot be shown."));
    if (std::max(image.width(), image.height()) > longestSide)
        return image.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return image;
}

// Waits on its thread, unlike runProcess, so that the thread pool limits how many renderers run at once.
Result<QImage> drawSvg(const QByteArray& svg, Resolution resolution)
{
    QProcess renderer;
    renderer.setStandardErrorFile(QProcess::nullDevice());
    renderer.start(QStandardPaths::findExecutable("retort-svg", folders::helpers()),
                   {QString::number(resolution.svgSharpness), QString::number(resolution.longestSide)});
    if (!renderer.waitForStarted())
        return failure(PictureCache::tr("The program retort-svg is missing. Install Retort again."));
    renderer.write(svg);
    renderer.closeWriteChannel();
    if (!renderer.waitForFinished(svgSeconds * 1000)) {
        renderer.kill();
        renderer.waitForFinished();
        return failure(PictureCache::tr("This drawing takes too long to show. You can still save it."));
    }
    return decodeRaster(renderer.readAllStandardOutput(), "png", resolution.longestSide).transform([&](QImage image) {
        image.setDevicePixelRatio(resolution.svgSharpness);
        return image;
    });
}

Result<QImage> decodeBytes(const QByteArray& bytes, Resolution resolution)
{
    const QByteArray format = pictureFormat(bytes);
    if (format.isEmpty())
        return failure(PictureCache::tr("This is not a PNG, JPEG, GIF or SVG picture."));
    return format == "svg" ? drawSvg(bytes, resolution) : decodeRaster(bytes, format, resolution.longestSide);
}

Result<QImage> decodeFile(const BlobStore& blobs, const FileVersion& file, Resolution resolution)
{
    if (file.size > maxFileBytes)
        return failure(PictureCache::tr("This file is too large to show. You can still save it."));
    return blobs.read(file.hash, maxFileBytes).and_then([&](const QByteArray& bytes) {
        return decodeBytes(bytes, resolution);
    });
}

} // namespace

PictureCache::PictureCache(BlobStore blobs) : m_blobs(std::move(blobs)), m_images(cacheBytes) {}

Result<QImage> PictureCache::decode(const BlobStore& blobs, const FileVersion& file)
{
    return decodeFile(blobs, file, cached);
}

Result<QImage> PictureCache::decodeInDetail(const BlobStore& blobs, const FileVersion& file)
{
    return decodeFile(blobs, file, detailed);
}

Result<QImage> PictureCache::decodeEmbedded(const QByteArray& bytes, int longestSide)
{
    const QByteArray format = pictureFormat(bytes);
    if (format.isEmpty() || format == "svg")
        return failure(tr("This picture is damaged and cannot be shown."));
    return decodeRaster(bytes, format, longestSide);
}

PictureCache::Facts PictureCache::facts(const FileVersion& file)
{
    if (!m_facts.contains(file.hash))
        image(file);
    return m_facts.value(file.hash);
}

QImage PictureCache::image(const FileVersion& file)
{
    if (const QImage* kept = m_images.object(file.hash))
        return *kept;
    if (m_pending.contains(file.hash) || !m_facts.value(file.hash).problem.isEmpty())
        return {};
    await(file.hash, QtConcurrent::run(&PictureCache::decode, m_blobs, file));
    return {};
}

void PictureCache::add(const QString& hash, const QByteArray& bytes)
{
    if (!m_images.contains(hash) && !m_pending.contains(hash) && m_facts.value(hash).problem.isEmpty())
        await(hash, QtConcurrent::run(decodeBytes, bytes, cached));
}

void PictureCache::await(const QString& hash, const QFuture<Result<QImage>>& decoding)
{
    m_pending.insert(hash);
    whenDone(decoding, this, [this, hash](const Result<QImage>& image) {
        if (image) {
            m_facts[hash].size = image->deviceIndependentSize().toSize().expandedTo({1, 1});
            m_images.insert(hash, new QImage(*image), image->sizeInBytes());
        } else {
            m_facts[hash].problem = image.error();
        }
        m_pending.remove(hash);
        emit loaded(hash);
    });
}

void PictureCache::paint(QPainter& painter, const QRect& rect, const FileVersion& file)
{
    const QSize pixels = rect.size() * painter.device()->devicePixelRatio();
    const QString key = QString("%1 %2x%3").arg(file.hash).arg(pixels.width()).arg(pixels.height());
    QPixmap scaled;
    if (!QPixmapCache::find(key, &scaled)) {
        const QImage whole = image(file);
        if (whole.isNull())
            return;
        scaled = QPixmap::fromImage(whole.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        QPixmapCache::insert(key, scaled);
    }
    painter.fillRect(rect, Qt::white);
    painter.drawPixmap(rect, scaled);
}

} // namespace retort
