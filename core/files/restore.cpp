#include "core/files/restore.h"

#include "core/files/content.h"
#include "core/files/workspace.h"

#include <ranges>

namespace retort {
namespace {

using Kind = PathState::Kind;

// Always the same, so that what a crash left behind is cleared by the next try.
const QByteArray incomingName = ".retort-restoring";

/// One path of a workspace, as its open folder and its name there.
struct Place {
    Q_DECLARE_TR_FUNCTIONS(retort::Restore)

public:
    FolderHandle folder;
    QByteArray name;

    static Result<Place> open(const QString& root, const QString& path, bool makeFolders = false)
    {
        QByteArrayList names = namesInPath(path);
        if (names.isEmpty() || std::ranges::any_of(names, [](const QByteArray& name) {
                return name.isEmpty() || name == ".." || name.contains('/');
            }))
            return failure(tr("it is not a path in the workspace"));
        const QByteArray last = names.takeLast();
        Result<FolderHandle> folder = FolderHandle::open(root);
        for (const QByteArray& name : std::as_const(names)) {
            if (folder && makeFolders)
                std::ignore = folder->makeFolder(name);
            folder = folder ? folder->folder({name}) : failure(folder.error());
        }
        return std::move(folder).transform([&](FolderHandle&& opened) { return Place{std::move(opened), last}; });
    }

