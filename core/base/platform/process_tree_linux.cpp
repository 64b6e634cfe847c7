#include "core/base/platform/process_tree.h"

#include <QDir>
#include <QMultiHash>

#include <csignal>
#include <ctime>

namespace retort::processes {
namespace {

QByteArray read(int pid, const QString& name)
{
    QFile file(QString("/proc/%1/%2").arg(pid).arg(name));
    return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.readAll() : QByteArray();
}

qint64 field(const QByteArray& text, QByteArrayView name)
{
    const qsizetype start = text.indexOf(name);
    return start < 0 ? 0 : std::strtoll(text.constData() + start + name.size(), nullptr, 10);
}

/// The fields after the name, which may itself hold spaces and brackets.
QByteArrayList statFields(int pid)
{
    const QByteArray stat = read(pid, "stat");
    return stat.mid(stat.lastIndexOf(')') + 2).split(' ');
}

QList<int> numberedEntries(const QString& folder)
{
    QList<int> numbers;
    for (const QString& name : QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Unsorted)) {
        if (const int number = name.toInt())
            numbers << number;
    }
    return numbers;
}

QList<int> threadsOf(const TreeUsage& process)
{
    return process.threads > 1 ? numberedEntries(QString("/proc/%1/task").arg(process.pid)) : QList{process.pid};
}

QList<int> childrenOf(const TreeUsage& process)
{
    QList<int> children;
    for (const int thread : threadsOf(process)) {
        for (const QByteArray& child : read(process.pid, QString("task/%1/children").arg(thread)).split(' ')) {
            if (const int pid = child.toInt())
                children << pid;
        }
    }
    return children;
}

/// For kernels that do not list children.
QMultiHash<int, int> childrenByParent()
{
    QMultiHash<int, int> children;
    for (const int pid : numberedEntries("/proc"))
        children.insert(statFields(pid).value(1).toInt(), pid);
    return children;
}

void measure(TreeUsage& process)
{
    const QByteArrayList stat = statFields(process.pid);
    for (int ownAndChildrens = 11; ownAndChildrens <= 14; ++ownAndChildrens)
        process.cpuTicks += stat.value(ownAndChildrens).toLongLong();
    process.threads = stat.value(17).toInt();
    // Once the first thread has ended, only the others show the memory.
    const int thread = stat.value(0) == "Z" ? threadsOf(process).value(1, process.pid) : process.pid;
    const QByteArray status = read(thread, "status");
    process.memoryBytes = (field(status, "\nRssAnon:") + field(status, "\nRssShmem:") + field(status, "\nVmSwap:"))
                          << 10;
    process.writtenBytes = field(read(process.pid, "io"), "wchar:");
}

} // namespace

QList<TreeUsage> tree(int root, int maxCount, const QString& /*mark*/)
{
    static const bool kernelListsChildren = QFile::exists("/proc/thread-self/children");
    const QMultiHash<int, int> scanned = kernelListsChildren ? QMultiHash<int, int>() : childrenByParent();
    QList<TreeUsage> found{{.pid = root}};
    for (qsizetype index = 0; index < found.size() && found.size() <= maxCount; ++index) {
        measure(found[index]);
        const TreeUsage parent = found[index];
        for (const int child : kernelListsChildren ? childrenOf(parent) : scanned.values(parent.pid))
            found.append({.pid = child, .depth = parent.depth + 1});
    }
    return found;
}

qint64 proportionalMemory(const TreeUsage& process)
{
    const QByteArray sums = read(process.pid, "smaps_rollup");
    if (!sums.contains("\nPss_Anon:"))
        return process.memoryBytes;
    return (field(sums, "\nPss_Anon:") + field(sums, "\nPss_Shmem:") + field(sums, "\nSwapPss:")) << 10;
}

bool isExpendable(int pid)
{
    return read(pid, "oom_score_adj").trimmed() == "1000" && read(pid, "comm").trimmed() == "retort-saver";
}

qint64 cpuTime(int pid)
{
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return -1;
    return used.tv_sec * 1'000'000'000LL + used.tv_nsec;
}

void kill(int pid)
{
    ::kill(pid, SIGKILL);
}

} // namespace retort::processes
