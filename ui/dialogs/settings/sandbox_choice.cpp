#include "ui/dialogs/settings/sandbox_choice.h"

#include "core/base/async.h"
#include "core/sandbox/backends/container/container_engine.h"
#include "ui/kit/banner.h"
#include "ui/kit/choice_card.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace retort {

namespace space = theme::space;
using theme::Tone;

SandboxChoice::SandboxChoice(Engine& engine, const QString& workspace, QWidget* parent)
    : QDialog(parent), m_problem(new Banner)
{
    setWindowTitle(tr("Choose where code runs"));
    QBoxLayout* cards = row({});
    cards->setSpacing(space::large);
    for (QWidget* card : {containerCard(workspace), cloudCard(engine), hostCard()})
        cards->addWidget(card, 1);
    auto* later = new Button(tr("Not now"));
    connect(later, &Button::clicked, this, &QDialog::reject);

    QLabel* lead = mutedLabel(tr("A sandbox keeps the model's code away from your files and your network. New chats "
                                 "will use the same choice, and you can change it in the settings."));
    QWidget* choices = holding(cards);
    QBoxLayout* page = column({lead, choices, m_problem, holding(row({nullptr, later}))}, space::large);
    page->setStretchFactor(choices, 1);
    page->setContentsMargins(space::page, space::page, space::page, space::page);
    setLayout(page);
    resizeOnScreen(*this, {theme::scaled(900), 0});
    // With room for a problem, since a window does not grow for text that wraps.
    resizeOnScreen(*this, {width(), heightForWidth(width()) + theme::scaled(64)});
}

QWidget* SandboxChoice::containerCard(const QString& workspace)
{
    const Result<ContainerEngine> found = ContainerEngine::find(workspace);
    auto* use = new Button(tr("Use Docker or Podman"), found ? Look::Primary : Look::Plain);
    connect(use, &Button::clicked, this, [this, workspace] {
        if (ContainerEngine::find(workspace))
            finish(SandboxKind::Docker);
        else
            m_problem->present(
                tr("Neither was found. Install Docker Desktop or Podman, start it, and then start Retort again."),
                Tone::Bad);
    });
    QLabel* state = mutedLabel(
        found ? tr("%1 is installed. Its first run builds an image, which takes some minutes.").arg(found->name())
              : tr("Neither is installed yet."));
    return new ChoiceCard(
        tr("In a container"),
        tr("Docker Desktop or Podman runs the code on this computer. The code sees only a copy of the chat's "
           "files, and you are asked before it reaches the network."),
        {nullptr, state, use});
}

QWidget* SandboxChoice::cloudCard(Engine& engine)
{
    auto* key = new QLineEdit;
    key->setAccessibleName(tr("E2B key"));
    key->setPlaceholderText(tr("Your E2B key"));
    key->setEchoMode(QLineEdit::Password);
    auto* use = new Button(tr("Use E2B"));
    connect(key, &QLineEdit::returnPressed, use, &Button::click);
    connect(use, &Button::clicked, this, [this, key, &engine] {
        if (const QString typed = key->text().trimmed(); !typed.isEmpty())
            return finish(SandboxKind::E2b, typed);
        whenDone(engine.keys().forCloud(), this, [this, key](const QString& known) {
            if (!known.isEmpty())
                return finish(SandboxKind::E2b);
            m_problem->present(tr("E2B needs a key. Copy one from your E2B account."), Tone::Bad);
            key->setFocus();
        });
    });
    return new ChoiceCard(
        tr("In the cloud"),
        tr("E2B runs the code on its servers, so there is nothing to install. It needs an account, gets "
           "the chat's files, and charges for the time."),
        {nullptr, key, use});
}

QWidget* SandboxChoice::hostCard()
{
    auto* warning = new Banner;
    warning->present(tr("Code can read, change and send anything that you can."), Tone::Bad);
    auto* use = new Button(tr("Use no sandbox…"));
    connect(use, &Button::clicked, this, [this] {
        confirm(
            this, tr("Run code without a sandbox?"),
            tr("Code will run as you, with all your files and your network. A model can be misled by a file or a web "
               "page into writing harmful code, and the allow-list is only a check, not a barrier. Read the code "
               "before you run it."),
            tr("Run code without a sandbox"), [this] { finish(SandboxKind::Host); });
    });
    return new ChoiceCard(
        tr("Without a sandbox"),
        tr("Needs neither Docker nor an account. Retort asks before every run, and checks Python against "
           "an allow-list of analysis packages."),
        {nullptr, warning, use});
}

void SandboxChoice::finish(SandboxKind kind, const QString& cloudKey)
{
    emit chosen(kind, cloudKey);
    accept();
}

} // namespace retort
