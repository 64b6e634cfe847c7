#include "ui/dialogs/settings/instructions_form.h"

#include "ui/kit/parts.h"
#include "ui/kit/theme.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace retort {

InstructionsForm::InstructionsForm(const AppSettings& settings) : m_text(new QPlainTextEdit(settings.instructions))
{
    m_text->setAccessibleName(tr("Your instructions"));
    m_text->setTabChangesFocus(true);
    m_text->setPlaceholderText(tr("Such as: Our financial year begins in April. Give amounts in thousands of euros."));
    QLabel* lead = mutedLabel(tr("The model is given this in every chat, from its next answer on. What holds for just "
                                 "one project belongs in a file named AGENTS.md in its folder."));
    setLayout(column({lead, m_text}, theme::space::medium));
}

Result<> InstructionsForm::check() const
{
    return checkOwnInstructions(m_text->toPlainText());
}

void InstructionsForm::applyTo(AppSettings& settings) const
{
    settings.instructions = m_text->toPlainText().trimmed();
}

} // namespace retort
