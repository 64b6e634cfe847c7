#include "ui/panes/editor/scratch_sheet.h"

#include "core/chat/log_queries.h"
#include "core/runtime/languages.h"
#include "core/session/chat_session.h"
#include "ui/kit/parts.h"
#include "ui/viewers/code/code_editor.h"

#include <QBoxLayout>

namespace retort {

ScratchSheet::ScratchSheet(const ChatSession& session, const CodeCell& content)
    : m_session(session), m_editor(new CodeEditor)
{
    m_editor->setAccessibleName(tr("Scratch code"));
    m_editor->setPlaceholderText(tr("Your own code, run in this chat's sandbox."));
    m_editor->setLanguage(content.language.isEmpty() ? mainLanguage().id : content.language);
    m_editor->setCode(content.code);
    setLayout(column({m_editor}));
    setFocusProxy(m_editor);
    connect(m_editor, &CodeEditor::edited, this, &Sheet::edited);
}

bool ScratchSheet::isEmpty() const
{
    return m_editor->code().trimmed().isEmpty();
}

QList<CodeCell> ScratchSheet::takeToRun(Part part)
{
    QString code = m_editor->code();
    if (part == Part::Selection) {
        m_piece = pieceAt(m_editor->textCursor());
        code = m_piece.code;
        if (!m_editor->textCursor().hasSelection() && !isEmpty())
            moveBelow(m_piece.lastLine);
    }
    if (code.trimmed().isEmpty())
        return {};
    return {CodeCell{m_editor->language(), code}};
}

void ScratchSheet::moveBelow(int line)
{
    QTextBlock next = m_editor->document()->findBlockByNumber(line).next();
    while (next.next().isValid() && next.text().trimmed().isEmpty())
        next = next.next();
    if (next.isValid())
        return m_editor->goTo(next.blockNumber() + 1, 0);
    m_editor->moveCursor(QTextCursor::End);
    if (m_editor->textCursor().atBlockStart())
        return;
    // The new line is no part of what was run.
    const int start = m_piece.span.selectionStart();
    const int end = m_piece.span.selectionEnd();
    m_editor->insertPlainText("\n");
    m_piece.span.setPosition(start);
    m_piece.span.setPosition(end, QTextCursor::KeepAnchor);
}

std::pair<Cell, CodeOrigin> ScratchSheet::lastRun() const
{
    const Cell whole = lastUserCell(m_session.log(), m_editor->language(), m_editor->code());
    if (const CodePiece now = m_piece.span.hasSelection() ? pieceAt(m_piece.span) : CodePiece();
        !now.code.isEmpty() && now.code == m_piece.code) {
        if (const Cell piece = lastUserCell(m_session.log(), m_editor->language(), now.code); piece.id > whole.id)
            return {piece, {now.firstLine, now.indent}};
    }
    return {whole, {}};
}

CellMarks ScratchSheet::showMarks(const ErrorPlace& followed)
{
    const auto [cell, origin] = lastRun();
    CellMarks marks = marksFor(m_session, m_editor->language(), m_editor->code(), cell, followed, origin);
    m_editor->setMarks(marks.lines);
    return marks;
}

bool ScratchSheet::goTo(const ErrorPlace& place)
{
    const auto [cell, origin] = lastRun();
    if (cell.id == place.cell)
        m_editor->goTo(place.line + origin.line, place.column ? place.column + origin.column : 0);
    return cell.id == place.cell;
}

JsonObject ScratchSheet::stored() const
{
    return {{"language", m_editor->language()}, {"code", m_editor->code()}};
}

} // namespace retort
