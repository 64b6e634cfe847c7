#pragma once

#include "core/features/disk_use/preview_copies.h"
#include "ui/window/chat_page.h"
#include "ui/window/crash_marker.h"

#include <QStackedWidget>

class QSettings;

namespace retort {

class DiskWatch;
class Engine;
class NewChats;

/// Holds the page of the chat on screen, and does what the user asks of whole chats: open, rename, pin and delete.
/// Problems are shown on the page. Another widget in the stack, such as the welcome page, may cover it for a while.
class ChatPages : public QStackedWidget {
    Q_OBJECT

public:
    /// The sizes of the panes are kept in `state`.
    ChatPages(Engine& engine, NewChats& newChats, DiskWatch& disk, QSettings& state);

    /// False only before the first chat, and while one page gives way to the next.
    bool hasPage() const { return m_page; }
    ChatPage& page() const { return *m_page; }
    ChatSession& session() const { return m_page->session(); }

    /// Makes a new page, also for the chat that is on screen.
    void showChat(ChatSession& session);
    /// Uncovers the page, with the focus in its message box.
    void returnToChat();
    void resetPaneSizes();
    void askForFolder(const QString& loss);
    /// For a window that is closing. Nothing but `hasPage` may be called afterwards.
    void closeForGood();

    /// In the project of the chat on screen, if that is in one.
    void newChat();
    void newChatOutsideProjects();
    void openChat(const QString& id);
    /// Opens the chat at the place where a search found the words.
    void openMatch(const QString& id, const QString& words);
    /// Goes back to the chat that was on screen when the window last closed, and says so if that was a crash.
    void showLastChat();
    /// Starts a chat that works in the folder, or says why that is refused.
    void openWorkspace(const QString& folder);
    /// Asks for the folder first.
    void chooseWorkspace();
    /// The folders of the latest chats that were on screen, the latest first.
    QStringList recentProjects() const;
    /// Offers to run a team file, and attaches any other.
    void openFiles(const QStringList& paths);
    void openNotebook(const QString& path);
    void attach(const QStringList& paths);

    void renameChat(const QString& id);
    void pinChat(const QString& id, bool pinned);
    void deleteChat(const QString& id);

signals:
    /// There is a new page.
    void pageChanged();

private:
    void closePage();
    bool isShown(const QString& id) const;
    void offerProjects();
    void attachSample(const QString& name);
    void changeChat(const QString& id, const std::function<void(ChatSession&)>& change);

    Engine& m_engine;
    NewChats& m_newChats;
    DiskWatch& m_disk;
    QSettings& m_state;
    CrashMarker m_marker;
    PreviewCopies m_previewCopies;
    ChatPage* m_page = nullptr;
};

} // namespace retort
