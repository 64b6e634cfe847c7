#include "ui/viewers/code/diff_view.h"

#include "core/base/text.h"
#include "core/files/edits/unified_diff.h"
#include "ui/kit/theme.h"

#include <QEvent>

namespace retort {
namespace {

QTextCharFormat inColour(const QColor& colour)
{
    QTextCharFormat format;
    format.setForeground(colour);
    return format;
}

void addFileDiff(QTextCursor& cursor, const FileDiff& file)
{
    using enum DiffLine::Kind;
    const theme::Colours& colours = theme::colours();
    QTextBlockFormat block;
    block.setLayoutDirection(Qt::LeftToRight);
    QTextBlockFormat heading = block;
    heading.setTopMargin(cursor.atStart() ? 0 : theme::space::large);
    heading.setBottomMargin(theme::space::small);
    cursor.atStart() ? cursor.setBlockFormat(heading) : cursor.insertBlock(heading);
    QTextCharFormat name = inColour(colours.text);
    name.setFontWeight(QFont::Bold);
    cursor.insertText(file.path, name);
    if (file.isNew)
        cursor.insertText("  " + DiffView::tr("new file"), inColour(colours.muted()));

    qsizetype digits = 1;
    for (const FileDiff::Line& line : file.lines)
        digits = std::max(digits, QString::number(line.number).size());
    // What wraps stays clear of the numbers and marks, so that it cannot pass for a line of its own.
    const qreal gutter = QFontMetricsF(theme::codeFont()).horizontalAdvance(QString(digits + 3, '0'));
    block.setLeftMargin(gutter);
    block.setTextIndent(-gutter);
    for (const auto& [kind, number, text] : file.lines) {
        const bool isChange = kind == Added || kind == Removed;
        const QColor colour = colours[kind == Added ? theme::Tone::Good : theme::Tone::Bad].text;
        QColor tint = colour;
        tint.setAlpha(isChange ? 36 : 0);
        block.setBackground(tint);
        cursor.insertBlock(block);
        cursor.insertText((kind == Gap ? "⋯" : QString::number(number)).rightJustified(digits),
                          inColour(colours.muted()));
        cursor.insertText(kind == Added ? " + " : kind == Removed ? " − " : "   ", inColour(colour));
        cursor.insertText(revealHidden(text), inColour(isChange ? colours.text : colours.muted()));
    }
}

void fillWithDiff(QTextDocument& document, const QString& diff)
{
    document.setDefaultFont(theme::codeFont());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    option.setTabStopDistance(4 * QFontMetricsF(theme::codeFont()).horizontalAdvance(' '));
    document.setDefaultTextOption(option);
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (const FileDiff& file : readUnifiedDiff(diff))
        addFileDiff(cursor, file);
    cursor.endEditBlock();
}

} // namespace

documents::Document diffDocument(const QString& diff)
{
    documents::Document document = documents::plain({}, theme::colours().text);
    fillWithDiff(*document, diff);
    return document;
}

QString diffExtent(const QString& diff)
{
    qsizetype added = 0;
    qsizetype removed = 0;
    for (const FileDiff& file : readUnifiedDiff(diff)) {
        added += std::ranges::count(file.lines, DiffLine::Kind::Added, &FileDiff::Line::kind);
        removed += std::ranges::count(file.lines, DiffLine::Kind::Removed, &FileDiff::Line::kind);
    }
    return QString("+%L1 −%L2").arg(added).arg(removed);
}

DiffView::DiffView()
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(NoFrame);
    setFont(theme::codeFont());
    document()->setDocumentMargin(theme::space::large);
    setAccessibleName(tr("Changes to files"));
}

void DiffView::present(const QString& diff, const QString& instead)
{
    if (diff == m_diff && instead == m_instead)
        return;
    m_diff = diff;
    m_instead = instead;
    draw();
}

void DiffView::draw()
{
    document()->clear();
    if (m_diff.isEmpty())
        QTextCursor(document()).insertText(m_instead, inColour(theme::colours().muted()));
    else
        fillWithDiff(*document(), m_diff);
    moveCursor(QTextCursor::Start);
}

void DiffView::changeEvent(QEvent* event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        draw();
}

} // namespace retort
