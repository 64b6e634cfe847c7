#pragma once

#include "ui/panes/transcript/row_view.h"
#include "ui/panes/transcript/transcript_model.h"

namespace retort {

class ChatFindBar;
struct ChatMatch;

/// The chat as a scrolling list, which follows what is under way.
class TranscriptView : public RowView {
    Q_OBJECT

public:
    TranscriptView(const ChatSession& session, FileActions& files);

    TranscriptModel& model() { return static_cast<TranscriptModel&>(*m_model); }

    /// Goes to the latest row that has the words, and selects the first of them.
    void showMatch(const QString& words);
    /// Whether the bottom of that card, where its buttons are, is in view.
    bool showsEndOf(EntryId cell);
    /// Opens the bar for finding words.
    void find();
    /// False if that bar was not open.
    bool stopFinding();

private:
    void placeLatestButton();
    void placeFindBar(bool shown);
    void showFound(const ChatMatch& match, const QString& words);
    /// False if the row does not show it. With `anyLine`, its place among the row's matches is enough.
    bool selectFound(const ChatMatch& match, const QString& words, bool anyLine);
    /// Takes back what was unfolded or added to show a match.
    void leaveFound();

    const ChatSession& m_chat;
    Button* m_toLatest;
    ChatFindBar* m_findBar = nullptr;
    QString m_unfoldedByFind; ///< The row's key.
};

} // namespace retort
