#pragma once

#include "core/chat/chat_store.h"

namespace retort {

/// Where a chat's files are.
struct ChatFolders {
    ChatFolders(const QString& dataFolder, const ChatInfo& chat);

    QString own; ///< Its lock and its long outputs.
    QString workspace;
    QString versions; ///< The snapshots, shared by all chats that work in one folder.
    QString keptPackages;

    QString packages() const { return own + "/packages"; }
    QString blobs() const { return versions + "/blobs"; }
};

} // namespace retort
