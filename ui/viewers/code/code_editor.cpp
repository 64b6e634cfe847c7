#include "ui/viewers/code/code_editor.h"

#include "core/agent/proposals.h"
#include "core/base/text.h"
#include "core/runtime/languages.h"
#include "ui/kit/syntax.h"
#include "ui/kit/theme.h"
#include "ui/viewers/code/folding.h"
#include "ui/viewers/code/gradual_highlighter.h"
#include "ui/viewers/code/gutter.h"
#include "ui/viewers/code/line_edits.h"

#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>
#include <QToolTip>

namespace retort {
namespace {

constexpr int indentWidth = 4;

// toPlainText() would turn no-break spaces into spaces.
QString codeOf(QString rawText)
{
    return restoreHidden(rawText.replace(QChar::ParagraphSeparator, '\n'));
}

} // namespace

CodeEditor::CodeEditor(QWidget* parent)
    : QPlainTextEdit(parent), m_highlighter(new GradualHighlighter(document())),
      m_folding(new Folding(*this, *m_highlighter)), m_marks(new LineMarks(*this)),
      m_gutter(new Gutter(*this, *m_folding, *m_marks))
{
    setFrameShape(NoFrame);
    // Dropped files are for the chat.
    setAcceptDrops(false);
    setFont(theme::codeFont());
    setTabStopDistance(fontMetrics().horizontalAdvance(' ') * indentWidth);
    document()->setDocumentMargin(theme::space::medium);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(document(), &QTextDocument::contentsChange, this, [this] { m_isEdited = true; });
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (std::exchange(m_isEdited, false))
            emit edited();
    });
    placeGutter();
}

QString CodeEditor::code() const
{
    return codeOf(document()->toRawText());
}

void CodeEditor::setCode(const QString& code)
{
    m_marks->set({});
    clear();
    m_hasLongLines = false;
    prepareFor(revealHidden(code));
    setPlainText(revealHidden(code));
    m_marks->highlight();
}

void CodeEditor::replaceCode(const QString& code)
{
    prepareFor(revealHidden(code));
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    all.insertText(revealHidden(code));
}

// Colouring a very long line, or looking for its word breaks, takes time that grows with the square of its length.
void CodeEditor::prepareFor(const QString& text)
{
    const auto isLong = [](QStringView line) { return line.size() > syntax::longestHighlightedLine; };
    m_hasLongLines = m_hasLongLines || std::ranges::any_of(QStringView(text).split('\n'), isLong);
    QTextOption option = document()->defaultTextOption();
    option.setTextDirection(Qt::LeftToRight);
    document()->setDefaultTextOption(option);
    setWordWrapMode(m_hasLongLines ? QTextOption::WrapAnywhere : QTextOption::WrapAtWordBoundaryOrAnywhere);
    setLanguage(m_language);
}

void CodeEditor::setLanguage(const QString& tag)
{
    m_language = tag;
    // Most editors are never looked at, and the first use of a language reads its rules.
    if (m_wasShown)
        m_highlighter->setLanguage(m_hasLongLines ? QString() : tag);
}

void CodeEditor::goTo(int line, int column)
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor = spanAt(block, column);
    cursor.clearSelection();
    setTextCursor(cursor);
    centerCursor();
    setFocus();
}

QList<std::pair<QTextBlock, int>> CodeEditor::linesInView() const
{
    QList<std::pair<QTextBlock, int>> lines;
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        if (!block.isVisible())
            continue;
        const int top = int(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > height())
            break;
        lines.emplaceBack(block, top);
    }
    return lines;
}

bool CodeEditor::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    m_marks->showTip(*static_cast<QHelpEvent*>(event));
    return true;
}

QMimeData* CodeEditor::createMimeDataFromSelection() const
{
    auto* selection = new QMimeData;
    selection->setText(codeOf(textCursor().selectedText()));
    return selection;
}

