#pragma once

#include "ui/panes/transcript/rows.h"

namespace retort {

/// One place where a chat has the words that are sought.
struct ChatMatch {
    enum class Part { Name, Source, Output };

    qsizetype row = 0;
    Part part = Part::Source;
    QString line; ///< Or the cell of a table. Trimmed.
    qsizetype column = 0;
    int inRow = 0;       ///< How many matches of the row come before it.
    int inSameLines = 0; ///< How many of those are in this line, or in one that reads the same.
};

inline constexpr qsizetype mostChatMatches = 5000;

/// In any case, and also in what the rows fold away or shorten. In reading order; of too many, the latest. Blocks.
QList<ChatMatch> searchChat(const ChatLog& log, const QList<Row>& rows, const QString& words);

} // namespace retort
