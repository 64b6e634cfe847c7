#pragma once

#include "core/runtime/services/packages/python_setup.h"

/// The Python environment that holds the drivers for all database servers, which is downloaded when it is first wanted.
namespace retort::driverFiles {

/// About so much is downloaded.
inline constexpr int downloadMegabytes = 100;

/// For a PythonSetup.
PythonSetup::Recipe recipe();

bool areInstalled();
/// Empty unless they are installed.
QString python();

} // namespace retort::driverFiles
