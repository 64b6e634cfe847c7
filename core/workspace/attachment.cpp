#include "core/workspace/attachment.h"

#include "core/workspace/content.h"
#include "core/workspace/protected_folders.h"

#include <QDir>

#include <optional>

namespace retort {
namespace {

Result<OpenFile> openBelow(const FolderHandle& root, const QString& path)
{
    QByteArrayList names = QFile::encodeName(path).split('/');
    const QByteArray name = names.takeLast();
    auto opened = root.folder(names).and_then([&](const FolderHandle& folder) { return folder.openFile(name); });
    if (!opened)
        return failure(opened.error() + '.');
    return opened;
}

Result<PlacedFile> openAttachment(const FolderHandle& root, const QString& path)
{
    return openBelow(root, path).transform([&](OpenFile content) { return PlacedFile{path, std::move(content)}; });
}

/// The rest of the path from where it first enters the workspace. Links after that point may be the code's.
std::optional<QString> pathInside(const QString& workspacePath, const QString& path)
{
    const QStringList names = QFileInfo(path).absoluteFilePath().split('/');
    for (qsizetype count = 1; count < names.size(); ++count) {
        const QString folder = resolvedPath(names.first(count).join('/') + '/');
        if (isOrContains(workspacePath, folder))
            return QDir(workspacePath).relativeFilePath(folder + '/' + names.sliced(count).join('/'));
    }
    return {};
}

Result<OpenFile> openOutside(const QString& path)
{
    // The user named this path, so its links are theirs.
    const QFileInfo file(resolvedPath(path));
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

Result<PlacedFile> copyIn(const OpenFile& source, const FolderHandle& root, const QString& name)
{
    const auto target = root.createFile(QFile::encodeName(name));
    if (!target)
        return failure(target.error() + '.');
    if (const auto copied = copyContent(*source.file, source.status.size, **target); !copied) {
        root.removeFile(QFile::encodeName(name));
        return failure(copied.error());
    }
    return openAttachment(root, name);
}

} // namespace

Result<PlacedFile> placeAttachment(const QString& sourcePath, const QString& workspacePath, const FolderHandle& root)
{
    if (const auto inside = pathInside(workspacePath, sourcePath))
        return openAttachment(root, *inside);

    const auto source = openOutside(sourcePath);
    if (!source)
        return failure(source.error());
    for (int number = 1;; ++number) {
        const QString name = numberedName(QFileInfo(sourcePath).fileName(), number);
        if (!root.status(QFile::encodeName(name)))
            return copyIn(*source, root, name);
        if (auto present = openAttachment(root, name); present && haveSameContent(present->content, *source))
            return present;
    }
}

} // namespace retort
