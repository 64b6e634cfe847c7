#pragma once

#include "core/chat/chat_log.h"

namespace retort {

/// If the text has fallen into saying one thing over and over, its length up to the end of the first time.
std::optional<qsizetype> lengthBeforeLoop(QStringView text);
/// Whether the user's last message wants just that.
bool asksForRepetition(const ChatLog& log);

/// Whether a model's cell is, unchanged, the code of its reply before, which succeeded, with nothing done since.
bool repeatsSuccess(const ChatLog& log, const Cell& cell);

} // namespace retort
