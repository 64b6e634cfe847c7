#include "ui/dialogs/settings/databases_page.h"

#include "core/chat/settings/saved_databases.h"
#include "core/runtime/services/databases/granted_databases.h"
#include "ui/dialogs/settings/connection_check.h"
#include "ui/dialogs/settings/connection_dialog.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/item_list.h"
#include "ui/kit/parts.h"
#include "ui/panes/data/driver_panel.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace retort {

DatabasesPage::DatabasesPage(Engine& engine, ChatSession& chat)
    : m_engine(engine), m_chat(chat), m_list(new ItemList(tr("Databases"), tr("No databases yet"))),
      m_granted(new QCheckBox), m_drivers(new DriverPanel), m_check(new ConnectionCheck(engine))
{
    m_list->addButton(tr("Add…"), [this] { edit({}); });
    m_list->addItemButton(tr("Edit…"), [this](const QString&) { edit(chosen()); });
    m_list->addItemButton(tr("Test"), [this](const QString&) { m_check->start(chosen()); });
    m_list->addItemButton(tr("Remove…"), [this](const QString& name) { remove(name); });
    QLabel* lead = mutedLabel(tr("A chat can query only the databases that you give it. Its code and the model never "
                                 "see a password. Changes here take effect at once."));
    QBoxLayout* all = column({lead, m_drivers, m_list, m_granted, m_check}, theme::space::medium);
    all->setStretchFactor(m_list, 1);
    setLayout(all);

    connect(m_list, &ItemList::chosenChanged, this, &DatabasesPage::showGrant);
    connect(m_list, &ItemList::chosenChanged, m_check, [this] { m_check->stop(); });
    connect(m_granted, &QCheckBox::clicked, this, [this](bool isWanted) {
        isWanted ? m_chat.permissions().grantDatabase({chosen()}) : m_chat.permissions().revokeDatabase(chosen().name);
    });
    connect(&chat.databases(), &GrantedDatabases::changed, this, &DatabasesPage::showGrant);
    refresh();
}

DatabaseConnection DatabasesPage::chosen() const
{
    const DatabaseConnection* found = m_engine.settings()->database(m_list->chosen());
    return found ? *found : DatabaseConnection();
}

void DatabasesPage::refresh()
{
    const QList<DatabaseConnection>& saved = m_engine.settings()->databases;
    QList<ItemList::Item> items;
    for (const DatabaseConnection& each : saved) {
        const QString place = each.isFile() ? each.file : each.url().section("://", 1).section('?', 0, 0);
        items.append({each.name, QStringList{each.name, databaseKind(each.kind)->title, place}.join("  ·  ")});
    }
    m_list->setItems(items);
    if (!items.isEmpty())
        m_list->choose(items.first().value);
    m_drivers->setNeeded(!std::ranges::all_of(saved, &DatabaseConnection::isFile));
    showGrant();
}

void DatabasesPage::showGrant()
{
    const QString name = m_list->chosen();
    m_granted->setText(name.isEmpty() ? tr("Use in this chat") : tr("Use %1 in this chat").arg(name));
    m_granted->setEnabled(!name.isEmpty());
    m_granted->setChecked(m_chat.databases().find(name) != nullptr);
}

void DatabasesPage::edit(const DatabaseConnection& connection)
{
    auto* dialog = new ConnectionDialog(m_engine, connection, connection.name.isEmpty() ? tr("Add") : tr("Save"), this);
    connect(dialog, &ConnectionDialog::saved, this,
            [this](const DatabaseConnection& saved, const QFuture<Result<>>& storing) {
                refresh();
                m_list->choose(saved.name);
                whenDone(storing, this, [this](const Result<>& stored) {
                    if (!stored)
                        m_check->present(stored.error());
                });
            });
    dialog->open();
}

void DatabasesPage::remove(const QString& name)
{
    confirm(this, tr("Remove “%1”?").arg(name),
            tr("No chat can query it any more. The database itself and the results that chats have stay as they are."),
            tr("Remove"), [this, name] {
                const Result<> removed = removeDatabase(m_engine.settings(), m_engine.keys(), name);
                refresh();
                m_check->stop(removed.error_or(QString()));
            });
}

} // namespace retort
