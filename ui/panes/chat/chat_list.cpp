#include "ui/panes/chat/chat_list.h"

#include "core/chat/history_file.h"
#include "core/features/disk_use/disk_watch.h"
#include "core/files/protected_folders.h"
#include "core/session/chat_rules.h"
#include "ui/kit/button.h"
#include "ui/kit/parts.h"
#include "ui/panes/chat/chat_delegate.h"
#include "ui/panes/chat/chat_groups.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QScrollBar>

namespace retort {
namespace {

using theme::Tone;
using enum ChatDelegate::Role;

constexpr qsizetype longestExcerpt = 2000;
constexpr int reloadPauseMs = 60;
constexpr int storePauseMs = 400;
constexpr qsizetype chatsOfFoldedProject = 5;

/// Looks up its excerpt and its size only when they are shown.
class ChatItem : public QListWidgetItem {
public:
    using Excerpt = std::function<std::optional<QString>()>;

    ChatItem(const ChatInfo& chat, QString words, Excerpt excerpt, const DiskWatch& disk)
        : QListWidgetItem(chat.title.isEmpty() ? ChatList::tr("Untitled") : chat.title), m_id(chat.id),
          m_updated(chat.updated), m_folder(chat.workDir), m_words(std::move(words)), m_excerpt(std::move(excerpt)),
          m_disk(disk)
    {
        setData(PinnedRole, chat.pinned);
    }

    QVariant data(int role) const override
    {
        switch (role) {
        case IdRole:
            return m_id;
        case WordsRole:
            return m_words;
        case ExcerptRole:
            return excerpt();
        case Qt::ToolTipRole:
            return plainTip(text() + '\n' + facts());
        case Qt::AccessibleDescriptionRole:
            return QString(QListWidgetItem::data(role).toString() + ' ' + excerpt()).trimmed();
        default:
            return QListWidgetItem::data(role);
        }
    }

private:
    QString facts() const
    {
        QString date = QLocale().toString(m_updated.toLocalTime(), QLocale::ShortFormat);
        if (!m_folder.isEmpty())
            date.prepend(projectName(m_folder) + " · ");
        return m_disk.use() ? date + " · " + formatSize(m_disk.use()->ofChat(m_id)) : date;
    }

    QString excerpt() const
    {
        const std::optional<QString> found = m_words.isEmpty() ? std::nullopt : m_excerpt();
        return found && found->isEmpty() ? facts() : found.value_or(QString());
    }

    QString m_id;
    QDateTime m_updated;
    QString m_folder;
    QString m_words;
    Excerpt m_excerpt;
    const DiskWatch& m_disk;
};

} // namespace

ChatList::ChatList(Engine& engine, const DiskWatch& disk)
    : m_engine(engine), m_disk(disk), m_storage(new Button({}, Look::Link)), m_search(new QLineEdit),
      m_list(new QListWidget), m_finder(engine.dataFolder())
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
    m_search->installEventFilter(this);
    m_list->installEventFilter(this);
    m_list->viewport()->installEventFilter(this);
    m_list->setAccessibleName(tr("Chats"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setItemDelegate(new ChatDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    setLayout(column({add, m_search, m_list, holding(row({settings, nullptr, m_storage}))}, theme::space::medium));
    layout()->setContentsMargins(10, 8, 10, 8);

    m_reloadSoon.setSingleShot(true);
    m_reloadSoon.setInterval(reloadPauseMs);
    const auto reloadSoon = [this] {
        if (!m_reloadSoon.isActive())
            m_reloadSoon.start();
    };
    connect(&m_reloadSoon, &QTimer::timeout, this, &ChatList::reload);
    connect(&engine.chats(), &OpenChats::changed, this, reloadSoon);
    watchOtherWindows();
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_reading.cancel();
        m_isReading = m_opensFirstHit = false;
        reload();
    });
    connect(add, &Button::clicked, this, &ChatList::newChatRequested);
    connect(settings, &Button::clicked, this, &ChatList::settingsRequested);
    connect(m_list, &QListWidget::customContextMenuRequested, this, &ChatList::showMenu);
    connect(m_storage, &Button::clicked, this, &ChatList::storageRequested);
    connect(&disk, &DiskWatch::changed, this, &ChatList::showDiskUse);
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] { choose(m_list->selectedItems().value(0)); });
    // The open chat is selected already, and may be a hit too.
    connect(m_list, &QListWidget::itemPressed, this, [this](const QListWidgetItem* item) {
        if (item->data(IdRole) == m_current)
            choose(item);
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_opensFirstHit = true;
        reload();
    });
    showDiskUse();
}

