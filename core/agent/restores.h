#pragma once

#include "core/chat/chat_log.h"

// What a log says of undoing, for the user and for the model.
namespace retort {

/// The latest proposal whose run changed files and is not undone; else 0.
EntryId lastUndoableRun(const ChatLog& log);
/// The latest undo of a run that still stands; else 0.
EntryId lastUndo(const ChatLog& log);

/// Whether the entry, a Restore, leaves its run undone, as opposed to done again.
bool leavesRunUndone(const ChatLog& log, const Entry& entry);

/// A sentence on what that run, or the run behind that undo, wrote to databases; mostly empty.
QString writesBeyondUndo(const ChatLog& log, EntryId target);

/// "a, b and 3 more"
QString namePaths(const QStringList& paths);
/// For the user and the model: what a Restore entry did.
QString describeRestore(const ChatLog& log, const Entry& entry);

} // namespace retort
