#pragma once

#include "app/command_line.h"

namespace retort {

class Engine;

/// As CommandLine::applyTo, and also the options that name something stored: --profile and --team.
Result<ChatSettings> applyOptions(const CommandLine& line, const Engine& engine, ChatSettings settings);

bool namesTeamFile(const QString& argument);

} // namespace retort
