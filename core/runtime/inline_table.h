#pragma once

#include "core/base/json.h"
#include "core/runtime/output_item.h"

namespace retort {

/// A table as a worker describes it, within limits. It has no columns if `sent` is no such description.
InlineTable readInlineTable(const Json& sent);

} // namespace retort
