#pragma once

#include "core/agent/log_to_messages.h"

namespace retort {

/// The rounds of one reader's last request, so that the next words and counts only those that are new.
class RoundCache {
public:
    struct Counted {
        Round round;
        int tokens = 0;
    };

    /// Call before each request. It forgets all if the log has gone another way.
    void beginRequest(const ChatLog& log);
    Counted roundOf(const LogToMessages& reader, const ChatLog& log, const Entry& entry, qsizetype reportLength);

    /// How many replies, messages and cells of the user's were put into words for this request.
    int roundsWorded() const { return m_roundsWorded; }

private:
    /// All but the log that a settled round depends on.
    struct Wording {
        QString agent;
        QString environmentNote;
        qsizetype reportLength = 0;
        DataSharing sharing = DataSharing::FirstRows;
        bool takesPlainReplies = false;
        bool withTools = false;
        bool runsFences = false;
        bool cameDuringReply = false;
        /// Pictures come late and are dropped again. Each is its hash, and whether it is sent.
        QList<std::pair<QString, bool>> pictures;

        bool operator==(const Wording&) const = default;
    };
    struct Known {
        Wording wording;
        Counted counted;
        bool isUsed = true; ///< By the latest request.
    };

    QHash<EntryId, Known> m_known;
    EntryId m_head = 0;
    int m_roundsWorded = 0;
};

} // namespace retort
