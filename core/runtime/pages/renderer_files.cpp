#include "core/runtime/pages/renderer_files.h"

#include "core/base/platform/paths.h"
#include "core/sandbox/backend.h"
#include "core/sandbox/guest.h"

#include <QCoreApplication>

namespace retort::rendererFiles {
namespace {

constexpr auto folderName = "renderer";
constexpr auto vegaFile = "/lib/javascript/vega.js";

QString installedFolder()
{
    return PythonSetup::installedFolder(recipe());
}

} // namespace

PythonSetup::Recipe recipe()
{
    return {.folderName = folderName,
            .requirements = ":/pins/renderer.txt",
            .lock = ":/pins/renderer.lock",
            .preparation = guest::pythonArguments("prepare_renderer.py"),
            .installing = QCoreApplication::translate("retort::PageRenderer", "Downloading the chart renderer…"),
            .notInstalled = QCoreApplication::translate(
                "retort::PageRenderer",
                "The chart renderer could not be installed. Check the connection, the free space and pip's index.")};
}

bool canRun()
{
    return backendOf(SandboxKind::Local).exists();
}

bool areInstalled()
{
    return !installedFolder().isEmpty();
}

QString python()
{
    const QString folder = installedFolder();
    return folder.isEmpty() ? folder : platform::pythonIn(folder);
}

QString vega()
{
    const QString folder = installedFolder();
    return folder.isEmpty() ? folder : folder + vegaFile;
}

} // namespace retort::rendererFiles
