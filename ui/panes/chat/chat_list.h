#pragma once

#include "core/engine/engine.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace retort {

class Button;
class DiskWatch;

/// The sidebar: all chats, pinned and then newest first, with a mark on those that work or wait.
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
    void renameRequested(const QString& id);
    void deleteRequested(const QString& id);
    void pinRequested(const QString& id, bool pinned);
    void settingsRequested();
    void storageRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watchOtherWindows();
    void reload();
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
};

} // namespace retort
