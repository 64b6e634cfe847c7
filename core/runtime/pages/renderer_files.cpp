#include "core/runtime/pages/renderer_files.h"

#include "core/base/folders.h"
#include "core/base/platform/paths.h"
#include "core/sandbox/backend.h"
#include "core/sandbox/guest.h"

#include <QFileInfo>

namespace retort::rendererFiles {
namespace {

constexpr auto folderName = "renderer";
constexpr auto vegaFile = "/lib/javascript/vega.js";

QString installedFolder()
{
    for (const QString& folder : folders::provided(folderName)) {
        // A damaged one is mended by the next download, and so is not passed over.
        if (QFileInfo::exists(folder))
            return PythonSetup::isComplete(folder, recipe()) ? folder : QString();
    }
    return {};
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
