#include "ui/grid/variables_view.h"

namespace retort {

VariablesView::VariablesView(ChatSession& session) : m_session(session) {}

void VariablesView::openFrame(const QString&) {}

} // namespace retort
