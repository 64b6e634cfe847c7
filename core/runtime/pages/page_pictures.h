#pragma once

#include "core/base/async.h"
#include "core/runtime/pages/page_renderer.h"

#include <deque>

namespace retort {

struct PagePicture {
    OutputForm form; ///< Stored.
    QStringList lacks;
    QString scriptError;
};

/// Has a chat's renderer, and takes and stores the pictures of its pages, one at a time.
class PagePictures : public QObject {
    Q_OBJECT

public:
    PagePictures(const QString& dataFolder, BlobStore blobs,
                 const PageRenderer::Rules& rules = PageRenderer::usualRules);
    ~PagePictures() override;

    const BlobStore& blobs() const { return m_blobs; }
    PageRenderer& renderer() { return m_renderer; }

    /// Joins the attempt for the same page, if there is one. If `owner` goes first, it may be left out.
    QFuture<Result<PagePicture>> take(const Page& page, QObject* owner);

    /// The picture that was taken of a page, which is not in the log if that was after the page's run.
    static std::optional<OutputForm> stored(const BlobStore& blobs, const QString& pageHash);

private:
    struct Job {
        Page page;
        QList<QPointer<QObject>> owners;
        Promise<Result<PagePicture>> result;
    };

    void proceed();
    void draw(const PageSource& source, QObject* scope);
    void finish(const Result<PagePicture>& picture);

    PageRenderer m_renderer;
    BlobStore m_blobs;
    std::deque<Job> m_jobs; ///< The first is under way.
    Latest m_scope;
};

} // namespace retort
