#include "core/files/restore.h"

#include "core/files/credential_files.h"
#include "core/files/file_transaction.h"
#include "core/files/workspace.h"

#include <QtConcurrentMap>

#include <ranges>

namespace retort {
namespace {

using Kind = PathState::Kind;

QString notRestored(const QString& path, const QString& reason)
{
    return Place::tr("%1 was not restored: %2.").arg(path, reason);
}

Result<Place> openMakingFolders(const FolderHandle& root, const QString& path)
{
    if (Result<Place> place = Place::open(root, path))
        return place;
    const QStringList names = path.split('/');
    for (qsizetype count = 1; count < names.size(); ++count) {
        if (const Result<Place> folder = Place::open(root, names.first(count).join('/')))
            std::ignore = folder->folder.makeFolder(folder->name);
    }
    return Place::open(root, path);
}

Result<> fill(const FolderHandle& root, const BlobStore& blobs, const PathChange& change, const QString& standIns)
{
    return openMakingFolders(root, change.path).and_then([&](const Place& place) -> Result<> {
        if (change.to.kind == Kind::Folder) {
            std::ignore = place.folder.makeFolder(place.name);
            return {};
        }
        place.folder.removeFile(place.name);
        place.folder.removeEmptyFolder(place.name);
        if (change.to.kind == Kind::Link || standIns.isEmpty() || blobs.lists(change.to.hash, change.to.size))
            return place.make(blobs, change.to);
        const auto standIn = FolderHandle::open(standIns)
                                 .and_then([&](const FolderHandle& other) { return Place::open(other, change.path); })
                                 .and_then([](const Place& other) { return other.folder.openFile(other.name); });
        if (!standIn || standIn->status.size != change.to.size)
            return failure(Place::tr("that version was not kept"));
        return place.makeFile(*standIn->file, change.to);
    });
}

/// The files that were changed by another hand between two of the changes.
QSet<QString> brokenChains(const QList<PathChange>& inOrder)
{
    QHash<QString, PathState> left;
    QSet<QString> broken;
    for (const PathChange& change : inOrder) {
        if (!isAlike(left.value(change.path, change.from), change.from))
            broken << change.path;
        left[change.path] = change.to;
    }
    return broken;
}

/// A record without modes knows only whether the owner could run a file.
PathState withModeOf(PathState target, const PathState& found)
{
    if (!target.mode && found.mode && target.kind == Kind::File && found.kind == Kind::File)
        target.mode = target.executable ? *found.mode | 0100 : *found.mode & ~0111;
    return target;
}

bool isUnkeptFile(const PathState& state)
{
    return state.kind == Kind::File && state.hash.isEmpty();
}

/// Works out a plan for a workspace as it is now.
class RestorePlanner {
public:
    RestorePlanner(const Manifest& now, const BlobStore& blobs) : m_now(now), m_blobs(blobs) {}

    RestorePlan plan(const WantedChanges& wanted)
    {
        const QSet<QString> broken = brokenChains(wanted.inOrder);
        for (const PathChange& change : combined(wanted.inOrder))
            consider(change, broken.contains(change.path));
        dropWhatIsNotKept();
        dropWhatIsBlocked();

        const QSet<QString> doubtful(wanted.doubtful.cbegin(), wanted.doubtful.cend());
        for (const PathChange& change : std::as_const(m_plan.changes)) {
            if (m_changedSince.contains(change.path))
                m_plan.conflicts << change.path;
            else if (doubtful.contains(change.path))
                m_plan.doubtful << change.path;
        }
        const QSet<QString> changing = pathsOf(m_plan.changes);
        for (const QString& path : wanted.others) {
            if (!changing.contains(path))
                m_plan.leftAlone << path;
        }
        m_plan.leftAlone.sort();
        m_plan.leftAlone.removeDuplicates();
        return m_plan;
    }

private:
    static QSet<QString> pathsOf(const QList<PathChange>& changes)
    {
        QSet<QString> paths;
        for (const PathChange& change : changes)
            paths << change.path;
        return paths;
    }

    void consider(const PathChange& wanted, bool isBroken)
    {
        const auto& [path, expected, target] = wanted;
        const PathState found = m_now.paths.value(path);
        // The time of what has been changed since belongs to that change.
        const bool isOnlyTime = isAlike(expected, target);
        if (isOnlyTime ? !isExactly(found, expected) : isAlike(found, target) && !isAlike(found, expected))
            return;
        if (!m_now.knows(path)) {
            m_plan.notKept << path;
            return;
        }
        // Such a record is from before the objects of a nested repository were kept.
        if (target.kind == Kind::Folder && !target.modified && path.section('/', -1) == ".git")
            m_plan.notKept << path + "/objects";
        m_plan.changes.append({path, found, withModeOf(target, found)});
        const bool isChanged = !isAlike(found, expected) || (isUnkeptFile(found) && !expected.modified);
        if ((isChanged || isBroken) && (found.isFileOrLink() || target.isFileOrLink()))
            m_changedSince << path;
    }

