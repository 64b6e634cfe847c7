#include "ui/chat/chat_list.h"

#include "ui/theme/flat_style.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace retort {
namespace {

using theme::Tone;

enum Role { IdRole = Qt::UserRole, MarkRole };

constexpr int reloadPauseMs = 60;

class ChatDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {0, option.fontMetrics.height() + 16};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const theme::Colours& colours = theme::colours();
        const bool heading = !index.data(IdRole).isValid();
        const QRect rect = option.rect.adjusted(0, 1, 0, -1);
        const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        if (option.state.testFlag(QStyle::State_Selected))
            theme::drawRounded(*painter, rect, theme::cornerRadius, colours[Tone::Accent].fill.darker(104),
                               focused ? colours.accent() : QColor());
        else if (option.state.testFlag(QStyle::State_MouseOver) && !heading)
            theme::drawRounded(*painter, rect, theme::cornerRadius, colours[Tone::Neutral].fill);

        QRect text = rect.adjusted(10, heading ? 8 : 0, -8, 0);
        if (const QVariant mark = index.data(MarkRole); mark.isValid()) {
            theme::drawRounded(*painter, QRect(text.right() - 8, text.center().y() - 3, 8, 8), 4,
                               colours[Tone(mark.toInt())].text);
            text.setRight(text.right() - 14);
        }
        painter->setFont(heading ? theme::smallFont() : option.font);
        painter->setPen(heading ? colours.muted() : colours.text);
        painter->drawText(text, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, text.width()));
    }
};

} // namespace

ChatList::ChatList(Engine& engine) : m_engine(engine), m_search(new QLineEdit), m_list(new QListWidget)
{
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    setMinimumWidth(170);
    auto* add = new Button(tr("New chat"));
    add->setIcon(theme::icon("plus"));
    auto* settings = new Button(tr("Settings"), Look::Link);
    settings->setTone(Tone::Neutral);
    m_search->setPlaceholderText(tr("Search chats"));
    m_search->setAccessibleName(tr("Search chats"));
    m_list->setAccessibleName(tr("Chats"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setItemDelegate(new ChatDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    setLayout(column({add, m_search, m_list, settings}, theme::space::medium));
    layout()->setContentsMargins(10, 8, 10, 8);

    m_reloadSoon.setSingleShot(true);
    m_reloadSoon.setInterval(reloadPauseMs);
    const auto reloadSoon = [this] {
        if (!m_reloadSoon.isActive())
            m_reloadSoon.start();
    };
    connect(&m_reloadSoon, &QTimer::timeout, this, &ChatList::reload);
    connect(&engine, &Engine::chatsChanged, this, reloadSoon);
    connect(m_search, &QLineEdit::textChanged, this, reloadSoon);
    connect(add, &Button::clicked, this, &ChatList::newChatRequested);
    connect(settings, &Button::clicked, this, &ChatList::settingsRequested);
    connect(m_list, &QListWidget::customContextMenuRequested, this, &ChatList::showMenu);
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (!m_list->selectedItems().isEmpty())
            emit chosen(m_list->selectedItems().first()->data(IdRole).toString());
    });
}

void ChatList::setCurrent(const QString& id)
{
    m_current = id;
    m_reloadSoon.start();
}

void ChatList::search()
{
    m_search->setFocus();
    m_search->selectAll();
}

void ChatList::reload()
{
    const QSignalBlocker quiet(m_list);
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    const auto addHeading = [this](const QString& text) { (new QListWidgetItem(text, m_list))->setFlags({}); };
    const Result<QList<ChatInfo>> chats = m_engine.store().list(m_search->text());
    if (!chats)
        return addHeading(chats.error());
    if (chats->isEmpty() && !m_search->text().isEmpty())
        addHeading(tr("No chat matches"));

    QString group;
    for (const ChatInfo& chat : *chats) {
        const bool today = chat.updated.toLocalTime().date() == QDate::currentDate();
        if (const QString heading = today ? tr("Today") : tr("Earlier"); std::exchange(group, heading) != heading)
            addHeading(heading);
        auto* item = new QListWidgetItem(chat.title.isEmpty() ? tr("Untitled") : chat.title, m_list);
        item->setData(IdRole, chat.id);
        item->setToolTip(plainTip(chat.title));
        if (const ChatSession* open = m_engine.session(chat.id); open && (open->reviewing() || open->isBusy())) {
            const bool waits =
                open->reviewing() || !open->sandbox().questions().isEmpty() || open->runner().isNearDeadline();
            item->setData(MarkRole, int(waits ? Tone::Warning : Tone::Accent));
            item->setData(Qt::AccessibleDescriptionRole, waits ? tr("Waiting for you") : tr("Working"));
        }
        if (chat.id == m_current)
            m_list->setCurrentItem(item);
    }
    m_list->verticalScrollBar()->setValue(scrolled);
}

void ChatList::showMenu(QPoint point)
{
    const QString id = m_list->indexAt(point).data(IdRole).toString();
    if (id.isEmpty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Rename…"), this, [this, id] { emit renameRequested(id); });
    menu->addAction(tr("Delete…"), this, [this, id] { emit deleteRequested(id); });
    menu->popup(m_list->viewport()->mapToGlobal(point));
}

} // namespace retort
