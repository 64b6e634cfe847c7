#include "core/model/server_fault.h"

#include "core/model/json_text.h"
#include "core/model/network.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimeZone>

#include <cmath>

namespace retort {
namespace {

using Kind = ModelError::Kind;
using std::chrono::milliseconds;

constexpr qsizetype examinedLength = 16 * 1024;

bool mentions(const QString& text, const QString& pattern)
{
    return text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

QString withoutKey(QString text, const QString& key)
{
    // Shorter ones are placeholders for servers that want none, and would match ordinary words.
    constexpr qsizetype shortestKey = 4;
    if (key.size() < shortestKey)
        return text;
    const QString escaped = QString(key).replace('/', "\\/");
    for (const QString& form : {key, escaped, QString::fromLatin1(QUrl::toPercentEncoding(key)), key.toHtmlEscaped()})
        text.replace(form, "[key]", Qt::CaseInsensitive);
    return text;
}

QJsonValue errorIn(const QByteArray& body)
{
    const QJsonDocument document = QJsonDocument::fromJson(body);
    const QJsonValue top = document.isArray() ? document[0] : QJsonValue(document.object());
    return top["error"].isObject() || top["error"].isString() ? top["error"] : top;
}

QString wordsIn(const QByteArray& body, const QString& key)
{
    const QJsonValue error = errorIn(body);
    for (const QJsonValue& candidate : {error["message"], error["detail"], QJsonValue(error.toString())}) {
        if (const QString words = jsonText(candidate); !words.isEmpty()) {
            // OpenRouter's own message says little; the vendor's is beside it.
            return quotable(words + ' ' + jsonText(error["metadata"]["raw"]), key);
        }
    }
    QString text = withoutKey(QString::fromUtf8(body), key).left(examinedLength).trimmed();
    if (text.startsWith('<')) {
        static const QRegularExpression title("<title[^>]*>([^<]+)", QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression markup(R"((?is)<(script|style)\b.*?(</\1>|\z)|<[^>]*>?)");
        const QRegularExpressionMatch match = title.match(text);
        text = match.hasMatch() ? match.captured(1) : text.replace(markup, " ");
    }
    return quotable(text, key);
}

std::optional<milliseconds> requestedDelay(const QNetworkReply& response)
{
    const auto bounded = [](double count) { return milliseconds(qint64(std::clamp(count, 0.0, 1e10))); };
    for (const auto& [header, unit] : {std::pair("retry-after-ms", 1), std::pair("retry-after", 1000)}) {
        bool isNumber = false;
        const double count = response.rawHeader(header).toDouble(&isNumber);
        if (isNumber && std::isfinite(count))
            return bounded(count * unit);
    }
    const QString date = QString::fromLatin1(response.rawHeader("retry-after")).replace("GMT", "+0000");
    const QDateTime when = QDateTime::fromString(date, Qt::RFC2822Date);
    return when.isValid() ? std::optional(bounded(double(QDateTime::currentDateTimeUtc().msecsTo(when))))
                          : std::nullopt;
}

bool saysOverflow(const QString& text)
{
    return mentions(text, "context.(length|window|size|limit)|maximum context|(prompt|input) is too long|"
                          "too many (input )?tokens|request_too_large|input token count|maximum model length");
}

bool saysNoTools(const QString& text)
{
    return mentions(text, R"(\btools\b|tool.(use|choice|calling)\b|tool calls|function.call)") &&
           mentions(text, "n[o']t (currently |yet )?(be )?(support|enabled|allowed|available|permitted|implemented)|"
                          "unsupported|unrecognized|unknown (field|param|arg|name)|no endpoints|--jinja|--enable-auto");
}

bool hasImages(const ModelRequest& request)
{
    return std::ranges::any_of(request.messages, [](const Message& message) { return !message.images.isEmpty(); });
}

bool saysNoImages(const QString& text)
{
    return mentions(text, R"(image|\bvision|multi.?modal|mmproj|content.{0,30}(must|should) be a (valid )?string)");
}

} // namespace

QString quotable(const QString& text, const QString& key)
{
    constexpr qsizetype longest = 500;
    static const QRegularExpression invisible(R"([\p{Cc}\p{Cf}])");
    // Patterns match nothing in text with half a character.
    const QString line =
        QString::fromUtf8(withoutKey(text, key).left(examinedLength).toUtf8()).replace(invisible, " ").simplified();
    return line.size() > longest ? line.first(longest) + QChar(0x2026) : line;
}

ServerFault ServerFault::explain(int status, const QByteArray& body, const Endpoint& endpoint,
                                 const ModelRequest& request)
{
    const QString server = originOf(endpoint.baseUrl);
    const QString words = wordsIn(body, endpoint.key);
    const QJsonValue error = errorIn(body);
    const QString evidence =
        QStringList{words, error["code"].toString(), error["type"].toString(), error["param"].toString()}
            .join(' ')
            .left(examinedLength);
    const auto fault = [&](Kind kind, const QString& cause, const QString& remedy, bool passing = false) {
        const QString quote = words.isEmpty() ? QString() : tr("It said: “%1”").arg(words) + ' ';
        return ServerFault{.error = {kind, cause + ' ' + quote + remedy}, .passing = passing};
    };

    if (status == 401 || (status < 429 && mentions(evidence, "api.key.(not valid|invalid)|(invalid|valid).api.key"))) {
        if (endpoint.key.isEmpty())
            return fault(Kind::BadKey, tr("%1 needs a key.").arg(server),
                         tr("Add one in the settings or the environment."));
        return fault(Kind::BadKey, tr("%1 did not accept the key.").arg(server),
                     tr("Check the key in the settings or the environment."));
    }
    if (status == 402 || mentions(evidence, "insufficient_quota|credit balance"))
        return fault(Kind::Other, tr("The account at %1 has no credit left.").arg(server),
                     tr("Add credit there, or choose another model."));
    if (status == 429)
        return fault(Kind::Other, tr("%1 is limiting requests.").arg(server), tr("Wait a little, then try again."),
                     true);
    if (status == 413 || saysOverflow(evidence))
        return fault(Kind::ContextOverflow, tr("The chat is too long for the model."),
                     tr("Lower the context size, or start a new chat."));
    if (hasImages(request) && saysNoImages(evidence))
        return fault(Kind::ImagesRefused, tr("%1 does not take these pictures with this model.").arg(server),
                     tr("Turn pictures off in the model's settings."));
    if (!request.tools.isEmpty() && saysNoTools(evidence))
        return fault(Kind::ToolsRefused, tr("%1 does not take tools with this model.").arg(server),
                     tr("Use the fences mode, or choose another model."));
    if (status == 403)
        return fault(Kind::BadKey, tr("%1 denied access.").arg(server), tr("Check that the key may use this model."));
    if (status == 404 || status == 405)
        return fault(Kind::Other, tr("%1 has no such model or address.").arg(server),
                     tr("Check the model's name and the base URL; for Chat Completions it usually ends in /v1."));
    if (status == 408 || status == 409 || status >= 500)
        return fault(Kind::Other, tr("%1 failed with status %2.").arg(server, QString::number(status)),
                     tr("Try again in a while."), true);
    if (status == 0)
        return fault(Kind::Other, tr("%1 reported an error.").arg(server), tr("Try again, or choose another model."));

    ServerFault refusal =
        fault(Kind::Other, tr("%1 refused the request with status %2.").arg(server, QString::number(status)),
              tr("Check the model's name and the provider, or choose another model."));
    refusal.refusesOptionalFields =
        mentions(QString::fromUtf8(body.left(examinedLength)),
                 R"(stream_options|include_usage|cache_control|encrypted.content|\binclude\b)");
    return refusal;
}

ServerFault ServerFault::fromResponse(const QNetworkReply& response, const QByteArray& body, const Endpoint& endpoint,
                                      const ModelRequest& request)
{
    const int status = response.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status >= 300 && status < 400) {
        const QString target = quotable(QString::fromUtf8(response.rawHeader("location")), endpoint.key);
        return {.error = {Kind::Other, tr("%1 redirects to “%2”. Retort follows no redirect, so that a key stays with "
                                          "its server. If you trust that address, use it in the base URL.")
                                           .arg(originOf(endpoint.baseUrl), target)}};
    }
    ServerFault fault = explain(status, body, endpoint, request);
    if (const QByteArray advice = response.rawHeader("x-should-retry"); !advice.isEmpty())
        fault.passing = advice == "true";
    fault.retryAfter = requestedDelay(response);
    if (fault.passing && fault.retryAfter > longestRetryDelay) {
        fault.passing = false;
        const auto minutes = std::chrono::ceil<std::chrono::minutes>(*fault.retryAfter).count();
        fault.error.message += ' ' + tr("The server asks for a pause of %1 minutes.").arg(minutes);
    }
    return fault;
}

ServerFault ServerFault::fromEvent(const QByteArray& data, const Endpoint& endpoint, const ModelRequest& request)
{
    static const QHash<QString, int> statusOfType{{"authentication_error", 401}, {"rate_limit_error", 429},
                                                  {"rate_limit_exceeded", 429},  {"api_error", 500},
                                                  {"server_error", 500},         {"overloaded_error", 529}};
    const QJsonValue error = errorIn(data);
    const int code = error["code"].toInt();
    const int status = code >= 400 && code < 600
                           ? code
                           : statusOfType.value(error["type"].toString(), statusOfType.value(error["code"].toString()));
    return explain(status, data, endpoint, request);
}

ServerFault ServerFault::fromConnection(const QNetworkReply& response, const Endpoint& endpoint)
{
    const QNetworkReply::NetworkError code = response.error();
    const bool certificate = code == QNetworkReply::SslHandshakeFailedError;
    const bool proxy = code >= QNetworkReply::ProxyConnectionRefusedError && code <= QNetworkReply::UnknownProxyError;
    const QString remedy = certificate ? tr("Check the server's certificate, and whether it speaks https or http.")
                           : proxy     ? tr("Check the system's proxy settings.")
                           : isLoopback(endpoint.baseUrl.host())
                               ? tr("Start the model server, or correct the base URL.")
                               : tr("Check the network connection and the base URL.");
    const QString cause =
        tr("Could not reach %1: %2.").arg(originOf(endpoint.baseUrl), quotable(response.errorString(), endpoint.key));
    return {.error = {Kind::Other, cause + ' ' + remedy}, .passing = !certificate};
}

ServerFault ServerFault::fromStrangeBody(const QByteArray& body, const Endpoint& endpoint)
{
    return {.error = {Kind::Other, tr("%1 did not answer as a model server does. It said: “%2” Check the provider and "
                                      "the base URL; for Chat Completions it usually ends in /v1.")
                                       .arg(originOf(endpoint.baseUrl), wordsIn(body, endpoint.key))}};
}

} // namespace retort
