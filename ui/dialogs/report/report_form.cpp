#include "ui/dialogs/report/report_form.h"

#include "core/base/async.h"
#include "core/runtime/data/pdf_writer_files.h"
#include "ui/dialogs/form.h"
#include "ui/kit/banner.h"
#include "ui/kit/parts.h"

#include <QButtonGroup>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>

namespace retort {

ReportForm::ReportForm()
    : m_title(new QLineEdit), m_formats(new QButtonGroup(this)), m_download(new Banner),
      m_setup(pdfWriterFiles::recipe())
{
    m_title->setAccessibleName(tr("Title"));
    QBoxLayout* formats = row({});
    formats->setSpacing(theme::space::large);
    for (const auto& [format, name] :
         {std::pair{ReportFormat::Word, tr("Word")}, std::pair{ReportFormat::Pdf, tr("PDF")},
          std::pair{ReportFormat::Html, tr("Web page")}}) {
        auto* choice = new QRadioButton(name);
        choice->setChecked(format == ReportFormat::Word);
        m_formats->addButton(choice, int(format));
        formats->addWidget(choice);
    }
    formats->addStretch();
    QFormLayout* form = formLayout(this);
    form->addRow(tr("Title"), m_title);
    form->addRow(tr("Format"), formats);
    form->addRow(m_download);
    connect(m_formats, &QButtonGroup::idToggled, this, [this] { refresh(); });
    connect(m_download, &Banner::actionClicked, this, &ReportForm::startOrCancelDownload);
    connect(&m_setup, &PythonSetup::progressed, this, &ReportForm::refresh);
}

void ReportForm::setTitle(const QString& title, const QString& whenEmpty)
{
    m_title->setText(title);
    m_title->setCursorPosition(0);
    m_title->setPlaceholderText(whenEmpty);
}

QString ReportForm::title() const
{
    return m_title->text().simplified();
}

ReportFormat ReportForm::format() const
{
    return ReportFormat(m_formats->checkedId());
}

QString ReportForm::fileName(const QString& whenUntitled) const
{
    return fileNameFor(title().isEmpty() ? whenUntitled : title(), reportFormatNames.nameOf(format()));
}

void ReportForm::startOrCancelDownload()
{
    if (m_setup.isRunning()) {
        m_setup.cancel();
        return refresh();
    }
    whenDone(m_setup.start(), this, [this](const Result<>& done) { refresh(done.error_or(QString())); });
}

void ReportForm::refresh(const QString& news)
{
    if (m_setup.isRunning())
        m_download->present(news.isEmpty() ? pdfWriterFiles::recipe().installing : news, theme::Tone::Accent,
                            tr("Cancel"));
    else if (isReady())
        m_download->clear();
    else if (!news.isEmpty())
        m_download->present(news.section('\n', 0, 0), theme::Tone::Bad, tr("Try again"));
    else
        m_download->present(tr("A PDF needs the PDF writer (%1 MB).").arg(pdfWriterFiles::downloadMegabytes),
                            theme::Tone::Accent, tr("Download"));
    emit changed();
}

QString describeSaved(const QString& path, const QStringList& gaps)
{
    constexpr qsizetype most = 4;
    QStringList lines = QStringList{ReportForm::tr("Saved %1").arg(QDir::toNativeSeparators(path))} + gaps.mid(0, most);
    if (gaps.size() > most)
        lines << ReportForm::tr("And %Ln more.", nullptr, int(gaps.size() - most));
    return lines.join('\n');
}

} // namespace retort
