#include "ui/dialogs/export/export_dialog.h"

#include "core/base/async.h"
#include "core/base/text.h"
#include "core/features/export/complete_export.h"
#include "core/features/replay/proven_export.h"
#include "core/session/chat_session.h"
#include "ui/dialogs/replay/hosts_choice.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialog>
#include <QPlainTextEdit>
#include <QPointer>
#include <QRadioButton>
#include <QStyle>
#include <QTimer>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qsizetype maxLinesOfFiles = 6;

class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

public:
    ExportDialog(const ChatSession& chat, QWidget* parent)
        : QDialog(parent), m_plan(chat.info(), chat.log(), chat.folders()), m_services(chat.services()),
          m_formats(new QButtonGroup(this)), m_fileCount(mutedLabel({})), m_files(new QPlainTextEdit),
          m_hosts(new HostsChoice(hostsReached(chat.log()))), m_status(new Banner), m_close(new Button(tr("Cancel"))),
          m_save(new Button(tr("Save as…"), Look::Primary))
    {
        setWindowTitle(tr("Export this chat"));
        setLayout(column(
            {offer(ExportFormat::Notebook, tr("Jupyter notebook"), tr("With its outputs, and ready to run again.")),
             offer(ExportFormat::Html, tr("Web page"),
                   tr("The whole chat with its code, as one file for any browser.")),
             offer(ExportFormat::Markdown, tr("Markdown"), tr("Text to edit or paste, with the pictures inside.")),
             offer(ExportFormat::Script, tr("Python script"), tr("The code that ran, with the chat as comments.")),
             offer(ExportFormat::Zip, tr("Zip for a colleague"),
                   tr("The notebook, the page, the files, and a script that is first replayed as a check.")),
             m_fileCount, m_files, m_hosts, m_status, nullptr, holding(row({nullptr, m_close, m_save}))},
            theme::space::large));
        layout()->setContentsMargins(theme::space::page, theme::space::page, theme::space::page, theme::space::large);
        setMinimumWidth(600);
        m_hosts->hide();
        m_files->setReadOnly(true);
        m_files->setTabChangesFocus(true);
        m_files->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_files->setAccessibleName(tr("Files in the zip"));
        connect(m_formats, &QButtonGroup::idToggled, this, [this] {
            m_hosts->setOffered(wantsZip());
            if (wantsZip() && !std::exchange(m_isListing, true))
                listFiles();
            showFiles();
        });
        resize(minimumWidth(), layout()->totalHeightForWidth(minimumWidth()));
        m_formats->button(int(ExportFormat::Notebook))->setChecked(true);
        m_save->setDefault(true);
        connect(m_close, &Button::clicked, this, &ExportDialog::reject);
        connect(m_save, &Button::clicked, this, [this] {
            const auto format = ExportFormat(m_formats->checkedId());
            chooseSavePath(this, tr("Export the chat"), exportFileName(m_plan.chat, format),
                           [this, format](const QString& path) {
                               m_isWriting = true;
                               m_save->setEnabled(false);
                               format == ExportFormat::Zip ? writeZip(path) : write(format, path);
                           });
        });
    }

    /// While a script is replayed, this cancels it and the dialog stays.
    void reject() override { m_zip ? m_zip->cancel() : QDialog::reject(); }

