#include "ui/panes/output/data_tab.h"

#include "core/session/chat_session.h"
#include "ui/kit/parts.h"
#include "ui/panes/data/data_view.h"

#include <QBoxLayout>

namespace retort {

DataTab::DataTab(ChatSession& session)
{
    auto* view = new DataView(session.databases());
    setLayout(column({view}));
    setFocusProxy(view);
    connect(view, &DataView::databaseWanted, this, [this] { emit requested(action::ChooseDatabase{}); });
    connect(view, &DataView::queryStarted, this,
            [this](const QString& cell) { emit requested(action::OpenInScratch{"sql", cell}); });
}

} // namespace retort
