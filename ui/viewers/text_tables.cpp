#include "ui/viewers/text_tables.h"

#include "core/base/text.h"
#include "core/runtime/services/variables/spreadsheet_range.h"
#include "ui/kit/theme.h"
#include "ui/viewers/rich_copy.h"

#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace retort {
namespace {

constexpr int cellSidePadding = 9;
constexpr int cellLinePadding = 3;
constexpr int longestUnwrapped = 24;
constexpr int wrappedWidth = 190;
constexpr int textColumnsProperty = QTextFormat::UserProperty + 10;

bool isGap(const QString& text)
{
    static const QStringList gaps{"", "NaN", "nan", "None", "<NA>", "NaT", "NA", "-", "–", "—", "inf", "-inf"};
    return gaps.contains(text);
}

/// A Styler is written for a white page, so one colour alone may be unreadable here.
QString cssOf(const CellStyle& style)
{
    const QColor fill(style.background);
    QColor ink(style.colour);
    if (fill.isValid() && !ink.isValid())
        ink = qGray(fill.rgb()) > 140 ? Qt::black : Qt::white;
    else if (ink.isValid() && !fill.isValid() && theme::isDark() && qGray(ink.rgb()) < 140)
        ink = QColor::fromHslF(ink.hslHueF(), ink.hslSaturationF(), std::max(0.7F, 0.9F - ink.lightnessF()));
    return (fill.isValid() ? "background-color:" + fill.name() + ';' : QString()) +
           (ink.isValid() ? "color:" + ink.name() + ';' : QString()) + (style.isBold ? "font-weight:bold" : "");
}

class TableStyler {
public:
    TableStyler(QTextTable& table, const QList<int>& textColumns) : m_table(table), m_textColumns(textColumns)
    {
        for (int column = 0; column < table.columns(); ++column)
            m_hasNames &= isBold(table.cellAt(0, column)) || textOf(table.cellAt(0, column)).isEmpty();
    }

    void apply(int room)
    {
        const int letter = QFontMetrics(QFont()).averageCharWidth();
        QList<QTextLength> widths;
        for (int column = 0; column < m_table.columns(); ++column) {
            const qsizetype longest = styleColumn(column);
            const bool wraps = longest > longestUnwrapped;
            widths << (wraps ? QTextLength(QTextLength::FixedLength, theme::scaled(wrappedWidth)) : QTextLength());
            room -= wraps ? theme::scaled(wrappedWidth) : int(longest) * letter + 2 * cellSidePadding;
        }
        QTextTableFormat format = m_table.format();
        format.setBorder(0);
        format.setBorderCollapse(true);
        format.setCellSpacing(0);
        // Where it scrolls anyway, sentences must not be squeezed to a word a line.
        if (room < 0)
            format.setColumnWidthConstraints(widths);
        format.setProperty(textColumnsProperty, QVariant::fromValue(m_textColumns));
        m_table.setFormat(format);
    }

private:
    static QString textOf(const QTextTableCell& cell) { return cell.firstCursorPosition().block().text().trimmed(); }
    static bool isBold(const QTextTableCell& cell)
    {
        return cell.lastCursorPosition().charFormat().fontWeight() > QFont::Medium;
    }

    /// Returns the length of its longest text.
    qsizetype styleColumn(int column)
    {
        qsizetype longest = 0;
        bool hasFigure = false;
        bool hasWords = m_textColumns.contains(column);
        for (int row = 0; row < m_table.rows(); ++row) {
            const QString text = textOf(m_table.cellAt(row, column));
            longest = std::max(longest, text.size());
            if ((row > 0 || !m_hasNames) && !isGap(text))
                (isFigure(text) ? hasFigure : hasWords) = true;
        }
        // HTML centres a name, which is no wish of the writer's.
        const QTextTableCell last = m_table.cellAt(m_table.rows() - 1, column);
        const Qt::Alignment wished = last.firstCursorPosition().blockFormat().alignment();
        Qt::Alignment alignment = hasFigure && !hasWords ? Qt::AlignRight : Qt::AlignLeft;
        if (wished.testFlag(Qt::AlignRight) || (wished.testFlag(Qt::AlignHCenter) && !isBold(last)))
            alignment = wished;
        for (int row = 0; row < m_table.rows(); ++row)
            styleCell(m_table.cellAt(row, column), alignment);
        return longest;
    }

    void styleCell(QTextTableCell cell, Qt::Alignment alignment) const
    {
        const theme::Colours& colours = theme::colours();
        QTextTableCellFormat box = cell.format().toTableCellFormat();
        box.setPadding(cellLinePadding);
        box.setLeftPadding(cellSidePadding);
        box.setRightPadding(cellSidePadding);
        if (cell.row() == 0 && m_hasNames) {
            box.setBottomBorder(1);
            box.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            box.setBottomBorderBrush(colours.muted());
        } else if (cell.row() % 2 == 0 && !box.hasProperty(QTextFormat::BackgroundBrush)) {
            box.setBackground(colours.code);
        }
        cell.setFormat(box);

        const QString text = textOf(cell);
        QTextBlockFormat line;
        line.setAlignment(alignment | Qt::AlignAbsolute);
        line.setNonBreakableLines(text.size() <= longestUnwrapped || isFigure(text));
        cell.firstCursorPosition().mergeBlockFormat(line);
    }

    QTextTable& m_table;
    const QList<int>& m_textColumns;
    bool m_hasNames = true;
};

QList<QTextTable*> tablesIn(const QTextDocument& document)
{
    QList<QTextTable*> tables;
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            tables << table;
    }
    return tables;
}

} // namespace

QString inlineTableHtml(const InlineTable& table, qsizetype rows)
{
    QHash<std::pair<int, int>, QString> styles;
    for (const CellStyle& style : table.styles) {
        if (style.row < rows)
            styles.insert({style.row, style.column}, cssOf(style));
    }
    const auto shown = [](QString text) {
        return revealHidden(text.replace('\n', ' ').replace('\t', ' ')).toHtmlEscaped();
    };
    QString html = "<table><tr>";
    for (const QString& name : table.columns)
        html += "<th>" + shown(name) + "</th>";
    for (int row = 0; row < std::min(rows, table.rows.size()); ++row) {
        html += "</tr><tr>";
        for (int column = 0; column < table.columns.size(); ++column) {
            const QString text = table.rows[row].value(column);
            const QString usual = column < table.indexColumns ? "font-weight:600"
                                  : isGap(text)               ? "color:" + theme::colours().muted().name()
                                                              : QString();
            const QString css = styles.value({row, column}, usual);
            html += (css.isEmpty() ? "<td>" : "<td style=\"" + css + "\">") + shown(text) + "</td>";
        }
    }
    return html + "</tr></table>";
}

void styleTables(QTextDocument& document, int room, const QList<int>& textColumns)
{
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (QTextTable* table : tablesIn(document))
        TableStyler(*table, textColumns).apply(room);
    cursor.endEditBlock();
}

QList<int> textColumnsOf(const QTextTable& table)
{
    return table.format().property(textColumnsProperty).value<QList<int>>();
}

InlineTable tableInHtml(const QString& html)
{
    QTextDocument document;
    document.setHtml(html);
    const QTextTable* found = tablesIn(document).value(0);
    if (!found)
        return {};
    InlineTable table{.rows = cellTexts(*found, {0, 0, found->columns(), found->rows()})};
    table.columns = table.rows.takeFirst();
    table.rowCount = table.rows.size();
    table.columnCount = found->columns();
    return table;
}

} // namespace retort
