#pragma once

#include "core/base/result.h"

namespace retort {

/// Sets the variables of a .env file that concern models, E2B and `serve`, unless the environment has them already.
/// All others are passed over. A faulty file sets nothing, and its error never shows a value.
Result<> loadEnvFile(const QString& path);

} // namespace retort
