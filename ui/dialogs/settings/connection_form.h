#pragma once

#include "core/runtime/databases/database_connection.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace retort {

/// The fields of one connection: those of its kind, which a pasted URL fills in.
class ConnectionForm : public QWidget {
    Q_OBJECT

public:
    explicit ConnectionForm(const DatabaseConnection& connection);

    /// As typed, and not checked.
    DatabaseConnection connection() const;
    /// Fails where something is missing or malformed.
    Result<DatabaseConnection> checked() const;
    QString password() const;
    void setPasswordHint(const QString& hint);

signals:
    void changed();
    void urlRefused(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* withChooser(QLineEdit* path, const QString& buttonName);
    void fill(const DatabaseConnection& connection);
    void readUrl();
    void onChanged();

    QFormLayout* m_form;
    QLineEdit* m_url;
    QLineEdit* m_name;
    QComboBox* m_kind;
    QLineEdit* m_host;
    QLineEdit* m_port;
    QLineEdit* m_database;
    QLineEdit* m_user;
    QLineEdit* m_password;
    QComboBox* m_tls;
    QLineEdit* m_authority;
    QLineEdit* m_file;
};

} // namespace retort
