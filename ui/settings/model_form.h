#pragma once

#include "core/agent/engine.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace retort {

class Button;
class DownloadPanel;

/// A server, a model and a key.
class ModelForm : public QWidget {
    Q_OBJECT

public:
    enum class Choices { All, ServersOnly };

    ModelForm(Engine& engine, const std::optional<ModelOptions>& options, Choices choices);

    /// Fails when the address is not one.
    Result<ModelOptions> options() const;
    /// What the user typed; empty leaves the key as it is.
    QString key() const;
    QFormLayout& form() const { return *m_form; }

private:
    void choosePreset();
    void refresh();
    ModelOptions typed() const;

    Engine& m_engine;
    QList<ModelPreset> m_presets;
    QFormLayout* m_form;
    QComboBox* m_preset;
    QLineEdit* m_url;
    QLineEdit* m_model;
    QLineEdit* m_key;
    Button* m_browse;
    Button* m_forget;
    DownloadPanel* m_download;
};

} // namespace retort
