#pragma once

#include <QList>
#include <QString>

/// Measures and signals processes that a child of this program leads.
namespace retort::processes {

struct TreeUsage {
    int pid = 0;
    int depth = 0; ///< 0 for the root of the tree.
    int threads = 0;
    qint64 cpuTicks = 0;
    qint64 memoryBytes = 0; ///< Counts shared pages in full, so it is never too low.
    qint64 writtenBytes = 0;
};

/// `root` and its descendants, parents first. Stops after `maxCount`. Where orphans leave the tree, `mark` finds them.
QList<TreeUsage> tree(int root, int maxCount, const QString& mark = {});

/// Slower and fairer: shared pages are split among their users, and cached files are left out.
qint64 proportionalMemory(const TreeUsage& process);

/// Processor time of all its threads so far, in the finest unit there is; -1 when unknown.
qint64 cpuTime(int pid);

/// Whether it has asked to be the first to go when memory runs out.
bool isExpendable(int pid);

void kill(int pid);

} // namespace retort::processes
