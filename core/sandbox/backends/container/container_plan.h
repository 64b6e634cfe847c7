#pragma once

#include "core/base/platform/system.h"
#include "core/sandbox/backends/container/container_engine.h"
#include "core/sandbox/sandbox.h"
#include "core/sandbox/shared_folders.h"

namespace retort {

/// How a container is confined on one engine, and what it gets of this computer's folders.
class ContainerPlan {
    Q_DECLARE_TR_FUNCTIONS(ContainerPlan)

public:
    ContainerPlan(ContainerEngine engine, SandboxOptions options, const SharedFolders& shared, Account desktop);

    /// For the engine's command. `python` is the program to start in the image.
    QStringList runArguments(const QString& container, const QString& image, const QString& python) const;
    Guarantees guarantees() const;

    bool hasMounts() const { return !m_shared.mounts.isEmpty(); }
    /// For an engine that turns out not to reach this computer's folders.
    void dropMounts();

private:
    void dropWorkspaceMount();
    QStringList confinement() const;
    QStringList limits() const;
    QStringList storage() const;
    bool linksHabitualFolder() const;
    QStringList variables() const;
    qint64 memoryBytes() const;

    ContainerEngine m_engine;
    SandboxOptions m_options;
    SharedFolders m_shared;
    Account m_desktop;
    bool m_copiesFiles = false;
};

} // namespace retort
