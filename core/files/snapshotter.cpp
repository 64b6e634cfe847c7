#include "core/files/snapshotter.h"

#include "core/files/credential_files.h"
#include "core/files/stat_index.h"

#include <QQueue>
#include <QtConcurrentMap>

namespace retort {
namespace {

constexpr qsizetype entriesWorthThreads = 2000;
constexpr qsizetype filesWorthThreads = 64;
constexpr qint64 smallFileBytes = 256 << 10;
constexpr QLatin1StringView hadNoRepository("-without-git");

/// All else about a folder is told by its own listing.
FileStatus comparable(const FileStatus& status)
{
    if (status.kind != FileStatus::Kind::Folder)
        return status;
    return {.kind = status.kind, .modified = status.modified, .mode = status.mode};
}

qint64 keptBytes(const Snapshot& snapshot)
{
    qint64 bytes = 0;
    for (const Listing& listing : snapshot.listings) {
        for (const SnapshotEntry& entry : listing)
            bytes += entry.hash.isEmpty() ? 0 : entry.status.size;
    }
    return bytes;
}

QString describePartial(const QStringList& folders, const QString& reason)
{
    constexpr qsizetype namedCount = 5;
    QStringList named = folders.mid(0, namedCount);
    if (folders.size() > namedCount)
        named << Snapshotter::tr("%n more", nullptr, static_cast<int>(folders.size() - namedCount));
    return Snapshotter::tr("Changes in %1 may be missing from the list. %2").arg(named.join(", "), reason);
}

} // namespace

struct Snapshotter::Pass {
    const FolderHandle& root;
    ContentKeeper keeper;
    std::chrono::nanoseconds stillSince;
    qsizetype entriesLeft = 0;
};

struct Snapshotter::Look {
    QString path;
    bool isUnchanged = false;
    std::optional<FileStatus> stamp;
};

/// An entry of a listing that has only its name, path and status so far.
struct Snapshotter::Unread {
    SnapshotEntry* entry;
    const SnapshotEntry* earlier;
};

Snapshotter::Snapshotter(BlobStore blobs, const SnapshotLimits& limits, QString indexFile)
    : m_blobs(std::move(blobs)), m_limits(limits), m_indexFile(std::move(indexFile)), m_watch(m_blobs)
{
}

Snapshot Snapshotter::record(const FolderHandle& root)
{
    if (!m_latest) {
        m_latest = loadStatIndex(m_indexFile);
        if (!root.status(".git"))
            std::ignore = QFile(m_indexFile + hadNoRepository).open(QIODevice::WriteOnly);
    }
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    const ContentKeeper keeper(
        m_blobs, m_limits, [this] { return keptBytes(*m_latest); }, [this] { return m_hurried.load(); });
    Pass pass{root, keeper, now - m_limits.timestampDoubt, m_limits.entries};
    m_watch.look(*m_latest, pass.stillSince);
    const QSet<QString> unchanged = unchangedFolders(pass);

    Snapshot snapshot;
    QMap<QString, QStringList> partialByReason;
    // Level by level, so that a huge tree of packages cannot crowd out the results beside it.
    for (QQueue<QString> waiting{{QString()}}; !waiting.isEmpty();) {
        const QString path = waiting.dequeue();
        Listing listing = m_latest->listings.value(path);
        if (!unchanged.contains(path) || listing.size() > pass.entriesLeft) {
            m_stamps.remove(path);
            if (const Result<> listed = list(pass, path, listing); !listed) {
                snapshot.partialFolders << path;
                partialByReason[listed.error()] << (path.isEmpty() ? tr("the workspace") : path + '/');
            }
        }
        pass.entriesLeft -= listing.size();
        QStringList inner;
        for (const SnapshotEntry& entry : std::as_const(listing)) {
            if (entry.isFolder())
                inner << entry.path;
        }
        inner.sort();
        waiting += inner;
        snapshot.listings.insert(path, listing);
    }
    for (const auto& [reason, folders] : partialByReason.asKeyValueRange())
        snapshot.notes << describePartial(folders, reason);
    m_latest = snapshot;
    saveIndexIfDue();
    return snapshot;
}

QSet<QString> Snapshotter::unchangedFolders(const Pass& pass)
{
    QList<Look> looks;
    for (const QString& path : m_latest->listings.keys())
        looks.append({path});
    const auto checkOne = [&](Look& look) { check(pass.root, look); };
    const bool isLarge = m_latest->entryCount() >= entriesWorthThreads;
    if (isLarge)
        QtConcurrent::blockingMap(looks, checkOne);
    else
        std::ranges::for_each(looks, checkOne);

    m_stamps.clear();
    QSet<QString> unchanged;
    for (const Look& look : std::as_const(looks)) {
        if (!look.isUnchanged)
            continue;
        unchanged << look.path;
        if (isLarge && look.stamp && look.stamp->changed < pass.stillSince)
            m_stamps.insert(look.path, *look.stamp);
    }
    return unchanged;
}

void Snapshotter::check(const FolderHandle& root, Look& look) const
{
    const Listing listing = m_latest->listings.value(look.path);
    const QByteArrayList way = namesInPath(look.path);
    if (way.size() > m_limits.depth || !std::ranges::all_of(listing, &SnapshotEntry::settled))
        return;
    const Result<FolderHandle> folder = root.folder(way);
    if (!folder)
        return;
    look.stamp = folder->stampOfNames();
    if (look.stamp != m_stamps.value(look.path)) {
        const Result<QByteArrayList> names = folder->names(listing.size() + 1);
        if (!names || !std::ranges::equal(*names, listing, {}, {}, &SnapshotEntry::name))
            return;
    }
    look.isUnchanged = std::ranges::all_of(listing, [&](const SnapshotEntry& entry) {
        const Result<FileStatus> status = folder->status(entry.name);
        return status && stillHolds(entry, comparable(*status));
    });
}

bool Snapshotter::stillHolds(const SnapshotEntry& entry, const FileStatus& status) const
{
    return entry.settled && entry.status == status && (entry.hash.isEmpty() || m_watch.stillHas(entry));
}

Result<> Snapshotter::list(Pass& pass, const QString& path, Listing& listing)
{
    const Listing earlier = std::exchange(listing, {});
    const QByteArrayList way = namesInPath(path);
    if (way.size() > m_limits.depth)
        return failure(tr("Folders are followed at most %1 deep.").arg(m_limits.depth));
    const Result<FolderHandle> folder = pass.root.folder(way);
    Result<QByteArrayList> names = folder ? folder->names(pass.entriesLeft + 1) : failure(folder.error());
    if (!names)
        return failure(tr("Reading failed: %1.").arg(names.error()));

    Result<> outcome;
    if (names->size() > pass.entriesLeft) {
        names->removeLast();
        outcome = failure(tr("At most %L1 files and folders are recorded.").arg(m_limits.entries));
    }
    QHash<QByteArray, const SnapshotEntry*> known;
    known.reserve(earlier.size());
    for (const SnapshotEntry& entry : earlier)
        known.insert(entry.name, &entry);

    QList<Unread> unread;
    listing.reserve(names->size()); // So that no entry moves.
    for (const QByteArray& name : std::as_const(*names)) {
        if (isLeftOut(path, name))
            continue;
        const Result<FileStatus> status = folder->status(name).transform(comparable);
        const SnapshotEntry* before = known.value(name);
        if (!status) {
            outcome = failure(tr("Reading failed: %1.").arg(status.error()));
        } else if (before && stillHolds(*before, *status)) {
            listing << *before;
        } else {
            listing.append({name, childPath(path, name), *status});
            unread.append({&listing.last(), before});
        }
    }
    describeAll(pass, *folder, unread);
    return outcome;
}

void Snapshotter::describeAll(Pass& pass, const FolderHandle& folder, const QList<Unread>& unread)
{
    const auto describeOne = [&](Pass& with, const Unread& one) {
        const SnapshotEntry bare = *one.entry;
        *one.entry = describe(with, folder, bare.path, bare.name, bare.status, one.earlier);
        one.entry->name = bare.name;
        one.entry->path = bare.path;
    };
    constexpr qint64 costOnDisk = 4096;
    qint64 bytes = 0;
    for (const Unread& one : unread)
        bytes += std::min(one.entry->status.size, qint64(1) << 40) + costOnDisk;
    // Small files cost system calls rather than bytes, which threads can share if there is surely room for all.
    if (unread.size() < filesWorthThreads || bytes / unread.size() > smallFileBytes || !pass.keeper.admits(bytes)) {
        for (const Unread& one : unread)
            describeOne(pass, one);
        return;
    }
    QtConcurrent::blockingMap(unread.cbegin(), unread.cend(), [&](const Unread& one) {
        Pass own = pass;
        describeOne(own, one);
    });
    pass.keeper.spend(bytes);
}

// The objects of a repository at the top are large, and read-only to code. One that code may have made is kept whole.
bool Snapshotter::isLeftOut(const QString& folder, const QByteArray& name) const
{
    if (folder.isEmpty())
        return name == stagingName;
    return folder == ".git" && name == "objects" && !QFile::exists(m_indexFile + hadNoRepository);
}

SnapshotEntry Snapshotter::describe(Pass& pass, const FolderHandle& folder, const QString& path, const QByteArray& name,
                                    const FileStatus& status, const SnapshotEntry* earlier)
{
    const auto settledAs = [&](const QString& whyNotKept) {
        return SnapshotEntry{.status = status, .whyNotKept = whyNotKept, .settled = true};
    };
    if (status.kind == FileStatus::Kind::Folder)
        return settledAs({});
    if (status.kind == FileStatus::Kind::Link) {
        SnapshotEntry link = settledAs(tr("It is a link, and links are never followed."));
        link.link = nameAsText(folder.readLink(name).value_or(QByteArray()));
        return link;
    }
    if (isCredentialFile(path))
        return settledAs(tr("Not kept: it may hold keys or passwords."));
    if (status.kind == FileStatus::Kind::Special)
        return settledAs(tr("Not kept: it is a pipe, socket or device."));
    if (m_hurried)
        return {.status = status, .whyNotKept = tr("Not kept: the recording was stopped.")};
    // Or a full store would have the same files read in vain around every run.
    const bool looksAlike = earlier && earlier->status == status;
    if (looksAlike && earlier->lacksRoom && !pass.keeper.admits(status.size))
        return *earlier;

    const Result<OpenFile> source = folder.openFile(name);
    if (!source)
        return {.status = status, .whyNotKept = tr("Not kept: %1.").arg(source.error())};
    SnapshotEntry entry = pass.keeper.keep(*source, looksAlike ? earlier->hash : QString());
    entry.settled = !entry.hash.isEmpty() && std::max(entry.status.modified, entry.status.changed) < pass.stillSince;
    constexpr qint64 openingCost = 16 << 10;
    if (entry.settled)
        m_unsavedWork += entry.status.size + openingCost;
    return entry;
}

void Snapshotter::saveIndexIfDue()
{
    constexpr qint64 fileCost = 1 << 20;
    constexpr qint64 entryCost = 512;
    if (m_unsavedWork < fileCost + entryCost * m_latest->entryCount())
        return;
    m_unsavedWork = 0;
    saveStatIndex(*m_latest, m_indexFile);
}

} // namespace retort
