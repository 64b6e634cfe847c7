#include "ui/dialogs/settings/connection_form.h"

#include "core/base/platform/paths.h"
#include "ui/dialogs/form.h"
#include "ui/kit/button.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QUrl>

namespace retort {
namespace {

constexpr int firstServerRow = 3;

/// A name that `check` accepts, from the database's or the file's.
QString suggestedName(const DatabaseConnection& connection)
{
    static const QRegularExpression unfit(R"(\A[^A-Za-z]+|[^A-Za-z0-9_-])");
    QString name = connection.isFile() ? QFileInfo(connection.file).completeBaseName() : connection.database;
    name = name.section('/', 0, 0).remove(unfit).left(40);
    return name.isEmpty() ? connection.kind : name;
}

} // namespace

ConnectionForm::ConnectionForm(const DatabaseConnection& connection)
    : m_form(formLayout(this)), m_url(new QLineEdit), m_name(new QLineEdit(connection.name)), m_kind(new QComboBox),
      m_host(new QLineEdit), m_port(new QLineEdit), m_database(new QLineEdit), m_user(new QLineEdit),
      m_password(new QLineEdit), m_tls(new QComboBox), m_authority(new QLineEdit), m_file(new QLineEdit)
{
    for (const DatabaseKind& kind : databaseKinds())
        m_kind->addItem(kind.title, kind.id);
    // In the order of DatabaseConnection::Tls.
    m_tls->addItems({tr("Verified TLS, unless the server is on this computer"), tr("Verified TLS, always"),
                     tr("TLS without checking the certificate"), tr("None")});
    m_url->setPlaceholderText(tr("Paste one to fill in the rest, such as postgresql://ann@db.example.com/shop"));
    m_url->installEventFilter(this);
    m_host->setPlaceholderText("db.example.com");
    m_port->setMaximumWidth(theme::scaled(80));
    m_port->setAccessibleName(tr("Port"));
    m_password->setEchoMode(QLineEdit::Password);
    m_authority->setPlaceholderText(tr("Only if this computer does not trust the server's yet"));

    const auto add = [this](const QString& label, QWidget* field, QWidget* holder = nullptr) {
        field->setAccessibleName(label);
        m_form->addRow(label, holder ? holder : field);
    };
    add(tr("URL"), m_url);
    add(tr("Kind"), m_kind);
    add(tr("Name"), m_name);
    add(tr("Server"), m_host, holding(row({m_host, plainLabel(tr("Port")), m_port})));
    add(tr("Database"), m_database);
    add(tr("User"), m_user);
    add(tr("Password"), m_password);
    add(tr("Encryption"), m_tls);
    add(tr("CA certificate"), m_authority, withChooser(m_authority, tr("Choose a certificate")));
    add(tr("File"), m_file, withChooser(m_file, tr("Choose a database file")));
    fill(connection);
    onChanged();

    for (const QLineEdit* field : {m_name, m_host, m_port, m_database, m_user, m_password, m_authority, m_file})
        connect(field, &QLineEdit::textChanged, this, &ConnectionForm::onChanged);
    for (const QComboBox* choice : {m_kind, m_tls})
        connect(choice, &QComboBox::currentIndexChanged, this, &ConnectionForm::onChanged);
    connect(m_url, &QLineEdit::editingFinished, this, &ConnectionForm::readUrl);
    connect(m_url, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.trimmed() == QGuiApplication::clipboard()->text().trimmed())
            readUrl();
    });
}

QWidget* ConnectionForm::withChooser(QLineEdit* path, const QString& buttonName)
{
    auto* choose = new Button(tr("Choose…"));
    choose->setAccessibleName(buttonName);
    connect(choose, &Button::clicked, this, [this, path] {
        chooseFiles(this, tr("Choose a file for the connection"), {},
                    [path](const QStringList& paths) { path->setText(QDir::toNativeSeparators(paths.value(0))); });
    });
    return holding(row({path, choose}));
}

