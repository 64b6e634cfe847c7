#include "ui/window/chat_pages.h"

#include "core/agent/restores.h"
#include "core/base/platform/system.h"
#include "core/chat/teams/team_file.h"
#include "core/engine/new_chats.h"
#include "core/features/disk_use/disk_watch.h"
#include "core/session/notebook_file.h"
#include "ui/dialogs/settings/python_panel.h"
#include "ui/dialogs/settings/sandbox_prompt.h"
#include "ui/dialogs/teams/open_team_file.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/panes/chat/composer.h"
#include "ui/panes/chat/empty_chat.h"
#include "ui/panes/editor/editor_pane.h"
#include "ui/panes/editor/file_sheet.h"
#include "ui/panes/output/output_pane.h"
#include "ui/panes/transcript/transcript_view.h"

#include <QApplication>
#include <QDir>
#include <QSaveFile>
#include <QSettings>

namespace retort {
namespace {

constexpr qsizetype mostRecentProjects = 10;
const QString recentProjectsKey = "recent-projects";

} // namespace

ChatPages::ChatPages(Engine& engine, NewChats& newChats, DiskWatch& disk, QSettings& state)
    : m_engine(engine), m_newChats(newChats), m_disk(disk), m_state(state), m_marker(engine.dataFolder()),
      m_previewCopies(engine.chats())
{
    const auto giveUpChat = [this](const QString& id, const QString& reason) {
        if (!isShown(id))
            return;
        newChatOutsideProjects();
        m_page->showProblem(reason);
    };
    connect(&engine.chats(), &OpenChats::loadingFailed, this, giveUpChat, Qt::QueuedConnection);
}

bool ChatPages::isShown(const QString& id) const
{
    return id == session().info().id;
}

void ChatPages::closePage()
{
    if (!m_page)
        return;
    if (m_page->testAttribute(Qt::WA_WState_Created)) {
        m_state.setValue("columns", m_page->saveState());
        m_state.setValue("rows", m_page->rightSide().saveState());
    }
    m_state.setValue("chat", session().info().id);
    delete std::exchange(m_page, nullptr);
}

void ChatPages::closeForGood()
{
    closePage();
    m_previewCopies.removeUnused(nullptr);
}

void ChatPages::showChat(ChatSession& session)
{
    const QString previous = m_page ? m_page->session().info().id : QString();
    closePage();
    if (previous != session.info().id)
        m_engine.chats().release(previous);
    m_previewCopies.removeUnused(&session);
    m_previewCopies.note(session);

    m_marker.setChat(session.info().id);
    m_page = new ChatPage(session);
    if (!platform::hasLocalSandbox() || PythonPanel::isOutdated())
        m_page->addBanner(new SandboxPrompt(m_engine, session));
    m_page->restoreState(m_state.value("columns").toByteArray());
    m_page->rightSide().restoreState(m_state.value("rows").toByteArray());
    const auto reopen = [this, id = session.info().id] {
        newChatOutsideProjects();
        openChat(id);
    };
    connect(m_page, &ChatPage::reopenRequested, this, reopen, Qt::QueuedConnection);
    connect(
        &session.runner(), &CodeRunner::folderLost, m_page, [this](const QString& loss) { askForFolder(loss); },
        Qt::QueuedConnection);
    connect(m_page, &ChatPage::sampleChosen, this, &ChatPages::attachSample);
    offerProjects();
    setCurrentIndex(addWidget(m_page));
    emit pageChanged();
    m_newChats.giveModelTo(session);
}

QStringList ChatPages::recentProjects() const
{
    return m_state.value(recentProjectsKey).toStringList();
}

void ChatPages::offerProjects()
{
    if (const QString& folder = session().info().workDir; !folder.isEmpty()) {
        QStringList recent = QStringList{folder} + recentProjects();
        recent.removeDuplicates();
        m_state.setValue(recentProjectsKey, QStringList(recent.mid(0, mostRecentProjects)));
    }
    EmptyChat* empty = &m_page->emptyChat();
    empty->offerProjects(recentProjects());
    // Queued, since they replace the page whose button is being pressed.
    connect(empty, &EmptyChat::projectChosen, this, &ChatPages::openWorkspace, Qt::QueuedConnection);
    connect(empty, &EmptyChat::leavingRequested, this, &ChatPages::newChatOutsideProjects, Qt::QueuedConnection);
    connect(empty, &EmptyChat::otherFolderRequested, this, &ChatPages::chooseWorkspace);
    connect(empty, &EmptyChat::filesRequested, m_page, [this] { m_page->output().showFiles(); });
}

void ChatPages::askForFolder(const QString& loss)
{
    if (QApplication::activeModalWidget())
        return;
    const auto goOnIn = [this, id = session().info().id](const QString& folder) {
        newChatOutsideProjects();
        const Result<> chosen = m_engine.chats().chooseFolder(id, folder);
        openChat(id);
        m_page->report(chosen);
    };
    confirm(window(), tr("Where is this chat's folder?"), loss, tr("Choose the folder…"),
            [this, goOnIn] { chooseFolder(window(), tr("Where is this chat's folder?"), goOnIn); });
}

void ChatPages::returnToChat()
{
    setCurrentWidget(m_page);
    m_page->composer().setFocus();
}

void ChatPages::resetPaneSizes()
{
    ChatSession& shown = session();
    closePage();
    m_state.remove("columns");
    m_state.remove("rows");
    showChat(shown);
}

void ChatPages::newChat()
{
    const QString folder = session().info().workDir;
    const Result<ChatSession*> started = folder.isEmpty() ? &m_newChats.start() : m_newChats.startIn(folder);
    showChat(started ? **started : m_newChats.start());
    if (!started)
        m_page->showProblem(tr("This chat is not in the project. %1").arg(started.error()), theme::Tone::Warning);
}

void ChatPages::newChatOutsideProjects()
{
    showChat(m_newChats.start());
}

void ChatPages::openChat(const QString& id)
{
    if (isShown(id))
        return setCurrentWidget(m_page);
    if (const Result<ChatSession*> session = m_engine.chats().openFromEnd(id))
        showChat(**session);
    else
        m_page->showProblem(session.error());
}

void ChatPages::openMatch(const QString& id, const QString& words)
{
    openChat(id);
    // Once the new page has its size.
    if (!words.isEmpty() && isShown(id))
        QTimer::singleShot(0, &m_page->transcript(), [view = &m_page->transcript(), words] { view->showMatch(words); });
}

void ChatPages::showLastChat()
{
    const std::optional<QString> crashed = m_marker.takeCrashedChat();
    const QString id = crashed.value_or(m_state.value("chat").toString());
    if (m_engine.chats().store().info(id))
        openChat(id);
    if (crashed && isShown(id)) {
        m_page->showProblem(tr("Retort did not close properly last time. This is the chat that was open. Anything that "
                               "was under way was stopped, and was not run again."),
                            theme::Tone::Warning);
    } else if (crashed) {
        m_page->showProblem(tr("Retort did not close properly last time."), theme::Tone::Warning);
    }
}

void ChatPages::openWorkspace(const QString& folder)
{
    const Result<ChatSession*> started = m_newChats.startIn(folder);
    if (started)
        return showChat(**started);
    QStringList recent = recentProjects();
    recent.removeAll(folder);
    m_state.setValue(recentProjectsKey, recent);
    showMessage(window(), started.error());
}

void ChatPages::chooseWorkspace()
{
    chooseFolder(window(), tr("Open a folder as a project"), [this](const QString& folder) { openWorkspace(folder); });
}

void ChatPages::openFiles(const QStringList& paths)
{
    QStringList others;
    for (const QString& path : paths) {
        if (looksLikeTeamFile(path))
            openTeamFile(m_engine, m_newChats.settings(), path, window(),
                         [this](ChatSession& session) { showChat(session); });
        else if (isNotebookName(path))
            openNotebook(path);
        else
            others << path;
    }
    attach(others);
}

void ChatPages::openNotebook(const QString& path)
{
    setCurrentWidget(m_page);
    m_page->editor().openNotebook(path);
}

void ChatPages::attach(const QStringList& paths)
{
    // The welcome page would hide them.
    if (!paths.isEmpty())
        setCurrentWidget(m_page);
    m_page->composer().attach(paths);
}

void ChatPages::attachSample(const QString& name)
{
    // A draft names its files, so the copy must outlast the program.
    const QString folder = m_engine.dataFolder() + "/examples";
    QFile sample(":/examples/" + name);
    QSaveFile copy(folder + '/' + name);
    if (QDir().mkpath(folder) && sample.open(QIODevice::ReadOnly) && copy.open(QIODevice::WriteOnly) &&
        copy.write(sample.readAll()) >= 0 && copy.commit())
        attach({copy.fileName()});
    else
        m_page->showProblem(tr("Cannot write the sample data to %1: %2").arg(folder, copy.errorString()));
}

void ChatPages::changeChat(const QString& id, const std::function<void(ChatSession&)>& change)
{
    m_page->report(m_engine.chats().openFromEnd(id).and_then([&](ChatSession* session) -> Result<> {
        change(*session);
        return session->saveProblem().isEmpty() ? Result<>() : failure(session->saveProblem());
    }));
    if (!isShown(id))
        m_engine.chats().release(id);
}

void ChatPages::renameChat(const QString& id)
{
    const ChatSession* open = m_engine.chats().find(id);
    const QString title = open ? open->info().title : m_engine.chats().store().info(id).value_or(ChatInfo()).title;
    askText(window(), tr("The chat's name:"), title, tr("Rename"), [this, id](const QString& name) {
        if (!name.trimmed().isEmpty())
            changeChat(id, [&](ChatSession& session) { session.setTitle(name); });
    });
}

void ChatPages::pinChat(const QString& id, bool pinned)
{
    changeChat(id, [pinned](ChatSession& session) { session.setPinned(pinned); });
}

void ChatPages::deleteChat(const QString& id)
{
    m_page->saveDrafts();
    const Result<ChatInfo> chat = m_engine.chats().store().info(id);
    if (!chat)
        return;
    QString loss = chat->workDir.isEmpty() ? tr("Its messages and its files go for good.")
                                           : tr("Its messages go for good. The folder %1 stays.").arg(chat->workDir);
    if (const QStringList files = FileSheet::unsavedIn(chat->drafts); !files.isEmpty())
        loss += ' ' + tr("Your unsaved changes to %1 are lost.").arg(namePaths(files));
    if (const qint64 bytes = m_disk.use() ? m_disk.use()->ofChat(id) : 0; bytes > 0)
        loss += ' ' + tr("It takes %1 on disk.").arg(formatSize(bytes));
    if (!chat->cloudSandbox.isEmpty())
        loss += ' ' + tr("The cloud sandbox %1 is shut down, unless another chat uses it.").arg(chat->cloudSandbox);
    confirm(window(), tr("Delete “%1”?").arg(chat->title.isEmpty() ? tr("Untitled") : chat->title), loss, tr("Delete"),
            [this, id] {
                if (isShown(id))
                    newChat();
                m_page->report(m_engine.chats().remove(id));
                m_disk.measureSoon();
            });
}

} // namespace retort
