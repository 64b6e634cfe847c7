#pragma once

#include "core/engine/engine.h"
#include "core/runtime/databases/database_connection.h"

#include <QDialog>

namespace retort {

class Banner;
class ConnectionCheck;
class ConnectionForm;
class DriverPanel;

/// Adds a saved connection or changes one, and tests it before that. It deletes itself.
class ConnectionDialog : public QDialog {
    Q_OBJECT

public:
    /// `original` has no name for a new one. `action` is the label of the button that saves.
    ConnectionDialog(Engine& engine, const DatabaseConnection& original, const QString& action, QWidget* parent);

    void accept() override;

signals:
    /// `storing` fails where there is no keychain, and the password then serves until Retort quits.
    void saved(const retort::DatabaseConnection& connection, const QFuture<retort::Result<>>& storing);

protected:
    bool event(QEvent* event) override;

private:
    void onChanged();
    void test();

    Engine& m_engine;
    QString m_formerName;
    ConnectionForm* m_form;
    DriverPanel* m_drivers;
    Banner* m_exposure;
    ConnectionCheck* m_check;
};

} // namespace retort
