#include "core/base/platform/marked_processes.h"
#include "core/base/platform/process_tree.h"

#include <QSet>

#include <csignal>
#include <libproc.h>
#include <sys/resource.h>

namespace retort::processes {
namespace {

void measure(TreeUsage& process)
{
    rusage_info_v4 use{};
    if (proc_pid_rusage(process.pid, RUSAGE_INFO_V4, reinterpret_cast<rusage_info_t*>(&use)) == 0) {
        process.cpuTicks = qint64(use.ri_user_time + use.ri_system_time + use.ri_child_user_time);
        process.memoryBytes = qint64(use.ri_phys_footprint);
        process.writtenBytes = qint64(use.ri_logical_writes);
    }
    proc_taskinfo task{};
    if (proc_pidinfo(process.pid, PROC_PIDTASKINFO, 0, &task, sizeof task) == int(sizeof task))
        process.threads = task.pti_threadnum;
}

} // namespace

QList<TreeUsage> tree(int root, int maxCount, const QString& mark)
{
    QList<TreeUsage> found{{.pid = root}};
    QSet<int> seen{root};
    const auto add = [&](const std::vector<int>& pids, int depth) {
        for (const int pid : pids) {
            if (!seen.contains(pid))
                found.append({.pid = pid, .depth = depth});
            seen.insert(pid);
        }
    };
    for (qsizetype index = 0; index < found.size() && found.size() <= maxCount; ++index)
        add(listed(PROC_PPID_ONLY, found[index].pid), found[index].depth + 1);
    // Orphans go to launchd. They count as the supervisor's children, as they would be on Linux.
    if (!mark.isEmpty())
        add(marked(mark.toStdString()), 2);
    for (TreeUsage& process : found)
        measure(process);
    return found;
}

bool isExpendable(int)
{
    return false;
}

qint64 cpuTime(int /*pid*/)
{
    return -1;
}

qint64 proportionalMemory(const TreeUsage& process)
{
    return process.memoryBytes; // The footprint already leaves out cached files.
}

void kill(int pid)
{
    ::kill(pid, SIGKILL);
}

} // namespace retort::processes
