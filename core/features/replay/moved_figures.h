#pragma once

#include "core/chat/entry.h"

namespace retort {

/// What one cell showed the first time, and on new data.
struct OutputPair {
    QString code;
    RunOutput before;
    RunOutput now;
};

/// The numbers that differ between such outputs. Two are compared only where the same labels name just one number in
/// each, so a row that has changed its place is followed, and one that has changed its name is not.
struct MovedFigures {
    struct Move {
        QString label;
        QString before; ///< As it was shown, as is the next.
        QString now;
        QString change; ///< Empty unless both can be read in only one way.
    };

    QList<Move> moves; ///< Single figures come before those in tables.
    qsizetype unchanged = 0;

    /// Blocks.
    static MovedFigures between(const QList<OutputPair>& outputs);

    Notice notice() const;
};

} // namespace retort
