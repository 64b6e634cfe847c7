#pragma once

#include "ui/panes/output/output_tab.h"

namespace retort {

class ChatSession;
class VariablesView;

/// The chat's variables as they are now, whichever run the other tabs show.
class VariablesTab : public OutputTab {
    Q_OBJECT

public:
    explicit VariablesTab(ChatSession& session);

    QString title() const override { return tr("Variables"); }
    bool isForBrowsing() const override { return true; }
    void showTable(const InlineTable& table, const QString& variable);

private:
    VariablesView* m_view;
};

} // namespace retort
