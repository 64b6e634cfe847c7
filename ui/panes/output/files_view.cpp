#include "ui/panes/output/files_view.h"

#include "core/base/async.h"
#include "core/base/text.h"
#include "core/chat/log_queries.h"
#include "core/session/chat_session.h"
#include "ui/kit/banner.h"
#include "ui/kit/parts.h"
#include "ui/viewers/preview/file_actions.h"
#include "ui/viewers/preview/file_preview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qsizetype maxListed = 2000;

// The last one up to that entry, else the first.
qsizetype revisionAt(const FileHistory& file, EntryId entry)
{
    const auto later = std::ranges::upper_bound(file.revisions, entry, {}, &FileRevision::owner);
    return std::max<qsizetype>(0, later - file.revisions.begin() - 1);
}

bool belongsTo(const FileHistory& file, EntryId owner)
{
    return owner != 0 && file.revisions[revisionAt(file, owner)].owner == owner;
}

qsizetype indexOf(const QList<FileHistory>& files, const QString& name)
{
    const auto found = std::ranges::find(files, name, &FileHistory::name);
    return found == files.end() ? -1 : found - files.begin();
}

} // namespace

FilesView::FilesView(ChatSession& session, FileActions& files)
    : m_session(session), m_actions(files), m_choice(new QComboBox), m_version(new QComboBox),
      m_drag(iconButton("grip", tr("Drag this file to another program"))), m_copy(new Button(tr("Copy"), Look::Link)),
      m_save(new Button(tr("Save as…"))), m_more(iconButton("more-actions", tr("More file actions"))),
      m_bar(bar({m_choice, m_version, m_drag, m_copy, m_save, m_more})), m_warning(new Banner),
      m_preview(new FilePreview(session, files))
{
    m_choice->setAccessibleName(tr("File"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(4);
    m_choice->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_choice->setMaxVisibleItems(20);
    m_version->setAccessibleName(tr("Version"));
    m_version->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_drag->setCursor(Qt::OpenHandCursor);
    m_drag->setFocusPolicy(Qt::NoFocus);
    m_drag->installEventFilter(this);
    setLayout(column({m_bar, m_warning, m_preview}));

    connect(m_choice, &QComboBox::activated, this, [this] {
        const qsizetype file = m_choice->currentData().toLongLong();
        showHistory(file, belongsTo(m_files[file], m_owner) ? revisionAt(m_files[file], m_owner)
                                                            : m_files[file].revisions.size() - 1);
    });
    connect(m_version, &QComboBox::activated, this, &FilesView::showRevision);
    connect(m_save, &Button::clicked, this, [this] { m_actions.saveAs(current().file); });
    connect(m_copy, &Button::clicked, m_preview, &FilePreview::copy);
    connect(m_more, &Button::clicked, this, &FilesView::showMenu);
    connect(m_preview, &FilePreview::loaded, this, [this] { m_copy->setEnabled(m_preview->canCopy()); });
    connect(m_preview, &FilePreview::fileLinkFollowed, this,
            [this](const QString& path) { showLinked(path, std::numeric_limits<EntryId>::max()); });
    connect(&session, &ChatSession::entryAppended, this, [this](EntryId id) {
        if (const auto* message = m_session.log().entry(id)->as<UserMessage>();
            message && !message->attachments.isEmpty())
            refresh();
    });
}

QString FilesView::title() const
{
    return m_files.isEmpty() ? tr("Files") : tr("Files (%L1)").arg(m_files.size());
}

FileChange FilesView::current() const
{
    if (m_choice->currentIndex() < 0)
        return {};
    return m_files[m_choice->currentData().toLongLong()].revisions.value(m_version->currentIndex()).change;
}

void FilesView::list(EntryId owner)
{
    m_owner = owner;
    m_files = chatFiles(m_session.log());
    const auto others =
        std::ranges::stable_partition(m_files, [&](const auto& file) { return belongsTo(file, owner); });
    const qsizetype own = m_files.size() - std::ssize(others);
    m_choice->clear();
    for (qsizetype file = 0; file < std::min(m_files.size(), maxListed); ++file) {
        if (file == own && own > 0)
            m_choice->insertSeparator(m_choice->count());
        m_choice->addItem(revealHidden(m_files[file].name), file);
    }
    emit titleChanged();
}

bool FilesView::showFilesOf(EntryId owner, const FileVersion& wanted)
{
    const RunResult* result = m_session.log().cell(owner).result;
    const FileVersion first = wanted.path.isEmpty() && result ? picturesOf(result->output.items).value(0) : wanted;
    const bool hasFiles =
        !wanted.path.isEmpty() || (result && !(result->files.isEmpty() && picturesOf(result->output.items).isEmpty()));
    if (!hasFiles) {
        refresh();
        return false;
    }
    list(owner);
    const auto found = std::ranges::find_if(
        m_files, [&](const FileHistory& file) { return file.revisions[revisionAt(file, owner)].change.file == first; });
    const qsizetype file = found == m_files.end() ? 0 : found - m_files.begin();
    showHistory(file, m_files.isEmpty() ? 0 : revisionAt(m_files[file], owner));
    return true;
}

void FilesView::refresh()
{
    const FileHistory shown =
        m_choice->currentIndex() < 0 ? FileHistory() : m_files[m_choice->currentData().toLongLong()];
    const EntryId shownOwner = shown.revisions.value(m_version->currentIndex()).owner;
    list(m_owner);
    if (const qsizetype file = indexOf(m_files, shown.name); file >= 0)
        showHistory(file, revisionAt(m_files[file], shownOwner));
    else
        showHistory(0, m_files.value(0).revisions.size() - 1);
}

void FilesView::showLinked(const QString& linked, EntryId at)
{
    const QString path = pathInWorkspace(linked, m_session.folders().workspace);
    if (path.isEmpty()) {
        emit m_actions.failed(tr("%1 is outside this chat's workspace.").arg(revealHidden(linked)));
        return;
    }
    refresh();
    if (const qsizetype file = indexOf(m_files, path); file >= 0) {
        // A reply may link to what its own code goes on to write.
        const QList<Cell> cells = m_session.log().cellsOf(at);
        showHistory(file, revisionAt(m_files[file], cells.isEmpty() ? at : cells.last().id));
        emit frontRequested();
        return;
    }
    whenDone(QtConcurrent::run(versionInSnapshot, m_actions.blobs(), lastSnapshot(m_session.log()), path), this,
             [this, path, linked](const std::optional<FileVersion>& untouched) {
                 if (!untouched) {
                     emit m_actions.failed(tr("This chat has no file named %1.").arg(revealHidden(linked)));
                     return;
                 }
                 m_files.append({path, {{.change = {.file = *untouched}}}});
                 showHistory(m_files.size() - 1, 0);
                 emit frontRequested();
             });
}

void FilesView::showHistory(qsizetype file, qsizetype revision)
{
    m_bar->setVisible(!m_files.isEmpty());
    if (m_files.isEmpty())
        return m_preview->showNote(tr("The files that you attach, and those that runs make or change, appear here."));
    if (m_choice->findData(file) < 0)
        m_choice->addItem(revealHidden(m_files[file].name), file);
    m_choice->setCurrentIndex(m_choice->findData(file));
    m_choice->setToolTip(plainTip(m_choice->currentText()));
    m_version->clear();
    const QList<FileRevision>& revisions = m_files[file].revisions;
    for (const FileRevision& each : revisions) {
        const int index = m_version->count();
        m_version->addItem(each.change.kind == FileChange::Kind::Deleted
                               ? tr("Deleted")
                               : tr("Version %1/%2").arg(index + 1).arg(revisions.size()));
        m_version->setItemData(index, QLocale().toString(each.time.toLocalTime(), QLocale::ShortFormat),
                               Qt::ToolTipRole);
    }
    m_version->setCurrentIndex(int(revision));
    m_version->setVisible(revisions.size() > 1);
    showRevision();
    addOriginal(file);
}

void FilesView::addOriginal(qsizetype file)
{
    const FileRevision& first = m_files[file].revisions.first();
    const RunStart* start = m_session.log().cell(first.owner).start;
    if (first.change.kind != FileChange::Kind::Modified || !start)
        return;
    whenDone(QtConcurrent::run(versionInSnapshot, m_actions.blobs(), start->snapshot, first.change.file.path), this,
             [this](const std::optional<FileVersion>& original) {
                 const qsizetype file = original ? indexOf(m_files, original->path) : -1;
                 if (file < 0 || m_files[file].revisions.first().owner == 0 || m_choice->currentData() != file)
                     return;
                 m_files[file].revisions.prepend({.change = {.file = *original}});
                 showHistory(file, m_version->currentIndex() + 1);
             });
}

void FilesView::showRevision()
{
    const FileChange change = current();
    const bool kept = !change.file.hash.isEmpty();
    m_save->setEnabled(kept);
    m_drag->setEnabled(kept);
    m_warning->present(change.note);
    const QList<FileRevision>& revisions = m_files[m_choice->currentData().toLongLong()].revisions;
    const bool deleted = change.kind == FileChange::Kind::Deleted;
    if (kept)
        m_preview->showFile(change,
                            deleted ? FileVersion() : revisions.value(m_version->currentIndex() - 1).change.file);
    else
        m_preview->showNote(tr("This version was not kept."));
}

void FilesView::showMenu()
{
    if (m_session.isLoading())
        return;
    const QList<FileHistory> files = chatFiles(m_session.log());
    const QList<FileVersion> all = latestVersions(files);
    const auto existing = std::ranges::count_if(
        files, [](const FileHistory& file) { return file.revisions.last().change.kind != FileChange::Kind::Deleted; });
    const QString title = m_session.info().title;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Save all…"), this, [=, this] { m_actions.saveAll(all, title); })->setEnabled(!all.isEmpty());
    menu->addAction(tr("Save all as zip…"), this, [=, this] { m_actions.saveAsZip(all, title); })
        ->setEnabled(!all.isEmpty());
    if (existing > all.size()) {
        menu->addAction(tr("Both leave out %n file(s) with no kept version", nullptr, int(existing - all.size())))
            ->setEnabled(false);
    }
    menu->addSeparator();
    menu->addAction(tr("Show in folder"), this,
                    [this] { m_actions.showInFolder(m_session.folders().workspace, current().file); });
    menu->popup(m_more->mapToGlobal(m_more->rect().bottomLeft()));
}

bool FilesView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonPress || current().file.hash.isEmpty())
        return QWidget::eventFilter(watched, event);
    m_actions.dragOut(current().file);
    return true;
}

} // namespace retort
