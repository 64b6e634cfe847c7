#include "core/model/http_model.h"

#include "core/base/http.h"
#include "core/model/azure_login.h"
#include "core/model/server_inquiry.h"
#include "core/model/wire/json_text.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QPointer>
#include <QRandomGenerator>
#include <QUrlQuery>

using namespace std::chrono_literals;

namespace retort {
namespace {

using Ending = ModelReply::Ending;

constexpr qint64 readBufferBytes = 256 << 10;
constexpr auto usageDeadline = 3s;
constexpr auto listDeadline = 20s;
constexpr int maxMends = 8;
constexpr int maxPages = 50;

bool isSuccess(int status)
{
    return status >= 200 && status < 300;
}

void addUsage(Usage& sum, const Usage& more)
{
    for (int Usage::* count : {&Usage::inputTokens, &Usage::outputTokens, &Usage::cachedTokens})
        sum.*count += std::min(more.*count, std::numeric_limits<int>::max() - sum.*count);
}

} // namespace

HttpModel::HttpModel(const WireFormat& format, Endpoint endpoint, QObject* parent)
    : ChatModel(parent), m_format(&format), m_endpoint(std::move(endpoint)), m_network(createNetwork(this))
{
    m_nextAttempt.setSingleShot(true);
    m_nextAttempt.setTimerType(Qt::PreciseTimer);
    m_deadline.setSingleShot(true);
    m_silence.setSingleShot(true);
    connect(&m_silence, &QTimer::timeout, this, &HttpModel::noteSilence);
    connect(&m_nextAttempt, &QTimer::timeout, this, &HttpModel::attempt);
    connect(&m_deadline, &QTimer::timeout, this, &HttpModel::deadlinePassed);
}

HttpModel::~HttpModel()
{
    dropResponse();
}

void HttpModel::send(const ModelRequest& request)
{
    cancel();
    m_request = request;
    m_dropsReasoning = false;
    m_listed.clear();
    m_lastListed.clear();
    m_followUps = 0;
    m_silenceNoted = false;
    m_retries = 0;
    m_tokenRenewed = false;
    m_nextAttempt.start(0ms);
}

void HttpModel::inquire()
{
    cancel();
    m_request.emplace();
    QObject* owner = m_awaited.renew();
    const auto announce = [this](const WireRequest& request) { emit transmitted(request); };
    whenDone(inquireOfServer(*m_format, m_endpoint, *m_network, owner, announce), owner,
             [this](const ModelFacts& facts) {
                 endRequest(std::nullopt);
                 emit described(facts);
             });
}

QFuture<Result<QList<ListedModel>>> HttpModel::list()
{
    send({});
    m_retries = maxRetries;
    return m_listing.emplace().future();
}

void HttpModel::useLogin(AzureLogin* login)
{
    m_login = login;
    m_endpoint.bearerKey = true;
}

void HttpModel::cancel()
{
    if (!m_request)
        return;
    const ModelReply reply = endRequest(Ending::Cancelled);
    QMetaObject::invokeMethod(this, [this, reply] { emit finished(reply); }, Qt::QueuedConnection);
}

void HttpModel::attempt()
{
    m_silence.start(m_endpoint.silenceNotice);
    m_awaitsToken = !m_login.isNull();
    if (m_login)
        whenDone(m_login->token(), m_awaited.renew(), [this](const Result<QString>& token) { tokenArrived(token); });
    else
        transmit();
}

void HttpModel::tokenArrived(const Result<QString>& token)
{
    m_awaitsToken = false;
    if (!token)
        return fail({ModelError::Kind::BadKey, token.error()});
    m_endpoint.key = *token;
    transmit();
}

void HttpModel::transmit()
{
    if (m_listing || m_endpoint.model.isEmpty()) {
        QNetworkRequest request = m_format->modelsRequest(m_endpoint);
        if (!m_endpoint.modelsUrl.isEmpty())
            request.setUrl(m_endpoint.modelsUrl);
        if (!m_lastListed.isEmpty()) {
            QUrl url = request.url();
            QUrlQuery query(url);
            query.addQueryItem("limit", "1000");
            query.addQueryItem("after_id", QString::fromLatin1(QUrl::toPercentEncoding(m_lastListed)));
            url.setQuery(query);
            request.setUrl(url);
        }
        m_response = m_network->get(request);
        emit transmitted(wireRequest(m_endpoint, request, {}, m_request->facts.remoteHost));
    } else {
        QNetworkRequest request = m_format->chatRequest(m_endpoint);
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        // With HTTP/1.1 a cancelled request closes its connection, which every server takes as the sign to stop.
        request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        // Qt writes a long body in pieces. On a used loopback connection the second waits 40 ms to be sent.
        if (request.url().scheme() == "http" && isLoopback(request.url().host()))
            request.setRawHeader("Connection", "close");
        const RequestEncoder::Encoded sent = outgoing();
        m_reasoning = sent.reasoning;
        m_stream = std::make_unique<ReplyStream>(*m_format, m_endpoint, *m_request, sent.ids);
        m_response = m_network->post(request, sent.body);
        emit transmitted(wireRequest(m_endpoint, request, sent.body, m_request->facts.remoteHost));
    }
    m_response->setReadBufferSize(readBufferBytes);
    connect(m_response, &QNetworkReply::readyRead, this, &HttpModel::readAvailable);
    connect(m_response, &QNetworkReply::finished, this, &HttpModel::responseEnded);
    m_deadline.start(m_listing ? listDeadline : m_endpoint.stallDeadline);
}

RequestEncoder::Encoded HttpModel::outgoing()
{
    using enum SignedReasoning::Keep;
    const ModelRequest& request = *m_request;
    const bool dropsAll = m_dropsReasoning || !m_endpoint.takesSignedReasoning;
    const auto keep = dropsAll ? None : isClaude(m_endpoint, request.facts) ? WhileUnchanged : All;
    if (!m_encoders.contains(request.system))
        m_encoders.insert(request.system, new RequestEncoder);
    return m_encoders.object(request.system)->encode(*m_format, m_endpoint, request, keep);
}

int HttpModel::status() const
{
    return m_response->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

void HttpModel::readAvailable()
{
    if (!m_stream || !isSuccess(status())) {
        m_plainBody += m_response->readAll();
        if (m_plainBody.size() > ReplyStream::maxEventBytes)
            responseEnded();
        return;
    }
    const qsizetype sizeBefore = m_stream->size();
    const bool endedBefore = m_stream->ended();
    const int readBefore = m_stream->promptPercent();
    m_stream->feed(m_response->readAll());
    const bool readMore = m_stream->promptPercent() > readBefore;
    const bool progressed = readMore || m_stream->size() > sizeBefore || m_stream->ended() != endedBefore;
    if (progressed) {
        m_deadline.start(m_stream->ended() ? usageDeadline : m_endpoint.stallDeadline);
        m_silence.start(m_endpoint.silenceNotice);
    }
    if (progressed && std::exchange(m_silenceNoted, false)) {
        // The pieces of a call are not shown, so nothing else would take the notice back.
        const QPointer response = m_response;
        const QPointer self = this;
        emit waiting({});
        if (!self || m_response != response)
            return;
    }
    const bool isMidway = m_stream->promptPercent() > 0 && m_stream->promptPercent() < 100;
    if (readMore && isMidway && !m_stream->outputBegan() && !m_stream->done())
        emit waiting(tr("Reading the chat: %1 %").arg(m_stream->promptPercent()));
    else
        advance();
}

void HttpModel::responseEnded()
{
    const QByteArray rest = m_response->isOpen() ? m_response->readAll() : QByteArray();
    if (m_stream && isSuccess(status())) {
        m_stream->feed(rest);
        m_stream->close();
        advance();
        return;
    }
    m_plainBody += rest;
    if (status() == 401 && m_login && !std::exchange(m_tokenRenewed, true)) {
        m_login->discard(m_endpoint.key);
        dropResponse();
        m_nextAttempt.start(0ms);
        return;
    }
    if (status() == 0)
        retryOrFail(ServerFault::fromConnection(*m_response, m_endpoint));
    else if (isSuccess(status()))
        modelsListed();
    else
        retryOrFail(ServerFault::fromResponse(*m_response, m_plainBody, m_endpoint, *m_request));
}

void HttpModel::modelsListed()
{
    const Json page = Json::fromText(m_plainBody);
    m_listed += chatModels(page);
    m_listed.removeDuplicates();
    const QString last = page["last_id"].toString();
    if (page["has_more"].toBool() && !last.isEmpty() && last != m_lastListed && (m_listing || m_listed.isEmpty()) &&
        ++m_followUps < maxPages) {
        m_lastListed = last;
        dropResponse();
        attempt();
        return;
    }
    if (m_listed.isEmpty()) {
        retryOrFail({.error = {.message = tr("%1 lists no chat model. Load one there, name one, or check the base URL.")
                                              .arg(originOf(m_endpoint.baseUrl))}});
        return;
    }
    if (m_listing) {
        QList<ListedModel> models;
        for (const QString& name : std::as_const(m_listed))
            models << ListedModel{name};
        m_listing->give(models);
        endRequest(std::nullopt);
        return;
    }
    m_endpoint.model = m_listed.first();
    dropResponse();
    attempt();
}

void HttpModel::deadlinePassed()
{
    if ((m_stream && m_stream->ended()) || status() >= 300) {
        responseEnded();
        return;
    }
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(m_deadline.intervalAsDuration()).count();
    retryOrFail({.error = {.message = tr("%1 sent nothing for %2 seconds. Check that the server is working, then try "
                                         "again.")
                                          .arg(originOf(m_endpoint.baseUrl), QString::number(seconds))}});
}

void HttpModel::advance()
{
    // A receiver may cancel, send again or delete this client.
    const auto current = [self = QPointer(this), response = m_response] {
        return self && self->m_response == response;
    };
    MarkupFilter::Pieces pieces = m_stream->takePieces();
    if (!pieces.text.isEmpty() && std::exchange(m_breaksParagraph, false)) {
        m_earlierAttempts.text += "\n\n";
        pieces.text.prepend("\n\n");
    }
    if (!pieces.reasoning.isEmpty())
        emit reasoningArrived(pieces.reasoning);
    if (!pieces.text.isEmpty() && current())
        emit textArrived(pieces.text);
    if (!current() || !m_stream->done())
        return;
    if (const std::optional<ServerFault> fault = m_stream->fault())
        return retryOrFail(*fault);
    if (m_stream->pace().tokensWritten > 0)
        emit measured(m_stream->pace());
    emit finished(endRequest(std::nullopt));
}

void HttpModel::noteSilence()
{
    // The share of the prompt that has been read says more.
    if (m_stream && (m_stream->ended() || (m_stream->promptPercent() >= 0 && !m_stream->outputBegan())))
        return;
    m_silenceNoted = true;
    const QString server = originOf(m_endpoint.baseUrl);
    if (m_awaitsToken)
        emit waiting(tr("Waiting for your Azure login…"));
    else if (!m_stream || status() == 0)
        emit waiting(tr("Waiting for %1 to answer…").arg(server));
    else if (!m_stream->outputBegan())
        emit waiting(tr("%1 has the request. Waiting for the model's first word…").arg(server));
    else
        emit waiting(tr("Waiting for the rest of the reply from %1…").arg(server));
}

bool HttpModel::mend(const QList<Remedy>& remedies)
{
    if (remedies.isEmpty() || !m_stream || m_stream->outputBegan() || ++m_followUps > maxMends)
        return false;
    const QByteArray refused = outgoing().body;
    for (const Remedy& remedy : remedies) {
        const auto before = std::tuple(m_endpoint, m_dropsReasoning, m_reasoningWasRefused);
        apply(remedy);
        if (outgoing().body != refused)
            return true;
        std::tie(m_endpoint, m_dropsReasoning, m_reasoningWasRefused) = before;
    }
    return false;
}

void HttpModel::apply(const Remedy& remedy)
{
    using enum Remedy::Kind;
    switch (remedy.kind) {
    case LowerOutputLimit:
        m_endpoint.outputLimit = std::min(remedy.tokens, m_endpoint.outputLimit.value_or(remedy.tokens));
        break;
    case DropEarlierReasoning:
        m_dropsReasoning = true;
        // A gateway that rewrites each request would refuse each once.
        if (std::exchange(m_reasoningWasRefused, true))
            m_endpoint.takesSignedReasoning = false;
        break;
    case SendNoReasoning:
        m_endpoint.takesSignedReasoning = false;
        break;
    case AskForNoSummaries:
        m_endpoint.summarizesReasoning = false;
        break;
    case ReplyAfterResults:
        m_endpoint.takesUserAfterResult = false;
        break;
    case DropOptionalFields:
        m_endpoint.takesOptionalFields = false;
        break;
    case UseResponses:
        if (m_format == &chatCompletions && !m_endpoint.baseUrl.path().contains("/deployments/"))
            useFormat(responsesApi);
        break;
    case UseChatCompletions:
        if (m_format == &responsesApi && !m_endpoint.chatCompletionsUrl.isEmpty()) {
            m_endpoint.baseUrl = m_endpoint.chatCompletionsUrl;
            useFormat(chatCompletions);
        }
        break;
    }
}

void HttpModel::useFormat(const WireFormat& format)
{
    m_format = &format;
    m_endpoint.issuer = issuerOf(format, m_endpoint.baseUrl);
    m_endpoint.chatCompletionsUrl.clear();
}

// What was shown cannot be taken back, so the model goes on from there.
void HttpModel::askForCallAgain()
{
    const ModelReply attempt = m_stream->reply(Ending::Broken);
    m_request->messages << Message{.role = Message::Role::Assistant, .reply = {.text = attempt.text}}
                        << Message{.text = "(Your call was malformed, and nothing ran. Propose the code again, in "
                                           "exactly the form that your instructions give.)"};
    m_earlierAttempts.text += attempt.text;
    addUsage(m_earlierAttempts.usage, attempt.usage);
    m_breaksParagraph = m_breaksParagraph || !attempt.text.isEmpty();
}

void HttpModel::retryOrFail(const ServerFault& fault)
{
    if (mend(fault.remedies)) {
        dropResponse();
        m_nextAttempt.start(0ms);
        return;
    }
    if (!fault.passing || m_retries == maxRetries || (m_stream && m_stream->outputBegan() && !fault.malformedCall))
        return fail(fault.error);
    if (fault.malformedCall)
        askForCallAgain();
    dropResponse();
    const auto backOff =
        m_endpoint.firstRetryDelay * (1 << m_retries) * QRandomGenerator::global()->bounded(75, 101) / 100;
    const std::chrono::milliseconds delay = fault.retryAfter.value_or(backOff);
    ++m_retries;
    m_nextAttempt.start(delay);
    emit waiting(tr("Retry %1 of %2 in %3 s: %4")
                     .arg(m_retries)
                     .arg(maxRetries)
                     .arg(std::chrono::ceil<std::chrono::seconds>(delay).count())
                     .arg(fault.cause.isEmpty() ? fault.error.message : fault.cause));
}

void HttpModel::fail(const ModelError& error)
{
    const auto listing = m_listing;
    const ModelReply partial = endRequest(Ending::Broken);
    if (listing)
        listing->give(failure(error.message));
    else
        emit failed(error, partial);
}

ModelReply HttpModel::endRequest(std::optional<Ending> interruption)
{
    ModelReply reply = m_stream
                           ? m_stream->reply(interruption)
                           : ModelReply{.issuer = m_endpoint.issuer, .ending = interruption.value_or(Ending::Broken)};
    if (m_stream)
        m_reasoning.stamp(reply);
    const ModelReply earlier = std::exchange(m_earlierAttempts, {});
    reply.text.prepend(earlier.text);
    addUsage(reply.usage, earlier.usage);
    m_breaksParagraph = false;
    // The balance or the window that set the limit may have grown since.
    if (reply.ending == Ending::TokenLimit)
        m_endpoint.outputLimit.reset();
    dropResponse();
    m_nextAttempt.stop();
    m_awaitsToken = false;
    m_listing.reset();
    m_request.reset();
    return reply;
}

void HttpModel::dropResponse()
{
    m_deadline.stop();
    m_silence.stop();
    m_stream.reset();
    m_plainBody.clear();
    m_awaited.cancel();
    if (QNetworkReply* response = std::exchange(m_response, nullptr)) {
        response->disconnect(this);
        response->abort();
        response->deleteLater();
    }
}

} // namespace retort
