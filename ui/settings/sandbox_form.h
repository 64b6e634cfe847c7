#pragma once

#include "core/settings/chat_settings.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace retort {

class Banner;

/// Where code runs, when, and within which limits.
class SandboxForm : public QWidget {
    Q_OBJECT

public:
    explicit SandboxForm(const ChatSettings& settings);

    void applyTo(ChatSettings& settings) const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void check();

    QComboBox* m_kind;
    Banner* m_warning;
    QLabel* m_state;
    QComboBox* m_approval;
    QLineEdit* m_python;
    QSpinBox* m_timeout;
    QSpinBox* m_memory;
    QSpinBox* m_cpus;
    QSpinBox* m_processes;
    int m_checks = 0;
};

} // namespace retort
