#pragma once

#include "core/chat/chat_store.h"

#include <QFuture>
#include <QThreadPool>

namespace retort {

/// Lists and searches the stored chats on a thread of its own, one question after another. A question that has not
/// begun is dropped when its `owner` goes.
class ChatFinder {
public:
    explicit ChatFinder(const QString& dataFolder);

    /// As ChatStore::list, with the links in each `workDir` resolved.
    QFuture<Result<QList<ChatInfo>>> list(const QString& words, QObject* owner);
    QFuture<Result<QString>> excerpt(const QString& id, const QString& words, QObject* owner);

private:
    QString m_storePath;
    QThreadPool m_thread;
};

} // namespace retort
