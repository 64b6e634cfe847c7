#include "ui/viewers/preview/file_preview.h"

#include "core/chat/markdown.h"
#include "core/features/hand_over/formulas.h"
#include "core/files/content_kind.h"
#include "core/runtime/data/document_viewer_files.h"
#include "core/session/chat_session.h"
#include "core/session/notebook_file.h"
#include "ui/kit/banner.h"
#include "ui/kit/parts.h"
#include "ui/viewers/grid/data_grid.h"
#include "ui/viewers/preview/file_actions.h"
#include "ui/viewers/preview/image_preview.h"
#include "ui/viewers/preview/json_layout.h"
#include "ui/viewers/preview/links.h"
#include "ui/viewers/preview/pdf_preview.h"
#include "ui/viewers/preview/text_previews.h"
#include "ui/viewers/preview/viewer_panel.h"
#include "ui/viewers/preview/workbook_preview.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qint64 previewBytes = 128 << 10;
/// A larger workbook is data rather than a report, and starts as a table.
constexpr qint64 largestShownFormatted = 4 << 20;

void empty(QLayout& layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)})
        delete item->widget();
}

} // namespace

FilePreview::FilePreview(ChatSession& session, FileActions& files)
    : m_session(session), m_files(files), m_formulas(new Banner), m_notebook(new Banner), m_viewer(new ViewerPanel),
      m_stage(column({})), m_modeButtons(row({})), m_controls(row({})), m_facts(new ElidedLabel),
      m_remark(mutedLabel()), m_open(new Button(tr("Open…"), Look::Link))
{
    m_facts->setForegroundRole(QPalette::PlaceholderText);
    QWidget* tools = holding(row({holding(m_modeButtons), m_facts, holding(m_controls), m_open}));
    tools->layout()->setContentsMargins(theme::space::medium, theme::space::small, theme::space::medium,
                                        theme::space::small);
    m_remark->setFont(theme::smallFont());
    m_remark->setContentsMargins(theme::space::medium, theme::space::small, theme::space::medium, 0);
    m_open->setTip(tr("Open a checked copy in the program that you use for such files"));
    m_footer = holding(column({rule(), m_remark, tools}));
    QWidget* stage = holding(m_stage);
    QBoxLayout* parts = column({m_formulas, m_notebook, m_viewer, stage, m_footer});
    parts->setStretchFactor(stage, 1);
    setLayout(parts);
    connect(m_notebook, &Banner::actionClicked, this, [this] { emit m_files.notebookRequested(m_change.file); });
    connect(m_viewer, &ViewerPanel::installed, this,
            [this] { showMode(m_modes.contains(Mode::Workbook) ? Mode::Workbook : Mode::Document); });
    connect(m_open, &Button::clicked, this, [this] { m_files.openInOwnProgram(m_session, m_change.file); });
    connect(m_formulas, &Banner::actionClicked, this, [this] { m_files.saveWithoutFormulas(m_change.file); });
}

void FilePreview::showFile(const FileChange& change, const FileVersion& before)
{
    if (change.file == m_change.file && change.kind == m_change.kind && before == m_before)
        return;
    if (change.file.path != m_change.file.path)
        m_chosen.reset();
    showNote({});
    m_change = change;
    m_before = before;
    m_loadDue = true;
    if (isNotebookName(change.file.path))
        m_notebook->present(tr("This is a Jupyter notebook."), theme::Tone::Accent, tr("Open as cells"));
    m_footer->show();
    if (isVisible())
        load();
}

void FilePreview::showNote(const QString& text)
{
    m_loading.cancel();
    m_change = {};
    m_loadDue = false;
    m_text.reset();
    m_modes.clear();
    m_formulas->clear();
    m_notebook->clear();
    m_viewer->setNeeded(false);
    m_footer->hide();
    m_open->hide();
    empty(*m_modeButtons);
    auto* note = new Preview;
    note->showNote(text);
    setPreview(note);
    emit loaded();
}

void FilePreview::showEvent(QShowEvent*)
{
    load();
}

void FilePreview::load()
{
    if (!std::exchange(m_loadDue, false))
        return;
    const auto reading = QtConcurrent::run(
        [blobs = m_files.blobs(), hash = m_change.file.hash] { return blobs.read(hash, previewBytes); });
    whenDone(reading, m_loading.renew(), [this](const Result<QByteArray>& start) {
        if (start)
            offerModes(*start);
        else
            showNote(start.error());
    });
}

QList<FilePreview::Mode> FilePreview::modesFor(const QByteArray& start) const
{
    const QString ending = QFileInfo(m_change.file.path).suffix().toLower();
    if (start.startsWith("%PDF-"))
        return {Mode::Pdf};
    if (!m_text && QStringList{"docx", "docm", "pptx", "pptm"}.contains(ending))
        return {Mode::Document};
    if (start.startsWith("PK") && (ending == "xlsx" || ending == "xlsm")) {
        const bool tableFirst = m_change.file.size > largestShownFormatted || documentViewerFiles::packages().isEmpty();
        return tableFirst ? QList{Mode::Table, Mode::Workbook} : QList{Mode::Workbook, Mode::Table};
    }
    QList<Mode> modes;
    if (m_text && (ending == "html" || ending == "htm"))
        modes << Mode::Html;
    else if (m_text && (ending == "md" || ending == "markdown"))
        modes << Mode::Markdown;
    else if (m_text && ending.endsWith("json"))
        modes << Mode::Json;
    else if (!pictureFormat(start).isEmpty())
        modes << Mode::Picture;
    if (DataGrid::opens(m_change.file.path) && !start.isEmpty())
        modes << Mode::Table;
    if (m_text)
        modes.insert(ending == "xml" ? 0 : modes.size(), Mode::Text); // Most XML holds no table.
    if (m_text && !m_before.hash.isEmpty())
        modes << Mode::Changes;
    return modes;
}

