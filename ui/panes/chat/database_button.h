#pragma once

#include "ui/kit/button.h"

class QMenu;

namespace retort {

class ChatSession;
struct DatabaseConnection;

/// Names the databases that a chat has, and offers a menu that grants them and takes them back.
class DatabaseButton : public Button {
    Q_OBJECT

public:
    explicit DatabaseButton(ChatSession& session);

    void showChoices();

signals:
    void browseRequested();
    void addRequested();
    void manageRequested();

private:
    void addChoices(QMenu& menu, const DatabaseConnection& connection);
    void setWriting(const QString& name, bool mayWrite);
    void refresh();

    ChatSession& m_session;
};

} // namespace retort
