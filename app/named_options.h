#pragma once

#include "app/command_line.h"

namespace retort {

class Engine;

/// As CommandLine::applyTo, and also the options that name something stored: --profile and --team.
Result<ChatSettings> applyOptions(const CommandLine& line, const Engine& engine, ChatSettings settings);

/// The settings of new chats, without the window's choice of sandbox, folders, team and approval.
ChatSettings settingsForCommands(const Engine& engine);

/// Whoever names a server with --base-url means the provider's usual key for it, unless one is stored.
void useKeyOfNamedServer(const CommandLine& line, Engine& engine, const ModelOptions& model);

bool namesTeamFile(const QString& argument);

} // namespace retort
