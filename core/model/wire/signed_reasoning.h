#pragma once

#include "core/model/conversation.h"

namespace retort {

/// Decides which of the earlier replies' signed reasoning goes back in one request.
///
/// Claude binds each piece to all that came before it, and refuses the request if any of that has changed. So a reply
/// is stamped with a hash of the request that led to it. Stamps are stored with the chat: what was left out once is
/// left out the same way in every later request, and the reasoning that came after stays valid.
class SignedReasoning {
public:
    enum class Keep { All, WhileUnchanged, None };

    SignedReasoning() = default;
    /// Reads all of the request but its messages.
    SignedReasoning(const ModelRequest& request, Keep keep);

    /// Takes the stamps, and the reasoning that must not be sent, out of the next messages from StrictHistory.
    void apply(QList<Message>& messages);
    /// Whether no reasoning from before this message may be sent. All that came before must be applied with it.
    static bool dropsEarlier(const Message& message);

    /// For the reply to that request.
    void stamp(ModelReply& reply) const;

private:
    Keep m_keep = Keep::All;
    QByteArray m_digest; ///< Of what the request says so far, and not of how it is encoded.
    bool m_droppedAll = false;
};

} // namespace retort
