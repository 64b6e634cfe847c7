#pragma once

#include "core/model/wire/history.h"
#include "core/model/wire/signed_reasoning.h"

namespace retort {

/// Turns one reader's requests into bodies. A request mostly repeats the one before it, so the encoded start of the
/// chat is kept, and only what follows is worked on. The bytes are the same as if nothing had been kept.
class RequestEncoder {
public:
    struct Encoded {
        QByteArray body;
        SignedReasoning reasoning; ///< To stamp the reply.
        CallIds ids;               ///< Those that the reply may not use again.
        qsizetype messagesEncoded = 0;
    };

    Encoded encode(const WireFormat& format, const Endpoint& endpoint, const ModelRequest& request,
                   SignedReasoning::Keep keep);

private:
    /// All but the messages that their encoding depends on.
    struct Setting {
        const WireFormat* format = nullptr;
        Endpoint endpoint;
        QString system;
        JsonArray tools;
        SignedReasoning::Keep keep = SignedReasoning::Keep::All;

        bool operator==(const Setting&) const = default;
    };

    void settle(const QList<Message>& messages);

    Setting m_setting;
    QList<Message> m_settled; ///< The rest is the state after these.
    StrictHistory m_history;
    SignedReasoning m_reasoning;
    EarlierMessages m_earlier;
};

} // namespace retort
