#include "ui/panes/transcript/row_widgets.h"

#include "core/base/overloaded.h"
#include "ui/viewers/preview/live_page_view.h"
#include "ui/viewers/preview/picture_view.h"

#include <QApplication>
#include <QLabel>
#include <QScrollBar>
#include <QWheelEvent>

namespace retort {
namespace {

/// Holds the painted text of a row in view, for tools that inspect widgets. Screen readers get all rows from the view.
class RowLabel : public QLabel {
public:
    explicit RowLabel(QWidget* parent) : QLabel(parent)
    {
        setTextFormat(Qt::PlainText);
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent*) override {}
};

class SidewaysBar : public QScrollBar {
public:
    explicit SidewaysBar(QWidget* parent) : QScrollBar(Qt::Horizontal, parent)
    {
        setAccessibleName(RowWidgets::tr("Scroll sideways"));
        setLayoutDirection(Qt::LeftToRight);
        setFocusPolicy(Qt::TabFocus);
        setSingleStep(theme::scaled(40));
        setBackgroundRole(QPalette::Base);
        setAutoFillBackground(true);
    }

protected:
    // Or it would catch the wheel of one who scrolls past it.
    void wheelEvent(QWheelEvent* event) override
    {
        if (std::abs(event->angleDelta().x()) > std::abs(event->angleDelta().y()))
            QScrollBar::wheelEvent(event);
        else
            event->ignore();
    }
};

bool answersQuestion(const ChatAction& wanted)
{
    return std::visit(
        Overloaded{[](const OneOf<action::AnswerHost, action::AnswerTool, action::Approve, action::ApproveAll,
                                  action::EditProposal, action::Decline, action::KeepRunning, action::HandOver,
                                  action::AnswerWrite, action::ReviewWrite> auto&) { return true; },
                   [](const auto&) { return false; }},
        wanted);
}

QString questionOf(const ChatAction& wanted)
{
    if (const auto* host = std::get_if<action::AnswerHost>(&wanted))
        return host->address;
    if (const auto* write = std::get_if<action::AnswerWrite>(&wanted))
        return QString::number(write->question);
    const auto* tool = std::get_if<action::AnswerTool>(&wanted);
    return tool ? QString::number(tool->question) : QString();
}

} // namespace

QString shownText(const RowLayout& layout)
{
    QStringList pieces;
    for (const RowLayout::Caption& caption : layout.captions)
        pieces << caption.text;
    for (const RowLayout::Text& text : layout.texts)
        pieces << readableText(*text.document);
    pieces.removeAll(QString());
    return pieces.join('\n');
}

RowWidgets::RowWidgets(RowModel& model, FileActions& files, QWidget* viewport)
    : m_model(model), m_files(files), m_viewport(viewport)
{
}

template <typename Widget>
Widget* RowWidgets::keep(const QString& key, const QRect& rect, const std::function<Widget*()>& make)
{
    auto* widget = static_cast<Widget*>(m_unused.take(key));
    if (!widget)
        widget = make();
    m_widgets.insert(key, widget);
    m_readingOrder.append(widget);
    widget->setGeometry(rect);
    widget->show();
    return widget;
}

QWidgetList RowWidgets::controls() const
{
    QWidgetList controls = m_readingOrder;
    controls.removeIf([](QWidget* widget) { return dynamic_cast<RowLabel*>(widget); });
    return controls;
}

void RowWidgets::placeControl(const QString& key, const RowLayout::Control& control, const PlacedRow& row)
{
    auto* button = keep<Button>(key, control.rect.translated(0, row.top),
                                [&] { return new Button({}, control.look, m_viewport); });
    button->setLabel(control.label);
    button->setTone(control.tone);
    button->setTip(control.tip);
    if (button->property("iconName") != control.icon) {
        button->setProperty("iconName", control.icon);
        button->setIcon(control.icon.isEmpty() ? QIcon() : theme::icon(control.icon));
    }
    if (answersQuestion(control.action) && control.look != Look::Heading)
        m_answers << button;
    button->disconnect(this);
    connect(button, &Button::clicked, this,
            [this, wanted = control.action, index = row.index] { emit requested(wanted, index); });
}

void RowWidgets::placeScrollBar(const QString& key, const PlacedRow& row, qsizetype part)
{
    const RowLayout::Text text = m_model.layout(row.index).texts.at(part);
    const QRect rect = text.rect.translated(0, row.top);
    // Under a text that runs past the bottom, it stays within reach.
    const int lowest = m_viewport->height() - RowLayout::scrollBarHeight;
    const int top =
        rect.top() < lowest - RowLayout::scrollBarHeight ? std::min(rect.bottom() + 1, lowest) : rect.bottom() + 1;
    auto* bar = keep<SidewaysBar>(key, {rect.left(), top, rect.width(), RowLayout::scrollBarHeight},
                                  [this] { return new SidewaysBar(m_viewport); });
    bar->disconnect(this);
    bar->setRange(0, text.overflow);
    bar->setPageStep(rect.width());
    bar->setValue(text.shift);
    connect(bar, &QScrollBar::valueChanged, this,
            [this, index = row.index, part](int pixels) { m_model.shiftText(index, part, pixels); });
}

void RowWidgets::place(const QList<PlacedRow>& rows)
{
    m_unused = std::exchange(m_widgets, {});
    m_readingOrder.clear();
    m_answers.clear();
    for (const PlacedRow& row : rows) {
        const RowLayout& layout = m_model.layout(row.index);
        const QString rowKey = m_model.rows().at(row.index).key();
        keep<RowLabel>(rowKey, {0, row.top, m_viewport->width(), layout.height}, [this] {
            return new RowLabel(m_viewport);
        })->setText(shownText(layout));

        for (qsizetype part = 0; part < layout.texts.size(); ++part) {
            if (layout.texts[part].overflow > 0)
                placeScrollBar(QString("%1 bar %2").arg(rowKey).arg(part), row, part);
        }
        // Keys name the purpose, so that a button keeps its focus, and a press never ends on another button.
        QHash<QString, int> seen;
        for (const RowLayout::Control& control : layout.controls) {
            const QString purpose = QString("%1 %2 %3").arg(rowKey).arg(control.action.index()).arg(int(control.look));
            placeControl(purpose + questionOf(control.action) + ' ' + QString::number(seen[purpose]++), control, row);
        }
        for (const auto& [rect, file] : layout.pictures) {
            keep<PictureView>(rowKey + file.hash + QString::number(seen[file.hash]++), rect.translated(0, row.top),
                              [&] {
                                  auto* view = new PictureView(m_files, m_viewport);
                                  view->setFile(file);
                                  return view;
                              });
        }
        for (const RowLayout::LivePage& page : layout.pages) {
            const QString hash = page.item.pageForm()->hash;
            auto* view =
                keep<LivePageView>(rowKey + hash + QString::number(seen[hash]++), page.rect.translated(0, row.top),
                                   [&] { return new LivePageView(m_files, page.item, m_viewport); });
            m_readingOrder.removeLast();
            m_readingOrder += view->tabStops();
        }
    }
    for (QWidget* widget : std::as_const(m_unused)) {
        // Left to itself, focus would move to the next button, which may be Run.
        if (widget->hasFocus() || widget->isAncestorOf(QApplication::focusWidget()))
            m_viewport->parentWidget()->setFocus();
        widget->hide();
        widget->deleteLater();
    }
    QWidgetList others = m_readingOrder;
    others.removeIf([this](QWidget* widget) { return m_answers.contains(widget); });
    setTabOrder(m_answers + others);
}

void RowWidgets::setTabOrder(const QWidgetList& order)
{
    if (std::exchange(m_tabOrder, order) == order)
        return;
    QWidget* previous = m_viewport->parentWidget();
    for (QWidget* widget : order) {
        if (widget->focusPolicy() != Qt::NoFocus)
            QWidget::setTabOrder(std::exchange(previous, widget), widget);
    }
}

} // namespace retort
