#pragma once

#include "app/command_line.h"
#include "core/session/audience.h"

// The shared options that need the engine or a chat to take effect.
namespace retort {

class ChatSession;
class Engine;

/// As CommandLine::applyTo, and also the options that name something stored: --profile and --team.
Result<ChatSettings> applyOptions(const CommandLine& line, const Engine& engine, ChatSettings settings);

/// The settings of new chats, without the window's choice of sandbox, folders, team and approval.
ChatSettings settingsForCommands(const Engine& engine);

/// Whoever names a server with --base-url means the provider's usual key for it, unless one is stored.
void useKeyOfNamedServer(const CommandLine& line, Engine& engine, const ModelOptions& model);

/// Nobody is asked about a host or a tool: code reaches those of --allow-host and of --tools.
Audience audienceForCommands(const CommandLine& line);

/// Those of --connect, with --allow-write.
Result<QList<DatabaseGrant>> namedDatabases(const CommandLine& line, const Engine& engine);
/// Gives them to the chat, which keeps them.
Result<> useDatabases(const CommandLine& line, const Engine& engine, ChatSession& chat);

/// With --tools, its servers take the place of those in the settings. Refuses a file in the chat's workspace.
Result<> useToolFile(const CommandLine& line, Engine& engine, const ChatSession& chat);

bool namesTeamFile(const QString& argument);

} // namespace retort
