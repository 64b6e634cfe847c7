// Selection, copying and links in the transcript.

#include "core/chat/markdown.h"
#include "ui/chat/transcript_view.h"
#include "ui/preview/links.h"
#include "ui/widgets/parts.h"

#include <QAbstractTextDocumentLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QTextCursor>
#include <QToolTip>

namespace retort {

TranscriptView::Hit TranscriptView::hitTest(QPoint point)
{
    if (m_placed.isEmpty())
        return {};
    PlacedRow row = m_placed.first();
    for (const PlacedRow& placed : std::as_const(m_placed))
        row = placed.top <= point.y() ? placed : row;
    point.ry() -= row.top;

    const QList<RowLayout::Text>& texts = m_model.layout(row.index).texts;
    const auto text = std::ranges::find_if(texts, [&](const auto& one) { return point.y() <= one.rect.bottom(); });
    const qsizetype part = text - texts.begin();
    if (text == texts.end() || point.y() < text->rect.top())
        return {{row.index, part}};
    const QAbstractTextDocumentLayout* layout = text->document->documentLayout();
    const QPoint inside = point - text->rect.topLeft();
    return {{row.index, part, std::max(0, layout->hitTest(inside, Qt::FuzzyHit))},
            text->rect.contains(point) ? text->document.get() : nullptr,
            layout->anchorAt(inside)};
}

void TranscriptView::select(TextPosition from, TextPosition to)
{
    m_selectionStart = from;
    m_selectionEnd = to;
    viewport()->update();
}

void TranscriptView::selectAll()
{
    select({}, {m_model.rows().size() - 1, std::numeric_limits<int>::max()});
}

void TranscriptView::extendSelection(int rows)
{
    if (m_placed.isEmpty())
        return;
    if (m_selectionStart == m_selectionEnd)
        m_selectionStart = m_selectionEnd = {rows < 0 ? m_placed.last().index : m_placed.first().index};
    select(m_selectionStart, {std::clamp<qsizetype>(m_selectionEnd.row + rows, 0, m_model.rows().size() - 1)});
    if (m_selectionEnd.row <= m_anchorRow || m_selectionEnd.row > m_placed.last().index) {
        m_anchorRow = m_selectionEnd.row;
        scrollBy(-m_anchorOffset);
    }
}

QString TranscriptView::selectedText()
{
    const auto [from, to] = std::minmax(m_selectionStart, m_selectionEnd);
    return m_model.textBetween(from, to);
}

void TranscriptView::copy()
{
    if (m_selectionStart != m_selectionEnd)
        QGuiApplication::clipboard()->setText(selectedText());
}

void TranscriptView::openLink(const QString& link)
{
    // The click that follows a link has put the caret in its row.
    const EntryId entry = m_model.rows().value(m_selectionEnd.row).entry;
    if (const QString path = linkedPath(link); !path.isEmpty())
        emit requested({Request::Kind::ShowFile, entry, {.path = path}});
    else
        offerWebLink(this, link);
}

bool TranscriptView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(readableLink(hitTest(help->pos()).link)), this);
    return true;
}

void TranscriptView::keyPressEvent(QKeyEvent* event)
{
    if (event == QKeySequence::Copy) {
        copy();
    } else if (event == QKeySequence::SelectAll) {
        selectAll();
    } else if (event == QKeySequence::SelectPreviousLine || event == QKeySequence::SelectNextLine) {
        extendSelection(event == QKeySequence::SelectNextLine ? 1 : -1);
    } else if (event->key() == Qt::Key_End) {
        followEnd();
    } else if (event->key() == Qt::Key_Home) {
        m_anchorRow = 0;
        scrollBy(-m_anchorOffset);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void TranscriptView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const TextPosition position = hitTest(event->pos()).position;
    select(event->modifiers().testFlag(Qt::ShiftModifier) ? m_selectionStart : position, position);
}

void TranscriptView::mouseMoveEvent(QMouseEvent* event)
{
    const int y = event->pos().y();
    const bool selecting = event->buttons().testFlag(Qt::LeftButton);
    if (const int beyond = y - std::clamp(y, 0, viewport()->height()); selecting && beyond != 0)
        scrollBy(beyond);
    const Hit hit = hitTest(event->pos());
    if (selecting)
        select(m_selectionStart, hit.position);
    viewport()->setCursor(!hit.link.isEmpty() ? Qt::PointingHandCursor
                          : hit.document      ? Qt::IBeamCursor
                                              : Qt::ArrowCursor);
}

void TranscriptView::mouseReleaseEvent(QMouseEvent* event)
{
    const QString link = hitTest(event->pos()).link;
    if (event->button() == Qt::LeftButton && m_selectionStart == m_selectionEnd && !link.isEmpty())
        openLink(link);
}

void TranscriptView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Hit hit = hitTest(event->pos());
    if (!hit.document)
        return;
    QTextCursor word(hit.document);
    word.setPosition(hit.position.offset);
    word.select(QTextCursor::WordUnderCursor);
    select({hit.position.row, hit.position.part, word.selectionStart()},
           {hit.position.row, hit.position.part, word.selectionEnd()});
}

void TranscriptView::contextMenuEvent(QContextMenuEvent* event)
{
    const Hit hit = hitTest(event->pos());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addCopy = [menu](const QString& label, const QString& text) {
        menu->addAction(label, menu, [text] { QGuiApplication::clipboard()->setText(text); })
            ->setEnabled(!text.isEmpty());
    };
    menu->addAction(tr("Copy"), this, &TranscriptView::copy)->setEnabled(m_selectionStart != m_selectionEnd);
    addCopy(tr("Copy message"), m_model.textOf(hit.position.row));
    if (!hit.link.isEmpty())
        addCopy(tr("Copy address"), readableLink(hit.link));
    menu->addAction(tr("Select all"), this, &TranscriptView::selectAll);
    menu->popup(event->globalPos());
}

} // namespace retort
