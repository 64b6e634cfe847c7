#pragma once

#include "core/base/result.h"
#include "core/chat/chat_log.h"

namespace retort {

/// Errs on the high side, since each model has its own tokenizer.
int estimateTokens(QStringView text);
int estimateTokens(const ModelRequest& request);

/// The request for the next reply: as much of the log as fits the window beside room for that reply. It always has
/// the system prompt and the current task, and a call never comes without its result. With no tools, earlier calls
/// are retold as fences.
Result<ModelRequest> buildRequest(const ChatLog& log, const QString& system, const QList<ToolSpec>& tools,
                                  int windowTokens);

} // namespace retort
