#pragma once

#include <QString>

namespace retort {

enum class SandboxKind { Local, Host };

struct Limits {
    int timeoutSeconds = 120; ///< Per run, not counting start-up.
    int memoryMiB = 4096;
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

    bool operator==(const SandboxOptions&) const = default;
};

} // namespace retort
