#pragma once

#include "core/base/child_process.h"
#include "core/sandbox/sandbox_options.h"

namespace retort::testing {

/// Starts the supervisor with the Python for Windows of packaging/lib/wine.sh.
Launch launchUnderWine(const Limits& limits);

QString pathUnderWine(QString path);

} // namespace retort::testing
