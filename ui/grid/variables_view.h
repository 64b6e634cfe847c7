#pragma once

#include <QWidget>

namespace retort {

class ChatSession;

/// The variables of a chat's Python, and in their place the grid of one that is a table.
class VariablesView : public QWidget {
    Q_OBJECT

public:
    explicit VariablesView(ChatSession& session);

    void openFrame(const QString& name);

private:
    ChatSession& m_session;
};

} // namespace retort
