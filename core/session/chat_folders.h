#pragma once

#include "core/chat/chat_store.h"
#include "core/sandbox/backend.h"

namespace retort {

/// Where a chat's files are.
struct ChatFolders {
    ChatFolders(const QString& dataFolder, const ChatInfo& chat);

    QString data; ///< Of all chats.
    QString own;  ///< Its lock and its long outputs.
    QString workspace;
    QString versions; ///< The snapshots, shared by all chats that work in one folder.
    QString keptPackages;
    QString results; ///< Of its queries, which reruns read too.
    QString reruns;  ///< Holds all that reruns leave.
    QString scratch; ///< Long outputs go here, and it is `own` except in a rerun.
    QString index;   ///< Of the workspace's files, which is `versions` except in a rerun.

    /// For running the chat's code again, apart from its files but with its versions and packages.
    ChatFolders forRerun(const QString& name) const;

    /// Apart for `host`, which must never import what confined code has left.
    QString packages(SandboxKind kind) const
    {
        return own + (backendOf(kind).isConfined ? "/packages" : "/host-packages");
    }
    /// Once the user has chosen another folder, this file holds the name of the versions that the chat goes on with.
    QString versionsRecord() const { return own + "/versions-name"; }
    bool isUsersWorkspace() const { return scratch == own && !versions.startsWith(own + '/'); }
    /// Loading runs what the sandbox wrote, so each kind has its own.
    QString variables(SandboxKind kind) const { return savedVariables() + '/' + backendOf(kind).name; }
    QString savedVariables() const { return own + "/variables"; }
    QString blobs() const { return versions + "/blobs"; }
};

} // namespace retort
