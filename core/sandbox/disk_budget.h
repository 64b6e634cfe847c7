#pragma once

#include "core/sandbox/sandbox_options.h"

#include <QCoreApplication>

namespace retort {

/// Holds each run to its allowance on the disks that a sandbox can write to.
class DiskBudget {
    Q_DECLARE_TR_FUNCTIONS(DiskBudget)

public:
    explicit DiskBudget(const SandboxOptions& options);

    void beginRun();
    /// Why the sandbox must end, or empty. `written` is what its processes wrote anywhere since the last call.
    QString excess(qint64 written);

private:
    struct Disk {
        QString folder;
        qint64 free = 0;
        qint64 freeAtStart = 0;
    };

    QList<Disk> m_disks;
    int m_limitMiB;
    qint64 m_written = 0;
};

} // namespace retort
