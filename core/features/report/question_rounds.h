#pragma once

#include "core/chat/chat_store.h"

namespace retort {

/// A reply that ran no code, was finished, and was not sent back.
struct FinishedReply {
    EntryId id = 0;
    QString text;            ///< Joined to its beginning, if the model had to be asked to go on.
    bool isCritique = false; ///< By the critic of a group chat.
};

/// A message of the user's and what came of it, less all that failed or was taken back.
struct QuestionRound {
    EntryId start = 0;
    QString question;     ///< Empty before the first message, and for one that only brings files.
    QList<EntryId> cells; ///< Those that succeeded and still count, in the order of their runs.
    QList<FinishedReply> replies;
    bool hasUndoneRuns = false;   ///< Before its replies.
    bool hasStandingRuns = false; ///< Likewise, and apart from Retort's own.
    int dataVersion = 0;          ///< Grows with each message that brings files.

    /// The last reply, but a critic's only if nobody else has spoken; 0 if there is none.
    EntryId answer() const;
    /// Not one that rests only on runs that were undone.
    bool hasAnswer() const { return !replies.isEmpty() && (!hasUndoneRuns || hasStandingRuns); }
};

/// The first holds what came before any message.
QList<QuestionRound> questionRounds(const ChatInfo& chat, const ChatLog& log);

} // namespace retort
