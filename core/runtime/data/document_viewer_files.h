#pragma once

#include "core/runtime/services/packages/python_setup.h"

/// The Python environment that holds office2pdf and IronCalc, which is downloaded when it is first wanted.
namespace retort::documentViewerFiles {

/// About so much is downloaded.
inline constexpr int downloadMegabytes = 40;

/// For a PythonSetup.
PythonSetup::Recipe recipe();

/// The folder of its packages, for DataReader::ask. Empty unless it is installed.
QString packages();

} // namespace retort::documentViewerFiles
