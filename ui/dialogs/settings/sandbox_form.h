#pragma once

#include "core/base/async.h"
#include "core/engine/engine.h"
#include "core/sandbox/backend.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace retort {

class Banner;
class CredentialList;
class ItemList;
class PythonPanel;

/// Where code runs, and what it sees there.
class SandboxForm : public QWidget {
    Q_OBJECT

public:
    SandboxForm(Engine& engine, ChatSession& chat, const ChatSettings& settings);

    void applyTo(ChatSettings& settings) const;
    /// What the user typed; empty leaves the key as it is.
    QString typedCloudKey() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    const SandboxBackend& backend() const;
    QFuture<QString> cloudKey() const;
    void addFolder(const QString& path);
    void onChanged();
    void showCredentials();
    void offerCheck();
    void check();

    Engine& m_engine;
    QFormLayout* m_form;
    QComboBox* m_kind;
    QLineEdit* m_python;
    QLineEdit* m_image;
    QCheckBox* m_copyFiles;
    QLineEdit* m_key;
    ItemList* m_cloudSandboxes;
    ItemList* m_folders;
    CredentialList* m_credentials;
    Banner* m_warning;
    Banner* m_state;
    PythonPanel* m_pythonPanel;
    Latest m_check;
    bool m_isChecking = false;
};

} // namespace retort
