#include "core/base/platform/folder_handle.h"
#include "core/base/platform/win32/folder.h"

#include <QDir>

#include <fcntl.h>
#include <io.h>

namespace retort {
namespace {

constexpr DWORD lockRetryMs = 10;

/// Who may use it follows from its folder, and Qt would look for it by a name that it does not have.
class NamelessFile : public QFile {
public:
    Permissions permissions() const override { return ReadOwner | WriteOwner; }
    bool setPermissions(Permissions /*permissions*/) override { return true; }
};

// Windows keeps handles within 32 bits.
HANDLE handleOf(int descriptor)
{
    return LongToHandle(descriptor);
}

std::wstring wide(const QByteArray& name)
{
    return win32::fromUtf8({name.constData(), std::size_t(name.size())});
}

QString describe(DWORD error)
{
    if (error == win32::unstorableName)
        return FolderHandle::tr("Windows cannot store a file of that name");
    if (error == win32::takenInOtherSpelling)
        return FolderHandle::tr("To Windows, that is the name of another file in the folder");
    if (error == win32::wrongKind)
        return FolderHandle::tr("It is a link, or another kind of file than was expected");
    const QString text = qt_error_string(int(error)).trimmed();
    return text.endsWith('.') ? text.chopped(1) : text;
}

FileStatus toStatus(const win32::FileFacts& facts)
{
    static_assert(int(FileStatus::Kind::Folder) == int(win32::FileKind::Folder) &&
                  int(FileStatus::Kind::Link) == int(win32::FileKind::Link) &&
                  int(FileStatus::Kind::Special) == int(win32::FileKind::Special));
    return {.kind = FileStatus::Kind(facts.kind),
            .size = facts.size,
            .inode = facts.id,
            .modified = std::chrono::nanoseconds(facts.modified),
            .changed = std::chrono::nanoseconds(facts.changed)};
}

Result<std::unique_ptr<QFile>> adopt(win32::Outcome<win32::Handle> handle, QIODevice::OpenMode mode)
{
    if (!handle)
        return failure(describe(handle.error()));
    const int flags = _O_NOINHERIT | (mode == QIODevice::ReadOnly ? _O_RDONLY : _O_WRONLY);
    const int descriptor = _open_osfhandle(intptr_t(handle->get()), flags);
    if (descriptor < 0)
        return failure(describe(ERROR_TOO_MANY_OPEN_FILES));
    std::ignore = handle->release();
    std::unique_ptr<QFile> file = std::make_unique<NamelessFile>();
    if (file->open(descriptor, mode | QIODevice::Unbuffered, QFile::AutoCloseHandle))
        return file;
    _close(descriptor);
    return failure(file->errorString());
}

} // namespace

Result<FolderHandle> FolderHandle::open(const QString& canonicalPath)
{
    auto folder = win32::openFolderPath(QDir::toNativeSeparators(canonicalPath).toStdWString());
    if (!folder)
        return failure(describe(folder.error()));
    return FolderHandle(HandleToLong(folder->release()));
}

FolderHandle& FolderHandle::operator=(FolderHandle&& other) noexcept
{
    std::swap(m_descriptor, other.m_descriptor);
    return *this;
}

FolderHandle::~FolderHandle()
{
    if (m_descriptor == -1)
        return;
    win32::unlock(handleOf(m_descriptor));
    CloseHandle(handleOf(m_descriptor));
}

Result<FolderHandle> FolderHandle::folder(const QByteArrayList& names) const
{
    auto reached = win32::nt::open(handleOf(m_descriptor), {}, 0);
    for (const QByteArray& name : names) {
        if (reached && name != ".")
            reached = win32::openFolder(reached->get(), wide(name));
    }
    if (!reached)
        return failure(describe(reached.error()));
    return FolderHandle(HandleToLong(reached->release()));
}

Result<QByteArrayList> FolderHandle::names(qsizetype maxCount) const
{
    const auto listed = win32::nt::list(handleOf(m_descriptor), std::size_t(std::max<qsizetype>(maxCount, 0)));
    if (!listed)
        return failure(describe(listed.error()));
    QByteArrayList names;
    for (const win32::ListedName& entry : *listed)
        names << QString::fromStdWString(entry.name).toUtf8();
    return names;
}

std::optional<FileStatus> FolderHandle::stampOfNames() const
{
    return std::nullopt; // NTFS may change a folder's times late, and FAT not at all.
}

Result<FileStatus> FolderHandle::status(const QByteArray& name) const
{
    const auto facts =
        name == "." ? win32::nt::facts(handleOf(m_descriptor)) : win32::factsOf(handleOf(m_descriptor), wide(name));
    return facts.transform(toStatus).transform_error(describe);
}

Result<OpenFile> FolderHandle::openFile(const QByteArray& name) const
{
    auto handle = win32::openFile(handleOf(m_descriptor), wide(name));
    const auto facts = handle ? win32::nt::facts(handle->get()) : win32::refusal(handle.error());
    if (!facts && facts.error() == win32::wrongKind)
        return failure(tr("It is a link, folder, pipe or device rather than an ordinary file"));
    if (!facts)
        return failure(describe(facts.error()));
    return adopt(std::move(handle), QIODevice::ReadOnly).transform([&](std::unique_ptr<QFile> file) {
        return OpenFile{std::move(file), toStatus(*facts)};
    });
}

Result<std::unique_ptr<QFile>> FolderHandle::createFile(const QByteArray& name) const
{
    return adopt(win32::createFile(handleOf(m_descriptor), wide(name)), QIODevice::WriteOnly);
}

void FolderHandle::removeFile(const QByteArray& name) const
{
    std::ignore = win32::removeFile(handleOf(m_descriptor), wide(name));
}

Result<> FolderHandle::rename(const QByteArray& name, const QByteArray& newName) const
{
    return win32::rename(handleOf(m_descriptor), wide(name), wide(newName)).transform_error(describe);
}

Result<> FolderHandle::move(const QByteArray& name, const FolderHandle& target, const QByteArray& newName) const
{
    return win32::rename(handleOf(m_descriptor), wide(name), wide(newName), handleOf(target.m_descriptor))
        .transform_error(describe);
}

// Few users may make links, so none is kept.
Result<QByteArray> FolderHandle::readLink(const QByteArray& /*name*/) const
{
    return failure(describe(ERROR_NOT_SUPPORTED));
}

Result<> FolderHandle::makeLink(const QByteArray& /*name*/, const QByteArray& /*target*/) const
{
    return failure(describe(ERROR_NOT_SUPPORTED));
}

Result<> FolderHandle::setMode(const QByteArray& /*name*/, int /*mode*/) const
{
    return {};
}

Result<> FolderHandle::setModified(const QByteArray& name, std::chrono::nanoseconds time) const
{
    return win32::setModified(handleOf(m_descriptor), wide(name), time.count()).transform_error(describe);
}

Result<> FolderHandle::makeFolder(const QByteArray& name) const
{
    return win32::makeFolder(handleOf(m_descriptor), wide(name)).transform_error(describe);
}

void FolderHandle::removeEmptyFolder(const QByteArray& name) const
{
    std::ignore = win32::removeEmptyFolder(handleOf(m_descriptor), wide(name));
}

bool FolderHandle::tryLock() const
{
    return win32::tryLock(handleOf(m_descriptor));
}

void FolderHandle::waitForLock() const
{
    while (!tryLock())
        Sleep(lockRetryMs);
}

bool cloneContent(const QFile& /*source*/, const QFile& /*target*/)
{
    return false;
}

} // namespace retort
