#pragma once

#include "ui/panes/transcript/row_canvas.h"
#include "ui/panes/transcript/row_sources.h"
#include "ui/panes/transcript/rows.h"

namespace retort {

/// The proposal that waits for the user.
struct CodeInReview {
    QString code; ///< As edited so far.
    bool isInEditor = false;

    bool operator==(const CodeInReview&) const = default;
};

/// Longer code is cut on its card, and so is not run from there.
bool cardShowsAll(const QString& code);
/// Whether other proposals wait behind the one in review, and all of them are shown in full.
bool canRunAll(const ChatLog& log, EntryId reviewing, const CodeInReview& review);

/// A proposal with its decision, output, pictures and files.
void layOutCard(RowCanvas& canvas, const Row& row, RowSources& sources, const CodeInReview& review);

} // namespace retort
