#pragma once

#include "core/features/review/file_history.h"
#include "ui/panes/output/disk_version.h"
#include "ui/panes/output/output_tab.h"

class QComboBox;
class QLabel;

namespace retort {

class Banner;
class Button;
class ChatSession;
class FileActions;
class FilePreview;
class WorkspaceTree;

/// The tree of a chat's folder, and beside it one file in any of its versions.
class FilesView : public OutputTab {
    Q_OBJECT

public:
    FilesView(ChatSession& session, FileActions& files);

    QString title() const override;
    bool showRun(EntryId cell) override { return showFilesOf(cell); }
    void noteRun(EntryId) override { refresh(); }
    bool isForBrowsing() const override;

    /// Shows one of the files of that run or message as it was then. False if it has none.
    bool showFilesOf(EntryId owner, const FileVersion& wanted = {});
    /// The version that was current at that entry, of the file that a link names. The tab comes to the front if there
    /// is one.
    void showLinked(const QString& linked, EntryId at);
    /// Gives it the focus.
    void showTree();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Takes in what the log has gained, and keeps what is shown.
    void refresh();
    void readLog();
    /// With no revision, it shows what is on disk and follows that.
    void showHistory(const FileHistory& file, std::optional<qsizetype> revision);
    void showPath(const QString& path);
    /// Those of the chat, and after them the one on disk if that is another.
    QList<FileRevision> versions() const;
    void listVersions();
    void showRevision();
    void tellOfDisk();
    /// A file that a run changed before the chat had met it has one more version, in that run's snapshot.
    void addOriginal();
    void edit();
    void arrange();
    void showMenu();
    FileChange current() const;

    ChatSession& m_session;
    FileActions& m_actions;
    QString m_workspace;
    QList<FileHistory> m_files;
    FileHistory m_shown; ///< It has no revisions if the chat has not met it.
    std::optional<qsizetype> m_revision;
    DiskVersion m_disk;
    bool m_editsOnceRead = false;
    std::optional<bool> m_wantsTree; ///< Until the user has said, it gives way to a file where room is short.
    WorkspaceTree* m_tree;
    Button* m_treeSwitch;
    QLabel* m_name;
    QComboBox* m_version;
    Button* m_drag;
    Button* m_edit;
    Button* m_copy;
    Button* m_save;
    Button* m_more;
    QWidget* m_bar;
    Banner* m_warning;
    FilePreview* m_preview;
};

} // namespace retort
