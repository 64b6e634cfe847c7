#pragma once

#include "core/base/result.h"
#include "core/sandbox/sandbox_options.h"

#include <QCoreApplication>
#include <QMap>

namespace retort {

struct Mount {
    QString folder;
    QString seenAs;
    bool isWritable = false;
};

/// The folders of this computer that a sandbox may see.
struct SharedFolders {
    Q_DECLARE_TR_FUNCTIONS(SharedFolders)

public:
    /// Creates the package folders, so that what is installed or kept later shows in a running sandbox.
    static Result<SharedFolders> prepare(const SandboxOptions& options);

    QList<Mount> mounts;                ///< Outer folders come first.
    QMap<QString, Mount> packageLayers; ///< By the variable that names each to the guest.
    QStringList hiddenFiles;            ///< Inside the mounts.
    QStringList gaps;
};

} // namespace retort
