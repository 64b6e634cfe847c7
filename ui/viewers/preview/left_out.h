#pragma once

#include "core/base/json.h"

namespace retort {

/// Words the `notes` and `fonts` of the reader's answer: how a preview differs from the document. It may be empty.
QString describeLeftOut(const Json& answer);

} // namespace retort
