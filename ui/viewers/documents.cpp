#include "ui/viewers/documents.h"

#include "core/base/text.h"
#include "ui/kit/syntax.h"
#include "ui/kit/theme.h"
#include "ui/viewers/output_text.h"

#include <QFontMetrics>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>

namespace retort::documents {
namespace {

class CodeDocument : public QTextDocument {
public:
    explicit CodeDocument(const QString& tag) : m_tag(tag), m_highlighter(tag) {}

    const QString& tag() const { return m_tag; }

    void setLines(const QStringList& lines)
    {
        const qsizetype same = std::ranges::mismatch(m_lines, lines, {}, &Line::text).in1 - m_lines.begin();
        if (same == lines.size() && same == m_lines.size())
            return;
        m_lines.resize(same);
        Line last = m_lines.value(same - 1);
        QTextCursor cursor(this);
        cursor.beginEditBlock();
        cursor.setPosition(last.end);
        cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
        for (const QString& line : lines.sliced(same)) {
            if (!m_lines.isEmpty())
                cursor.insertBlock();
            cursor.mergeBlockFormat(hangingFormat(line));
            for (const auto& [text, colour] : m_highlighter.spansOf(line, last.state)) {
                QTextCharFormat format;
                if (colour.isValid())
                    format.setForeground(colour);
                cursor.insertText(text, format);
            }
            m_lines.append({line, last.state, cursor.position()});
        }
        cursor.endEditBlock();
    }

private:
    /// The rest of a wrapped line stands further in than its start, or it would read as a statement of its own.
    QTextBlockFormat hangingFormat(const QString& line) const
    {
        constexpr int overhang = 6;
        constexpr int deepestFollowed = 16;
        int depth = 0;
        for (qsizetype index = 0; index < line.size() && line[index].isSpace() && depth < deepestFollowed; ++index)
            depth += line[index] == '\t' ? 4 : 1;
        const int margin = (depth + overhang) * QFontMetrics(defaultFont()).horizontalAdvance(' ');
        QTextBlockFormat format;
        format.setLeftMargin(margin);
        format.setTextIndent(-margin);
        return format;
    }

    struct Line {
        QString text;
        syntax::LineHighlighter::State state;
        int end = 0;
    };

    QString m_tag;
    syntax::LineHighlighter m_highlighter;
    QList<Line> m_lines;
};

Document empty(const QFont& font, Document document = std::make_shared<QTextDocument>())
{
    document->setUndoRedoEnabled(false);
    document->setDocumentMargin(0);
    document->setDefaultFont(font);
    document->setIndentWidth(24);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTabStopDistance(4 * QFontMetrics(font).horizontalAdvance(' '));
    document->setDefaultTextOption(option);
    return document;
}

QTextCursor spacedCursor(const Document& document, int percent)
{
    QTextCursor cursor(document.get());
    QTextBlockFormat format;
    format.setLineHeight(percent, QTextBlockFormat::ProportionalHeight);
    cursor.setBlockFormat(format);
    return cursor;
}

/// Qt gives each level a size of its own choice, whatever the style sheet says, and the lower ones that of the text.
void sizeHeadings(QTextDocument& document)
{
    constexpr std::array sizes{1.75, 1.55, 1.3, 1.12, 1.0, 1.0};
    QTextCursor cursor(&document);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const int level = std::min(block.blockFormat().headingLevel(), int(sizes.size()));
        if (level <= 0)
            continue;
        for (QTextLayout::FormatRange range : block.textFormats()) {
            range.format.clearProperty(QTextFormat::FontSizeAdjustment);
            range.format.clearProperty(QTextFormat::FontPixelSize);
            range.format.setFontPointSize(QFontInfo(document.defaultFont()).pointSizeF() * sizes.at(level - 1));
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(range.format);
        }
    }
}

} // namespace

Document plain(const QString& text, const QColor& colour)
{
    Document document = empty({});
    QTextCharFormat format;
    format.setForeground(colour);
    spacedCursor(document, 112).insertText(text, format);
    return document;
}

