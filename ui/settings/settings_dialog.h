#pragma once

#include "core/agent/engine.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace retort {

class Banner;
class LimitsForm;
class ModelForm;
class SandboxForm;

/// The settings of one chat, or those that new chats start with.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    enum class Scope { Chat, Program };
    enum Page { ModelTab, SandboxTab, LimitsTab, NetworkTab };

    SettingsDialog(Engine& engine, ChatSession& chat, const ChatSettings& settings, Scope scope, Page page,
                   QWidget* parent);

    ChatSettings settings() const;
    Appearance appearance() const;
    QString key() const;
    QString cloudKey() const;

    void accept() override;

private:
    ChatSettings m_original;
    ModelForm* m_model;
    Result<ModelOptions> m_modelAtFirst;
    SandboxForm* m_sandbox;
    LimitsForm* m_limits;
    QComboBox* m_mode;
    QSpinBox* m_context;
    QComboBox* m_appearance;
    Banner* m_problem;
};

} // namespace retort
