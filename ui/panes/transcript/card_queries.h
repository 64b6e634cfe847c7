#pragma once

#include "core/chat/chat_log.h"
#include "core/runtime/services/databases/database_service.h"
#include "ui/panes/transcript/row_canvas.h"

namespace retort {

class ChatSession;

/// On a running card. It can be allowed there only if all of it is shown there.
void addWriteQuestion(RowCanvas& canvas, const WriteQuestion& question);
/// What a finished run asked of databases, and what can be done next.
void addQueries(RowCanvas& canvas, const ChatSession& session, const Cell& cell);

} // namespace retort