Document withCodeSpans(const QString& text, const QColor& colour)
{
    static const QRegularExpression span("(?<!`)`([^`\n]+)`(?!`)");
    Document document = empty({});
    QTextCursor cursor = spacedCursor(document, 112);
    QTextCharFormat words;
    words.setForeground(colour);
    QTextCharFormat code = words;
    code.setFontFamilies(theme::codeFont().families());
    code.setBackground(theme::colours().code);
    qsizetype done = 0;
    for (const QRegularExpressionMatch& found : span.globalMatch(text)) {
        cursor.insertText(text.sliced(done, found.capturedStart() - done), words);
        cursor.insertText(found.captured(1), code);
        done = found.capturedEnd();
    }
    cursor.insertText(text.sliced(done), words);
    return document;
}

QString proseStyle()
{
    const theme::Colours& colours = theme::colours();
    return QString("p, li { line-height: 140%; } p, ul, ol, h1, h2, h3, h4, h5, h6 { margin-top: 0; margin-bottom: 0; }"
                   "li { margin-bottom: 4px; } a { color: %1; }"
                   "code, pre { font-family: '%2'; background-color: %3; white-space: pre-wrap; }"
                   "pre { margin-top: 4px; margin-bottom: 4px; } blockquote { color: %4; margin: 0 0 0 16px; }"
                   "div.display { text-align: center; line-height: 100%; margin-top: 6px; margin-bottom: 6px; }")
        .arg(colours.accent().name(), QFontInfo(theme::codeFont()).family(), colours.code.name(),
             colours.muted().name());
}

Document prose(const QString& html)
{
    Document document = empty({});
    document->setDefaultStyleSheet(proseStyle());
    document->setHtml(html);
    sizeHeadings(*document);
    return document;
}

Document code(const QString& code, const QString& tag, const Document& earlier)
{
    auto document = std::dynamic_pointer_cast<CodeDocument>(earlier);
    if (!document || document->tag() != tag) {
        document = std::make_shared<CodeDocument>(tag);
        spacedCursor(empty(theme::codeFont(), document), 112);
        QTextOption option = document->defaultTextOption();
        option.setTextDirection(Qt::LeftToRight);
        document->setDefaultTextOption(option);
    }
    document->setLines(revealHidden(code).split('\n'));
    return document;
}

Document console(const QStringList& lines, QTextOption::WrapMode wrap, const QStringList& links)
{
    // A little smaller than code, so that eighty columns fit a card.
    QFont font = theme::codeFont();
    font.setPointSizeF(font.pointSizeF() * 0.92);
    Document document = empty(font);
    QTextOption option = document->defaultTextOption();
    option.setWrapMode(wrap);
    option.setTextDirection(Qt::LeftToRight);
    document->setDefaultTextOption(option);
    QTextCursor cursor(document.get());
    for (const QString& line : lines) {
        if (&line != &lines.first())
            cursor.insertBlock();
        insertConsoleLine(cursor, line);
        if (const QString text = cursor.block().text().trimmed(); links.contains(text)) {
            QTextCharFormat link;
            link.setAnchor(true);
            link.setAnchorHref(lineScheme + text);
            link.setFontUnderline(true);
            QTextCursor span = cursor;
            span.setPosition(cursor.block().position() + int(cursor.block().text().indexOf(text)),
                             QTextCursor::KeepAnchor);
            span.mergeCharFormat(link);
        }
    }
    return document;
}

QString codeHtml(const QString& code, const QString& tag)
{
    QString html;
    for (const auto& [text, colour] : syntax::highlight(revealHidden(code), tag)) {
        html += colour.isValid() ? "<span style='color:" + colour.name() + "'>" + text.toHtmlEscaped() + "</span>"
                                 : text.toHtmlEscaped();
    }
    return "<pre>" + html + "</pre>";
}

} // namespace retort::documents
