#include "core/model/http_model.h"

#include "core/model/history.h"
#include "core/model/model_list.h"
#include "core/model/network.h"

#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QPointer>
#include <QRandomGenerator>

using namespace std::chrono_literals;

namespace retort {
namespace {

using Ending = ModelReply::Ending;

constexpr qint64 readBufferBytes = 256 << 10;
constexpr auto usageDeadline = 3s;

bool isSuccess(int status)
{
    return status >= 200 && status < 300;
}

} // namespace

HttpModel::HttpModel(const WireFormat& format, Endpoint endpoint, QObject* parent)
    : ChatModel(parent), m_format(format), m_endpoint(std::move(endpoint)), m_network(createNetwork(this))
{
    m_nextAttempt.setSingleShot(true);
    m_nextAttempt.setTimerType(Qt::PreciseTimer);
    m_deadline.setSingleShot(true);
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
    m_request->messages = strictHistory(request.messages, m_endpoint.issuer);
    m_retries = 0;
    m_nextAttempt.start(0ms);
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
    if (m_endpoint.model.isEmpty()) {
        m_response = m_network->get(m_format.modelsRequest(m_endpoint));
    } else {
        QNetworkRequest request = m_format.chatRequest(m_endpoint);
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        // With HTTP/1.1 a cancelled request closes its connection, which every server takes as the sign to stop.
        request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        const QJsonDocument body(m_format.body(m_endpoint, *m_request));
        m_stream = std::make_unique<ReplyStream>(m_format, m_endpoint, *m_request);
        m_response = m_network->post(request, body.toJson(QJsonDocument::Compact));
    }
    m_response->setReadBufferSize(readBufferBytes);
    connect(m_response, &QNetworkReply::readyRead, this, &HttpModel::readAvailable);
    connect(m_response, &QNetworkReply::finished, this, &HttpModel::responseEnded);
    m_deadline.start(m_endpoint.stallDeadline);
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
    m_stream->feed(m_response->readAll());
    if (m_stream->size() > sizeBefore || m_stream->ended() != endedBefore)
        m_deadline.start(m_stream->ended() ? usageDeadline : m_endpoint.stallDeadline);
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
    if (status() == 0)
        retryOrFail(ServerFault::fromConnection(*m_response, m_endpoint));
    else if (isSuccess(status()))
        modelsListed();
    else
        retryOrFail(ServerFault::fromResponse(*m_response, m_plainBody, m_endpoint, !m_request->tools.isEmpty()));
}

void HttpModel::modelsListed()
{
    m_endpoint.model = firstChatModel(m_plainBody);
    if (m_endpoint.model.isEmpty()) {
        retryOrFail({.error = {.message = tr("%1 lists no chat model. Load one there, name one, or check the base URL.")
                                              .arg(originOf(m_endpoint.baseUrl))}});
        return;
    }
    dropResponse();
    attempt();
}

void HttpModel::deadlinePassed()
{
    if ((m_stream && m_stream->ended()) || status() >= 300) {
        responseEnded();
        return;
    }
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(m_endpoint.stallDeadline).count();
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
    const MarkupFilter::Pieces pieces = m_stream->takePieces();
    if (!pieces.reasoning.isEmpty())
        emit reasoningArrived(pieces.reasoning);
    if (!pieces.text.isEmpty() && current())
        emit textArrived(pieces.text);
    if (!current() || !m_stream->done())
        return;
    if (const std::optional<ServerFault> fault = m_stream->fault())
        retryOrFail(*fault);
    else
        emit finished(endRequest(std::nullopt));
}

void HttpModel::retryOrFail(const ServerFault& fault)
{
    const bool mendable = fault.refusesStreamOptions && std::exchange(m_endpoint.takesStreamOptions, false);
    if ((!fault.passing && !mendable) || m_retries == maxRetries || (m_stream && m_stream->outputBegan())) {
        emit failed(fault.error, endRequest(Ending::Broken));
        return;
    }
    dropResponse();
    const auto backOff =
        m_endpoint.firstRetryDelay * (1 << m_retries) * QRandomGenerator::global()->bounded(75, 101) / 100;
    const std::chrono::milliseconds delay = mendable ? 0ms : fault.retryAfter.value_or(backOff);
    ++m_retries;
    m_nextAttempt.start(delay);
    if (!mendable) {
        emit waiting(tr("Retry %1 of %2 in %3 s: %4")
                         .arg(m_retries)
                         .arg(maxRetries)
                         .arg(std::chrono::ceil<std::chrono::seconds>(delay).count())
                         .arg(fault.error.message));
    }
}

ModelReply HttpModel::endRequest(std::optional<Ending> interruption)
{
    ModelReply reply = m_stream
                           ? m_stream->reply(interruption)
                           : ModelReply{.issuer = m_endpoint.issuer, .ending = interruption.value_or(Ending::Broken)};
    dropResponse();
    m_nextAttempt.stop();
    m_request.reset();
    return reply;
}

void HttpModel::dropResponse()
{
    m_deadline.stop();
    m_stream.reset();
    m_plainBody.clear();
    if (QNetworkReply* response = std::exchange(m_response, nullptr)) {
        response->disconnect(this);
        response->abort();
        response->deleteLater();
    }
}

} // namespace retort
