#pragma once

#include "ui/panes/transcript/row_canvas.h"
#include "ui/panes/transcript/row_sources.h"
#include "ui/panes/transcript/rows.h"

namespace retort {

/// A proposal with its decision, output, pictures and files. `reviewedCode` is the waiting proposal as edited so far.
void layOutCard(RowCanvas& canvas, const Row& row, RowSources& sources, const QString& reviewedCode);

} // namespace retort
