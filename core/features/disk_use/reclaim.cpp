#include "core/features/disk_use/reclaim.h"

#include "core/features/disk_use/disk_use.h"
#include "core/files/manifest.h"
#include "core/files/removal.h"
#include "core/session/variables_plan.h"

#include <QDir>
#include <QLockFile>

#include <list>

namespace retort {
namespace {

qint64 visitFolder(const QString& path, bool removes)
{
    const qint64 before = folderBytes(path);
    if (!removes)
        return before;
    removeTree(path);
    return before - folderBytes(path);
}

QSet<QString> hashesIn(const Manifest& manifest)
{
    QSet<QString> hashes;
    for (const PathState& state : manifest.paths)
        hashes << state.hash;
    return hashes;
}

// Only what a snapshot lists can be old, so whatever else is in the store stays.
QSet<QString> oldVersions(const QList<ChatLog>& logs, const BlobStore& blobs)
{
    QSet<QString> manifests;
    QSet<QString> needed;
    for (const ChatLog& log : logs) {
        QString latest;
        for (const Entry& entry : log.entries()) {
            QString snapshot;
            if (const auto* message = entry.as<UserMessage>()) {
                for (const Attachment& attachment : message->attachments)
                    needed << attachment.file.hash;
            } else if (const auto* start = entry.as<RunStart>()) {
                snapshot = start->snapshot;
            } else if (const auto* result = entry.as<RunResult>()) {
                snapshot = result->snapshot;
                needed << result->toolRecord;
                for (const OutputItem& item : result->output.items) {
                    for (const OutputForm& form : item.forms)
                        needed << form.hash;
                }
            }
            if (!snapshot.isEmpty())
                manifests << (latest = snapshot);
        }
        needed += hashesIn(Manifest::read(blobs, latest).value_or(Manifest()));
    }
    QSet<QString> listed;
    for (const QString& hash : std::as_const(manifests)) {
        const Manifest manifest = Manifest::read(blobs, hash).value_or(Manifest());
        listed += hashesIn(manifest);
        needed.unite({manifest.parts.begin(), manifest.parts.end()});
    }
    return listed - needed - manifests - QSet{QString()};
}

/// Holds the locks of the chats that share a store of versions, if all can be had.
class ChatLocks {
public:
    bool take(const QString& dataFolder, const QList<ChatInfo>& chats, const QStringList& resting)
    {
        return std::ranges::all_of(chats, [&](const ChatInfo& chat) {
            const QString folder = ChatFolders(dataFolder, chat).own;
            if (resting.contains(chat.id) || !QFileInfo::exists(folder))
                return true;
            QLockFile& lock = m_locks.emplace_back(folder + "/lock");
            lock.setStaleLockTime(0);
            return lock.tryLock();
        });
    }

private:
    std::list<QLockFile> m_locks;
};

// What the chat needs to go on stays: its latest state, and those that its cells would run again from.
qint64 visitOldVariables(const ChatFolders& folders, const ChatLog& log, bool removes)
{
    qint64 bytes = 0;
    for (const SandboxBackend& backend : backends()) {
        const VariableStore store(folders.variables(backend.kind));
        if (store.isEmpty())
            continue;
        const QStringList kept = VariablesPlan::toBringBack(log, folders, backend.kind).statesRead;
        bytes += removes ? store.dropAllBut(kept) : store.bytesBeyond(kept);
    }
    return bytes;
}

Result<qint64> visitSpare(Spare kind, const QString& dataFolder, const QStringList& resting, bool removes)
{
    const auto store = ChatStore::open(historyPath(dataFolder));
    const auto chats = store.and_then([](const auto& opened) { return opened->list(); });
    if (!chats)
        return failure(chats.error());
    QHash<QString, QList<ChatInfo>> groups;
    for (const ChatInfo& chat : *chats)
        groups[kind == Spare::Packages ? chat.id : ChatFolders(dataFolder, chat).versions] << chat;

    qint64 bytes = 0;
    for (const QList<ChatInfo>& group : std::as_const(groups)) {
        // Counting takes no lock, which would keep the user from opening the chat meanwhile.
        const auto isFree = [&](const ChatInfo& chat) {
            return resting.contains(chat.id) || !QFileInfo::exists(ChatFolders(dataFolder, chat).own + "/lock");
        };
        ChatLocks locks;
        if (removes ? !locks.take(dataFolder, group, resting) : !std::ranges::all_of(group, isFree))
            continue;
        const ChatFolders folders(dataFolder, group.first());
        if (kind == Spare::Packages) {
            bytes += visitFolder(folders.packages(SandboxKind::Local), removes) +
                     visitFolder(folders.packages(SandboxKind::Host), removes);
            continue;
        }
        QList<ChatLog> logs;
        for (const ChatInfo& chat : group) {
            const Result<ChatLog> log = (*store)->log(chat.id);
            if (!log)
                return failure(log.error());
            logs << *log;
        }
        // What was lost to damage may be all that still needs a version.
        if (const QString damage = (*store)->damage(); !damage.isEmpty())
            return failure(damage);
        for (qsizetype index = 0; index < group.size(); ++index)
            bytes += visitOldVariables(ChatFolders(dataFolder, group[index]), logs[index], removes);
        const BlobStore blobs(folders.blobs());
        const QSet<QString> old = oldVersions(logs, blobs);
        bytes += removes ? blobs.remove(old) : blobs.bytesFreedBy(old);
    }
    return bytes;
}

} // namespace

Result<qint64> spareBytes(Spare kind, const QString& dataFolder, const QStringList& resting)
{
    return visitSpare(kind, dataFolder, resting, false);
}

Result<qint64> reclaim(Spare kind, const QString& dataFolder, const QStringList& resting)
{
    return visitSpare(kind, dataFolder, resting, true);
}

} // namespace retort
