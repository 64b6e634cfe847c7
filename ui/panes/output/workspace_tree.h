#pragma once

#include "core/files/browsing.h"
#include "ui/kit/theme.h"
#include "ui/viewers/file_watch.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace retort {

/// What a chat has done to a file.
struct FileMark {
    QString sign;
    QString words;
    theme::Tone tone = theme::Tone::Neutral;
};

/// The files of a workspace as they are on disk, and below them those that only the chat still has. It reads just the
/// folders that are open, on another thread, and again when they change.
class WorkspaceTree : public QWidget {
    Q_OBJECT

public:
    /// `workspace` is canonical.
    WorkspaceTree(QString workspace, const QString& name);

    /// For each file that the chat has a version of.
    void setMarks(const QHash<QString, FileMark>& marks);
    /// Opens the folders on the way, and selects it without a signal.
    void reveal(const QString& path);

signals:
    void chosen(const QString& path);
    /// By Enter or a double click.
    void activated(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Question;
    struct Answer;

    static QList<Answer> answer(const Question& question);
    void look();
    /// The next look reads everything, whether or not it seems to have changed.
    void lookAnew();
    void merge(const Answer& answer);
    void choose(const QTreeWidgetItem* item);
    void activate(QTreeWidgetItem* item);
    void revealWanted();
    QList<QTreeWidgetItem*> openFolders() const;

    QString m_workspace;
    QLineEdit* m_find;
    QTreeWidget* m_tree;
    QTreeWidgetItem* m_onDisk;
    QTreeWidgetItem* m_onlyInChat;
    DiskClock m_clock{*this};
    QHash<QString, FileMark> m_marks; ///< Of folders too.
    QStringList m_chatFiles;
    QHash<QString, FileStatus> m_stamps;    ///< A folder that still has this status has the names that are shown.
    QHash<QString, qsizetype> m_extraPages; ///< By folder.
    QFuture<QList<FolderEntry>> m_contents; ///< Read once for a search, and cancelled while there is none.
    QString m_wanted;
    Latest m_looking;
    bool m_isLooking = false;
};

} // namespace retort
