#include "ui/window/settings_flow.h"

#include "core/base/async.h"
#include "core/engine/new_chats.h"
#include "ui/dialogs/settings/connection_dialog.h"
#include "ui/dialogs/settings/first_run_page.h"
#include "ui/dialogs/teams/team_menu.h"
#include "ui/panes/chat/composer.h"
#include "ui/panes/chat/database_button.h"
#include "ui/panes/chat/model_menu.h"
#include "ui/window/chat_pages.h"

namespace retort {

SettingsFlow::SettingsFlow(Engine& engine, NewChats& newChats, ChatPages& pages)
    : m_engine(engine), m_newChats(newChats), m_pages(pages)
{
    connect(&pages, &ChatPages::pageChanged, this, &SettingsFlow::watchPage);
}

void SettingsFlow::watchPage()
{
    using Scope = SettingsDialog::Scope;
    ChatPage* page = &m_pages.page();
    connect(page, &ChatPage::settingsRequested, this, [this](SettingsDialog::Page tab) { open(Scope::Chat, tab); });
    connect(page, &ChatPage::teamMenuRequested, this,
            [this](QWidget* anchor) { showTeamMenu(m_engine, m_pages.session(), anchor); });
    const DatabaseButton* databases = &page->composer().databases();
    connect(databases, &DatabaseButton::addRequested, this, &SettingsFlow::addDatabase);
    connect(databases, &DatabaseButton::manageRequested, this,
            [this] { open(Scope::Chat, SettingsDialog::DatabasesTab); });
    connect(&page->composer(), &Composer::modelClicked, this, [this](QWidget* anchor) {
        // A first model is wanted for all chats.
        showModelMenu(m_engine, m_pages.session(), anchor,
                      [this] { open(m_pages.session().settings().model ? Scope::Chat : Scope::Program); });
    });
}

void SettingsFlow::addDatabase()
{
    auto* dialog = new ConnectionDialog(m_engine, {}, tr("Add and use in this chat"), m_pages.window());
    connect(dialog, &ConnectionDialog::saved, this,
            [this](const DatabaseConnection& connection, const QFuture<Result<>>& storing) {
                m_pages.session().permissions().grantDatabase({connection});
                warnIfNotStored(storing);
            });
    dialog->open();
}

void SettingsFlow::findModel()
{
    whenDone(m_newChats.findModel(), this, [this](bool found) {
        ChatSession& chat = m_pages.session();
        if (found)
            m_newChats.giveModelTo(chat);
        else if (!chat.settings().model && chat.log().entries().isEmpty())
            showWelcome();
    });
}

void SettingsFlow::showWelcome()
{
    m_welcome = new FirstRunPage(m_engine);
    // The page stays, out of sight, so that a download goes on.
    connect(m_welcome, &FirstRunPage::skipped, &m_pages, &ChatPages::returnToChat);
    connect(m_welcome, &FirstRunPage::chosen, this, [this](const ModelOptions& options, const QString& key) {
        m_pages.page().report(m_newChats.setFirstModel(options));
        storeKey(options, key);
        m_newChats.giveModelTo(m_pages.session());
        m_pages.returnToChat();
        std::exchange(m_welcome, nullptr)->deleteLater();
    });
    m_pages.setCurrentIndex(m_pages.addWidget(m_welcome));
}

bool SettingsFlow::showsWelcome() const
{
    return m_welcome && m_pages.currentWidget() == m_welcome;
}

void SettingsFlow::renewWelcome()
{
    if (m_welcome->isBusy())
        return m_pages.setCurrentWidget(m_welcome);
    delete m_welcome;
    showWelcome();
}

void SettingsFlow::open(SettingsDialog::Scope scope, SettingsDialog::Page page)
{
    const bool forChat = scope == SettingsDialog::Scope::Chat;
    const ChatSettings before =
        m_newChats.withFoundModel(forChat ? m_pages.session().settings() : m_engine.settings()->newChats);
    auto* dialog = new SettingsDialog(m_engine, m_pages.session(), before, scope, page, m_pages.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, forChat, before] {
        if (forChat)
            m_pages.session().setSettings(dialog->settings());
        else
            saveDefaults(before, *dialog);
        if (const auto model = dialog->settings().model)
            storeKey(*model, dialog->key());
        if (!dialog->cloudKey().isEmpty())
            warnIfNotStored(m_engine.keys().storeForCloud(dialog->cloudKey()));
    });
    dialog->open();
}

void SettingsFlow::saveDefaults(const ChatSettings& before, const SettingsDialog& dialog)
{
    AppSettings settings = dialog.appSettings();
    settings.newChats = dialog.settings();
    m_pages.page().report(m_engine.settings().set(settings));
    m_newChats.passOnChanges(before, m_pages.session());
    if (settings.newChats.model)
        m_pages.returnToChat();
}

void SettingsFlow::storeKey(const ModelOptions& options, const QString& key)
{
    if (!key.isEmpty())
        warnIfNotStored(m_engine.keys().store(options, key));
}

void SettingsFlow::warnIfNotStored(const QFuture<Result<>>& storing)
{
    whenDone(storing, this, [this](const Result<>& stored) {
        if (!stored)
            m_pages.page().showProblem(stored.error(), theme::Tone::Warning);
    });
}

} // namespace retort
