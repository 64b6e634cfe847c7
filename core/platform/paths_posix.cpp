#include "core/platform/paths.h"

#include <QDir>
#include <QStandardPaths>

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

namespace retort::platform {

QString homeFolder()
{
    if (qEnvironmentVariableIsEmpty("HOME")) {
        if (const passwd* user = getpwuid(getuid()))
            return QFile::decodeName(user->pw_dir);
    }
    return QDir::homePath();
}

bool keepsExecutableBit()
{
    return true;
}

QString resolvedPath(const QString& path)
{
    std::error_code error;
    const auto absolute = std::filesystem::absolute(QFile(path).filesystemFileName(), error);
    const auto resolved = std::filesystem::weakly_canonical(absolute, error);
    return QDir::cleanPath(QFile(error ? absolute : resolved).fileName());
}

void removeTree(const QString& path)
{
    // This cannot be led elsewhere by a link that appears meanwhile. Qt's can, but goes on past a file that resists.
    std::error_code error;
    if (!path.isEmpty())
        std::filesystem::remove_all(QDir(path).filesystemPath(), error);
    if (error)
        QDir(path).removeRecursively();
}

QStringList programFolders()
{
    return qEnvironmentVariable("PATH", "/usr/local/bin:/usr/bin:/bin").split(':');
}

QString programFileName(const QString& name)
{
    return name;
}

QString pythonIn(const QString& environment)
{
    return environment + "/bin/python3";
}

QString pythonOnPath()
{
    return QStandardPaths::findExecutable("python3");
}

EntrySize entrySize(const std::filesystem::path& path)
{
    constexpr qint64 blockBytes = 512;
    struct stat status{};
    if (::lstat(path.c_str(), &status) != 0)
        return {};
    if (S_ISDIR(status.st_mode))
        return {.isFolder = true};
    return {.bytes = std::min<qint64>(status.st_size, status.st_blocks * blockBytes)};
}

bool lendFolder(const QString& folder, uint user)
{
    const QByteArray path = QFile::encodeName(folder);
    return lchown(path.constData(), user, getgid()) == 0 && chmod(path.constData(), 0775) == 0;
}

} // namespace retort::platform
