#include "ui/viewers/preview/worksheet_view.h"

#include "core/runtime/services/variables/spreadsheet_range.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>

namespace retort {
namespace {

constexpr int mostSpans = 1000; ///< They only shape the selection, and Qt is slow with many.
constexpr int cellPadding = 3;

QString columnLetters(int column)
{
    return (column < 26 ? QString() : columnLetters(column / 26 - 1)) + QChar('A' + column % 26);
}

} // namespace

class WorksheetView::Model : public QAbstractTableModel {
public:
    Model(FormattedSheet& sheet, QObject* parent) : QAbstractTableModel(parent), m_sheet(sheet) {}

    void replace(FormattedSheet sheet)
    {
        beginResetModel();
        m_sheet = std::move(sheet);
        endResetModel();
    }

    int rowCount(const QModelIndex&) const override { return int(m_sheet.heights.size()); }
    int columnCount(const QModelIndex&) const override { return int(m_sheet.widths.size()); }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role == Qt::TextAlignmentRole)
            return Qt::AlignCenter;
        if (role != Qt::DisplayRole)
            return {};
        return orientation == Qt::Horizontal ? columnLetters(section) : QString::number(section + 1);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const FormattedSheet::Entry* cell = m_sheet.cell({index.column(), index.row()});
        if (!cell)
            return {};
        if (role == Qt::DisplayRole)
            return cell->text;
        QString contents = cell->value.isEmpty() ? cell->text : cell->value;
        if (!cell->formula.isEmpty() && cell->formula != contents)
            contents = cell->formula + "  →  " + contents;
        if (role == Qt::ToolTipRole && contents != cell->text)
            return plainTip(contents);
        return role == Qt::AccessibleDescriptionRole ? contents : QVariant();
    }

private:
    FormattedSheet& m_sheet;
};

WorksheetView::WorksheetView() : m_model(new Model(m_sheet, this))
{
    setModel(m_model);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setSelectionMode(ContiguousSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Fixed);
    }
}

void WorksheetView::setSheet(FormattedSheet sheet)
{
    clearSpans();
    m_model->replace(std::move(sheet));
    for (int spans = 0; const FormattedSheet::Entry& cell : std::as_const(m_sheet.cells)) {
        if (cell.place.size() != QSize(1, 1) && ++spans <= mostSpans)
            setSpan(cell.place.y(), cell.place.x(), cell.place.height(), cell.place.width());
    }
    QStringList names;
    for (const FormattedSheet::Picture& picture : std::as_const(m_sheet.pictures))
        names << picture.name;
    setAccessibleDescription(names.isEmpty() ? QString() : tr("Charts and pictures: %1").arg(names.join(", ")));
    arrange();
    setCurrentIndex(m_model->index(0, 0));
}

double WorksheetView::scale() const
{
    return QFontMetricsF(font()).horizontalAdvance('0') / FormattedSheet::digitWidth;
}

void WorksheetView::arrange()
{
    const auto resize = [factor = scale()](QHeaderView* header, const QList<int>& lengths) {
        // Rounding each end, not each length, keeps the pictures over their cells.
        for (int section = 0, end = 0; const int length : lengths) {
            end += length;
            header->setSectionHidden(section, length == 0);
            header->resizeSection(section++, qRound(end * factor) - qRound((end - length) * factor));
        }
    };
    resize(horizontalHeader(), m_sheet.widths);
    resize(verticalHeader(), m_sheet.heights);
}

QRect WorksheetView::rectOf(const QRect& place) const
{
    return {QPoint(columnViewportPosition(place.left()), rowViewportPosition(place.top())),
            QPoint(columnViewportPosition(place.right()) + columnWidth(place.right()) - 1,
                   rowViewportPosition(place.bottom()) + rowHeight(place.bottom()) - 1)};
}

void WorksheetView::paintGrid(QPainter& painter) const
{
    painter.setPen(QColor(0xE0, 0xE0, 0xE0));
    const QPoint corner(horizontalHeader()->length() - horizontalOffset(),
                        verticalHeader()->length() - verticalOffset());
    for (int column = 0; column < m_sheet.widths.size(); ++column) {
        const int x = columnViewportPosition(column) + columnWidth(column) - 1;
        painter.drawLine(x, 0, x, corner.y());
    }
    for (int row = 0; row < m_sheet.heights.size(); ++row) {
        const int y = rowViewportPosition(row) + rowHeight(row) - 1;
        painter.drawLine(0, y, corner.x(), y);
    }
}

