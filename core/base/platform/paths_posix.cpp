#include "core/base/platform/paths.h"

#include <QDir>
#include <QDirListing>
#include <QFileInfo>
#include <QStandardPaths>
#include <QSysInfo>

#include <dirent.h>
#include <fcntl.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

namespace retort::platform {
namespace {

constexpr int maxRemovalDepth = 256;

/// Goes on past what resists, and opens folders that code has closed to their owner.
void removeStubborn(int parent, const char* name, int depth)
{
    struct stat status{};
    if (unlinkat(parent, name, 0) == 0 || depth == maxRemovalDepth ||
        fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(status.st_mode))
        return;
    fchmodat(parent, name, S_IRWXU, AT_SYMLINK_NOFOLLOW);
    const int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (DIR* folder = descriptor < 0 ? nullptr : fdopendir(descriptor)) {
        while (const dirent* entry = readdir(folder)) {
            if (const std::string_view inner = entry->d_name; inner != "." && inner != "..")
                removeStubborn(descriptor, entry->d_name, depth + 1);
        }
        closedir(folder);
    } else if (descriptor >= 0) {
        close(descriptor);
    }
    unlinkat(parent, name, AT_REMOVEDIR);
}

} // namespace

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
    if (path.isEmpty())
        return;
    // Not QDir::removeRecursively(), which a link can lead elsewhere.
    const std::filesystem::path top = QDir(path).filesystemPath();
    std::error_code error;
    std::filesystem::remove_all(top, error);
    if (error)
        removeStubborn(AT_FDCWD, top.c_str(), 0);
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
    const QString found = QStandardPaths::findExecutable("python3");
    // On a Mac that one only offers to install Apple's developer tools, or starts theirs.
    return QSysInfo::kernelType() == "darwin" && found == "/usr/bin/python3" ? QString() : found;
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
    // What a copy put there. Once the folder is lent, that user could swap a link in, so this is done only before.
    if (QFileInfo(folder).ownerId() != user) {
        using Flag = QDirListing::IteratorFlag;
        for (const auto& entry : QDirListing(folder, Flag::Recursive | Flag::IncludeHidden))
            std::ignore = lchown(QFile::encodeName(entry.filePath()).constData(), user, getgid());
    }
    return lchown(path.constData(), user, getgid()) == 0 && chmod(path.constData(), 0775) == 0;
}

} // namespace retort::platform
