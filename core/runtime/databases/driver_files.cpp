#include "core/runtime/databases/driver_files.h"

#include "core/base/platform/paths.h"

#include <QCoreApplication>

namespace retort::driverFiles {

PythonSetup::Recipe recipe()
{
    return {.folderName = "drivers",
            .requirements = ":/pins/drivers.txt",
            .lock = ":/pins/drivers.lock",
            .compiles = true,
            .installing = QCoreApplication::translate("retort::DatabaseConnector", "Downloading the database drivers…"),
            .notInstalled = QCoreApplication::translate(
                "retort::DatabaseConnector",
                "The database drivers could not be installed. Check the connection, the free space and pip's index.")};
}

bool areInstalled()
{
    return !python().isEmpty();
}

QString python()
{
    const QString folder = PythonSetup::installedFolder(recipe());
    return folder.isEmpty() ? folder : platform::pythonIn(folder);
}

} // namespace retort::driverFiles
