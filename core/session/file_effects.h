#pragma once

#include "core/agent/restores.h"
#include "core/files/footprint.h"
#include "core/files/restore.h"

// What the entries of a log did to the files. Those that take the store block.
namespace retort {

struct WorkspaceChanges;

/// Of a cell that has a result.
Footprint footprintOf(const Cell& cell);

/// Gives the result the snapshot and those of the changes that may be the run's. Its `fileUse` is what the sandbox saw.
void addChanges(RunResult& result, const WorkspaceChanges& changes, const QString& language, const QString& code,
                const Footprint::Setting& setting);

/// Whether the run changed more than times: its list of files leaves folders out.
bool changedWorkspace(const ChatLog& log, const Cell& cell, const BlobStore& blobs);

/// The changes that take back a run or an undo.
Result<WantedChanges> changesToUndo(const ChatLog& log, EntryId id, const BlobStore& blobs);

/// In order: taking back what only `from` did, then doing what only `to` did. Attached files stay.
Result<WantedChanges> changesBetweenBranches(const ChatLog& from, const ChatLog& to, const BlobStore& blobs);

} // namespace retort
