#include "ui/panes/data/sample_table.h"

#include "core/base/text.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"
#include "ui/viewers/grid/grid_headers.h"
#include "ui/viewers/rich_copy.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace retort {
namespace {

/// Lines the values up with their column's name.
class SampleDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme::colours()[theme::Tone::Accent].fill);
        const QRect room = option.rect.adjusted(theme::space::large, 0, 0, 0);
        painter->setPen(theme::colours().text);
        painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, room.width()));
    }
};

} // namespace

SampleTable::SampleTable()
{
    setAccessibleName(tr("Sample rows"));
    setHorizontalHeader(new ListHeader);
    setItemDelegate(new SampleDelegate(this));
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(ContiguousSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
}

void SampleTable::present(const InlineTable& table)
{
    m_table = table;
    setColumnCount(0);
    setRowCount(int(table.rows.size()));
    setColumnCount(int(table.columns.size()));
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + theme::space::medium);
    for (int column = 0; column < columnCount(); ++column) {
        setHorizontalHeaderItem(column, new QTableWidgetItem(revealHidden(table.columns[column])));
        int width = fontMetrics().horizontalAdvance(table.columns[column]);
        for (int row = 0; row < rowCount(); ++row) {
            auto* cell = new QTableWidgetItem(revealHidden(table.rows[row].value(column).simplified()));
            cell->setToolTip(plainTip(revealHidden(table.rows[row].value(column))));
            width = std::max(width, fontMetrics().horizontalAdvance(cell->text()));
            setItem(row, column, cell);
        }
        setColumnWidth(column, std::min(width + 2 * theme::space::large, theme::scaled(240)));
    }
    scrollToTop();
}

void SampleTable::keyPressEvent(QKeyEvent* event)
{
    if (event != QKeySequence::Copy || selectedRanges().isEmpty())
        return QTableWidget::keyPressEvent(event);
    const QTableWidgetSelectionRange range = selectedRanges().first();
    InlineTable part{.columns = m_table.columns.mid(range.leftColumn(), range.columnCount())};
    for (const QStringList& row : m_table.rows.mid(range.topRow(), range.rowCount()))
        part.rows << row.mid(range.leftColumn(), range.columnCount());
    richTable(part).toClipboard();
}

} // namespace retort
