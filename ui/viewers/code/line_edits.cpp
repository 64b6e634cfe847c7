#include "ui/viewers/code/line_edits.h"

#include "core/base/text.h"
#include "ui/viewers/code/folding.h"

#include <QRegularExpression>
#include <QTextDocument>

namespace retort {
namespace {

bool isBlankLine(const QTextBlock& line)
{
    return line.text().trimmed().isEmpty();
}

QTextBlock endOfStatement(const QTextBlock& first)
{
    static const QRegularExpression goesOn(R"(^\s*([)\]}]|(else|elif|except|finally|catch|done|fi|esac)\b))");
    static const QRegularExpression needsMore(R"(^\s*@|(\\|\|>|%>%|[+|,])\s*$)");
    const qsizetype indent = indentOf(first.text()).size();
    QTextBlock last = first;
    qsizetype longQuotes = first.text().count("\"\"\"") + first.text().count("'''");
    for (QTextBlock line = first.next(); line.isValid() && !isBlankLine(first); line = line.next()) {
        if (isBlankLine(line))
            continue;
        const QString text = line.text();
        const qsizetype depth = indentOf(text).size();
        const bool belongs =
            depth > indent || longQuotes % 2 == 1 ||
            (depth == indent && (text.contains(goesOn) || (last == line.previous() && !last.text().contains('#') &&
                                                           last.text().contains(needsMore))));
        if (!belongs)
            break;
        longQuotes += text.count("\"\"\"") + text.count("'''");
        last = line;
    }
    return last;
}

} // namespace

QList<QTextBlock> selectedLines(const QTextCursor& cursor)
{
    const QTextDocument& document = *cursor.document();
    const QTextBlock last = document.findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0));
    QList<QTextBlock> lines{document.findBlock(cursor.selectionStart())};
    while (lines.last() != last)
        lines << lines.last().next();
    return lines;
}

void toggleComments(QTextCursor cursor, const QString& mark)
{
    QList<QTextBlock> lines = selectedLines(cursor);
    if (lines.size() > 1)
        lines.removeIf(isBlankLine);
    qsizetype indent = std::numeric_limits<int>::max();
    bool allAreComments = true;
    for (const QTextBlock& line : std::as_const(lines)) {
        indent = std::min(indent, indentOf(line.text()).size());
        allAreComments = allAreComments && line.text().trimmed().startsWith(mark);
    }
    cursor.beginEditBlock();
    for (const QTextBlock& line : std::as_const(lines)) {
        const qsizetype start = allAreComments ? line.text().indexOf(mark) : indent;
        QTextCursor place(line);
        place.setPosition(line.position() + int(start));
        if (allAreComments) {
            const qsizetype length = mark.size() + (line.text().mid(start + mark.size(), 1) == " " ? 1 : 0);
            place.setPosition(place.position() + int(length), QTextCursor::KeepAnchor);
        }
        place.insertText(allAreComments ? QString() : mark + ' ');
    }
    cursor.endEditBlock();
}

CodePiece pieceAt(const QTextCursor& cursor)
{
    const QTextBlock first = cursor.document()->findBlock(cursor.selectionStart());
    const QString indent = indentOf(first.text());
    QTextCursor span = cursor;
    if (!cursor.hasSelection()) {
        const QTextBlock last = endOfStatement(first);
        span.setPosition(first.position());
        span.setPosition(last.position() + last.length() - 1, QTextCursor::KeepAnchor);
    }
    QStringList lines = span.selectedText().split(QChar::ParagraphSeparator);
    const int skipped = span.selectionStart() - first.position();
    lines.first().remove(0, std::max<qsizetype>(indent.size() - skipped, 0));
    for (auto line = lines.begin() + 1; line != lines.end(); ++line) {
        if (line->startsWith(indent))
            line->remove(0, indent.size());
    }
    return {restoreHidden(lines.join('\n')), first.blockNumber(), selectedLines(span).constLast().blockNumber(),
            std::max(int(indent.size()), skipped), span};
}

} // namespace retort
