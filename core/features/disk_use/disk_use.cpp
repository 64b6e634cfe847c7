#include "core/features/disk_use/disk_use.h"

#include "core/base/platform/paths.h"
#include "core/session/chat_folders.h"

#include <QDir>

#include <filesystem>

namespace retort {

qint64 DiskUse::total() const
{
    qint64 sum = shared;
    for (const ChatDiskUse& use : chats)
        sum += use.total();
    return sum;
}

qint64 DiskUse::ofChat(const QString& id) const
{
    const auto found = std::ranges::find_if(chats, [&](const ChatDiskUse& use) { return use.chat.id == id; });
    return found == chats.end() ? 0 : found->total();
}

qint64 folderBytes(const QString& folder, const Abandoned& abandoned)
{
    namespace fs = std::filesystem;
    qint64 bytes = 0;
    std::vector<fs::path> waiting{QDir(folder).filesystemPath()};
    while (!waiting.empty() && !(abandoned && abandoned())) {
        const fs::path path = std::move(waiting.back());
        waiting.pop_back();
        const platform::EntrySize entry = platform::entrySize(path);
        bytes += entry.bytes;
        if (!entry.isFolder)
            continue;
        std::error_code error;
        for (fs::directory_iterator inside(path, error); !error && inside != fs::end(inside); inside.increment(error))
            waiting.push_back(inside->path());
    }
    return bytes;
}

Result<DiskUse> measureDiskUse(const QString& dataFolder, const Abandoned& abandoned)
{
    const auto chats =
        ChatStore::open(historyPath(dataFolder)).and_then([](const auto& store) { return store->list(); });
    if (!chats)
        return failure(chats.error());
    const auto bytes = [&](const QString& folder) { return folderBytes(folder, abandoned); };
    QHash<QString, int> sharers;
    for (const ChatInfo& chat : *chats)
        ++sharers[ChatFolders(dataFolder, chat).versions];

    DiskUse use{.shared = bytes(ChatFolders(dataFolder, {}).keptPackages) + bytes(historyPath(dataFolder))};
    QHash<QString, qint64> versions;
    for (const ChatInfo& chat : *chats) {
        const ChatFolders folders(dataFolder, chat);
        if (!versions.contains(folders.versions))
            versions[folders.versions] = bytes(folders.versions) / sharers[folders.versions];
        ChatDiskUse own{chat, chat.workDir.isEmpty() ? bytes(folders.workspace) : 0, versions[folders.versions]};
        own.files += bytes(folders.reruns);
        for (const QFileInfo& part : QDir(folders.own).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
            const QString path = folders.own + '/' + part.fileName();
            if (path == folders.packages(SandboxKind::Local) || path == folders.packages(SandboxKind::Host))
                own.packages += bytes(path);
            else if (path == folders.savedVariables())
                own.versions += bytes(path);
            else if (path != folders.versions)
                own.files += bytes(path);
        }
        use.chats << own;
    }
    std::ranges::stable_sort(use.chats, std::greater(), &ChatDiskUse::total);
    return use;
}

} // namespace retort
