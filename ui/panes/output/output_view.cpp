#include "ui/panes/output/output_view.h"

#include "ui/viewers/preview/file_actions.h"

#include <QTextBlock>
#include <QTextTable>

namespace retort {
namespace {

/// From where to where the document has a line or a row that starts so.
std::optional<std::pair<int, int>> placeOfLine(const QTextDocument& document, const QString& wanted)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QString text = block.text();
        int end = block.position() + block.length() - 1;
        if (const QTextTable* table = QTextCursor(block).currentTable()) {
            const QTextTableCell cell = table->cellAt(block.position());
            if (cell.column() > 0)
                continue;
            text = cellTexts(*table, {0, cell.row(), table->columns(), 1}).first().join(' ');
            end = table->cellAt(cell.row(), table->columns() - 1).lastPosition();
        }
        if (text.simplified().startsWith(wanted))
            return std::pair(block.position(), end);
    }
    return {};
}

bool mentionsLine(const OutputItem& item, const QString& wanted)
{
    return std::ranges::any_of(item.table.rows,
                               [&](const QStringList& row) { return row.join(' ').simplified().startsWith(wanted); });
}

} // namespace

OutputView::OutputView(const ChatSession& session, FileActions& files)
    : RowView(session, files, std::make_unique<OutputModel>(session, files.pictures(), files.pages())), m_chat(session)
{
    setAccessibleName(tr("Output"));
    viewport()->setAccessibleName(tr("Outputs"));
}

void OutputView::setRun(EntryId cell, const QList<OutputItem>& items, const QStringList& error,
                        const QStringList& links)
{
    const qsizetype rowsBefore = m_model->rows().size();
    model().setRun(cell, items, error, links);
    const bool isAnother = std::exchange(m_cell, cell) != cell;
    if (isAnother || m_model->rows().size() < rowsBefore)
        m_selection.select({}, {});
    if (isAnother && (cell == m_chat.running() || !error.isEmpty()))
        m_scroll.followEnd();
    else if (isAnother)
        m_scroll.showRow(0);
    // At once, as rows that are placed may be gone.
    m_scroll.arrange();
}

bool OutputView::selectLine(const QString& text)
{
    const QString wanted = text.simplified();
    std::optional<qsizetype> mentioning;
    for (qsizetype row = 0; model().itemOf(row); ++row) {
        if (!model().textOf(row).simplified().contains(wanted) && !mentionsLine(*model().itemOf(row), wanted))
            continue;
        mentioning = mentioning.value_or(row);
        const QList<RowLayout::Text> texts = m_model->layout(row).texts;
        for (qsizetype part = 0; part < texts.size(); ++part) {
            if (const auto place = placeOfLine(*texts[part].document, wanted)) {
                m_selection.reveal({row, part, place->first}, {row, part, place->second});
                return true;
            }
        }
    }
    // The line is from its plain form, which is set out in another way.
    if (mentioning) {
        m_selection.selectRow(*mentioning);
        m_scroll.showRow(*mentioning);
    }
    return mentioning.has_value();
}

} // namespace retort
