#include "ui/viewers/preview/live_page_view.h"

#include "ui/kit/parts.h"
#include "ui/viewers/preview/file_actions.h"
#include "ui/viewers/preview/renderer_panel.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QSaveFile>

namespace retort {
namespace {

constexpr int footerHeight = 28;
constexpr int heightWithoutPicture = 120;

Result<> writeWhole(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        return failure(LivePageView::tr("Cannot save %1: %2").arg(path, file.errorString()));
    return {};
}

} // namespace

LivePageView::LivePageView(FileActions& files, const Page& page, PageCanvas::Place place, QWidget* parent)
    : QWidget(parent), m_files(files), m_page(page), m_isInline(place == PageCanvas::Place::Inline),
      m_canvas(new PageCanvas(files, page, place)), m_problem(new Banner)
{
    auto* download = new RendererPanel;
    // A row has a fixed height, so there the messages lie over the page.
    if (m_isInline)
        m_canvas->setLayout(column({download, m_problem, nullptr}));
    setLayout(m_isInline ? column({m_canvas}) : column({download, m_problem, m_canvas}));
    connect(download, &RendererPanel::installed, this, &LivePageView::retry);
    connect(m_problem, &Banner::actionClicked, this, &LivePageView::retry);
    connect(m_canvas, &PageCanvas::changed, this, &LivePageView::refresh);
    connect(m_canvas, &PageCanvas::saveRequested, this, &LivePageView::savePicture, Qt::QueuedConnection);
}

LivePageView::LivePageView(FileActions& files, const Page& page)
    : LivePageView(files, page, PageCanvas::Place::Filling, nullptr)
{
}

LivePageView::LivePageView(FileActions& files, const OutputItem& item, QWidget* parent)
    : LivePageView(files, pageOf(item), PageCanvas::Place::Inline, parent)
{
    m_picture = item.picture();
    m_canvas->setText(item.text.left(300));
    m_hint = new ElidedLabel;
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_hint->setFont(theme::smallFont());
    QWidget* footer = holding(row({m_hint, makeControls()}));
    footer->setFixedHeight(theme::scaled(footerHeight));
    layout()->addWidget(footer);
    connect(&files.pages(), &PageCache::changed, this, [this](const QString& hash) {
        if (hash == m_page.file.hash)
            findPicture();
    });
    findPicture();
    if (m_picture.hash.isEmpty() && m_pictureProblem.isEmpty())
        retry();
}

QSize LivePageView::sizeFor(PageCache& pages, const OutputItem& item, int width)
{
    const QSize page = pages.facts(pageOf(item), item.picture()).size;
    const int shown = std::min(width, theme::scaled(page.isEmpty() ? PageShape::usualSize.width() : page.width()));
    const int height = page.isEmpty() ? theme::scaled(heightWithoutPicture) : shown * page.height() / page.width();
    return {shown, height + theme::scaled(footerHeight)};
}

QWidgetList LivePageView::tabStops() const
{
    QWidgetList stops = findChildren<QWidget*>();
    stops.removeIf([](const QWidget* part) {
        return !(part->focusPolicy() & Qt::TabFocus) || !part->isVisible() || part->isWindow();
    });
    return stops;
}

QWidget* LivePageView::makeControls()
{
    QList<QWidget*> buttons;
    const auto add = [&](const QString& label, void (LivePageView::*act)()) {
        auto* button = new Button(label, Look::Link);
        connect(button, &Button::clicked, this, act);
        buttons << button;
        // Saving the page itself needs no renderer.
        if (act != &LivePageView::savePage) {
            button->setEnabled(RendererPanel::isReady() ||
                               (act == &LivePageView::savePicture && !m_picture.hash.isEmpty()));
            connect(findChild<RendererPanel*>(), &RendererPanel::installed, button,
                    [button] { button->setEnabled(true); });
        }
    };
    if (m_isInline)
        add(tr("Enlarge"), &LivePageView::enlarge);
    add(tr("Save as picture…"), &LivePageView::savePicture);
    add(tr("Save as page…"), &LivePageView::savePage);
    return holding(row(buttons));
}

void LivePageView::findPicture()
{
    const PageCache::Facts facts = m_files.pages().facts(m_page, m_picture);
    m_picture = facts.picture;
    m_pictureProblem = m_picture.hash.isEmpty() ? facts.problem : QString();
    m_isDrawing = false;
    m_canvas->setPicture(facts.picture, facts.size);
    refresh();
}

void LivePageView::retry()
{
    if (!m_isInline || (!m_picture.hash.isEmpty() && m_canvas->state() == PageCanvas::State::Ended))
        return m_canvas->start();
    if (!m_picture.hash.isEmpty() || !RendererPanel::isReady())
        return;
    m_pictureProblem.clear();
    m_isDrawing = true;
    m_files.pages().draw(m_page, this);
    refresh();
}

void LivePageView::refresh()
{
    using enum PageCanvas::State;
    const PageCanvas::State state = m_canvas->state();
    if (state == Ended || !m_pictureProblem.isEmpty())
        m_problem->present(state == Ended ? m_canvas->problem() : m_pictureProblem, theme::Tone::Bad, tr("Try again"));
    else if (m_isDrawing)
        m_problem->present(tr("Drawing…"), theme::Tone::Neutral);
    else if (m_isInline)
        m_problem->clear();
    else
        m_problem->present(m_canvas->problem());
    if (!m_isInline)
        return m_canvas->setText(state == Starting ? tr("Drawing…") : QString());

    const QString zoomKey = QKeySequence(Qt::ControlModifier).toString(QKeySequence::NativeText);
    const bool isReached = m_canvas->hasFocus() && !m_canvas->wasUsed();
    m_hint->setText(state == Starting                                 ? tr("Starting…")
                    : state == Live && !m_canvas->problem().isEmpty() ? m_canvas->problem()
                    : m_canvas->holdsTab()                            ? tr("Esc leaves the page")
                    : isReached                                       ? tr("Press Enter to use the keyboard here")
                    : state == Live                                   ? tr("%1wheel works here").arg(zoomKey)
                                                                      : QString());
    m_hint->setToolTip(plainTip(m_hint->text()));
}

void LivePageView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (m_isInline)
        menu->addAction(tr("Enlarge"), this, &LivePageView::enlarge);
    QAction* copy = menu->addAction(tr("Copy picture"), this, [this] {
        if (!m_picture.hash.isEmpty() && !m_canvas->wasUsed())
            return m_files.copyPicture(m_picture);
        QGuiApplication::clipboard()->setImage(m_canvas->frame());
        emit m_files.succeeded(tr("Copied the picture"));
    });
    copy->setEnabled(!m_picture.hash.isEmpty() || !m_canvas->frame().isNull());
    menu->addAction(tr("Save as picture…"), this, &LivePageView::savePicture);
    menu->addAction(tr("Save as page…"), this, &LivePageView::savePage);
    menu->popup(event->globalPos());
}

