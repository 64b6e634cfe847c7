#pragma once

#include "ui/dialogs/settings/settings_dialog.h"

namespace retort {

class ChatPages;
class FirstRunPage;
class NewChats;

/// Leads the user to a first model, opens the settings and the menus of a chat's chips, and applies what was chosen.
class SettingsFlow : public QObject {
    Q_OBJECT

public:
    SettingsFlow(Engine& engine, NewChats& newChats, ChatPages& pages);

    /// Gives the chat a model that is found on this computer, or else shows the welcome page.
    void findModel();
    void open(SettingsDialog::Scope scope, SettingsDialog::Page page = SettingsDialog::ModelTab);
    void openStorage() { open(SettingsDialog::Scope::Program, SettingsDialog::StorageTab); }

    bool showsWelcome() const;
    /// Shows the welcome page again, in the current language unless a download depends on it.
    void renewWelcome();

private:
    void watchPage();
    void addDatabase();
    void showWelcome();
    void saveDefaults(const ChatSettings& before, const SettingsDialog& dialog);
    void storeKey(const ModelOptions& options, const QString& key);
    void warnIfNotStored(const QFuture<Result<>>& storing);

    Engine& m_engine;
    NewChats& m_newChats;
    ChatPages& m_pages;
    FirstRunPage* m_welcome = nullptr;
};

} // namespace retort
