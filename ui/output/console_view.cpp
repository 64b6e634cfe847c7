#include "ui/output/console_view.h"

#include "ui/output/output_text.h"
#include "ui/theme/theme.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTextBlock>

namespace retort {

ConsoleView::ConsoleView()
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(NoFrame);
    setFont(theme::codeFont());
    setLineWrapMode(NoWrap);
    document()->setDocumentMargin(theme::space::large);
    setAccessibleName(tr("Output"));
    viewport()->setMouseTracking(true);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ConsoleView::draw);
}

void ConsoleView::setLines(const QStringList& lines)
{
    m_wanted = lines;
    if (!m_pause.isActive())
        draw();
}

void ConsoleView::setLinks(const QStringList& lines)
{
    if (std::exchange(m_links, lines) == lines)
        return;
    m_drawn.clear();
    clear();
    draw();
}

bool ConsoleView::selectLine(const QString& text)
{
    draw();
    const QString wanted = text.simplified();
    QTextBlock found;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const QString line = block.text().simplified();
        if (line == wanted || (!found.isValid() && line.startsWith(wanted)))
            found = block;
        if (line == wanted)
            break;
    }
    if (!found.isValid())
        return false;
    // From its end, so that its start is what scrolls into view.
    QTextCursor cursor(found);
    cursor.movePosition(QTextCursor::EndOfBlock);
    cursor.setPosition(found.position(), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    centerCursor();
    return true;
}

QString ConsoleView::linkAt(const QTextCursor& cursor) const
{
    const QString line = m_links.isEmpty() ? QString() : cursor.block().text().trimmed();
    return m_links.contains(line) ? line : QString();
}

void ConsoleView::draw()
{
    if (m_wanted == m_drawn)
        return;
    QElapsedTimer clock;
    clock.start();
    const bool following = verticalScrollBar()->value() >= verticalScrollBar()->maximum();
    const int same = int(std::ranges::mismatch(m_drawn, m_wanted).in1 - m_drawn.begin());

    QTextCursor cursor(document());
    cursor.beginEditBlock();
    if (same > 0) {
        cursor.setPosition(document()->findBlockByNumber(same - 1).position());
        cursor.movePosition(QTextCursor::EndOfBlock);
    }
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    for (int index = same; index < m_wanted.size(); ++index) {
        if (index > 0)
            cursor.insertBlock();
        // One line must stay one block, or the next comparison would cut in the wrong place.
        insertConsoleLine(cursor, QString(m_wanted[index]).replace(QChar::ParagraphSeparator, ' ').remove('\r'));
        if (const QString link = linkAt(cursor); !link.isEmpty()) {
            QTextCursor span = cursor;
            span.setPosition(cursor.block().position() + int(cursor.block().text().indexOf(link)),
                             QTextCursor::KeepAnchor);
            QTextCharFormat underlined;
            underlined.setFontUnderline(true);
            span.mergeCharFormat(underlined);
        }
    }
    cursor.endEditBlock();
    m_drawn = m_wanted;
    if (following)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    m_pause.start(int(std::max<qint64>(50, 5 * clock.elapsed())));
}

void ConsoleView::keyPressEvent(QKeyEvent* event)
{
    const QString link = linkAt(textCursor());
    if (!link.isEmpty() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit linkFollowed(link);
    else
        QPlainTextEdit::keyPressEvent(event);
}

void ConsoleView::mouseMoveEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    viewport()->setCursor(linkAt(cursorForPosition(event->pos())).isEmpty() ? Qt::IBeamCursor : Qt::PointingHandCursor);
}

void ConsoleView::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    const QString link = linkAt(cursorForPosition(event->pos()));
    if (event->button() == Qt::LeftButton && !link.isEmpty() && !textCursor().hasSelection())
        emit linkFollowed(link);
}

void ConsoleView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_drawn.clear();
        draw();
    }
}

} // namespace retort