void CodeEditor::insertFromMimeData(const QMimeData* source)
{
    const QString text = source->text();
    if (text.size() > maxCodeLength) {
        QToolTip::showText(
            viewport()->mapToGlobal(cursorRect().bottomLeft()),
            tr("Not pasted: a cell may have %L1 characters. Put long data in a file.").arg(maxCodeLength), this);
        return;
    }
    const QString pasted = revealHidden(withUnixLineEnds(text));
    prepareFor(pasted);
    insertPlainText(pasted);
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    // Windows reports AltGr, with which many keyboards type brackets, as Ctrl and Alt.
    const bool control =
        event->modifiers().testFlag(Qt::ControlModifier) && !event->modifiers().testFlag(Qt::AltModifier);
    if (control && (key == Qt::Key_BracketLeft || key == Qt::Key_BracketRight)) {
        m_folding->toggle(textCursor().block());
    } else if (key == Qt::Key_Escape) {
        // Tab indents here, so this is the way out for the keyboard.
        QWidget::focusNextPrevChild(true); // NOLINT(bugprone-parent-virtual-call)
        emit escaped();
    } else if (isReadOnly() || control || !edit(*event)) {
        QPlainTextEdit::keyPressEvent(event);
    }
}

bool CodeEditor::edit(const QKeyEvent& press)
{
    const int key = press.key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        breakLine();
    else if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
        shiftLines(key == Qt::Key_Tab);
    else if (hasHidden(press.text()) && press.text().front().isPrint())
        insertPlainText(revealHidden(press.text()));
    else if (key == Qt::Key_Backspace)
        return m_pairs.deleteEmpty(*this) || deleteIndent();
    else
        return press.text().size() == 1 && m_pairs.type(*this, press.text().front(), stateAtCursor());
    return true;
}

QString CodeEditor::commentMark() const
{
    return languageOf(m_language).lineComment;
}

LineState CodeEditor::stateAtCursor() const
{
    return stateAfter(textCursor().block().text().left(textCursor().positionInBlock()), commentMark());
}

void CodeEditor::toggleComment()
{
    if (!isReadOnly())
        toggleComments(textCursor(), commentMark());
}

void CodeEditor::breakLine()
{
    static const QRegularExpression opensBlock(R"(([:{(\[]|\b(then|do|else))\s*$)");
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    QString indent = indentOf(before);
    if (before.contains(opensBlock) && !before.trimmed().startsWith('#'))
        indent += indent.endsWith('\t') ? QString('\t') : QString(indentWidth, ' ');
    cursor.insertText('\n' + indent);
    ensureCursorVisible();
}

void CodeEditor::shiftLines(bool right)
{
    QTextCursor cursor = textCursor();
    if (right && !cursor.hasSelection())
        return cursor.insertText(QString(indentWidth - cursor.positionInBlock() % indentWidth, ' '));
    cursor.beginEditBlock();
    for (const QTextBlock& block : selectedLines(cursor)) {
        QTextCursor line(block);
        const QString indent = indentOf(line.block().text());
        if (!right) {
            const int width = indent.startsWith('\t') ? 1 : std::min(int(indent.size()), indentWidth);
            line.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor, width);
        }
        line.insertText(QString(right ? indentWidth : 0, ' '));
    }
    cursor.endEditBlock();
}

bool CodeEditor::deleteIndent()
{
    const QTextCursor cursor = textCursor();
    const int column = cursor.positionInBlock();
    if (cursor.hasSelection() || column == 0 || column % indentWidth != 0 ||
        !cursor.block().text().startsWith(QString(column, ' ')))
        return false;
    shiftLines(false);
    return true;
}

void CodeEditor::placeGutter()
{
    const int width = m_gutter->sizeHint().width();
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void CodeEditor::showEvent(QShowEvent* event)
{
    QPlainTextEdit::showEvent(event);
    m_wasShown = true;
    setLanguage(m_language);
}

void CodeEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeEditor::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        setTabStopDistance(fontMetrics().horizontalAdvance(' ') * indentWidth);
        placeGutter();
    }
    if (event->type() == QEvent::PaletteChange && !m_language.isEmpty()) {
        setLanguage(m_language);
        m_marks->highlight();
    }
}

} // namespace retort
