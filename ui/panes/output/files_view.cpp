#include "ui/panes/output/files_view.h"

#include "core/base/async.h"
#include "core/base/text.h"
#include "core/files/protected_folders.h"
#include "core/session/chat_session.h"
#include "ui/kit/banner.h"
#include "ui/kit/parts.h"
#include "ui/panes/output/workspace_tree.h"
#include "ui/viewers/preview/file_actions.h"
#include "ui/viewers/preview/file_preview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QSplitter>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr int widthForTreeAndFile = 760;
constexpr int usualTreeWidth = 210;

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

FileHistory historyOf(const QList<FileHistory>& files, const QString& name)
{
    const auto found = std::ranges::find(files, name, &FileHistory::name);
    return found == files.end() ? FileHistory{name} : *found;
}

EntryId lastOwner(const FileHistory& file)
{
    return file.revisions.isEmpty() ? 0 : file.revisions.last().owner;
}

bool isUndone(const FileRevision& revision, const ChatLog& log)
{
    return revision.owner != 0 && log.undoOf(revision.owner) != 0;
}

/// It has no sign if all that the chat did to the file is undone.
FileMark markOf(const FileHistory& file, const ChatLog& log)
{
    QList<FileRevision> counting = file.revisions;
    counting.removeIf([&](const FileRevision& each) { return isUndone(each, log); });
    if (counting.isEmpty())
        return {};
    if (counting.last().change.kind == FileChange::Kind::Deleted)
        return {"−", FilesView::tr("Deleted by a run"), theme::Tone::Bad};
    if (!log.cell(counting.last().owner))
        return {"·", FilesView::tr("Attached")};
    if (counting.first().change.kind == FileChange::Kind::Added && log.cell(counting.first().owner))
        return {"+", FilesView::tr("Made by a run"), theme::Tone::Good};
    return {"✎", FilesView::tr("Changed by a run"), theme::Tone::Warning};
}

} // namespace

FilesView::FilesView(ChatSession& session, FileActions& files)
    : m_session(session), m_actions(files), m_workspace(resolvedPath(session.folders().workspace)),
      m_disk(*this, m_workspace, files.blobs()),
      m_tree(new WorkspaceTree(m_workspace, session.info().workDir.isEmpty() ? tr("This chat's folder")
                                                                             : QFileInfo(m_workspace).fileName())),
      m_treeSwitch(iconButton("folder", tr("Show or hide all files"))), m_name(new ElidedLabel),
      m_version(new QComboBox), m_drag(iconButton("grip", tr("Drag this file to another program"))),
      m_edit(new Button(tr("Edit file"), Look::Link)), m_copy(new Button(tr("Copy"), Look::Link)),
      m_save(new Button(tr("Save as…"))), m_more(iconButton("more-actions", tr("More file actions"))),
      m_bar(bar({m_treeSwitch, m_name, m_version, m_drag, m_edit, m_copy, m_save, m_more})), m_warning(new Banner),
      m_preview(new FilePreview(session, files))
{
    m_version->setAccessibleName(tr("Version"));
    m_version->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_edit->setTip(tr("Open the file in the editor, as it is on disk now"));
    m_drag->setCursor(Qt::OpenHandCursor);
    m_drag->setFocusPolicy(Qt::NoFocus);
    m_drag->installEventFilter(this);
    auto* halves = new QSplitter;
    halves->addWidget(m_tree);
    halves->addWidget(holding(column({m_warning, m_preview})));
    halves->setChildrenCollapsible(false);
    halves->setStretchFactor(1, 1);
    halves->setSizes({theme::scaled(usualTreeWidth), theme::scaled(usualTreeWidth)});
    // Or a preview's own controls would make the whole pane wider when the tree is shown.
    halves->widget(1)->setMinimumWidth(theme::scaled(usualTreeWidth));
    m_preview->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    QBoxLayout* parts = column({m_bar, halves});
    parts->setStretchFactor(halves, 1);
    setLayout(parts);

    connect(m_tree, &WorkspaceTree::chosen, this, [this](const QString& path) {
        m_wantsTree = true;
        showPath(path);
    });
    connect(m_tree, &WorkspaceTree::activated, this, [this](const QString& path) {
        showPath(path);
        edit();
    });
    connect(m_treeSwitch, &Button::clicked, this, [this] {
        m_wantsTree = m_tree->isHidden();
        arrange();
    });
    connect(m_version, &QComboBox::activated, this, [this](int index) {
        m_revision = index < m_shown.revisions.size() ? std::optional<qsizetype>(index) : std::nullopt;
        showRevision();
    });
    connect(&m_disk, &DiskVersion::changed, this, [this] {
        listVersions();
        if (std::exchange(m_editsOnceRead, false))
            edit();
    });
    connect(m_warning, &Banner::actionClicked, &m_disk, &DiskVersion::keepLarge);
    connect(m_edit, &Button::clicked, this, &FilesView::edit);
    connect(m_save, &Button::clicked, this, [this] { m_actions.saveAs(current().file); });
    connect(m_copy, &Button::clicked, m_preview, &FilePreview::copy);
    connect(m_more, &Button::clicked, this, &FilesView::showMenu);
    connect(m_preview, &FilePreview::loaded, this, [this] { m_copy->setEnabled(m_preview->canCopy()); });
    connect(m_preview, &FilePreview::fileLinkFollowed, this,
            [this](const QString& path) { showLinked(path, std::numeric_limits<EntryId>::max()); });
    connect(&session, &ChatSession::entryAppended, this, [this](EntryId id) {
        const Entry& entry = *m_session.log().entry(id);
        if (entry.as<Restored>() || (entry.as<UserMessage>() && !entry.as<UserMessage>()->attachments.isEmpty()))
            refresh();
        if (entry.as<Restored>()) {
            // Or what was just taken back would pass for the file.
            if (m_revision && isUndone(m_shown.revisions.value(*m_revision), m_session.log()))
                m_revision.reset();
            listVersions();
        }
    });
    listVersions();
}

