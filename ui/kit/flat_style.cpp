#include "ui/kit/flat_style.h"

#include "ui/kit/button.h"

#include <QPainter>
#include <QStyleOption>

namespace retort::theme {
namespace {

constexpr int fieldPadding = 6;

Look lookOf(const QWidget* widget)
{
    if (const auto* button = qobject_cast<const Button*>(widget))
        return button->look();
    const auto* push = qobject_cast<const QPushButton*>(widget);
    return push && push->isDefault() ? Look::Primary : Look::Plain;
}

ToneColours buttonColours(const QStyleOption& option, const QWidget* widget)
{
    const Colours& c = colours();
    const auto* button = qobject_cast<const Button*>(widget);
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const bool hovered = enabled && option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken);
    const QColor hover = hovered ? c[Tone::Neutral].fill : QColor();
    switch (lookOf(widget)) {
    case Look::Primary:
        return enabled ? ToneColours{c.onAccent, c.accent().lighter(hovered ? 110 : 100)} : c[Tone::Neutral];
    case Look::Chip: {
        const ToneColours tone = c[button->tone()];
        return {tone.text, hovered ? tone.fill.darker(isDark() ? 80 : 106) : tone.fill};
    }
    case Look::Link:
        return {enabled ? c[button->tone()].text : c.muted(), hover};
    case Look::Heading:
        return {c.text, hover};
    case Look::Plain:
        break;
    }
    return {enabled ? c.text : c.muted(), hovered ? hover : c.page};
}

void drawButton(const QStyleOption& option, QPainter& painter, const QWidget* widget)
{
    const Look look = lookOf(widget);
    const double radius = look == Look::Chip ? option.rect.height() / 2.0 : cornerRadius;
    drawRounded(painter, option.rect, radius, buttonColours(option, widget).fill,
                look == Look::Plain ? colours().border : QColor());
    if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
        for (const int inset : {0, 1}) {
            drawRounded(painter, option.rect.adjusted(inset, inset, -inset, -inset), radius - inset, {},
                        look == Look::Primary ? colours().text : colours().accent());
        }
    }
}

void drawField(const QStyleOption& option, QPainter& painter)
{
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    drawRounded(painter, option.rect, cornerRadius, colours().page, focused ? colours().accent() : colours().border);
}

void drawCheckBox(const QStyleOption& option, QPainter& painter)
{
    const Colours& c = colours();
    const int side = std::min(option.rect.width(), option.rect.height());
    const QRect box = QStyle::alignedRect(option.direction, Qt::AlignCenter, {side, side}, option.rect);
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    if (!option.state.testFlag(QStyle::State_On))
        return drawRounded(painter, box, 3, c.page, enabled ? c.muted() : c.border);
    drawRounded(painter, box, 3, enabled ? c.accent() : c.muted());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(side, side);
    painter.setPen(QPen(c.onAccent, 0.13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{{0.25, 0.53}, {0.43, 0.7}, {0.75, 0.32}});
    painter.restore();
}

void drawRadioButton(const QStyleOption& option, QPainter& painter)
{
    const Colours& c = colours();
    const int side = std::min(option.rect.width(), option.rect.height());
    const QRectF box = QStyle::alignedRect(option.direction, Qt::AlignCenter, {side, side}, option.rect);
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    if (!option.state.testFlag(QStyle::State_On))
        return drawRounded(painter, box, side / 2.0, c.page, enabled ? c.muted() : c.border);
    drawRounded(painter, box, side / 2.0, enabled ? c.accent() : c.muted());
    drawRounded(painter, box.marginsRemoved(QMarginsF() + side * 0.3), side / 2.0, c.onAccent);
}

void drawMenuBar(const QStyleOption& option, QPainter& painter)
{
    painter.fillRect(option.rect, colours().panel);
    painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), colours().border);
    if (option.state.testFlag(QStyle::State_Selected))
        drawRounded(painter, option.rect.adjusted(0, 2, 0, -3), cornerRadius, colours().border);
    if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(&option)) {
        painter.setPen(colours().text);
        painter.drawText(option.rect, Qt::AlignCenter | Qt::TextHideMnemonic, item->text);
    }
}

} // namespace

void drawRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& fill, const QColor& border)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border.isValid() ? QPen(border) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(border.isValid() ? rect.adjusted(0.5, 0.5, -0.5, -0.5) : rect, radius, radius);
    painter.restore();
}

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButton(*option, *painter, widget);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            drawField(*option, *painter);
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return drawCheckBox(*option, *painter);
    case PE_IndicatorRadioButton:
        return drawRadioButton(*option, *painter);
    case PE_Frame:
        return drawRounded(*painter, option->rect, 0, {}, colours().border);
    case PE_PanelMenu:
        return painter->fillRect(option->rect, isDark() ? colours().code : colours().page);
    case PE_FrameMenu:
        return drawRounded(*painter, option->rect, 0, {}, colours().border);
    case PE_FrameFocusRect:
        if (qobject_cast<const QPushButton*>(widget))
            return;
        break;
    case PE_FrameTabBarBase:
    case PE_IndicatorTabTearLeft:
    case PE_IndicatorTabTearRight:
    case PE_PanelScrollAreaCorner:
    case PE_FrameStatusBarItem:
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* entry = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const bool selected = option->state.testFlag(State_Selected);
    if (element == CE_PushButtonLabel && button) {
        QStyleOptionButton label = *button;
        label.palette.setColor(QPalette::ButtonText, buttonColours(*option, widget).text);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_TabBarTabShape && tab) {
        if (selected) {
            const QRect line = tab->rect.adjusted(space::medium, tab->rect.height() - 2, -space::medium, 0);
            painter->fillRect(line, colours().accent());
        }
    } else if (element == CE_TabBarTabLabel && tab) {
        painter->save();
        painter->setFont(selected ? boldFont() : QFont());
        painter->setPen(selected ? colours().text : colours().muted());
        painter->drawText(tab->rect.adjusted(0, 0, -std::max(tab->rightButtonSize.width(), 0), 0),
                          Qt::AlignCenter | Qt::TextHideMnemonic, tab->text);
        painter->restore();
        if (tab->state.testFlags(State_HasFocus | State_KeyboardFocusChange))
            drawRounded(*painter, tab->rect.adjusted(2, 8, -2, -8), cornerRadius, {}, colours().accent());
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, colours().panel);
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), colours().border);
    } else if (element == CE_MenuItem && entry && entry->menuItemType == QStyleOptionMenuItem::Separator &&
               entry->text.isEmpty()) {
        painter->fillRect(option->rect.left(), option->rect.center().y(), option->rect.width(), 1, colours().border);
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, colours().border);
    } else if (element == CE_MenuBarEmptyArea || element == CE_MenuBarItem) {
        drawMenuBar(*option, *painter);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option); slider && control == CC_ScrollBar) {
        if (slider->minimum == slider->maximum)
            return;
        QColor thumb = colours().muted();
        thumb.setAlpha(option->state.testFlag(State_MouseOver) ? 170 : 90);
        const QRect rect = subControlRect(control, option, SC_ScrollBarSlider, widget);
        drawRounded(*painter, rect.adjusted(2, 2, -2, -2), 3, thumb);
    } else if (control == CC_ComboBox) {
        drawField(*option, *painter);
        const QRect arrow = subControlRect(control, option, SC_ComboBoxArrow, widget);
        icon("down").paint(painter, alignedRect(Qt::LeftToRight, Qt::AlignCenter, {16, 16}, arrow).translated(-3, 0));
    } else if (control == CC_SpinBox) {
        drawField(*option, *painter);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return Button::padded(contents, lookOf(widget));
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return {usual.width() + space::large, Button::padded({0, option->fontMetrics.height()}, Look::Plain).height()};
    case CT_MenuBarItem:
        return contents + QSize(20, 10);
    case CT_MenuItem:
        return usual + QSize(space::medium, space::small);
    case CT_ItemViewItem:
        return usual + QSize(0, 6);
    case CT_TabBarTab:
        return {contents.width() + space::medium, scaled(barHeight)};
    default:
        return usual;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents ? usual.adjusted(fieldPadding, 0, -fieldPadding, 0) : usual;
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? usual.adjusted(fieldPadding - 1, 0, 0, 0) : usual;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_MenuVMargin:
        return space::small;
    case PM_MenuPanelWidth:
    case PM_SplitterWidth:
        return 1;
    case PM_MenuBarItemSpacing:
        return 0;
    case PM_ButtonIconSize:
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return scaled(QProxyStyle::pixelMetric(metric, option, widget));
    case PM_FocusFrameHMargin:
    case PM_HeaderMargin:
        // The padding of a list's columns.
        if (widget && (widget->inherits("QTreeView") || (widget->parent() && widget->parent()->inherits("QTreeView"))))
            return fieldPadding;
        return QProxyStyle::pixelMetric(metric, option, widget);
    case PM_ScrollBarExtent:
        return 10;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_UnderlineShortcut || hint == SH_ComboBox_Popup)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
}

} // namespace retort::theme
