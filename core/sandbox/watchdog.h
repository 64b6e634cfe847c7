#pragma once

#include "core/base/platform/process_tree.h"
#include "core/sandbox/disk_budget.h"
#include "core/sandbox/sandbox_options.h"

#include <QHash>
#include <QObject>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace retort {

/// Threads count too wherever the kernel does the counting.
int taskLimit(const Limits& limits);

QString memoryKillReason(const Limits& limits);
QString processExcessReason(const Limits& limits);

/// Holds a process tree to its limits, from a thread of its own, so that a busy window cannot delay it.
/// The tree's root and the root's child are the launcher and the supervisor.
class Watchdog : public QObject {
    Q_OBJECT

public:
    Watchdog(int rootPid, SandboxOptions options, QString treeMark = {});
    ~Watchdog() override;

    /// Each run starts with a full disk allowance.
    void setBusy(bool busy);
    qint64 memoryBytes() const;
    /// True once for each time that it killed the largest process.
    bool takeMemoryKill();

signals:
    void killedForMemory();
    /// Everything but the root was killed.
    void killedAll(const QString& reason);

private:
    using Tree = QList<processes::TreeUsage>;

    void watch();
    void limitMemory(Tree tree);
    QString processExcess(const Tree& tree) const;
    QString diskExcess(const Tree& tree);

    const int m_root;
    const SandboxOptions m_options;
    const QString m_treeMark;
    std::atomic<qint64> m_memory = 0;
    std::atomic<bool> m_killedForMemory = false;
    std::atomic<bool> m_runBegan = true;

    DiskBudget m_disk;
    QHash<int, qint64> m_writtenByProcess;
    int m_lastVictim = 0;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    bool m_busy = false;
    bool m_ending = false;
    std::thread m_thread;
};

} // namespace retort
