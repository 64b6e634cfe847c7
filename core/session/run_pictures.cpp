#include "core/session/run_pictures.h"

#include "core/runtime/pages/renderer_files.h"

using namespace std::chrono_literals;

namespace retort {
namespace {

// Any others get their pictures when they are looked at or exported.
constexpr qsizetype maxPagesAtOnce = 20;
constexpr auto longestWaitForPictures = 45s;

bool lacksPicture(const OutputItem& item)
{
    return item.kind == OutputItem::Kind::Html && item.pageForm() && !item.pictureForm();
}

} // namespace

RunPictures::RunPictures(PagePictures& pictures, RunResult result, QObject* parent)
    : QObject(parent), m_result(std::move(result))
{
    if (!rendererFiles::areInstalled() || !rendererFiles::canRun()) {
        QTimer::singleShot(0, this, &RunPictures::finished);
        return;
    }
    const auto waiting = std::make_shared<qsizetype>(0);
    const QList<OutputItem>& items = m_result.output.items;
    for (qsizetype index = 0; index < items.size() && *waiting < maxPagesAtOnce; ++index) {
        if (!lacksPicture(items[index]))
            continue;
        ++*waiting;
        whenDone(pictures.take(pageOf(items[index]), this), this, [=, this](const Result<PagePicture>& picture) {
            note(index, picture);
            if (--*waiting == 0)
                emit finished();
        });
    }
    QTimer::singleShot(longestWaitForPictures, this, &RunPictures::finished);
}

bool RunPictures::areWanted(const RunResult& result)
{
    return std::ranges::any_of(result.output.items, lacksPicture);
}

void RunPictures::note(qsizetype item, const Result<PagePicture>& picture)
{
    OutputItem& page = m_result.output.items[item];
    const QString name = QString("Figure %1").arg(page.number);
    if (!picture)
        return hint(name + " could not be drawn after the run. " + picture.error());
    page.forms << picture->form;
    if (!picture->lacks.isEmpty())
        hint(name + " may be incomplete: pages have no network and no files, and it asked for " +
                 picture->lacks.join(", ") + '.',
             true);
    if (!picture->scriptError.isEmpty())
        hint(name + " may be incomplete: a script failed. " + picture->scriptError, true);
}

void RunPictures::hint(const QString& text, bool hasValues)
{
    m_result.output.hints << text;
    if (hasValues)
        m_result.output.hintsWithValues << text;
}

ChatLog withLatePictures(const ChatLog& log, const BlobStore& blobs)
{
    const auto isIncomplete = [](const Entry& entry) {
        return entry.as<RunResult>() && RunPictures::areWanted(*entry.as<RunResult>());
    };
    if (std::ranges::none_of(log.entries(), isIncomplete))
        return log;
    QList<Entry> entries = log.entries();
    for (Entry& entry : entries) {
        if (!isIncomplete(entry))
            continue;
        for (OutputItem& item : std::get<RunResult>(entry.body).output.items) {
            if (const auto form =
                    lacksPicture(item) ? PagePictures::stored(blobs, item.pageForm()->hash) : std::nullopt)
                item.forms << *form;
        }
    }
    return {entries, entries.last().id};
}

QFuture<ChatLog> withAllPictures(const ChatLog& log, const ChatFolders& folders, QObject* owner)
{
    const BlobStore blobs(folders.blobs());
    const ChatLog known = withLatePictures(log, blobs);
    auto pictures = std::make_shared<PagePictures>(folders.data, blobs);
    QList<QFuture<Result<PagePicture>>> taking;
    for (const Entry& entry : known.entries()) {
        const auto* result = entry.as<RunResult>();
        for (qsizetype index = 0; result && index < result->output.items.size(); ++index) {
            if (const OutputItem& item = result->output.items[index];
                lacksPicture(item) && rendererFiles::areInstalled())
                taking << pictures->take(pageOf(item), owner);
        }
    }
    if (taking.isEmpty())
        return readyFuture(known);
    return chain(QtFuture::whenAll(taking.begin(), taking.end()), owner,
                 [known, blobs, pictures](const auto&) { return withLatePictures(known, blobs); });
}

} // namespace retort
