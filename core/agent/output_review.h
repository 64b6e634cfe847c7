#pragma once

#include "core/chat/chat_log.h"

// Under "names and types only", a run's output reaches a model only after the user has seen it and agreed.
namespace retort {

/// Whether a run has shown something since the model last spoke, on which the user has not decided.
bool outputAwaitsReview(const ChatLog& log);

/// The result as a model may know it: with its output if the user sent that, and otherwise without anything that can
/// hold a value.
RunResult reviewedResult(const ChatLog& log, const Cell& cell);

} // namespace retort