// Another window is another program, which shares only the store. Its writes go to the store's log.
void ChatList::watchOtherWindows()
{
    auto* files = new QFileSystemWatcher(this);
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(storePauseMs);
    const QString log = historyPath(m_engine.dataFolder()) + "-wal";
    const auto onChange = [files, pause, log] {
        if (files->files().isEmpty() && QFileInfo::exists(log))
            files->addPath(log);
        if (!pause->isActive())
            pause->start();
    };
    files->addPath(m_engine.dataFolder());
    connect(files, &QFileSystemWatcher::fileChanged, this, onChange);
    connect(files, &QFileSystemWatcher::directoryChanged, this, onChange);
    // Windows tells of no write to a file that stays open.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, onChange);
    connect(pause, &QTimer::timeout, this, [this] {
        if (const qint64 seen = m_engine.chats().store().othersWrites(); std::exchange(m_othersWrites, seen) != seen)
            reload();
    });
    m_othersWrites = m_engine.chats().store().othersWrites();
    onChange();
}

void ChatList::choose(const QListWidgetItem* item)
{
    if (item && item->data(IdRole).isValid())
        emit chosen(item->data(IdRole).toString(), item->data(WordsRole).toString());
    if (item && item->data(MoreRole).isValid()) {
        m_unfolded << item->data(MoreRole).toString();
        QTimer::singleShot(0, this, &ChatList::fill);
    }
}

void ChatList::showDiskUse()
{
    const QString used = m_disk.use() ? formatSize(m_disk.use()->total()) : "…";
    const QString sentence = tr("Chats take %1 of %2 on disk").arg(used, formatSize(m_disk.limit()));
    m_storage->setLabel(used);
    m_storage->setTip(sentence);
    m_storage->setAccessibleName(sentence);
    m_storage->setTone(m_disk.isOverLimit() ? Tone::Bad : Tone::Neutral);
}

bool ChatList::eventFilter(QObject* watched, QEvent* event)
{
    if (const auto* click = event->type() == QEvent::MouseButtonPress ? static_cast<QMouseEvent*>(event) : nullptr;
        click && watched == m_list->viewport() && click->button() == Qt::LeftButton) {
        const QVariant folder = m_list->indexAt(click->position().toPoint()).data(FolderRole);
        if (folder.isValid())
            emit projectChosen(folder.toString());
        return folder.isValid();
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        m_search->clear();
    } else if (key == Qt::Key_Down && watched == m_search) {
        m_list->setFocus();
    } else if (key == Qt::Key_Delete && watched == m_list && !m_list->selectedItems().isEmpty()) {
        emit deleteRequested(m_list->selectedItems().first()->data(IdRole).toString());
    } else {
        return false;
    }
    return true;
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
    m_isOutdated = std::exchange(m_isReading, true);
    if (m_isOutdated)
        return;
    const QString words = m_search->text().simplified();
    QObject* owner = m_reading.renew();
    whenDone(m_finder.list(words, owner), owner, [this, words](const Result<QList<ChatInfo>>& chats) {
        m_isReading = false;
        m_chats = chats;
        if (std::exchange(m_words, words) != words) {
            m_excerpts.clear();
            m_excerptsOwner = m_excerpting.renew();
        }
        fill();
        if (std::exchange(m_opensFirstHit, false))
            choose(m_list->item(0));
        if (m_isOutdated)
            m_reloadSoon.start();
    });
}

