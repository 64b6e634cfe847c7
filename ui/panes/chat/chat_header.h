#pragma once

#include "core/session/chat_session.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace retort {

class Button;

QString approvalName(Approval approval);

/// The chat's title, and what its code may do. The chips go below the title when it needs the room.
class ChatHeader : public QWidget {
    Q_OBJECT

public:
    explicit ChatHeader(ChatSession& session);

    void setSideOpen(bool open);

signals:
    void sidebarClicked();
    void sideClicked();
    void sandboxClicked();
    void networkClicked();
    void teamClicked(QWidget* anchor);

protected:
    bool event(QEvent* event) override;

private:
    void placeChips();
    void chooseApproval();
    void refresh();

    ChatSession& m_session;
    QLabel* m_title;
    Button* m_team;
    Button* m_sandbox;
    Button* m_network;
    Button* m_approval;
    Button* m_side;
    QWidget* m_chips = nullptr;
    QWidget* m_titleRow = nullptr;
    QBoxLayout* m_chipRow = nullptr;
    bool m_warns = false; ///< Of something that the sandbox does not guarantee.
};

} // namespace retort
