#include "ui/settings/model_form.h"

#include "ui/dialogs.h"
#include "ui/settings/download_panel.h"
#include "ui/settings/form.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace retort {

ModelForm::ModelForm(Engine& engine, const std::optional<ModelOptions>& options, Choices choices)
    : m_engine(engine), m_presets(modelPresets()), m_form(formLayout(this)), m_preset(new QComboBox),
      m_url(new QLineEdit), m_model(new QLineEdit), m_key(new QLineEdit), m_browse(new Button(tr("File…"))),
      m_forget(new Button(tr("Forget"))), m_download(new DownloadPanel)
{
    if (choices == Choices::ServersOnly)
        m_presets.removeIf([](const ModelPreset& preset) { return preset.options.provider == Provider::Local; });
    m_presets << ModelPreset{tr("Other Chat Completions server"), {Provider::OpenAi}}
              << ModelPreset{tr("Other Anthropic Messages server"), {Provider::Anthropic}};
    for (const ModelPreset& preset : std::as_const(m_presets))
        m_preset->addItem(preset.name);
    m_key->setEchoMode(QLineEdit::Password);
    m_url->setAccessibleName(tr("Address"));
    m_model->setAccessibleName(tr("Model"));
    m_key->setAccessibleName(tr("Key"));
    m_form->addRow(tr("Provider"), m_preset);
    m_form->addRow(tr("Address"), m_url);
    m_form->addRow(tr("Model"), holding(row({m_model, m_browse})));
    m_form->addRow(tr("Key"), holding(row({m_key, m_forget})));
    m_form->addRow(QString(), m_download);

    const ModelOptions shown = withDefaults(options.value_or(m_presets.first().options));
    const auto match = std::ranges::find_if(m_presets, [&](const ModelPreset& preset) {
        return preset.options.provider == shown.provider &&
               (preset.options.baseUrl.isEmpty() || keyOrigin(preset.options) == keyOrigin(shown));
    });
    m_preset->setCurrentIndex(int(match - m_presets.begin()));
    m_url->setText(shown.baseUrl);
    m_model->setText(options ? options->model : QString());

    connect(m_preset, &QComboBox::currentIndexChanged, this, &ModelForm::choosePreset);
    connect(m_url, &QLineEdit::textChanged, this, &ModelForm::refresh);
    connect(m_model, &QLineEdit::editingFinished, this, &ModelForm::refresh);
    connect(m_forget, &Button::clicked, this, [this] {
        m_engine.forgetKey(typed());
        refresh();
    });
    connect(m_browse, &Button::clicked, this, [this] {
        chooseFiles(this, tr("Models (*.gguf)"), [this](const QStringList& paths) {
            m_model->setText(paths.value(0));
            refresh();
        });
    });
    refresh();
}

void ModelForm::choosePreset()
{
    m_model->clear();
    // A key typed for one server must not go to another.
    m_key->clear();
    m_url->setText(m_presets.at(m_preset->currentIndex()).options.baseUrl);
    refresh();
}

ModelOptions ModelForm::typed() const
{
    const Provider provider = m_presets.at(m_preset->currentIndex()).options.provider;
    return {provider, provider == Provider::Local ? QString() : m_url->text().trimmed(), m_model->text().trimmed()};
}

Result<ModelOptions> ModelForm::options() const
{
    const QUrl url(typed().baseUrl);
    if (typed().provider != Provider::Local && (!url.scheme().startsWith("http") || url.host().isEmpty()))
        return failure(tr("Give the server's address, starting with https:// or http://."));
    if (!url.userInfo().isEmpty())
        return failure(tr("Take the password out of the address, which is stored as plain text. Give it as the key."));
    return typed();
}

QString ModelForm::key() const
{
    return m_key->text().trimmed();
}

void ModelForm::refresh()
{
    const ModelOptions options = typed();
    const bool local = options.provider == Provider::Local;
    const bool known = local || !options.baseUrl.isEmpty();
    m_form->setRowVisible(m_url, !local);
    m_form->setRowVisible(m_key->parentWidget(), !local);
    m_form->setRowVisible(m_download, local);
    m_browse->setVisible(local);
    const QString usual = known ? withDefaults({options.provider, options.baseUrl}).model : QString();
    m_model->setPlaceholderText(usual.isEmpty() ? tr("The server's first model") : usual);
    if (local)
        return m_download->setModel(options.model);

    const bool stored = known && m_engine.hasStoredKey(options);
    m_forget->setVisible(stored);
    if (stored)
        m_key->setPlaceholderText(tr("Stored"));
    else if (known && !keyFromEnvironment(options).isEmpty())
        m_key->setPlaceholderText(tr("Taken from the environment"));
    else
        m_key->setPlaceholderText(tr("Kept in your system's keychain"));
}

} // namespace retort
