#include "ui/panes/transcript/transcript_scroll.h"

#include <QAbstractScrollArea>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace retort {
namespace {

constexpr qsizetype rowsLaidOutAhead = 4;

} // namespace

TranscriptScroll::TranscriptScroll(RowModel& model, QAbstractScrollArea& area) : m_model(model), m_area(area)
{
    m_arrangeSoon.setSingleShot(true);
    connect(&m_arrangeSoon, &QTimer::timeout, this, &TranscriptScroll::arrange);
    connect(&model, &RowModel::changed, this, [this] { m_arrangeSoon.start(0); });
}

int TranscriptScroll::viewportHeight() const
{
    return m_area.viewport()->height();
}

QRect TranscriptScroll::rectOf(qsizetype row) const
{
    const auto placed = std::ranges::find(m_placed, row, &PlacedRow::index);
    return placed == m_placed.end() ? QRect()
                                    : QRect(0, placed->top, m_area.viewport()->width(), m_model.rows().at(row).height);
}

bool TranscriptScroll::shows(qsizetype row) const
{
    return m_area.viewport()->rect().contains(rectOf(row));
}

std::optional<qsizetype> TranscriptScroll::firstRowRead() const
{
    return m_following || m_heldAtCell ? std::nullopt : std::optional(m_anchorRow);
}

void TranscriptScroll::followEnd()
{
    m_following = true;
    m_arrangeSoon.start(0);
}

void TranscriptScroll::scrollBy(int pixels)
{
    m_heldAtCell = false;
    m_following = false;
    m_anchorOffset += pixels;
    arrange();
    // Tracing its figures may add a line to a reply, which should happen before it comes into view.
    for (qsizetype above = 1; pixels < 0 && above <= std::min(m_anchorRow, rowsLaidOutAhead); ++above)
        m_model.layout(m_anchorRow - above);
}

void TranscriptScroll::showRow(qsizetype row, int offset)
{
    m_anchorRow = std::clamp<qsizetype>(row, 0, m_model.rows().size() - 1);
    scrollBy(offset - m_anchorOffset);
}

void TranscriptScroll::reveal(EntryId cell, bool insist)
{
    if (!m_following && !m_heldAtCell && !insist)
        return;
    m_heldAtCell = false;
    m_following = true;
    arrange();
    const QList<Row>& rows = m_model.rows();
    const qsizetype row = rows.crend() - std::ranges::find(rows.crbegin(), rows.crend(), cell, &Row::entry) - 1;
    if (cell == 0 || row < 0 || row > m_anchorRow)
        return;
    const int room = viewportHeight();
    if (row == m_anchorRow && m_model.height(row) - m_anchorOffset >= room / 2)
        return;
    m_anchorRow = row;
    m_anchorOffset = 0;
    scrollBy(std::max(0, m_model.height(row) + theme::space::large - room));
    m_heldAtCell = true;
}

void TranscriptScroll::followScrollBar(int moved)
{
    if (m_syncing)
        return;
    const int value = m_area.verticalScrollBar()->value();
    // A short move goes by real heights, to be exact. A jump goes by guessed ones, to lay out nothing on the way.
    if (value != 0 && value != m_area.verticalScrollBar()->maximum() && std::abs(moved) <= 2 * viewportHeight())
        return scrollBy(-moved);
    m_heldAtCell = false;
    m_following = value == m_area.verticalScrollBar()->maximum();
    m_anchorRow = 0;
    m_anchorOffset = value;
    while (m_anchorRow < m_model.rows().size() - 1 && m_anchorOffset >= m_model.rows().at(m_anchorRow).height)
        m_anchorOffset -= m_model.rows().at(m_anchorRow++).height;
    arrange();
}

void TranscriptScroll::followRows(qsizetype prepended)
{
    // Who went to the very top meant the start of the chat.
    if (m_anchorRow > 0 || m_anchorOffset > 0)
        m_anchorRow += prepended;
    arrange();
}

void TranscriptScroll::arrange()
{
    m_model.setWidth(m_area.viewport()->width());
    m_arrangeSoon.stop();
    settleAnchor();
    m_placed.clear();
    int top = -m_anchorOffset;
    for (qsizetype row = m_anchorRow; row < m_model.rows().size() && top < viewportHeight(); ++row) {
        m_placed.append({row, top});
        top += m_model.height(row);
    }
    forgetFarLayouts();
    syncScrollBar();
    emit arranged();
}

void TranscriptScroll::forgetFarLayouts()
{
    m_model.forgetLayoutsFarFrom(m_anchorRow, m_anchorRow + m_placed.size());
}

void TranscriptScroll::settleAnchor()
{
    const qsizetype count = m_model.rows().size();
    const int room = viewportHeight();
    m_anchorRow = std::min(m_anchorRow, count - 1);
    if (!m_following) {
        while (m_anchorOffset < 0 && m_anchorRow > 0)
            m_anchorOffset += m_model.height(--m_anchorRow);
        m_anchorOffset = std::max(m_anchorOffset, 0);
        while (m_anchorRow < count - 1 && m_anchorOffset >= m_model.height(m_anchorRow))
            m_anchorOffset -= m_model.height(m_anchorRow++);
        int bottom = -m_anchorOffset;
        for (qsizetype row = m_anchorRow; row < count && bottom <= room; ++row)
            bottom += m_model.height(row);
        m_following = bottom <= room;
    }
    if (m_following) {
        int top = room;
        for (m_anchorRow = count; m_anchorRow > 0 && top > 0;)
            top -= m_model.height(--m_anchorRow);
        m_anchorOffset = std::max(-top, 0);
    }
}

void TranscriptScroll::syncScrollBar()
{
    int total = 0;
    int above = m_anchorOffset;
    for (qsizetype row = 0; row < m_model.rows().size(); ++row) {
        total += m_model.rows().at(row).height;
        above += row < m_anchorRow ? m_model.rows().at(row).height : 0;
    }
    const QScopedValueRollback syncing(m_syncing, true);
    m_area.verticalScrollBar()->setPageStep(viewportHeight());
    m_area.verticalScrollBar()->setRange(0, std::max(0, total - viewportHeight()));
    m_area.verticalScrollBar()->setValue(above);
}

} // namespace retort