void WorksheetView::paintText(QPainter& painter, const FormattedSheet::Entry& cell) const
{
    const FormattedSheet::Style& style = m_sheet.styles[cell.style];
    const QRect rect = rectOf(cell.place);
    const QRect inner = rect.adjusted(cellPadding, 1, -cellPadding, -2);
    const QString text = style.wraps ? cell.text : QString(cell.text).remove('\n');
    QFont face = style.font;
    face.setPointSizeF(fontInfo().pointSizeF() * style.size / FormattedSheet::usualFontSize);
    // The reader found that the number fits in Excel's font, and a cut one would be misread.
    if (const double width = QFontMetricsF(face).horizontalAdvance(text); style.isNumber && width > inner.width())
        face.setPointSizeF(face.pointSizeF() * std::max(inner.width(), 1) / width);

    // Text runs on over its empty neighbours.
    QRect room = cell.place;
    const auto isFree = [&](int column) {
        const FormattedSheet::Entry* other = m_sheet.cell({column, room.y()});
        return column >= 0 && column < m_sheet.widths.size() && (!other || other->text.isEmpty());
    };
    if (!style.wraps && room.size() == QSize(1, 1) && QFontMetricsF(face).horizontalAdvance(text) > inner.width()) {
        while (!style.alignment.testFlag(Qt::AlignRight) && isFree(room.right() + 1))
            room.adjust(0, 0, 1, 0);
        while (!style.alignment.testFlag(Qt::AlignLeft) && isFree(room.left() - 1))
            room.adjust(-1, 0, 0, 0);
    }
    painter.setClipRect(rectOf(room));
    painter.setFont(face);
    painter.setPen(style.colour);
    painter.drawText(inner, int(style.alignment) | Qt::TextDontClip | (style.wraps ? Qt::TextWordWrap : 0), text);
    painter.setClipping(false);
}

void WorksheetView::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    painter.fillRect(event->rect(), Qt::white);
    if (m_sheet.hasGrid)
        paintGrid(painter);
    const int top = rowAt(0);
    const int bottom = rowAt(viewport()->height());
    QList<const FormattedSheet::Entry*> inView;
    for (const FormattedSheet::Entry& cell : std::as_const(m_sheet.cells)) {
        if (cell.place.bottom() >= top && (bottom < 0 || cell.place.top() <= bottom))
            inView << &cell;
    }
    for (const FormattedSheet::Entry* cell : inView) {
        const QRect rect = rectOf(cell->place);
        if (const QColor fill = m_sheet.styles.at(cell->style).fill; fill.isValid())
            painter.fillRect(rect.adjusted(-1, -1, 0, 0), fill);
        else
            painter.fillRect(rect.adjusted(0, 0, -1, -1), Qt::white);
        if (const FormattedSheet::Bar& bar = cell->bar; bar.colour.isValid()) {
            const QRectF length(rect.x() + rect.width() * bar.from, rect.y() + 2, rect.width() * (bar.to - bar.from),
                                rect.height() - 5);
            painter.fillRect(length.normalized(), bar.colour.lighter(130));
        }
    }
    for (const FormattedSheet::Entry* cell : inView) {
        const QRect rect = rectOf(cell->place).adjusted(-1, -1, 0, 0);
        const std::array sides{QLine(rect.topLeft(), rect.bottomLeft()), QLine(rect.topLeft(), rect.topRight()),
                               QLine(rect.topRight(), rect.bottomRight()),
                               QLine(rect.bottomLeft(), rect.bottomRight())};
        for (std::size_t side = 0; side < sides.size(); ++side) {
            painter.setPen(m_sheet.styles.at(cell->style).borders.at(side));
            painter.drawLine(sides.at(side));
        }
        paintText(painter, *cell);
    }
    QColor chosen = theme::colours().accent();
    if (hasFocus()) {
        painter.setPen(QPen(chosen, 1));
        painter.drawRect(visualRect(currentIndex()).adjusted(0, 0, -1, -1));
        chosen.setAlpha(40);
        painter.fillRect(visualRegionForSelection(selectionModel()->selection()).boundingRect(), chosen);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(-horizontalOffset(), -verticalOffset());
    painter.scale(scale(), scale());
    for (const FormattedSheet::Picture& picture : std::as_const(m_sheet.pictures))
        painter.drawImage(picture.frame, picture.image);
}

void WorksheetView::copySelection() const
{
    const QItemSelectionRange chosen = selectionModel()->selection().value(0);
    if (!chosen.isValid())
        return;
    SpreadsheetRange range;
    for (int row = chosen.top(); row <= chosen.bottom(); ++row) {
        for (int column = chosen.left(); column <= chosen.right(); ++column) {
            const FormattedSheet::Entry* cell = m_sheet.cell({column, row});
            const QString text = !cell ? QString() : cell->value.isEmpty() ? cell->text : cell->value;
            const bool isNumber = cell && m_sheet.styles[cell->style].isNumber;
            range.addCell(isNumber ? text.trimmed() : text,
                          isNumber ? SpreadsheetRange::Kind::Number : SpreadsheetRange::Kind::Text);
        }
        range.endRow();
    }
    auto* contents = new QMimeData;
    contents->setText(range.tabSeparated());
    contents->setHtml(range.html());
    QGuiApplication::clipboard()->setMimeData(contents);
}

void WorksheetView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else
        QTableView::keyPressEvent(event);
}

void WorksheetView::changeEvent(QEvent* event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        arrange();
}

void WorksheetView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (current.isValid()) {
        emit cellChosen(columnLetters(current.column()) + QString::number(current.row() + 1) + "    " +
                        current.data(Qt::AccessibleDescriptionRole).toString().replace('\n', ' '));
    }
}

} // namespace retort
