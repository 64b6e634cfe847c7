#include "ui/dialogs/settings/sandbox_prompt.h"

#include "core/base/async.h"
#include "core/engine/choose_sandbox.h"
#include "core/sandbox/backend.h"
#include "ui/dialogs/settings/python_panel.h"
#include "ui/dialogs/settings/sandbox_choice.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>

namespace retort {

SandboxPrompt::SandboxPrompt(Engine& engine, ChatSession& chat)
    : m_engine(engine), m_chat(chat), m_undecided(new Banner), m_problem(new Banner)
{
    auto* python = new PythonPanel(engine.chats());
    m_pythonIsOutdated = PythonPanel::isOutdated();
    m_python = holding(column({python}));
    setLayout(column({m_undecided, m_problem, m_python}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(m_undecided, &Banner::actionClicked, this, &SandboxPrompt::choose);
    connect(m_problem, &Banner::actionClicked, m_problem, &Banner::clear);
    connect(python, &PythonPanel::installed, this, [this] { retryWithSandbox(m_chat); });
    connect(&chat, &ChatSession::infoChanged, this, &SandboxPrompt::refresh);
    refresh();
}

void SandboxPrompt::refresh()
{
    const ChatSettings& settings = m_chat.settings();
    const SandboxBackend& backend = backendOf(settings.sandbox);
    const QString text = tr("Windows has no built-in sandbox. No code runs until you choose where it should.");
    m_undecided->present(backend.exists() ? QString() : text, theme::Tone::Warning, tr("Choose a sandbox…"));
    const bool needsIt = !backend.isConfined || (m_pythonIsOutdated && !backend.takesImage);
    m_python->setVisible(needsIt && settings.python.isEmpty());
}

void SandboxPrompt::choose()
{
    auto* dialog = new SandboxChoice(m_engine, m_chat.folders().workspace, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &SandboxChoice::chosen, this, &SandboxPrompt::adopt);
    dialog->open();
}

void SandboxPrompt::adopt(SandboxKind kind, const QString& cloudKey)
{
    if (!cloudKey.isEmpty())
        whenDone(m_engine.keys().storeForCloud(cloudKey), this, [this](const Result<>& stored) { report(stored); });
    report(chooseSandbox(m_engine, m_chat, kind));
}

void SandboxPrompt::report(const Result<>& result)
{
    if (!result)
        m_problem->present(result.error(), theme::Tone::Warning, tr("Dismiss"));
}

} // namespace retort