QString FilesView::title() const
{
    // In a project, the number of the chat's own files would pass for that of all.
    return m_files.isEmpty() || !m_session.info().workDir.isEmpty() ? tr("Files")
                                                                    : tr("Files (%L1)").arg(m_files.size());
}

bool FilesView::isForBrowsing() const
{
    return m_tree->isAncestorOf(window()->focusWidget());
}

QList<FileRevision> FilesView::versions() const
{
    QList<FileRevision> all = m_shown.revisions;
    const FileChange last = all.value(all.size() - 1).change;
    if (m_disk.state() == DiskVersion::State::Kept &&
        (last.file.hash != m_disk.file().hash || last.kind == FileChange::Kind::Deleted))
        all.append({.change = {.kind = FileChange::Kind::Modified, .file = m_disk.file()}});
    return all;
}

FileChange FilesView::current() const
{
    return versions().value(m_version->currentIndex()).change;
}

void FilesView::readLog()
{
    m_files = chatFiles(m_session.log());
    QHash<QString, FileMark> marks;
    for (const FileHistory& file : std::as_const(m_files))
        marks.insert(file.name, markOf(file, m_session.log()));
    m_tree->setMarks(marks);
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
    readLog();
    QList<FileHistory> files = m_files;
    std::ranges::stable_partition(files, [&](const FileHistory& file) { return belongsTo(file, owner); });
    const auto found = std::ranges::find_if(
        files, [&](const FileHistory& file) { return file.revisions[revisionAt(file, owner)].change.file == first; });
    const FileHistory file = found == files.end() ? files.value(0) : *found;
    showHistory(file, revisionAt(file, owner));
    return true;
}

void FilesView::refresh()
{
    readLog();
    if (m_shown.name.isEmpty()) {
        if (!m_files.isEmpty() && m_session.info().workDir.isEmpty())
            showHistory(m_files.first(), m_files.first().revisions.size() - 1);
    } else if (const FileHistory file = historyOf(m_files, m_shown.name); lastOwner(file) != lastOwner(m_shown)) {
        showHistory(file, m_revision.transform(
                              [&](qsizetype shown) { return revisionAt(file, m_shown.revisions.value(shown).owner); }));
    }
}

void FilesView::showLinked(const QString& linked, EntryId at)
{
    const QString path = pathInWorkspace(linked, m_session.folders().workspace);
    if (path.isEmpty()) {
        emit m_actions.failed(tr("%1 is outside this chat's workspace.").arg(revealHidden(linked)));
        return;
    }
    readLog();
    if (const FileHistory file = historyOf(m_files, path); !file.revisions.isEmpty()) {
        // A reply may link to what its own code goes on to write.
        const QList<Cell> cells = m_session.log().cellsOf(at);
        showHistory(file, revisionAt(file, cells.isEmpty() ? at : cells.last().id));
        emit frontRequested();
        return;
    }
    whenDone(QtConcurrent::run(statusInWorkspace, m_workspace, path), this,
             [this, path, linked](const std::optional<FileStatus>& status) {
                 if (!status || status->kind != FileStatus::Kind::File) {
                     emit m_actions.failed(tr("This chat has no file named %1.").arg(revealHidden(linked)));
                     return;
                 }
                 showPath(path);
                 emit frontRequested();
             });
}

void FilesView::showTree()
{
    m_wantsTree = true;
    arrange();
    m_tree->setFocus();
}

