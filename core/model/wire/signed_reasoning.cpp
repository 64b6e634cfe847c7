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

/// Of what a request says, and not of how it is encoded: a mark for the cache is no change.
class PrefixHash {
public:
    explicit PrefixHash(const ModelRequest& request)
    {
        addFields({request.system});
        for (const ToolSpec& tool : request.tools)
            addFields({tool.name, tool.description, tool.parameters});
    }

    void add(const Message& message)
    {
        addFields({int(message.role), message.text, message.callId, message.failed, message.reply.text,
                   message.reply.extras});
        for (const ToolCall& call : message.reply.calls)
            addFields({call.id, call.name, call.arguments});
        for (const Image& image : message.images)
            addBytes(image.data);
    }

    QString value() const { return QString::fromLatin1(m_digest.toHex().left(32)); }

private:
    void addFields(const JsonArray& fields) { addBytes(fields.dump(Json::Form::WellFormed)); }
    void addBytes(const QByteArray& bytes) { m_digest = sha256(m_digest + bytes); }

    QByteArray m_digest;
};

} // namespace

SignedReasoning::SignedReasoning(ModelRequest& request, Keep keep)
{
    qsizetype firstKept = 0;
    for (qsizetype i = 0; i < request.messages.size(); ++i) {
        if (request.messages[i].reply.extras.take(freshKey).toBool())
            firstKept = i;
    }
    if (keep == Keep::None)
        firstKept = request.messages.size();

    const bool hashes = keep != Keep::All;
    PrefixHash prefix(request);
    for (qsizetype i = 0; i < request.messages.size(); ++i) {
        Message& message = request.messages[i];
        const QString stamp = message.reply.extras.take(prefixKey).toString();
        if (i < firstKept || (hashes && stamp != prefix.value()))
            m_droppedAll |= dropReasoning(message.reply) && keep == Keep::None;
        if (hashes)
            prefix.add(message);
    }
    if (hashes)
        m_prefix = prefix.value();
}

void SignedReasoning::stamp(ModelReply& reply) const
{
    if (!m_prefix.isEmpty() && !reply.extras.isEmpty())
        reply.extras[prefixKey] = m_prefix;
    if (m_droppedAll)
        reply.extras[freshKey] = true;
}

} // namespace retort
