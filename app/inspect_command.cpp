#include "app/commands.h"

namespace retort {

int inspectCommand(const CommandLine&)
{
    return Unavailable;
}

} // namespace retort
