#pragma once

#include "app/command_line.h"

namespace retort {

/// `chats export ID --format zip`, which replays the script that it writes. Returns the exit status.
int exportZip(const CommandLine& line);

} // namespace retort
