#include "core/base/platform/folder_handle.h"

#include "core/base/platform/unix_flavour.h"

#include <cerrno>
#include <climits>
#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef Q_OS_LINUX
#define O_SEARCH_ONLY O_PATH
#else
#define O_SEARCH_ONLY O_SEARCH
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

namespace retort {
namespace {

std::unexpected<QString> systemFailure()
{
    return failure(qt_error_string(errno));
}

// Anything else would let the system resolve a path, links and all.
bool isOneName(const QByteArray& name)
{
    errno = EINVAL;
    return name != ".." && !name.contains('/') && !name.contains('\0');
}

int openAt(int folder, const QByteArray& name, int flags)
{
    return isOneName(name) ? ::openat(folder, name.constData(), flags | O_NOFOLLOW | O_CLOEXEC, 0666) : -1;
}

FileStatus toStatus(const struct stat& raw)
{
    using enum FileStatus::Kind;
    const auto time = [](timespec at) {
        return std::chrono::seconds(at.tv_sec) + std::chrono::nanoseconds(at.tv_nsec);
    };
    const mode_t mode = raw.st_mode;
    const auto otherKind = S_ISLNK(mode) ? Link : S_ISDIR(mode) ? Folder : Special;
    return {.kind = S_ISREG(mode) ? File : otherKind,
            .size = S_ISREG(mode) ? raw.st_size : 0,
            .executable = S_ISREG(mode) && (mode & S_IXUSR),
            .inode = raw.st_ino,
            .modified = time(raw.st_mtim),
            .changed = time(raw.st_ctim),
            // No file is given back the right to run as its owner.
            .mode = S_ISLNK(mode) ? std::nullopt : std::optional<int>(mode & (S_ISDIR(mode) ? 07777 : 0777))};
}

Result<std::unique_ptr<QFile>> adopt(int descriptor, QIODevice::OpenMode mode)
{
    if (descriptor < 0)
        return systemFailure();
    auto file = std::make_unique<QFile>();
    if (file->open(descriptor, mode | QIODevice::Unbuffered, QFile::AutoCloseHandle))
        return file;
    ::close(descriptor);
    return failure(file->errorString());
}

} // namespace

Result<FolderHandle> FolderHandle::open(const QString& canonicalPath)
{
    const FolderHandle top(::open("/", O_SEARCH_ONLY | O_DIRECTORY | O_CLOEXEC));
    QByteArrayList names = QFile::encodeName(canonicalPath).split('/');
    names.removeAll(QByteArray());
    return top.folder(names);
}

FolderHandle& FolderHandle::operator=(FolderHandle&& other) noexcept
{
    std::swap(m_descriptor, other.m_descriptor);
    return *this;
}

FolderHandle::~FolderHandle()
{
    if (m_descriptor < 0)
        return;
    // Closing is not enough: a child between fork and exec shares the lock.
    ::flock(m_descriptor, LOCK_UN);
    ::close(m_descriptor);
}

Result<FolderHandle> FolderHandle::folder(const QByteArrayList& names) const
{
    FolderHandle reached(openAt(m_descriptor, ".", O_SEARCH_ONLY | O_DIRECTORY));
    for (const QByteArray& name : names) {
        const int next = openAt(reached.m_descriptor, name, O_SEARCH_ONLY | O_DIRECTORY);
        if (next < 0)
            return systemFailure();
        reached = FolderHandle(next);
    }
    const int readable = openAt(reached.m_descriptor, ".", O_RDONLY | O_DIRECTORY);
    if (readable < 0)
        return systemFailure();
    return FolderHandle(readable);
}

Result<QByteArrayList> FolderHandle::names(qsizetype maxCount) const
{
    FolderHandle copy(openAt(m_descriptor, ".", O_RDONLY | O_DIRECTORY));
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(::fdopendir(copy.m_descriptor), ::closedir);
    if (!listing)
        return systemFailure();
    copy.m_descriptor = -1;

    QByteArrayList names;
    while (names.size() < maxCount) {
        errno = 0;
        const dirent* entry = ::readdir(listing.get());
        if (!entry && errno != 0)
            return systemFailure();
        if (!entry)
            break;
        if (const QByteArray name(entry->d_name); name != "." && name != "..")
            names << name;
    }
    return names;
}

std::optional<FileStatus> FolderHandle::stampOfNames() const
{
    struct stat raw{};
    if (!platform::stampsFolders(m_descriptor) || ::fstat(m_descriptor, &raw) != 0)
        return std::nullopt;
    return toStatus(raw);
}

Result<FileStatus> FolderHandle::status(const QByteArray& name) const
{
    struct stat raw{};
    if (!isOneName(name) || ::fstatat(m_descriptor, name.constData(), &raw, AT_SYMLINK_NOFOLLOW) != 0)
        return systemFailure();
    return toStatus(raw);
}

Result<OpenFile> FolderHandle::openFile(const QByteArray& name) const
{
    // Opening a device can act on it, so look first; the name can change meanwhile, so look again.
    const QString notRegular = tr("It is a link, folder, pipe or device rather than an ordinary file");
    if (const auto named = status(name); named && named->kind != FileStatus::Kind::File)
        return failure(notRegular);
    auto file = adopt(openAt(m_descriptor, name, O_RDONLY | O_NONBLOCK | O_NOCTTY), QIODevice::ReadOnly);
    if (!file)
        return failure(file.error());
    struct stat raw{};
    if (::fstat((*file)->handle(), &raw) != 0 || !S_ISREG(raw.st_mode))
        return failure(notRegular);
    return OpenFile{std::move(*file), toStatus(raw)};
}

Result<std::unique_ptr<QFile>> FolderHandle::createFile(const QByteArray& name) const
{
    return adopt(openAt(m_descriptor, name, O_WRONLY | O_CREAT | O_EXCL), QIODevice::WriteOnly);
}

void FolderHandle::removeFile(const QByteArray& name) const
{
    if (isOneName(name))
        ::unlinkat(m_descriptor, name.constData(), 0);
}

Result<> FolderHandle::rename(const QByteArray& name, const QByteArray& newName) const
{
    return move(name, *this, newName);
}

Result<> FolderHandle::move(const QByteArray& name, const FolderHandle& target, const QByteArray& newName) const
{
    if (!isOneName(name) || !isOneName(newName) ||
        ::renameat(m_descriptor, name.constData(), target.m_descriptor, newName.constData()) != 0)
        return systemFailure();
    return {};
}

Result<> FolderHandle::makeFolder(const QByteArray& name) const
{
    if (!isOneName(name) || ::mkdirat(m_descriptor, name.constData(), 0777) != 0)
        return systemFailure();
    return {};
}

void FolderHandle::removeEmptyFolder(const QByteArray& name) const
{
    if (isOneName(name))
        ::unlinkat(m_descriptor, name.constData(), AT_REMOVEDIR);
}

Result<QByteArray> FolderHandle::readLink(const QByteArray& name) const
{
    QByteArray target(PATH_MAX, Qt::Uninitialized);
    const ssize_t length =
        isOneName(name) ? ::readlinkat(m_descriptor, name.constData(), target.data(), size_t(target.size())) : -1;
    if (length < 0)
        return systemFailure();
    return target.first(length);
}

Result<> FolderHandle::makeLink(const QByteArray& name, const QByteArray& target) const
{
    if (!isOneName(name) || ::symlinkat(target.constData(), m_descriptor, name.constData()) != 0)
        return systemFailure();
    return {};
}

Result<> FolderHandle::setMode(const QByteArray& name, int mode) const
{
    if (isOneName(name) && ::fchmodat(m_descriptor, name.constData(), mode_t(mode), AT_SYMLINK_NOFOLLOW) == 0)
        return {};
    if (errno != ENOTSUP)
        return systemFailure();
    // Older C libraries cannot do that without following.
    const FolderHandle opened(openAt(m_descriptor, name, O_RDONLY | O_NONBLOCK | O_NOCTTY));
    if (opened.m_descriptor < 0 || ::fchmod(opened.m_descriptor, mode_t(mode)) != 0)
        return systemFailure();
    return {};
}

Result<> FolderHandle::setModified(const QByteArray& name, std::chrono::nanoseconds time) const
{
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time);
    const timespec times[]{{0, UTIME_OMIT}, {time_t(seconds.count()), long((time - seconds).count())}};
    if (!isOneName(name) || ::utimensat(m_descriptor, name.constData(), times, AT_SYMLINK_NOFOLLOW) != 0)
        return systemFailure();
    return {};
}

bool FolderHandle::tryLock() const
{
    // Some network file systems cannot lock a folder, which must not keep code from running there.
    return ::flock(m_descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void FolderHandle::waitForLock() const
{
    while (::flock(m_descriptor, LOCK_EX) != 0 && errno == EINTR) {
    }
}

} // namespace retort
