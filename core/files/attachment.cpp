#include "core/files/attachment.h"

#include "core/base/folders.h"
#include "core/files/content.h"
#include "core/files/protected_folders.h"
#include "core/files/removal.h"
#include "core/files/snapshot_limits.h"
#include "core/files/write_ahead_log.h"

#include <QDir>
#include <QLocale>
#include <QTemporaryFile>

#include <optional>

namespace retort {
namespace {

constexpr qsizetype maxFolderEntries = 2000;
constexpr qint64 maxCopiedBytes = 64LL << 30;
constexpr qint64 pieceBytes = 1 << 20;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Attachment)
};

Result<OpenFile> openBelow(const FolderHandle& root, const QString& path)
{
    QByteArrayList names = QFile::encodeName(path).split('/');
    const QByteArray name = names.takeLast();
    auto opened = root.folder(names).and_then([&](const FolderHandle& folder) { return folder.openFile(name); });
    if (!opened)
        return failure(opened.error() + '.');
    return opened;
}

Result<PlacedFile> openAttachment(const FolderHandle& root, const QString& path, bool isNew = false)
{
    return openBelow(root, path).transform([&](OpenFile content) {
        return PlacedFile{path, std::move(content), isNew};
    });
}

/// The rest of the path from where it first enters the workspace. Links after that point may be the code's.
std::optional<QString> pathInside(const QString& workspacePath, const QString& path)
{
    const QStringList names = QFileInfo(path).absoluteFilePath().split('/');
    for (qsizetype count = 1; count <= names.size(); ++count) {
        const QString folder = resolvedPath(names.first(count).join('/') + '/');
        if (isOrContains(workspacePath, folder))
            return QDir(workspacePath).relativeFilePath((QStringList(folder) + names.sliced(count)).join('/'));
    }
    return {};
}

Result<OpenFile> openOutside(const QString& path)
{
    // The user named this path, so its links are theirs.
    const QFileInfo file(resolvedPath(path));
    if (hasRowsInLog(file.filePath())) {
        // Not in the temporary folder, which may be in memory.
        auto merged = std::make_unique<QTemporaryFile>(folders::cache() + "/database");
        if (!QDir().mkpath(folders::cache()) || !merged->open())
            return failure(describeError(*merged));
        return copyWithLog(file.filePath(), *merged).transform([&] {
            const FileStatus status{.kind = FileStatus::Kind::File, .size = merged->size()};
            return OpenFile{std::move(merged), status};
        });
    }
    const auto folder = FolderHandle::open(file.path());
    return folder ? openBelow(*folder, file.fileName()) : failure(folder.error() + '.');
}

QString numberedName(const QString& name, int number)
{
    const qsizetype dot = name.indexOf('.', 1);
    return number == 1 ? name : QString(name).insert(dot < 0 ? name.size() : dot, QString("-%1").arg(number));
}

bool haveSameContent(const OpenFile& one, const OpenFile& other)
{
    if (one.status.size != other.status.size)
        return false;
    const auto hash = hashContent(*one.file, one.status.size);
    return hash && hash == hashContent(*other.file, other.status.size);
}

/// Before any byte is copied, so that the refusal is quick.
Result<> checkFits(qint64 bytes, const QString& workspacePath)
{
    const auto asSize = [](qint64 size) { return QLocale().formattedDataSize(size, 1); };
    if (bytes > maxCopiedBytes) {
        return failure(Words::tr("It holds %1, and an attachment may hold %2. Share its folder read-only in the "
                                 "sandbox's settings, or open that folder as a project.")
                           .arg(asSize(bytes), asSize(maxCopiedBytes)));
    }
    if (const qint64 room = std::max<qint64>(0, freeBytesAt(workspacePath) - diskBytesLeftFree); bytes > room) {
        return failure(Words::tr("A copy needs %1, and the disk has room for %2. Free some space and try again.")
                           .arg(asSize(bytes), asSize(room)));
    }
    return {};
}

Result<> copyBytes(const OpenFile& source, QFile& target, const StopCheck& isStopped)
{
    if (cloneContent(*source.file, target))
        return {};
    source.file->seek(0);
    for (qint64 left = source.status.size; left > 0;) {
        if (isStopped && isStopped())
            return failure(Words::tr("Copying was stopped."));
        const QByteArray piece = source.file->read(std::min(left, pieceBytes));
        if (piece.isEmpty())
            return failure(Words::tr("The file could not be read to its end."));
        if (target.write(piece) != piece.size() || !target.flush())
            return failure(describeError(target));
        left -= piece.size();
    }
    return {};
}

/// Makes the folders on the way.
Result<> copyIn(const OpenFile& source, const FolderHandle& root, const QString& path, const StopCheck& isStopped)
{
    QByteArrayList names = QFile::encodeName(path).split('/');
    const QByteArray name = names.takeLast();
    Result<FolderHandle> folder = root.folder({});
    for (qsizetype depth = 0; folder && depth < names.size(); ++depth) {
        std::ignore = folder->makeFolder(names[depth]); // Opening it tells.
        folder = folder->folder({names[depth]});
    }
    const auto target = folder.and_then([&](const FolderHandle& parent) { return parent.createFile(name); });
    if (!target)
        return failure(target.error() + '.');
    Result<> copied = copyBytes(source, **target, isStopped);
    if (!copied)
        folder->removeFile(name);
    return copied;
}

