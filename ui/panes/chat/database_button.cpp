#include "ui/panes/chat/database_button.h"

#include "core/runtime/services/databases/granted_databases.h"
#include "core/session/chat_session.h"
#include "ui/kit/dialogs.h"

#include <QMenu>

namespace retort {

DatabaseButton::DatabaseButton(ChatSession& session) : Button({}, Look::Link), m_session(session)
{
    setIcon(theme::icon("database"));
    connect(this, &Button::clicked, this, &DatabaseButton::showChoices);
    connect(&session.databases(), &GrantedDatabases::changed, this, &DatabaseButton::refresh);
    refresh();
}

void DatabaseButton::refresh()
{
    const QList<DatabaseGrant>& grants = m_session.databases().all();
    const bool writes = std::ranges::any_of(grants, &DatabaseGrant::mayWrite);
    QStringList lines;
    for (const DatabaseGrant& grant : grants) {
        lines << (grant.mayWrite ? tr("%1 (%2): may write, and asks each time") : tr("%1 (%2): read-only"))
                     .arg(grant.connection.name, grant.connection.address());
    }
    QString label = grants.isEmpty()
                        ? tr("Database")
                        : fontMetrics().elidedText(grants.first().connection.name, Qt::ElideRight, theme::scaled(90));
    if (grants.size() > 1)
        label += " +" + QString::number(grants.size() - 1);
    setLabel((writes ? tr("%1 · may write").arg(label) : label) + " ▾");
    setTone(writes ? theme::Tone::Warning : grants.isEmpty() ? theme::Tone::Neutral : theme::Tone::Accent);
    setTip(grants.isEmpty() ? tr("Let this chat query a database") : lines.join('\n'));
    setAccessibleDescription(lines.join('\n'));
}

void DatabaseButton::showChoices()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const AppSettings& settings = m_session.services().settings->values();
    for (const DatabaseGrant& grant : m_session.databases().all()) {
        if (!settings.database(grant.connection.name))
            addChoices(*menu, grant.connection);
    }
    for (const DatabaseConnection& connection : settings.databases)
        addChoices(*menu, connection);
    menu->addSeparator();
    if (!m_session.databases().all().isEmpty())
        menu->addAction(tr("Browse the tables"), this, &DatabaseButton::browseRequested);
    menu->addAction(tr("Add a database…"), this, &DatabaseButton::addRequested);
    if (!settings.databases.isEmpty())
        menu->addAction(tr("Manage databases…"), this, &DatabaseButton::manageRequested);
    menu->popup(mapToGlobal(QPoint(0, -menu->sizeHint().height())));
}

void DatabaseButton::addChoices(QMenu& menu, const DatabaseConnection& connection)
{
    const auto addSwitch = [&](const QString& label, bool isOn, const std::function<void()>& flip) {
        QAction* action = menu.addAction(label, this, flip);
        action->setCheckable(true);
        action->setChecked(isOn);
    };
    const QString name = connection.name;
    const DatabaseGrant* grant = m_session.databases().find(name);
    addSwitch(tr("Use %1 in this chat").arg(name), grant != nullptr, [this, connection, isGranted = grant != nullptr] {
        isGranted ? m_session.permissions().revokeDatabase(connection.name)
                  : m_session.permissions().grantDatabase({connection});
    });
    if (!grant || grant->connection.isFile())
        return;
    addSwitch(tr("Allow writing to %1…").arg(name), grant->mayWrite, [this, name, writes = grant->mayWrite] {
        if (writes)
            return setWriting(name, false);
        confirm(this, tr("Let this chat write to %1?").arg(name),
                tr("You will be shown each statement that writes, and asked before it is sent. Undo cannot take "
                   "back what it changes."),
                tr("Allow writing"), [this, name] { setWriting(name, true); });
    });
}

void DatabaseButton::setWriting(const QString& name, bool mayWrite)
{
    if (const DatabaseGrant* grant = m_session.databases().find(name))
        m_session.permissions().grantDatabase({grant->connection, mayWrite, grant->isSaved});
}

} // namespace retort
