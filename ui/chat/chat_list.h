#pragma once

#include "core/agent/engine.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QListWidget;

namespace retort {

/// The sidebar: all chats, newest first, with a mark on those that work or wait.
class ChatList : public QWidget {
    Q_OBJECT

public:
    explicit ChatList(Engine& engine);

    void setCurrent(const QString& id);
    void search();

signals:
    void chosen(const QString& id);
    void newChatRequested();
    void renameRequested(const QString& id);
    void deleteRequested(const QString& id);
    void settingsRequested();

private:
    void reload();
    void showMenu(QPoint point);

    Engine& m_engine;
    QLineEdit* m_search;
    QListWidget* m_list;
    QTimer m_reloadSoon;
    QString m_current;
};

} // namespace retort
