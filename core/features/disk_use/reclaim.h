#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace retort {

enum class Spare {
    /// Stored content that is no longer in the workspace, was not attached, and is not a picture in the chat.
    /// Without it, old runs cannot be undone, rewound to or replayed. Manifests and tool records stay.
    /// Also the saved variables of earlier runs.
    OldVersions,
    /// What chats have installed for themselves.
    Packages,
};

// Both block, and leave alone each chat that some Retort has open, unless it is among `resting`.
Result<qint64> spareBytes(Spare kind, const QString& dataFolder, const QStringList& resting);
/// Returns the bytes that it freed.
Result<qint64> reclaim(Spare kind, const QString& dataFolder, const QStringList& resting);

} // namespace retort
