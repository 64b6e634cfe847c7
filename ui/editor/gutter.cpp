#include "ui/editor/gutter.h"

#include "ui/editor/code_editor.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTextBlock>

namespace retort {
namespace {

constexpr int markWidth = 16;

} // namespace

Gutter::Gutter(CodeEditor& editor) : QWidget(&editor), m_editor(editor) {}

QSize Gutter::sizeHint() const
{
    const QString widest = QString::number(std::max(m_editor.blockCount(), 10));
    return {theme::space::medium + m_editor.fontMetrics().horizontalAdvance(widest) + markWidth + 2, 0};
}

void Gutter::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::colours().code);
    painter.setFont(m_editor.font());
    const int lineHeight = m_editor.fontMetrics().height();
    for (QTextBlock block = m_editor.firstVisibleBlock(); block.isValid(); block = block.next()) {
        if (!block.isVisible())
            continue;
        const int top = int(m_editor.blockBoundingGeometry(block).translated(m_editor.contentOffset()).top());
        if (top > height())
            break;
        painter.setPen(block == m_editor.textCursor().block() ? theme::colours().text : theme::colours().muted());
        painter.drawText(0, top, width() - markWidth - 2, lineHeight, Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
        if (m_editor.isFoldable(block)) {
            theme::icon(CodeEditor::isFolded(block) ? "right" : "down")
                .paint(&painter, {width() - markWidth, top, markWidth, lineHeight});
        }
    }
}

void Gutter::mouseReleaseEvent(QMouseEvent* event)
{
    m_editor.toggleFold(m_editor.cursorForPosition({0, event->pos().y()}).block());
}

} // namespace retort
