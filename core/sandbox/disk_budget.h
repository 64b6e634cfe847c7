#pragma once

#include <QCoreApplication>
#include <QList>

namespace retort {

/// Holds each run to its allowance on the disks that a sandbox can write to.
class DiskBudget {
    Q_DECLARE_TR_FUNCTIONS(DiskBudget)

public:
    explicit DiskBudget(int limitMiB) : m_limitMiB(limitMiB) {}

    void beginRun();
    /// Why the sandbox must end, or empty. `free` has the bytes left on each of the disks, always in the same order.
    /// `written` is what the sandbox's processes wrote anywhere since the last call.
    QString excess(const QList<qint64>& free, qint64 written);

private:
    int m_limitMiB;
    QList<qint64> m_free;
    QList<qint64> m_freeAtStart;
    qint64 m_written = 0;
};

} // namespace retort
