#include "core/base/http.h"
#include "core/base/json.h"
#include "core/model/token_estimate.h"
#include "core/model/wire/history.h"
#include "core/model/wire/json_text.h"
#include "core/model/wire/wire_format.h"

namespace retort {
namespace {

// A reply's extras are its blocks in order: thinking blocks whole, and markers where text and calls stood.
constexpr auto layoutKey = "blocks";

bool isThinking(const Json& block)
{
    return block["type"] == "thinking" || block["type"] == "redacted_thinking";
}

QNetworkRequest requestTo(const Endpoint& endpoint, const QString& path)
{
    QUrl base = withPath(endpoint.baseUrl, {});
    for (const QString pasted : {"/v1/messages", "/v1"}) {
        if (base.path().endsWith(pasted))
            base.setPath(base.path().chopped(pasted.size()));
    }
    QNetworkRequest request(withPath(base, path));
    request.setRawHeader("anthropic-version", "2023-06-01");
    if (!endpoint.anthropicWorkspace.isEmpty())
        request.setRawHeader("anthropic-workspace-id", endpoint.anthropicWorkspace.toLatin1());
    if (endpoint.bearerKey)
        request.setRawHeader("Authorization", "Bearer " + endpoint.key.toLatin1());
    else if (!endpoint.key.isEmpty())
        request.setRawHeader("x-api-key", endpoint.key.toLatin1());
    return request;
}

JsonObject textBlock(const QString& text)
{
    return {{"type", "text"}, {"text", text}};
}

JsonArray contentBlocks(const Message& message)
{
    JsonArray blocks{textBlock(message.text)};
    for (const Image& image : message.images) {
        const JsonObject source{
            {"type", "base64"}, {"media_type", image.mimeType}, {"data", QString::fromLatin1(image.data.toBase64())}};
        blocks << JsonObject{{"type", "image"}, {"source", source}};
    }
    return blocks;
}

JsonArray replyBlocks(const ModelReply& reply)
{
    const JsonArray layout = reply.extras[layoutKey].toArray();
    qint64 originalLength = 0;
    for (const Json& entry : layout)
        originalLength += entry["length"].toInteger();

    JsonArray blocks;
    QString text = reply.text;
    QList<ToolCall> calls = reply.calls;
    const auto addText = [&](qsizetype length) {
        if (const QString piece = text.left(length); !piece.trimmed().isEmpty())
            blocks << textBlock(piece);
        text.remove(0, length);
    };
    const auto addCall = [&] {
        const ToolCall call = calls.takeFirst();
        const JsonObject input = Json::fromText(call.arguments.toUtf8()).toObject();
        blocks << JsonObject{{"type", "tool_use"}, {"id", call.id}, {"name", call.name}, {"input", input}};
    };
    const bool textUnchanged = originalLength == text.size();
    for (const Json& entry : layout) {
        if (isThinking(entry)) {
            blocks << entry;
            continue;
        }
        addText(textUnchanged ? entry["length"].toInteger() : text.size());
        if (entry["type"] == "tool_use" && !calls.isEmpty())
            addCall();
    }
    addText(text.size());
    while (!calls.isEmpty())
        addCall();
    // The API refuses a message that ends in thought, as one does whose calls were removed.
    while (!blocks.isEmpty() && isThinking(blocks.last()))
        blocks.removeLast();
    return blocks;
}

void addTurns(JsonArray& messages, const Endpoint& endpoint, const QList<Message>& history, bool cached)
{
    JsonArray userBlocks;
    const auto endUserTurn = [&] {
        if (!userBlocks.isEmpty())
            messages << JsonObject{{"role", "user"}, {"content", std::exchange(userBlocks, {})}};
    };
    for (const Message& message : withReplyAfterResults(history, endpoint)) {
        if (message.role == Message::Role::Assistant) {
            endUserTurn();
            messages << JsonObject{{"role", "assistant"}, {"content", replyBlocks(message.reply)}};
        } else if (message.role == Message::Role::Tool) {
            userBlocks << JsonObject{
                {"type", "tool_result"},
                {"tool_use_id", message.callId},
                {"is_error", message.failed},
                {"content", message.images.isEmpty() ? Json(message.text) : contentBlocks(message)}};
        } else {
            for (const Json& block : contentBlocks(message))
                userBlocks << block;
        }
    }
    if (cached && !userBlocks.isEmpty()) {
        JsonObject last = userBlocks.last().toObject();
        last["cache_control"] = JsonObject{{"type", "ephemeral"}};
        userBlocks.replace(userBlocks.size() - 1, last);
    }
    endUserTurn();
}

/// The estimate with a margin, since a request whose limit does not fit the window is refused. That allows for two
/// letters to a token, and 5,000 tokens to a picture.
qint64 mostPromptTokens(const ModelRequest& request, const EarlierMessages& earlier)
{
    constexpr qint64 marginPerImage = 2600;
    qint64 tokens = (qint64(estimateTokens(request)) + earlier.tokens) * 3 / 2 + marginPerImage * earlier.pictures;
    for (const Message& message : request.messages)
        tokens += marginPerImage * message.images.size();
    return tokens;
}

/// Thinking counts against it, so it is as high as the model and the window allow.
int outputLimit(const Endpoint& endpoint, const ModelRequest& request, const EarlierMessages& earlier)
{
    constexpr int usualForClaude = 64'000;
    const ModelFacts& facts = request.facts;
    qint64 limit = facts.outputTokens.value_or(isClaude(endpoint, facts) ? usualForClaude : request.maxOutputTokens);
    if (facts.windowTokens)
        limit = std::min(
            limit, std::max<qint64>(*facts.windowTokens - mostPromptTokens(request, earlier), request.maxOutputTokens));
    return std::min(int(limit), endpoint.outputLimit.value_or(int(limit)));
}

void addThinking(JsonObject& body, const Endpoint& endpoint, const ModelFacts& facts)
{
    if (endpoint.effort == Effort::None) {
        body["thinking"] = JsonObject{{"type", "disabled"}};
        return;
    }
    // Unless asked for a summary, Claude hides its thinking, and with it what it writes between calls.
    if (endpoint.summarizesReasoning && facts.thinksAdaptively.value_or(isClaude(endpoint, facts)))
        body["thinking"] = JsonObject{{"type", "adaptive"}, {"display", "summarized"}};
    if (endpoint.effort != Effort::Default)
        body["output_config"] = JsonObject{{"effort", effortNames.nameOf(std::max(endpoint.effort, Effort::Low))}};
}

JsonObject encodeMessagesRequest(const Endpoint& endpoint, const ModelRequest& request, const EarlierMessages& earlier)
{
    JsonArray tools;
    for (const ToolSpec& tool : request.tools)
        tools << JsonObject{{"name", tool.name}, {"description", tool.description}, {"input_schema", tool.parameters}};

    // Each step repeats the chat so far, which is far cheaper from the cache. Gateways know only the older way to ask
    // for it, a mark on the last block, and look-alike servers may know neither.
    const bool vendor = endpoint.baseUrl.host() == "api.anthropic.com";
    const bool gateway = !vendor && endpoint.takesOptionalFields && endpoint.model.contains("claude");
    JsonObject body{
        {"model", endpoint.model}, {"stream", true}, {"max_tokens", outputLimit(endpoint, request, earlier)}};
    JsonArray messages;
    earlier.markIn(messages);
    addTurns(messages, endpoint, request.messages, gateway);
    body["messages"] = std::move(messages);
    addThinking(body, endpoint, request.facts);
    if (!request.system.trimmed().isEmpty())
        body["system"] = request.system;
    if (!tools.isEmpty())
        body["tools"] = tools;
    if (vendor)
        body["cache_control"] = JsonObject{{"type", "ephemeral"}};
    return body;
}

class MessagesDecoder : public ReplyDecoder {
public:
    void read(const JsonObject& event) override
    {
        const QString type = event["type"].toString();
        const int index = event["index"].toInt();
        if (type == "message_start") {
            readUsage(event["message"]["usage"]);
        } else if (type == "content_block_start") {
            startBlock(index, event["content_block"].toObject());
        } else if (type == "content_block_delta") {
            extendBlock(index, event["delta"].toObject());
        } else if (type == "content_block_stop") {
            if (m_open.contains(index))
                m_blocks[m_open.take(index)].finished = true;
        } else if (type == "message_delta") {
            readUsage(event["usage"]);
            readStop(event["delta"].toObject());
        } else if (type == "message_stop") {
            m_progress.closed = true;
        } else if (event["content"].isArray()) {
            for (const Json& block : event["content"].toArray())
                startBlock(0, block.toObject()).finished = true;
            readUsage(event["usage"]);
            readStop(event);
        }
    }

