#include "core/model/wire/request_encoder.h"

#include "core/model/token_estimate.h"

namespace retort {
namespace {

/// Takes no time for the texts that the two share.
bool isSentAlike(const Message& one, const Message& other)
{
    const auto sameCall = [](const ToolCall& a, const ToolCall& b) {
        return a.id == b.id && a.name == b.name && a.arguments == b.arguments && a.extras == b.extras;
    };
    const auto sameImage = [](const Image& a, const Image& b) { return a.mimeType == b.mimeType && a.data == b.data; };
    return one.role == other.role && one.text == other.text && one.callId == other.callId &&
           one.failed == other.failed && std::ranges::equal(one.images, other.images, sameImage) &&
           one.reply.text == other.reply.text && one.reply.issuer == other.reply.issuer &&
           one.reply.extras == other.reply.extras && std::ranges::equal(one.reply.calls, other.reply.calls, sameCall);
}

bool goesOnFrom(const QList<Message>& start, const QList<Message>& messages)
{
    return start.isEmpty() ||
           (messages.size() > start.size() && StrictHistory::canBreakBetween(start.last(), messages[start.size()]) &&
            std::equal(start.begin(), start.end(), messages.begin(), isSentAlike));
}

/// The last place after `first` where StrictHistory can be given the next stretch, or else `first`.
qsizetype lastBreak(const QList<Message>& messages, qsizetype first)
{
    qsizetype place = std::max(first, messages.size() - 1);
    while (place > first && !StrictHistory::canBreakBetween(messages[place - 1], messages[place]))
        --place;
    return place;
}

} // namespace

RequestEncoder::Encoded RequestEncoder::encode(const WireFormat& format, const Endpoint& endpoint,
                                               const ModelRequest& request, SignedReasoning::Keep keep)
{
    Setting setting{.format = &format, .endpoint = endpoint, .system = request.system, .keep = keep};
    for (const ToolSpec& tool : request.tools)
        setting.tools << JsonArray{tool.name, tool.description, tool.parameters};
    const QList<Message>& messages = request.messages;
    const auto changesWhatCameBefore = [&](qsizetype first) {
        return keep != SignedReasoning::Keep::None &&
               std::any_of(messages.begin() + first, messages.end(), SignedReasoning::dropsEarlier);
    };
    if (setting != m_setting || !goesOnFrom(m_settled, messages) || changesWhatCameBefore(m_settled.size())) {
        m_setting = setting;
        m_settled.clear();
        m_history = StrictHistory(endpoint.issuer);
        m_reasoning = SignedReasoning(request, keep);
        m_earlier = {};
    }
    const qsizetype first = m_settled.size();
    if (const qsizetype end = lastBreak(messages, first); end > first && !changesWhatCameBefore(end))
        settle(messages.sliced(first, end - first));

    StrictHistory history = m_history;
    SignedReasoning reasoning = m_reasoning;
    ModelRequest rest = request;
    rest.messages = history.next(messages.sliced(m_settled.size()));
    reasoning.apply(rest.messages);
    return {m_earlier.putInto(format.body(endpoint, rest, m_earlier)), reasoning, history.ids(),
            messages.size() - first};
}

void RequestEncoder::settle(const QList<Message>& messages)
{
    QList<Message> strict = m_history.next(messages);
    m_reasoning.apply(strict);
    JsonArray items;
    m_setting.format->addMessages(items, m_setting.endpoint, strict);
    if (!m_earlier.items.isEmpty())
        m_earlier.items += ',';
    m_earlier.items += items.dump(Json::Form::WellFormed).sliced(1).chopped(1);
    m_earlier.tokens += estimateTokens(strict);
    for (const Message& message : std::as_const(strict))
        m_earlier.pictures += message.images.size();
    m_settled += messages;
}

} // namespace retort
