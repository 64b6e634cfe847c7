#pragma once

#include "core/session/chat_session.h"

#include <QThreadPool>

#include <map>

namespace retort {

/// The stored chats, and a session for each one that is open. A session lasts until its chat is released or removed.
class OpenChats : public QObject {
    Q_OBJECT

public:
    OpenChats(QString dataFolder, std::unique_ptr<ChatStore> store, const ChatServices& services);
    ~OpenChats() override;

    const QString& dataFolder() const { return m_dataFolder; }
    const ChatStore& store() const { return *m_store; }
    const ChatServices& services() const { return m_services; }

    ChatSession* create(const ChatSettings& settings, const QString& workDir = {});
    Result<ChatSession*> open(const QString& id);
    /// As `open`, but a long chat comes at once with only its latest entries: see ChatSession::isLoading.
    Result<ChatSession*> openFromEnd(const QString& id);
    /// Null unless the chat is open.
    ChatSession* find(const QString& id) const;
    QList<ChatSession*> all() const;

    /// Closes the chat unless it has a step under way or unsaved entries. The latest few with variables stay open.
    void release(const QString& id);
    /// Deletes the chat with its own workspace and versions. A folder that the user named stays.
    Result<> remove(const QString& id);
    /// For a chat whose folder was renamed, replaced or removed: it goes on in this one, with its versions.
    /// Closes the chat.
    Result<> chooseFolder(const QString& id, const QString& folder);
    /// Closes the chat and takes it out of the history, if nothing has happened in it.
    void dropIfEmpty(const QString& id);

signals:
    /// A chat was added, removed, written to or changed its activity.
    void changed();
    /// The chat stays loading until it is released.
    void loadingFailed(const QString& id, const QString& reason);

private:
    ChatSession* adopt(const ChatInfo& info, const ChatLog& log, StoredChat::Extent extent = StoredChat::Extent::Whole);
    void loadRest(ChatSession& session);

    QString m_dataFolder;
    std::unique_ptr<ChatStore> m_store;
    const ChatServices& m_services;
    QStringList m_released; ///< Open but out of sight, most recently seen first.
    std::map<QString, std::unique_ptr<ChatSession>> m_sessions;
    QThreadPool m_readers;
};

} // namespace retort
