#pragma once

#include "core/chat/figures/figures.h"
#include "core/chat/figures/number_sources.h"

namespace retort {

/// A figure and where it comes from, which says nothing about whether it is right.
struct TracedNumber {
    /// Why it has no origin, from the least to the most like a match.
    enum class Doubt {
        Absent,
        Literal,   ///< Code only printed it.
        Disagrees, ///< An output has its digits, but with another sign, scale or label.
        Chance     ///< An output has it among so many numbers that this says nothing.
    };

    Figure figure;
    qsizetype block = 0;
    NumberSource::Kind origin = NumberSource::Kind::None;
    EntryId entry = 0; ///< As in NumberSource.
    QString line;      ///< That it comes from, or that resembles it. Trimmed; only the start of a long one.
    Doubt doubt = Doubt::Absent;

    bool isTraced() const { return origin != NumberSource::Kind::None; }
    bool isUncomputed() const { return !isTraced() && doubt <= Doubt::Literal; }
};

/// The figures of a reply, in the order of its text. The work is bounded whatever the size of the chat.
QList<TracedNumber> traceNumbers(const ChatLog& log, EntryId reply);
/// The same for a part of the reply, given as the HTML of markdownBlocks.
QList<TracedNumber> traceNumbers(const ChatLog& log, EntryId reply, const QStringList& htmlBlocks);

/// Those that nothing computed, each once, as a short list; empty for none.
QString uncomputedList(const QList<TracedNumber>& numbers);
/// For people: a line that lists those, and one for the others without an origin. Empty when all are traced.
QString doubtsAbout(const QList<TracedNumber>& numbers);

} // namespace retort
