#pragma once

#include "core/chat/chat_store.h"

namespace retort {

/// The chats under one heading of the list.
struct ChatGroup {
    QString heading;
    QString folder; ///< If they are a project's.
    QList<ChatInfo> chats;
};

/// The pinned chats, this week's projects, today's and earlier chats, and the older projects. `chats` are in the
/// store's order. `freshFolder`, if any, is of a chat that is not stored yet, and counts as used just now.
QList<ChatGroup> groupChats(const QList<ChatInfo>& chats, const QString& freshFolder);

/// Its last name, as it is safe to show.
QString projectName(const QString& folder);

} // namespace retort
