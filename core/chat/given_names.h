#pragma once

#include "core/chat/chat_log.h"

// What the model or the user called things. A run on new data has no replies with the descriptions of its cells, so it
// brings them along in the table of its first notice, and with them the title of the earlier chat.
namespace retort {

/// The model's own words for the proposal's code as it was proposed; else empty.
QString descriptionOf(const ChatLog& log, const Proposal& proposal);
/// Without the names of files that a run on new data has put in front, unless the chat was renamed since.
QString titleWithoutNewData(const ChatLog& log, const QString& title);

/// A row of that table. `named` is a cell's code, or the new chat's title.
QStringList givenNameRow(const QString& named, const QString& name);

} // namespace retort
