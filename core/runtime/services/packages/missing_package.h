#pragma once

#include <QStringList>

#include <optional>

namespace retort {

/// The distribution to install for a traceback that ends in a failed import.
std::optional<QString> missingPackage(const QString& error);

/// The first few packages that code names for pip to install, in a magic, a shell's line or a list of arguments.
QStringList packagesInstalledBy(const QString& code);

/// Whether code installs that distribution or imports from it.
bool suppliesPackage(const QString& code, const QString& package);

/// Whether pip could take this for nothing but a name: no option, path, address or version.
bool isPackageName(const QString& name);

/// The spelling under which an index knows a name.
QString normalizePackageName(const QString& name);

/// A Python cell that installs the package and fails if pip does. Empty unless `name` is a package name.
QString installCode(const QString& name);

} // namespace retort
