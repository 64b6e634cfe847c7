#include "core/base/json.h"
#include "core/model/wire/history.h"
#include "core/model/wire/json_text.h"
#include "core/model/wire/wire_format.h"

namespace retort {
namespace {

using Ending = ModelReply::Ending;

// Nothing is stored on the server: each request replays the chat, with its reasoning in encrypted form.

void addReply(JsonArray& input, const Endpoint& endpoint, const ModelReply& reply)
{
    // Another model of the same vendor cannot decrypt it.
    const JsonObject extras = reply.extras["signed_by"] == endpoint.model ? reply.extras : JsonObject();
    if (endpoint.takesOptionalFields) {
        for (const Json& item : extras["reasoning"].toArray())
            input << item;
    }
    if (!reply.text.trimmed().isEmpty()) {
        const JsonObject part{{"type", "output_text"}, {"text", reply.text}, {"annotations", JsonArray()}};
        JsonObject message{{"type", "message"}, {"role", "assistant"}, {"content", JsonArray{part}}};
        if (extras.contains("phase"))
            message["phase"] = extras["phase"];
        input << message;
    }
    for (const ToolCall& call : reply.calls) {
        input << JsonObject{
            {"type", "function_call"}, {"call_id", call.id}, {"name", call.name}, {"arguments", call.arguments}};
    }
}

JsonObject userItem(const Message& message)
{
    JsonArray parts{JsonObject{{"type", "input_text"}, {"text", message.text}}};
    for (const Image& image : message.images)
        parts << JsonObject{{"type", "input_image"}, {"image_url", dataUrl(image)}, {"detail", "auto"}};
    return {{"type", "message"}, {"role", "user"}, {"content", parts}};
}

void addResponsesInput(JsonArray& input, const Endpoint& endpoint, const QList<Message>& history)
{
    for (const Message& message : withReplyAfterResults(withImagesFromUser(history), endpoint)) {
        if (message.role == Message::Role::Assistant)
            addReply(input, endpoint, message.reply);
        else if (message.role == Message::Role::Tool)
            input << JsonObject{
                {"type", "function_call_output"}, {"call_id", message.callId}, {"output", message.text}};
        else
            input << userItem(message);
    }
}

JsonObject encodeResponsesRequest(const Endpoint& endpoint, const ModelRequest& request, const EarlierMessages& earlier)
{
    JsonArray input;
    earlier.markIn(input);
    addResponsesInput(input, endpoint, request.messages);
    JsonArray tools;
    for (const ToolSpec& tool : request.tools) {
        tools << JsonObject{{"type", "function"},
                            {"name", tool.name},
                            {"description", tool.description},
                            {"parameters", tool.parameters},
                            {"strict", false}};
    }

    JsonObject body{{"model", endpoint.model}, {"stream", true}, {"store", false}};
    body["input"] = std::move(input);
    if (!request.system.trimmed().isEmpty())
        body["instructions"] = request.system;
    if (!tools.isEmpty())
        body["tools"] = tools;
    if (endpoint.takesOptionalFields)
        body["include"] = JsonArray{"reasoning.encrypted_content"};
    if (endpoint.limitsOutput || endpoint.outputLimit)
        body["max_output_tokens"] = endpoint.outputLimit.value_or(request.maxOutputTokens);
    JsonObject reasoning;
    if (endpoint.summarizesReasoning)
        reasoning["summary"] = "auto";
    if (endpoint.effort != Effort::Default)
        reasoning["effort"] = effortNames.nameOf(endpoint.effort);
    if (!reasoning.isEmpty())
        body["reasoning"] = reasoning;
    return body;
}

class ResponsesDecoder : public ReplyDecoder {
public:
    explicit ResponsesDecoder(QString model) : m_model(std::move(model)) {}

