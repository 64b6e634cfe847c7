#include "ui/dialogs/settings/connection_dialog.h"

#include "core/chat/settings/saved_databases.h"
#include "core/runtime/databases/connector_sandbox.h"
#include "ui/dialogs/settings/connection_check.h"
#include "ui/dialogs/settings/connection_form.h"
#include "ui/kit/parts.h"
#include "ui/panes/data/driver_panel.h"

#include <QBoxLayout>
#include <QEvent>

namespace retort {

ConnectionDialog::ConnectionDialog(Engine& engine, const DatabaseConnection& original, const QString& action,
                                   QWidget* parent)
    : QDialog(parent), m_engine(engine), m_formerName(original.name), m_form(new ConnectionForm(original)),
      m_drivers(new DriverPanel), m_exposure(new Banner), m_check(new ConnectionCheck(engine))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(original.name.isEmpty() ? tr("Add a database") : tr("Edit a database"));
    auto* test = new Button(tr("Test"));
    auto* cancel = new Button(tr("Cancel"));
    auto* save = new Button(action, Look::Primary);
    save->setDefault(true);
    auto* obstacle = new Banner;
    setLayout(column({obstacle, m_form, m_exposure, m_drivers, m_check, holding(row({test, nullptr, cancel, save}))},
                     theme::space::large));
    layout()->setContentsMargins(theme::space::page, theme::space::page, theme::space::page, theme::space::large);
    setMinimumWidth(theme::scaled(660));
    obstacle->present(ConnectorSandbox::obstacle());
    for (QWidget* part : std::initializer_list<QWidget*>{m_form, test, save})
        part->setEnabled(obstacle->text().isEmpty());

    connect(test, &Button::clicked, this, &ConnectionDialog::test);
    connect(cancel, &Button::clicked, this, &QDialog::reject);
    connect(save, &Button::clicked, this, &ConnectionDialog::accept);
    connect(m_form, &ConnectionForm::changed, this, &ConnectionDialog::onChanged);
    connect(m_form, &ConnectionForm::urlRefused, m_check, &ConnectionCheck::stop);
    connect(m_drivers, &DriverPanel::installed, m_check, [this] { m_check->stop(); });
    onChanged();
}

// Fields and messages come and go, and the height follows them.
bool ConnectionDialog::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest && isVisible())
        resize(width(), layout()->totalHeightForWidth(width()));
    return QDialog::event(event);
}

void ConnectionDialog::onChanged()
{
    using Tls = DatabaseConnection::Tls;
    const DatabaseConnection typed = m_form->connection();
    // What was found holds only for the values that were tested.
    m_check->stop();
    m_drivers->setNeeded(m_form->isEnabled() && !typed.isFile());
    m_form->setPasswordHint(m_engine.keys().hasStoredForDatabase(typed) ? tr("Stored. Leave this empty to keep it")
                                                                        : tr("Kept in this computer's keychain"));
    if (typed.isOnThisComputer() || typed.tls <= Tls::Verified)
        m_exposure->clear();
    else if (typed.tls == Tls::Off)
        m_exposure->present(tr("Others on the network can read the password and the data."));
    else
        m_exposure->present(tr("Someone who poses as the server can get the password and the data."));
}

void ConnectionDialog::test()
{
    const Result<DatabaseConnection> typed = m_form->checked();
    typed ? m_check->start(*typed, m_form->password()) : m_check->stop(typed.error());
}

void ConnectionDialog::accept()
{
    const Result<> done = m_form->checked().and_then([this](const DatabaseConnection& typed) {
        return saveDatabase(m_engine.settings(), m_engine.keys(), typed, m_formerName);
    });
    if (!done)
        return m_check->stop(done.error());
    const DatabaseConnection connection = m_form->connection();
    const QString password = m_form->password();
    QDialog::accept();
    emit saved(connection,
               password.isEmpty() ? readyFuture(Result<>()) : m_engine.keys().storeForDatabase(connection, password));
}

} // namespace retort
