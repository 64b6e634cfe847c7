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

    /// How many replies were put into words for this request.
    int repliesWorded() const { return m_repliesWorded; }

private:
    /// All but the log that a settled reply's round depends on.
    struct Wording {
        QString agent;
        QString environmentNote;
        qsizetype reportLength = 0;
        DataSharing sharing = DataSharing::FirstRows;
        bool takesPlainReplies = false;
        bool withTools = false;
        bool runsFences = false;

        bool operator==(const Wording&) const = default;
    };
    using Rounds = QHash<EntryId, std::pair<Wording, Counted>>;

    Rounds m_last;
    Rounds m_current;
    EntryId m_head = 0;
    int m_repliesWorded = 0;
};

} // namespace retort
