#include "ui/viewers/code/bracket_pairs.h"

#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTextBlock>

namespace retort {
namespace {

constexpr qsizetype mostPairsRemembered = 32;

QChar closerOf(QChar opener)
{
    const qsizetype place = QStringView(u"([{\"'").indexOf(opener);
    return place < 0 ? QChar() : QStringView(u")]}\"'").at(place);
}

/// Not an apostrophe, nor the third of three quotes.
bool opensString(const QString& before, QChar quote)
{
    static const QRegularExpression word(R"(\w$)", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression prefix(R"(\b[rbfut]{1,2}$)", QRegularExpression::CaseInsensitiveOption);
    return !before.endsWith(quote) && !before.endsWith('\\') && (!before.contains(word) || before.contains(prefix));
}

} // namespace

LineState stateAfter(const QString& lineStart, const QString& commentMark)
{
    LineState state;
    for (qsizetype index = 0; index < lineStart.size() && !state.inComment; ++index) {
        const QChar character = lineStart[index];
        if (character == '\\')
            ++index;
        else if (character == state.quote)
            state = {};
        else if (state.quote.isNull() && (character == '"' || character == '\''))
            state = {character, index + 1};
        else if (state.quote.isNull())
            state.inComment = QStringView(lineStart).sliced(index).startsWith(commentMark);
    }
    return state;
}

qsizetype BracketPairs::addedAt(const QTextCursor& cursor)
{
    m_added.removeIf([](const QTextCursor& added) { return added.selectionEnd() - added.selectionStart() != 1; });
    const auto found = std::ranges::find(m_added, cursor.position(), &QTextCursor::selectionStart);
    return found == m_added.end() || cursor.hasSelection() ? -1 : found - m_added.begin();
}

bool BracketPairs::type(QPlainTextEdit& editor, QChar typed, const LineState& state)
{
    QTextCursor cursor = editor.textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock()).right(4);
    const QChar next = editor.document()->characterAt(cursor.position());
    const bool isEscaped = before.endsWith('\\') && !before.endsWith("\\\\");
    if (const qsizetype added = addedAt(cursor);
        added >= 0 && typed == next && !isEscaped && (state.quote.isNull() || state.quote == typed)) {
        m_added.removeAt(added);
        editor.moveCursor(QTextCursor::NextCharacter);
        return true;
    }
    const QChar closer = closerOf(typed);
    const bool hasRoom = next.isSpace() || QStringView(u")]},:;").contains(next);
    if (closer.isNull() || (!cursor.hasSelection() && (!hasRoom || state.inComment || !state.quote.isNull() ||
                                                       (closer == typed && !opensString(before, typed)))))
        return false;

    const int start = cursor.selectionStart() + 1;
    const QString enclosed = cursor.selectedText();
    cursor.insertText(typed + enclosed + closer);
    QTextCursor added = cursor;
    added.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor);
    m_added = m_added.mid(std::max<qsizetype>(m_added.size() - mostPairsRemembered, 0)) << added;
    cursor.setPosition(start);
    cursor.setPosition(start + int(enclosed.size()), QTextCursor::KeepAnchor);
    editor.setTextCursor(cursor);
    return true;
}

bool BracketPairs::deleteEmpty(QPlainTextEdit& editor)
{
    QTextCursor cursor = editor.textCursor();
    const int place = cursor.position();
    if (addedAt(cursor) < 0 ||
        closerOf(editor.document()->characterAt(place - 1)) != editor.document()->characterAt(place))
        return false;
    cursor.setPosition(place - 1);
    cursor.setPosition(place + 1, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    return true;
}

} // namespace retort
