#pragma once

#include "core/base/folders.h"

namespace retort {

/// The .NET SDK and PowerShell of this computer, found by looking at files. Either may be missing.
struct DotnetRuntimes {
    /// Those in Retort's own conda prefixes come first. One that code in `workDir` could change is passed over.
    static DotnetRuntimes find(const QString& workDir, const QStringList& prefixes = folders::provided("dotnet"));

    QStringList programFolders; ///< For PATH, by which the supervisor finds them.
    QStringList parts;          ///< The canonical folders and files that they need.
};

} // namespace retort