    QList<ToolCall> calls() const override
    {
        QList<ToolCall> calls;
        for (const Block& block : m_blocks) {
            if (block.start["type"] == "tool_use") {
                calls << ToolCall{block.start["id"].toString(), block.start["name"].toString(),
                                  block.content.isEmpty() ? jsonText(block.start["input"]) : block.content};
            }
        }
        return calls;
    }

    JsonObject extras() const override
    {
        JsonArray layout;
        bool thought = false;
        for (const Block& block : m_blocks) {
            JsonObject entry = block.start;
            const QString type = block.start["type"].toString();
            if (type == "thinking") {
                entry["thinking"] = block.content;
                entry["signature"] = block.signature;
            }
            if (isThinking(entry) && block.finished) {
                layout << entry;
                thought = true;
            } else if (type == "text") {
                layout << JsonObject{{"type", type}, {"length", block.content.size()}};
            } else if (type == "tool_use") {
                layout << JsonObject{{"type", type}};
            }
        }
        return thought ? JsonObject{{layoutKey, layout}} : JsonObject();
    }

private:
    struct Block {
        JsonObject start;
        QString content;
        QString signature;
        bool finished = false;
    };

    Block& startBlock(int index, const JsonObject& start)
    {
        m_open[index] = m_blocks.size();
        m_blocks << Block{start};
        m_progress.callCount += start["type"] == "tool_use" ? 1 : 0;
        m_progress.otherSize += jsonText(start).size();
        extendBlock(index, start);
        return m_blocks.last();
    }

