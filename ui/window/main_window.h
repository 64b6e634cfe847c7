#pragma once

#include "core/engine/new_chats.h"
#include "ui/window/chat_pages.h"
#include "ui/window/settings_flow.h"
#include "ui/window/window_layout.h"
#include "ui/window/window_menus.h"

#include <QMainWindow>
#include <QSettings>

namespace retort {

class Attention;
class StatusBar;
class Toasts;

/// The program's window. It puts its parts together, and keeps their language and the title up to date. The work is
/// theirs: ChatPages has the chat on screen, SettingsFlow the settings, WindowLayout the sizes, WindowMenus the
/// commands.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Engine& engine, ChatSession& first);
    ~MainWindow() override;

    NewChats& newChats() { return m_newChats; }
    ChatPages& chats() const { return *m_pages; }
    ChatPage& page() const { return m_pages->page(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// The list of chats, the status bar and the menus, in the current language.
    void createChrome();
    void onPageChanged();
    void refreshTitle();
    void followSettings();
    void retranslate();
    void warnOfDiskUse();

    Engine& m_engine;
    QSettings m_state;
    NewChats m_newChats;
    DiskWatch* m_disk;
    Toasts* m_toasts;
    Attention* m_attention;
    ChatPages* m_pages;
    SettingsFlow m_settings;
    WindowLayout m_layout;
    WindowMenus m_menus;
    StatusBar* m_status = nullptr;
    QString m_language;
    qint64 m_diskUseTold = 0;
    bool m_quitConfirmed = false;
};

} // namespace retort
