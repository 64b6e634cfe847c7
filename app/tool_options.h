#pragma once

#include "core/base/result.h"

namespace retort {

class ChatSession;
class CommandLine;
class Engine;

/// With --tools, its servers take the place of those in the settings. Refuses a file in the chat's workspace.
Result<> useToolFile(const CommandLine& line, Engine& engine, const ChatSession& chat);

/// For a terminal: the same, and the chat may call the file's tools unasked.
Result<> applyToolOptions(const CommandLine& line, Engine& engine, ChatSession& chat);

} // namespace retort
