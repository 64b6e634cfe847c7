#pragma once

#include "core/chat/chat_log.h"

#include <limits>

namespace retort {

/// One item of the transcript. It only points into the log, so thousands cost next to nothing.
struct Row {
    enum class Kind { Message, Prose, Card, Notice, Live, Output };

    Kind kind = Kind::Live;
    EntryId entry = 0;
    /// The part of a reply that a Prose row shows: a fence that is proposed gives way to its card. An Output row,
    /// of the output pane, has its number here.
    int firstLine = 1;
    int lastLine = std::numeric_limits<int>::max();
    bool expanded = false;
    int height = 90; ///< A guess until the row has been laid out.

    QString key() const { return QString("%1.%2").arg(entry).arg(firstLine); }
};

/// Adds the rows for a new entry before the Live row, which is always last. Returns the first row that changed.
/// Both functions here have a case for every kind of entry. One that only has something to say becomes a Notice row.
qsizetype addRows(QList<Row>& rows, const Entry& entry);

/// The row as the model or the user wrote it.
QString sourceText(const Row& row, const ChatLog& log);

} // namespace retort
