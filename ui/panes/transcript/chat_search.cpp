#include "ui/panes/transcript/chat_search.h"

#include "core/base/text.h"
#include "core/chat/markdown.h"
#include "core/features/review/cell_name.h"
#include "ui/viewers/output_text.h"

#include <QRegularExpression>

namespace retort {
namespace {

using PartsOfRow = QList<std::pair<ChatMatch::Part, QString>>;

/// As it is read, with a line for each paragraph, item and cell.
QString wordsOfMarkdown(const QString& markdown)
{
    static const QRegularExpression breaks(R"(<br>|</?(?:p|li|t[hd]|h\d|div)\b[^>]*>)");
    static const QRegularExpression tags("<[^>]*>");
    const auto code = [](const Fence& fence) { return "<p>" + fence.code.toHtmlEscaped() + "</p>"; };
    QString html;
    for (const MarkdownBlock& block : markdownBlocks(withUnixLineEnds(markdown), code))
        html += block.code ? code(*block.code) : block.html;
    html.replace(breaks, "\n").remove(tags);
    return html.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
}

QString wordsOfItem(const OutputItem& item)
{
    if (item.kind == OutputItem::Kind::Markdown)
        return wordsOfMarkdown(item.text);
    if (item.kind != OutputItem::Kind::Table)
        return item.kind == OutputItem::Kind::Image ? QString() : unstyled(item.text);
    QStringList cells = QStringList{item.table.caption} + item.table.columns;
    for (const QStringList& row : item.table.rows)
        cells += row;
    return cells.join('\n');
}

PartsOfRow partsOf(const Row& row, const ChatLog& log)
{
    using enum ChatMatch::Part;
    const QString source = sourceText(row, log);
    if (row.kind == Row::Kind::Prose) {
        const QString reasoning = row.firstLine == 1 ? log.entry(row.entry)->as<Reply>()->content.reasoning : QString();
        return {{Source, reasoning}, {Source, wordsOfMarkdown(source)}};
    }
    if (row.kind != Row::Kind::Card)
        return {{Source, source}};
    const Cell cell = log.cell(row.entry);
    PartsOfRow parts{{Name, cellName(log, cell, source).title}, {Source, revealHidden(source)}};
    if (cell.result) {
        for (const OutputItem& item : cell.result->output.items)
            parts.append({Output, wordsOfItem(item)});
        parts.append({Output, cell.result->output.error.value_or(QString())});
    }
    return parts;
}

QList<ChatMatch> matchesIn(PartsOfRow parts, qsizetype row, const QString& words)
{
    // A name that is made from the code is no second place.
    if (parts.first().first == ChatMatch::Part::Name && parts.at(1).second.contains(words, Qt::CaseInsensitive))
        parts.removeFirst();
    QList<ChatMatch> matches;
    QHash<QString, int> seen;
    for (const auto& [part, text] : std::as_const(parts)) {
        for (const QString& whole : text.contains(words, Qt::CaseInsensitive) ? text.split('\n') : QStringList()) {
            const QString line = whole.trimmed();
            for (qsizetype at = line.indexOf(words, 0, Qt::CaseInsensitive);
                 at >= 0 && matches.size() < mostChatMatches;
                 at = line.indexOf(words, at + words.size(), Qt::CaseInsensitive))
                matches.append({row, part, line, at, int(matches.size()), seen[line]++});
        }
    }
    return matches;
}

} // namespace

QList<ChatMatch> searchChat(const ChatLog& log, const QList<Row>& rows, const QString& words)
{
    QList<ChatMatch> matches;
    for (qsizetype row = rows.size() - 1; row >= 0 && !words.isEmpty() && matches.size() < mostChatMatches; --row) {
        const QList<ChatMatch> ofRow = matchesIn(partsOf(rows[row], log), row, words);
        std::ranges::copy(ofRow.crbegin(), ofRow.crend(), std::front_inserter(matches));
    }
    return matches.last(std::min(matches.size(), mostChatMatches));
}

} // namespace retort
