#include "core/base/folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <pwd.h>
#include <unistd.h>
#endif

namespace retort::folders {
namespace {

#ifdef Q_OS_WIN
constexpr bool onWindows = true;
#else
constexpr bool onWindows = false;
#endif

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
#ifdef Q_OS_UNIX
    if (qEnvironmentVariableIsEmpty("HOME")) {
        if (const passwd* user = getpwuid(getuid()))
            return QFile::decodeName(user->pw_dir);
    }
#endif
    return QDir::homePath();
}

QString data()
{
    const QString moved = qEnvironmentVariable("RETORT_HOME");
    return moved.isEmpty() ? standardFolder(QStandardPaths::GenericDataLocation) : QDir(moved).absolutePath();
}

QString cache()
{
    return standardFolder(QStandardPaths::GenericCacheLocation);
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

QString pythonIn(const QString& environment)
{
    return environment + (onWindows ? "/Scripts/python.exe" : "/bin/python3");
}

QString defaultPython()
{
    for (const QString& environment : provided("python")) {
        if (const QFileInfo python(pythonIn(environment)); python.isFile() && python.isExecutable())
            return python.filePath();
    }
    const QString onPath = QStandardPaths::findExecutable(onWindows ? "python" : "python3");
    // Without Python, Windows has a program of that name which only opens its shop.
    return onPath.contains("/Microsoft/WindowsApps/", Qt::CaseInsensitive) ? QString() : onPath;
}

QString llamaCpp()
{
    return cache() + "/llama.cpp";
}

QString runtimeProgram(const QString& name)
{
    return providedProgram(helpers() + provided("runtime/bin") + QStringList{llamaCpp()}, name);
}

} // namespace retort::folders
