#include "ui/panes/transcript/row_canvas.h"

#include "core/base/text.h"
#include "ui/kit/parts.h"
#include "ui/viewers/preview/file_actions.h"

#include <QCoreApplication>
#include <QFontMetrics>
#include <QtMath>

namespace retort {
namespace {

constexpr int gap = 6;
constexpr int iconWidth = 20;
constexpr int widestFileName = 220;

QRect centredIn(const QRect& line, int x, QSize size)
{
    return {QPoint(x, line.top() + (line.height() - size.height()) / 2), size};
}

} // namespace

RowCanvas::RowCanvas(int left, int right, const RowLayout& previous) : left(left), right(right), m_previous(previous) {}

void RowCanvas::inset(int margin)
{
    left += margin;
    right -= margin;
}

QRect RowCanvas::addText(const QString& key, const std::function<documents::Document()>& make)
{
    const RowLayout::Text earlier = m_previous.texts.value(layout.texts.size());
    const documents::Document document = earlier.document && earlier.key == key ? earlier.document : make();
    if (qRound(document->textWidth()) != width())
        document->setTextWidth(width());
    const QRect rect(left, y, width(), qCeil(document->size().height()));
    // Italics and rounding may stick out by a pixel or two.
    const int beyond = qCeil(document->size().width()) - width();
    const int overflow = beyond > 2 ? beyond : 0;
    layout.texts.append({rect, key, document, overflow, std::min(earlier.shift, overflow)});
    y += rect.height() + (overflow > 0 ? RowLayout::scrollBarHeight : 0);
    return rect;
}

QRect RowCanvas::addCode(const QString& code, const QString& tag)
{
    const documents::Document earlier = m_previous.texts.value(layout.texts.size()).document;
    return addText(tag + '\n' + code, [&] { return documents::code(code, tag, earlier); });
}

QRect RowCanvas::addPlain(const QString& text, const QColor& colour)
{
    return addText(colour.name() + text, [&] { return documents::plain(text, colour); });
}

void RowCanvas::addBackdrop(const QRect& rect, int radius, const QColor& fill, const QColor& border)
{
    layout.shapes.append({rect, radius, fill, border});
}

QSize RowCanvas::sizeOf(const Control& control)
{
    const QFontMetrics metrics(Button::fontFor(control.look));
    const int width =
        metrics.horizontalAdvance(control.label) + (control.icon.isEmpty() ? 0 : theme::scaled(iconWidth));
    return Button::padded({width, metrics.height()}, control.look);
}

QRect RowCanvas::nextLine(int height)
{
    y += height;
    return {left, y - height, width(), height};
}

void RowCanvas::takeLeft(QRect& line, Control control)
{
    control.rect = centredIn(line, line.left(), sizeOf(control));
    line.setLeft(control.rect.right() + 1 + gap);
    layout.controls.append(control);
}

void RowCanvas::takeRight(QRect& line, Control control)
{
    const QSize size = sizeOf(control);
    control.rect = centredIn(line, line.right() + 1 - size.width(), size);
    line.setRight(control.rect.left() - 1 - gap);
    layout.controls.append(control);
}

void RowCanvas::captionLeft(QRect& line, const QString& text, const QColor& colour)
{
    const QFontMetrics metrics((QFont()));
    const QString shown = metrics.elidedText(text, Qt::ElideRight, line.width());
    const int width = metrics.horizontalAdvance(shown) + 2;
    layout.captions.append({{line.left(), line.top(), width, line.height()}, shown, colour});
    line.setLeft(line.left() + width + gap);
}

void RowCanvas::captionRight(QRect& line, const QString& text, const QColor& colour)
{
    const int width = std::min(line.width(), QFontMetrics(QFont()).horizontalAdvance(text) + 2);
    QRect end(line.right() + 1 - width, line.top(), width, line.height());
    line.setRight(end.left() - 1 - gap);
    captionLeft(end, text, colour);
}

QRect RowCanvas::addFlow(const QList<Control>& controls)
{
    QRect line;
    for (const Control& control : controls) {
        const QSize size = sizeOf(control);
        if (size.width() > line.width())
            line = nextLine(size.height() + gap);
        takeLeft(line, control);
    }
    return line;
}

void RowCanvas::addBox(int radius, const QColor& fill, const std::function<void()>& addContents)
{
    const int top = y;
    inset(theme::space::large);
    y += theme::space::medium + 2;
    addContents();
    y += theme::space::medium;
    inset(-theme::space::large);
    addBackdrop({left, top, width(), y - top}, radius, fill);
}

RowLayout::Control quietLink(const QString& label, const ChatAction& wanted, const QString& tip)
{
    return {.label = label, .action = wanted, .tone = theme::Tone::Neutral, .tip = tip};
}

RowLayout::Control rememberLink(EntryId entry)
{
    return quietLink(QCoreApplication::translate("RowCanvas", "Remember this…"), action::Remember{entry},
                     QCoreApplication::translate("RowCanvas", "Keep it as an instruction for later chats"));
}

RowLayout::Control fileChip(const QString& mark, const FileVersion& file, EntryId owner)
{
    const QString name =
        QFontMetrics(theme::smallFont()).elidedText(displayName(file), Qt::ElideMiddle, widestFileName);
    return {.label = mark + name,
            .action = action::ShowFile{owner, file},
            .look = Look::Chip,
            .tone = theme::Tone::Neutral,
            .tip = revealHidden(file.path) + " · " + formatSize(file.size)};
}

} // namespace retort
