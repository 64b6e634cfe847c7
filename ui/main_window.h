#pragma once

#include "core/agent/engine.h"
#include "ui/settings/settings_dialog.h"

#include <QMainWindow>
#include <QSettings>

class QSplitter;
class QStackedWidget;

namespace retort {

class ChatList;
class ChatPage;
class FirstRunPage;
class StatusBar;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Engine& engine, ChatSession& first);
    ~MainWindow() override;

    ChatPage& page() const { return *m_page; }

    void newChat();
    void openChat(const QString& id);
    /// Goes back to the chat that was on screen when the window last closed.
    void showLastChat();
    void attach(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createMenus();
    void showChat(ChatSession& session);
    void closePage();
    void toggleSidebar();
    void renameChat(const QString& id);
    void deleteChat(const QString& id);

    // In main_window_settings.cpp.
    void findModel();
    void showFirstRun();
    void leaveFirstRun();
    void adoptModel(const ModelOptions& options);
    void openSettings(SettingsDialog::Scope scope, SettingsDialog::Page page = SettingsDialog::ModelTab);
    void saveDefaults(const ChatSettings& before, const SettingsDialog& dialog);
    void storeKey(const ModelOptions& options, const QString& key);
    void warnIfNotStored(QFuture<Result<>> storing);
    void report(const Result<>& result);

    Engine& m_engine;
    QSettings m_state;
    QSplitter* m_splitter;
    ChatList* m_list;
    QStackedWidget* m_content;
    StatusBar* m_status;
    ChatPage* m_page = nullptr;
    FirstRunPage* m_firstRun = nullptr;
    std::optional<ModelOptions> m_foundModel; ///< Not stored, since it may be gone by the next start.
    bool m_quitConfirmed = false;
};

} // namespace retort
