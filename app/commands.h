#pragma once

#include "app/command_line.h"

namespace retort {

// Each returns the exit status.
int windowCommand(const CommandLine& line, int& argc, char** argv);
int runCommand(const CommandLine& line);
int execCommand(const CommandLine& line);
int chatsCommand(const CommandLine& line);
int inspectCommand(const CommandLine& line);
int serveCommand(const CommandLine& line);
int undoCommand(const CommandLine& line);
int replayCommand(const CommandLine& line);
int setupCommand(const CommandLine& line);
int doctorCommand(const CommandLine& line);

} // namespace retort
