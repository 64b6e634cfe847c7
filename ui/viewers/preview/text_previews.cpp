#include "ui/viewers/preview/text_previews.h"

#include "core/base/async.h"
#include "core/files/content_kind.h"
#include "ui/kit/banner.h"
#include "ui/kit/parts.h"
#include "ui/viewers/code/changes_view.h"
#include "ui/viewers/code/code_editor.h"
#include "ui/viewers/formula_cache.h"
#include "ui/viewers/preview/file_actions.h"
#include "ui/viewers/preview/live_page_view.h"
#include "ui/viewers/preview/page_view.h"
#include "ui/viewers/preview/renderer_panel.h"

#include <QBoxLayout>
#include <QtConcurrentRun>

namespace retort {
namespace {

class TextPreviews {
    Q_DECLARE_TR_FUNCTIONS(TextPreviews)
};

// Qt lays a long table out slowly, and on the GUI thread.
constexpr int maxMarkdownLines = 1500;
constexpr qint64 maxPageBytes = 32 << 20;
constexpr qint64 maxComparedBytes = 2 << 20;

std::optional<QString> textOf(const BlobStore& blobs, const FileVersion& file, qint64 maxBytes)
{
    const Result<QByteArray> bytes = blobs.read(file.hash, maxBytes);
    return bytes ? asText(*bytes) : std::nullopt;
}

PageView* pageView(const LinkFollower& follow)
{
    auto* view = new PageView;
    // Queued, as following a link replaces the view.
    QObject::connect(
        view, &PageView::anchorClicked, view, [follow](const QUrl& url) { follow(url.toString(QUrl::FullyEncoded)); },
        Qt::QueuedConnection);
    return view;
}

void showLive(Preview& preview, FileActions& files, const FileVersion& file)
{
    auto* view = new LivePageView(files, Page{file, {}});
    auto* browser = new Button(TextPreviews::tr("Open in browser…"), Look::Link);
    QObject::connect(browser, &Button::clicked, &files, [&files, file] { files.openInBrowser(file); });
    QWidget* live =
        holding(column({view, holding(row({nullptr, view->makeControls(), browser}, theme::space::medium))}));
    preview.setCurrentIndex(preview.addWidget(live));
}

} // namespace

Preview* textPreview(const QString& text, const QString& ending)
{
    auto* editor = new CodeEditor;
    editor->setReadOnly(true);
    editor->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    editor->setAccessibleName(TextPreviews::tr("File contents"));
    editor->setLanguage(ending);
    editor->setCode(text);
    return new Preview(editor);
}

Preview* markdownPreview(const ChatSession& session, const QString& markdown, const LinkFollower& follow)
{
    PageView* view = pageView(follow);
    const QString start = markdown.section('\n', 0, maxMarkdownLines - 1);
    auto* formulas = new FormulaCache(session);
    formulas->setParent(view);
    view->setMarkdown(start, *formulas);
    auto* banner = new Banner;
    auto* preview = new Preview(holding(column({banner, view})));
    if (start.size() < markdown.size())
        banner->present(TextPreviews::tr("Only its start is shown here."), theme::Tone::Neutral);
    return preview;
}

Preview* htmlPreview(FileActions& files, const FileVersion& file, const LinkFollower& follow)
{
    PageView* view = pageView(follow);
    auto* banner = new Banner;
    QObject::connect(banner, &Banner::actionClicked, &files, [&files, file] { files.openInBrowser(file); });
    const auto reading = QtConcurrent::run(
        [blobs = files.blobs(), file] { return simplifyHtml(textOf(blobs, file, maxPageBytes).value_or(QString())); });
    QBoxLayout* parts = column({banner, view});
    auto* preview = new Preview(holding(parts));
    whenDone(reading, view, [=, &files](const SimpleHtml& page) {
        if (page.hasScripts && RendererPanel::isReady())
            return showLive(*preview, files, file);
        if (page.hasScripts) {
            auto* download = new RendererPanel;
            parts->insertWidget(0, download);
            QObject::connect(download, &RendererPanel::installed, preview,
                             [=, &files] { showLive(*preview, files, file); });
        }
        view->setPage(page);
        banner->present(page.hasScripts                          ? TextPreviews::tr("Its scripts do not run here.")
                        : page.isCut || file.size > maxPageBytes ? TextPreviews::tr("Only its start is shown here.")
                                                                 : TextPreviews::tr("Its styles are left out here."),
                        theme::Tone::Neutral, TextPreviews::tr("Open in browser…"));
    });
    return preview;
}

Preview* changesPreview(const BlobStore& blobs, const FileVersion& before, const FileVersion& after)
{
    auto* view = new ChangesView;
    view->setAccessibleName(TextPreviews::tr("Changes to the file"));
    auto* preview = new Preview(view);
    if (std::max(before.size, after.size) > maxComparedBytes) {
        preview->showNote(
            TextPreviews::tr("Versions of more than %1 are not compared.").arg(formatSize(maxComparedBytes)));
        return preview;
    }
    using Texts = std::array<std::optional<QString>, 2>;
    const auto reading = QtConcurrent::run(
        [=] { return Texts{textOf(blobs, before, maxComparedBytes), textOf(blobs, after, maxComparedBytes)}; });
    whenDone(reading, view, [view, preview](const Texts& texts) {
        if (texts[0] && texts[1])
            view->compare({{.before = *texts[0], .after = *texts[1]}});
        else
            preview->showNote(TextPreviews::tr("The version before this one is not text, or is no longer kept."));
    });
    return preview;
}

} // namespace retort
