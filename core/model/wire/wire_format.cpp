#include "core/model/wire/wire_format.h"

#include "core/base/http.h"

namespace retort {
namespace {

// No string can hold this, since its quotes would be escaped, and only Retort's own structure comes before it.
constexpr QByteArrayView earlierMark = R"({"earlier":true})";

} // namespace

void EarlierMessages::markIn(JsonArray& list) const
{
    if (!items.isEmpty())
        list << Json::fromText(earlierMark);
}

QByteArray EarlierMessages::putInto(const JsonObject& body) const
{
    QByteArray bytes = body.dump(Json::Form::WellFormed);
    if (!items.isEmpty())
        bytes.replace(bytes.indexOf(earlierMark), earlierMark.size(), items);
    return bytes;
}

void ReplyDecoder::endBecause(const QString& reason)
{
    using Ending = ModelReply::Ending;
    static const QStringList placeholders{"", "null", "none"};
    static const QStringList limits{"length", "max_tokens", "max_output_tokens", "model_length",
                                    "model_context_window_exceeded"};
    static const QStringList whole{"stop",     "stop_sequence", "end_turn",   "end",       "eos",      "eos_token",
                                   "complete", "completed",     "tool_calls", "tool_call", "tool_use", "function_call"};
    const QString word = reason.toLower();
    // A later "stop" does not make a cut-off reply whole.
    if (placeholders.contains(word) || m_progress.ending.value_or(Ending::Complete) != Ending::Complete)
        return;
    m_progress.ending = whole.contains(word)    ? Ending::Complete
                        : limits.contains(word) ? Ending::TokenLimit
                                                : Ending::Broken;
    m_progress.brokenBy = reason;
}

QString issuerOf(const WireFormat& format, const QUrl& server)
{
    return QString::fromLatin1(format.name) + ' ' + originOf(server);
}

bool isClaude(const Endpoint& endpoint, const ModelFacts& facts)
{
    return endpoint.model.contains("claude", Qt::CaseInsensitive) || facts.thinksAdaptively.value_or(false);
}

WireRequest wireRequest(const Endpoint& endpoint, const QNetworkRequest& request, const QByteArray& body,
                        const QString& remoteHost)
{
    HeaderList headers;
    for (const QByteArray& name : request.rawHeaderList())
        headers.append({name, request.rawHeader(name)});
    return {QDateTime::currentDateTimeUtc(),
            body.isEmpty() ? "GET" : "POST",
            request.url(),
            headers,
            body,
            endpoint.model,
            endpoint.key,
            remoteHost};
}

} // namespace retort
