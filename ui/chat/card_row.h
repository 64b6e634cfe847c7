#pragma once

#include "core/agent/chat_session.h"
#include "ui/chat/row_canvas.h"
#include "ui/chat/rows.h"
#include "ui/output/picture_cache.h"

namespace retort {

/// A proposal with its decision, output, pictures and files. `reviewedCode` is the waiting proposal as edited so far.
void layOutCard(RowCanvas& canvas, const Row& row, const ChatSession& session, const QString& reviewedCode,
                PictureCache& pictures);

} // namespace retort