void LivePageView::savePicture()
{
    // The stored one is sharper, and is what the user sees until the page is zoomed or changed.
    if (!m_picture.hash.isEmpty() && !m_canvas->wasUsed())
        return m_files.saveAs(m_picture);
    if (m_canvas->frame().isNull()) {
        emit m_files.failed(tr("The page has not been drawn, so there is no picture of it."));
        return;
    }
    m_files.saveWith(displayName(m_page.file).section('.', 0, -2) + ".png",
                     [frame = m_canvas->frame()](const QString& path) {
                         QBuffer png;
                         frame.save(&png, "PNG");
                         return writeWhole(path, png.data());
                     });
}

void LivePageView::savePage()
{
    m_files.saveWith(displayName(m_page.file), [blobs = m_files.blobs(), page = m_page](const QString& path) {
        return selfContained(blobs, page).and_then([&](const QByteArray& html) { return writeWhole(path, html); });
    });
}

void LivePageView::enlarge()
{
    auto* view = new LivePageView(m_files, m_page);
    auto* close = new Button(tr("Close"));
    QDialog* dialog = m_files.largeDialog(m_page.file, view, {view->makeControls(), nullptr, close});
    connect(close, &Button::clicked, dialog, &QDialog::close);
    view->canvas().setFocus();
}

} // namespace retort
