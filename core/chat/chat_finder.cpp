#include "core/chat/chat_finder.h"

#include "core/files/protected_folders.h"

#include <QtConcurrentRun>

namespace retort {
namespace {

template <typename Question>
auto askStore(QThreadPool& thread, const QString& path, QObject* owner, const Question& question)
{
    // A connection serves only the thread that made it.
    auto answer = QtConcurrent::run(&thread, [path, question] {
        return ChatStore::open(path).and_then(
            [&](const std::unique_ptr<ChatStore>& store) { return question(*store); });
    });
    QObject::connect(owner, &QObject::destroyed, owner, [answer]() mutable { answer.cancel(); });
    return answer;
}

QList<ChatInfo> withResolvedFolders(QList<ChatInfo> chats)
{
    QHash<QString, QString> resolved{{QString(), QString()}};
    for (ChatInfo& chat : chats) {
        if (!resolved.contains(chat.workDir))
            resolved.insert(chat.workDir, resolvedPath(chat.workDir));
        chat.workDir = resolved.value(chat.workDir);
    }
    return chats;
}

} // namespace

ChatFinder::ChatFinder(const QString& dataFolder) : m_storePath(historyPath(dataFolder))
{
    m_thread.setMaxThreadCount(1);
}

QFuture<Result<QList<ChatInfo>>> ChatFinder::list(const QString& words, QObject* owner)
{
    return askStore(m_thread, m_storePath, owner,
                    [words](const ChatStore& store) { return store.list(words).transform(withResolvedFolders); });
}

QFuture<Result<QString>> ChatFinder::excerpt(const QString& id, const QString& words, QObject* owner)
{
    return askStore(m_thread, m_storePath, owner,
                    [id, words](const ChatStore& store) { return Result<QString>(store.excerpt(id, words)); });
}

} // namespace retort
