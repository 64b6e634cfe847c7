#include "core/base/text.h"
#include "core/chat/latex.h"
#include "core/chat/markdown.h"
#include "core/features/export/formats.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRegularExpression>

namespace retort {
namespace {

QString proseHtml(const QString& markdown)
{
    QString html;
    for (const MarkdownBlock& block : markdownBlocks(markdown, [](const Fence& fence) { return codeHtml(fence.code); }))
        html += block.code ? codeHtml(block.code->code) : block.html;
    return htmlElement("div", withoutFileLinks(html), "prose");
}

QString shownHtml(const Shown& shown)
{
    switch (shown.kind) {
    case Shown::Kind::Table:
        return htmlElement("div", htmlTable(shown.table), "table");
    case Shown::Kind::Picture:
        return pictureHtml(shown);
    case Shown::Kind::Markdown:
        return proseHtml(shown.text);
    case Shown::Kind::Math:
        return htmlElement("div", htmlElement("p", formulaHtml(shown.text)), "prose");
    case Shown::Kind::Err:
        return textElement("pre", shown.text, "output stderr");
    case Shown::Kind::Error:
        return textElement("pre", shown.text, "output error");
    default:
        return textElement("pre", shown.text, "output");
    }
}

QString stepHtml(const ExportStep& step)
{
    switch (step.kind) {
    case ExportStep::Kind::UserText:
        return textElement("p", step.text.trimmed(), "user");
    case ExportStep::Kind::AgentText:
        return proseHtml(step.text);
    case ExportStep::Kind::Note:
        return textElement("p", step.text, "note");
    case ExportStep::Kind::Code:
        break;
    }
    QStringList parts{textElement("header", step.caption), codeHtml(step.text)};
    std::ranges::transform(step.shown, std::back_inserter(parts), shownHtml);
    for (const QString& remark : step.remarks)
        parts << textElement("p", remark, "note");
    return htmlElement("section", parts.join('\n'));
}

/// With attributes, since the page's policy and Jupyter both drop styles.
QString cellHtml(const QString& text, const CellStyle& style, const QString& alignment)
{
    QString html = style.isBold ? textElement("strong", text) : text.toHtmlEscaped();
    if (!style.colour.isEmpty() || !style.background.isEmpty()) {
        const bool isDark = style.background.mid(3, 2).toInt(nullptr, 16) < 0x80;
        const QString colour = !style.colour.isEmpty() ? style.colour : isDark ? "#ffffff" : "#000000";
        html = "<font color=\"" + colour.toHtmlEscaped() + "\">" + html + "</font>";
    }
    const QString fill = style.background.isEmpty() ? "" : " bgcolor=\"" + style.background.toHtmlEscaped() + '"';
    return "<td" + alignment + fill + '>' + html + "</td>";
}

QString styleIn(const QString& resource)
{
    QFile file(resource);
    return file.open(QIODevice::ReadOnly) ? withUnixLineEnds(QString::fromUtf8(file.readAll())) : QString();
}

} // namespace

QString htmlElement(const QString& tag, const QString& html, const QString& kind)
{
    return '<' + tag + (kind.isEmpty() ? "" : " class=\"" + kind + '"') + '>' + html + "</" + tag + '>';
}

QString textElement(const QString& tag, const QString& text, const QString& kind)
{
    return htmlElement(tag, text.toHtmlEscaped(), kind);
}

QString codeHtml(const QString& code)
{
    return htmlElement("pre", textElement("code", revealHidden(code)));
}

QString pictureHtml(const Shown& picture)
{
    // As an image, even an SVG can run nothing and load nothing.
    return "<img alt=\"" + picture.name.toHtmlEscaped() + "\" src=\"" + dataUri(picture.picture) + "\">";
}

QString withoutFileLinks(QString html)
{
    static const QRegularExpression workspaceTarget(R"(<a href="workspace:[^>]*>)");
    return html.replace(workspaceTarget, "<a>");
}

QString htmlTable(const InlineTable& table, const QList<int>& rightAligned)
{
    const auto alignment = [&](qsizetype column) {
        return QString(rightAligned.contains(column) ? R"( align="right")" : "");
    };
    QString head;
    for (qsizetype column = 0; column < table.columns.size(); ++column)
        head += "<th" + alignment(column) + '>' + table.columns[column].toHtmlEscaped() + "</th>";
    QHash<std::pair<qsizetype, qsizetype>, CellStyle> styles;
    for (const CellStyle& style : table.styles)
        styles.insert({style.row, style.column}, style);
    QString body;
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        QString cells;
        for (qsizetype column = 0; column < table.rows[row].size(); ++column)
            cells += cellHtml(table.rows[row][column], styles.value({row, column}), alignment(column));
        body += htmlElement("tr", cells) + '\n';
    }
    const QString caption = table.caption.isEmpty() ? QString() : textElement("caption", table.caption);
    const QString extent = tableExtent(table);
    return htmlElement("table",
                       caption + htmlElement("thead", htmlElement("tr", head) + '\n') + htmlElement("tbody", body)) +
           (extent.isEmpty() ? QString() : textElement("p", extent, "note"));
}

QByteArray htmlDocument(const QString& title, const QString& styleSheet, const QString& body)
{
    const QString style = styleIn(styleSheet) + styleIn(":/export/formulas.css");
    const QByteArray styleHash = QCryptographicHash::hash(style.toUtf8(), QCryptographicHash::Sha256).toBase64();
    const QString policy = "default-src 'none'; img-src data:; style-src 'sha256-" + QString::fromLatin1(styleHash) +
                           "'; base-uri 'none'; form-action 'none'";
    const QStringList lines{"<!DOCTYPE html>",
                            "<html>",
                            "<head>",
                            R"(<meta charset="utf-8">)",
                            R"(<meta http-equiv="Content-Security-Policy" content=")" + policy + "\">",
                            R"(<meta http-equiv="x-dns-prefetch-control" content="off">)",
                            R"(<meta name="referrer" content="no-referrer">)",
                            R"(<meta name="viewport" content="width=device-width, initial-scale=1">)",
                            textElement("title", title),
                            htmlElement("style", style),
                            "</head>",
                            "<body>",
                            body,
                            "</body>",
                            "</html>\n"};
    return lines.join('\n').toUtf8();
}

QByteArray toHtmlPage(const ChatText& chat)
{
    QStringList lines{textElement("h1", chat.title), textElement("p", chat.subtitle, "note")};
    for (const ExportStep& step : chat.steps) {
        if (!step.speaker.isEmpty())
            lines << textElement("h2", step.speaker);
        lines << stepHtml(step);
    }
    return htmlDocument(chat.title, ":/export/page.css", chat.formulas.setIn(lines.join('\n')));
}

} // namespace retort
