#include "core/features/export/safe_markdown.h"

#include "core/base/text.h"
#include "core/chat/latex.h"

#include <QRegularExpression>
#include <QUrl>

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

namespace retort {
namespace {

constexpr int maxDepth = 24;
const QString lineBreak = "  \n";

QString literalOf(cmark_node* node)
{
    return QString::fromUtf8(cmark_node_get_literal(node));
}

QString escapedInline(const QString& text)
{
    static const QRegularExpression mark(R"(([\\`*\[\]~|]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])))");
    static const QRegularExpression entity(R"(&(?=#?\w+;))");
    static const QRegularExpression tagStart("<(?![ =])");
    const QString line = QString::fromUtf8(withUnixLineEnds(text).toUtf8()).replace('\n', ' ');
    QString escaped;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& found : mark.globalMatch(line)) {
        escaped += line.sliced(copied, found.capturedStart() - copied) + '\\';
        copied = found.capturedStart();
    }
    escaped += line.sliced(copied);
    // Or a notebook would take what is between two prices for a formula.
    if (escaped.count('$') > 1)
        escaped.replace("$", "\\$");
    return escaped.replace(entity, "&amp;").replace(tagStart, "&lt;");
}

QString escapedText(cmark_node* node)
{
    const QString text = literalOf(node);
    const cmark_node_type before = cmark_node_get_type(cmark_node_previous(node));
    if (before != CMARK_NODE_NONE && before != CMARK_NODE_SOFTBREAK && before != CMARK_NODE_LINEBREAK)
        return escapedInline(text);
    return markdownEscaped(text) + (text.endsWith(' ') ? " " : "");
}

bool isWebLink(cmark_node* node)
{
    const QString scheme = QUrl(QString::fromUtf8(cmark_node_get_url(node))).scheme();
    return scheme == "http" || scheme == "https";
}

QString prefixed(QString text, const QString& first, const QString& others)
{
    return first + text.replace('\n', '\n' + others);
}

QStringList childrenOf(cmark_node* node, int depth);

QString codeSpan(cmark_node* node)
{
    const QString code = literalOf(node);
    // Readers disagree on where such a span ends, and what follows could then be HTML.
    if (code.contains('`') ||
        (code.contains('|') && cmark_node_get_type(cmark_node_parent(node)) != CMARK_NODE_PARAGRAPH))
        return escapedInline(code);
    return '`' + code + '`';
}

QString link(cmark_node* node, const QString& label)
{
    const QUrl url(QString::fromUtf8(cmark_node_get_url(node)));
    QString shown = label.isEmpty() ? escapedInline(QString::fromUtf8(cmark_node_get_url(node))) : label;
    if (!isWebLink(node))
        return shown;
    return '[' + shown + "](" + url.toString(QUrl::FullyEncoded).replace('(', "%28").replace(')', "%29") + ')';
}

QString list(cmark_node* node, const QStringList& items)
{
    const bool numbered = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST;
    int number = std::min(cmark_node_get_list_start(node), 999'999);
    QStringList lines;
    for (const QString& item : items) {
        const QString mark = numbered ? QString::number(number++) + ". " : "- ";
        lines << prefixed(item, mark, QString(mark.size(), ' '));
    }
    return lines.join(cmark_node_get_list_tight(node) ? "\n" : "\n\n");
}

QString table(cmark_node* node, QStringList rows)
{
    QString rule = "|";
    for (int column = 0; column < cmark_gfm_extensions_get_table_columns(node); ++column) {
        const int alignment = cmark_gfm_extensions_get_table_alignments(node)[column];
        rule += alignment == 'r' ? "---:|" : alignment == 'c' ? ":---:|" : "---|";
    }
    rows.insert(1, rule);
    return rows.join('\n');
}

QString written(cmark_node* node, int depth)
{
    static const QRegularExpression firstWord(R"(^[A-Za-z][\w#+.-]*)");
    if (depth > maxDepth)
        return "…";
    const QStringList parts = childrenOf(node, depth);
    const QString inner = parts.join(QString());
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_DOCUMENT:
        return parts.join("\n\n");
    case CMARK_NODE_ITEM:
        return parts.join(cmark_node_get_list_tight(cmark_node_parent(node)) ? "\n" : "\n\n");
    case CMARK_NODE_BLOCK_QUOTE:
        return prefixed(parts.join("\n\n"), "> ", "> ");
    case CMARK_NODE_LIST:
        return list(node, parts);
    case CMARK_NODE_PARAGRAPH:
        return inner.trimmed();
    case CMARK_NODE_HEADING:
        return QString(std::min(cmark_node_get_heading_level(node) + 2, 6), '#') + ' ' + inner.simplified();
    case CMARK_NODE_CODE_BLOCK:
        return fenced(literalOf(node), firstWord.match(QString::fromUtf8(cmark_node_get_fence_info(node))).captured());
    case CMARK_NODE_HTML_BLOCK: {
        QStringList lines = literalOf(node).split('\n');
        for (QString& line : lines)
            line = markdownEscaped(line);
        lines.removeAll({});
        return lines.join(lineBreak);
    }
    case CMARK_NODE_THEMATIC_BREAK:
        return "___";
    case CMARK_NODE_SOFTBREAK:
    case CMARK_NODE_LINEBREAK:
        return lineBreak;
    case CMARK_NODE_CODE:
        return codeSpan(node);
    case CMARK_NODE_EMPH:
        return '*' + inner + '*';
    case CMARK_NODE_STRONG:
        return "**" + inner + "**";
    case CMARK_NODE_LINK:
    case CMARK_NODE_IMAGE:
        return link(node, inner);
    default:
        break;
    }
    const QLatin1StringView type(cmark_node_get_type_string(node));
    if (type == "table")
        return table(node, parts);
    if (type == "table_header" || type == "table_row")
        return "| " + parts.join(" | ") + " |";
    return type == "strikethrough" ? "~~" + inner + "~~" : inner + escapedText(node);
}

QStringList childrenOf(cmark_node* node, int depth)
{
    QStringList parts;
    for (cmark_node* child = cmark_node_first_child(node); child; child = cmark_node_next(child)) {
        const QString part = written(child, depth + 1);
        // Or the two would read as an image.
        if (part.startsWith('[') && !parts.isEmpty() && parts.last().endsWith('!'))
            parts.last().insert(parts.last().size() - 1, '\\');
        parts << part;
    }
    return parts;
}

/// On one line and between dollars, which every reader knows. A space means nothing to LaTeX, but keeps a reader that
/// knows none from finding a tag or a link in it.
QString portableFormula(const QString& source)
{
    static const QRegularExpression comment(R"((?<!\\)%[^\n]*\n)");
    static const QRegularExpression lineEnd(R"(\s*\n\s*)");
    static const QRegularExpression markup(R"((?<=<)(?=[A-Za-z/!?])|(?<=\])(?=[(\[]))");
    const Formula formula = Formula::from(source);
    const QString marks = formula.isDisplay ? "$$" : "$";
    return marks + QString(formula.tex).replace(comment, " ").replace(lineEnd, " ").replace(markup, " ") + marks;
}

using NodeOwner = std::unique_ptr<cmark_node, void (*)(cmark_node*)>;

NodeOwner parsed(const QString& markdown)
{
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(cmark_parser_new(CMARK_OPT_DEFAULT),
                                                                        cmark_parser_free);
    cmark_gfm_core_extensions_ensure_registered();
    for (const char* name : {"table", "strikethrough"})
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    const QByteArray bytes = markdown.toUtf8();
    cmark_parser_feed(parser.get(), bytes.constData(), bytes.size());
    return {cmark_parser_finish(parser.get()), cmark_node_free};
}

/// Whether it reads back as harmless, with a heading after it still a heading.
bool staysInBounds(const QString& markdown)
{
    const NodeOwner root = parsed(markdown + "\n\n# next");
    const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(root.get()), cmark_iter_free);
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        cmark_node* node = cmark_iter_get_node(walk.get());
        const cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_HEADING && cmark_node_get_heading_level(node) < 3)
            return node == cmark_node_last_child(root.get());
        if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE || type == CMARK_NODE_IMAGE ||
            (type == CMARK_NODE_LINK && !isWebLink(node)))
            return false;
    }
    return false;
}

} // namespace

QString markdownEscaped(const QString& text)
{
    static const QRegularExpression blockMark(R"(^(#|>|=|[-+](?=[\s-]|$)))");
    static const QRegularExpression listNumber(R"(^(\d+)(?=[.)](\s|$)))");
    QString line = escapedInline(text.trimmed());
    if (const QRegularExpressionMatch number = listNumber.match(line); number.hasMatch())
        return line.insert(number.capturedEnd(), '\\');
    return line.contains(blockMark) ? '\\' + line : line;
}

QString safeMarkdown(const QString& markdown)
{
    const HiddenFormulas formulas(withUnixLineEnds(markdown));
    const QString rewritten = formulas.restored(written(parsed(formulas.text()).get(), 0), portableFormula);
    return staysInBounds(rewritten) ? rewritten : fenced(markdown, "text");
}

} // namespace retort
