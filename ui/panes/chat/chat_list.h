#pragma once

#include "core/chat/chat_finder.h"
#include "core/engine/engine.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace retort {

class Button;
class DiskWatch;
struct ChatGroup;

/// The sidebar: all chats, by project and by day, with a mark on those that work or wait.
class ChatList : public QWidget {
    Q_OBJECT

public:
    ChatList(Engine& engine, const DiskWatch& disk);

    void setCurrent(const QString& id);
    void search();

signals:
    /// With the words that it was found by, if any.
    void chosen(const QString& id, const QString& words);
    void newChatRequested();
    /// A new chat in that folder.
    void projectChosen(const QString& folder);
    void renameRequested(const QString& id);
    void deleteRequested(const QString& id);
    void pinRequested(const QString& id, bool pinned);
    void settingsRequested();
    void storageRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watchOtherWindows();
    /// Reads the store on another thread, and then fills the list.
    void reload();
    void fill();
    void addGroup(const ChatGroup& group);
    QListWidgetItem* addChat(const ChatInfo& chat);
    /// Empty until it has been looked up.
    std::optional<QString> excerptOf(const QString& id);
    void choose(const QListWidgetItem* item);
    void showDiskUse();
    void showMenu(QPoint point);

    Engine& m_engine;
    const DiskWatch& m_disk;
    Button* m_storage;
    QLineEdit* m_search;
    QListWidget* m_list;
    QTimer m_reloadSoon;
    qint64 m_othersWrites = 0;
    QString m_current;
    ChatFinder m_finder;
    Result<QList<ChatInfo>> m_chats;
    QString m_words; ///< That `m_chats` were found by.
    Latest m_reading;
    bool m_isReading = false;
    bool m_isOutdated = false; ///< The store has changed during that.
    bool m_opensFirstHit = false;
    QHash<QString, std::optional<QString>> m_excerpts;
    Latest m_excerpting;
    QObject* m_excerptsOwner = m_excerpting.renew();
    QSet<QString> m_unfolded; ///< The projects that show all their chats.
};

} // namespace retort
