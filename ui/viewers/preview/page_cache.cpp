#include "ui/viewers/preview/page_cache.h"

#include "core/runtime/pages/page_pictures.h"
#include "core/runtime/pages/rendered_page.h"

#include <QtEndian>

namespace retort {
namespace {

/// From the PNG's header, so that the transcript has its place before it is decoded.
QSize pageSizeIn(const BlobStore& blobs, const FileVersion& picture)
{
    constexpr qsizetype headerBytes = 24;
    const QByteArray header = blobs.read(picture.hash, headerBytes).value_or(QByteArray());
    if (header.size() < headerBytes || !header.startsWith("\x89PNG"))
        return PageShape::usualSize;
    const auto side = [&](qsizetype offset) {
        return std::clamp<int>(qFromBigEndian<qint32>(header.constData() + offset) / PageShape::pictureZoom, 1,
                               PageShape::longestSide / PageShape::pictureZoom);
    };
    return {side(16), side(20)};
}

} // namespace

PageRenderer& PageCache::renderer() const
{
    return m_pictures.renderer();
}

PageCache::Facts PageCache::facts(const Page& page, const FileVersion& logged)
{
    Facts& known = m_facts[page.file.hash];
    if (!known.picture.hash.isEmpty())
        return known;
    if (!logged.hash.isEmpty())
        known.picture = logged;
    else if (const std::optional<OutputForm> late = PagePictures::stored(m_pictures.blobs(), page.file.hash))
        known.picture = {page.file.path.section('.', 0, -2) + ".png", late->hash, late->size};
    if (!known.picture.hash.isEmpty())
        known.size = pageSizeIn(m_pictures.blobs(), known.picture);
    return known;
}

void PageCache::draw(const Page& page, QObject* owner)
{
    m_facts[page.file.hash].problem.clear();
    whenDone(m_pictures.take(page, owner), this, [this, page](const Result<PagePicture>& taken) {
        if (taken)
            facts(page, {page.file.path.section('.', 0, -2) + ".png", taken->form.hash, taken->form.size});
        else
            m_facts[page.file.hash].problem = taken.error();
        emit changed(page.file.hash);
    });
}

} // namespace retort
