#pragma once

#include "core/runtime/services/packages/python_setup.h"

/// The Python environment that holds the browser engine, which is downloaded when it is first wanted.
namespace retort::rendererFiles {

/// About so much is downloaded.
inline constexpr int downloadMegabytes = 300;

/// For a PythonSetup.
PythonSetup::Recipe recipe();

/// Whether this system has the sandbox that the renderer needs.
bool canRun();
bool areInstalled();

// Each is empty unless they are installed.
QString python();
QString vega();

} // namespace retort::rendererFiles
