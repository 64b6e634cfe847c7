#pragma once

#include <QString>

namespace retort {

/// Whether SQLite's log at this path has commits that SQLite would drop without a word, because damage precedes them.
/// A torn end, which any crash may leave, is no damage. Another program may be writing meanwhile.
bool hasCommitsBehindDamage(const QString& path);

} // namespace retort
