#pragma once

#include "ui/panes/output/output_tab.h"
#include "ui/panes/transcript/chat_action.h"

namespace retort {

class ChatSession;

/// The chat's databases, whichever run the other tabs show.
class DataTab : public OutputTab {
    Q_OBJECT

public:
    explicit DataTab(ChatSession& session);

    QString title() const override { return tr("Data"); }
    bool isForBrowsing() const override { return true; }

signals:
    void requested(const retort::ChatAction& wanted);
};

} // namespace retort
