#include "core/base/text.h"
#include "core/chat/latex.h"
#include "core/features/export/formats.h"
#include "core/features/export/safe_markdown.h"

namespace retort {
namespace {

QString tableRow(QStringList cells, qsizetype width)
{
    cells.resize(width);
    for (QString& cell : cells)
        cell = markdownEscaped(cell);
    return "| " + cells.join(" | ") + " |";
}

QString markdownTable(const InlineTable& table)
{
    const qsizetype width = std::max<qsizetype>(table.columns.size(), 1);
    QStringList lines{tableRow(table.columns, width), '|' + QString("---|").repeated(width)};
    for (const QStringList& row : table.rows)
        lines << tableRow(row, width);
    const QString extent = tableExtent(table);
    if (!table.caption.isEmpty())
        lines.prepend(markdownEscaped(table.caption) + '\n');
    return lines.join('\n') + (extent.isEmpty() ? "" : "\n\n" + markdownEscaped(extent));
}

QStringList cellBlocks(const ExportStep& cell, QStringList& pictures)
{
    QStringList blocks{'*' + markdownEscaped(cell.caption) + '*', fenced(cell.text, cell.language)};
    for (const Shown& shown : cell.shown) {
        if (shown.kind == Shown::Kind::Table) {
            blocks << markdownTable(shown.table);
        } else if (shown.kind == Shown::Kind::Picture) {
            const QString label = QString("[picture-%1]").arg(pictures.size() + 1);
            blocks << "![" + markdownEscaped(shown.name) + ']' + label;
            pictures << label + ": " + dataUri(shown.picture);
        } else if (shown.kind == Shown::Kind::Markdown) {
            blocks << safeMarkdown(shown.text);
        } else if (shown.kind == Shown::Kind::Math) {
            blocks << safeMarkdown(formulasIn(shown.text).isEmpty() ? "$$" + shown.text + "$$" : shown.text);
        } else {
            blocks << fenced(shown.text, "text");
        }
    }
    for (const QString& remark : cell.remarks)
        blocks << markdownEscaped(remark);
    return blocks;
}

} // namespace

QString markdownHeading(const ChatText& chat)
{
    return "# " + markdownEscaped(chat.title) + "\n\n" + markdownEscaped(chat.subtitle);
}

QString markdownOf(const ExportStep& step, QStringList& pictures)
{
    QStringList blocks;
    if (!step.speaker.isEmpty())
        blocks << "## " + markdownEscaped(step.speaker);
    if (step.kind == ExportStep::Kind::Code)
        blocks << cellBlocks(step, pictures);
    else if (step.kind == ExportStep::Kind::Note)
        blocks << "> " + markdownEscaped(step.text);
    else
        blocks << safeMarkdown(step.text);
    return withUnixLineEnds(blocks.join("\n\n"));
}

QByteArray toMarkdownPage(const ChatText& chat)
{
    QStringList blocks{markdownHeading(chat)};
    QStringList pictures;
    for (const ExportStep& step : chat.steps)
        blocks << markdownOf(step, pictures);
    return (blocks + pictures).join("\n\n").toUtf8() + '\n';
}

} // namespace retort
