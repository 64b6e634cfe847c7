#include "ui/panes/attach/first_rows.h"

#include "core/base/text.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QWheelEvent>

namespace retort {
namespace {

constexpr qsizetype maxColumns = 200;
constexpr int typeRow = 0;
constexpr int gapsRow = 1;
constexpr int rangeRow = 2;
constexpr int firstDataRow = 3;

/// Scrolling the table must not change the type that happens to be under the pointer.
class TypeBox : public QComboBox {
public:
    /// As wide as its own type rather than the longest, so that more columns are in view.
    QSize sizeHint() const override
    {
        int longest = 0;
        for (int index = 0; index < count(); ++index)
            longest = std::max(longest, fontMetrics().horizontalAdvance(itemText(index)));
        return QComboBox::sizeHint() - QSize(longest - fontMetrics().horizontalAdvance(currentText()), 0);
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

    void showPopup() override
    {
        view()->setMinimumWidth(QComboBox::sizeHint().width());
        QComboBox::showPopup();
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QTableWidgetItem* cell(const QString& text, ColumnType type)
{
    auto* item = new QTableWidgetItem(revealHidden(text));
    const bool isNumber = type == ColumnType::Integer || type == ColumnType::Number;
    item->setTextAlignment(Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft));
    return item;
}

/// Text has no range, but may have few values.
QString rangeOf(const ColumnProfile& column)
{
    if (!column.range.isEmpty())
        return column.range.first().toText() + " – " + column.range.last().toText();
    QStringList values;
    for (const Json& counted : column.values)
        values << counted[0].toText();
    return column.values.first()[1].toInteger() > 1 ? values.join(", ") : QString();
}

} // namespace

FirstRows::FirstRows()
{
    setAccessibleName(tr("Columns and first rows"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    setHorizontalScrollMode(ScrollPerPixel);
    setCornerButtonEnabled(false);
    horizontalHeader()->setMaximumSectionSize(theme::scaled(240));
    horizontalHeader()->setSectionsClickable(false);
    verticalHeader()->setSectionsClickable(false);
}

void FirstRows::present(const TableProfile& table, bool typesAreFixed)
{
    const QStringList typeNames{tr("Text"), tr("Integer"),       tr("Number"),  tr("Yes or no"),
                                tr("Date"), tr("Date and time"), tr("Duration")};
    const int scrolled = horizontalScrollBar()->value();
    int focused = -1;
    for (int at = 0; at < columnCount(); ++at)
        focused = cellWidget(typeRow, at)->hasFocus() ? at : focused;

    setColumnCount(0);
    setColumnCount(int(std::min(table.columns.size(), maxColumns)));
    setRowCount(firstDataRow + int(table.head.size()));
    QStringList rowNames{tr("Type"), tr("Missing"), tr("Range")};
    for (int number = 1; number <= table.head.size(); ++number)
        rowNames << QString::number(number);
    setVerticalHeaderLabels(rowNames);
    for (int at = 0; at < columnCount(); ++at) {
        const ColumnProfile& column = table.columns[at];
        setHorizontalHeaderItem(at, cell(column.name, column.type));
        auto* types = new TypeBox;
        types->addItems(column.type == ColumnType::Duration ? typeNames
                                                            : typeNames.first(chosenTypeNames.names.size()));
        types->setCurrentIndex(int(column.type));
        types->setAccessibleName(tr("Type of %1").arg(column.name));
        types->setEnabled(!typesAreFixed);
        connect(types, &QComboBox::currentIndexChanged, this,
                [this, name = column.name](int index) { emit typeChosen(name, ColumnType(index)); });
        setCellWidget(typeRow, at, types);
        setItem(gapsRow, at, cell(QLocale().toString(column.missing), column.type));
        setItem(rangeRow, at, cell(rangeOf(column), column.type));
        item(rangeRow, at)->setToolTip(plainTip(item(rangeRow, at)->text()));
        for (const int place : {gapsRow, rangeRow})
            item(place, at)->setForeground(theme::colours().muted());
        for (int index = 0; index < table.head.size(); ++index)
            setItem(firstDataRow + index, at, cell(table.head[index][at].toText(), column.type));
    }
    resizeColumnsToContents();
    resizeRowToContents(typeRow);
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() +
                   horizontalScrollBar()->sizeHint().height() + 2 * frameWidth());
    horizontalScrollBar()->setValue(scrolled);
    if (focused >= 0 && focused < columnCount())
        cellWidget(typeRow, focused)->setFocus();
}

} // namespace retort
