#pragma once

#include "core/files/file_version.h"
#include "core/runtime/frames.h"

namespace retort {

/// What a worker's `files` message says. One that cannot be read says nothing, and so is not complete.
FileUse readFileReport(const Packet& message);

} // namespace retort
