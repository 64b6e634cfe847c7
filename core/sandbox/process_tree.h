#pragma once

#include <QList>

/// Measures and signals processes through Linux's /proc.
namespace retort::processes {

struct TreeUsage {
    int pid = 0;
    int depth = 0; ///< 0 for the root of the tree.
    int threads = 0;
    qint64 cpuTicks = 0;
    qint64 memoryBytes = 0; ///< Counts shared pages in full, so it is never too low.
    qint64 writtenBytes = 0;
};

/// `root` and its descendants, parents first. Stops after `maxCount`.
QList<TreeUsage> tree(int root, int maxCount);

/// Slower and fairer: shared pages are split among their users, and cached files are left out.
qint64 proportionalMemory(const TreeUsage& process);

void kill(int pid);

} // namespace retort::processes
