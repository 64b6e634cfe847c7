#include "ui/main_window.h"

#include "ui/chat/chat_list.h"
#include "ui/chat/composer.h"
#include "ui/chat_page.h"
#include "ui/dialogs.h"
#include "ui/editor/editor_pane.h"
#include "ui/status_bar.h"
#include "ui/theme/theme.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace retort {

MainWindow::MainWindow(Engine& engine, ChatSession& first)
    : m_engine(engine), m_state(engine.dataFolder() + "/window.ini", QSettings::IniFormat), m_splitter(new QSplitter),
      m_list(new ChatList(engine)), m_content(new QStackedWidget), m_status(new StatusBar)
{
    theme::setAppearance(engine.settings().appearance);
    m_splitter->addWidget(m_list);
    m_splitter->addWidget(m_content);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setSizes({220, 1200});
    setCentralWidget(m_splitter);
    setStatusBar(m_status);
    setAcceptDrops(true);
    createMenus();
    if (!restoreGeometry(m_state.value("geometry").toByteArray()))
        resize(QSize(1440, 880).boundedTo(screen()->availableSize()));
    m_splitter->restoreState(m_state.value("sidebar").toByteArray());
    m_list->setHidden(m_state.value("sidebar_hidden").toBool());

    // Queued, since these replace the page, and the list, from inside its own signal.
    connect(m_list, &ChatList::chosen, this, &MainWindow::openChat, Qt::QueuedConnection);
    connect(m_list, &ChatList::newChatRequested, this, &MainWindow::newChat);
    connect(m_list, &ChatList::renameRequested, this, &MainWindow::renameChat);
    connect(m_list, &ChatList::deleteRequested, this, &MainWindow::deleteChat);
    connect(m_list, &ChatList::settingsRequested, this, [this] { openSettings(SettingsDialog::Scope::Program); });
    showChat(first);
    if (!first.settings().model)
        findModel();
}

MainWindow::~MainWindow()
{
    m_state.setValue("geometry", saveGeometry());
    m_state.setValue("sidebar", m_splitter->saveState());
    m_state.setValue("sidebar_hidden", m_list->isHidden());
    m_state.setValue("chat", m_page->session().info().id);
    closePage();
}

void MainWindow::createMenus()
{
    const auto add = [this](QMenu* menu, const QString& name, const QKeySequence& keys, auto action) {
        QAction* added = menu->addAction(name, keys, this, action);
        // A key held down must not approve one proposal after another.
        added->setAutoRepeat(false);
        return added;
    };
    QMenu* chat = menuBar()->addMenu(tr("&Chat"));
    add(chat, tr("&New chat"), QKeySequence::New, &MainWindow::newChat);
    add(chat, tr("&Attach files…"), QKeySequence::Open, [this] { m_page->composer().chooseAttachments(); });
    add(chat, tr("&Rename…"), Qt::Key_F2, [this] { renameChat(m_page->session().info().id); });
    add(chat, tr("&Delete…"), {}, [this] { deleteChat(m_page->session().info().id); });
    chat->addSeparator();
    add(chat, tr("This &chat's settings…"), {}, [this] { openSettings(SettingsDialog::Scope::Chat); });
    add(chat, tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, [this] { openSettings(SettingsDialog::Scope::Program); });
    chat->addSeparator();
    add(chat, tr("&Quit"), Qt::CTRL | Qt::Key_Q, &QWidget::close);

    QMenu* code = menuBar()->addMenu(tr("C&ode"));
    add(code, tr("&Run"), {}, [this] {
        m_page->runOrSend();
    })->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    add(code, tr("&Edit the proposal"), Qt::CTRL | Qt::Key_E, [this] { m_page->editor().editReview(); });
    add(code, tr("&Decline…"), Qt::CTRL | Qt::Key_D, [this] { m_page->decline(); });
    add(code, tr("&Stop"), Qt::CTRL | Qt::Key_Period, [this] { m_page->session().stop(); });
    add(code, tr("Res&tart the sandbox"), {}, [this] { m_page->session().restartSandbox(); });
    code->addSeparator();
    add(code, tr("&Find and replace"), QKeySequence::Find, [this] { m_page->editor().find(); });

    QMenu* view = menuBar()->addMenu(tr("&View"));
    add(view, tr("&List of chats"), Qt::CTRL | Qt::Key_B, &MainWindow::toggleSidebar);
    add(view, tr("&Search chats"), Qt::CTRL | Qt::Key_K, [this] {
        m_list->show();
        m_list->search();
    });
    add(view, tr("&Message box"), Qt::CTRL | Qt::Key_L, [this] { m_page->composer().setFocus(); });
    add(view, tr("S&cratch"), Qt::CTRL | Qt::Key_J, [this] { m_page->editor().showScratch(); });
}

