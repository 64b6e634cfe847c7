#include "core/agent/proposals.h"
#include "tests/fuzz/targets/reply_reading.h"
#include "tests/fuzz/targets/targets.h"

namespace retort::testing {
namespace {

QStringList eventsIn(const QByteArrayList& pieces)
{
    SseReader reader;
    QList<SseEvent> events;
    qsizetype fed = 0;
    for (const QByteArray& piece : pieces) {
        events += reader.feed(piece);
        fed += piece.size();
        promise(reader.pendingBytes() <= fed, "no more is held than was fed");
    }
    events += reader.finish();
    promise(reader.pendingBytes() == 0, "nothing is held after the end");
    QStringList facts;
    for (const SseEvent& event : std::as_const(events)) {
        fed -= event.name.size() + event.data.size();
        promise(fed >= 0, "events are no larger than their stream");
        promise(!event.data.isEmpty() && !event.data.contains('\r'), "an event has data, with plain line ends");
        facts << QString::fromLatin1(event.name) << QString::fromLatin1(event.data);
    }
    return facts;
}

void checkReading(const ReplyReading& reading, const QString& key)
{
    const ModelReply& reply = reading.reply;
    promise(reading.fault.isEmpty() == (reply.ending != ModelReply::Ending::Broken), "a broken reply has a cause");
    promise(reading.fault.size() < 1000 && !hasControls(reading.fault) && !reading.fault.contains(key),
            "the cause is short and plain, and holds no key", reading.fault);
    promise(reply.calls.isEmpty() || reply.ending == ModelReply::Ending::Complete, "only a whole reply has calls");
    promise(reply.calls.size() <= ReplyDecoder::maxCalls, "calls are limited");
    promise(reply.usage.inputTokens >= 0 && reply.usage.outputTokens >= 0 && reply.usage.cachedTokens >= 0,
            "a reply cannot take tokens off the chat's count");
    promise(reading.shown.text.contains(reply.text.trimmed()), "all of the text was shown", reading.shown.text);
}

void fuzzStream(Provider provider, const QByteArray& input)
{
    static const Endpoint endpoint{
        .baseUrl = QUrl("http://server.test/v1"), .model = "m", .key = "the-secret", .issuer = "here"};
    static const ModelRequest question{.messages = {{.text = "Go."}}, .tools = {executeCodeTool({"python"})}};
    const ReplyReading whole(provider, endpoint, question, {input});
    promiseSame(whole.facts(), ReplyReading(provider, endpoint, question, shredded(input)).facts(),
                "any split gives the same reply");
    checkReading(whole, endpoint.key);

    ModelRequest next = question;
    next.messages << Message{.role = Message::Role::Assistant, .reply = whole.reply};
    for (const ToolCall& call : whole.reply.calls)
        next.messages << Message{.role = Message::Role::Tool, .text = "ok", .callId = call.id};
    for (const Provider asked : wireProviders)
        promiseAccepted(asked, sentFor(asked, asked == provider ? endpoint : Endpoint{.model = "other"}, next));
}

} // namespace

void fuzzSse(const QByteArray& input)
{
    const QStringList events = eventsIn({input});
    promiseSame(events, eventsIn(shredded(input)), "any split gives the same events");
    const QByteArray plain = QByteArray(input).replace("\r\n", "\n").replace('\r', '\n');
    for (const char* lineEnd : {"\n", "\r", "\r\n"})
        promiseSame(events, eventsIn(shredded(QByteArray(plain).replace('\n', lineEnd))), "all line ends are alike");
}

void fuzzChatStream(const QByteArray& input)
{
    fuzzStream(Provider::OpenAi, input);
}

void fuzzResponsesStream(const QByteArray& input)
{
    fuzzStream(Provider::Responses, input);
}

void fuzzAnthropicStream(const QByteArray& input)
{
    fuzzStream(Provider::Anthropic, input);
}

} // namespace retort::testing
