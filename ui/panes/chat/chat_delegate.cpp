#include "ui/panes/chat/chat_delegate.h"

#include "ui/kit/flat_style.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace retort {
namespace {

using theme::Tone;

constexpr qsizetype leadInLength = 10;

/// Moves the left edge past what it draws.
void drawWords(QPainter& painter, QRect& line, const QString& text, const QFont& font, const QColor& colour)
{
    painter.setFont(font);
    painter.setPen(colour);
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width());
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, shown);
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(shown));
}

void drawExcerpt(QPainter& painter, QRect line, const QString& excerpt, const QString& word)
{
    const theme::Colours& colours = theme::colours();
    const qsizetype at = excerpt.indexOf(word, 0, Qt::CaseInsensitive);
    if (at < 0)
        return drawWords(painter, line, excerpt, theme::smallFont(), colours.muted());
    QFont bold = theme::smallFont();
    bold.setWeight(QFont::DemiBold);
    const QString before = at > leadInLength ? "…" + excerpt.first(at).last(leadInLength) : excerpt.first(at);
    drawWords(painter, line, before, theme::smallFont(), colours.muted());
    drawWords(painter, line, excerpt.mid(at, word.size()), bold, colours.text);
    drawWords(painter, line, excerpt.mid(at + word.size()), theme::smallFont(), colours.muted());
}

/// Pressing it starts a chat in the project, which the plus stands for.
void drawProject(QPainter& painter, QRect line, const QString& name, const QIcon& folder, const QIcon& plus)
{
    const int side = theme::scaled(14);
    const QRect box(line.left(), line.center().y() - side / 2 + 1, side, side);
    folder.paint(&painter, box);
    plus.paint(&painter, box.translated(line.width() - side, 0));
    line.adjust(side + theme::space::small, 0, -side - theme::space::small, 0);
    QFont font = theme::smallFont();
    font.setWeight(QFont::DemiBold);
    drawWords(painter, line, name, font, theme::colours().text);
}

} // namespace

QSize ChatDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int lines = index.data(WordsRole).toString().isEmpty() ? 1 : 2;
    return {0, lines * option.fontMetrics.height() + 16};
}

void ChatDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const theme::Colours& colours = theme::colours();
    const bool heading = !index.data(IdRole).isValid();
    const QRect rect = option.rect.adjusted(0, 1, 0, -1);
    const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    if (option.state.testFlag(QStyle::State_Selected))
        theme::drawRounded(*painter, rect, theme::cornerRadius, colours[Tone::Accent].fill.darker(104),
                           focused ? colours.accent() : QColor());
    else if (option.state.testFlag(QStyle::State_MouseOver) && index.flags().testFlag(Qt::ItemIsEnabled))
        theme::drawRounded(*painter, rect, theme::cornerRadius, colours[Tone::Neutral].fill);

    const int indent = index.data(IndentedRole).toBool() ? theme::scaled(14) + theme::space::small : 0;
    QRect line = rect.adjusted(10 + indent, heading && !indent ? 8 : 0, -8, 0);
    if (index.data(FolderRole).isValid())
        return drawProject(*painter, line, index.data().toString(), m_folder, m_plus);
    if (const QString words = index.data(WordsRole).toString(); !words.isEmpty()) {
        line.setRect(line.left(), line.top() + 7, line.width(), option.fontMetrics.height());
        drawExcerpt(*painter, line.translated(0, line.height()), index.data(ExcerptRole).toString(),
                    words.section(' ', 0, 0));
    }
    if (const QVariant mark = index.data(MarkRole); mark.isValid()) {
        const int side = theme::scaled(8);
        theme::drawRounded(*painter, QRect(line.right() - side, line.center().y() - side / 2 + 1, side, side),
                           side / 2.0, colours[Tone(mark.toInt())].text);
        line.setRight(line.right() - side - 6);
    }
    drawWords(*painter, line, index.data().toString(), heading ? theme::smallFont() : option.font,
              heading ? colours.muted() : colours.text);
}

} // namespace retort