    void read(const JsonObject& event) override
    {
        const QString type = event["type"].toString();
        const QString delta = event["delta"].toString();
        if (type == "response.output_text.delta" || type == "response.refusal.delta") {
            addText(delta);
            m_refused = m_refused || type == "response.refusal.delta";
        } else if (type == "response.reasoning_summary_part.added" && !m_progress.reasoning.isEmpty()) {
            m_progress.reasoning += "\n\n";
        } else if (type == "response.reasoning_text.delta" || type == "response.reasoning_summary_text.delta") {
            m_progress.reasoning += delta;
        } else if (type == "response.function_call_arguments.delta") {
            m_progress.otherSize += delta.size();
        } else if (type == "response.output_item.added") {
            m_progress.callCount += event["item"]["type"] == "function_call" ? 1 : 0;
            m_newMessage = m_newMessage || event["item"]["type"] == "message";
        } else if (type == "response.output_item.done") {
            m_items << event["item"];
            m_progress.otherSize += jsonText(event["item"]).size();
        } else if (type == "response.completed" || type == "response.incomplete" || type == "response.failed") {
            readEnd(event["response"].toObject(), type.section('.', 1));
        } else if (event["output"].isArray()) {
            readEnd(event, "completed");
        }
    }

    QList<ToolCall> calls() const override
    {
        QList<ToolCall> calls;
        for (const Json& item : m_items) {
            if (item["type"] == "function_call")
                calls << ToolCall{item["call_id"].toString(), item["name"].toString(), jsonText(item["arguments"])};
        }
        return calls;
    }

    JsonObject extras() const override
    {
        JsonObject extras;
        JsonArray reasoning;
        for (const Json& item : m_items) {
            if (item["type"] == "reasoning" && !item["encrypted_content"].toString().isEmpty()) {
                JsonObject kept = item.toObject();
                kept.remove("status");
                reasoning << kept;
            } else if (item["type"] == "message" && item["phase"].isString()) {
                extras["phase"] = item["phase"];
            }
        }
        if (!reasoning.isEmpty())
            extras["reasoning"] = reasoning;
        if (!extras.isEmpty())
            extras["signed_by"] = m_model;
        return extras;
    }

private:
    static QString textOf(const Json& parts)
    {
        QString text = parts.toString();
        for (const Json& part : parts.toArray())
            text += part["text"].toString() + part["refusal"].toString();
        return text;
    }

    void addText(const QString& piece)
    {
        if (!piece.isEmpty() && std::exchange(m_newMessage, false) && !m_progress.text.isEmpty())
            m_progress.text += "\n\n";
        m_progress.text += piece;
    }

    void readEnd(const JsonObject& response, const QString& usualStatus)
    {
        // Servers leave out either the items' own events or the closing copy of them.
        if (const JsonArray output = response["output"].toArray(); output.size() >= m_items.size())
            m_items = output;
        const bool textStreamed = !m_progress.text.isEmpty();
        const bool reasoningStreamed = !m_progress.reasoning.isEmpty();
        bool cutOff = false;
        for (const Json& item : std::as_const(m_items)) {
            cutOff = cutOff || item["status"] == "incomplete";
            for (const Json& part : item["content"].toArray())
                m_refused = m_refused || part["type"] == "refusal";
            m_newMessage = true;
            if (item["type"] == "message" && !textStreamed)
                addText(textOf(item["content"]));
            else if (item["type"] == "reasoning" && !reasoningStreamed)
                m_progress.reasoning += textOf(item["summary"]) + textOf(item["content"]);
        }
        m_progress.callCount = calls().size();

        const Json usage = response["usage"];
        m_progress.usage = {usage["input_tokens"].toInt(), usage["output_tokens"].toInt(),
                            usage["input_tokens_details"]["cached_tokens"].toInt()};
        const QString status = response["status"].toString(usualStatus);
        const QString reason = response["incomplete_details"]["reason"].toString("max_output_tokens");
        if (m_refused)
            endBecause("refusal");
        else if (status == "incomplete" || (status == "completed" && cutOff))
            endBecause(reason);
        else
            endBecause(status);
        m_progress.ending = m_progress.ending.value_or(Ending::Broken);
        m_progress.closed = true;
    }

    QString m_model;
    JsonArray m_items;
    bool m_newMessage = false;
    bool m_refused = false;
};

} // namespace

const WireFormat responsesApi{
    .name = "responses",
    .chatRequest = [](const Endpoint& endpoint) { return openAiRequest(endpoint, "/responses"); },
    .modelsRequest = [](const Endpoint& endpoint) { return openAiRequest(endpoint, "/models"); },
    .addMessages = addResponsesInput,
    .body = encodeResponsesRequest,
    .decoder = [](const Endpoint& endpoint) -> std::unique_ptr<ReplyDecoder> {
        return std::make_unique<ResponsesDecoder>(endpoint.model);
    },
};

} // namespace retort
