#pragma once

#include "core/runtime/services/packages/python_setup.h"

/// The Python environment that holds Typst, which is downloaded when it is first wanted.
namespace retort::pdfWriterFiles {

/// About so much is downloaded.
inline constexpr int downloadMegabytes = 35;

/// For a PythonSetup.
PythonSetup::Recipe recipe();

/// The folder of its packages, for DataReader::ask. Typst is built for all versions of Python at once, so the reader's
/// own can import it. Empty unless it is installed.
QString packages();
bool areInstalled();

} // namespace retort::pdfWriterFiles
