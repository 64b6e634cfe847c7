#pragma once

#include "ui/panes/transcript/row_canvas.h"
#include "ui/panes/transcript/row_sources.h"
#include "ui/panes/transcript/rows.h"

namespace retort {

class FigureTracer;

/// Lays out every kind of row but a card.
void layOutMessage(RowCanvas& canvas, const Row& row, RowSources& sources, FigureTracer& tracer);

} // namespace retort
