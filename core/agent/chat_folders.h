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

    /// Apart for `host`, which must never import what confined code has left.
    QString packages(SandboxKind kind) const
    {
        return own + (kind == SandboxKind::Host ? "/host-packages" : "/packages");
    }
    QString blobs() const { return versions + "/blobs"; }
};

} // namespace retort
