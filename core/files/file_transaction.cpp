#include "core/files/file_transaction.h"

#include "core/files/manifest.h"
#include "core/files/removal.h"

#include <ranges>

namespace retort {
namespace {

constexpr int ownersRights = 0700;

} // namespace

FileTransaction::FileTransaction(const FolderHandle& root, QString rootPath, BlobStore blobs, QList<PathChange> changes)
    : m_root(root), m_rootPath(std::move(rootPath)), m_blobs(std::move(blobs)), m_changes(std::move(changes)),
      m_moves(movesAmong(m_changes)), m_moved(m_moves.cbegin(), m_moves.cend())
{
}

Result<> FileTransaction::perform(const QString& wording)
{
    m_wording = wording;
    clearStaging();
    if (m_changes.isEmpty())
        return {};
    const Result<> done = m_root.makeFolder(stagingName)
                              .transform_error([](const QString& reason) {
                                  return tr("The workspace cannot be written: %1.").arg(reason);
                              })
                              .transform([this] { std::ignore = m_root.setMode(stagingName, ownersRights); })
                              .and_then([this] { return forEach(&FileTransaction::stage); })
                              .and_then([this] { return forEach(&FileTransaction::openUpFolder); })
                              .and_then([this] { return forEach(&FileTransaction::setAside); })
                              .and_then([this] { return forEach(&FileTransaction::makeFolders); })
                              .and_then([this] { return forEach(&FileTransaction::moveBack); })
                              .and_then([this] { return forEach(&FileTransaction::removeFolder, true); })
                              .and_then([this] { return forEach(&FileTransaction::putInPlace); })
                              .and_then([this] { return forEach(&FileTransaction::check); })
                              .and_then([this] {
                                  for (const auto& [path, mode] : m_openedUp.asKeyValueRange())
                                      std::ignore = setAttributesOf(path, {.mode = mode});
                                  return forEach(&FileTransaction::setAttributes, true);
                              });
    if (!done) {
        for (const auto& wayBack : m_waysBack | std::views::reverse)
            m_isHalfDone = !wayBack() || m_isHalfDone;
    }
    if (!m_isHalfDone)
        clearStaging();
    return done;
}

Result<> FileTransaction::forEach(Step step, bool backwards)
{
    for (qsizetype index = 0; index < m_changes.size(); ++index) {
        const PathChange& change = m_changes.at(backwards ? m_changes.size() - 1 - index : index);
        if (const Result<> done = (this->*step)(change); !done) {
            const QString reason = done.error().endsWith('.') ? done.error().chopped(1) : done.error();
            return failure(m_wording.arg(change.path, reason));
        }
    }
    return {};
}

bool FileTransaction::needsContent(const PathChange& change) const
{
    return change.to.isFileOrLink() && !isSameContent(change.from, change.to) && !m_moves.contains(change.path);
}

QString FileTransaction::inStaging(const char* prefix, const PathChange& change) const
{
    return QString::fromLatin1(stagingName) + '/' + prefix + QString::number(&change - m_changes.constData());
}

void FileTransaction::clearStaging() const
{
    m_root.removeFile(stagingName);
    if (m_root.status(stagingName))
        removeTree(m_rootPath + '/' + QString::fromLatin1(stagingName));
}

Result<> FileTransaction::stage(const PathChange& change)
{
    if (!needsContent(change))
        return {};
    return Place::open(m_root, inStaging("new-", change)).and_then([&](const Place& place) {
        return place.make(m_blobs, change.to)
            .and_then([&] { return place.status(); })
            .transform([&](const FileStatus& status) { m_staged.insert(change.path, status); });
    });
}

Result<> FileTransaction::openUpFolder(const PathChange& change)
{
    const QString path = parentPath(change.path);
    if (path.isEmpty() || m_foldersSeen.contains(path))
        return {};
    m_foldersSeen << path;
    const auto status = Place::open(m_root, path).and_then(&Place::status);
    if (!status || status->kind != FileStatus::Kind::Folder)
        return {};
    const PathState was{.mode = status->mode, .modified = status->modified.count()};
    m_waysBack << [this, path, was] {
        std::ignore = setAttributesOf(path, was);
        return Result<>();
    };
    // If this fails, so does the step that needs it.
    if (was.mode && (*was.mode & ownersRights) != ownersRights &&
        setAttributesOf(path, {.mode = *was.mode | ownersRights}))
        m_openedUp.insert(path, *was.mode);
    return {};
}

Result<> FileTransaction::setAside(const PathChange& change)
{
    if (!change.from.isFileOrLink() || isSameContent(change.from, change.to) || m_moved.contains(change.path))
        return {};
    const QString aside = inStaging("old-", change);
    return move(change.path, aside).and_then([&]() -> Result<> {
        // Writing the new content may have taken long enough for the user to save.
        const auto status = Place::open(m_root, aside).and_then(&Place::status);
        if (!status || status->size != change.from.size || status->modified.count() != change.from.modified)
            return failure(tr("it has just been changed"));
        return {};
    });
}

Result<> FileTransaction::makeFolders(const PathChange& change)
{
    if (change.to.kind == PathState::Kind::Nothing)
        return {};
    return makeFolder(change.to.kind == PathState::Kind::Folder ? change.path : parentPath(change.path));
}

Result<> FileTransaction::makeFolder(const QString& path)
{
    if (path.isEmpty() || m_root.folder(namesInPath(path)))
        return {};
    return makeFolder(parentPath(path))
        .and_then([&] { return Place::open(m_root, path); })
        .and_then([](const Place& place) { return place.folder.makeFolder(place.name); })
        .transform([&] {
            m_waysBack << [this, path] {
                return Place::open(m_root, path).transform([](const Place& place) {
                    place.folder.removeEmptyFolder(place.name);
                });
            };
        });
}

Result<> FileTransaction::moveBack(const PathChange& change)
{
    return m_moves.contains(change.path) ? move(m_moves[change.path], change.path) : Result<>();
}

Result<> FileTransaction::removeFolder(const PathChange& change)
{
    if (change.from.kind != PathState::Kind::Folder || change.to.kind == PathState::Kind::Folder)
        return {};
    return Place::open(m_root, change.path).and_then([&](const Place& place) -> Result<> {
        place.folder.removeEmptyFolder(place.name);
        if (place.status())
            return failure(tr("the folder cannot be removed, or has just been added to"));
        m_waysBack << [this, &change] {
            return Place::open(m_root, change.path).and_then([&](const Place& again) {
                return again.folder.makeFolder(again.name).transform([&] {
                    // One that held something gets its own mode back last.
                    if (!m_foldersSeen.contains(change.path))
                        std::ignore = again.setAttributes(change.from);
                });
            });
        };
        return {};
    });
}

Result<> FileTransaction::putInPlace(const PathChange& change)
{
    return needsContent(change) ? move(inStaging("new-", change), change.path) : Result<>();
}

Result<> FileTransaction::move(const QString& from, const QString& to)
{
    const auto rename = [this](const QString& source, const QString& target) {
        return Place::open(m_root, target).and_then([&](const Place& free) -> Result<> {
            if (free.status())
                return failure(tr("it has just been changed"));
            return Place::open(m_root, source).and_then([&](const Place& place) { return place.moveTo(free); });
        });
    };
    return rename(from, to).transform([&] { m_waysBack << [=] { return rename(to, from); }; });
}

// Content was hashed as it was written, so it is enough that the same file is there, untouched.
Result<> FileTransaction::check(const PathChange& change)
{
    const auto status = Place::open(m_root, change.path).and_then(&Place::status);
    bool isAsWanted = status.has_value() == (change.to.kind != PathState::Kind::Nothing);
    if (const auto staged = m_staged.constFind(change.path); status && staged != m_staged.cend()) {
        isAsWanted = status->kind == staged->kind && status->size == staged->size && status->mode == staged->mode &&
                     status->modified == staged->modified;
    } else if (status && isAsWanted) {
        isAsWanted = (status->kind == FileStatus::Kind::Folder) == (change.to.kind == PathState::Kind::Folder) &&
                     status->size == change.to.size;
    }
    return isAsWanted ? Result<>() : failure(tr("it has just been changed"));
}

Result<> FileTransaction::setAttributes(const PathChange& change)
{
    if (change.to.kind == PathState::Kind::Nothing || needsContent(change))
        return {};
    PathState wanted = change.to;
    // Only its owner may set a folder's time, and a shared folder must not stand in the way for that.
    if (wanted.kind == PathState::Kind::Folder)
        std::ignore = setAttributesOf(change.path, {.modified = std::exchange(wanted.modified, std::nullopt)});
    return setAttributesOf(change.path, wanted).transform([&] {
        PathState was = change.from;
        if (was.kind != change.to.kind)
            was = {};
        // Earlier steps are taken back inside this folder.
        if (change.to.kind == PathState::Kind::Folder && m_foldersSeen.contains(change.path))
            was = {.mode = ownersRights};
        m_waysBack << [this, &change, was] { return setAttributesOf(change.path, was); };
    });
}

Result<> FileTransaction::setAttributesOf(const QString& path, const PathState& state) const
{
    return Place::open(m_root, path).and_then([&](const Place& place) { return place.setAttributes(state); });
}

} // namespace retort
