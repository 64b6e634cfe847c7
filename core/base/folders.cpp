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

// Qt puts every standard folder under "/" when HOME is unset.
QString standardFolder(QStandardPaths::StandardLocation location)
{
    QString folder = QStandardPaths::writableLocation(location);
    if (folder.startsWith("/.") || folder.startsWith("//."))
        folder.prepend(home());
    return QDir::cleanPath(folder + "/retort");
}

QString providedProgram(const QString& folder, const QString& name)
{
    const QString program = QStandardPaths::findExecutable(name, provided(folder));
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

QString defaultPython()
{
    return providedProgram("python/bin", "python3");
}

QString runtimeProgram(const QString& name)
{
    return providedProgram("runtime/bin", name);
}

} // namespace retort::folders
