#include "ui/panes/transcript/row_view.h"

#include "core/chat/markdown.h"
#include "ui/kit/flat_style.h"
#include "ui/kit/parts.h"
#include "ui/panes/transcript/accessible_transcript.h"
#include "ui/panes/transcript/figure_marks.h"
#include "ui/viewers/preview/file_actions.h"
#include "ui/viewers/preview/links.h"

#include <QAbstractTextDocumentLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace retort {
namespace {

constexpr qsizetype mostFiguresInMenu = 30;
constexpr qsizetype mostMarksInText = 300;

bool canBeFollowed(const QString& link)
{
    const std::optional<FigureLink> figure = FigureLink::from(link);
    return figure ? figure->leadsToOutput() : !link.isEmpty();
}

} // namespace

RowView::RowView(const ChatSession& session, FileActions& files, std::unique_ptr<RowModel> model)
    : m_model(std::move(model)), m_scroll(*m_model, *this), m_selection(*m_model, m_scroll, *viewport()),
      m_reader(session, *m_model, m_scroll, m_selection, *this), m_widgets(*m_model, files, viewport())
{
    makeTranscriptsAccessible();
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(2 * fontMetrics().height());
    viewport()->setMouseTracking(true);

    connect(&m_scroll, &TranscriptScroll::arranged, this, &RowView::onArranged);
    connect(m_model.get(), &RowModel::rowsPrepended, this, [this](qsizetype count) {
        m_selection.followRows(count);
        m_reader.followRows(count);
        m_scroll.followRows(count);
    });
    connect(&m_widgets, &RowWidgets::requested, this, [this](const ChatAction& wanted, qsizetype row) {
        if (std::holds_alternative<action::Toggle>(wanted)) {
            m_scroll.hold();
            m_model->toggle(row);
        }
        emit requested(wanted);
    });
}

void RowView::onArranged()
{
    m_widgets.place(m_scroll.placed());
    viewport()->update();
}

void RowView::scrollContentsBy(int, int dy)
{
    m_scroll.followScrollBar(dy);
}

void RowView::resizeEvent(QResizeEvent*)
{
    m_scroll.arrange();
}

void RowView::changeEvent(QEvent* event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        m_model->forgetLayouts();
    verticalScrollBar()->setSingleStep(2 * fontMetrics().height());
}

void RowView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    for (const PlacedRow& row : m_scroll.placed())
        paintRow(painter, row);
}

void RowView::paintRow(QPainter& painter, const PlacedRow& row)
{
    const RowLayout& layout = m_model->layout(row.index);
    for (const RowLayout::Shape& shape : layout.shapes)
        theme::drawRounded(painter, shape.rect.translated(0, row.top), shape.radius, shape.fill, shape.border);
    for (const RowLayout::Caption& caption : layout.captions) {
        painter.setPen(caption.colour);
        painter.drawText(caption.rect.translated(0, row.top), Qt::AlignVCenter | Qt::TextSingleLine, caption.text);
    }

    for (qsizetype part = 0; part < layout.texts.size(); ++part) {
        QTextDocument* document = layout.texts[part].document.get();
        const QRect rect = layout.texts[part].rect.translated(0, row.top);
        const QRect seen = rect.intersected(viewport()->rect());
        if (seen.isEmpty())
            continue;
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette = palette();
        const QPoint origin = rect.topLeft() - QPoint(layout.texts[part].shift, 0);
        context.clip = seen.translated(-origin);

        for (QTextCursor found = document->find(m_marked);
             !found.isNull() && context.selections.size() < mostMarksInText; found = document->find(m_marked, found)) {
            QAbstractTextDocumentLayout::Selection mark{found};
            mark.format.setBackground(theme::isDark() ? QColor(0x6B5317) : QColor(0xFFE49A));
            context.selections.append(mark);
        }
        if (const QTextCursor selected = m_selection.cursorIn(row.index, part, *document); !selected.isNull()) {
            QAbstractTextDocumentLayout::Selection selection{selected};
            selection.format.setBackground(palette().highlight());
            selection.format.setForeground(palette().highlightedText());
            context.selections.append(selection);
        }
        painter.save();
        painter.setClipRect(seen);
        painter.translate(origin);
        document->documentLayout()->draw(&painter, context);
        painter.restore();
    }
}

void RowView::setMarked(const QString& words)
{
    m_marked = words;
    viewport()->update();
}

void RowView::copy()
{
    if (!m_selection.isEmpty())
        m_selection.contents().toClipboard();
}

