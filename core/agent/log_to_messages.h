#pragma once

#include "core/agent/environment_history.h"
#include "core/chat/settings/chat_settings.h"

namespace retort {

/// Messages that are kept or left out together.
using Round = QList<Message>;

struct SentPicture {
    Image image;
    EntryId since = 0; ///< The message or proposal from which on it is shown. Earlier copies were left out.
};

/// How the log is put into messages for one reader.
struct LogToMessages {
    /// The agent that reads. What others said reaches it as the user's words, under their names.
    QString agent;
    bool takesPlainReplies = true; ///< Whether replies from before the chat had a team count as the reader's.
    bool withTools = true;         ///< Without, earlier calls are retold as fences.
    DataSharing sharing = DataSharing::FirstRows;
    QHash<QString, SentPicture> pictures; ///< By hash, those that the reader gets to see.
    QString taskContext;                  ///< Goes with the message that opens a team's task.
    EnvironmentHistory environment;
    bool runsFences = false; ///< The reader's fenced code is offered to run.

    /// Null if it is not shown with that message or proposal.
    const Image* sentPicture(const FileVersion& file, EntryId place) const;
    /// Empty for an entry that tells a model nothing.
    Round roundOf(const ChatLog& log, const Entry& entry, qsizetype reportLength) const;
};

Message saidByUser(const QString& text);

} // namespace retort
