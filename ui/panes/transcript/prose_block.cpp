#include "ui/panes/transcript/prose_block.h"

#include "core/base/text.h"
#include "ui/panes/transcript/figure_marks.h"
#include "ui/viewers/text_tables.h"
#include "ui/viewers/typeset_html.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QUrl>

namespace retort {
namespace {

// Qt lays a table out whole, in time that grows with its cells.
constexpr qsizetype cellsForEachRowAllowed = 40;
constexpr qsizetype leastRowsShown = 3;
constexpr int widthStep = 100;
constexpr int itemsInListPiece = 20;

class TableFooter {
    Q_DECLARE_TR_FUNCTIONS(retort::TableFooter)

public:
    qint64 rowsShown = 0;
    qint64 rowsKept = 0;
    qint64 rowCount = 0;
    qsizetype columnsShown = 0;
    qsizetype columnCount = 0;
    QString variable;
    std::function<InlineTable()> cells;

    void add(RowCanvas& canvas, const TableLimits& limits) const
    {
        QList<RowLayout::Control> links;
        if (limits.showMore && rowsShown < rowsKept)
            links.append({tr("Show more rows"), *limits.showMore});
        if (limits.isComplete) {
            const QString copied = rowsKept < rowCount
                                       ? tr("Copies the first %L1 rows. The grid copies more.").arg(rowsKept)
                                       : tr("As cells, for a spreadsheet or a document");
            const bool isNamed = !variable.isEmpty() && !variable.startsWith('_');
            links << quietLink(tr("Copy table"), action::CopyTable{cells}, copied)
                  << quietLink(tr("Open in grid"), action::OpenTable{cells, variable},
                               isNamed ? tr("Shows %1 as it is now").arg(variable) : QString());
        }
        if (const QString words = note(); !words.isEmpty()) {
            canvas.y += theme::space::small;
            canvas.addPlain(words, theme::colours().muted());
        }
        canvas.left -= 7;
        canvas.addFlow(links);
        canvas.left += 7;
        canvas.y -= links.isEmpty() ? 0 : theme::space::small;
    }

private:
    QString note() const
    {
        QStringList parts;
        if (rowCount == 0 && columnCount > 0)
            parts << tr("No rows");
        if (rowsShown < rowCount)
            parts << tr("First %L1 of %L2 rows").arg(rowsShown).arg(rowCount);
        if (columnsShown < columnCount)
            parts << tr("%L1 of %L2 columns").arg(columnsShown).arg(columnCount);
        return parts.join(" · ");
    }
};

/// A few rows are not worth leaving out, unless more may follow: the table would then shrink as it grows.
qsizetype rowsToShow(qsizetype rows, qsizetype columns, const TableLimits& limits)
{
    const qsizetype most = std::clamp(limits.rows * cellsForEachRowAllowed / std::max<qsizetype>(columns, 1),
                                      leastRowsShown, std::max(limits.rows, leastRowsShown));
    return rows <= most + (limits.isComplete ? most / 3 : 0) ? rows : most;
}

/// A table is styled for its room, but not anew for each pixel.
int roughWidth(const RowCanvas& canvas, const QString& html)
{
    return html.contains("<table") ? canvas.width() / widthStep * widthStep : 0;
}

/// A list that grows is laid out anew as a whole, so a long one is cut into pieces of which only the last changes.
QStringList listPieces(const QString& html)
{
    static const QRegularExpression opening(R"(\A<(?:ul|ol start=(\d+))>)");
    static const QRegularExpression itemEdges("</?li>");
    const QRegularExpressionMatch list = opening.match(html);
    if (!list.hasMatch() || html.count("<li>") < 2 * itemsInListPiece)
        return {html};
    const bool isNumbered = list.hasCaptured(1);
    QStringList pieces;
    QString head;
    qsizetype start = 0;
    int depth = 0;
    int items = 0;
    for (const QRegularExpressionMatch& edge : itemEdges.globalMatch(html)) {
        depth += edge.capturedView() == u"<li>" ? 1 : -1;
        if (depth != 0)
            continue;
        if (!QStringView(html).sliced(edge.capturedEnd()).startsWith(u"<li>"))
            break;
        if (++items % itemsInListPiece != 0)
            continue;
        pieces << head + html.sliced(start, edge.capturedEnd() - start) + (isNumbered ? "</ol>" : "</ul>");
        head = isNumbered ? QString("<ol start=%1>").arg(list.captured(1).toLongLong() + items) : QString("<ul>");
        start = edge.capturedEnd();
    }
    return pieces << head + html.sliced(start);
}

void addHtml(RowCanvas& canvas, const QString& html, FormulaCache& formulas, const QList<QImage>& pictures)
{
    const TypesetHtml typeset(html, formulas);
    const int room = roughWidth(canvas, html);
    QString key = typeset.key() + QString::number(room);
    for (const QImage& picture : pictures)
        key += ' ' + QString::number(picture.cacheKey());
    canvas.addText(key, [&] {
        documents::Document document = documents::prose(typeset.html());
        for (qsizetype index = 0; index < pictures.size(); ++index)
            document->addResource(QTextDocument::ImageResource, QUrl(QString("picture:%1").arg(index)),
                                  pictures[index]);
        styleFigures(*document);
        styleTables(*document, room);
        typeset.placeIn(*document);
        return document;
    });
}

} // namespace

int roomAbove(const QString& html)
{
    const bool isHeading = html.startsWith("<h") && !html.startsWith("<hr");
    return isHeading ? theme::space::page : theme::space::medium + 2;
}

void addProse(RowCanvas& canvas, const QString& html, FormulaCache& formulas, const TableLimits& limits,
              const QList<QImage>& pictures)
{
    if (!html.startsWith("<table>") || html.count("<table>") > 1) {
        for (const QString& piece : listPieces(html))
            addHtml(canvas, piece, formulas, pictures);
        return;
    }
    const qsizetype rows = std::max<qsizetype>(html.count("<tr>") - 1, 0);
    const QStringView firstRow = QStringView(html).left(html.indexOf("</tr>"));
    const qsizetype shown = rowsToShow(rows, firstRow.count(u"<td") + firstRow.count(u"<th"), limits);
    addHtml(canvas, shown < rows ? html.section("<tr>", 0, shown + 1) + "</table>" : html, formulas, pictures);
    const TableFooter footer{
        .rowsShown = shown, .rowsKept = rows, .rowCount = rows, .cells = [html] { return tableInHtml(html); }};
    footer.add(canvas, limits);
}

void addTable(RowCanvas& canvas, const InlineTable& table, const TableLimits& limits, bool variableIsThere)
{
    if (!table.caption.isEmpty()) {
        const QString caption = "<b>" + revealHidden(table.caption).toHtmlEscaped() + "</b>";
        canvas.addText(caption, [&] { return documents::prose(caption); });
        canvas.y += theme::space::small;
    }
    const qsizetype shown = rowsToShow(table.rows.size(), table.columns.size(), limits);
    const QString html = inlineTableHtml(table, shown);
    const int room = roughWidth(canvas, html);
    canvas.addText(html + QString::number(room), [&] {
        documents::Document document = documents::prose(html);
        styleTables(*document, room, table.textColumns);
        return document;
    });
    const TableFooter footer{.rowsShown = shown,
                             .rowsKept = table.rows.size(),
                             .rowCount = table.rowCount,
                             .columnsShown = table.columns.size(),
                             .columnCount = table.columnCount,
                             .variable = variableIsThere ? table.variable : QString(),
                             .cells = [table] { return table; }};
    footer.add(canvas, limits);
}

} // namespace retort
