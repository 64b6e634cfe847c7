#include "ui/export/export_dialog.h"

#include "core/agent/chat_session.h"
#include "core/export/chat_export.h"
#include "ui/dialogs.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialog>
#include <QPointer>
#include <QRadioButton>
#include <QStyle>
#include <QtConcurrentRun>

namespace retort {
namespace {

class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

public:
    ExportDialog(ExportSource chat, QWidget* parent)
        : QDialog(parent), m_chat(std::move(chat)), m_formats(new QButtonGroup(this)), m_status(new Banner),
          m_close(new Button(tr("Cancel"))), m_save(new Button(tr("Save as…"), Look::Primary))
    {
        setWindowTitle(tr("Export this chat"));
        setLayout(column(
            {offer(ExportFormat::Notebook, tr("Jupyter notebook"), tr("With its outputs, and ready to run again.")),
             offer(ExportFormat::Html, tr("Web page"), tr("One file to read in any browser. It loads nothing.")),
             offer(ExportFormat::Markdown, tr("Markdown"), tr("Text to edit or paste, with the pictures inside.")),
             offer(ExportFormat::Script, tr("Python script"), tr("The code that ran, with the chat as comments.")),
             offer(ExportFormat::Zip, tr("Zip for a colleague"),
                   tr("The notebook, the page and the script, with the files of the chat's folder.")),
             m_status, nullptr, holding(row({nullptr, m_close, m_save}))},
            theme::space::large));
        layout()->setContentsMargins(theme::space::page, theme::space::page, theme::space::page, theme::space::large);
        setMinimumWidth(600);
        resize(minimumWidth(), layout()->totalHeightForWidth(minimumWidth()));
        m_formats->button(int(ExportFormat::Notebook))->setChecked(true);
        m_save->setDefault(true);
        connect(m_close, &Button::clicked, this, &ExportDialog::reject);
        connect(m_save, &Button::clicked, this, [this] {
            const auto format = ExportFormat(m_formats->checkedId());
            chooseSavePath(this, exportFileName(m_chat.info, format),
                           [this, format](const QString& path) { write(format, path); });
        });
    }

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

    void report(const QString& text, theme::Tone tone)
    {
        m_status->present(text, tone);
        resize(width(), layout()->totalHeightForWidth(width()));
    }

    void write(ExportFormat format, const QString& path)
    {
        m_save->setEnabled(false);
        m_close->setLabel(tr("Close"));
        report(tr("Exporting…"), theme::Tone::Neutral);
        // The dialog may be closed meanwhile, and a failure must still be told.
        QWidget* owner = parentWidget();
        QtConcurrent::run(writeExport, m_chat, format, path)
            .then(owner, [owner, dialog = QPointer(this), path](const Result<QStringList>& gaps) {
                if (dialog && dialog->isVisible())
                    dialog->finish(gaps, path);
                else if (!gaps || !gaps->isEmpty())
                    showMessage(owner, gaps ? gaps->join('\n') : gaps.error());
            });
    }

    void finish(const Result<QStringList>& gaps, const QString& path)
    {
        m_save->setEnabled(true);
        if (!gaps) {
            report(gaps.error(), theme::Tone::Bad);
            return;
        }
        const QStringList lines = QStringList{tr("Saved %1").arg(QDir::toNativeSeparators(path))} + gaps->mid(0, 5);
        report(lines.join('\n'), gaps->isEmpty() ? theme::Tone::Good : theme::Tone::Warning);
        m_close->setFocus();
    }

    ExportSource m_chat;
    QButtonGroup* m_formats;
    Banner* m_status;
    Button* m_close;
    Button* m_save;
};

} // namespace

void exportChat(const ChatSession& chat, QWidget* parent)
{
    if (chat.log().entries().isEmpty()) {
        showMessage(parent, QCoreApplication::translate("ExportDialog", "This chat has nothing to export yet."));
        return;
    }
    auto* dialog = new ExportDialog({chat.info(), chat.log(), BlobStore(chat.folders().blobs())}, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace retort
