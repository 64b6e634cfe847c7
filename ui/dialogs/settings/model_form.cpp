#include "ui/dialogs/settings/model_form.h"

#include "core/model/model_probe.h"
#include "core/model/server_address.h"
#include "ui/dialogs/form.h"
#include "ui/dialogs/settings/download_panel.h"
#include "ui/dialogs/settings/local_model_status.h"
#include "ui/dialogs/settings/profile_bar.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QStandardItemModel>

namespace retort {

ModelForm::ModelForm(Engine& engine, const std::optional<ModelOptions>& options, Choices choices)
    : m_engine(engine), m_presets(modelPresets()), m_form(formLayout(this)), m_preset(new QComboBox),
      m_url(new QLineEdit), m_model(new QLineEdit), m_key(new QLineEdit), m_browse(new Button(tr("File…"))),
      m_forget(new Button(tr("Forget"))), m_download(new DownloadPanel),
      m_status(new LocalModelStatus(engine.models())), m_sight(new QComboBox), m_effort(new QComboBox),
      m_workspace(new QLineEdit), m_list(new Button(tr("List models"))), m_outcome(new Banner)
{
    if (choices == Choices::ServersOnly)
        m_presets.removeIf([](const ModelPreset& preset) { return preset.options.provider == Provider::Local; });
    m_presets << ModelPreset{tr("Other Chat Completions server"), {Provider::OpenAi}}
              << ModelPreset{tr("Other Responses API server"), {Provider::Responses}}
              << ModelPreset{tr("Other Anthropic Messages server"), {Provider::Anthropic}};
    for (const ModelPreset& preset : std::as_const(m_presets))
        m_preset->addItem(preset.name);
    m_sight->addItems({QString(), tr("Send charts to the model"), tr("Send none")});
    m_effort->addItems({tr("The model's default"), tr("None"), tr("Minimal"), tr("Low"), tr("Medium"), tr("High"),
                        tr("Extra high"), tr("Maximum")});
    m_effort->setToolTip(tr("More effort takes longer and costs more. Not every model has every level."));
    m_effort->setAccessibleName(tr("Reasoning effort"));
    m_workspace->setPlaceholderText(tr("Only for a key that reaches several workspaces"));
    m_workspace->setAccessibleName(tr("Workspace ID"));
    auto* tryIt = new Button(tr("Test"));
    tryIt->setTip(tr("Ask the model for one word"));
    m_list->setTip(tr("Ask the server for its models"));
    m_preset->setAccessibleName(tr("Provider"));
    m_sight->setAccessibleName(tr("Pictures"));
    m_key->setEchoMode(QLineEdit::Password);
    m_url->setAccessibleName(tr("Address"));
    m_model->setAccessibleName(tr("Model"));
    m_key->setAccessibleName(tr("Key"));
    if (choices == Choices::All)
        addProfiles();
    m_form->addRow(tr("Provider"), m_preset);
    m_form->addRow(tr("Address"), m_url);
    m_form->addRow(tr("Model"), holding(row({m_model, m_browse, m_list, tryIt})));
    m_form->addRow(tr("Key"), holding(row({m_key, m_forget})));
    m_form->addRow(tr("Workspace ID"), m_workspace);
    m_form->addRow(QString(), m_download);
    m_form->addRow(QString(), m_status);
    m_form->addRow(m_outcome);
    m_form->addRow(tr("Reasoning effort"), m_effort);
    m_form->addRow(tr("Pictures"), m_sight);
    m_form->setRowVisible(m_sight, choices == Choices::All);

    connect(m_list, &Button::clicked, this, &ModelForm::fetchModels);
    connect(m_download, &DownloadPanel::downloaded, m_status, &LocalModelStatus::refresh);
    connect(tryIt, &Button::clicked, this, &ModelForm::test);
    connect(m_sight, &QComboBox::currentIndexChanged, this, &ModelForm::refresh);
    connect(m_effort, &QComboBox::currentIndexChanged, this, &ModelForm::refresh);
    connect(m_effort, &QComboBox::currentIndexChanged, this, &ModelForm::dropProbe);
    connect(m_workspace, &QLineEdit::editingFinished, this, &ModelForm::refresh);
    for (const QLineEdit* field : {m_url, m_model, m_key, m_workspace})
        connect(field, &QLineEdit::textChanged, this, &ModelForm::dropProbe);
    connect(m_url, &QLineEdit::textChanged, this, [this] { delete m_model->completer(); });
    connect(m_preset, &QComboBox::currentIndexChanged, this, &ModelForm::choosePreset);
    connect(m_url, &QLineEdit::textChanged, this, &ModelForm::refresh);
    connect(m_model, &QLineEdit::editingFinished, this, &ModelForm::refresh);
    connect(m_forget, &Button::clicked, this, [this] {
        m_engine.keys().forget(typed());
        refresh();
    });
    connect(m_browse, &Button::clicked, this, [this] {
        chooseFiles(this, tr("Choose a model file"), tr("Models (*.gguf)"), [this](const QStringList& paths) {
            m_model->setText(paths.value(0));
            refresh();
        });
    });
    present(options);
}

void ModelForm::addProfiles()
{
    m_profiles = new ProfileBar(m_engine, [this] {
        return options().transform([this](const ModelOptions& model) {
            if (!m_mode)
                return ModelProfile{{}, model};
            const int tokens = m_context->value() == 0 ? 0 : std::max(m_context->value(), contextRange.least);
            return ModelProfile{{}, model, ProposalMode(m_mode->currentIndex()), tokens};
        });
    });
    m_form->addRow(tr("Profile"), m_profiles);
    connect(m_profiles, &ProfileBar::picked, this, [this](const ModelProfile& profile) {
        present(profile.model);
        if (m_mode) {
            m_mode->setCurrentIndex(int(profile.mode));
            m_context->setValue(profile.contextTokens);
        }
    });
    connect(m_profiles, &ProfileBar::failed, this,
            [this](const QString& reason) { m_outcome->present(reason, theme::Tone::Bad); });
    // The profile must work even if the form goes on to another server, or is cancelled.
    connect(m_profiles, &ProfileBar::saved, this, [this] {
        if (key().isEmpty())
            return;
        whenDone(m_engine.keys().store(typed(), key()), this, [this](const Result<>& stored) {
            if (!stored)
                m_outcome->present(stored.error());
        });
    });
}

void ModelForm::includeInProfiles(QComboBox* mode, QSpinBox* context)
{
    m_mode = mode;
    m_context = context;
    connect(mode, &QComboBox::currentIndexChanged, this, &ModelForm::refresh);
    connect(context, &QSpinBox::valueChanged, this, &ModelForm::refresh);
    refresh();
}

void ModelForm::present(const std::optional<ModelOptions>& options)
{
    const ModelOptions shown = withDefaults(options.value_or(m_presets.first().options));
    const auto match = std::ranges::find_if(m_presets, [&](const ModelPreset& preset) {
        return preset.options.provider == shown.provider &&
               (preset.options.baseUrl.isEmpty() || keyOrigin(preset.options) == keyOrigin(shown));
    });
    m_preset->setCurrentIndex(int(match - m_presets.begin()));
    m_key->clear();
    m_url->setText(shown.baseUrl);
    m_model->setText(options ? options->model : QString());
    m_sight->setCurrentIndex(int(shown.sight));
    m_effort->setCurrentIndex(int(shown.effort));
    m_workspace->setText(shown.anthropicWorkspace);
    refresh();
}

void ModelForm::dropProbe()
{
    m_probe.cancel();
    m_outcome->clear();
}

void ModelForm::probe(const QString& progress, const Question& ask)
{
    dropProbe();
    const Result<ModelOptions> model = options();
    if (!model)
        return m_outcome->present(model.error(), theme::Tone::Bad);
    m_outcome->present(progress, theme::Tone::Neutral);
    QObject* owner = m_probe.renew();
    whenDone(key().isEmpty() ? m_engine.keys().forModel(*model) : readyFuture(key()), owner,
             [ask, model, owner](const QString& known) { ask(*model, known, owner); });
}

void ModelForm::fetchModels()
{
    probe(tr("Asking the server for its models…"),
          [this](const ModelOptions& model, const QString& key, QObject* owner) {
              whenDone(describeModels(m_engine.models(), model, key, owner), owner,
                       [this](const Result<QList<ListedModel>>& listed) {
                           if (listed)
                               offerModels(*listed);
                           else
                               m_outcome->present(listed.error(), theme::Tone::Bad);
                       });
          });
}

void ModelForm::offerModels(const QList<ListedModel>& listed)
{
    m_outcome->clear();
    delete m_model->completer();
    auto* choices = new QCompleter(m_model);
    auto* items = new QStandardItemModel(choices);
    for (const auto& [name, remoteHost] : listed) {
        auto* item = new QStandardItem(remoteHost.isEmpty() ? name : tr("%1 (remote: %2)").arg(name, remoteHost));
        item->setData(name, Qt::UserRole);
        items->appendRow(item);
    }
    choices->setModel(items);
    // The list shows the label, and the field gets the bare name.
    choices->setCompletionRole(Qt::UserRole);
    choices->setFilterMode(Qt::MatchContains);
    choices->setCaseSensitivity(Qt::CaseInsensitive);
    choices->setMaxVisibleItems(12);
    m_model->setCompleter(choices);
    connect(choices, qOverload<const QString&>(&QCompleter::activated), this, &ModelForm::refresh,
            Qt::QueuedConnection);
    m_model->setFocus();
    m_model->selectAll();
    choices->complete();
}

void ModelForm::test()
{
    probe(tr("Waiting for the model…"), [this](const ModelOptions& model, const QString& key, QObject* owner) {
        whenDone(testModel(m_engine.models(), model, key, owner), owner, [this](const Result<>& works) {
            m_outcome->present(works ? tr("The model answers.") : works.error(),
                               works ? theme::Tone::Good : theme::Tone::Bad);
            if (works && typed().provider == Provider::Local)
                m_status->measure();
        });
    });
}

void ModelForm::choosePreset()
{
    m_model->clear();
    // A key typed for one server must not go to another.
    m_key->clear();
    m_sight->setCurrentIndex(int(Sight::Automatic));
    m_effort->setCurrentIndex(int(Effort::Default));
    m_workspace->clear();
    dropProbe();
    const ModelOptions& preset = m_presets.at(m_preset->currentIndex()).options;
    m_url->setText(preset.provider == Provider::Azure ? withDefaults(preset).baseUrl : preset.baseUrl);
    refresh();
}

ModelOptions ModelForm::typed() const
{
    const Provider provider = m_presets.at(m_preset->currentIndex()).options.provider;
    return {provider,
            provider == Provider::Local ? QString() : m_url->text().trimmed(),
            m_model->text().trimmed(),
            Sight(m_sight->currentIndex()),
            Effort(m_effort->currentIndex()),
            m_workspace->text().trimmed()};
}

Result<ModelOptions> ModelForm::options() const
{
    return checkServerAddress(typed()).transform([this] { return typed(); });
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
    m_form->setRowVisible(m_workspace, options.provider == Provider::Anthropic);
    // The first page, which has no profiles, asks only for what a chat needs.
    m_form->setRowVisible(m_effort, !local && m_profiles);
    m_form->setRowVisible(m_download, local);
    m_form->setRowVisible(m_status, local);
    m_browse->setVisible(local);
    m_list->setVisible(!local);
    const bool onAzure = options.provider == Provider::Azure;
    m_url->setPlaceholderText(onAzure ? tr("The endpoint of your project or resource") : QString());
    const bool sees = known && canSee({options.provider, options.baseUrl, options.model});
    m_sight->setItemText(0, sees ? tr("Automatic: charts are sent to this model")
                                 : tr("Automatic: none are sent to this model"));
    if (m_profiles)
        m_profiles->refresh();
    const QString usual = known ? withDefaults({options.provider, options.baseUrl}).model : QString();
    m_model->setPlaceholderText(usual.isEmpty() ? tr("The server's first model") : usual);
    if (local) {
        m_status->setModel(options.model);
        return m_download->setModel(options.model);
    }

    const bool stored = known && m_engine.keys().hasStored(options);
    m_forget->setVisible(stored);
    if (stored)
        m_key->setPlaceholderText(tr("Stored"));
    else if (known && !keyFromEnvironment(options).isEmpty())
        m_key->setPlaceholderText(tr("Taken from the environment"));
    else if (onAzure)
        m_key->setPlaceholderText(tr("A key or a token; empty uses your az login"));
    else
        m_key->setPlaceholderText(tr("Kept in your system's keychain"));
}

} // namespace retort