QString FilePreview::nameOf(Mode mode)
{
    return mode == Mode::Table     ? tr("Table")
           : mode == Mode::Text    ? tr("Text")
           : mode == Mode::Changes ? tr("Changes")
                                   : tr("Preview");
}

void FilePreview::offerModes(const QByteArray& start)
{
    m_text = asText(start);
    m_modes = modesFor(start);
    if (m_modes.isEmpty())
        return showNote(tr("There is no preview for this kind of file, and Retort does not open it in another "
                           "program. You can save it or drag it out."));
    const bool isOffice = m_modes.contains(Mode::Document) || m_modes.contains(Mode::Workbook);
    m_viewer->setNeeded(isOffice);
    m_open->setVisible(isOffice || m_modes.contains(Mode::Pdf));
    for (const Mode mode : m_modes.size() > 1 ? m_modes : QList<Mode>()) {
        auto* button = new Button(nameOf(mode), Look::Chip);
        connect(button, &Button::clicked, this, [this, mode] {
            m_chosen = mode;
            showMode(mode);
        });
        m_modeButtons->addWidget(button);
    }
    if (m_text && isDelimitedText(m_change.file.path) && withoutFormulas(*m_text) != *m_text) {
        m_formulas->present(tr("A spreadsheet would run some cells as formulas."), theme::Tone::Warning,
                            tr("Save them as text…"));
    }
    showMode(m_chosen && m_modes.contains(*m_chosen) ? *m_chosen : m_modes.first());
    emit loaded();
}

void FilePreview::showMode(Mode mode)
{
    for (int index = 0; index < m_modeButtons->count(); ++index) {
        auto* button = static_cast<Button*>(m_modeButtons->itemAt(index)->widget());
        button->setTone(m_modes[index] == mode ? theme::Tone::Accent : theme::Tone::Neutral);
        button->setAccessibleDescription(m_modes[index] == mode ? tr("Shown") : QString());
    }
    const QString size = formatSize(m_change.file.size);
    const bool cut =
        m_change.file.size > previewBytes && (mode == Mode::Text || mode == Mode::Json || mode == Mode::Markdown);
    m_facts->setText(cut ? tr("first %1 of %2").arg(formatSize(previewBytes), size)
                     : m_change.kind == FileChange::Kind::Deleted ? tr("deleted; its last version")
                                                                  : size);
    // A grid has a footer of its own, and needs the room more than the file's size does.
    m_footer->setVisible(m_modes != QList{Mode::Table} || m_change.kind == FileChange::Kind::Deleted);
    setPreview(makePreview(mode));
}

Preview* FilePreview::makePreview(Mode mode)
{
    const FileVersion& file = m_change.file;
    const auto followLink = [this](const QString& address) { follow(address); };
    switch (mode) {
    case Mode::Picture:
        return new ImagePreview(m_files, file);
    case Mode::Pdf:
        return new PdfPreview(m_session, file);
    case Mode::Document:
    case Mode::Workbook: {
        const QString viewer = documentViewerFiles::packages();
        if (viewer.isEmpty())
            return new Preview;
        if (mode == Mode::Document)
            return new PdfPreview(m_session, file, viewer);
        return new WorkbookPreview(m_session, file, viewer);
    }
    case Mode::Table: {
        auto* grid = new DataGrid(m_session);
        grid->showFile(file);
        return new Preview(grid);
    }
    case Mode::Markdown:
        return markdownPreview(m_session, *m_text, followLink);
    case Mode::Html:
        return htmlPreview(m_files, file, followLink);
    case Mode::Json:
        return textPreview(indentedJson(*m_text), "json");
    case Mode::Changes:
        return changesPreview(m_files.blobs(), m_before, file);
    case Mode::Text:
        break;
    }
    return textPreview(*m_text, QFileInfo(file.path).suffix());
}

void FilePreview::setPreview(Preview* preview)
{
    empty(*m_controls);
    // The old one may be in the middle of the click that leads here.
    if (const std::unique_ptr<QLayoutItem> old{m_stage->takeAt(0)}) {
        old->widget()->disconnect(this);
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    m_remark->hide();
    connect(preview, &Preview::remarked, this, [this](const QString& text) {
        m_remark->setText(text);
        m_remark->setVisible(!text.isEmpty());
    });
    m_stage->addWidget(preview);
    if (QWidget* controls = preview->makeControls())
        m_controls->addWidget(controls);
}

void FilePreview::follow(const QString& address)
{
    const QString path = linkedPath(address);
    if (path.isEmpty())
        offerWebLink(this, address);
    else
        emit fileLinkFollowed(QDir(QFileInfo(m_change.file.path).path()).filePath(path));
}

bool FilePreview::canCopy() const
{
    return m_modes.contains(Mode::Picture) || (m_modes.contains(Mode::Text) && m_change.file.size <= previewBytes);
}

void FilePreview::copy()
{
    if (m_modes.contains(Mode::Picture) && m_chosen != Mode::Text)
        return m_files.copyPicture(m_change.file);
    const QString text = m_text.value_or(QString());
    QGuiApplication::clipboard()->setText(isDelimitedText(m_change.file.path) ? withoutFormulas(text) : text);
    emit m_files.succeeded(tr("Copied the text"));
}

} // namespace retort
