#include "ui/window/main_window.h"

#include "core/features/disk_use/disk_watch.h"
#include "translations/translations.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/panes/attach/drops.h"
#include "ui/panes/chat/attention.h"
#include "ui/panes/chat/chat_list.h"
#include "ui/panes/chat/composer.h"
#include "ui/panes/chat/toasts.h"
#include "ui/panes/transcript/transcript_view.h"
#include "ui/window/status_bar.h"

#include <QApplication>
#include <QCloseEvent>

namespace retort {
namespace {

const QString diskToast = "disk use";

} // namespace

MainWindow::MainWindow(Engine& engine, ChatSession& first)
    : m_engine(engine), m_state(engine.dataFolder() + "/window.ini", QSettings::IniFormat), m_newChats(engine),
      m_disk(new DiskWatch(engine.chats(), this)), m_toasts(new Toasts(this)),
      m_attention(new Attention(engine, *this, *m_toasts)),
      m_pages(new ChatPages(engine, m_newChats, *m_disk, m_state)), m_settings(engine, m_newChats, *m_pages),
      m_layout(*this, *m_pages, m_state), m_menus(*this, engine, *m_pages, m_settings, m_layout),
      m_language(engine.settings()->language)
{
    useLanguage(m_language);
    theme::setAppearance(engine.settings()->appearance);
    setAcceptDrops(true);
    createChrome();

    connect(m_pages, &ChatPages::pageChanged, this, &MainWindow::onPageChanged);
    connect(m_attention, &Attention::chatRequested, m_pages, &ChatPages::openChat, Qt::QueuedConnection);
    connect(m_disk, &DiskWatch::changed, this, &MainWindow::warnOfDiskUse);
    connect(&engine.settings(), &Settings::changed, this, &MainWindow::followSettings, Qt::QueuedConnection);
    m_pages->showChat(first);
    if (!first.settings().model)
        m_settings.findModel();
}

MainWindow::~MainWindow()
{
    m_layout.save();
    m_pages->closeForGood();
}

void MainWindow::createChrome()
{
    setLocale(QLocale());
    auto* list = new ChatList(m_engine, *m_disk);
    m_layout.setList(list);
    setStatusBar(m_status = new StatusBar);
    m_menus.create();

    // Queued, since it replaces the page, and the list's items, from inside the list's own signal.
    connect(list, &ChatList::chosen, m_pages, &ChatPages::openMatch, Qt::QueuedConnection);
    connect(list, &ChatList::newChatRequested, m_pages, &ChatPages::newChat);
    connect(list, &ChatList::projectChosen, m_pages, &ChatPages::openWorkspace, Qt::QueuedConnection);
    connect(list, &ChatList::renameRequested, m_pages, &ChatPages::renameChat);
    connect(list, &ChatList::pinRequested, m_pages, &ChatPages::pinChat);
    connect(list, &ChatList::deleteRequested, m_pages, &ChatPages::deleteChat);
    connect(list, &ChatList::settingsRequested, this, [this] { m_settings.open(SettingsDialog::Scope::Program); });
    connect(list, &ChatList::storageRequested, &m_settings, &SettingsFlow::openStorage);
}

void MainWindow::onPageChanged()
{
    const ChatSession& session = m_pages->session();
    connect(&page(), &ChatPage::sidebarClicked, &m_layout, &WindowLayout::toggleList);
    connect(&page(), &ChatPage::succeeded, this, [this](const QString& text) { m_status->showMessage(text, 5000); });
    connect(&session, &ChatSession::infoChanged, &page(), [this] { refreshTitle(); });
    m_attention->setShown(session.info().id);
    refreshTitle();
    m_status->watch(session);
    m_layout.list().setCurrent(session.info().id);
    if (!m_layout.list().isAncestorOf(focusWidget()) || session.log().entries().isEmpty())
        page().composer().setFocus();
}

void MainWindow::refreshTitle()
{
    const ChatInfo& chat = page().session().info();
    QStringList parts{chat.title, chat.workDir};
    parts.removeAll(QString());
    // Qt takes this for the place of its "modified" mark, unless it is doubled.
    setWindowTitle(parts.join(" · ").replace("[*]", "[*][*]"));
}

void MainWindow::followSettings()
{
    theme::setAppearance(m_engine.settings()->appearance);
    if (std::exchange(m_language, m_engine.settings()->language) != m_engine.settings()->language)
        retranslate();
}

// Chats, drafts and runs belong to the engine, so the widgets can simply be made anew.
void MainWindow::retranslate()
{
    const std::optional<qsizetype> row = page().transcript().scrolling().firstRowRead();
    const bool welcoming = m_settings.showsWelcome();
    m_layout.save();
    useLanguage(m_language);
    createChrome();
    m_pages->showChat(m_pages->session());
    // Once the new page has its size.
    if (TranscriptScroll* scroll = &page().transcript().scrolling(); row)
        QTimer::singleShot(0, scroll, [scroll, row] { scroll->showRow(*row); });
    if (welcoming)
        m_settings.renewWelcome();
}

void MainWindow::warnOfDiskUse()
{
    if (!m_disk->isOverLimit()) {
        m_diskUseTold = 0;
        return m_toasts->withdraw(diskToast);
    }
    // Once dismissed, it comes back when a tenth more is used.
    const qint64 used = m_disk->use()->total();
    if (used < m_diskUseTold + m_diskUseTold / 10)
        return;
    m_diskUseTold = used;
    m_toasts->present(
        diskToast,
        tr("Chats take %1 on disk, more than your limit of %2.").arg(formatSize(used), formatSize(m_disk->limit())),
        tr("Free space…"), [this] { m_settings.openStorage(); });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    const QList<ChatSession*> sessions = m_engine.chats().all();
    const bool unsaved = std::ranges::any_of(sessions, &ChatSession::hasUnsavedEntries);
    if (m_quitConfirmed || (!unsaved && std::ranges::none_of(sessions, &ChatSession::isWorking)))
        return;
    event->ignore();
    confirm(this, tr("Quit Retort?"),
            unsaved ? tr("The latest part of a chat could not be saved and may be lost.")
                    : tr("A chat is still working. It will be stopped, and what it has done so far is kept."),
            tr("Quit"), [this] {
                m_quitConfirmed = true;
                close();
            });
}

// With no window manager, X11 sends keys to the window under the pointer without making it active, and Qt heeds
// shortcuts only in an active one. Ctrl arrives here before the key that it modifies.
void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (!QApplication::activeWindow())
        activateWindow();
    if (event->key() == Qt::Key_Escape && event->modifiers() == Qt::NoModifier && !event->isAutoRepeat())
        page().commands().escape();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    acceptIfAttachment(*event);
}

void MainWindow::dropEvent(QDropEvent* event)
{
    if (const QStringList paths = localFiles(*event->mimeData()); !paths.isEmpty())
        m_pages->openFiles(paths);
    else
        page().composer().attachFrom(*event->mimeData());
    m_pages->returnToChat();
    acceptAsCopy(*event);
}

} // namespace retort