bool holdsCopies(const FolderHandle& root, const QString& name, const FolderHandle& source, const QStringList& files)
{
    return std::ranges::all_of(files, [&](const QString& file) {
        const Result<OpenFile> present = openBelow(root, name + '/' + file);
        const Result<OpenFile> original = openBelow(source, file);
        return present && original && haveSameContent(*present, *original);
    });
}

struct PlacedFolder {
    QString name;
    bool isNew = false;
};

Result<PlacedFolder> copyFolderIn(const QString& folder, const FolderListing& listing, const QString& workspacePath,
                                  const FolderHandle& root, const StopCheck& isStopped)
{
    const Result<FolderHandle> source = FolderHandle::open(folder);
    if (!source)
        return failure(source.error() + '.');
    QString name = QFileInfo(folder).fileName();
    for (int number = 2; root.status(QFile::encodeName(name)); ++number) {
        if (holdsCopies(root, name, *source, listing.files))
            return PlacedFolder{name};
        name = QString("%1-%2").arg(QFileInfo(folder).fileName(), QString::number(number));
    }
    if (const Result<> fits = checkFits(listing.bytes, workspacePath); !fits)
        return failure(fits.error());
    for (const QString& file : listing.files) {
        const Result<> copied = openBelow(*source, file).and_then([&](const OpenFile& opened) {
            return copyIn(opened, root, name + '/' + file, isStopped);
        });
        if (!copied) {
            removeTree(workspacePath + '/' + name);
            return failure(file + ": " + copied.error());
        }
    }
    return PlacedFolder{name, true};
}

} // namespace

Result<PlacedFile> placeAttachment(const QString& sourcePath, const QString& workspacePath, const FolderHandle& root,
                                   const StopCheck& isStopped)
{
    if (const auto inside = pathInside(workspacePath, sourcePath))
        return openAttachment(root, *inside);

    const auto source = openOutside(sourcePath);
    if (!source)
        return failure(source.error());
    for (int number = 1;; ++number) {
        const QString name = numberedName(QFileInfo(sourcePath).fileName(), number);
        if (!root.status(QFile::encodeName(name))) {
            return checkFits(source->status.size, workspacePath)
                .and_then([&] { return copyIn(*source, root, name, isStopped); })
                .and_then([&] { return openAttachment(root, name, true); });
        }
        if (auto present = openAttachment(root, name); present && haveSameContent(present->content, *source))
            return present;
    }
}

Result<FolderListing> listFolder(const QString& resolvedFolder)
{
    const Result<FolderHandle> root = FolderHandle::open(resolvedFolder);
    if (!root)
        return failure(root.error() + '.');
    FolderListing listing;
    QList<QByteArrayList> folders{{}};
    for (qsizetype next = 0; next < folders.size(); ++next) {
        const QByteArrayList way = folders[next];
        const Result<FolderHandle> folder = root->folder(way);
        Result<QByteArrayList> names =
            folder.and_then([](const FolderHandle& opened) { return opened.names(2 * maxFolderEntries); });
        if (!names)
            return failure(QFile::decodeName(way.join('/')) + ": " + names.error() + '.');
        names->removeIf([](const QByteArray& name) { return name.startsWith('.'); });
        std::ranges::sort(*names);
        for (const QByteArray& name : std::as_const(*names)) {
            const FileStatus status = folder->status(name).value_or(FileStatus());
            if (status.kind == FileStatus::Kind::Folder) {
                folders << way + QByteArrayList{name};
            } else if (status.kind == FileStatus::Kind::File) {
                listing.files << QFile::decodeName((way + QByteArrayList{name}).join('/'));
                listing.bytes += status.size;
            }
        }
        if (listing.files.size() > maxFolderEntries || folders.size() > maxFolderEntries) {
            return failure(Words::tr("It holds more than %L1 files or folders. Open it as a project instead.")
                               .arg(maxFolderEntries));
        }
    }
    if (listing.files.isEmpty())
        return failure(Words::tr("It holds no files."));
    return listing;
}

Result<> placeFolder(const QString& sourcePath, const QString& workspacePath, const FolderHandle& root,
                     const StopCheck& isStopped, const std::function<void(const PlacedFile&)>& onPlaced)
{
    const QString folder = attachmentSource(sourcePath, workspacePath);
    const std::optional<QString> inside = pathInside(workspacePath, sourcePath);
    if (const Result<> allowed = inside ? Result<>() : checkMayBeShared(folder, {workspacePath}); !allowed)
        return allowed;
    const Result<FolderListing> listing = listFolder(folder);
    if (!listing)
        return failure(listing.error());
    const Result<PlacedFolder> top =
        inside ? PlacedFolder{*inside} : copyFolderIn(folder, *listing, workspacePath, root, isStopped);
    if (!top)
        return failure(top.error());
    for (const QString& file : listing->files) {
        const Result<PlacedFile> placed = openAttachment(root, QDir::cleanPath(top->name + '/' + file), top->isNew);
        if (!placed)
            return failure(file + ": " + placed.error());
        onPlaced(*placed);
    }
    return {};
}

QString attachmentSource(const QString& sourcePath, const QString& workspacePath)
{
    const std::optional<QString> inside = pathInside(workspacePath, sourcePath);
    return inside ? QDir::cleanPath(workspacePath + '/' + *inside) : resolvedPath(sourcePath);
}

} // namespace retort
