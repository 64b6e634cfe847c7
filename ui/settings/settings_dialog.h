#pragma once

#include "core/agent/engine.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace retort {

class Banner;
class ModelForm;
class SandboxForm;

/// The settings of one chat, or those that new chats start with.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    enum class Scope { Chat, Program };
    enum Page { ModelPage, SandboxPage };

    SettingsDialog(Engine& engine, const ChatSettings& settings, Scope scope, Page page, QWidget* parent);

    ChatSettings settings() const;
    Appearance appearance() const;
    QString key() const;

    void accept() override;

private:
    ChatSettings m_original;
    ModelForm* m_model;
    Result<ModelOptions> m_modelAtFirst;
    SandboxForm* m_sandbox;
    QComboBox* m_mode;
    QSpinBox* m_context;
    QSpinBox* m_steps;
    QComboBox* m_appearance;
    Banner* m_problem;
};

} // namespace retort
