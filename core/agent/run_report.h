#pragma once

#include "core/chat/chat_log.h"
#include "core/chat/settings/chat_settings.h"

namespace retort {

/// What the model is told about a cell, with about maxLength characters of output. Never empty.
QString runReport(const Cell& cell, qsizetype maxLength, DataSharing sharing);

/// A sentence for the user and the model alike.
QString describe(const Contact& contact);
/// One line, with the arguments and the answer cut short.
QString describe(const ToolUse& use);

} // namespace retort
