#pragma once

#include "ui/kit/banner.h"

namespace retort {

class ChatSession;

/// Says that a project has instructions which wait for approval, and leads to them. It looks at the files when the chat
/// comes to rest, and when its page is shown or its window comes to the front.
class InstructionsBanner : public Banner {
    Q_OBJECT

public:
    InstructionsBanner(ChatSession& session, QWidget& page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    ChatSession& m_session;
};

} // namespace retort
