#include "ui/dialogs/replay/new_data_dialog.h"

#include "core/engine/engine.h"
#include "core/features/replay/new_data_run.h"
#include "core/sandbox/backend.h"
#include "ui/dialogs/replay/findings_list.h"
#include "ui/dialogs/replay/hosts_choice.h"
#include "ui/dialogs/report/report_form.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QPointer>

namespace retort {
namespace {

void saveNewReport(const ChatSession& chat, const QString& title, ReportFormat format, const QString& path,
                   QWidget* owner)
{
    ReportJob job{chat.info(), chat.log(), chat.folders(), ReportChoice::read(chat.folders()), format, path};
    job.choice.title = title;
    std::ignore = job.choice.keep(job.folders);
    whenDone(writeReport(job, chat.data(), owner), owner, [owner, path](const Result<WrittenReport>& written) {
        showMessage(owner, written ? (describeSaved(path, written->gaps) + '\n' + written->drafts).trimmed()
                                   : written.error());
    });
}

class NewDataDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(NewDataDialog)

public:
    NewDataDialog(Engine& engine, ReplayPlan plan, const QStringList& paths, QWidget* parent,
                  std::function<void(ChatSession&)> show)
        : QDialog(parent), m_engine(engine), m_plan(std::move(plan)), m_show(std::move(show)), m_status(new Banner),
          m_files(new FindingsList(tr("New files"), {tr("Fits"), tr("Check")})),
          m_hosts(new HostsChoice(hostsReached(m_plan.log))),
          m_answers(new QCheckBox(tr("Have the model write the answers anew"))),
          m_savesReport(new QCheckBox(tr("Then save a report"))), m_report(new ReportForm),
          m_cancel(new Button(tr("Cancel"))), m_start(new Button(tr("Run"), Look::Primary))
    {
        setWindowTitle(tr("Run on new data"));
        QStringList lines{
            tr("The cells that succeeded run again on the new data, as a new chat that says which figures moved. "
               "This chat does not change.")};
        const bool hasAnswers = NewDataRun::hasAnswers(m_plan);
        const Result<> canAnswer = NewDataRun::checkAnswering(m_plan);
        if (NewDataRun::hasQueries(m_plan))
            lines << tr("Its queries are sent to the databases again. No write is repeated.");
        if (hasAnswers && !canAnswer)
            lines << canAnswer.error();
        if (!backendOf(m_plan.chat.settings.sandbox).isConfined)
            lines << tr("This chat ran without a sandbox. The new one uses the local sandbox.");
        setLayout(column({mutedLabel(lines.join('\n')), m_status, m_files, m_hosts, m_answers, m_savesReport, m_report,
                          holding(row({nullptr, m_cancel, m_start}))},
                         theme::space::large));
        layout()->setContentsMargins(theme::space::page, theme::space::page, theme::space::page, theme::space::large);
        setMinimumWidth(620);
        resize(minimumWidth(), 460);
        m_answers->setChecked(hasAnswers && canAnswer);
        m_answers->setVisible(m_answers->isChecked());
        m_report->hide();
        m_report->setTitle({}, tr("The new chat's title"));
        connect(m_savesReport, &QCheckBox::toggled, m_report, &ReportForm::setVisible);
        connect(m_savesReport, &QCheckBox::toggled, this, &NewDataDialog::offerStart);
        connect(m_report, &ReportForm::changed, this, &NewDataDialog::offerStart);
        m_start->setEnabled(false);
        m_status->present(tr("Comparing the columns…"), theme::Tone::Neutral);
        connect(m_cancel, &Button::clicked, this, &NewDataDialog::reject);
        connect(m_start, &Button::clicked, this, [this] {
            if (!m_savesReport->isChecked())
                return start({});
            const QString source = QFileInfo(m_data.substitutes.value(0).source).completeBaseName();
            chooseSavePath(this, tr("Save the report"), m_report->fileName(tr("%1 report").arg(source)),
                           [this](const QString& path) { start(path); });
        });

        auto* check = new NewDataCheck(m_plan, engine.data(), paths, this);
        whenDone(check->start(), this, [this](const Result<NewData>& found) {
            if (found)
                return present(*found);
            m_status->present(found.error(), theme::Tone::Bad);
            m_hosts->hide();
        });
    }