    void extendBlock(int index, const JsonObject& delta)
    {
        if (!m_open.contains(index))
            startBlock(index, {{"type", delta.contains("text") ? "text" : "unannounced"}});
        const QString text = delta["text"].toString();
        const QString thinking = delta["thinking"].toString();
        const QString arguments = delta["partial_json"].toString();
        const QString signature = delta["signature"].toString();
        Block& block = m_blocks[m_open[index]];
        if (!thinking.isEmpty() && block.content.isEmpty() && !m_progress.reasoning.isEmpty())
            m_progress.reasoning += "\n\n";
        block.content += text + thinking + arguments;
        block.signature += signature;
        m_progress.text += text;
        m_progress.reasoning += thinking;
        m_progress.otherSize += arguments.size() + signature.size();
    }

    void readUsage(const Json& usage)
    {
        qint64 input = 0;
        for (const char* field : {"input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"}) {
            int& tokens = m_inputTokens[field];
            tokens = usage[field].toInt(tokens);
            input += tokens;
        }
        m_progress.usage = {int(std::clamp<qint64>(input, 0, std::numeric_limits<int>::max())),
                            usage["output_tokens"].toInt(m_progress.usage.outputTokens),
                            m_inputTokens["cache_read_input_tokens"]};
    }

    void readStop(const JsonObject& message)
    {
        endBecause(message["stop_reason"].toString());
        m_progress.explanation = message["stop_details"]["explanation"].toString(m_progress.explanation);
    }

    QList<Block> m_blocks;
    QHash<int, qsizetype> m_open;
    QHash<QString, int> m_inputTokens;
};

} // namespace

const WireFormat anthropicMessages{
    .name = "anthropic",
    .chatRequest = [](const Endpoint& endpoint) { return requestTo(endpoint, "/v1/messages"); },
    .modelsRequest = [](const Endpoint& endpoint) { return requestTo(endpoint, "/v1/models"); },
    .addMessages = [](JsonArray& messages, const Endpoint& endpoint,
                      const QList<Message>& history) { addTurns(messages, endpoint, history, false); },
    .body = encodeMessagesRequest,
    .decoder = [](const Endpoint&) -> std::unique_ptr<ReplyDecoder> { return std::make_unique<MessagesDecoder>(); },
};

} // namespace retort
