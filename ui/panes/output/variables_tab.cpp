#include "ui/panes/output/variables_tab.h"

#include "ui/kit/parts.h"
#include "ui/viewers/grid/variables_view.h"

#include <QBoxLayout>

namespace retort {

VariablesTab::VariablesTab(ChatSession& session) : m_view(new VariablesView(session))
{
    setLayout(column({m_view}));
}

void VariablesTab::showTable(const InlineTable& table, const QString& variable)
{
    emit frontRequested();
    m_view->openTable(table, variable);
}

} // namespace retort
