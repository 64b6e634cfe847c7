#pragma once

#include "core/engine/engine.h"
#include "core/runtime/databases/database_connection.h"

#include <QWidget>

class QCheckBox;

namespace retort {

class ConnectionCheck;
class DriverPanel;
class ItemList;

/// The saved connections, which all chats may be given. A change takes effect at once.
class DatabasesPage : public QWidget {
    Q_OBJECT

public:
    DatabasesPage(Engine& engine, ChatSession& chat);

private:
    DatabaseConnection chosen() const;
    void edit(const DatabaseConnection& connection);
    void remove(const QString& name);
    void refresh();
    void showGrant();

    Engine& m_engine;
    ChatSession& m_chat;
    ItemList* m_list;
    QCheckBox* m_granted;
    DriverPanel* m_drivers;
    ConnectionCheck* m_check;
};

} // namespace retort
