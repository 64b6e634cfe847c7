#include "core/runtime/pages/page_pictures.h"

#include "core/files/content_kind.h"
#include "core/runtime/pages/rendered_page.h"

#include <QDir>
#include <QSaveFile>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr int patiencesForPicture = 6;

/// The file that names a page's picture. Empty unless the hash is well formed.
QString notePath(const BlobStore& blobs, const QString& pageHash)
{
    return blobs.pathOf(pageHash).isEmpty() ? QString() : blobs.folder() + "-page-pictures/" + pageHash;
}

Result<PagePicture> storePicture(const BlobStore& blobs, const QString& pageHash, const QByteArray& png,
                                 PagePicture picture)
{
    if (pictureFormat(png) != "png")
        return failure(PagePictures::tr("The chart renderer sent a damaged picture."));
    const Result<QString> hash = blobs.put(png);
    if (!hash)
        return failure(hash.error());
    picture.form = {.mimeType = "image/png", .hash = *hash, .size = png.size()};
    // Without the note, the picture is only taken once more.
    QSaveFile note(notePath(blobs, pageHash));
    QDir().mkpath(QFileInfo(note.fileName()).path());
    if (note.open(QIODevice::WriteOnly) && note.write(hash->toLatin1() + ' ' + QByteArray::number(png.size())) > 0)
        note.commit();
    return picture;
}

} // namespace

PagePictures::PagePictures(const QString& dataFolder, BlobStore blobs, const PageRenderer::Rules& rules)
    : m_renderer(dataFolder, rules), m_blobs(std::move(blobs))
{
}

PagePictures::~PagePictures() = default;

std::optional<OutputForm> PagePictures::stored(const BlobStore& blobs, const QString& pageHash)
{
    QFile note(notePath(blobs, pageHash));
    if (note.fileName().isEmpty() || !note.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QString line = QString::fromLatin1(note.read(100));
    OutputForm form{.mimeType = "image/png", .hash = line.section(' ', 0, 0), .size = line.section(' ', 1).toInt()};
    return blobs.contains(form.hash, form.size) ? std::optional(form) : std::nullopt;
}

QFuture<Result<PagePicture>> PagePictures::take(const Page& page, QObject* owner)
{
    const auto same =
        std::ranges::find_if(m_jobs, [&](const Job& job) { return job.page.file.hash == page.file.hash; });
    if (same != m_jobs.end()) {
        same->owners << owner;
        return same->result.future();
    }
    m_jobs.push_back({page, {owner}, {}});
    const QFuture<Result<PagePicture>> result = m_jobs.back().result.future();
    if (m_jobs.size() == 1)
        proceed();
    return result;
}

void PagePictures::proceed()
{
    while (!m_jobs.empty() && std::ranges::all_of(m_jobs.front().owners, &QPointer<QObject>::isNull))
        m_jobs.pop_front();
    if (m_jobs.empty())
        return m_scope.cancel();
    QObject* scope = m_scope.renew();
    whenDone(QtConcurrent::run(readPage, m_blobs, m_jobs.front().page), scope,
             [this, scope](const Result<PageSource>& source) {
                 source ? draw(*source, scope) : finish(failure(source.error()));
             });
}

void PagePictures::draw(const PageSource& source, QObject* scope)
{
    const PageShape shape{PageShape::usualSize * PageShape::pictureZoom, PageShape::pictureZoom};
    auto* page = new RenderedPage(m_renderer, source, shape, RenderedPage::Purpose::Picture, scope);
    const Promise<Result<PagePicture>> outcome;
    const auto store = [=, this](const QByteArray& png, const QString& scriptError) {
        whenDone(QtConcurrent::run(storePicture, m_blobs, m_jobs.front().page.file.hash, png,
                                   PagePicture{{}, page->lacks(), scriptError}),
                 scope, [outcome](const Result<PagePicture>& picture) { outcome.give(picture); });
    };
    connect(page, &RenderedPage::pictured, scope, store, Qt::SingleShotConnection);
    connect(page, &RenderedPage::ended, scope, [outcome](const QString& reason) { outcome.give(failure(reason)); });
    QTimer::singleShot(m_renderer.rules().patience * patiencesForPicture, scope,
                       [outcome] { outcome.give(failure(tr("The page never finished loading, so it was ended."))); });
    whenDone(outcome.future(), scope, [this](const Result<PagePicture>& picture) { finish(picture); });
}

void PagePictures::finish(const Result<PagePicture>& picture)
{
    m_jobs.front().result.give(picture);
    m_jobs.pop_front();
    proceed();
}

} // namespace retort
