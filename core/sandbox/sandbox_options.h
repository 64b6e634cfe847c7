#pragma once

#include <QStringList>

namespace retort {

enum class SandboxKind { Local, Host, Docker, E2b };

/// Half of a computer's memory, and more of a small one's.
int memoryLimitFor(qint64 computerBytes);
int defaultMemoryMiB();

struct Limits {
    int timeoutSeconds = 120; ///< Per run, not counting start-up.
    int memoryMiB = defaultMemoryMiB();
    int processes = 256;
    int cpus = 0;       ///< Cores; 0 is all of them.
    int diskMiB = 8192; ///< What one run may add to the workspace's disk.

    bool operator==(const Limits&) const = default;
};

struct SandboxOptions {
    SandboxKind kind = SandboxKind::Local;
    QString python;  ///< Empty for the default.
    QString workDir; ///< Canonical, and already accepted as a workspace.
    Limits limits;

    QString image;               ///< Of a container, or E2B's template; empty for the default.
    bool copyFiles = false;      ///< Copies the workspace in and out even where a container could mount it.
    QStringList readOnlyFolders; ///< Canonical, and already accepted for sharing. Seen at the same paths.
    QStringList readOnlyFiles;   ///< Of the workspace, and relative to it.
    QString chatPackages;    ///< The folder that the chat's installs go to; empty for one that ends with the sandbox.
    QString keptPackages;    ///< The folder of packages kept for all chats, read-only; may not exist.
    QStringList hiddenFiles; ///< Canonical, in the workspace or a read-only folder. Code must not get their content.
    QString cloudKey;
    QString cloudId; ///< A cloud sandbox to use again, if it is still there.

    QString workDirSeenAs; ///< Another path for code to find it at, where the backend can arrange that.

    const QString& workDirInside() const { return workDirSeenAs.isEmpty() ? workDir : workDirSeenAs; }
    bool operator==(const SandboxOptions&) const = default;
};

} // namespace retort