private:
    QWidget* offer(ExportFormat format, const QString& name, const QString& explanation)
    {
        auto* choice = new QRadioButton(name);
        choice->setAccessibleDescription(explanation);
        m_formats->addButton(choice, int(format));
        QLabel* label = mutedLabel(explanation);
        label->setContentsMargins(style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth) +
                                      style()->pixelMetric(QStyle::PM_RadioButtonLabelSpacing),
                                  0, 0, 0);
        return holding(column({choice, label}));
    }

    bool wantsZip() const { return m_formats->checkedId() == int(ExportFormat::Zip); }
    ExportSource source() const
    {
        return {m_plan.chat, m_plan.log, BlobStore(m_plan.folders.blobs()), StoredResults(m_plan.folders.results)};
    }

    void listFiles()
    {
        const auto list = [chat = source()] { return recipeOf(chat).filePaths(); };
        whenDone(QtConcurrent::run(list), this, [this](const QStringList& paths) {
            m_paths = paths;
            m_files->setPlainText(revealHidden(paths.join('\n')));
            const int lines = int(std::min(paths.size(), maxLinesOfFiles));
            m_files->setFixedHeight((lines + 1) * m_files->fontMetrics().lineSpacing());
            showFiles();
        });
    }

    /// No zip is written before the user has been shown what goes into it.
    void showFiles()
    {
        const int count = m_paths ? int(m_paths->size()) : 0;
        m_fileCount->setText(!m_paths     ? tr("Looking for the files that the code used…")
                             : count == 0 ? tr("The code used no files.")
                                          : tr("The zip will hold %Ln file(s) that you attached, or that the code used "
                                               "or made:",
                                               nullptr, count));
        m_fileCount->setVisible(wantsZip());
        m_files->setVisible(wantsZip() && count > 0);
        m_save->setEnabled(!m_isWriting && (!wantsZip() || m_paths));
        fitHeight();
    }

    /// Later, when the layouts have heard of the change.
    void fitHeight()
    {
        QTimer::singleShot(0, this, [this] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            resize(width(), layout()->totalHeightForWidth(width()));
        });
    }

    void report(const QString& text, theme::Tone tone)
    {
        m_status->present(text, tone);
        fitHeight();
    }

    void writeZip(const QString& path)
    {
        m_plan.hosts = m_hosts->chosen();
        m_close->setLabel(tr("Cancel"));
        m_zip = new ProvenExport(m_plan, m_services, path);
        m_zip->setParent(this);
        connect(m_zip, &ProvenExport::progressed, this,
                [this](const QString& text) { report(text, theme::Tone::Neutral); });
        whenDone(m_zip->start(), this, [this, path](const Result<QStringList>& gaps) {
            const ScriptProof proof = m_zip->proof();
            std::exchange(m_zip, nullptr)->deleteLater();
            m_close->setLabel(tr("Close"));
            finish(gaps, path, QStringList{proof.verdict()} + proof.findings.mid(0, 3),
                   proof.outcome == ScriptProof::Outcome::Matches);
        });
    }

    void write(ExportFormat format, const QString& path)
    {
        m_close->setLabel(tr("Close"));
        report(tr("Exporting…"), theme::Tone::Neutral);
        // The dialog may be closed meanwhile, and a failure must still be told.
        QWidget* owner = parentWidget();
        whenDone(writeCompleteExport(m_plan.chat, m_plan.log, m_plan.folders, format, path, *m_services.data, owner),
                 owner, [owner, dialog = QPointer(this), path](const Result<QStringList>& gaps) {
                     if (dialog && dialog->isVisible())
                         dialog->finish(gaps, path);
                     else if (!gaps || !gaps->isEmpty())
                         showMessage(owner, gaps ? gaps->join('\n') : gaps.error());
                 });
    }

    void finish(const Result<QStringList>& gaps, const QString& path, const QStringList& verdict = {},
                bool isSound = true)
    {
        m_isWriting = false;
        showFiles();
        if (!gaps) {
            report(gaps.error(), theme::Tone::Bad);
            return;
        }
        const QStringList lines =
            QStringList{tr("Saved %1").arg(QDir::toNativeSeparators(path))} + verdict + gaps->mid(0, 5);
        report(lines.join('\n'), gaps->isEmpty() && isSound ? theme::Tone::Good : theme::Tone::Warning);
        m_close->setFocus();
    }

    ReplayPlan m_plan;
    const ChatServices& m_services;
    ProvenExport* m_zip = nullptr;
    QButtonGroup* m_formats;
    QLabel* m_fileCount;
    QPlainTextEdit* m_files;
    HostsChoice* m_hosts;
    Banner* m_status;
    Button* m_close;
    Button* m_save;
    std::optional<QStringList> m_paths;
    bool m_isListing = false;
    bool m_isWriting = false;
};

} // namespace

void exportChat(const ChatSession& chat, QWidget* parent)
{
    if (chat.log().entries().isEmpty()) {
        showMessage(parent, QCoreApplication::translate("ExportDialog", "This chat has nothing to export yet."));
        return;
    }
    auto* dialog = new ExportDialog(chat, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace retort
