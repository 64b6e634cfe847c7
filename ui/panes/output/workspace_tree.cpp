#include "ui/panes/output/workspace_tree.h"

#include "core/base/text.h"
#include "core/files/snapshot_limits.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QtConcurrentRun>

namespace retort {
namespace {

constexpr qsizetype namesOnTreePage = 1000;
// In place of a folder's path. No path of the workspace begins so.
const QString onlyInChatPath = "/";

/// A file, a folder or one of the two headings. Any other item is a remark, or stands for more names.
class EntryItem : public QTreeWidgetItem {
public:
    EntryItem(FolderEntry shown, const QString& label, const QHash<QString, FileMark>& marks)
        : QTreeWidgetItem({revealHidden(label).simplified()}, UserType), entry(std::move(shown)), m_marks(marks)
    {
        if (entry.isFolder())
            setChildIndicatorPolicy(ShowIndicator);
    }

    QVariant data(int column, int role) const override
    {
        const FileMark mark = m_marks.value(entry.path);
        const bool isOdd = !entry.isFolder() && entry.kind != FileStatus::Kind::File;
        if (role == Qt::DisplayRole && column == 1)
            return mark.sign;
        if (role == Qt::AccessibleDescriptionRole)
            return mark.words;
        if (role == Qt::ToolTipRole && !entry.path.isEmpty() && entry.path != onlyInChatPath)
            return plainTip(QString(revealHidden(entry.path) + '\n' + mark.words).trimmed());
        if (role == Qt::ForegroundRole && (column == 1 || isOdd))
            return theme::colours()[mark.tone].text;
        return QTreeWidgetItem::data(column, role);
    }

