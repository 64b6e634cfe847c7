#pragma once

#include "core/base/result.h"

namespace retort {

class ChatSession;
class CommandLine;
class Engine;

/// With --tools, its servers take the place of those in the settings, and the chat may call their tools unasked.
Result<> applyToolOptions(const CommandLine& line, Engine& engine, ChatSession& chat);

} // namespace retort
