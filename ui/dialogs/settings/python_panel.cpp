#include "ui/dialogs/settings/python_panel.h"

#include "core/base/async.h"
#include "core/base/platform/paths.h"
#include "core/sandbox/backend.h"
#include "core/session/chat_session.h"
#include "core/session/open_chats.h"

#include <QFile>

namespace retort {

using theme::Tone;

bool PythonPanel::isOutdated()
{
    return QFile::exists(platform::pythonIn(PythonSetup::folder())) && !PythonSetup::isInstalled();
}

PythonPanel::PythonPanel(OpenChats& chats) : m_chats(chats)
{
    connect(&m_setup, &PythonSetup::progressed, this,
            [this](const QString& text) { present(text, Tone::Accent, tr("Cancel")); });
    connect(this, &Banner::actionClicked, this, [this] {
        if (!m_setup.isRunning())
            return install();
        m_setup.cancel();
        offer();
    });
    if (m_wasMissing)
        offer();
}

void PythonPanel::install()
{
    present(tr("Installing Python…"), Tone::Accent, tr("Cancel"));
    whenDone(m_setup.start(), this, [this](const Result<>& done) {
        if (!done)
            return present(done.error(), Tone::Bad, tr("Try again"));
        present(tr("Python and the analysis packages are installed."), Tone::Good);
        if (m_wasOutdated)
            restartSandboxes();
        emit installed();
    });
}

/// The Python that they were started with is gone.
void PythonPanel::restartSandboxes()
{
    for (ChatSession* chat : m_chats.all()) {
        if (chat->settings().python.isEmpty() && !backendOf(chat->settings().sandbox).takesImage)
            chat->restartSandbox();
    }
}

void PythonPanel::offer()
{
    if (m_wasOutdated)
        return present(tr("Retort's Python lacks analysis packages that this version adds. Updating it restarts the "
                          "sandboxes of open chats."),
                       Tone::Accent, tr("Update Python"));
    present(tr("Retort can install a Python of its own, with pandas, matplotlib and the other analysis packages. "
               "Settings also takes an interpreter or virtual environment of yours."),
            Tone::Accent, tr("Install Python"));
}

} // namespace retort
