#include "ui/viewers/preview/html_cache.h"

#include "core/base/async.h"

#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qint64 mostHtmlBytes = 16 << 20;
constexpr qsizetype htmlCacheBytes = 128 << 20;
// So that all which one screen shows fit together, and none is read again and again.
constexpr qsizetype mostCostOfOne = htmlCacheBytes / 64;

} // namespace

HtmlCache::HtmlCache(BlobStore blobs) : m_blobs(std::move(blobs)), m_pages(htmlCacheBytes) {}

std::optional<SimpleHtml> HtmlCache::page(const OutputForm& form)
{
    if (const SimpleHtml* kept = m_pages.object(form.hash))
        return *kept;
    if (m_pending.contains(form.hash))
        return {};
    m_pending << form.hash;
    const auto read = [blobs = m_blobs, form] {
        const QByteArray bytes = form.data.isEmpty() ? blobs.read(form.hash, mostHtmlBytes).value_or("") : form.data;
        return simplifyHtml(QString::fromUtf8(bytes));
    };
    whenDone(QtConcurrent::run(read), this, [this, hash = form.hash](const SimpleHtml& page) {
        qsizetype cost = 2 * page.html.size() + 1;
        for (const QImage& picture : page.pictures)
            cost += picture.sizeInBytes();
        m_pages.insert(hash, new SimpleHtml(page), std::min(cost, mostCostOfOne));
        m_pending.remove(hash);
        emit loaded();
    });
    return {};
}

} // namespace retort