void ConnectionForm::fill(const DatabaseConnection& connection)
{
    m_kind->setCurrentIndex(std::max(m_kind->findData(connection.kind), 0));
    m_host->setText(connection.host);
    m_port->setText(connection.port == 0 ? QString() : QString::number(connection.port));
    m_database->setText(connection.database);
    m_user->setText(connection.user);
    m_tls->setCurrentIndex(int(connection.tls));
    m_authority->setText(QDir::toNativeSeparators(connection.caFile));
    m_file->setText(QDir::toNativeSeparators(connection.file));
}

// Enter in the URL fills in the form, and does not yet save it.
bool ConnectionForm::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return QWidget::eventFilter(watched, event);
    readUrl();
    return true;
}

void ConnectionForm::readUrl()
{
    // As JDBC and SQLAlchemy write them.
    static const QRegularExpression otherForms(R"(\Ajdbc:|\A\w+\K\+\w+(?=://))");
    static const QRegularExpression login(R"(\A[^/]*//[^/:\[]*(:[^/]*)@)");
    QString url = m_url->text().trimmed().remove(otherForms);
    if (url.isEmpty())
        return;
    const QRegularExpressionMatch secret = login.match(url);
    const QString password = QUrl::fromPercentEncoding(secret.captured(1).mid(1).toUtf8());
    if (secret.hasMatch())
        url.remove(secret.capturedStart(1), secret.capturedLength(1));
    const Result<DatabaseConnection> read = DatabaseConnection::fromUrl(connection().name, url);
    if (read)
        fill(*read);
    // A password that was meant for another server must not go to this one.
    if (read || secret.hasMatch())
        m_password->setText(password);
    m_url->setText(read ? QString() : url);
    if (!read)
        emit urlRefused(read.error());
}

void ConnectionForm::onChanged()
{
    const DatabaseConnection typed = connection();
    const int fileRow = m_form->rowCount() - 1;
    for (int index = firstServerRow; index <= fileRow; ++index)
        m_form->setRowVisible(index, typed.isFile() == (index == fileRow));
    m_authority->parentWidget()->setEnabled(typed.tls <= DatabaseConnection::Tls::Verified);
    m_port->setPlaceholderText(QString::number(databaseKind(typed.kind)->port));
    m_name->setPlaceholderText(suggestedName(typed));
    emit changed();
}

DatabaseConnection ConnectionForm::connection() const
{
    const auto path = [](const QLineEdit* field) { return QDir::fromNativeSeparators(field->text().trimmed()); };
    DatabaseConnection typed{.name = m_name->text().trimmed(), .kind = m_kind->currentData().toString()};
    if (typed.isFile()) {
        typed.file = QDir::isAbsolutePath(path(m_file)) ? platform::resolvedPath(path(m_file)) : path(m_file);
    } else {
        typed.host = m_host->text().trimmed();
        typed.port = m_port->text().toUShort();
        typed.database = m_database->text().trimmed();
        typed.user = m_user->text().trimmed();
        typed.tls = DatabaseConnection::Tls(m_tls->currentIndex());
        typed.caFile = typed.tls <= DatabaseConnection::Tls::Verified ? path(m_authority) : QString();
    }
    if (typed.name.isEmpty())
        typed.name = suggestedName(typed);
    return typed;
}

Result<DatabaseConnection> ConnectionForm::checked() const
{
    DatabaseConnection typed = connection();
    if (!typed.isFile() && typed.port == 0 && !m_port->text().trimmed().isEmpty())
        return failure(tr("A port is a number from 1 to 65535."));
    return typed.check().transform([&] { return typed; });
}

QString ConnectionForm::password() const
{
    return connection().isFile() ? QString() : m_password->text();
}

void ConnectionForm::setPasswordHint(const QString& hint)
{
    m_password->setPlaceholderText(hint);
}

} // namespace retort
