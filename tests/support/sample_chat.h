#pragma once

#include "core/chat/chat_log.h"

namespace retort::testing {

/// Turns of three messages: "Question N", a reply whose cell prints a table, and "Answer N." with one figure from that
/// table and one from nowhere. Every fifth cell writes a file, and what is older than 100 messages is summed up.
ChatLog sampleChat(int turns);

} // namespace retort::testing
