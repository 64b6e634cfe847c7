#pragma once

#include "core/features/replay/findings.h"

namespace retort {

/// Blocks. Parses no file: what needs that is left undecided.
RunComparison compare(const RunTrace& before, const RunTrace& after);

/// `sameButForTimes` is nothing if that could not be found out.
void decide(RunComparison& comparison, const StampedPair& pair, std::optional<bool> sameButForTimes);

/// Counts the verdicts of a whole replay.
struct ReplayTally {
    qsizetype matching = 0;
    qsizetype differing = 0;
    qsizetype notCompared = 0; ///< Wholly or in part.

    void add(const RunComparison& comparison);
    bool matches() const { return matching > 0 && differing == 0 && notCompared == 0; }
    /// One sentence.
    QString summary() const;
};

} // namespace retort