    void dropWhatIsNotKept()
    {
        const QHash<QString, QString> moves = movesAmong(m_plan.changes);
        const QSet<QString> moved(moves.cbegin(), moves.cend());
        const auto dropInto = [&](QStringList& list, const auto& test) {
            m_plan.changes.removeIf([&](const PathChange& change) {
                const bool goes = !moves.contains(change.path) && !moved.contains(change.path) && test(change);
                if (goes)
                    list << change.path;
                return goes;
            });
        };
        // A new key may be in use by now, and has no other copy. One that was changed or deleted is a true loss.
        dropInto(m_plan.leftAlone, [](const PathChange& change) {
            return change.from.kind == Kind::File && change.to.kind != Kind::File && isCredentialFile(change.path);
        });
        dropInto(m_plan.notKept, [this](const PathChange& change) {
            return change.to.kind == Kind::File && !isSameContent(change.from, change.to) &&
                   !m_blobs.contains(change.to.hash, change.to.size);
        });
        // A file without a version may go only if the run made it so, and all that it was made from comes back.
        dropInto(m_plan.notKept, [this, isWhole = m_plan.isWhole()](const PathChange& change) {
            return isUnkeptFile(change.from) && !isSameContent(change.from, change.to) &&
                   (!isWhole || m_changedSince.contains(change.path));
        });
    }

    void dropWhatIsBlocked()
    {
        const QSet<QString> changing = pathsOf(m_plan.changes);
        QStringList staying;
        for (const PathChange& change : std::as_const(m_plan.changes)) {
            if (change.from.kind == Kind::Folder && change.to.kind != Kind::Folder) {
                const QString prefix = change.path + '/';
                for (auto held = m_now.paths.lowerBound(prefix);
                     held != m_now.paths.end() && held.key().startsWith(prefix); ++held) {
                    if (!changing.contains(held.key()))
                        staying << held.key();
                }
                // It may hold what was never listed.
                if (m_now.partialFolders.contains(change.path) ||
                    (change.path == ".git" && !changing.contains(".git/objects") && m_now.paths.contains(".git/HEAD")))
                    staying << prefix + "objects";
            }
            for (QString above = parentPath(change.path); !above.isEmpty(); above = parentPath(above)) {
                if (m_now.paths.value(above).isFileOrLink() && !changing.contains(above))
                    staying << above;
            }
        }
        m_plan = m_plan.without(staying);
    }

