#include "ui/panes/output/output_model.h"

#include "ui/panes/transcript/output_items.h"
#include "ui/viewers/output_text.h"

namespace retort {
namespace {

constexpr qsizetype linesInOneRow = 300;

QList<OutputItem> piecesOf(const OutputItem& item)
{
    if (item.kind != OutputItem::Kind::Text || item.text.count('\n') <= linesInOneRow)
        return {item};
    QList<OutputItem> pieces;
    const QStringList lines = consoleLines(item.text);
    for (qsizetype first = 0; first < lines.size(); first += linesInOneRow)
        pieces.append({.text = lines.mid(first, linesInOneRow).join('\n') + '\n'});
    return pieces;
}

} // namespace

void OutputModel::setRun(EntryId cell, const QList<OutputItem>& items, const QStringList& error,
                         const QStringList& links)
{
    if (std::exchange(m_cell, cell) != cell) {
        m_layouts.clear();
        m_rows.clear();
    }
    m_pieces.clear();
    for (const OutputItem& item : items)
        m_pieces += piecesOf(item);
    if (!error.isEmpty())
        m_pieces.append({.text = error.join('\n')});
    m_error = error;
    m_links = links;
    m_rows.resize(m_pieces.size() + 1);
    for (int index = 0; index < m_rows.size(); ++index) {
        const Row::Kind kind = index < m_pieces.size() ? Row::Kind::Output : Row::Kind::Live;
        m_rows[index] = {.kind = kind, .entry = cell, .firstLine = index, .height = m_rows[index].height};
    }
    m_layouts.erase(m_layouts.lower_bound(m_rows.size()), m_layouts.end());
    refreshAll();
}

QString OutputModel::textOf(qsizetype row) const
{
    return itemOf(row) ? unstyled(itemOf(row)->text) : QString();
}

void OutputModel::layOut(RowCanvas& canvas, const Row& row)
{
    canvas.inset(theme::space::large);
    const OutputItem* item = itemOf(row.firstLine);
    const OutputItem* before = row.firstLine > 0 ? itemOf(row.firstLine - 1) : nullptr;
    const bool goesOn = item && before && item->kind == OutputItem::Kind::Text && before->kind == item->kind;
    canvas.y = !item || !before ? theme::space::large : goesOn ? 0 : theme::space::medium;
    OutputItems items(canvas, m_sources, m_cell, OutputItems::Extent::Full);
    if (!m_error.isEmpty() && row.firstLine == m_pieces.size() - 1)
        items.addError(m_error, m_links);
    else if (item)
        items.add(*item);
}

} // namespace retort
