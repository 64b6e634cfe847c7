#pragma once

#include <QtGlobal>

#include <chrono>
#include <limits>

namespace retort {

/// Left free on a disk, so that the chat itself can still be saved.
inline constexpr qint64 diskBytesLeftFree = 64LL << 20;

/// Bounds on what recording a workspace may cost, whatever the code has put there.
struct SnapshotLimits {
    qint64 roomBytes = std::numeric_limits<qint64>::max(); ///< For new content, if less than the disk has.
    qsizetype entries = 100'000;                           ///< Files and folders.
    qsizetype depth = 32;

    /// A file changed this recently could change again and keep its timestamps; FAT counts in two seconds.
    std::chrono::milliseconds timestampDoubt{2100};
};

} // namespace retort
