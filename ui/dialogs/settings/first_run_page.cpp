#include "ui/dialogs/settings/first_run_page.h"

#include "core/base/platform/system.h"
#include "core/base/platform/system_hardware.h"
#include "core/model/local/local_choices.h"
#include "core/model/local/local_setup.h"
#include "core/session/sandbox_check.h"
#include "ui/dialogs/settings/download_panel.h"
#include "ui/dialogs/settings/model_form.h"
#include "ui/dialogs/settings/python_panel.h"
#include "ui/kit/banner.h"
#include "ui/kit/choice_card.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QRadioButton>
#include <QStyle>

namespace retort {

namespace space = theme::space;

FirstRunPage::FirstRunPage(Engine& engine)
    : m_python(new PythonPanel(engine.chats())), m_download(new DownloadPanel(tr("Chat with this model"))),
      m_lastStep(new Banner), m_skip(new Button(tr("Go on without a model"), Look::Link))
{
    QLabel* title = plainLabel(tr("Welcome to Retort"));
    QFont large = theme::titleFont();
    large.setPointSizeF(large.pointSizeF() * 1.6);
    title->setFont(large);
    QBoxLayout* cards = row({});
    cards->setSpacing(space::large);
    cards->addWidget(localCard(), 1);
    cards->addWidget(serverCard(engine), 1);

    auto* sandbox = new Banner;
    const auto check = [this, sandbox] {
        if (!platform::hasLocalSandbox()) {
            m_canChart = false;
            sandbox->present(tr("Windows has no built-in sandbox. After the model, you choose where code runs: in "
                                "Docker Desktop or Podman, in the E2B cloud, or unconfined on this computer."),
                             theme::Tone::Neutral);
            return;
        }
        auto* local = new SandboxCheck({}, {}, this);
        connect(local, &SandboxCheck::finished, this, [this, sandbox](const Result<KernelInfo>& checked) {
            m_canChart = checked && checked->packages.contains("pandas") && checked->packages.contains("matplotlib");
            if (checked)
                sandbox->present(tr("The sandbox works. Code sees only the files you attach, and you are asked before "
                                    "it reaches the network."),
                                 theme::Tone::Good);
            else
                sandbox->present(checked.error(), theme::Tone::Bad);
        });
    };
    connect(m_python, &PythonPanel::installed, this, [this, check] {
        if (m_choice)
            emit chosen(m_choice->first, m_choice->second);
        else
            check();
    });
    check();
    connect(m_skip, &Button::clicked, this, [this] {
        m_isSkipped = true;
        if (m_choice)
            emit chosen(m_choice->first, m_choice->second);
        else
            emit skipped();
    });

    QLabel* lead =
        mutedLabel(tr("A model writes the code, you review it, and a sandbox runs it. First, choose the model."));
    QWidget* content = holding(
        column({nullptr, title, lead, holding(cards), m_lastStep, m_python, sandbox, m_skip, nullptr}, space::large));
    content->setMaximumWidth(900);
    setWidget(holding(row({content}, space::page)));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

bool FirstRunPage::isBusy() const
{
    return m_download->isDownloading() || m_python->isInstalling();
}

// This page ends with the choice, and Python's installation would end with it.
void FirstRunPage::choose(const ModelOptions& options, const QString& key)
{
    if (PythonSetup::isInstalled() || ((m_canChart || m_isSkipped) && !m_python->isInstalling())) {
        emit chosen(options, key);
        return;
    }
    m_choice = {options, key};
    m_lastStep->present(tr("The model is chosen. The chat opens as soon as Python is installed."), theme::Tone::Good);
    m_skip->setLabel(tr("Go on without installing Python"));
    ensureWidgetVisible(m_skip);
}

QWidget* FirstRunPage::modelChoices()
{
    const QString recommended = recommendedChoice(platform::usableMemory()).hubName;
    QBoxLayout* rows = column({}, space::small);
    for (const LocalChoice& choice : localChoices()) {
        const bool suits = choice.hubName == recommended;
        auto* button = new QRadioButton(suits ? tr("%1 (best for this computer)").arg(choice.title) : choice.title);
        button->setAccessibleDescription(choice.needs());
        // The default is stored as no name, so that it follows later versions.
        const QString model = choice.hubName == defaultLocalModel() ? QString() : choice.hubName;
        connect(button, &QRadioButton::clicked, this, [this, model] { m_download->setModel(model); });
        if (suits)
            button->click();
        QLabel* needs = mutedLabel(choice.needs());
        needs->setContentsMargins(style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth) +
                                      style()->pixelMetric(QStyle::PM_RadioButtonLabelSpacing),
                                  0, 0, space::small);
        rows->addWidget(button, 0, Qt::AlignLeft);
        rows->addWidget(needs);
    }
    return holding(rows);
}

QWidget* FirstRunPage::localCard()
{
    connect(m_download, &DownloadPanel::downloaded, this, [=, this] {
        if (!m_choice)
            choose({Provider::Local, {}, m_download->model()}, {});
    });
    auto* ownFile = new Button(tr("Use a GGUF file that I have…"), Look::Link);
    connect(ownFile, &Button::clicked, this, [=, this] {
        chooseFiles(this, tr("Choose a model file"), tr("Models (*.gguf)"), [=, this](const QStringList& paths) {
            if (LocalSetup::isComplete(paths.value(0)) && !LocalSetup::mayImprove())
                choose({Provider::Local, {}, paths.value(0)}, {});
            else
                m_download->setModel(paths.value(0));
        });
    });
    return new ChoiceCard(
        tr("On this computer"),
        tr("Download an open model once. It needs no account, and your data stays here. It is slower and "
           "less able than the large hosted models."),
        {modelChoices(), ownFile, nullptr, m_download});
}

QWidget* FirstRunPage::serverCard(Engine& engine)
{
    auto* form = new ModelForm(engine, {}, ModelForm::Choices::ServersOnly);
    auto* problem = new Banner;
    auto* use = new Button(tr("Use this model"), Look::Primary);
    connect(use, &Button::clicked, this, [=, this] {
        if (const Result<ModelOptions> options = form->options())
            choose(*options, form->key());
        else
            problem->present(options.error(), theme::Tone::Bad);
    });
    return new ChoiceCard(
        tr("With a key or a server"),
        tr("The server gets your messages, the first lines of attached files, and what code prints or draws."),
        {form, problem, nullptr, use});
}

} // namespace retort
