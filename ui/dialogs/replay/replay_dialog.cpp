#include "ui/dialogs/replay/replay_dialog.h"

#include "core/features/replay/replayer.h"
#include "core/sandbox/backend.h"
#include "core/session/chat_session.h"
#include "ui/dialogs/replay/findings_list.h"
#include "ui/dialogs/replay/hosts_choice.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QDialog>
#include <QProgressBar>

namespace retort {
namespace {

constexpr qsizetype maxLeftOutNamed = 4;

class ReplayDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ReplayDialog)

public:
    ReplayDialog(ReplayPlan plan, const ChatServices& services, QWidget* parent)
        : QDialog(parent), m_plan(std::move(plan)), m_services(services),
          m_hosts(new HostsChoice(hostsReached(m_plan.log))), m_progress(new QProgressBar), m_status(new Banner),
          m_runs(new FindingsList(tr("Runs"), {tr("Matches"), tr("Differs"), tr("Not compared"), tr("Left out")})),
          m_close(new Button(tr("Cancel"))), m_start(new Button(tr("Replay"), Look::Primary))
    {
        setWindowTitle(tr("Replay this chat"));
        m_cost = plainLabel(describeCost());
        m_cost->setFont(theme::boldFont());
        m_cost->setWordWrap(true);
        m_explanation = mutedLabel(explain());
        setLayout(column(
            {m_cost, m_explanation, m_hosts, m_progress, m_status, m_runs, holding(row({nullptr, m_close, m_start}))},
            theme::space::large));
        layout()->setContentsMargins(theme::space::page, theme::space::page, theme::space::page, theme::space::large);
        m_progress->setAccessibleName(tr("Progress"));
        m_progress->setTextVisible(false);
        m_progress->setRange(0, int(m_plan.steps.size()));
        m_progress->hide();
        m_runs->hide();
        m_start->setDefault(true);
        setMinimumWidth(620);
        resize(minimumWidth(), layout()->totalHeightForWidth(minimumWidth()));
        connect(m_close, &Button::clicked, this, &ReplayDialog::reject);
        connect(m_start, &Button::clicked, this, &ReplayDialog::start);
    }

    /// During a replay, this cancels it and the dialog stays, with the results so far.
    void reject() override
    {
        m_isCancelled = true;
        m_replayer ? m_replayer->cancel() : QDialog::reject();
    }

private:
    QString describeCost() const
    {
        const int seconds = int(std::min(m_plan.seconds(), 1e9));
        const QString time = seconds < 1     ? tr("The first time took less than a second.")
                             : seconds < 120 ? tr("The first time took %n second(s).", nullptr, seconds)
                                             : tr("The first time took %Ln minute(s).", nullptr, seconds / 60);
        return tr("%Ln cell(s) will run again.", nullptr, int(m_plan.steps.size())) + ' ' + time;
    }

    QString explain() const
    {
        QStringList lines{tr("They run from the original inputs in a fresh sandbox, with no model, and their output "
                             "and files are compared with the first time. The chat and its files do not change.")};
        if (!backendOf(m_plan.chat.settings.sandbox).isConfined)
            lines << tr("This chat ran without a sandbox, and is replayed in the local sandbox.");
        return (lines + m_plan.leftOut.mid(0, maxLeftOutNamed)).join('\n') +
               (m_plan.leftOut.size() > maxLeftOutNamed ? " …" : "");
    }

    void start()
    {
        m_plan.hosts = m_hosts->chosen();
        m_tally.notCompared = m_plan.cutShort;
        for (QWidget* widget : QWidgetList{m_cost, m_explanation, m_hosts, m_start})
            widget->hide();
        m_progress->setValue(0);
        m_progress->show();
        m_runs->show();
        m_close->setFocus();
        resize(width(), std::max(height(), 480));
        m_status->present(tr("Starting a fresh sandbox…"), theme::Tone::Neutral);

        m_replayer = new Replayer(m_plan, m_services);
        m_replayer->setParent(this);
        connect(m_replayer, &Replayer::progressed, this,
                [this](const QString& text) { m_status->present(text, theme::Tone::Neutral); });
        connect(m_replayer, &Replayer::stepBegan, this, [this](qsizetype index) {
            m_status->present(tr("Running cell %L1 of %L2…").arg(index + 1).arg(m_plan.steps.size()),
                              theme::Tone::Neutral);
        });
        connect(
            m_replayer, &Replayer::compared, this,
            [this](qsizetype index, const RunResult&, const RunComparison& comparison) { addRun(index, comparison); });
        whenDone(m_replayer->start(), this, [this](const Result<>& outcome) { finish(outcome); });
    }

    void addRun(qsizetype index, const RunComparison& comparison)
    {
        const bool matches = comparison.matches();
        m_tally.add(comparison);
        m_progress->setValue(int(index + 1));
        m_runs->add(matches                            ? tr("Matches")
                    : comparison.differences.isEmpty() ? tr("Not compared")
                                                       : tr("Differs"),
                    matches ? theme::Tone::Good : theme::Tone::Warning,
                    tr("Run %L1: %2").arg(index + 1).arg(cellName(m_plan.steps[index].proposal.code)),
                    comparison.findings());
    }

    void finish(const Result<>& outcome)
    {
        std::exchange(m_replayer, nullptr)->deleteLater();
        m_progress->hide();
        m_close->setLabel(tr("Close"));
        m_close->setDefault(true);
        for (const QString& sentence : std::as_const(m_plan.leftOut))
            m_runs->add(tr("Left out"), theme::Tone::Neutral, sentence, {});
        if (outcome)
            m_status->present(m_tally.summary(), m_tally.matches() ? theme::Tone::Good : theme::Tone::Warning);
        else
            m_status->present(tr("The replay did not finish. %1").arg(outcome.error()),
                              m_isCancelled ? theme::Tone::Neutral : theme::Tone::Bad);
    }

    ReplayPlan m_plan;
    const ChatServices& m_services;
    Replayer* m_replayer = nullptr;
    QLabel* m_cost = nullptr;
    QLabel* m_explanation = nullptr;
    HostsChoice* m_hosts;
    QProgressBar* m_progress;
    Banner* m_status;
    FindingsList* m_runs;
    Button* m_close;
    Button* m_start;
    ReplayTally m_tally;
    bool m_isCancelled = false;
};

} // namespace

void replayChat(ChatSession& chat, QWidget* parent)
{
    const ReplayPlan plan(chat.info(), chat.log(), chat.folders());
    if (const Result<> allowed = plan.check(); !allowed)
        return showMessage(parent, allowed.error());
    auto* dialog = new ReplayDialog(plan, chat.services(), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace retort
