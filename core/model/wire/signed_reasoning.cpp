#include "core/model/wire/signed_reasoning.h"

#include "core/base/json.h"
#include "core/base/sha256.h"

#include "core/model/wire/json_text.h"

namespace retort {
namespace {

constexpr auto prefixKey = "prefix_hash";
constexpr auto freshKey = "earlier_reasoning_dropped";

/// Whether there was any.
bool dropReasoning(ModelReply& reply)
{
    bool dropped = false;
    for (const char* field : {"blocks", "reasoning", "reasoning_details"})
        dropped |= !reply.extras.take(field).isUndefined();
    for (ToolCall& call : reply.calls)
        dropped |= !std::exchange(call.extras, {}).isEmpty();
    return dropped;
}

void addToDigest(QByteArray& digest, const JsonArray& fields)
{
    digest = sha256(digest + fields.dump(Json::Form::WellFormed));
}

void addMessageToDigest(QByteArray& digest, const Message& message)
{
    addToDigest(digest, {int(message.role), message.text, message.callId, message.failed, message.reply.text,
                         message.reply.extras});
    for (const ToolCall& call : message.reply.calls)
        addToDigest(digest, {call.id, call.name, call.arguments});
    for (const Image& image : message.images)
        digest = sha256(digest + image.data);
}

QString stampOf(const QByteArray& digest)
{
    return QString::fromLatin1(digest.toHex().left(32));
}

} // namespace

SignedReasoning::SignedReasoning(const ModelRequest& request, Keep keep) : m_keep(keep)
{
    addToDigest(m_digest, {request.system});
    for (const ToolSpec& tool : request.tools)
        addToDigest(m_digest, {tool.name, tool.description, tool.parameters});
}

bool SignedReasoning::dropsEarlier(const Message& message)
{
    return message.reply.extras[freshKey].toBool();
}

void SignedReasoning::apply(QList<Message>& messages)
{
    qsizetype firstKept = 0;
    for (qsizetype i = 0; i < messages.size(); ++i) {
        if (messages[i].reply.extras.take(freshKey).toBool())
            firstKept = i;
    }
    if (m_keep == Keep::None)
        firstKept = messages.size();

    const bool hashes = m_keep != Keep::All;
    for (qsizetype i = 0; i < messages.size(); ++i) {
        Message& message = messages[i];
        const QString stamp = message.reply.extras.take(prefixKey).toString();
        if (i < firstKept || (hashes && stamp != stampOf(m_digest)))
            m_droppedAll |= dropReasoning(message.reply) && m_keep == Keep::None;
        if (hashes)
            addMessageToDigest(m_digest, message);
    }
}

void SignedReasoning::stamp(ModelReply& reply) const
{
    if (m_keep != Keep::All && !reply.extras.isEmpty())
        reply.extras[prefixKey] = stampOf(m_digest);
    if (m_droppedAll)
        reply.extras[freshKey] = true;
}

} // namespace retort
