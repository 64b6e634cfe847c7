#include "ui/window/start_trouble.h"

#include "core/base/async.h"
#include "core/chat/history_repair.h"
#include "ui/kit/button.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QUrl>
#include <QtConcurrentRun>

namespace retort {
namespace {

bool isSound(const StartTrouble::Opened& opened)
{
    return opened && (*opened)->chats().store().damage().isEmpty();
}

} // namespace

std::unique_ptr<Engine> StartTrouble::settle(const QString& dataFolder, Opened opened)
{
    if (isSound(opened))
        return std::move(*opened);
    StartTrouble dialog(dataFolder, std::move(opened));
    // There is no window yet that this could block.
    return dialog.exec() == Accepted ? dialog.takeEngine() : nullptr;
}

StartTrouble::StartTrouble(QString dataFolder, Opened opened)
    : m_dataFolder(std::move(dataFolder)), m_opened(std::move(opened)), m_heading(plainLabel()), m_detail(plainLabel()),
      m_action(new Button({}, Look::Primary)), m_read(new Button(tr("Open read-only")))
{
    m_heading->setFont(Button::fontFor(Look::Heading));
    m_detail->setWordWrap(true);
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_detail->setMinimumWidth(theme::scaled(520));
    auto* folder = new Button(tr("Show in folder"));
    auto* quit = new Button(tr("Quit"));
    setLayout(column({m_heading, m_detail, holding(row({folder, nullptr, quit, m_read, m_action}))}, 14));
    layout()->setContentsMargins(20, 20, 20, 20);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    m_action->setDefault(true);

    connect(folder, &Button::clicked, this, [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_dataFolder)); });
    connect(quit, &Button::clicked, this, &QDialog::reject);
    connect(m_read, &Button::clicked, this, &QDialog::accept);
    connect(m_action, &Button::clicked, this, &StartTrouble::act);
    explain();
}

void StartTrouble::reject()
{
    // A repair is left to finish.
    if (m_action->isEnabled())
        QDialog::reject();
}

void StartTrouble::explain()
{
    if (settingsAreDamaged(Settings::pathIn(m_dataFolder))) {
        present(tr("The settings are damaged"),
                m_opened.error_or(QString()) + "\n\n" +
                    tr("Retort can keep that file under another name and start with the default settings. Your chats "
                       "are not touched."),
                tr("Start with the defaults"), Remedy::SetSettingsAside);
    } else if (const QString path = historyPath(m_dataFolder); HistoryFile::isMarkedDamaged(path)) {
        present(tr("The history is damaged"),
                tr("Parts of %1 cannot be read, so nothing more is written to it.").arg(path) + "\n\n" +
                    tr("A repair copies all that can be read into a new history, and keeps the damaged files. If you "
                       "have a backup, you can quit and put that in its place instead."),
                tr("Repair"), Remedy::RepairHistory);
    } else {
        present(tr("Retort cannot start"), m_opened.error_or(QString()), tr("Try again"), Remedy::TryAgain);
    }
}

void StartTrouble::present(const QString& heading, const QString& detail, const QString& action, Remedy remedy)
{
    m_remedy = remedy;
    m_heading->setText(heading);
    m_detail->setText(detail);
    m_read->setVisible(m_opened.has_value());
    m_action->setLabel(action);
    m_action->setEnabled(true);
    m_action->setFocus();
}

void StartTrouble::act()
{
    m_opened = failure({});
    if (m_remedy == Remedy::RepairHistory) {
        present(m_heading->text(), tr("Repairing…"), m_action->text(), m_remedy);
        m_action->setEnabled(false);
        whenDone(QtConcurrent::run(&repairHistory, historyPath(m_dataFolder)), this,
                 [this](const Result<QString>& report) { onMended(report); });
    } else if (m_remedy == Remedy::SetSettingsAside) {
        onMended(setSettingsAside(Settings::pathIn(m_dataFolder)));
    } else {
        m_opened = Engine::open(m_dataFolder);
        isSound(m_opened) ? accept() : explain();
    }
}

void StartTrouble::onMended(const Result<QString>& report)
{
    if (report)
        present(tr("Retort can start now"), *report, tr("Continue"), Remedy::TryAgain);
    else
        present(m_heading->text(), report.error(), tr("Try again"), Remedy::TryAgain);
}

} // namespace retort
