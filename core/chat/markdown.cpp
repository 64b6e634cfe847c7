#include "core/chat/markdown.h"

#include "core/chat/latex.h"

#include <QRegularExpression>
#include <QSet>
#include <QUrl>

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <memory>

namespace retort {
namespace {

// Deeper lists and quotes than anyone reads make Qt's layout slow.
constexpr int maxDepth = 24;
constexpr QLatin1StringView workspaceScheme("workspace:");

QString literalOf(cmark_node* node)
{
    return QString::fromUtf8(cmark_node_get_literal(node));
}

class Tree {
public:
    explicit Tree(const QString& markdown) : m_parser(cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free)
    {
        // A line that starts with a tag would make HTML of all up to the next blank line, fences too. A character
        // that the text lacks goes before the tag, and is taken out again afterwards.
        static const QRegularExpression lineOpensTag(R"(^([ \t>*+\d.)-]*)(?=<[A-Za-z/!?]))",
                                                     QRegularExpression::MultilineOption);
        m_guard = unusedMark(markdown);
        cmark_gfm_core_extensions_ensure_registered();
        for (const char* name : {"table", "strikethrough", "autolink"})
            cmark_parser_attach_syntax_extension(m_parser.get(), cmark_find_syntax_extension(name));
        const QByteArray bytes = QString(markdown).replace(lineOpensTag, "\\1" + m_guard).toUtf8();
        cmark_parser_feed(m_parser.get(), bytes.constData(), bytes.size());
        m_root.reset(cmark_parser_finish(m_parser.get()));
        for (cmark_node* node : nodes()) {
            if (QString literal = literalOf(node); !m_guard.isEmpty() && literal.contains(m_guard))
                cmark_node_set_literal(node, literal.remove(m_guard).toUtf8().constData());
        }
    }

    cmark_node* root() const { return m_root.get(); }

    /// In the order of the text.
    QList<cmark_node*> nodes() const { return nodesOf(root()); }

    static QList<cmark_node*> nodesOf(cmark_node* top)
    {
        QList<cmark_node*> all;
        const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(top), cmark_iter_free);
        for (cmark_event_type event; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
            if (event == CMARK_EVENT_ENTER)
                all.append(cmark_iter_get_node(walk.get()));
        }
        return all;
    }

private:
    QString m_guard;
    std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> m_parser;
    std::unique_ptr<cmark_node, decltype(&cmark_node_free)> m_root{nullptr, cmark_node_free};
};

Fence fenceOf(cmark_node* node)
{
    static const QRegularExpression firstWord(R"([\w#+.-]+)");
    Fence fence{firstWord.match(QString::fromUtf8(cmark_node_get_fence_info(node))).captured(), literalOf(node),
                cmark_node_get_start_line(node)};
    fence.lastLine = fence.firstLine + int(fence.code.count('\n')) + 1;
    if (fence.code.endsWith('\n'))
        fence.code.chop(1);
    return fence;
}

QString wrap(const QString& tag, const QString& html, const QString& attributes = {})
{
    return '<' + tag + attributes + '>' + html + "</" + tag + '>';
}

class HtmlWriter {
public:
    enum class Form { Message, Page };

    HtmlWriter(const HiddenFormulas& formulas, const CodeRenderer& renderCode, Form form)
        : m_formulas(formulas), m_renderCode(renderCode), m_form(form)
    {
    }

    Fence code(cmark_node* node) const
    {
        Fence fence = fenceOf(node);
        fence.code = m_formulas.asSource(fence.code);
        return fence;
    }

    QString html(cmark_node* node, int depth = 0) const
    {
        if (depth > maxDepth)
            return "…";
        QString inner;
        for (cmark_node* child = cmark_node_first_child(node); child; child = cmark_node_next(child))
            inner += html(child, depth + 1);

        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_PARAGRAPH:
            return startsListItem(node) ? inner : wrap("p", inner);
        case CMARK_NODE_HEADING:
            if (m_form == Form::Page)
                return wrap(QString("h%1").arg(cmark_node_get_heading_level(node)), inner);
            return wrap(QString("h%1").arg(std::clamp(cmark_node_get_heading_level(node) + 1, 2, 5)), inner);
        case CMARK_NODE_BLOCK_QUOTE:
            return wrap("blockquote", inner);
        case CMARK_NODE_LIST:
            return cmark_node_get_list_type(node) == CMARK_BULLET_LIST
                       ? wrap("ul", inner)
                       : wrap("ol", inner, QString(" start=%1").arg(cmark_node_get_list_start(node)));
        case CMARK_NODE_ITEM:
            return wrap("li", inner);
        case CMARK_NODE_CODE_BLOCK:
            return m_renderCode(code(node));
        case CMARK_NODE_HTML_BLOCK:
            return wrap("p", m_formulas.asHtml(literalOf(node).trimmed()).replace('\n', "<br>"));
        case CMARK_NODE_THEMATIC_BREAK:
            return "<hr>";
        case CMARK_NODE_SOFTBREAK:
            return m_form == Form::Page ? " " : "<br>";
        case CMARK_NODE_LINEBREAK:
            return "<br>";
        case CMARK_NODE_CODE:
            return wrap("code", m_formulas.asSource(literalOf(node)).toHtmlEscaped());
        case CMARK_NODE_EMPH:
            return wrap("em", inner);
        case CMARK_NODE_STRONG:
            return wrap("strong", inner);
        case CMARK_NODE_LINK:
        case CMARK_NODE_IMAGE:
            return link(m_formulas.asSource(QString::fromUtf8(cmark_node_get_url(node))), inner);
        default:
            return extension(node, inner + m_formulas.asHtml(literalOf(node)));
        }
    }

private:
    static bool startsListItem(cmark_node* node)
    {
        return !cmark_node_previous(node) && cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_ITEM;
    }

