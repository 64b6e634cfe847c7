#pragma once

#include "core/runtime/output_item.h"

namespace retort {

/// With fewer decimals in each column that has six or more, which is how a library shows numbers that nobody has
/// formatted. No number becomes 0. A Styler's table, the names of rows and text stay as they are.
InlineTable roundedTable(InlineTable table);

} // namespace retort
