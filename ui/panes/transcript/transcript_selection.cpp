#include "ui/panes/transcript/transcript_selection.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

namespace retort {

TranscriptSelection::TranscriptSelection(RowModel& model, TranscriptScroll& scroll, QWidget& viewport)
    : m_model(model), m_scroll(scroll), m_viewport(viewport)
{
}

TranscriptSelection::Hit TranscriptSelection::hitTest(QPoint point) const
{
    if (m_scroll.placed().isEmpty())
        return {};
    PlacedRow row = m_scroll.placed().first();
    for (const PlacedRow& placed : m_scroll.placed())
        row = placed.top <= point.y() ? placed : row;
    point.ry() -= row.top;

    const QList<RowLayout::Text>& texts = m_model.layout(row.index).texts;
    const auto text = std::ranges::find_if(texts, [&](const auto& one) { return point.y() <= one.rect.bottom(); });
    const qsizetype part = text - texts.begin();
    if (text == texts.end() || point.y() < text->rect.top())
        return {{row.index, part}};
    const QAbstractTextDocumentLayout* layout = text->document->documentLayout();
    const QPoint inside = point - text->rect.topLeft() + QPoint(text->shift, 0);
    return {{row.index, part, std::max(0, layout->hitTest(inside, Qt::FuzzyHit))},
            text->rect.contains(point) ? text->document.get() : nullptr,
            layout->anchorAt(inside)};
}

RichText TranscriptSelection::contents() const
{
    const auto [from, to] = std::minmax(m_start, m_end);
    return m_model.textBetween(from, to);
}

QTextCursor TranscriptSelection::cursorIn(qsizetype row, qsizetype part, QTextDocument& document) const
{
    const auto [from, to] = std::minmax(m_start, m_end);
    const TextPosition first{row, part, 0};
    const TextPosition last{row, part, document.characterCount() - 1};
    if (isEmpty() || from >= last || to <= first)
        return {};
    QTextCursor cursor(&document);
    cursor.setPosition(std::max(from, first).offset);
    cursor.setPosition(std::min(to, last).offset, QTextCursor::KeepAnchor);
    return cursor;
}

void TranscriptSelection::select(TextPosition from, TextPosition to)
{
    m_start = from;
    m_end = to;
    m_viewport.update();
}

void TranscriptSelection::selectAll()
{
    select({}, {m_model.rows().size() - 1, std::numeric_limits<int>::max()});
}

void TranscriptSelection::selectWordAt(QPoint point)
{
    const Hit hit = hitTest(point);
    if (!hit.document)
        return;
    QTextCursor word(hit.document);
    word.setPosition(hit.position.offset);
    word.select(QTextCursor::WordUnderCursor);
    select({hit.position.row, hit.position.part, word.selectionStart()},
           {hit.position.row, hit.position.part, word.selectionEnd()});
}

bool TranscriptSelection::findWord(qsizetype row, const QString& word)
{
    const QList<RowLayout::Text> texts = m_model.layout(row).texts;
    for (qsizetype part = 0; part < texts.size(); ++part) {
        if (const QTextCursor found = texts[part].document->find(word); !found.isNull()) {
            reveal({row, part, found.selectionStart()}, {row, part, found.selectionEnd()});
            return true;
        }
    }
    return false;
}

void TranscriptSelection::reveal(TextPosition from, TextPosition to)
{
    select(from, to);
    const RowLayout::Text text = m_model.layout(from.row).texts.at(from.part);
    const QTextBlock block = text.document->findBlock(from.offset);
    QPointF start = text.document->documentLayout()->blockBoundingRect(block).topLeft();
    if (const QTextLine line = block.layout()->lineForTextPosition(from.offset - block.position()); line.isValid())
        start += QPointF(line.cursorToX(from.offset - block.position()), line.y());
    m_model.shiftText(from.row, from.part, qRound(start.x()) - text.rect.width() / 2);
    const int top = text.rect.top() + qRound(start.y());
    const int room = m_viewport.height();
    m_scroll.arrange();
    // What is well in view already stays where it is.
    const QRect row = m_scroll.rectOf(from.row);
    if (row.isNull() || row.top() + top < 0 || row.top() + top > room - theme::scaled(theme::barHeight))
        m_scroll.showRow(from.row, top - room / 3);
}

void TranscriptSelection::extendByRows(int rows)
{
    if (m_scroll.placed().isEmpty())
        return;
    const qsizetype top = m_scroll.placed().first().index;
    const qsizetype bottom = m_scroll.placed().last().index;
    if (isEmpty())
        m_start = m_end = {rows < 0 ? bottom : top};
    extendTo({std::clamp<qsizetype>(m_end.row + rows, 0, m_model.rows().size() - 1)});
    if (m_end.row <= top || m_end.row > bottom)
        m_scroll.showRow(m_end.row);
}

void TranscriptSelection::followRows(qsizetype prepended)
{
    m_start.row += prepended;
    m_end.row += prepended;
}

} // namespace retort
