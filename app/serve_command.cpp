#include "app/commands.h"

namespace retort {

int serveCommand(const CommandLine&)
{
    return Unavailable;
}

} // namespace retort
