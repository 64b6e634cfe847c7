#include "core/base/http.h"
#include "core/base/json.h"
#include "core/model/wire/call_assembler.h"
#include "core/model/wire/history.h"
#include "core/model/wire/wire_format.h"

namespace retort {
namespace {

JsonArray encodeCalls(const Endpoint& endpoint, const QList<ToolCall>& calls)
{
    const bool gemini = endpoint.baseUrl.host() == "generativelanguage.googleapis.com";
    JsonArray encoded;
    for (const ToolCall& call : calls) {
        JsonObject object = call.extras;
        object["id"] = call.id;
        object["type"] = "function";
        object["function"] = JsonObject{{"name", call.name}, {"arguments", call.arguments}};
        // Gemini refuses a turn whose first call is unsigned, and has this word for another model's calls.
        if (gemini && encoded.isEmpty() && !object.contains("extra_content")) {
            const JsonObject signature{{"thought_signature", "skip_thought_signature_validator"}};
            object["extra_content"] = JsonObject{{"google", signature}};
        }
        encoded << std::move(object);
    }
    return encoded;
}

JsonObject encodeReply(const Endpoint& endpoint, const ModelReply& reply)
{
    JsonObject message = reply.extras;
    // A router is one origin for many vendors, and each rejects the others' signatures.
    if (message.take("signed_by").toString() != endpoint.model)
        message.remove("reasoning_details");
    message["role"] = "assistant";
    message["content"] = reply.text;
    if (!reply.calls.isEmpty())
        message["tool_calls"] = encodeCalls(endpoint, reply.calls);
    if (endpoint.baseUrl.host() == "api.deepseek.com" && !message.contains("reasoning_content"))
        message["reasoning_content"] = "";
    return message;
}

Json userContent(const Message& message)
{
    if (message.images.isEmpty())
        return message.text;
    JsonArray parts{JsonObject{{"type", "text"}, {"text", message.text}}};
    for (const Image& image : message.images)
        parts << JsonObject{{"type", "image_url"}, {"image_url", JsonObject{{"url", dataUrl(image)}}}};
    return parts;
}

void addCompletionsMessages(JsonArray& messages, const Endpoint& endpoint, const QList<Message>& history)
{
    for (const Message& message : withReplyAfterResults(withImagesFromUser(history), endpoint)) {
        if (message.role == Message::Role::Assistant)
            messages << encodeReply(endpoint, message.reply);
        else if (message.role == Message::Role::Tool)
            messages << JsonObject{{"role", "tool"}, {"tool_call_id", message.callId}, {"content", message.text}};
        else
            messages << JsonObject{{"role", "user"}, {"content", userContent(message)}};
    }
}

JsonObject encodeCompletionsRequest(const Endpoint& endpoint, const ModelRequest& request,
                                    const EarlierMessages& earlier)
{
    JsonArray messages;
    if (!request.system.trimmed().isEmpty())
        messages << JsonObject{{"role", "system"}, {"content", request.system}};
    earlier.markIn(messages);
    addCompletionsMessages(messages, endpoint, request.messages);
    JsonArray tools;
    for (const ToolSpec& tool : request.tools) {
        const JsonObject function{
            {"name", tool.name}, {"description", tool.description}, {"parameters", tool.parameters}};
        tools << JsonObject{{"type", "function"}, {"function", function}};
    }

    JsonObject body{{"model", endpoint.model}, {"stream", true}};
    body["messages"] = std::move(messages);
    if (!tools.isEmpty())
        body["tools"] = tools;
    if (endpoint.takesOptionalFields)
        body["stream_options"] = JsonObject{{"include_usage", true}};
    // Other vendors cache unasked.
    if (endpoint.takesOptionalFields && endpoint.baseUrl.host() == "openrouter.ai" && endpoint.model.contains("claude"))
        body["cache_control"] = JsonObject{{"type", "ephemeral"}};
    if (request.facts.reportsProgress)
        body["return_progress"] = true;
    for (const auto& [field, value] : endpoint.extraFields)
        body[field] = value;
    if (endpoint.limitsOutput || endpoint.outputLimit)
        body["max_tokens"] = endpoint.outputLimit.value_or(request.maxOutputTokens);
    if (endpoint.effort != Effort::Default)
        body["reasoning_effort"] = effortNames.nameOf(endpoint.effort);
    return body;
}

class CompletionsDecoder : public ReplyDecoder {
public:
    explicit CompletionsDecoder(QString model) : m_model(std::move(model)) {}

    void read(const JsonObject& event) override
    {
        if (const Json usage = event["usage"]; usage.isObject()) {
            const int cached = usage["prompt_cache_hit_tokens"].toInt(m_progress.usage.cachedTokens);
            m_progress.usage = {usage["prompt_tokens"].toInt(m_progress.usage.inputTokens),
                                usage["completion_tokens"].toInt(m_progress.usage.outputTokens),
                                usage["prompt_tokens_details"]["cached_tokens"].toInt(cached)};
        }
        readLlamaFields(event);
        const Json choice = event["choices"][0];
        // Some streams repeat the whole message in their last chunk.
        if (choice["delta"].isObject())
            readDelta(choice["delta"].toObject());
        else if (choice["message"].isObject() && m_progress.size() == 0)
            readDelta(choice["message"].toObject());
        readFinish(choice);
    }

    QList<ToolCall> calls() const override { return m_calls.calls(); }