    const Manifest& m_now;
    const BlobStore& m_blobs;
    RestorePlan m_plan;
    QSet<QString> m_changedSince;
};

} // namespace

RestorePlan RestorePlan::without(const QStringList& spared) const
{
    QSet<QString> staying(spared.cbegin(), spared.cend());
    QSet<QString> folders;
    for (const PathChange& change : changes) {
        if (!change.from.isFileOrLink() && (change.from.kind == Kind::Folder || change.to.kind == Kind::Folder))
            folders << change.path;
    }
    const auto isBehindAFile = [&](const QString& path) {
        for (QString above = parentPath(path); !above.isEmpty(); above = parentPath(above)) {
            if (staying.contains(above) && !folders.contains(above))
                return true;
        }
        return false;
    };
    // Half of a move would lose the file.
    const QHash<QString, QString> moves = movesAmong(changes);
    for (const auto& [to, from] : moves.asKeyValueRange()) {
        if (staying.contains(to) || staying.contains(from) || isBehindAFile(to))
            staying << to << from;
    }
    QSet<QString> holding;
    for (const QString& path : std::as_const(staying)) {
        for (QString above = parentPath(path); !above.isEmpty(); above = parentPath(above))
            holding << above;
    }

    RestorePlan plan = *this;
    plan.changes.removeIf([&](const PathChange& change) {
        const bool emptiesFolder = change.from.kind == Kind::Folder && change.to.kind != Kind::Folder;
        const bool cannot = (emptiesFolder && holding.contains(change.path)) || isBehindAFile(change.path);
        if (cannot && change.to.isFileOrLink() && !staying.contains(change.path))
            plan.blocked << change.path;
        return cannot || staying.contains(change.path);
    });
    const auto isSpared = [&](const QString& path) { return staying.contains(path); };
    plan.conflicts.removeIf(isSpared);
    plan.doubtful.removeIf(isSpared);
    return plan;
}

QStringList RestorePlan::files() const
{
    QStringList paths;
    for (const PathChange& change : changes) {
        if (change.from.isFileOrLink() || change.to.isFileOrLink())
            paths << change.path;
    }
    return paths;
}

Result<Manifest> survey(Workspace& workspace, const BlobStore&)
{
    return workspace.openRoot().transform([&](const FolderHandle& root) { return workspace.survey(root); });
}

Result<RestorePlan> planRestore(Workspace& workspace, const BlobStore& blobs, const WantedChanges& wanted)
{
    // Not while another run is changing the files.
    return workspace.lock().transform(
        [&](const FolderHandle& root) { return RestorePlanner(workspace.survey(root), blobs).plan(wanted); });
}

RestoreOutcome restore(Workspace& workspace, const BlobStore& blobs, const QList<PathChange>& changes, bool resumes)
{
    using enum RestoreOutcome::State;
    const Result<FolderHandle> root = workspace.lock();
    if (!root)
        return {resumes ? HalfDone : NothingChanged, {root.error()}};
    const Manifest now = workspace.survey(*root);
    const bool wasCutShort = resumes && root->status(stagingName);
    RestorePlan due;
    QStringList changedSince;
    for (const PathChange& change : changes) {
        const PathState found = now.paths.value(change.path);
        if (found.kind == Kind::Nothing && change.to.kind == Kind::Nothing)
            continue;
        due.changes.append({change.path, found, change.to});
        const bool wasSetAside = wasCutShort && found.kind == Kind::Nothing;
        const bool areFolders = found.kind == Kind::Folder && change.to.kind == Kind::Folder;
        if (!isAlike(found, change.from) && !isSameContent(found, change.to) && !wasSetAside && !areFolders)
            changedSince << change.path;
    }
    std::ranges::sort(due.changes, {}, &PathChange::path);
    QStringList problems;
    for (const QString& path : std::as_const(changedSince))
        problems << notRestored(path, Place::tr("it has just been changed"));
    if (!resumes && !problems.isEmpty())
        return {NothingChanged, problems};
    if (resumes) {
        // What has been added since keeps its folder.
        const QStringList all = now.paths.keys();
        QSet<QString> added(all.cbegin(), all.cend());
        for (const PathChange& change : changes)
            added.remove(change.path);
        added.removeIf([&](const QString& path) { return now.paths[path].kind == Kind::Folder; });
        due = due.without(changedSince + added.values());
        for (const QString& path : std::as_const(due.blocked))
            problems << notRestored(path, Place::tr("something else is in its place"));
    }

    FileTransaction transaction(*root, workspace.folder(), blobs, due.changes);
    if (const Result<> done = transaction.perform(); !done)
        return {wasCutShort || transaction.isHalfDone() ? HalfDone : NothingChanged, {done.error()}};
    return {Done, problems};
}

QStringList overwrite(const QString& folder, const BlobStore& blobs, const QList<PathChange>& changes,
                      const QString& standIns)
{
    const Result<FolderHandle> root = FolderHandle::open(folder);
    if (!root)
        return {notRestored(folder, root.error())};
    QStringList problems;
    // By path, a folder comes before what it holds.
    for (const PathChange& change : changes | std::views::reverse) {
        if (change.from.kind == Kind::Nothing || change.from.kind == change.to.kind)
            continue;
        const Result<Place> place = Place::open(*root, change.path);
        if (!place)
            continue;
        place->folder.removeEmptyFolder(place->name);
        place->folder.removeFile(place->name);
        if (change.from.isFileOrLink() && place->status())
            problems << notRestored(change.path, Place::tr("it cannot be removed"));
    }
    const auto put = [&](const PathChange& change) {
        const Result<> done = fill(*root, blobs, change, standIns);
        return done ? QString() : notRestored(change.path, done.error());
    };
    // Once the folders are there, no file depends on another.
    QList<PathChange> files;
    for (const PathChange& change : changes) {
        if (change.to.kind == Kind::File && !isCredentialFile(change.path))
            files << change;
        else if (change.to.kind != Kind::File && change.to.kind != Kind::Nothing)
            problems << put(change);
    }
    problems += QtConcurrent::blockingMapped<QStringList>(files, put);
    problems.removeAll(QString());
    return problems;
}

} // namespace retort
