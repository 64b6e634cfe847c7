#pragma once

#include "core/agent/log_to_messages.h"
#include "core/base/result.h"
#include "core/model/token_estimate.h"

namespace retort {

class RoundCache;

/// All that decides a request, but for the log.
struct Brief {
    QString system;
    QList<ToolSpec> tools;
    int windowTokens = 0;
    LogToMessages reader;
    EntryId since = 0;               ///< Earlier entries belong to another task.
    int lastMessages = 0;            ///< A limit to how many are sent, in place of a summary; 0 for none.
    QString closing;                 ///< A last message that is not in the log.
    std::optional<int> outputTokens; ///< The model's own limit for a reply.
};

struct FittedRequest {
    ModelRequest request;
    /// Not 0 when part of the log had to be left out: a summary up to this entry would leave room to go on.
    EntryId summarize = 0;
    int tokens = 0; ///< What estimateTokens would give for the request.
};

/// The request for the next reply: the log's summary, and as much of what follows as fits the window beside room for
/// that reply. It always has the system prompt and the current task, and a call never comes without its result.
Result<FittedRequest> buildRequest(const ChatLog& log, const Brief& brief);
/// The same, with less work for one of a series.
Result<FittedRequest> buildRequest(const ChatLog& log, const Brief& brief, RoundCache& rounds);

/// The request for a summary of the log up to that entry, which takes in the summary before it.
ModelRequest buildSummaryRequest(const ChatLog& log, const Brief& brief, EntryId through, const QString& instructions);

} // namespace retort
