#include "ui/dialogs/report/report_dialog.h"

#include "core/session/chat_session.h"
#include "core/session/run_pictures.h"
#include "ui/dialogs/report/report_form.h"
#include "ui/dialogs/report/report_parts_list.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QPointer>
#include <QtConcurrentRun>

namespace retort {
namespace {

class ReportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ReportDialog)

public:
    ReportDialog(const ChatSession& chat, QWidget* parent)
        : QDialog(parent), m_job{chat.info(), chat.log(), chat.folders(), ReportChoice::read(chat.folders())},
          m_reader(chat.data()), m_form(new ReportForm), m_parts(new ReportPartsList),
          m_sources(new QCheckBox(tr("Appendix of sources: the files and queries behind it"))),
          m_code(new QCheckBox(tr("Appendix of code: all that succeeded in this chat"))), m_status(new Banner),
          m_close(new Button(tr("Cancel"))), m_save(new Button(tr("Save as…"), Look::Primary))
    {
        setWindowTitle(tr("Export a report"));
        QBoxLayout* content = column({mutedLabel(tr("Tick what goes in. Failed tries and undone runs are left out.")),
                                      m_parts, m_sources, m_code},
                                     theme::space::medium);
        QBoxLayout* all =
            column({m_form, holding(content), m_status, holding(row({nullptr, m_close, m_save}))}, theme::space::large);
        all->setStretch(1, 1);
        all->setContentsMargins(theme::space::page, theme::space::page, theme::space::page, theme::space::large);
        setLayout(all);
        resizeOnScreen(*this, {760, 580});
        m_form->setTitle(m_job.choice.title.isEmpty() ? m_job.chat.title : m_job.choice.title, tr("The chat's title"));
        m_sources->setChecked(m_job.choice.withSources);
        m_code->setChecked(m_job.choice.withCode);
        m_save->setDefault(true);
        connect(m_form, &ReportForm::changed, this, &ReportDialog::offerSaving);
        connect(m_parts, &ReportPartsList::itemChanged, this, &ReportDialog::offerSaving);
        connect(m_close, &Button::clicked, this, &ReportDialog::reject);
        connect(m_save, &Button::clicked, this, [this] {
            chooseSavePath(this, tr("Save the report"), m_form->fileName(tr("report")),
                           [this](const QString& path) { save(path); });
        });
        offerSaving();
        listParts();
    }

private:
    void listParts()
    {
        m_status->present(tr("Looking for answers, charts and tables…"), theme::Tone::Neutral);
        const auto outline = [this](const ChatLog& log) {
            const ExportSource source{m_job.chat, log, BlobStore(m_job.folders.blobs())};
            return QtConcurrent::run([source] { return ReportOutline::of(withoutSecrets(source)); });
        };
        whenDone(chain(withAllPictures(m_job.log, m_job.folders, this), this, outline), this,
                 [this](const ReportOutline& found) {
                     m_parts->present(found, m_job.choice);
                     m_status->present(found.sections.isEmpty() ? tr("This chat has no answer, chart or table yet.")
                                                                : found.gaps.mid(0, 2).join('\n'));
                     offerSaving();
                 });
    }

    void offerSaving() { m_save->setEnabled(!m_isWriting && m_form->isReady() && m_parts->hasTicks()); }

    void save(const QString& path)
    {
        m_job.choice = {m_form->title() == m_job.chat.title ? QString() : m_form->title(), m_parts->ticks(),
                        m_code->isChecked(), m_sources->isChecked()};
        m_job.format = m_form->format();
        m_job.path = path;
        const Result<> kept = m_job.choice.keep(m_job.folders);
        m_isWriting = true;
        offerSaving();
        m_close->setLabel(tr("Close"));
        m_status->present(tr("Writing the report…"), theme::Tone::Neutral);
        // The dialog may be closed meanwhile, and a failure must still be told.
        QWidget* owner = parentWidget();
        whenDone(writeReport(m_job, m_reader, owner), owner,
                 [owner, dialog = QPointer(this), path, kept](Result<WrittenReport> written) {
                     if (written && !kept)
                         written->gaps << kept.error();
                     const QString text = written ? describeSaved(path, written->gaps) : written.error();
                     const theme::Tone tone = !written                  ? theme::Tone::Bad
                                              : written->gaps.isEmpty() ? theme::Tone::Good
                                                                        : theme::Tone::Warning;
                     if (dialog && dialog->isVisible())
                         dialog->finish(text, tone);
                     else if (tone != theme::Tone::Good)
                         showMessage(owner, text);
                 });
    }

    void finish(const QString& text, theme::Tone tone)
    {
        m_isWriting = false;
        offerSaving();
        m_status->present(text, tone);
        m_close->setFocus();
    }

    ReportJob m_job;
    DataReader& m_reader;
    ReportForm* m_form;
    ReportPartsList* m_parts;
    QCheckBox* m_sources;
    QCheckBox* m_code;
    Banner* m_status;
    Button* m_close;
    Button* m_save;
    bool m_isWriting = false;
};

} // namespace

void exportReport(const ChatSession& chat, QWidget* parent)
{
    auto* dialog = new ReportDialog(chat, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace retort
