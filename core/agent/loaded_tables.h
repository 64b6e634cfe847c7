#pragma once

#include "core/chat/chat_log.h"

namespace retort {

// Before the model is asked, a cell of Retort's own loads the attached tables into variables.

/// That cell, if tables were attached or variables were lost since the model last spoke, and it has not been made yet.
std::optional<Proposal> loadingCellDue(const ChatLog& log);

/// How the tables of these files would be named if they were attached now.
QList<LoadedTable> tablesToLoad(const ChatLog& log, const QList<Attachment>& attachments);
/// By the loaders of the latest attachments at their paths. Tables that those lack are left out.
Proposal loadingCell(const ChatLog& log, const QList<LoadedTable>& tables);

/// The tables of this message that a cell loads before the model's next reply.
QList<LoadedTable> tablesLoadedFor(const ChatLog& log, const Entry& message);
/// Those of a loading cell that no message since the model last spoke has brought.
QList<LoadedTable> tablesLoadedAgain(const ChatLog& log, const Cell& cell);
/// Tells the model their names.
QString describeLoads(const QList<LoadedTable>& tables);

} // namespace retort
