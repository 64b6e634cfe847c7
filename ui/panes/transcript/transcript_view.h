#pragma once

#include "ui/panes/transcript/row_view.h"
#include "ui/panes/transcript/transcript_model.h"

namespace retort {

/// The chat as a scrolling list, which follows what is under way.
class TranscriptView : public RowView {
    Q_OBJECT

public:
    TranscriptView(const ChatSession& session, FileActions& files);

    TranscriptModel& model() { return static_cast<TranscriptModel&>(*m_model); }

    /// Goes to the latest row that has the words, and selects the first of them.
    void showMatch(const QString& words);

private:
    void placeLatestButton();

    const ChatSession& m_chat;
    Button* m_toLatest;
};

} // namespace retort
