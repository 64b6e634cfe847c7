#include "core/runtime/pages/page.h"

#include "core/runtime/frames.h"
#include "core/runtime/page_libraries.h"
#include "core/runtime/pages/renderer_files.h"

#include <QFile>

namespace retort {
namespace {

struct PageTexts {
    Q_DECLARE_TR_FUNCTIONS(retort::Page)
};

QByteArray scriptTag(const QString& library)
{
    return "<script src=\"retort-library:" + library.toLatin1() + "\"></script>";
}

} // namespace

Page pageOf(const OutputItem& item)
{
    Page page{{QString("figure-%1.html").arg(item.number), item.pageForm()->hash, item.pageForm()->size}, {}};
    for (const OutputForm& form : item.forms) {
        if (form.mimeType == libraryMimeType)
            page.libraries << form.hash;
    }
    return page;
}

Result<PageSource> readPage(const BlobStore& blobs, const Page& page)
{
    if (page.file.size > Page::maxBytes)
        return failure(PageTexts::tr("A page of more than %1 MiB is not drawn.").arg(Page::maxBytes >> 20));
    const Result<QByteArray> html = blobs.read(page.file.hash, Page::maxBytes);
    if (!html)
        return failure(html.error());
    PageSource source{*html, {}};
    for (const QString& hash : page.libraries) {
        const Result<QByteArray> library = blobs.read(hash, maxMessagePayload);
        if (!library)
            return failure(library.error());
        source.libraries.insert(hash, *library);
    }
    return source;
}

Result<QByteArray> selfContained(const BlobStore& blobs, const Page& page)
{
    Result<PageSource> source = readPage(blobs, page);
    if (!source)
        return failure(source.error());
    // Altair has no JavaScript of its own.
    if (source->html.contains(scriptTag("vega"))) {
        QFile vega(rendererFiles::vega());
        if (!vega.open(QIODevice::ReadOnly))
            return failure(PageTexts::tr("An Altair page needs the chart renderer. Download it, and save again."));
        source->libraries.insert("vega", vega.readAll());
    }
    QByteArray html = source->html;
    for (auto&& [name, script] : source->libraries.asKeyValueRange()) {
        // Once only, or a small page could be made to fill the memory.
        if (const qsizetype at = html.indexOf(scriptTag(name)); at >= 0)
            html.replace(at, scriptTag(name).size(),
                         QByteArray("<script>" + script.replace("</script", "<\\/script") + "\n</script>"));
    }
    return html;
}

} // namespace retort