    const FolderEntry entry;

private:
    const QHash<QString, FileMark>& m_marks;
};

const FolderEntry* entryOf(const QTreeWidgetItem* item)
{
    return item && item->type() == QTreeWidgetItem::UserType ? &static_cast<const EntryItem*>(item)->entry : nullptr;
}

/// Nothing for a time so recent that the folder could change again and keep it.
std::optional<FileStatus> trustedStamp(const std::optional<FileStatus>& status)
{
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return status && std::chrono::abs(now - status->modified) > SnapshotLimits().timestampDoubt ? status : std::nullopt;
}

} // namespace

struct WorkspaceTree::Question {
    QString workspace;
    QString words;
    QStringList folders;
    QHash<QString, FileStatus> stamps;
    QStringList chatFiles;
    QFuture<QList<FolderEntry>> contents;
};

struct WorkspaceTree::Answer {
    QString folder;
    std::optional<FileStatus> stamp;
    Result<QList<FolderEntry>> entries;
};

WorkspaceTree::WorkspaceTree(QString workspace, const QString& name)
    : m_workspace(std::move(workspace)), m_find(new QLineEdit), m_tree(new QTreeWidget),
      m_onDisk(new EntryItem({{}, FileStatus::Kind::Folder}, name, m_marks)),
      m_onlyInChat(new EntryItem({onlyInChatPath, FileStatus::Kind::Folder}, tr("Only in this chat"), m_marks))
{
    m_find->setPlaceholderText(tr("Find a file"));
    m_find->setAccessibleName(tr("Find a file"));
    m_find->setClearButtonEnabled(true);
    m_find->installEventFilter(this);
    m_tree->setAccessibleName(tr("Files"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setUniformRowHeights(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setIndentation(theme::scaled(12));
    m_tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setMinimumSectionSize(0);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->setColumnWidth(1, theme::scaled(18));
    m_tree->addTopLevelItems({m_onDisk, m_onlyInChat});
    m_tree->installEventFilter(this);
    m_onDisk->setExpanded(true);
    m_onlyInChat->setExpanded(true);
    m_onlyInChat->setHidden(true);
    m_onlyInChat->setToolTip(0, plainTip(tr("Pictures that runs displayed, and files that are no longer on disk")));
    setLayout(column({m_find, m_tree}, theme::space::small));
    layout()->setContentsMargins(theme::space::medium, theme::space::small, theme::space::small, 0);
    setFocusProxy(m_tree);

    connect(&m_clock, &QTimer::timeout, this, &WorkspaceTree::look);
    connect(m_tree, &QTreeWidget::itemExpanded, this, [this](const QTreeWidgetItem* item) {
        m_stamps.remove(entryOf(item)->path);
        m_isLooking = false;
        look();
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &WorkspaceTree::choose);
    connect(m_tree, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        entryOf(item) && !entryOf(item)->isFolder() ? choose(item) : activate(item);
    });
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item) {
        if (entryOf(item) && !entryOf(item)->isFolder())
            activate(item);
    });
    connect(m_find, &QLineEdit::textChanged, this, [this] {
        const QSignalBlocker quiet(m_tree);
        qDeleteAll(m_onDisk->takeChildren());
        m_onDisk->setExpanded(true);
        if (m_find->text().trimmed().isEmpty()) {
            m_contents = {};
        } else {
            (new QTreeWidgetItem(m_onDisk, {tr("Searching…")}))->setDisabled(true);
            if (m_contents.isCanceled())
                m_contents = QtConcurrent::run(projectContents, m_workspace);
        }
        lookAnew();
    });
}

void WorkspaceTree::setMarks(const QHash<QString, FileMark>& marks)
{
    m_marks = marks;
    m_chatFiles = marks.keys();
    for (const auto& [path, mark] : marks.asKeyValueRange()) {
        for (QString folder = parentPath(path); !mark.sign.isEmpty() && !folder.isEmpty(); folder = parentPath(folder))
            m_marks.insert(folder, {"·", tr("Holds files of this chat")});
    }
    m_tree->viewport()->update();
    lookAnew();
}

void WorkspaceTree::reveal(const QString& path)
{
    m_wanted = path;
    revealWanted();
}

void WorkspaceTree::revealWanted()
{
    QList<QTreeWidgetItem*> folders{m_onlyInChat, m_onDisk};
    while (!m_wanted.isEmpty() && !folders.isEmpty()) {
        const QTreeWidgetItem* folder = folders.takeLast();
        for (int row = 0; row < folder->childCount(); ++row) {
            QTreeWidgetItem* item = folder->child(row);
            const FolderEntry* entry = entryOf(item);
            if (entry && entry->path == m_wanted) {
                const QSignalBlocker quiet(m_tree);
                m_wanted.clear();
                return m_tree->setCurrentItem(item);
            }
            if (entry && entry->isFolder() && m_wanted.startsWith(entry->path + '/')) {
                item->setExpanded(true);
                folders << item;
            }
        }
    }
}

QList<QTreeWidgetItem*> WorkspaceTree::openFolders() const
{
    QList<QTreeWidgetItem*> open{m_onDisk};
    for (qsizetype next = 0; next < open.size(); ++next) {
        for (int row = 0; row < open.at(next)->childCount(); ++row) {
            QTreeWidgetItem* item = open.at(next)->child(row);
            if (entryOf(item) && entryOf(item)->isFolder() && item->isExpanded())
                open << item;
        }
    }
    return open;
}

void WorkspaceTree::lookAnew()
{
    m_stamps.clear();
    m_isLooking = false;
    m_looking.cancel();
    look();
}

void WorkspaceTree::look()
{
    const QString words = m_find->text().trimmed();
    // A search goes by what was there when it began.
    if (!m_clock.isActive() || (!words.isEmpty() && m_stamps.contains({})) || std::exchange(m_isLooking, true))
        return;
    Question question{m_workspace, words, {}, m_stamps, m_chatFiles, m_contents};
    for (const QTreeWidgetItem* folder : openFolders())
        question.folders << entryOf(folder)->path;
    whenDone(QtConcurrent::run(&WorkspaceTree::answer, question), m_looking.renew(),
             [this](const QList<Answer>& answers) {
                 m_isLooking = false;
                 for (const Answer& each : answers)
                     merge(each);
                 m_onlyInChat->setHidden(m_onlyInChat->childCount() == 0);
                 revealWanted();
             });
}

QList<WorkspaceTree::Answer> WorkspaceTree::answer(const Question& question)
{
    QList<Answer> answers;
    if (!question.words.isEmpty()) {
        QList<FolderEntry> files = question.contents.result();
        files.removeIf([](const FolderEntry& entry) { return entry.isFolder(); });
        answers.append({{}, FileStatus(), entriesThatFit(files, question.words, files.size())});
    }
    for (const QString& folder : question.words.isEmpty() ? question.folders : QStringList()) {
        const std::optional<FileStatus> status = statusInWorkspace(question.workspace, folder);
        // A chat's own folder is made when it is first needed.
        if (!status)
            answers.append({folder});
        else if (question.stamps.value(folder) != status)
            answers.append({folder, trustedStamp(status), folderEntries(question.workspace, folder)});
    }
    if (answers.isEmpty())
        return answers;
    QStringList names = question.chatFiles;
    names.removeIf([&](const QString& name) {
        return fitOfName(name, question.words) < 0 || statusInWorkspace(question.workspace, name);
    });
    names.sort();
    QList<FolderEntry> gone;
    for (const QString& name : std::as_const(names))
        gone.append({name});
    answers.append({onlyInChatPath, {}, gone});
    return answers;
}

void WorkspaceTree::merge(const Answer& answer)
{
    const QList<QTreeWidgetItem*> folders = openFolders() << m_onlyInChat;
    const auto found =
        std::ranges::find(folders, answer.folder, [](const QTreeWidgetItem* each) { return entryOf(each)->path; });
    if (found == folders.end())
        return;
    QTreeWidgetItem* folder = *found;
    m_stamps.remove(answer.folder);
    if (answer.stamp)
        m_stamps.insert(answer.folder, *answer.stamp);

    const QList<FolderEntry> all = answer.entries.value_or(QList<FolderEntry>());
    const QList<FolderEntry> shown = all.mid(0, namesOnTreePage * (1 + m_extraPages.value(answer.folder)));
    const bool isSearch = !m_find->text().trimmed().isEmpty();
    QString remark = answer.entries ? QString() : answer.entries.error();
    if (all.size() > shown.size())
        remark = tr("Show more (%L1 left)").arg(all.size() - shown.size());
    else if (answer.entries && all.isEmpty() && folder != m_onlyInChat)
        remark = isSearch ? tr("No file matches") : tr("No files");

    // Items that stay keep their selection and their open folders.
    const QSignalBlocker quiet(m_tree);
    QHash<QString, FileStatus::Kind> kinds;
    for (const FolderEntry& entry : shown)
        kinds.insert(entry.path, entry.kind);
    for (int row = folder->childCount() - 1; row >= 0; --row) {
        const FolderEntry* entry = entryOf(folder->child(row));
        if (entry ? !kinds.contains(entry->path) || kinds.value(entry->path) != entry->kind
                  : folder->child(row)->text(0) != remark)
            delete folder->child(row);
    }
    for (int row = 0; row < shown.size();) {
        const FolderEntry* next = entryOf(folder->child(row));
        QList<QTreeWidgetItem*> added;
        for (qsizetype at = row; at < shown.size() && (!next || shown.at(at) != *next); ++at) {
            const FolderEntry& entry = shown.at(at);
            added << new EntryItem(entry, isSearch || folder == m_onlyInChat ? entry.path : entry.name(), m_marks);
        }
        folder->insertChildren(row, added);
        row += int(added.size()) + 1;
    }
    if (!remark.isEmpty() && folder->childCount() == shown.size()) {
        auto* item = new QTreeWidgetItem(folder, {remark});
        item->setDisabled(all.size() == shown.size());
    }
}

void WorkspaceTree::choose(const QTreeWidgetItem* item)
{
    if (const FolderEntry* entry = entryOf(item); entry && !entry->isFolder()) {
        m_wanted.clear();
        emit chosen(entry->path);
    }
}

void WorkspaceTree::activate(QTreeWidgetItem* item)
{
    const FolderEntry* entry = entryOf(item);
    if (entry && entry->isFolder()) {
        item->setExpanded(!item->isExpanded());
    } else if (entry) {
        emit activated(entry->path);
    } else if (item && !item->isDisabled()) {
        ++m_extraPages[entryOf(item->parent())->path];
        lookAnew();
    }
}

bool WorkspaceTree::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (watched == m_tree && isEnter) {
        activate(m_tree->currentItem());
    } else if (watched == m_find && (isEnter || key == Qt::Key_Down) && entryOf(m_onDisk->child(0))) {
        m_tree->setCurrentItem(m_onDisk->child(0));
        m_tree->setFocus();
    } else if (key == Qt::Key_Escape && !m_find->text().isEmpty()) {
        m_find->clear();
    } else {
        return false;
    }
    return true;
}

} // namespace retort
