#pragma once

#include "core/chat/chat_log.h"

// Questions about one branch of a chat that its log alone answers.
namespace retort {

/// The cells that ran, well or not, and are not undone, in the order of their runs. One whose undo was taken back
/// counts again. Rebuilding variables, replay and every export go by this list.
QList<Cell> runsThatCount(const ChatLog& log);
/// Whether the cell is one of them.
bool stillCounts(const ChatLog& log, const Cell& cell);

/// The code that was the last to start running, and never an edit; else 0.
EntryId lastStartedRun(const ChatLog& log);
/// The latest cell of the user's own that has exactly this code.
Cell lastUserCell(const ChatLog& log, const QString& language, const QString& code);
/// Of the workspace, as the latest run left it; empty before the first.
QString lastSnapshot(const ChatLog& log);
/// Of the latest request whose tokens the server counted.
Usage lastCountedUsage(const ChatLog& log);

/// Whether no message, reply or code of a model's has come after this reply.
bool isLastAnswer(const ChatLog& log, EntryId reply);
/// Whether the model can go on from this end of a turn: it is the newest, and the model was asked something.
bool canResumeFrom(const ChatLog& log, EntryId turnEnd);
/// Whether a later cell has run the same code.
bool wasRunAgain(const ChatLog& log, const Cell& cell);
/// The later proposals of the same reply that could run and are not decided yet, up to an edit: that is approved alone,
/// as a diff against what those before it leave.
QList<EntryId> proposalsBehind(const ChatLog& log, EntryId proposal);
/// Whether this is code of a model's that failed, or was skipped for a failure, in a turn where a later run succeeded.
bool wasFollowedBySuccess(const ChatLog& log, const Cell& cell);
/// Whether a later Restore has taken this one back.
bool wasTakenBack(const ChatLog& log, EntryId restore);

/// The text of the latest notice of this kind, or none.
QString lastNotice(const ChatLog& log, Notice::Kind kind);

} // namespace retort
