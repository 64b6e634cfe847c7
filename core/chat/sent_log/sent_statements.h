#pragma once

#include "core/chat/sent_log/outgoing.h"

namespace retort {

// Each statement is written down before it goes to a database, so that not even a crash hides one.

/// `chatFolder` is ChatFolders::own.
void noteStatement(const QString& chatFolder, const QueryUse& use);
/// Blocks. Those that none of these runs tells of, oldest first, and together where they left together.
QList<OutgoingRun> statementsBeside(const QList<OutgoingRun>& runs, const QString& chatFolder);

} // namespace retort