void RowView::openLink(const QString& link)
{
    // The click that follows a link has put the caret in its row.
    const EntryId entry = m_model->rows().value(m_selection.caretRow()).entry;
    if (const std::optional<FigureLink> figure = FigureLink::from(link))
        emit requested(action::ShowOutputLine{figure->cell, figure->line});
    else if (link.startsWith(documents::lineScheme))
        emit lineFollowed(link.sliced(documents::lineScheme.size()));
    else if (const QString path = linkedPath(link); !path.isEmpty())
        emit requested(action::ShowFile{entry, {.path = path}});
    else
        offerWebLink(this, link);
}

bool RowView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString link = m_selection.hitTest(help->pos()).link;
    const std::optional<FigureLink> figure = FigureLink::from(link);
    const QString tip = figure                                   ? figure->tip()
                        : link.startsWith(documents::lineScheme) ? QString()
                                                                 : readableLink(link);
    QToolTip::showText(help->globalPos(), plainTip(tip), this);
    return true;
}

void RowView::wheelEvent(QWheelEvent* event)
{
    QPoint turn = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) && turn.x() == 0)
        turn = turn.transposed();
    const TranscriptSelection::Hit hit = m_selection.hitTest(event->position().toPoint());
    const RowLayout::Text text = m_model->layout(hit.position.row).texts.value(hit.position.part);
    if (!hit.document || text.overflow == 0 || std::abs(turn.x()) <= std::abs(turn.y()))
        return QAbstractScrollArea::wheelEvent(event);
    m_model->shiftText(hit.position.row, hit.position.part, text.shift - turn.x());
}

void RowView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (event->modifiers().testFlag(Qt::ControlModifier) && (key == Qt::Key_Up || key == Qt::Key_Down))
        m_reader.step(key == Qt::Key_Up ? -1 : 1);
    else if (event == QKeySequence::Copy)
        copy();
    else if (event == QKeySequence::SelectAll)
        m_selection.selectAll();
    else if (event == QKeySequence::SelectPreviousLine || event == QKeySequence::SelectNextLine)
        m_selection.extendByRows(event == QKeySequence::SelectNextLine ? 1 : -1);
    else if (key == Qt::Key_End)
        m_scroll.followEnd();
    else if (key == Qt::Key_Home)
        m_scroll.showRow(0);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void RowView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const TextPosition position = m_selection.hitTest(event->pos()).position;
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        m_selection.extendTo(position);
    else
        m_selection.select(position, position);
}

void RowView::mouseMoveEvent(QMouseEvent* event)
{
    const int y = event->pos().y();
    const bool selecting = event->buttons().testFlag(Qt::LeftButton);
    if (const int beyond = y - std::clamp(y, 0, viewport()->height()); selecting && beyond != 0)
        m_scroll.scrollBy(beyond);
    const TranscriptSelection::Hit hit = m_selection.hitTest(event->pos());
    if (selecting)
        m_selection.extendTo(hit.position);
    viewport()->setCursor(canBeFollowed(hit.link) ? Qt::PointingHandCursor
                          : hit.document          ? Qt::IBeamCursor
                                                  : Qt::ArrowCursor);
}

void RowView::mouseReleaseEvent(QMouseEvent* event)
{
    const QString link = m_selection.hitTest(event->pos()).link;
    if (event->button() == Qt::LeftButton && m_selection.isEmpty() && canBeFollowed(link))
        openLink(link);
}

void RowView::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_selection.selectWordAt(event->pos());
}

void RowView::contextMenuEvent(QContextMenuEvent* event)
{
    const TranscriptSelection::Hit hit = m_selection.hitTest(event->pos());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Copy"), this, &RowView::copy)->setEnabled(!m_selection.isEmpty());
    const bool isOutput = m_model->rows().at(hit.position.row).kind == Row::Kind::Output;
    const RichText whole = m_model->richTextOf(hit.position.row);
    menu->addAction(isOutput ? tr("Copy as text") : tr("Copy message"), menu, [whole] { whole.toClipboard(); })
        ->setEnabled(!whole.plain.isEmpty());
    if (!hit.link.isEmpty() && !FigureLink::from(hit.link) && !hit.link.startsWith(documents::lineScheme)) {
        menu->addAction(tr("Copy address"), menu,
                        [address = readableLink(hit.link)] { QGuiApplication::clipboard()->setText(address); });
    }
    menu->addAction(tr("Select all"), this, [this] { m_selection.selectAll(); });

    // The keyboard's way to the figures of an answer.
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard && m_reader.currentRow() >= 0;
    QStringList links;
    for (const RowLayout::Text& text : m_model->layout(byKey ? m_reader.currentRow() : hit.position.row).texts)
        links << outputLinksIn(*text.document);
    QMenu* figures = links.isEmpty() ? nullptr : menu->addMenu(tr("Show where a figure comes from"));
    for (const QString& link : links.mid(0, mostFiguresInMenu))
        figures->addAction(FigureLink::from(link).value_or(FigureLink()).text, this, [this, link] { openLink(link); });
    menu->popup(event->globalPos());
}

} // namespace retort
