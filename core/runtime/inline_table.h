#pragma once

#include "core/runtime/output_item.h"

namespace retort {

/// From what a sandbox sent as `tableMimeType`, within limits. It has no columns if that makes no sense.
InlineTable readInlineTable(const QByteArray& json);

} // namespace retort
