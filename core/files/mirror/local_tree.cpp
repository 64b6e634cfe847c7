#include "core/files/mirror/local_tree.h"

#include "core/base/platform/paths.h"
#include "core/files/snapshot_limits.h"

#include <QQueue>
#include <QStorageInfo>
#include <QUuid>

namespace retort {
namespace {

using Kind = MirrorEntry::Kind;

constexpr qint64 readSize = 256 << 10;
constexpr qint64 largeFileBytes = 1 << 20;

} // namespace

ArrivingFile::ArrivingFile(FolderHandle folder, QByteArray temporaryName, std::unique_ptr<QFile> file)
    : m_folder(std::move(folder)), m_temporaryName(std::move(temporaryName)), m_file(std::move(file))
{
}

ArrivingFile::~ArrivingFile()
{
    m_folder.removeFile(m_temporaryName);
}

Result<> ArrivingFile::append(const QByteArray& bytes)
{
    m_hash.addData(bytes);
    if (m_file->write(bytes) != bytes.size())
        return failure(m_file->errorString());
    return {};
}

Result<MirrorEntry> ArrivingFile::commit(const QByteArray& name, bool executable)
{
    const Result<OpenFile> replaced = m_folder.openFile(name);
    QFile::Permissions permissions = (replaced ? replaced->file : m_file)->permissions();
    if (executable)
        permissions |= QFile::ExeOwner;
    else
        permissions &= ~(QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    // These tell what this process may do, and would be added to the owner's.
    m_file->setPermissions(permissions & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
    return m_folder.rename(m_temporaryName, name).transform([&] {
        return MirrorEntry{Kind::File, m_file->pos(), m_hash.result().toHex(), executable};
    });
}

bool LocalTree::Scan::provesAbsent(const QByteArray& path) const
{
    if (entries.contains(path))
        return false;
    QByteArray nearest = parentOf(path);
    while (!nearest.isEmpty() && !entries.contains(nearest))
        nearest = parentOf(nearest);
    return !partialFolders.contains(nearest);
}

LocalTree::LocalTree(QString folder, const MirrorLimits& limits, std::function<bool()> isCancelled)
    : m_folder(std::move(folder)), m_limits(limits), m_isCancelled(std::move(isCancelled))
{
}

Result<FolderHandle> LocalTree::folder(const QByteArray& path) const
{
    return FolderHandle::open(m_folder).and_then(
        [&](const FolderHandle& top) { return top.folder(path.isEmpty() ? QByteArrayList() : path.split('/')); });
}

Result<LocalTree::Scan> LocalTree::scan()
{
    if (const auto top = folder({}); !top)
        return failure(tr("The workspace %1 cannot be read: %2. Create the folder again, or choose another.")
                           .arg(m_folder, top.error()));
    Scan scan;
    qint64 readBudget = m_limits.copyBytes;
    QQueue<QByteArray> folders;
    folders.enqueue({});
    while (!folders.isEmpty() && !m_isCancelled()) {
        const QByteArray path = folders.dequeue();
        const QByteArray prefix = path.isEmpty() ? path : path + '/';
        const qsizetype room = prefix.count('/') < m_limits.depth ? m_limits.entries - scan.entries.size() : 0;
        const Result<FolderHandle> parent = folder(path);
        const auto names = parent.and_then([&](const FolderHandle& handle) { return handle.names(room + 1); });
        if (!names || names->size() > room)
            scan.partialFolders << path;
        for (const QByteArray& name : names.value_or(QByteArrayList()).mid(0, room)) {
            const MirrorEntry found = describe(*parent, prefix + name, readBudget);
            scan.entries.insert(prefix + name, found);
            if (found.kind == Kind::Folder)
                folders.enqueue(prefix + name);
            else if (found.kind == Kind::Unreadable)
                scan.partialFolders << prefix + name;
        }
    }
    if (!m_isCancelled())
        m_hashes.removeIf([&](const auto& remembered) { return !scan.entries.contains(remembered.key()); });
    return scan;
}

MirrorEntry LocalTree::describe(const FolderHandle& parent, const QByteArray& path, qint64& readBudget)
{
    Result<FileStatus> status = parent.status(nameOf(path));
    if (!status || m_isCancelled())
        return {Kind::Unreadable};
    if (status->kind != FileStatus::Kind::File || m_limits.hidden.contains(path))
        return {status->kind == FileStatus::Kind::Folder ? Kind::Folder : Kind::Special};
    status->executable |= m_executables.contains(path);
    if (const auto known = m_hashes.constFind(path); known != m_hashes.cend() && known->first == *status)
        return {Kind::File, status->size, known->second, status->executable};
    if (status->size > std::min(m_limits.fileBytes, readBudget))
        return {Kind::TooLarge, status->size};
    readBudget -= status->size;

    const auto now = std::chrono::system_clock::now().time_since_epoch();
    const Result<OpenFile> opened = parent.openFile(nameOf(path));
    if (!opened)
        return {Kind::Unreadable};
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (qint64 left = status->size; left > 0;) {
        const QByteArray piece = opened->file->read(std::min(left, readSize));
        if (piece.isEmpty() || m_isCancelled())
            return {Kind::Unreadable};
        hash.addData(piece);
        left -= piece.size();
    }
    if (status->changed + SnapshotLimits().timestampDoubt < now)
        m_hashes.insert(path, {*status, hash.result().toHex()});
    return {Kind::File, status->size, hash.result().toHex(), status->executable};
}

MirrorEntry LocalTree::entry(const QByteArray& path)
{
    const Result<FolderHandle> parent = folder(parentOf(path));
    qint64 readBudget = m_limits.fileBytes;
    return parent && parent->status(nameOf(path)) ? describe(*parent, path, readBudget) : MirrorEntry();
}

bool LocalTree::exists(const QByteArray& path) const
{
    const Result<FolderHandle> parent = folder(parentOf(path));
    return parent && parent->status(nameOf(path));
}

Result<OpenFile> LocalTree::open(const QByteArray& path) const
{
    Result<OpenFile> opened =
        folder(parentOf(path)).and_then([&](const FolderHandle& parent) { return parent.openFile(nameOf(path)); });
    if (opened)
        opened->status.executable |= m_executables.contains(path);
    return opened;
}

void LocalTree::rememberExecutable(const QByteArray& path, bool executable)
{
    if (executable && !platform::keepsExecutableBit())
        m_executables << path;
    else
        m_executables.remove(path);
}

Result<> LocalTree::makeFolder(const QByteArray& path) const
{
    return folder(parentOf(path)).and_then([&](const FolderHandle& parent) { return parent.makeFolder(nameOf(path)); });
}

bool LocalTree::respell(const QByteArray& former, const QByteArray& path)
{
    const Result<FolderHandle> formerParent = folder(parentOf(former));
    const Result<FolderHandle> parent = folder(parentOf(path));
    if (!formerParent || !parent)
        return false;
    const Result<FileStatus> status = parent->status(nameOf(path));
    if (!status || status != formerParent->status(nameOf(former)))
        return false;
    // Should this fail, the new spelling leads to it all the same.
    if (nameOf(former) != nameOf(path))
        std::ignore = parent->rename(nameOf(former), nameOf(path));
    rememberExecutable(path, m_executables.remove(former));
    return true;
}

void LocalTree::remove(const QByteArray& path) const
{
    if (const Result<FolderHandle> parent = folder(parentOf(path))) {
        parent->removeFile(nameOf(path));
        parent->removeEmptyFolder(nameOf(path));
    }
}

Result<std::unique_ptr<ArrivingFile>> LocalTree::beginFile(const QByteArray& path, qint64 size) const
{
    if (size > largeFileBytes) {
        const qint64 free = QStorageInfo(m_folder).bytesAvailable();
        if (free >= 0 && size > free - diskBytesLeftFree)
            return failure(tr("the disk is too full"));
    }
    Result<FolderHandle> parent = folder(parentOf(path));
    if (!parent)
        return failure(parent.error());
    const QByteArray temporaryName = ".retort-" + QUuid::createUuid().toByteArray(QUuid::Id128);
    return parent->createFile(temporaryName).transform([&](std::unique_ptr<QFile> file) {
        return std::make_unique<ArrivingFile>(std::move(*parent), temporaryName, std::move(file));
    });
}

} // namespace retort
