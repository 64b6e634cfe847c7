#pragma once

#include "core/chat/settings/app_settings.h"

#include <QWidget>

class QPlainTextEdit;

namespace retort {

/// The user's own instructions for the model.
class InstructionsForm : public QWidget {
    Q_OBJECT

public:
    explicit InstructionsForm(const AppSettings& settings);

    Result<> check() const;
    void applyTo(AppSettings& settings) const;

private:
    QPlainTextEdit* m_text;
};

} // namespace retort
