#pragma once

#include "core/chat/figures/figures.h"
#include "core/chat/figures/number_sources.h"

namespace retort {

/// A figure and where it comes from, which says nothing about whether it is right.
struct TracedNumber {
    Figure figure;
    qsizetype block = 0;
    NumberSource::Kind origin = NumberSource::Kind::None;
    EntryId entry = 0; ///< As in NumberSource.
    QString line;      ///< Trimmed; only the start of a long one.

    bool isTraced() const { return origin != NumberSource::Kind::None; }
};

/// The figures of a reply, in the order of its text. The work is bounded whatever the size of the chat.
QList<TracedNumber> traceNumbers(const ChatLog& log, EntryId reply);
/// The same for a part of the reply, given as the HTML of markdownBlocks.
QList<TracedNumber> traceNumbers(const ChatLog& log, EntryId reply, const QStringList& htmlBlocks);

/// Those without an origin, each once, as a short list for people; empty for none.
QString untracedList(const QList<TracedNumber>& numbers);

} // namespace retort
