#include "ui/panes/transcript/transcript_reader.h"

#include "core/base/text.h"

#include <QAbstractScrollArea>
#include <QAccessible>

namespace retort {

TranscriptReader::TranscriptReader(const ChatSession& session, RowModel& model, TranscriptScroll& scroll,
                                   TranscriptSelection& selection, QAbstractScrollArea& area)
    : m_session(session), m_model(model), m_scroll(scroll), m_selection(selection), m_area(area)
{
}

qsizetype TranscriptReader::rowCount() const
{
    // The last row is the live one, which is empty unless something is under way.
    return m_model.rows().size() - (m_session.isWorking() && m_session.activity() != Activity::Running ? 0 : 1);
}

QString TranscriptReader::spokenText(qsizetype index) const
{
    const Row row = m_model.rows().at(index);
    const QString source = m_model.textOf(index);
    const RowLayout& layout = m_model.layout(index);
    QStringList pieces{shownText(layout)};
    for (const RowLayout::Control& control : layout.controls) {
        if (control.look == Look::Heading ||
            (std::holds_alternative<action::Toggle>(control.action) && row.kind == Row::Kind::Card))
            pieces.prepend(control.tip); // The whole name.
        else if (std::holds_alternative<action::ShowFile>(control.action))
            pieces << control.label;
    }
    m_scroll.forgetFarLayouts();

    // What the row folds away is read too.
    const QString code = revealHidden(source).trimmed();
    if (row.kind == Row::Kind::Card && !pieces.join('\n').contains(code))
        pieces << code;
    if (row.kind == Row::Kind::Message)
        pieces.first() = source;
    pieces.removeAll(QString());
    const QString text = pieces.join('\n');
    if (row.kind == Row::Kind::Message)
        return tr("You: %1").arg(text);
    return row.kind == Row::Kind::Prose && !text.isEmpty() ? tr("Model: %1").arg(text) : text;
}

void TranscriptReader::goTo(qsizetype row)
{
    m_current = row;
    if (!m_scroll.shows(row))
        m_scroll.showRow(row);
    m_selection.selectRow(row);
    m_area.setFocus();
    QAccessibleEvent focus(m_area.viewport(), QAccessible::Focus);
    focus.setChild(int(row));
    QAccessible::updateAccessibility(&focus);
}

void TranscriptReader::goToLast()
{
    if (rowCount() > 0)
        goTo(rowCount() - 1);
}

void TranscriptReader::step(int direction)
{
    const QList<PlacedRow>& placed = m_scroll.placed();
    if (placed.isEmpty())
        return;
    qsizetype row = m_current + direction;
    if (m_scroll.rectOf(m_current).isNull())
        row = direction < 0 ? std::min(placed.last().index, rowCount() - 1) : placed.first().index;
    while (row >= 0 && row < rowCount() && m_model.height(row) == 0)
        row += direction;
    if (row >= 0 && row < rowCount())
        goTo(row);
}

void TranscriptReader::followRows(qsizetype prepended)
{
    if (m_current >= 0)
        m_current += prepended;
}

} // namespace retort
