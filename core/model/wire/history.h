#pragma once

#include "core/model/wire/wire_format.h"

#include <QSet>

namespace retort {

/// Hands out call ids that every provider accepts, each one once.
class CallIds {
public:
    /// `wanted` if it is usable and free, else a new id.
    QString claim(const QString& wanted);

private:
    QSet<QString> m_used;
    int m_invented = 0;
};

/// The messages as the strictest server wants them: none empty, a user first, an assistant never last, neighbours
/// merged, each call with a unique id, valid arguments and one result, and no extras but those of the issuer.
class StrictHistory {
public:
    explicit StrictHistory(QString issuer = {}) : m_issuer(std::move(issuer)) {}

    /// Takes a whole chat, or the next stretch of one.
    QList<Message> next(const QList<Message>& messages);
    /// Whether one stretch may end and the next begin here, with the same outcome as for the whole.
    static bool canBreakBetween(const Message& last, const Message& first);

    const CallIds& ids() const { return m_ids; }

private:
    QString m_issuer;
    CallIds m_ids;
    QSet<QByteArray> m_pictures;
    bool m_hasBegun = false;
};

/// For formats whose results are text alone: their pictures move into a user message after them.
QList<Message> withImagesFromUser(const QList<Message>& history);

/// For Mistral's models, which refuse a user's message right after a result: a short reply stands between them.
QList<Message> withReplyAfterResults(const QList<Message>& history, const Endpoint& endpoint);

} // namespace retort
