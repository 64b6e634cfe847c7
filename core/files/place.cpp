#include "core/files/place.h"

#include "core/files/content.h"
#include "core/files/snapshot.h"

namespace retort {

Result<Place> Place::open(const FolderHandle& root, const QString& path)
{
    QByteArrayList names = namesInPath(path);
    const auto isOdd = [](const QByteArray& name) { return name.isEmpty() || name == ".." || name.contains('/'); };
    if (names.isEmpty() || std::ranges::any_of(names, isOdd))
        return failure(tr("it is not a path in the workspace"));
    const QByteArray last = names.takeLast();
    return root.folder(names).transform([&](FolderHandle&& opened) { return Place{std::move(opened), last}; });
}

Result<> Place::make(const BlobStore& blobs, const PathState& state) const
{
    if (state.kind == PathState::Kind::Link)
        return folder.makeLink(name, nameFromText(state.link)).and_then([&] { return setAttributes(state); });
    const auto blob = blobs.open(state.hash);
    return blob ? makeFile(**blob, state) : failure(tr("that version was not kept"));
}

Result<> Place::makeFile(QIODevice& source, const PathState& state) const
{
    Result<std::unique_ptr<QFile>> file = folder.createFile(name);
    if (!file)
        return failure(file.error());
    const Result<QString> hash = copyContent(source, state.size, **file);
    if (!state.mode && state.executable)
        (*file)->setPermissions((*file)->permissions() | QFile::ExeOwner);
    (*file)->close();
    if (hash && (state.hash.isEmpty() || *hash == state.hash))
        return setAttributes(state);
    folder.removeFile(name);
    return failure(hash ? tr("its stored version is damaged") : hash.error());
}

Result<> Place::setAttributes(const PathState& state) const
{
    const Result<FileStatus> now = status();
    if (!now)
        return failure(now.error());
    if (state.mode && now->mode && state.mode != now->mode) {
        if (Result<> set = folder.setMode(name, *state.mode); !set)
            return set;
    }
    if (!state.modified || *state.modified == now->modified.count())
        return {};
    return folder.setModified(name, std::chrono::nanoseconds(*state.modified));
}

} // namespace retort