    void reject() override
    {
        if (m_run)
            m_run->stop();
        QDialog::reject();
    }

private:
    void present(const NewData& found)
    {
        m_data = found;
        for (const Substitute& substitute : found.substitutes) {
            const bool fits = substitute.changes.problems.isEmpty();
            m_files->add(fits ? tr("Fits") : tr("Check"), fits ? theme::Tone::Good : theme::Tone::Warning,
                         substitute.describe(), substitute.changes.problems + substitute.changes.notes);
        }
        m_canStart = true;
        offerStart();
        m_status->present(found.hasProblems() ? tr("The code may fail on this data, or misread it.") : QString());
        if (found.hasProblems())
            m_start->setLabel(tr("Run anyway"));
        Button* usual = found.hasProblems() ? m_cancel : m_start;
        usual->setDefault(true);
        usual->setFocus();
    }

    void offerStart() { m_start->setEnabled(m_canStart && (!m_savesReport->isChecked() || m_report->isReady())); }

    /// With no report if `path` is empty.
    void start(const QString& path)
    {
        m_canStart = false;
        offerStart();
        m_status->present(tr("Copying the files…"), theme::Tone::Neutral);
        m_plan.hosts = m_hosts->chosen();
        ChatSession* chat = m_engine.chats().create(m_plan.settings);
        chat->permissions().setForChat(Grant::Host, m_plan.hosts);
        auto* run = new NewDataRun(m_plan, m_data, *chat,
                                   m_answers->isChecked() ? NewDataRun::Answers::Anew : NewDataRun::Answers::None);
        m_run = run;
        connect(run, &NewDataRun::prepared, this, [this, chat](const QStringList& gaps) {
            m_run.clear();
            accept();
            m_show(*chat);
            if (!gaps.isEmpty())
                showMessage(parentWidget(), gaps.join('\n'));
        });
        // The run goes on in the new chat, after this dialog has closed.
        whenDone(
            run->start(), parentWidget(),
            [run = m_run, owner = parentWidget(), dialog = QPointer(this), chat = QPointer(chat), path,
             title = m_report->title(), format = m_report->format()](const NewDataRun::Outcome& outcome) {
                if (run)
                    run->deleteLater();
                if (dialog && dialog->isVisible())
                    dialog->m_status->present(outcome.text, theme::Tone::Bad);
                else if (!path.isEmpty() && chat && outcome.ending == NewDataRun::Ending::Done)
                    saveNewReport(*chat, title, format, path, owner);
                else if (!path.isEmpty())
                    showMessage(
                        owner,
                        (outcome.text + '\n' + tr("No report was saved, since the run did not finish.")).trimmed());
                else if (!outcome.text.isEmpty())
                    showMessage(owner, outcome.text);
            });
    }

    Engine& m_engine;
    ReplayPlan m_plan;
    NewData m_data;
    std::function<void(ChatSession&)> m_show;
    QPointer<NewDataRun> m_run; ///< Until its chat is shown.
    Banner* m_status;
    FindingsList* m_files;
    HostsChoice* m_hosts;
    QCheckBox* m_answers;
    QCheckBox* m_savesReport;
    ReportForm* m_report;
    Button* m_cancel;
    Button* m_start;
    bool m_canStart = false;
};

} // namespace

void runOnNewData(Engine& engine, ChatSession& chat, QWidget* parent, std::function<void(ChatSession&)> show)
{
    const ReplayPlan plan(chat.info(), chat.log(), chat.folders());
    if (const Result<> allowed = plan.check(); !allowed)
        return showMessage(parent, allowed.error());
    const auto open = [&engine, plan, parent, show = std::move(show)](const QStringList& paths) {
        // Later, so that the file dialog has closed.
        QTimer::singleShot(0, parent, [=, &engine] {
            auto* dialog = new NewDataDialog(engine, plan, paths, parent, show);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->open();
        });
    };
    const bool hasFiles = std::ranges::any_of(chat.log().entries(), [](const Entry& entry) {
        return entry.as<UserMessage>() && !entry.as<UserMessage>()->attachments.isEmpty();
    });
    NewDataRun::hasQueries(plan) && !hasFiles ? open({})
                                              : chooseFiles(parent, NewDataDialog::tr("Choose the new data"), {}, open);
}

} // namespace retort