    Result<> write(QIODevice& source, const PathState& state) const
    {
        folder.removeFile(incomingName);
        const Result<> written =
            folder.createFile(incomingName).and_then([&](const std::unique_ptr<QFile>& file) -> Result<> {
                const Result<QString> hash = copyContent(source, state.size, *file);
                if (!hash || (!state.hash.isEmpty() && *hash != state.hash))
                    return failure(hash ? tr("its stored version is damaged") : hash.error());
                const Result<OpenFile> replaced = folder.openFile(name);
                QFile::Permissions permissions = replaced ? replaced->file->permissions() : file->permissions();
                if (!state.executable)
                    permissions &= ~(QFile::ExeOwner | QFile::ExeUser | QFile::ExeGroup | QFile::ExeOther);
                if (!file->flush())
                    return failure(describeError(*file));
                file->setPermissions(state.executable ? permissions | QFile::ExeOwner : permissions);
                folder.removeEmptyFolder(name);
                return folder.rename(incomingName, name);
            });
        if (!written)
            folder.removeFile(incomingName);
        return written;
    }
};

bool isRegularFile(const QString& root, const QString& path)
{
    const auto status =
        Place::open(root, path).and_then([](const Place& place) { return place.folder.status(place.name); });
    return status && status->kind == FileStatus::Kind::File;
}

Result<> clear(const QString& root, const PathChange& change)
{
    const Result<Place> place = Place::open(root, change.path);
    // A folder that still holds something is not ours to remove.
    if (place && change.from.kind == Kind::Folder)
        place->folder.removeEmptyFolder(place->name);
    else if (place)
        place->folder.removeFile(place->name);
    if (change.from.kind == Kind::File && isRegularFile(root, change.path))
        return failure(Place::tr("it cannot be removed"));
    return {};
}

Result<> fill(const QString& root, const BlobStore& blobs, const PathChange& change, const QString& standIns)
{
    return Place::open(root, change.path, true).and_then([&](const Place& place) -> Result<> {
        if (change.to.kind == Kind::Folder) {
            std::ignore = place.folder.makeFolder(place.name);
            return {};
        }
        if (const auto blob = blobs.open(change.to.hash))
            return place.write(**blob, change.to);
        const auto standIn = Place::open(standIns, change.path).and_then([](const Place& other) {
            return other.folder.openFile(other.name);
        });
        if (standIns.isEmpty() || !standIn || standIn->status.size != change.to.size)
            return failure(Place::tr("that version was not kept"));
        return place.write(*standIn->file, change.to);
    });
}

/// The files that were changed by another hand between two of the changes.
QSet<QString> brokenChains(const QList<PathChange>& inOrder)
{
    QHash<QString, PathState> left;
    QSet<QString> broken;
    for (const PathChange& change : inOrder) {
        if (left.value(change.path, change.from) != change.from)
            broken << change.path;
        left[change.path] = change.to;
    }
    return broken;
}

} // namespace

RestorePlan RestorePlan::withoutConflicts() const
{
    RestorePlan plan{changes, {}, notKept};
    const QSet<QString> spared(conflicts.begin(), conflicts.end());
    plan.changes.removeIf([&](const PathChange& change) { return spared.contains(change.path); });
    return plan;
}

QStringList RestorePlan::files() const
{
    QStringList paths;
    for (const PathChange& change : changes) {
        if (change.from.kind == Kind::File || change.to.kind == Kind::File)
            paths << change.path;
    }
    return paths;
}

Result<Manifest> survey(Workspace& workspace, const BlobStore& blobs)
{
    return workspace.record().and_then([&](const QString& hash) { return Manifest::read(blobs, hash); });
}

Result<RestorePlan> planRestore(Workspace& workspace, const BlobStore& blobs, const QList<PathChange>& wanted)
{
    // Not while another run is changing the files.
    const Result<QString> locked = workspace.beginRun();
    if (!locked)
        return failure(locked.error());
    std::ignore = workspace.endRun();
    return Manifest::read(blobs, *locked).transform([&](const Manifest& now) {
        const QSet<QString> broken = brokenChains(wanted);
        RestorePlan plan;
        for (const auto& [path, expected, target] : combined(wanted)) {
            const PathState found = now.paths.value(path);
            if (found == target)
                continue;
            const bool wouldBeLost =
                found.kind == Kind::File && found.hash.isEmpty() && isRegularFile(workspace.folder(), path);
            if (wouldBeLost || !now.knows(path) ||
                (target.kind == Kind::File && !blobs.contains(target.hash, target.size))) {
                plan.notKept << path;
                continue;
            }
            if (target.kind == Kind::Folder && path.section('/', -1) == ".git")
                plan.notKept << path + "/objects";
            plan.changes.append({path, found, target});
            if ((found != expected || broken.contains(path)) && (found.kind == Kind::File || target.kind == Kind::File))
                plan.conflicts << path;
        }
        return plan;
    });
}

QStringList overwrite(const QString& folder, const BlobStore& blobs, const QList<PathChange>& changes,
                      const QString& standIns)
{
    QStringList problems;
    const auto note = [&](const PathChange& change, const Result<>& done) {
        if (!done)
            problems << Place::tr("%1 was not restored: %2.").arg(change.path, done.error());
    };
    // By path, a folder comes before what it holds.
    for (const PathChange& change : changes | std::views::reverse) {
        if (change.from.kind != Kind::Nothing && change.from.kind != change.to.kind)
            note(change, clear(folder, change));
    }
    for (const PathChange& change : changes) {
        if (change.to.kind != Kind::Nothing)
            note(change, fill(folder, blobs, change, standIns));
    }
    return problems;
}

Result<QStringList> restore(Workspace& workspace, const BlobStore& blobs, const QList<PathChange>& changes)
{
    const Result<QString> locked = workspace.beginRun();
    if (!locked)
        return failure(locked.error());
    Result<QStringList> outcome = Manifest::read(blobs, *locked).transform([&](const Manifest& now) {
        QStringList problems;
        QList<PathChange> due;
        for (const PathChange& change : changes) {
            const PathState found = now.paths.value(change.path);
            // Between a file and a folder of one name, a crash can leave neither.
            const bool halfDone = found.kind == Kind::Nothing && change.from.kind != change.to.kind;
            if (found != change.to && (found == change.from || halfDone))
                due << change;
            else if (found != change.to)
                problems
                    << Place::tr("%1 was not restored: %2.").arg(change.path, Place::tr("it has just been changed"));
        }
        return problems + overwrite(workspace.folder(), blobs, due);
    });
    std::ignore = workspace.endRun();
    return outcome;
}

} // namespace retort
