#pragma once

#include "core/chat/chat_log.h"

namespace retort {

/// How many entries before a reply are searched.
inline constexpr qsizetype entriesSearched = 2000;

/// A text that a reply's figures may come from.
struct NumberSource {
    enum class Kind { None, Message, Attachment, Instructions, Run };

    Kind kind = Kind::None;
    EntryId entry = 0; ///< The cell of a run; else the entry that has the text.
    QString text;
    QString code; ///< Of a run, unless it is Retort's own.
};

/// Of the entries before the reply, the nearest first, within docs/reference/limits.md. Nothing that a model
/// wrote is among them, nor undone runs, nor errors and warnings, which quote code.
QList<NumberSource> numberSources(const ChatLog& log, EntryId reply);

} // namespace retort