void MainWindow::toggleSidebar()
{
    m_list->setHidden(!m_list->isHidden());
}

void MainWindow::closePage()
{
    if (!m_page)
        return;
    if (m_page->testAttribute(Qt::WA_WState_Created)) {
        m_state.setValue("columns", m_page->saveState());
        m_state.setValue("rows", m_page->rightSide().saveState());
    }
    delete std::exchange(m_page, nullptr);
}

void MainWindow::showChat(ChatSession& session)
{
    const QString previous = m_page ? m_page->session().info().id : QString();
    closePage();
    m_engine.release(previous);

    m_page = new ChatPage(session);
    m_page->restoreState(m_state.value("columns").toByteArray());
    m_page->rightSide().restoreState(m_state.value("rows").toByteArray());
    const auto reopen = [this, id = session.info().id] {
        newChat();
        openChat(id);
    };
    connect(m_page, &ChatPage::reopenRequested, this, reopen, Qt::QueuedConnection);
    connect(m_page, &ChatPage::sidebarClicked, this, &MainWindow::toggleSidebar);
    connect(m_page, &ChatPage::modelSettingsRequested, this, [this] {
        // A first model is wanted for all chats.
        openSettings(m_page->session().settings().model ? SettingsDialog::Scope::Chat : SettingsDialog::Scope::Program);
    });
    connect(m_page, &ChatPage::sandboxSettingsRequested, this,
            [this] { openSettings(SettingsDialog::Scope::Chat, SettingsDialog::SandboxTab); });
    connect(m_page, &ChatPage::networkSettingsRequested, this,
            [this] { openSettings(SettingsDialog::Scope::Chat, SettingsDialog::NetworkTab); });
    connect(m_page, &ChatPage::succeeded, this, [this](const QString& text) { m_status->showMessage(text, 5000); });
    m_content->setCurrentIndex(m_content->addWidget(m_page));
    m_status->watch(session);
    m_list->setCurrent(session.info().id);
    if (const auto& usual = m_engine.settings().newChats.model; usual || m_foundModel)
        adoptModel(usual ? *usual : *m_foundModel);
    if (!m_list->isAncestorOf(focusWidget()) || session.log().entries().isEmpty())
        m_page->composer().setFocus();
}

void MainWindow::newChat()
{
    showChat(*m_engine.newChat(m_engine.settings().newChats));
}

void MainWindow::openChat(const QString& id)
{
    if (id == m_page->session().info().id)
        return m_content->setCurrentWidget(m_page);
    if (const Result<ChatSession*> session = m_engine.openChat(id))
        showChat(**session);
    else
        m_page->showProblem(session.error());
}

void MainWindow::showLastChat()
{
    if (const QString id = m_state.value("chat").toString(); m_engine.store().info(id))
        openChat(id);
}

void MainWindow::attach(const QStringList& paths)
{
    m_page->composer().attach(paths);
}

void MainWindow::renameChat(const QString& id)
{
    askText(this, tr("The chat's name:"), m_engine.store().info(id).value_or(ChatInfo()).title, tr("Rename"),
            [this, id](const QString& title) {
                report(m_engine.openChat(id).transform([&](ChatSession* session) { session->setTitle(title); }));
                if (id != m_page->session().info().id)
                    m_engine.release(id);
            });
}

void MainWindow::deleteChat(const QString& id)
{
    const Result<ChatInfo> chat = m_engine.store().info(id);
    if (!chat)
        return;
    QString loss = chat->workDir.isEmpty() ? tr("Its messages and its files go for good.")
                                           : tr("Its messages go for good. The folder %1 stays.").arg(chat->workDir);
    if (!chat->cloudSandbox.isEmpty())
        loss += ' ' + tr("The cloud sandbox %1 is killed, unless another chat uses it.").arg(chat->cloudSandbox);
    confirm(this, tr("Delete “%1”?").arg(chat->title.isEmpty() ? tr("Untitled") : chat->title), loss, tr("Delete"),
            [this, id] {
                if (id == m_page->session().info().id)
                    newChat();
                report(m_engine.deleteChat(id));
            });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    const QList<ChatSession*> sessions = m_engine.sessions();
    const bool unsaved = std::ranges::any_of(sessions, &ChatSession::hasUnsavedEntries);
    if (m_quitConfirmed || (!unsaved && std::ranges::none_of(sessions, &ChatSession::isBusy)))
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

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (localFiles(*event->mimeData()).isEmpty() || event->source())
        return;
    // Accepting a proposed move would tell a file manager to delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    attach(localFiles(*event->mimeData()));
    m_page->composer().setFocus();
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace retort
