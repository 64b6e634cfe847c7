#include "ui/settings/first_run_page.h"

#include "core/agent/sandbox_check.h"
#include "core/model/local_setup.h"
#include "ui/dialogs.h"
#include "ui/settings/download_panel.h"
#include "ui/settings/model_form.h"
#include "ui/settings/python_panel.h"
#include "ui/theme/flat_style.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QPainter>

namespace retort {
namespace {

namespace space = theme::space;

class Choice : public QWidget {
public:
    Choice(const QString& title, const QString& explanation, const QList<QWidget*>& parts)
    {
        QLabel* heading = plainLabel(title);
        heading->setFont(theme::titleFont());
        setLayout(column(QList<QWidget*>{heading, mutedLabel(explanation)} + parts, space::large));
        layout()->setContentsMargins(space::page, space::page, space::page, space::page);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        theme::drawRounded(painter, rect(), theme::cardRadius, {}, theme::colours().border);
    }
};

} // namespace

FirstRunPage::FirstRunPage(Engine& engine)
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
    auto* python = new PythonPanel;
    const auto check = [this, sandbox] {
        auto* local = new SandboxCheck({}, {}, this);
        connect(local, &SandboxCheck::finished, this, [sandbox](const Result<KernelInfo>& checked) {
            if (checked)
                sandbox->present(tr("The sandbox works. Code sees only the files you attach, and you are asked before "
                                    "it reaches the network."),
                                 theme::Tone::Good);
            else
                sandbox->present(checked.error(), theme::Tone::Bad);
        });
    };
    connect(python, &PythonPanel::installed, this, check);
    check();
    auto* skip = new Button(tr("Go on without a model"), Look::Link);
    connect(skip, &Button::clicked, this, &FirstRunPage::skipped);

    QLabel* lead =
        mutedLabel(tr("A model writes the code, you review it, and a sandbox runs it. First, choose the model."));
    QWidget* content =
        holding(column({nullptr, title, lead, holding(cards), python, sandbox, skip, nullptr}, space::large));
    content->setMaximumWidth(900);
    setWidget(holding(row({content}, space::page)));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

QWidget* FirstRunPage::localCard()
{
    auto* download = new DownloadPanel;
    download->setModel({});
    connect(download, &DownloadPanel::downloaded, this, [=, this] { emit chosen({Provider::Local, {}, download->model()}, {}); });
    auto* ownFile = new Button(tr("Use a GGUF file that I have…"), Look::Link);
    connect(ownFile, &Button::clicked, this, [=, this] {
        chooseFiles(this, tr("Models (*.gguf)"), [=, this](const QStringList& paths) {
            if (LocalSetup::isComplete(paths.value(0)))
                emit chosen({Provider::Local, {}, paths.value(0)}, {});
            else
                download->setModel(paths.value(0));
        });
    });
    return new Choice(tr("On this computer"),
                      tr("Download an open model once. It needs no account, and your data stays here. It is slower and "
                         "less able than the large hosted models."),
                      {ownFile, nullptr, download});
}

QWidget* FirstRunPage::serverCard(Engine& engine)
{
    auto* form = new ModelForm(engine, {}, ModelForm::Choices::ServersOnly);
    auto* problem = new Banner;
    auto* use = new Button(tr("Use this model"), Look::Primary);
    connect(use, &Button::clicked, this, [=, this] {
        if (const Result<ModelOptions> options = form->options())
            emit chosen(*options, form->key());
        else
            problem->present(options.error(), theme::Tone::Bad);
    });
    return new Choice(
        tr("With a key or a server"),
        tr("The server gets your messages, the first lines of attached files, and what code prints or plots."),
        {form, problem, use});
}

} // namespace retort
