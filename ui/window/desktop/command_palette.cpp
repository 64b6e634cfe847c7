#include "ui/window/desktop/command_palette.h"

#include "ui/kit/parts.h"
#include "ui/kit/theme.h"

#include <QAccessible>
#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace retort {
namespace {

enum Role { CommandRole = Qt::UserRole, ChatRole };

constexpr qsizetype mostChats = 40;

/// Lower is better, and negative is no match.
int rank(const MenuEntry& command, const QString& typed)
{
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    const auto hasAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (command.name.startsWith(typed, Qt::CaseInsensitive))
        return 0;
    if (hasAll(command.name))
        return 1;
    return hasAll(command.menu + ' ' + command.name) ? 2 : -1;
}

} // namespace

CommandPalette::CommandPalette(QList<MenuEntry> commands, const QString& dataFolder, QWidget* window)
    : QDialog(window), m_commands(std::move(commands)), m_finder(dataFolder), m_words(new QLineEdit),
      m_found(new QTreeWidget)
{
    m_commands.removeIf([](const MenuEntry& command) { return !command.action->isEnabled(); });
    setWindowTitle(tr("Command palette"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_words->setPlaceholderText(tr("Type a command, or words from a chat"));
    m_words->setAccessibleName(tr("Command or chat"));
    m_words->installEventFilter(this);
    m_found->setAccessibleName(tr("Matches"));
    m_found->setColumnCount(3);
    m_found->setHeaderHidden(true);
    m_found->setRootIsDecorated(false);
    m_found->setUniformRowHeights(true);
    m_found->setFrameShape(QFrame::NoFrame);
    m_found->setFocusPolicy(Qt::NoFocus);
    m_found->header()->setStretchLastSection(false);
    m_found->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_found->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setLayout(column({m_words, m_found}, theme::space::medium));
    layout()->setContentsMargins(12, 12, 12, 12);
    resize(QSize(theme::scaled(560), theme::scaled(400)).boundedTo(window->size()));

    connect(m_words, &QLineEdit::textChanged, this, &CommandPalette::refill);
    connect(m_words, &QLineEdit::returnPressed, this, &CommandPalette::choose);
    connect(m_found, &QTreeWidget::itemClicked, this, &CommandPalette::choose);
    // The focus stays in the field, so a screen reader must be told.
    connect(m_found, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && QAccessible::isActive()) {
            QAccessibleAnnouncementEvent announcement(m_words, item->text(0));
            QAccessible::updateAccessibility(&announcement);
        }
    });
    refill();
}

void CommandPalette::addMatch(const QStringList& texts, int role, const QVariant& value)
{
    auto* item = new QTreeWidgetItem(m_found, texts);
    item->setData(0, role, value);
    item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    for (const int place : {1, 2})
        item->setForeground(place, theme::colours().muted());
    if (m_found->topLevelItemCount() == 1)
        m_found->setCurrentItem(item);
}

void CommandPalette::refill()
{
    const QString typed = m_words->text().simplified();
    m_found->clear();
    for (const int wanted : {0, 1, 2}) {
        for (qsizetype index = 0; index < m_commands.size(); ++index) {
            if (const MenuEntry& command = m_commands.at(index); rank(command, typed) == wanted)
                addMatch({command.name, command.menu, command.keys}, CommandRole, index);
        }
    }
    m_isSearching = true;
    m_choosesOnceFound = false;
    QObject* owner = m_search.renew();
    whenDone(m_finder.list(typed, owner), owner,
             [this](const Result<QList<ChatInfo>>& chats) { addChats(chats.value_or(QList<ChatInfo>())); });
}

void CommandPalette::addChats(const QList<ChatInfo>& chats)
{
    m_isSearching = false;
    for (const ChatInfo& chat : chats.mid(0, mostChats)) {
        addMatch({chat.title.isEmpty() ? tr("Untitled") : chat.title, tr("Go to chat"),
                  QLocale().toString(chat.updated.toLocalTime().date(), QLocale::ShortFormat)},
                 ChatRole, chat.id);
    }
    if (m_found->topLevelItemCount() == 0)
        (new QTreeWidgetItem(m_found, {tr("Nothing matches")}))->setFlags({});
    if (m_choosesOnceFound && isVisible())
        choose();
}

void CommandPalette::choose()
{
    const QTreeWidgetItem* item = m_found->currentItem();
    m_choosesOnceFound = !item && m_isSearching;
    if (!item || !item->flags())
        return;
    accept();
    if (const QVariant chat = item->data(0, ChatRole); chat.isValid())
        emit chatChosen(chat.toString(), m_words->text());
    else if (QAction* action = m_commands.at(item->data(0, CommandRole).toInt()).action)
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

bool CommandPalette::eventFilter(QObject* watched, QEvent* event)
{
    static const QList<int> movingKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (watched != m_words || event->type() != QEvent::KeyPress ||
        !movingKeys.contains(static_cast<QKeyEvent*>(event)->key()))
        return QDialog::eventFilter(watched, event);
    QApplication::sendEvent(m_found, event);
    return true;
}

} // namespace retort
