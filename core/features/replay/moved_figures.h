#pragma once

#include "core/chat/entry.h"

namespace retort {

/// What one cell showed the first time, and on new data.
struct OutputPair {
    QString code;
    RunOutput before;
    RunOutput now;
    EntryId cell = 0; ///< In the new chat.
};

/// The numbers that differ between such outputs. Two are compared only where the same labels name just one number in
/// each, so a row that has changed its place is followed, and one that has changed its name is not.
struct MovedFigures {
    struct Move {
        QString label;
        QString before; ///< As it was shown, as is the next.
        QString now;
        QString change; ///< Empty unless both can be read in only one way.
        EntryId cell = 0;
        bool isPrinted = true; ///< Else it is in a table that was displayed.
    };

    QList<Move> moves; ///< Single figures come before those in tables.
    qsizetype unchanged = 0;

    /// Blocks.
    static MovedFigures between(const QList<OutputPair>& outputs);

    /// Each row of its table ends in the figure's source: its cell, and "printed" or "table".
    Notice notice() const;
};

} // namespace retort
