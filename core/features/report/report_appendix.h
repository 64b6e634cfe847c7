#pragma once

#include "core/features/export/chat_export.h"

namespace retort {

// Each gives HTML as in report_body.h, and nothing if there is nothing to list.

/// Blocks. The files that the code read, its queries, and the hosts and tools that it asked.
QString sourcesAppendix(const ExportSource& chat);
/// All the code that succeeded and still counts, since a result may rest on any of it.
QString codeAppendix(const ChatLog& log);

} // namespace retort
