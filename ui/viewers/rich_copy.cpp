#include "ui/viewers/rich_copy.h"

#include "core/base/text.h"
#include "core/chat/markdown.h"
#include "core/runtime/services/variables/spreadsheet_range.h"
#include "ui/viewers/text_tables.h"
#include "ui/viewers/typeset_html.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QTextList>
#include <QTextTable>

namespace retort {
namespace {

constexpr QLatin1StringView charsetTag("<meta charset=\"utf-8\">");

/// A code with a zero in front, or too long for a spreadsheet's numbers, must keep its digits.
SpreadsheetRange::Kind kindOfCell(const QString& text)
{
    using enum SpreadsheetRange::Kind;
    static const QRegularExpression code(R"(\A(0\d|\d{16,}\z))");
    static const QRegularExpression dateOrTruth(R"(\A(\d{4}-\d\d-\d\d([ T][\d:.]+)?|True|False|)\z)");
    return isFigure(text) && !text.contains(code) ? Number : text.contains(dateOrTruth) ? Other : Text;
}

RichText richCells(const QList<QStringList>& rows, const QList<int>& textColumns, int firstColumn = 0)
{
    SpreadsheetRange range;
    for (const QStringList& row : rows) {
        for (int column = 0; column < row.size(); ++column) {
            const bool isText = textColumns.contains(firstColumn + column);
            range.addCell(row[column], isText ? SpreadsheetRange::Kind::Text : kindOfCell(row[column]));
        }
        range.endRow();
    }
    return {range.tabSeparated(), range.html().remove(charsetTag)};
}

QString withMarkup(QString html, const QTextCharFormat& format)
{
    const auto wrapIf = [&](bool wanted, const QString& tag) {
        html = wanted ? '<' + tag + '>' + html + "</" + tag + '>' : html;
    };
    wrapIf(format.fontFixedPitch(), "code");
    wrapIf(format.fontWeight() > QFont::Medium, "b");
    wrapIf(format.fontItalic(), "i");
    wrapIf(format.fontStrikeOut(), "s");
    const QString address = format.anchorHref();
    return address.startsWith("http") ? "<a href=\"" + address.toHtmlEscaped() + "\">" + html + "</a>" : html;
}

/// The part of a paragraph that lies between two positions.
RichText wordsOf(const QTextBlock& block, int from, int to)
{
    RichText words;
    for (auto each = block.begin(); !each.atEnd(); ++each) {
        const QTextFragment piece = each.fragment();
        const int start = std::max(from - piece.position(), 0);
        const int end = std::min(to - piece.position(), piece.length());
        if (start >= end)
            continue;
        const QString text = restoreHidden(piece.text().sliced(start, end - start))
                                 .replace(QChar::ObjectReplacementCharacter, formulaSource(piece.charFormat()))
                                 .replace(QChar::LineSeparator, '\n');
        words.plain += text;
        const QString image = formulaImageHtml(piece.charFormat());
        words.html += !image.isEmpty() ? image.repeated(end - start)
                                       : withMarkup(text.toHtmlEscaped().replace('\n', "<br>"), piece.charFormat());
    }
    return words;
}

QString paragraphHtml(const QTextBlock& block, const QString& inner)
{
    if (const int level = block.blockFormat().headingLevel(); level > 0)
        return QString("<h%1>%2</h%1>").arg(QString::number(level), inner);
    const QTextList* list = block.textList();
    if (!list)
        return "<p>" + inner + "</p>";
    if (list->format().style() != QTextListFormat::ListDecimal)
        return "<ul><li>" + inner + "</li></ul>";
    return QString("<ol start=%1><li>").arg(list->format().start() + list->itemNumber(block)) + inner + "</li></ol>";
}

RichText selectedCells(const QTextTable& table, int from, int to)
{
    const QTextTableCell first = table.cellAt(from);
    const QTextTableCell last = table.cellAt(to);
    QRect cells(0, 0, table.columns(), table.rows());
    if (first.isValid() && last.isValid())
        cells = QRect::span({first.column(), first.row()}, {last.column(), last.row()});
    RichText range = richCells(cellTexts(table, cells), textColumnsOf(table), cells.left());
    range.plain.chop(1);
    return range;
}

/// Mail shows borders only if the table asks for them, and a spreadsheet takes a cell's text as typed.
QString withPlainCells(const QString& html)
{
    static const QRegularExpression cells("<(t[hd])( align=\\w+)>(.*?)</t[hd]>",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression wordless(R"(\A[^=(|!]*\z)");
    QString written;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& cell : cells.globalMatch(html)) {
        const QString text = QTextDocumentFragment::fromHtml(cell.captured(3)).toPlainText();
        const bool isText = kindOfCell(text) == SpreadsheetRange::Kind::Text;
        // A lone dash or a "+3 days" cannot call anything, and reads better without an apostrophe.
        const bool mayCompute = isText && withoutFormula(text) != text && !text.contains(wordless);
        written += html.sliced(done, cell.capturedStart() - done) + '<' + cell.captured(1) + cell.captured(2) +
                   (isText ? QString(SpreadsheetRange::textMarks) : QString()) + '>' + (mayCompute ? "'" : "") +
                   cell.captured(3) + "</" + cell.captured(1) + '>';
        done = cell.capturedEnd();
    }
    return (written + html.sliced(done))
        .replace("<table>", "<table border=1 cellpadding=5 style=\"border-collapse:collapse\">");
}

} // namespace

void RichText::append(const RichText& more)
{
    if (more.plain.isEmpty())
        return;
    plain += plain.isEmpty() ? more.plain : "\n\n" + more.plain;
    html += more.html;
}

void RichText::toClipboard() const
{
    auto* data = new QMimeData;
    data->setText(plain);
    data->setHtml(charsetTag + html);
    QGuiApplication::clipboard()->setMimeData(data);
}

RichText richPlain(const QString& text)
{
    return {text, "<p style=\"white-space:pre-wrap\">" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>"};
}

RichText richMarkdown(const QString& markdown, QMap<QString, OutputForm> pictures, FormulaCache* formulas)
{
    static const QRegularExpression fileLink("<a href=\"workspace:[^\"]*\">(.*?)</a>");
    const auto code = [](const Fence& fence) { return "<pre>" + fence.code.toHtmlEscaped() + "</pre>"; };
    QString html;
    for (const MarkdownBlock& block : markdownBlocks(withUnixLineEnds(markdown), code)) {
        html += block.code ? code(*block.code) : block.html;
        const QString words = block.html + block.images.join('\n');
        for (const QString& name : pictures.keys()) {
            if (!words.contains(name))
                continue;
            const OutputForm picture = pictures.take(name);
            html += "<p><img src=\"data:" + picture.mimeType + ";base64," +
                    QString::fromLatin1(picture.data.toBase64()) + "\"></p>";
        }
    }
    const auto drawn = [formulas](const Formula& formula) {
        const FormulaPicture picture = formulas ? formulas->picture(formula) : FormulaPicture();
        return picture.size.isEmpty() ? formulaHtml(formula.source) : formulaImageHtml(picture, formula.source);
    };
    return {markdown, replaceFormulas(withPlainCells(html.replace(fileLink, "\\1")), drawn)};
}

RichText richTable(const InlineTable& table)
{
    return richCells(QList<QStringList>{table.columns} + table.rows, table.textColumns);
}

RichText richRange(const QTextDocument& document, int from, int to)
{
    const bool isCode =
        document.defaultFont().styleHint() == QFont::Monospace || QFontInfo(document.defaultFont()).fixedPitch();
    QStringList lines;
    QString html;
    for (QTextBlock block = document.findBlock(from); block.isValid() && block.position() <= to && from < to;) {
        const QTextTable* table = QTextCursor(block).currentTable();
        if (table && !(table->cellAt(from).isValid() && table->cellAt(from) == table->cellAt(to))) {
            const RichText cells = selectedCells(*table, from, to);
            lines << cells.plain;
            html += cells.html;
            block = document.findBlock(table->lastPosition() + 1);
            continue;
        }
        // Qt keeps an empty paragraph on each side of a table.
        if (const RichText words = wordsOf(block, from, to); table) {
            lines << withoutFormula(words.plain);
            html += richPlain(lines.last()).html;
        } else if (!words.plain.isEmpty() || document.rootFrame()->childFrames().isEmpty()) {
            lines << words.plain;
            html += paragraphHtml(block, words.html);
        }
        block = block.next();
    }
    static const QRegularExpression seams(R"(</ul><ul>|</ol><ol start=\d+>)");
    const QString plain = lines.join('\n');
    return {plain, isCode ? "<pre>" + plain.toHtmlEscaped() + "</pre>" : html.remove(seams)};
}

QString readableText(const QTextDocument& document)
{
    QString text = document.toPlainText();
    QTextCursor cursor(document.begin());
    for (qsizetype at = text.size();
         at > 0 && (at = text.lastIndexOf(QChar::ObjectReplacementCharacter, at - 1)) >= 0;) {
        cursor.setPosition(int(at) + 1);
        text.replace(at, 1, formulaSource(cursor.charFormat()));
    }
    return text;
}

QList<QStringList> cellTexts(const QTextTable& table, const QRect& cells)
{
    QList<QStringList> rows;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        QStringList& texts = rows.emplaceBack();
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const QTextTableCell cell = table.cellAt(row, column);
            QStringList lines;
            // One that spans several stands in the first.
            for (QTextBlock block = cell.firstCursorPosition().block();
                 cell.row() == row && cell.column() == column && block.isValid() &&
                 block.position() <= cell.lastPosition();
                 block = block.next())
                lines << wordsOf(block, 0, cell.lastPosition()).plain;
            texts << lines.join('\n').trimmed();
        }
    }
    return rows;
}

} // namespace retort
