#include "core/sandbox/watchdog.h"

#include <QDir>

#include <filesystem>

using namespace std::chrono_literals;

namespace retort {
namespace {

constexpr qint64 mebibyte = 1 << 20;
constexpr int ownProcesses = 2;

template <typename Number>
qint64 total(const QList<processes::TreeUsage>& tree, Number processes::TreeUsage::* member)
{
    qint64 sum = 0;
    for (const processes::TreeUsage& process : tree)
        sum += process.*member;
    return sum;
}

/// Far cheaper than measuring the tree. Nothing where the system cannot tell.
std::optional<qint64> cpuTimeOf(const QList<processes::TreeUsage>& tree)
{
    qint64 sum = 0;
    for (const processes::TreeUsage& process : tree) {
        const qint64 time = processes::cpuTime(process.pid);
        if (time < 0)
            return std::nullopt;
        sum += time;
    }
    return sum;
}

} // namespace

int taskLimit(const Limits& limits)
{
    return std::clamp(limits.processes, 32, 1 << 20) * 8;
}

QString memoryKillReason(const Limits& limits)
{
    return Watchdog::tr("Out of memory: the code used more than the limit of %1 MiB, so its largest process was "
                        "killed. Work on less data at a time, or raise the memory limit.")
        .arg(limits.memoryMiB);
}

QString processExcessReason(const Limits& limits)
{
    return Watchdog::tr(
               "The code started more than %1 processes, so the sandbox was ended. Start fewer, or raise the limit.")
        .arg(limits.processes);
}

Watchdog::Watchdog(int rootPid, SandboxOptions options, QString treeMark)
    : m_root(rootPid), m_options(std::move(options)), m_treeMark(std::move(treeMark)), m_disk(m_options.limits.diskMiB),
      m_thread([this] { watch(); })
{
}

Watchdog::~Watchdog()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_ending = true;
    }
    m_changed.notify_one();
    m_thread.join();
}

void Watchdog::setBusy(bool busy)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_busy = busy;
    }
    if (busy) {
        m_runBegan = true;
        m_changed.notify_one();
    }
}

qint64 Watchdog::memoryBytes() const
{
    return m_memory;
}

bool Watchdog::takeMemoryKill()
{
    return m_killedForMemory.exchange(false);
}

void Watchdog::watch()
{
    Tree tree;
    for (qint64 lastTicks = -1;;) {
        const std::optional<qint64> cpuTime = cpuTimeOf(tree);
        tree = processes::tree(m_root, m_options.limits.processes + ownProcesses, m_treeMark);
        QString excess = processExcess(tree);
        if (excess.isEmpty())
            excess = diskExcess(tree);
        if (!excess.isEmpty()) {
            emit killedAll(excess);
            for (const processes::TreeUsage& process : tree.sliced(1))
                processes::kill(process.pid);
            return;
        }
        limitMemory(tree);

        // A tree that uses no processor time cannot be growing.
        const qint64 ticks = total(tree, &processes::TreeUsage::cpuTicks);
        const bool active = std::exchange(lastTicks, ticks) != ticks;
        std::unique_lock lock(m_mutex);
        if (m_changed.wait_for(lock, 40ms, [this] { return m_ending; }))
            return;
        // Code may wake at any time, as from a timer, and no event tells of that.
        while (!active && !m_changed.wait_for(lock, 1s, [this] { return m_ending || m_busy || m_runBegan; })) {
            lock.unlock();
            // Measuring the disks keeps the next run from being blamed for what others wrote.
            if (!cpuTime || cpuTimeOf(tree) != cpuTime || !diskExcess(tree).isEmpty())
                break;
            lock.lock();
        }
    }
}

void Watchdog::limitMemory(Tree tree)
{
    const qint64 limit = m_options.limits.memoryMiB * mebibyte;
    if (total(tree, &processes::TreeUsage::memoryBytes) > limit) {
        for (processes::TreeUsage& process : tree)
            process.memoryBytes = processes::proportionalMemory(process);
    }
    m_memory = total(tree, &processes::TreeUsage::memoryBytes);
    // The last victim may still be giving its memory back.
    tree.removeIf([this](const processes::TreeUsage& process) { return process.pid == m_lastVictim; });
    qint64 excess = total(tree, &processes::TreeUsage::memoryBytes) - limit;
    // Those that save variables go first, and fail no run. What they shared is measured anew in the next round.
    const auto endIfExpendable = [](const processes::TreeUsage& process) {
        const bool isExpendable = process.depth >= ownProcesses && processes::isExpendable(process.pid);
        if (isExpendable)
            processes::kill(process.pid);
        return isExpendable;
    };
    if (excess > 0 && tree.removeIf(endIfExpendable) > 0)
        excess = total(tree, &processes::TreeUsage::memoryBytes) - limit;
    std::ranges::sort(tree, std::greater(), &processes::TreeUsage::memoryBytes);
    for (const processes::TreeUsage& process : std::as_const(tree)) {
        if (excess <= 0 || process.depth < ownProcesses)
            continue;
        m_killedForMemory = true;
        m_lastVictim = process.pid;
        processes::kill(process.pid);
        excess -= process.memoryBytes;
        emit killedForMemory();
    }
}

QString Watchdog::processExcess(const Tree& tree) const
{
    const Limits& limits = m_options.limits;
    if (tree.size() > limits.processes + ownProcesses)
        return processExcessReason(limits);
    if (total(tree, &processes::TreeUsage::threads) > taskLimit(limits))
        return tr("The code started more than %1 threads, so the sandbox was ended. Start fewer, or raise the limit "
                  "on processes.")
            .arg(taskLimit(limits));
    return {};
}

QString Watchdog::diskExcess(const Tree& tree)
{
    if (m_runBegan.exchange(false))
        m_disk.beginRun();
    qint64 written = 0;
    QHash<int, qint64> writtenByProcess;
    for (const processes::TreeUsage& process : tree) {
        writtenByProcess.insert(process.pid, process.writtenBytes);
        written += std::max<qint64>(0, process.writtenBytes - m_writtenByProcess.value(process.pid));
    }
    m_writtenByProcess = writtenByProcess;
    QList<qint64> free;
    for (const QString& folder : {m_options.workDir, m_options.chatPackages}) {
        std::error_code error;
        if (folder.isEmpty())
            continue;
        if (const auto space = std::filesystem::space(QDir(folder).filesystemPath(), error); !error)
            free << qint64(space.available);
    }
    return m_disk.excess(free, written);
}

} // namespace retort
