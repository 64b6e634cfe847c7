#pragma once

#include "core/agent/chat_session.h"
#include "ui/chat/row_canvas.h"
#include "ui/chat/rows.h"

namespace retort {

class FigureTracer;

/// Lays out every kind of row but a card.
void layOutMessage(RowCanvas& canvas, const Row& row, const ChatSession& session, FigureTracer& tracer);

} // namespace retort
