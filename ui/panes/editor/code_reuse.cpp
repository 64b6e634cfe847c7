#include "ui/panes/editor/code_reuse.h"

#include "ui/kit/dialogs.h"
#include "ui/panes/editor/history_dialog.h"
#include "ui/panes/pane.h"

namespace retort {

void CodeReuse::runAgain(EntryId id)
{
    if (const Cell cell = m_session.log().cell(id))
        enqueue({{cell.proposal->language, cell.code()}});
}

void CodeReuse::editAgain(EntryId id)
{
    if (const Cell cell = m_session.log().cell(id))
        emit editWanted(cell.proposal->language, cell.code());
}

void CodeReuse::keepAsVariable(EntryId id)
{
    const Cell cell = m_session.log().cell(id);
    if (!cell)
        return;
    askText(&m_pane, tr("The query runs again, and its result becomes a data frame in Python. Its name:"), "result",
            tr("Keep"), [this, language = cell.proposal->language, code = cell.code()](const QString& name) {
                enqueue({{language, "-- into: " + name.simplified() + '\n' + code}});
            });
}

void CodeReuse::showHistory()
{
    auto* history = new HistoryDialog(m_session.log(), &m_pane);
    connect(history, &HistoryDialog::editChosen, this,
            [this](const CodeCell& cell) { emit editWanted(cell.language, cell.code); });
    connect(history, &HistoryDialog::runChosen, this, [this](const CodeCell& cell) { enqueue({cell}); });
    history->open();
}

void CodeReuse::enqueue(const QList<CodeCell>& cells)
{
    if (const Result<> added = m_session.queue().add(cells); !added)
        emit m_pane.failed(added.error());
}

} // namespace retort