    JsonObject extras() const override
    {
        JsonObject extras;
        for (const auto& [field, text] : m_reasoningFields.asKeyValueRange())
            extras[field] = text;
        JsonArray details;
        for (const Detail& detail : m_details) {
            JsonObject fields = detail.fields;
            if (const QString field = textField(fields); fields.contains(field))
                fields[field] = detail.text;
            details << fields;
        }
        if (!details.isEmpty()) {
            extras["reasoning_details"] = details;
            extras["signed_by"] = m_model;
        }
        return extras;
    }

private:
    /// One entry of OpenRouter's reasoning_details, whose text is streamed in pieces.
    struct Detail {
        JsonObject fields;
        QString text;
    };

    static QString textField(const JsonObject& detail)
    {
        return detail["type"] == "reasoning.summary" ? "summary" : "text";
    }

    void readLlamaFields(const JsonObject& event)
    {
        if (const Json timings = event["timings"]; timings.isObject()) {
            m_progress.pace = {timings["prompt_per_second"].toDouble(), timings["predicted_per_second"].toDouble(),
                               timings["prompt_n"].toInt(), timings["predicted_n"].toInt()};
            m_progress.usage.cachedTokens = timings["cache_n"].toInt(m_progress.usage.cachedTokens);
        }
        if (const Json prompt = event["prompt_progress"]; prompt.isObject()) {
            const double cached = prompt["cache"].toDouble();
            const double share =
                (prompt["processed"].toDouble() - cached) / std::max(prompt["total"].toDouble() - cached, 1.0);
            m_progress.promptPercent = int(100 * std::clamp(share, 0.0, 1.0));
        }
    }

    void readDelta(const JsonObject& delta)
    {
        QString reasoning;
        for (const char* field : {"reasoning", "reasoning_content"}) {
            if (const QString piece = delta[field].toString(); !piece.isEmpty()) {
                m_reasoningFields[field] += piece;
                m_progress.otherSize += reasoning.size();
                reasoning = piece;
            }
        }
        m_progress.reasoning += reasoning;
        for (const Json& detail : delta["reasoning_details"].toArray())
            readDetail(detail.toObject());

        m_progress.text += delta["content"].toString() + delta["refusal"].toString();
        m_refused = m_refused || !delta["refusal"].toString().isEmpty();
        for (const Json& part : delta["content"].toArray()) {
            m_progress.text += part["text"].toString();
            for (const Json& thought : part["thinking"].toArray())
                m_progress.reasoning += thought["text"].toString();
        }

        JsonArray fragments = delta["tool_calls"].toArray();
        if (fragments.isEmpty() && delta["function_call"].isObject())
            fragments << JsonObject{{"function", delta["function_call"]}};
        for (const Json& fragment : std::as_const(fragments)) {
            if (m_calls.count() > maxCalls)
                break;
            m_calls.add(fragment.toObject());
            const Json function = fragment["function"];
            m_progress.otherSize += jsonText(function["arguments"]).size() + function["name"].toString().size() +
                                    fragment["id"].toString().size() + jsonText(fragment["extra_content"]).size();
        }
        m_progress.callCount = m_calls.count();
    }

    void readDetail(const JsonObject& piece)
    {
        const QString field = textField(piece);
        const bool continues = !m_details.isEmpty() && piece["type"] != "reasoning.encrypted" &&
                               m_details.last().fields.value("type") == piece["type"] &&
                               m_details.last().fields.value("index") == piece["index"] &&
                               m_details.last().fields.value("signature").toString().isEmpty();
        if (!continues)
            m_details << Detail{piece};
        Detail& detail = m_details.last();
        detail.text += piece[field].toString();
        for (const auto& [key, value] : piece) {
            if (!value.toString().isEmpty())
                detail.fields[key] = value;
        }
        m_progress.otherSize += jsonText(piece).size();
    }

    void readFinish(const Json& choice)
    {
        const QString reason = choice["finish_reason"].toString();
        if (reason.isEmpty())
            return;
        // OpenRouter passes the vendor's word on beside its own.
        const QString native = choice["native_finish_reason"].toString();
        const bool nativeSaysMore =
            !native.isEmpty() && (reason == "error" || native.contains("malformed", Qt::CaseInsensitive));
        endBecause(m_refused ? QString("refusal") : nativeSaysMore ? reason + ": " + native : reason);
        if (const QString words = choice["error"]["message"].toString(); !words.isEmpty())
            m_progress.explanation = words;
    }

    bool m_refused = false;
    QString m_model;
    CallAssembler m_calls;
    QMap<QString, QString> m_reasoningFields;
    QList<Detail> m_details;
};

} // namespace

QNetworkRequest openAiRequest(const Endpoint& endpoint, const QString& path)
{
    QUrl base = withPath(endpoint.baseUrl, {});
    for (const QString pasted : {"/chat/completions", "/responses"}) {
        if (base.path().endsWith(pasted))
            base.setPath(base.path().chopped(pasted.size()));
    }
    QNetworkRequest request(withPath(base, path));
    if (endpoint.key.isEmpty())
        return request;
    if (endpoint.bearerKey || endpoint.keyHeader.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + endpoint.key.toLatin1());
    else
        request.setRawHeader(endpoint.keyHeader, endpoint.key.toLatin1());
    return request;
}

QString dataUrl(const Image& image)
{
    return "data:" + image.mimeType + ";base64," + QString::fromLatin1(image.data.toBase64());
}

const WireFormat chatCompletions{
    .name = "openai",
    .chatRequest = [](const Endpoint& endpoint) { return openAiRequest(endpoint, "/chat/completions"); },
    .modelsRequest = [](const Endpoint& endpoint) { return openAiRequest(endpoint, "/models"); },
    .addMessages = addCompletionsMessages,
    .body = encodeCompletionsRequest,
    .decoder = [](const Endpoint& endpoint) -> std::unique_ptr<ReplyDecoder> {
        return std::make_unique<CompletionsDecoder>(endpoint.model);
    },
};

} // namespace retort