void FilesView::showPath(const QString& path)
{
    if (path != m_shown.name || m_revision)
        showHistory(historyOf(m_files, path), std::nullopt);
}

void FilesView::showHistory(const FileHistory& file, std::optional<qsizetype> revision)
{
    m_shown = file;
    m_revision = revision;
    m_editsOnceRead = false;
    m_disk.follow(file.name, file.revisions.value(file.revisions.size() - 1).change.file.hash);
    m_tree->reveal(file.name);
    listVersions();
    addOriginal();
}

void FilesView::listVersions()
{
    m_name->setText(m_shown.name.isEmpty() ? tr("All files") : displayName({m_shown.name}));
    m_name->setToolTip(plainTip(revealHidden(m_shown.name)));
    m_version->clear();
    for (const FileRevision& each : versions()) {
        const int index = m_version->count();
        m_version->addItem(index == m_shown.revisions.size() ? tr("On disk now")
                           : each.change.kind == FileChange::Kind::Deleted
                               ? tr("Deleted")
                               : tr("Version %1/%2").arg(index + 1).arg(m_shown.revisions.size()));
        m_version->setItemData(index, QLocale().toString(each.time.toLocalTime(), QLocale::ShortFormat),
                               Qt::ToolTipRole);
    }
    m_version->setCurrentIndex(int(m_revision.value_or(m_version->count() - 1)));
    m_version->setVisible(m_version->count() > 1);
    m_edit->setVisible(m_disk.isEditable());
    arrange();
    showRevision();
}

void FilesView::addOriginal()
{
    const FileRevision first = m_shown.revisions.value(0);
    const RunStart* start = m_session.log().cell(first.owner).start;
    if (first.change.kind != FileChange::Kind::Modified || !start)
        return;
    whenDone(QtConcurrent::run(versionInSnapshot, m_actions.blobs(), start->snapshot, first.change.file.path), this,
             [this](const std::optional<FileVersion>& original) {
                 if (!original || original->path != m_shown.name || m_shown.revisions.value(0).owner == 0)
                     return;
                 m_shown.revisions.prepend({.change = {.file = *original}});
                 m_revision = m_revision.transform([](qsizetype shown) { return shown + 1; });
                 listVersions();
             });
}

void FilesView::showRevision()
{
    const FileChange change = current();
    const bool kept = !change.file.hash.isEmpty();
    m_save->setEnabled(kept);
    m_drag->setEnabled(kept);
    m_warning->present(change.note);
    const bool deleted = change.kind == FileChange::Kind::Deleted;
    if (kept)
        m_preview->showFile(change,
                            deleted ? FileVersion() : versions().value(m_version->currentIndex() - 1).change.file);
    else if (m_shown.name.isEmpty())
        m_preview->showNote(tr("Choose a file to see it here. A double click opens a text file in the editor."));
    else
        m_preview->showNote(m_shown.revisions.isEmpty() ? QString() : tr("This version was not kept."));
    // A picture that was only displayed has no path on disk.
    if (!m_revision && !deleted && (!kept || change.file.path == m_shown.name))
        tellOfDisk();
}

void FilesView::tellOfDisk()
{
    using enum DiskVersion::State;
    if (m_disk.state() == Large) {
        m_warning->present(tr("The file on disk has %1. To preview it, Retort keeps a copy with the chat's versions.")
                               .arg(formatSize(m_disk.file().size)),
                           theme::Tone::Neutral, tr("Preview it"));
    } else if (m_disk.state() == Gone || m_disk.state() == Unreadable) {
        const QString text = m_disk.state() == Gone ? tr("This file is no longer on disk.") : m_disk.problem();
        m_shown.revisions.isEmpty() ? m_preview->showNote(text) : m_warning->present(text, theme::Tone::Neutral);
    }
}

void FilesView::edit()
{
    m_editsOnceRead = m_disk.state() == DiskVersion::State::Unknown;
    if (!m_disk.isEditable())
        return;
    m_revision.reset();
    listVersions();
    emit m_actions.editRequested(m_shown.name);
}

void FilesView::arrange()
{
    const bool hasFile = !m_shown.name.isEmpty();
    // The bar itself stays, or the tree would move between the two halves of a double click.
    for (Button* action : {m_treeSwitch, m_drag, m_copy, m_save})
        action->setVisible(hasFile);
    m_tree->setVisible(!hasFile || m_wantsTree.value_or(width() >= theme::scaled(widthForTreeAndFile)));
}

void FilesView::resizeEvent(QResizeEvent*)
{
    arrange();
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
                    [this] { m_actions.showInFolder(m_session.folders().workspace, {m_shown.name}); });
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
