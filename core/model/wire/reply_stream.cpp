#include "core/model/wire/reply_stream.h"

#include "core/base/http.h"

namespace retort {

using Ending = ModelReply::Ending;

ReplyStream::ReplyStream(const WireFormat& format, const Endpoint& endpoint, ModelRequest request, CallIds used)
    : m_endpoint(endpoint), m_request(std::move(request)), m_usedIds(std::move(used)),
      m_decoder(format.decoder(endpoint)), m_filter(!m_request.tools.isEmpty())
{
}

void ReplyStream::feed(const QByteArray& bytes)
{
    if (m_done)
        return;
    if (!m_streaming)
        m_body += bytes;
    for (const SseEvent& event : m_events.feed(bytes))
        readEvent(event, false);
    if (std::max(m_body.size(), m_events.pendingBytes()) > maxEventBytes)
        failBecause(tr("%1 sent more than Retort accepts in one piece. Check the base URL, or choose another model."));
}

void ReplyStream::close()
{
    for (const SseEvent& event : m_events.finish())
        readEvent(event, true);
    if (m_done)
        return;
    const QByteArray body = m_body.trimmed();
    if (!m_streaming && !body.isEmpty() && !body.startsWith(':') && !body.startsWith("event:")) {
        // The server ignored `stream`.
        const Json whole = Json::fromText(body);
        readObject(whole.isArray() ? whole[0].toObject() : whole.toObject(), body);
        if (!ended() && !outputBegan())
            fail(ServerFault::fromStrangeBody(body, m_endpoint));
    } else if (!ended()) {
        failBecause(tr("The connection to %1 closed before the reply was complete. Try again."), true);
    }
    conclude();
}

void ReplyStream::readEvent(const SseEvent& event, bool last)
{
    if (m_done)
        return;
    m_streaming = true;
    m_body.clear();
    const Json document = Json::fromText(event.data);
    if (event.name == "error" || (document.isArray() && document[0]["error"].isObject())) {
        fail(ServerFault::fromEvent(event.data, m_endpoint, m_request));
    } else if (document.isObject()) {
        readObject(document.toObject(), event.data);
    } else if (event.data == "[DONE]") {
        conclude();
    } else if (event.data.contains('\n')) {
        // Some servers leave out the blank line between events.
        for (const QByteArray& line : event.data.split('\n'))
            readEvent({event.name, line}, last);
    } else if (event.data.startsWith('{') && !last) {
        // Skipping it could drop a piece from the middle of a program.
        failBecause(tr("%1 sent a damaged piece of the reply. Try again."), true);
    }
}

void ReplyStream::readObject(const JsonObject& object, const QByteArray& data)
{
    m_decoder->read(object);
    const ReplyDecoder::Progress& progress = m_decoder->progress();
    const Json error = object["error"];
    if (!error.toObject().isEmpty() || !error.toString().isEmpty() || object["object"] == "error" ||
        object["type"] == "error")
        fail(ServerFault::fromEvent(data, m_endpoint, m_request));
    else if (const JsonObject nested = object["response"]["error"].toObject(); !nested.isEmpty())
        fail(ServerFault::fromEvent(nested.dump(Json::Form::Indented), m_endpoint, m_request));
    else if (progress.size() > maxReplyCharacters || progress.callCount > ReplyDecoder::maxCalls)
        failBecause(tr("The reply from %1 grew beyond what Retort accepts. Ask for less at a time."));
    else if (progress.closed)
        conclude();
}

void ReplyStream::conclude()
{
    const ReplyDecoder::Progress& progress = m_decoder->progress();
    if (!m_done && progress.ending == Ending::Broken)
        fail(ServerFault::fromEnding(progress, m_endpoint));
    m_done = true;
}

void ReplyStream::fail(ServerFault fault)
{
    if (!std::exchange(m_done, true))
        m_fault = std::move(fault);
}

void ReplyStream::failBecause(const QString& message, bool passing)
{
    fail({.error = {.message = message.arg(originOf(m_endpoint.baseUrl))}, .passing = passing});
}

bool ReplyStream::outputBegan() const
{
    const ReplyDecoder::Progress& progress = m_decoder->progress();
    return !progress.text.isEmpty() || !progress.reasoning.isEmpty() || progress.callCount > 0;
}

MarkupFilter::Pieces ReplyStream::takePieces()
{
    const ReplyDecoder::Progress& progress = m_decoder->progress();
    MarkupFilter::Pieces pieces = m_filter.feed(progress.text.sliced(m_textFiltered));
    pieces.reasoning.prepend(progress.reasoning.sliced(m_reasoningShown));
    m_textFiltered = progress.text.size();
    m_reasoningShown = progress.reasoning.size();
    if (m_done && !std::exchange(m_restShown, true))
        pieces.text += textHeldBack();
    return pieces;
}

// The reply's text is a stretch of what was streamed, but it need not begin where the shown text did.
QString ReplyStream::textHeldBack() const
{
    ModelReply spoken{.text = m_decoder->progress().text};
    extractReasoning(spoken);
    const QString text = reply().text;
    const qsizetype shown = spoken.text.size() - m_filter.heldBack() - spoken.text.indexOf(text);
    return text.mid(std::max<qsizetype>(shown, 0));
}

ModelReply ReplyStream::reply(std::optional<Ending> interruption) const
{
    const ReplyDecoder::Progress& progress = m_decoder->progress();
    ModelReply reply{
        .text = progress.text,
        .reasoning = progress.reasoning,
        .extras = m_decoder->extras(),
        .issuer = m_endpoint.issuer,
        .ending = interruption.value_or(m_fault ? Ending::Broken : progress.ending.value_or(Ending::Complete)),
        .usage = progress.usage,
    };
    // A count below zero would lift the chat's cap.
    for (int* tokens : {&reply.usage.inputTokens, &reply.usage.outputTokens, &reply.usage.cachedTokens})
        *tokens = std::max(*tokens, 0);
    extractReasoning(reply);
    if (reply.ending != Ending::Complete)
        return reply;

    reply.calls = m_decoder->calls();
    if (reply.calls.isEmpty())
        extractCalls(reply, m_request.tools);
    CallIds ids = m_usedIds;
    for (ToolCall& call : reply.calls) {
        call.id = ids.claim(call.id);
        if (call.arguments.trimmed().isEmpty())
            call.arguments = "{}";
    }
    return reply;
}

} // namespace retort
