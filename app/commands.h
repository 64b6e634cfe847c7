#pragma once

#include "app/command.h"

namespace retort {

/// In the order of the help, the window first, and in the language that is in use now.
QList<Command> commands();

// Each is in the file of its name.
Command windowCommand();
Command runCommand();
Command execCommand();
Command inspectCommand();
Command chatsListCommand();
Command chatsExportCommand();
Command chatsDeleteCommand();
Command chatsSentCommand();
Command chatsRepairCommand();
Command instructionsCommand();
Command undoCommand();
Command replayCommand();
Command serveCommand();
Command setupCommand();
Command doctorCommand();
Command helpCommand();

} // namespace retort
