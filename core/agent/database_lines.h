#pragma once

#include "core/agent/briefing.h"

namespace retort {

/// For the environment: each database with its dialect, and as many of its tables as the model's window has room for.
QStringList databaseLines(const PromptInputs& inputs);

} // namespace retort
