#include "app/commands.h"

namespace retort {

int replayCommand(const CommandLine&)
{
    return Unavailable;
}

} // namespace retort