    static QString link(const QString& target, const QString& inner)
    {
        QString label = inner.isEmpty() ? target.toHtmlEscaped() : inner;
        const QString address = linkAddress(target);
        return address.isEmpty() ? label : wrap("a", label, " href=\"" + address.toHtmlEscaped() + '"');
    }

    static QString extension(cmark_node* node, const QString& inner)
    {
        const QLatin1StringView type(cmark_node_get_type_string(node));
        if (type == "table")
            return wrap("table", inner);
        if (type == "table_header" || type == "table_row")
            return wrap("tr", inner);
        if (type == "table_cell")
            return tableCell(node, inner);
        return type == "strikethrough" ? wrap("s", inner) : inner;
    }

    static QString tableCell(cmark_node* cell, const QString& inner)
    {
        cmark_node* row = cmark_node_parent(cell);
        cmark_node* table = cmark_node_parent(row);
        int column = 0;
        for (cmark_node* before = cmark_node_previous(cell); before; before = cmark_node_previous(before))
            ++column;
        const bool known = column < cmark_gfm_extensions_get_table_columns(table);
        const int alignment = known ? cmark_gfm_extensions_get_table_alignments(table)[column] : 0;
        return wrap(cmark_gfm_extensions_get_table_row_is_header(row) ? "th" : "td", inner,
                    alignment == 'r'   ? " align=right"
                    : alignment == 'c' ? " align=center"
                                       : " align=left");
    }

    const HiddenFormulas& m_formulas;
    const CodeRenderer& m_renderCode;
    Form m_form;
};

QStringList imagesIn(cmark_node* block)
{
    QStringList paths;
    for (cmark_node* node : Tree::nodesOf(block)) {
        if (cmark_node_get_type(node) == CMARK_NODE_IMAGE)
            paths << linkedPath(linkAddress(QString::fromUtf8(cmark_node_get_url(node))));
    }
    return paths;
}

} // namespace

QList<Fence> fencesIn(const QString& markdown)
{
    const QList<QStringView> lines = QStringView(markdown).split('\n');
    const Tree tree(markdown);
    QList<Fence> fences;
    for (cmark_node* node : tree.nodes()) {
        int length = 0;
        int offset = 0;
        char mark = 0;
        if (!cmark_node_get_fenced(node, &length, &offset, &mark))
            continue;
        Fence fence = fenceOf(node);
        // The parser also ends a block where its text or list item does.
        fence.closed = lines.value(fence.lastLine - 1).trimmed().endsWith(QString(length, QLatin1Char(mark)));
        if (!fence.closed)
            --fence.lastLine;
        fences.append(fence);
    }
    return fences;
}

QList<std::pair<int, int>> codeLinesIn(const QString& markdown)
{
    const Tree tree(markdown);
    QList<std::pair<int, int>> lines;
    for (cmark_node* node : tree.nodes()) {
        if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK)
            lines.emplaceBack(cmark_node_get_start_line(node), cmark_node_get_end_line(node));
    }
    return lines;
}

QList<MarkdownBlock> markdownBlocks(const QString& markdown, const CodeRenderer& renderCode)
{
    const HiddenFormulas formulas(markdown);
    const Tree tree(formulas.text());
    QList<Fence> nested;
    const CodeRenderer renderAndKeep = [&](const Fence& fence) {
        nested << fence;
        return renderCode(fence);
    };
    const HtmlWriter writer(formulas, renderAndKeep, HtmlWriter::Form::Message);
    QList<MarkdownBlock> blocks;
    for (cmark_node* node = cmark_node_first_child(tree.root()); node; node = cmark_node_next(node)) {
        if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK)
            blocks.append({.code = writer.code(node)});
        else
            blocks.append(
                {.html = writer.html(node), .nestedCode = std::exchange(nested, {}), .images = imagesIn(node)});
    }
    return blocks;
}

QString markdownPage(const QString& markdown, const CodeRenderer& renderCode)
{
    const HiddenFormulas formulas(markdown);
    return HtmlWriter(formulas, renderCode, HtmlWriter::Form::Page).html(Tree(formulas.text()).root());
}

QString linkAddress(const QString& target)
{
    static const QRegularExpression fileLink(
        R"(^(?:file:(?://(?:localhost)?|(?!//))(?=/)|(?:sandbox|attachment):(?://)?|)"
        R"((?![a-z][a-z\d+.-]+:|//))([^#?]+))",
        QRegularExpression::CaseInsensitiveOption);
    if (const QUrl url(target); url.scheme() == "http" || url.scheme() == "https")
        return url.toString(QUrl::FullyEncoded);
    // A percent sign that starts no code stands for itself.
    static const QRegularExpression lonePercent("%(?![[:xdigit:]]{2})");
    const QString path =
        QUrl::fromPercentEncoding(fileLink.match(target).captured(1).replace(lonePercent, "%25").toUtf8());
    return path.isEmpty() ? QString() : workspaceScheme + QString::fromLatin1(QUrl::toPercentEncoding(path));
}

QString linkedPath(const QString& address)
{
    if (!address.startsWith(workspaceScheme))
        return {};
    return QUrl::fromPercentEncoding(address.sliced(workspaceScheme.size()).toUtf8());
}

} // namespace retort
