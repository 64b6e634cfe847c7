#pragma once

#include "ui/panes/output/output_model.h"
#include "ui/panes/transcript/row_view.h"

namespace retort {

/// All that one run has shown, in order, where that is more than text.
class OutputView : public RowView {
    Q_OBJECT

public:
    OutputView(const ChatSession& session, FileActions& files);

    /// Another run is shown from its start, unless it is under way or has failed.
    void setRun(EntryId cell, const QList<OutputItem>& items, const QStringList& error, const QStringList& links);
    /// Selects the line, or the row of a table, that reads so, spacing aside. False if there is none.
    bool selectLine(const QString& text);

private:
    OutputModel& model() { return static_cast<OutputModel&>(*m_model); }

    const ChatSession& m_chat;
    EntryId m_cell = 0;
};

} // namespace retort
