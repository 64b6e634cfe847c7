#include "ui/settings/sandbox_form.h"

#include "core/agent/sandbox_check.h"
#include "ui/chat/chat_header.h"
#include "ui/settings/form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace retort {

SandboxForm::SandboxForm(const ChatSettings& settings)
    : m_kind(new QComboBox), m_warning(new Banner), m_state(mutedLabel()), m_approval(new QComboBox),
      m_python(new QLineEdit(settings.python)),
      m_timeout(numberField(timeoutRange, settings.limits.timeoutSeconds, tr("s"))),
      m_memory(numberField(memoryRange, settings.limits.memoryMiB, tr("MiB"))),
      m_cpus(numberField(cpuRange, settings.limits.cpus, {}, tr("All"))),
      m_processes(numberField(processRange, settings.limits.processes))
{
    m_kind->addItems({tr("Local sandbox"), tr("Host (unconfined)")});
    m_kind->setCurrentIndex(int(settings.sandbox));
    for (const Approval approval : {Approval::AskFirst, Approval::AutomaticWhileConfined, Approval::Never})
        m_approval->addItem(approvalName(approval));
    m_approval->setCurrentIndex(int(settings.approval));
    m_python->setPlaceholderText(tr("Retort's own, with the analysis packages"));
    m_state->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QFormLayout* form = formLayout(this);
    form->addRow(tr("Sandbox"), m_kind);
    form->addRow(tr("Approval"), m_approval);
    form->addRow(tr("Python"), m_python);
    form->addRow(tr("Time for each run"), m_timeout);
    form->addRow(tr("Memory"), m_memory);
    form->addRow(tr("Processor cores"), m_cpus);
    form->addRow(tr("Processes"), m_processes);
    form->addRow(m_warning);
    form->addRow(m_state);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &SandboxForm::check);
    connect(m_python, &QLineEdit::editingFinished, this, &SandboxForm::check);
}

void SandboxForm::applyTo(ChatSettings& settings) const
{
    settings.sandbox = SandboxKind(m_kind->currentIndex());
    settings.approval = Approval(m_approval->currentIndex());
    settings.python = m_python->text().trimmed();
    settings.limits = {m_timeout->value(), m_memory->value(), m_processes->value(), m_cpus->value()};
}

void SandboxForm::showEvent(QShowEvent*)
{
    check();
}

void SandboxForm::check()
{
    ChatSettings settings;
    applyTo(settings);
    m_warning->present(settings.sandbox == SandboxKind::Host
                           ? tr("Code runs as you, with your files and your network. Retort asks before every run.")
                           : QString(),
                       theme::Tone::Bad);
    m_state->setText(tr("Trying the sandbox…"));
    checkSandbox(settings, this).then(this, [this, serial = ++m_checks](const Result<KernelInfo>& sandbox) {
        if (serial != m_checks)
            return;
        if (sandbox) {
            const QString works = tr("It works here: %1.").arg(listVersions(sandbox->languages));
            m_state->setText((QStringList{works} + sandbox->gaps).join(' '));
        } else {
            m_state->clear();
            m_warning->present(sandbox.error(), theme::Tone::Bad);
        }
    });
}

} // namespace retort
