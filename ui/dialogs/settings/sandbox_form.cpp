#include "ui/dialogs/settings/sandbox_form.h"

#include "core/base/platform/system.h"
#include "core/files/protected_folders.h"
#include "core/session/sandbox_check.h"
#include "ui/dialogs/form.h"
#include "ui/dialogs/settings/cloud_sandboxes.h"
#include "ui/dialogs/settings/credential_list.h"
#include "ui/dialogs/settings/python_panel.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace retort {

using theme::Tone;

SandboxForm::SandboxForm(Engine& engine, ChatSession& chat, const ChatSettings& settings)
    : m_engine(engine), m_form(formLayout(this)), m_kind(new QComboBox), m_python(new QLineEdit(settings.python)),
      m_image(new QLineEdit(settings.image)),
      m_copyFiles(new QCheckBox(tr("Copy files in and out instead of mounting them"))), m_key(new QLineEdit),
      m_folders(new ItemList(tr("Read-only folders"), tr("None"))),
      m_credentials(new CredentialList(chat, settings.allowedFiles)), m_warning(new Banner), m_state(new Banner),
      m_pythonPanel(new PythonPanel(engine.chats()))
{
    auto* cloudSandboxes = new CloudSandboxes(chat, [this] { return cloudKey(); });
    m_cloudSandboxes = cloudSandboxes;
    m_kind->setAccessibleName(tr("Sandbox"));
    for (const SandboxBackend& offered : backends()) {
        if (offered.exists() || offered.kind == settings.sandbox)
            m_kind->addItem(offered.words().title, int(offered.kind));
    }
    m_kind->setCurrentIndex(m_kind->findData(int(settings.sandbox)));
    m_python->setPlaceholderText(tr("Retort's own; or an interpreter or virtual environment"));
    m_image->setAccessibleName(tr("Image"));
    m_copyFiles->setChecked(settings.copyFiles);
    m_key->setAccessibleName(tr("E2B key"));
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setPlaceholderText(tr("The stored one, else E2B_API_KEY"));
    m_folders->setValues(settings.readOnlyFolders);
    m_folders->addButton(tr("Add…"), [this] {
        chooseFolder(this, tr("Choose a folder that code may read"), [this](const QString& path) { addFolder(path); });
    });
    m_folders->addItemButton(tr("Remove"), [this](const QString& folder) {
        QStringList rest = m_folders->values();
        rest.removeAll(folder);
        m_folders->setValues(rest);
    });

    m_form->addRow(tr("Sandbox"), m_kind);
    m_form->addRow(tr("Python"), m_python);
    m_form->addRow(tr("Image"), m_image);
    m_form->addRow(QString(), m_copyFiles);
    m_form->addRow(tr("Key"), m_key);
    m_form->addRow(tr("Running"), m_cloudSandboxes);
    m_form->addRow(tr("Read-only folders"), m_folders);
    m_form->addRow(tr("Code may read"), m_credentials);
    m_form->addRow(holding(column({m_warning, m_state, m_pythonPanel, nullptr}, theme::space::medium)));

    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] {
        m_image->clear();
        onChanged();
    });
    for (QLineEdit* field : {m_python, m_image}) {
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (field->isModified())
                onChanged();
            field->setModified(false);
        });
    }
    connect(m_credentials, &CredentialList::filled, this, &SandboxForm::showCredentials);
    connect(m_pythonPanel, &PythonPanel::installed, this, &SandboxForm::onChanged);
    connect(cloudSandboxes, &CloudSandboxes::reported, this, [this](const QString& text) {
        text.isEmpty() ? offerCheck() : m_state->present(text, Tone::Neutral, tr("Test the sandbox"));
    });
    connect(m_state, &Banner::actionClicked, this, [this] { m_isChecking ? offerCheck() : check(); });
}

const SandboxBackend& SandboxForm::backend() const
{
    return backendOf(SandboxKind(m_kind->currentData().toInt()));
}

QString SandboxForm::typedCloudKey() const
{
    return m_key->text().trimmed();
}

QFuture<QString> SandboxForm::cloudKey() const
{
    const bool stored = backend().cloud && typedCloudKey().isEmpty();
    return stored ? m_engine.keys().forCloud() : readyFuture(typedCloudKey());
}

void SandboxForm::applyTo(ChatSettings& settings) const
{
    settings.sandbox = backend().kind;
    settings.python = m_python->text().trimmed();
    settings.image = m_image->text().trimmed();
    settings.copyFiles = m_copyFiles->isChecked() && backend().canCopyFiles;
    settings.readOnlyFolders = m_folders->values();
    settings.allowedFiles = m_credentials->allowed();
}

void SandboxForm::addFolder(const QString& path)
{
    const QString folder = resolvedPath(path);
    if (const Result<> allowed = checkMayBeShared(folder); !allowed)
        m_warning->present(allowed.error(), Tone::Bad);
    else if (!m_folders->values().contains(folder))
        m_folders->setValues(m_folders->values() << folder);
}

void SandboxForm::showEvent(QShowEvent*)
{
    onChanged();
}

void SandboxForm::onChanged()
{
    const SandboxBackend& chosen = backend();
    const bool here = !chosen.takesImage;
    const bool cloud = chosen.cloud != nullptr;
    m_form->setRowVisible(m_python, here);
    m_form->setRowVisible(m_image, !here);
    m_form->setRowVisible(m_copyFiles, chosen.canCopyFiles && Account::current().canMount);
    m_form->setRowVisible(m_key, cloud);
    m_form->setRowVisible(m_cloudSandboxes, cloud);
    m_form->setRowVisible(m_folders, chosen.canMount && Account::current().canMount);
    showCredentials();
    m_pythonPanel->setVisible(here && m_python->text().isEmpty() && m_pythonPanel->wasMissing());
    m_image->setPlaceholderText(chosen.words().imageHint);
    m_warning->present(chosen.words().warning, chosen.isConfined ? Tone::Warning : Tone::Bad);
    // Trying the others may build an image or cost money, so that waits for a click.
    here ? check() : offerCheck();
}

void SandboxForm::showCredentials()
{
    m_form->setRowVisible(m_credentials, backend().isConfined && m_credentials->count() > 0);
}

void SandboxForm::offerCheck()
{
    m_check.cancel();
    m_isChecking = false;
    m_state->present(tr("Not tested yet."), Tone::Neutral, tr("Test the sandbox"));
}

void SandboxForm::check()
{
    const auto showProgress = [this](const QString& text) {
        m_state->present(text.isEmpty() ? tr("Testing the sandbox…") : text, Tone::Neutral, tr("Cancel"));
    };
    showProgress({});
    m_isChecking = true;
    QObject* owner = m_check.renew();
    whenDone(cloudKey(), owner, [this, owner, showProgress](const QString& key) {
        ChatSettings settings;
        applyTo(settings);
        auto* trial = new SandboxCheck(settings, key, owner);
        connect(trial, &SandboxCheck::progressed, this, showProgress);
        connect(trial, &SandboxCheck::finished, this, [this, trial](const Result<KernelInfo>& sandbox) {
            trial->deleteLater();
            m_isChecking = false;
            if (!sandbox)
                return m_state->present(sandbox.error(), Tone::Bad, tr("Try again"));
            const QString works = tr("It works here: %1.").arg(listVersions(sandbox->languages));
            m_state->present((QStringList{works} + sandbox->gaps).join(' '),
                             sandbox->confined ? Tone::Good : Tone::Neutral);
        });
    });
}

} // namespace retort