std::optional<QString> ChatList::excerptOf(const QString& id)
{
    if (!m_excerpts.contains(id)) {
        m_excerpts.insert(id, std::nullopt);
        whenDone(m_finder.excerpt(id, m_words, m_excerptsOwner), m_excerptsOwner,
                 [this, id](const Result<QString>& excerpt) {
                     m_excerpts.insert(id, excerpt.value_or(QString()).left(longestExcerpt));
                     m_list->viewport()->update();
                 });
    }
    return m_excerpts.value(id);
}

void ChatList::fill()
{
    const QSignalBlocker quiet(m_list);
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    if (!m_chats || (m_chats->isEmpty() && !m_words.isEmpty()))
        return addGroup({m_chats ? tr("No chat matches") : m_chats.error()});
    if (m_words.isEmpty()) {
        const ChatSession* shown = m_engine.chats().find(m_current);
        const bool isFresh = shown && !shown->info().workDir.isEmpty() &&
                             std::ranges::find(*m_chats, m_current, &ChatInfo::id) == m_chats->end();
        for (const ChatGroup& group : groupChats(*m_chats, isFresh ? resolvedPath(shown->info().workDir) : QString()))
            addGroup(group);
    } else {
        for (const ChatInfo& chat : std::as_const(*m_chats))
            addChat(chat);
    }
    m_list->verticalScrollBar()->setValue(scrolled);
}

void ChatList::addGroup(const ChatGroup& group)
{
    auto* heading = new QListWidgetItem(group.heading, m_list);
    heading->setFlags({});
    const bool isProject = !group.folder.isEmpty();
    if (isProject) {
        heading->setData(FolderRole, group.folder);
        heading->setToolTip(plainTip(tr("Start a chat in %1").arg(QDir::toNativeSeparators(group.folder))));
    }
    qsizetype room = isProject && !m_unfolded.contains(group.folder) ? chatsOfFoldedProject : group.chats.size();
    int folded = 0;
    for (const ChatInfo& chat : group.chats) {
        // One that is open may be on screen, or have a mark.
        if (--room >= 0 || m_engine.chats().find(chat.id))
            addChat(chat)->setData(IndentedRole, isProject);
        else
            ++folded;
    }
    if (folded > 0) {
        auto* more = new QListWidgetItem(tr("Show %L1 more").arg(folded), m_list);
        more->setData(MoreRole, group.folder);
        more->setData(IndentedRole, true);
    }
}

QListWidgetItem* ChatList::addChat(const ChatInfo& chat)
{
    auto* item = new ChatItem(chat, m_words, [this, id = chat.id] { return excerptOf(id); }, m_disk);
    if (const ChatSession* open = m_engine.chats().find(chat.id); open && (needOf(*open) || open->isWorking())) {
        item->setData(MarkRole, int(needOf(*open) ? Tone::Warning : Tone::Accent));
        item->setData(Qt::AccessibleDescriptionRole, needOf(*open) ? tr("Waiting for you") : tr("Working"));
    }
    m_list->addItem(item);
    if (chat.id == m_current)
        m_list->setCurrentItem(item);
    return item;
}

void ChatList::showMenu(QPoint point)
{
    const QString id = m_list->indexAt(point).data(IdRole).toString();
    if (id.isEmpty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool pinned = m_list->indexAt(point).data(PinnedRole).toBool();
    menu->addAction(pinned ? tr("Unpin") : tr("Pin"), this, [this, id, pinned] { emit pinRequested(id, !pinned); });
    menu->addAction(tr("Rename…"), this, [this, id] { emit renameRequested(id); });
    menu->addAction(tr("Delete…"), this, [this, id] { emit deleteRequested(id); });
    menu->popup(m_list->viewport()->mapToGlobal(point));
}

} // namespace retort
