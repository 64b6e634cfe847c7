#pragma once

#include "core/base/platform/folder_handle.h"

namespace retort {

/// Whether SQLite's log at this path has commits that SQLite would drop without a word, because damage precedes them.
/// A torn end, which any crash may leave, is no damage. Another program may be writing meanwhile.
bool hasCommitsBehindDamage(const QString& path);

/// Whether the file is an SQLite database whose log, beside it, may have rows that it lacks. Links are not followed.
bool hasRowsInLog(const QString& database);

/// Writes the database as SQLite would read it, with the log's commits, as one file. It copies pages and parses none.
/// Another program may be writing meanwhile.
Result<> copyWithLog(const QString& database, QFile& target);

} // namespace retort
