#pragma once

#include "core/base/result.h"
#include "core/chat/sent_log/sent_request.h"
#include "core/runtime/services/databases/query_use.h"
#include "core/runtime/services/network/contact.h"
#include "core/runtime/services/tools/tool_use.h"

namespace retort {

class ChatStore;

/// What one run reached outside its sandbox.
struct OutgoingRun {
    QDateTime time; ///< Of its end.
    QList<Contact> contacts;
    QList<ToolUse> toolUses;
    QList<QueryUse> queries; ///< Also those that Retort sent by itself, to read a catalog, as a run of their own.
};

/// What a chat has sent, on all of its branches, oldest first.
struct Outgoing {
    QList<SentRequest> requests;
    QList<OutgoingRun> runs;
    QStringList notes; ///< Sentences on what else left, and on what the lists lack.
};

/// Blocks. `chatFolder` is ChatFolders::own.
Result<Outgoing> readOutgoing(const ChatStore& store, const QString& chat, const QString& chatFolder);

} // namespace retort
