#include "ui/output/files_view.h"

#include "core/agent/file_views.h"
#include "core/base/text.h"
#include "ui/editor/code_editor.h"
#include "ui/output/picture_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QStackedWidget>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qint64 previewBytes = 64 << 10;
constexpr qsizetype maxListed = 2000;

} // namespace

FilesView::FilesView(FileActions& files)
    : m_actions(files), m_choice(new QComboBox), m_facts(new ElidedLabel),
      m_drag(iconButton("grip", tr("Drag this file to another program"))), m_copy(new Button(tr("Copy"), Look::Link)),
      m_save(new Button(tr("Save as…"))), m_bar(bar({m_choice, m_facts, m_drag, m_copy, m_save})),
      m_warning(new Banner), m_pages(new QStackedWidget), m_note(mutedLabel()), m_picture(new PictureView(files)),
      m_text(new CodeEditor)
{
    m_choice->setAccessibleName(tr("File"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(14);
    m_facts->setForegroundRole(QPalette::PlaceholderText);
    m_drag->setCursor(Qt::OpenHandCursor);
    m_drag->setFocusPolicy(Qt::NoFocus);
    m_drag->installEventFilter(this);
    m_note->setAlignment(Qt::AlignCenter);
    m_text->setReadOnly(true);
    m_text->setAccessibleName(tr("File contents"));
    for (QWidget* page : QList<QWidget*>{m_note, m_picture, m_text})
        m_pages->addWidget(page);
    setLayout(column({m_bar, m_warning, m_pages}));

    connect(m_choice, &QComboBox::activated, this, &FilesView::showCurrent);
    connect(m_save, &Button::clicked, this, [this] { m_actions.saveAs(current()); });
    connect(m_copy, &Button::clicked, this, [this] {
        if (m_pages->currentWidget() == m_picture)
            return m_actions.copyPicture(current());
        QGuiApplication::clipboard()->setText(m_text->code());
        emit m_actions.succeeded(tr("Copied the text"));
    });
    setFiles({});
}

FileVersion FilesView::current() const
{
    return m_files.value(m_choice->currentIndex()).file;
}

void FilesView::setFiles(const QList<FileChange>& files)
{
    m_files = files.mid(0, maxListed);
    m_choice->clear();
    for (const FileChange& change : std::as_const(m_files))
        m_choice->addItem(revealHidden(change.file.path));
    m_bar->setVisible(!files.isEmpty());
    showCurrent();
}

void FilesView::select(const FileVersion& file)
{
    m_choice->setCurrentIndex(int(std::ranges::find(m_files, file, &FileChange::file) - m_files.begin()));
    showCurrent();
}

void FilesView::showCurrent()
{
    const FileChange change = m_files.value(m_choice->currentIndex());
    const FileVersion file = change.file;
    const bool kept = !file.hash.isEmpty();
    m_facts->setText(change.kind == FileChange::Kind::Deleted ? tr("deleted; its last version")
                                                              : formatSize(file.size));
    m_save->setEnabled(kept);
    m_drag->setEnabled(kept);
    m_warning->present(change.note);
    if (!kept)
        return showNote(m_files.isEmpty() ? tr("The files that a run makes or changes appear here.") : QString());
    showNote({});
    QtConcurrent::run([blobs = m_actions.blobs(), file] {
        return blobs.read(file.hash, previewBytes);
    }).then(this, [this, file](const Result<QByteArray>& start) {
        if (file == current())
            showContent(file, start);
    });
}

void FilesView::showContent(const FileVersion& file, const Result<QByteArray>& start)
{
    if (!start) {
        showNote(start.error());
    } else if (!pictureFormat(*start).isEmpty()) {
        m_picture->setFile(file);
        m_pages->setCurrentWidget(m_picture);
        m_copy->setEnabled(true);
    } else if (const auto text = asText(*start)) {
        const bool whole = file.size <= previewBytes;
        m_text->setLanguage(QFileInfo(file.path).suffix());
        m_text->setCode(*text);
        m_pages->setCurrentWidget(m_text);
        m_copy->setEnabled(whole);
        if (!whole)
            m_facts->setText(tr("first %1 of %2").arg(formatSize(previewBytes), formatSize(file.size)));
    } else {
        showNote(tr("There is no preview for this kind of file. You can save it or drag it out."));
    }
}

void FilesView::showNote(const QString& text)
{
    m_note->setText(text);
    m_pages->setCurrentWidget(m_note);
    m_copy->setEnabled(false);
}

bool FilesView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonPress || !m_drag->isEnabled())
        return QWidget::eventFilter(watched, event);
    m_actions.dragOut(current());
    return true;
}

} // namespace retort
