#include "core/features/server/responses_service.h"

#include "core/features/server/http_listener.h"
#include "core/files/blob_store.h"

#include <QCryptographicHash>

namespace retort {
namespace {

constexpr qsizetype maxRecords = 1000;

std::unexpected<ApiError> refusal(int status, const QString& code, const QString& message,
                                  const QString& parameter = {})
{
    return std::unexpected(ApiError{status, code, message, parameter});
}

} // namespace

ResponsesService::ResponsesService(ChatPool& pool, RequestGuard guard, QString agentName)
    : m_pool(pool), m_guard(std::move(guard)), m_agentName(std::move(agentName))
{
}

void ResponsesService::handle(const ExchangePointer& exchange)
{
    if (const Outcome<void> routed = route(exchange); !routed)
        exchange->answer(routed.error().answer());
    exchange->request.body.clear();
}

void ResponsesService::clientLeft(const ExchangePointer& exchange)
{
    for (const Record& record : std::as_const(m_records))
        record.turn->dropClient(exchange);
}

void ResponsesService::shutDown()
{
    m_shuttingDown = true;
    for (const Record& record : std::as_const(m_records))
        record.turn->fail({503, "shutting_down", tr("The server is shutting down.")});
}

ResponsesService::Outcome<void> ResponsesService::route(const ExchangePointer& exchange)
{
    static const QRegularExpression decoration(R"(\A/v1(?=/)|/\z)");
    static const QRegularExpression ofResponse(R"(\A(?|GET /responses/(\w+)|POST /responses/(\w+)/cancel)\z)");
    static const QRegularExpression ofFile(R"(\AGET /containers/(\w+)/files/(\w+)/content\z)");
    const IncomingRequest& request = exchange->request;
    const QString path = QString(request.path).remove(decoration);
    const QString action = (request.method == "HEAD" ? "GET" : request.method) + ' ' + path;
    const QString owner = request.headers.value("x-agent-user-id");
    const auto send = [&](const ServedAnswer& answer) {
        exchange->answer(answer);
        return Outcome<void>();
    };

    if (const std::optional<ApiError> error = m_guard.checkSource(request))
        return std::unexpected(*error);
    if (m_shuttingDown)
        return refusal(503, "shutting_down", tr("The server is shutting down."));
    if (action == "GET /readiness")
        return send(jsonAnswer({{"status", "ready"}}));
    if (const std::optional<ApiError> error = m_guard.checkToken(request))
        return std::unexpected(*error);
    if (request.tooLarge)
        return refusal(413, "request_too_large", tr("A request may have %1 MiB.").arg(maxRequestBodyBytes >> 20));

    if (action == "POST /responses")
        return create(exchange, owner);
    if (action == "GET /models") {
        const JsonObject agent{{"id", m_agentName}, {"object", "model"}, {"created", 0}, {"owned_by", "retort"}};
        return send(jsonAnswer({{"object", "list"}, {"data", JsonArray{agent}}}));
    }
    if (const QRegularExpressionMatch match = ofFile.match(action); match.hasMatch())
        return download(match.captured(1), match.captured(2), owner).and_then(send);
    if (const QRegularExpressionMatch match = ofResponse.match(action); match.hasMatch()) {
        ServedTurn* turn = storedTurn(match.captured(1), owner);
        if (!turn)
            return refusal(404, "not_found", tr("There is no such response."));
        if (request.method == "POST")
            turn->cancel();
        return send(jsonAnswer(turn->document().json()));
    }
    return refusal(path == "/responses" ? 405 : 404, "not_found",
                   tr("There is no such route. Ask the agent with POST /v1/responses."));
}

ResponsesService::Outcome<void> ResponsesService::create(const ExchangePointer& exchange, const QString& owner)
{
    const Outcome<ResponseRequest> request = parseResponseRequest(exchange->request.body);
    if (!request)
        return std::unexpected(request.error());
    const QByteArray fingerprint = QCryptographicHash::hash(exchange->request.body, QCryptographicHash::Sha256);
    const Outcome<ServedTurn*> original = findOriginal(exchange->request, fingerprint, owner);
    if (!original || *original)
        return original.transform([&](ServedTurn* turn) { turn->addClient(exchange); });

    const Outcome<std::shared_ptr<Conversation>> conversation = conversationFor(*request, owner);
    if (!conversation)
        return std::unexpected(conversation.error());
    if (m_pool.isFull()) {
        m_turnedAway = m_turnedAway.mid(m_turnedAway.size() / maxRecords) << fingerprint;
        return refusal(429, "server_busy", tr("Every sandbox is in use, and too many requests are waiting."));
    }

    forgetOldest();
    const QString key = exchange->request.headers.value("idempotency-key");
    const auto turn = std::make_shared<ServedTurn>(*request, *conversation, m_agentName, !key.isEmpty());
    m_records << Record{turn, fingerprint, key};
    connect(turn.get(), &ServedTurn::ended, this,
            [this, done = turn.get()] { emit turnEnded(done->document().json()); });
    turn->addClient(exchange);
    m_pool.enqueue(turn.get());
    return {};
}

ResponsesService::Outcome<ServedTurn*>
ResponsesService::findOriginal(const IncomingRequest& request, const QByteArray& fingerprint, const QString& owner)
{
    if (const QString key = request.headers.value("idempotency-key"); !key.isEmpty()) {
        const Record* same = find(owner, [&](const Record& record) { return record.idempotencyKey == key; });
        if (same && same->fingerprint != fingerprint)
            return refusal(422, "idempotency_key_reused", tr("This Idempotency-Key was used for another request."));
        return same && !same->turn->cameToNothing() ? same->turn.get() : nullptr;
    }
    // OpenAI's SDKs send no key, but number their attempts. The same body may be another caller's, so it is not
    // answered with that caller's response.
    if (request.headers.value("x-stainless-retry-count").toInt() == 0 || m_turnedAway.removeOne(fingerprint))
        return nullptr;
    const bool mayHaveRun = find(owner, [&](const Record& record) {
        return record.fingerprint == fingerprint && (record.turn->ranCode() || record.turn->isLive());
    });
    if (!mayHaveRun)
        return nullptr;
    return refusal(
        409, "already_started",
        tr("This is an automatic retry of a request whose code may have run, so it is not run again. Send it "
           "anew if you mean to, with a longer timeout."));
}

ResponsesService::Outcome<std::shared_ptr<Conversation>>
ResponsesService::conversationFor(const ResponseRequest& request, const QString& owner) const
{
    const QString parameter = request.previousId.isEmpty() ? "conversation" : "previous_response_id";
    std::shared_ptr<Conversation> conversation;
    if (!request.previousId.isEmpty()) {
        const ServedTurn* previous = storedTurn(request.previousId, owner);
        if (!previous) {
            return refusal(
                400, "previous_response_not_found",
                tr("There is no such response. The server knows its latest %1, until it ends.").arg(maxRecords),
                parameter);
        }
        conversation = previous->conversation();
        if (previous->number() < conversation->lastAnswered) {
            return refusal(409, "previous_response_outdated",
                           tr("The sandbox has moved on since that response. Continue the conversation's latest, or "
                              "start a new one."),
                           parameter);
        }
    } else if (!request.conversationName.isEmpty()) {
        const auto named = [&](const Record& record) {
            return record.turn->conversation()->name == request.conversationName;
        };
        if (const Record* latest = find(owner, named))
            conversation = latest->turn->conversation();
    }
    if (!conversation)
        return std::make_shared<Conversation>(Conversation{.owner = owner, .name = request.conversationName});
    if (find(owner, [&](const Record& record) {
            return record.turn->conversation() == conversation && record.turn->isLive();
        }))
        return refusal(409, "conversation_busy",
                       tr("This conversation is answering another request. Wait for that one."), parameter);
    return conversation;
}

ResponsesService::Outcome<ServedAnswer> ResponsesService::download(const QString& conversationId, const QString& fileId,
                                                                   const QString& owner) const
{
    const Record* record =
        find(owner, [&](const Record& each) { return each.turn->conversation()->id == conversationId; });
    const ServedFile file = record ? record->turn->conversation()->files.value(fileId) : ServedFile();
    if (!BlobStore::openAt(file.storedAt))
        return refusal(404, "not_found", tr("There is no such file."));
    // Whatever it holds, no browser shows it as a page of this origin.
    const QByteArray name = QUrl::toPercentEncoding(file.name.section('/', -1));
    return ServedAnswer{
        .contentType = "application/octet-stream",
        .headers = {{"Content-Disposition", "attachment; filename=\"" + name + "\"; filename*=UTF-8''" + name},
                    {"Content-Security-Policy", "sandbox; default-src 'none'"}},
        .file = file.storedAt};
}

const ResponsesService::Record* ResponsesService::find(const QString& owner,
                                                       const std::function<bool(const Record&)>& test) const
{
    const auto found = std::find_if(m_records.crbegin(), m_records.crend(), [&](const Record& record) {
        return record.turn->conversation()->owner == owner && test(record);
    });
    return found == m_records.crend() ? nullptr : &*found;
}

ServedTurn* ResponsesService::storedTurn(const QString& id, const QString& owner) const
{
    const Record* record = find(owner, [&](const Record& each) { return each.turn->document().id() == id; });
    return record && record->turn->isStored() ? record->turn.get() : nullptr;
}

void ResponsesService::forgetOldest()
{
    const auto oldest = std::ranges::find_if(m_records, [](const Record& record) { return record.turn->hasEnded(); });
    if (m_records.size() >= maxRecords && oldest != m_records.end())
        m_records.erase(oldest);
}

} // namespace retort
