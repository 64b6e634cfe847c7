#pragma once

#include "core/runtime/services/assist/code_assist.h"
#include "ui/viewers/code/bracket_pairs.h"

namespace retort {

class ChatSession;

/// The completions that need no worker, and so are there in every language and while a cell runs: the words of the
/// code itself, and the variables and columns that the last run left.
Completions knownWords(const ChatSession& session, const CodePlace& place, const LineState& state);

/// Where the name that ends at the cursor begins.
qsizetype wordStart(const CodePlace& place);

} // namespace retort
