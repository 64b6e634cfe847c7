#include "core/base/folders.h"

#include "core/base/platform/paths.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace retort::folders {
namespace {

// Qt puts every standard folder under "/" when HOME is unset.
QString standardFolder(QStandardPaths::StandardLocation location)
{
    QString folder = QStandardPaths::writableLocation(location);
    if (folder.startsWith("/.") || folder.startsWith("//."))
        folder.prepend(home());
    return QDir::cleanPath(folder + "/retort");
}

QString providedProgram(const QStringList& places, const QString& name)
{
    const QString program = QStandardPaths::findExecutable(name, places);
    return program.isEmpty() ? QStandardPaths::findExecutable(name) : program;
}

} // namespace

QString home()
{
    return platform::homeFolder();
}

QString data()
{
    const QString moved = qEnvironmentVariable("RETORT_HOME");
    return moved.isEmpty() ? standardFolder(QStandardPaths::GenericDataLocation) : QDir(moved).absolutePath();
}

QString cache()
{
    // Qt heeds this only on Linux.
    const QString moved = qEnvironmentVariable("XDG_CACHE_HOME");
    return QDir::isAbsolutePath(moved) ? QDir::cleanPath(moved + "/retort")
                                       : standardFolder(QStandardPaths::GenericCacheLocation);
}

QStringList provided(const QString& folder)
{
    const QString besideProgram = QDir(QCoreApplication::applicationDirPath() + "/../runtimes").canonicalPath();
    QStringList places{cache() + '/' + folder};
    if (!besideProgram.isEmpty())
        places << besideProgram + '/' + folder;
    return places;
}

QStringList helpers()
{
    const QString here = QCoreApplication::applicationDirPath();
    return {here, QDir::cleanPath(here + "/../libexec/retort"), QDir::cleanPath(here + "/../bin")};
}

QString defaultPython()
{
    for (const QString& environment : provided("python")) {
        if (const QFileInfo python(platform::pythonIn(environment)); python.isFile() && python.isExecutable())
            return python.filePath();
    }
    return platform::pythonOnPath();
}

QString llamaCpp()
{
    return cache() + "/llama.cpp";
}

QString runtimeProgram(const QString& name)
{
    return providedProgram(helpers() + provided("runtime/bin"), name);
}

} // namespace retort::folders
