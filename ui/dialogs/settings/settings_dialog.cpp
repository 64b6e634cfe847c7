#include "ui/dialogs/settings/settings_dialog.h"

#include "core/model/local/model_download.h"
#include "ui/dialogs/form.h"
#include "ui/dialogs/settings/allow_list_form.h"
#include "ui/dialogs/settings/appearance_form.h"
#include "ui/dialogs/settings/databases_page.h"
#include "ui/dialogs/settings/instructions_form.h"
#include "ui/dialogs/settings/limits_form.h"
#include "ui/dialogs/settings/model_form.h"
#include "ui/dialogs/settings/network_page.h"
#include "ui/dialogs/settings/packages_page.h"
#include "ui/dialogs/settings/sandbox_form.h"
#include "ui/dialogs/settings/storage_page.h"
#include "ui/dialogs/settings/tools_page.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QShortcut>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTabBar>

namespace retort {

SettingsDialog::SettingsDialog(Engine& engine, ChatSession& chat, const ChatSettings& settings, Scope scope, Page page,
                               QWidget* parent)
    : QDialog(parent), m_engine(engine), m_original(settings),
      m_model(new ModelForm(engine, settings.model, ModelForm::Choices::All)), m_modelAtFirst(m_model->options()),
      m_sandbox(new SandboxForm(engine, chat, settings)), m_limits(new LimitsForm(settings)), m_mode(new QComboBox),
      m_context(numberField({0, contextRange.most}, settings.contextTokens, tr("tokens"), tr("Automatic"))),
      m_problem(new Banner)
{
    setWindowTitle(scope == Scope::Chat ? tr("This chat's settings") : tr("Settings"));
    m_mode->addItems({tr("By calling a tool"), tr("In Markdown fences (for models without tools)")});
    m_mode->setCurrentIndex(int(settings.mode));
    m_model->form().addRow(tr("Proposes code"), m_mode);
    m_model->form().addRow(tr("Context size"), m_context);
    m_model->includeInProfiles(m_mode, m_context);

    QTabBar* tabs = tabBar({tr("Model"), tr("Sandbox"), tr("Limits"), tr("Network"), tr("Packages"), tr("Tools"),
                            tr("Allow-list"), tr("Databases")});
    auto* pages = new QStackedWidget;
    pages->setContentsMargins(theme::space::page, theme::space::page, theme::space::page, theme::space::medium);
    pages->addWidget(holding(column({m_model, nullptr})));
    pages->addWidget(m_sandbox);
    pages->addWidget(m_limits);
    pages->addWidget(new NetworkPage(engine, chat));
    pages->addWidget(new PackagesPage(chat));
    pages->addWidget(new ToolsPage(engine, chat));
    pages->addWidget(m_allowList = new AllowListForm(settings));
    pages->addWidget(new DatabasesPage(engine, chat));
    if (scope == Scope::Program) {
        tabs->addTab(tr("Disk use"));
        tabs->addTab(tr("Instructions"));
        tabs->addTab(tr("Appearance"));
        pages->addWidget(m_storage = new StoragePage(engine, chat));
        pages->addWidget(m_instructions = new InstructionsForm(engine.settings().values()));
        pages->addWidget(m_appearance = new AppearanceForm(engine.settings().values()));
    }
    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    tabs->setCurrentIndex(page);
    const auto turn = [tabs](int by) {
        tabs->setCurrentIndex((tabs->currentIndex() + tabs->count() + by) % tabs->count());
    };
    // Spelled out, since X11 does not match the Backtab of QKeySequence::PreviousChild.
    for (const QKeyCombination keys : {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown})
        new QShortcut(QKeySequence(keys), this, [turn] { turn(1); });
    for (const QKeyCombination keys : {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp})
        new QShortcut(QKeySequence(keys), this, [turn] { turn(-1); });

    auto* cancel = new Button(tr("Cancel"));
    auto* save = new Button(tr("Save"), Look::Primary);
    save->setDefault(true);
    connect(cancel, &Button::clicked, this, &QDialog::reject);
    connect(save, &Button::clicked, this, &SettingsDialog::accept);
    QLabel* reach = mutedLabel(scope == Scope::Chat ? tr("For this chat only.")
                                                    : tr("For new chats. The open chat gets the model too."));
    reach->setWordWrap(false);
    // The other pages act at once, or on the whole program.
    const auto hasReach = [](int tab) { return tab <= LimitsTab || tab == AllowListTab; };
    connect(tabs, &QTabBar::currentChanged, reach, [=](int tab) { reach->setVisible(hasReach(tab)); });
    if (!hasReach(page))
        reach->hide();
    QBoxLayout* footer = row({reach, nullptr, cancel, save});
    footer->setContentsMargins(theme::space::page, theme::space::medium, theme::space::page, theme::space::large);
    setLayout(column({bar({tabs, nullptr}), rule(), pages, m_problem, holding(footer)}));
    resizeOnScreen(*this, {theme::scaled(820), theme::scaled(580)});
}

ChatSettings SettingsDialog::settings() const
{
    ChatSettings settings = m_original;
    m_sandbox->applyTo(settings);
    m_limits->applyTo(settings);
    m_allowList->applyTo(settings);
    settings.mode = ProposalMode(m_mode->currentIndex());
    settings.contextTokens = m_context->value() == 0 ? 0 : std::max(m_context->value(), contextRange.least);
    // The form always shows some model. Leaving it alone is no choice, unless its weights are there.
    const Result<ModelOptions> chosen = m_model->options();
    const bool usable = chosen && !settings.model && !localModelFile(chosen->model).isEmpty();
    if (chosen && (chosen != m_modelAtFirst || usable))
        settings.model = *chosen;
    return settings;
}

AppSettings SettingsDialog::appSettings() const
{
    AppSettings settings = m_engine.settings().values();
    if (m_appearance) {
        m_appearance->applyTo(settings);
        m_storage->applyTo(settings);
        m_instructions->applyTo(settings);
    }
    return settings;
}

QString SettingsDialog::key() const
{
    return m_model->key();
}

QString SettingsDialog::cloudKey() const
{
    return m_sandbox->typedCloudKey();
}

void SettingsDialog::accept()
{
    if (const Result<ModelOptions> chosen =
            (m_instructions ? m_instructions->check() : Result<>()).and_then([this] { return m_model->options(); }))
        QDialog::accept();
    else
        m_problem->present(chosen.error(), theme::Tone::Bad);
}

} // namespace retort
