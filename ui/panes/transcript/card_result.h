#pragma once

#include "ui/panes/transcript/row_canvas.h"

namespace retort {

struct RowSources;

/// The lower part of a card: what a run printed, reached, drew and changed.
void addResult(RowCanvas& canvas, RowSources& sources, const Cell& cell);

} // namespace retort
