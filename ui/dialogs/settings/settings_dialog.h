#pragma once

#include "core/engine/engine.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace retort {

class AllowListForm;
class AppearanceForm;
class Banner;
class InstructionsForm;
class LimitsForm;
class ModelForm;
class SandboxForm;
class StoragePage;

/// The settings of one chat, or those that new chats start with.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    enum class Scope { Chat, Program };
    enum Page {
        ModelTab,
        SandboxTab,
        LimitsTab,
        NetworkTab,
        PackagesTab,
        ToolsTab,
        AllowListTab,
        DatabasesTab,
        StorageTab
    };

    SettingsDialog(Engine& engine, ChatSession& chat, const ChatSettings& settings, Scope scope, Page page,
                   QWidget* parent);

    ChatSettings settings() const;
    /// The engine's, with what the pages for the whole program have changed. `newChats` is left alone.
    AppSettings appSettings() const;
    QString key() const;
    QString cloudKey() const;

    void accept() override;

private:
    Engine& m_engine;
    ChatSettings m_original;
    ModelForm* m_model;
    Result<ModelOptions> m_modelAtFirst;
    SandboxForm* m_sandbox;
    LimitsForm* m_limits;
    QComboBox* m_mode;
    QSpinBox* m_context;
    AllowListForm* m_allowList = nullptr;
    AppearanceForm* m_appearance = nullptr;
    InstructionsForm* m_instructions = nullptr;
    StoragePage* m_storage = nullptr;
    Banner* m_problem;
};

} // namespace retort
