#include "tests/fuzz/provider_rules.h"
#include "core/base/json.h"

#include "core/model/wire/history.h"
#include "core/model/wire/json_text.h"
#include "tests/fuzz/promises.h"

#include <QRegularExpression>

namespace retort::testing {
namespace {

void rule(bool kept, const char* what, const Json& where)
{
    if (!kept)
        promise(false, what, QString::fromUtf8(JsonArray{where}.dump()));
}

void checkCharacters(const Json& value)
{
    rule(value.toString().isValidUtf16(), "no string holds half a character", value);
    for (const Json& item : value.toArray())
        checkCharacters(item);
    for (const auto& [key, member] : value.toObject()) {
        checkCharacters(key);
        checkCharacters(member);
    }
}

JsonObject strictObject(const QByteArray& text)
{
    const Json document = Json::fromText(text);
    promise(document.isObject(), "it is a JSON object", QString::fromUtf8(text.left(600)));
    checkCharacters(document.toObject());
    return document.toObject();
}

void checkFields(const Json& object, const QStringList& required, const QStringList& optional = {})
{
    for (const QString& field : required)
        rule(!object[field].isUndefined(), "no required field is missing", field);
    for (const QString& field : object.toObject().keys())
        rule(required.contains(field) || optional.contains(field), "there is no unknown field", field);
}

bool hasText(const Json& text)
{
    return !text.toString().trimmed().isEmpty();
}

bool isWord(const Json& text)
{
    static const QRegularExpression word(R"(\A[A-Za-z0-9_-]+\z)");
    return text.toString().contains(word);
}

void checkImage(const QString& dataUrl)
{
    const auto bytes =
        QByteArray::fromBase64Encoding(dataUrl.section(',', 1).toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    promise(bytes && ((dataUrl.startsWith("data:image/png;base64,") && bytes.decoded.startsWith("\x89PNG")) ||
                      (dataUrl.startsWith("data:image/jpeg;base64,") && bytes.decoded.startsWith("\xff\xd8"))),
            "a picture is what its type says", dataUrl);
}

/// What all three ask of the order of turns, calls and results.
class Sequence {
public:
    explicit Sequence(const JsonObject& body) : m_hasTools(body.contains("tools")) {}

    void user()
    {
        rule(m_open.isEmpty(), "results come before anything else", m_open.join(' '));
        rule(m_last != Last::User, "no two turns of the user follow each other", {});
        m_last = Last::User;
    }

    void assistant()
    {
        rule(m_open.isEmpty(), "each call has a result", m_open.join(' '));
        rule(m_last == Last::User || m_last == Last::Result, "the assistant speaks after the user or a result", {});
        m_last = Last::Assistant;
    }

    void call(const Json& id, const Json& name)
    {
        rule(m_hasTools, "a request with calls defines tools", id);
        rule(isWord(id) && !m_seen.contains(id.toString()), "a call's id is well formed and new", id);
        rule(isWord(name) && name.toString().size() <= 64, "a tool's name is well formed", name);
        m_seen << id.toString();
        m_open << id.toString();
    }

    void result(const Json& id)
    {
        rule(m_open.removeOne(id.toString()), "a result answers an open call", id);
        m_last = Last::Result;
    }

    bool assistantSpeaks() const { return m_last == Last::Assistant; }

private:
    enum class Last { Nobody, User, Assistant, Result };

    bool m_hasTools;
    Last m_last = Last::Nobody;
    QStringList m_seen;
    QStringList m_open;
};

void checkChatReply(const Json& message, Sequence& sequence)
{
    checkFields(message, {"role", "content"}, {"tool_calls", "reasoning", "reasoning_content", "reasoning_details"});
    sequence.assistant();
    rule(message["tool_calls"].isUndefined() ? hasText(message["content"]) : !message["tool_calls"].toArray().isEmpty(),
         "a reply has text or calls", message);
    for (const Json& call : message["tool_calls"].toArray()) {
        checkFields(call, {"id", "type", "function"}, {"extra_content"});
        checkFields(call["function"], {"name", "arguments"});
        strictObject(call["function"]["arguments"].toString().toUtf8());
        sequence.call(call["id"], call["function"]["name"]);
    }
}

void checkChat(const JsonObject& body, Sequence& sequence)
{
    checkFields(body, {"model", "messages"}, {"stream", "stream_options", "tools", "max_tokens", "reasoning_effort"});
    JsonArray messages = body["messages"].toArray();
    if (messages.at(0)["role"] == "system")
        rule(hasText(messages.takeAt(0)["content"]), "the system prompt has text", {});
    for (const Json& message : std::as_const(messages)) {
        const Json content = message["content"];
        if (message["role"] == "assistant") {
            checkChatReply(message, sequence);
        } else if (message["role"] == "tool") {
            checkFields(message, {"role", "content", "tool_call_id"});
            rule(hasText(content), "a result is text", message);
            sequence.result(message["tool_call_id"]);
        } else {
            checkFields(message, {"role", "content"});
            rule(message["role"] == "user" && (hasText(content) || !content.toArray().isEmpty()),
                 "the user says something", message);
            sequence.user();
            for (const Json& part : content.toArray()) {
                if (part["type"] == "image_url")
                    checkImage(part["image_url"]["url"].toString());
                else
                    rule(part["type"] == "text" && hasText(part["text"]), "a part has text", part);
            }
        }
    }
}

void checkResponses(const JsonObject& body, Sequence& sequence)
{
    checkFields(body, {"model", "input"},
                {"stream", "store", "instructions", "tools", "include", "max_output_tokens", "reasoning"});
    bool afterReasoning = false;
    for (const Json& item : body["input"].toArray()) {
        const Json type = item["type"];
        const bool byModel = type == "reasoning" || type == "function_call" || item["role"] == "assistant";
        rule(byModel || !afterReasoning, "reasoning is followed by what it led to", item);
        afterReasoning = type == "reasoning";
        if (byModel && !sequence.assistantSpeaks())
            sequence.assistant();
        if (type == "reasoning") {
            rule(item["encrypted_content"].isString(), "reasoning that is not stored comes encrypted", item);
        } else if (type == "function_call") {
            checkFields(item, {"type", "call_id", "name", "arguments"});
            strictObject(item["arguments"].toString().toUtf8());
            sequence.call(item["call_id"], item["name"]);
        } else if (type == "function_call_output") {
            checkFields(item, {"type", "call_id", "output"});
            rule(hasText(item["output"]), "a result is text", item);
            sequence.result(item["call_id"]);
        } else {
            checkFields(item, {"type", "role", "content"}, byModel ? QStringList{"phase"} : QStringList());
            rule(type == "message" && (byModel || item["role"] == "user") && !item["content"].toArray().isEmpty(),
                 "a message has a role and content", item);
            if (!byModel)
                sequence.user();
            for (const Json& part : item["content"].toArray()) {
                if (!byModel && part["type"] == "input_image")
                    checkImage(part["image_url"].toString());
                else
                    rule(part["type"] == (byModel ? "output_text" : "input_text") && hasText(part["text"]),
                         "a part has text of its speaker's kind", part);
            }
        }
    }
}

void checkAnthropicContent(const Json& block, bool mayBePicture)
{
    if (mayBePicture && block["type"] == "image") {
        checkFields(block, {"type", "source"}, {"cache_control"});
        const Json source = block["source"];
        checkImage("data:" + source["media_type"].toString() + ';' + source["type"].toString() + ',' +
                   source["data"].toString());
    } else {
        checkFields(block, {"type", "text"}, {"cache_control"});
        rule(block["type"] == "text" && hasText(block["text"]), "a block has text", block);
    }
}

void checkAnthropicReply(const JsonArray& blocks, Sequence& sequence)
{
    sequence.assistant();
    bool thinking = false;
    for (const Json& block : blocks) {
        thinking = block["type"] == "thinking" || block["type"] == "redacted_thinking";
        if (block["type"] == "tool_use") {
            checkFields(block, {"type", "id", "name", "input"});
            rule(block["input"].isObject(), "a call's input is an object", block);
            sequence.call(block["id"], block["name"]);
        } else if (!thinking) {
            checkAnthropicContent(block, false);
        }
    }
    rule(!thinking, "a reply does not end in thought", blocks);
}

void checkAnthropic(const JsonObject& body, Sequence& sequence)
{
    checkFields(body, {"model", "messages", "max_tokens"},
                {"stream", "system", "tools", "cache_control", "thinking", "output_config"});
    rule(body["max_tokens"].toInt() > 0, "there is room for a reply", body["max_tokens"]);
    bool usersTurn = true;
    for (const Json& message : body["messages"].toArray()) {
        checkFields(message, {"role", "content"});
        const JsonArray blocks = message["content"].toArray();
        rule(message["role"] == (usersTurn ? "user" : "assistant") && !blocks.isEmpty(),
             "roles alternate, and each has content", message);
        if (!std::exchange(usersTurn, !usersTurn)) {
            checkAnthropicReply(blocks, sequence);
            continue;
        }
        bool spoke = false;
        for (const Json& block : blocks) {
            if (block["type"] != "tool_result") {
                if (!std::exchange(spoke, true))
                    sequence.user();
                checkAnthropicContent(block, true);
                continue;
            }
            checkFields(block, {"type", "tool_use_id", "content"}, {"is_error", "cache_control"});
            rule(hasText(block["content"]) || !block["content"].toArray().isEmpty(), "a result has content", block);
            sequence.result(block["tool_use_id"]);
            for (const Json& part : block["content"].toArray())
                checkAnthropicContent(part, true);
        }
    }
}

} // namespace

const WireFormat& formatOf(Provider provider)
{
    return provider == Provider::Anthropic   ? anthropicMessages
           : provider == Provider::Responses ? responsesApi
                                             : chatCompletions;
}

QByteArray sentFor(Provider provider, const Endpoint& endpoint, ModelRequest request)
{
    request.messages = StrictHistory(endpoint.issuer).next(request.messages);
    return formatOf(provider).body(endpoint, request, {}).dump(Json::Form::WellFormed);
}

void promiseAccepted(Provider provider, const QByteArray& body)
{
    const JsonObject request = strictObject(body);
    rule(!request.contains("tools") || !request["tools"].toArray().isEmpty(), "a list of tools is not empty", {});
    Sequence sequence(request);
    (provider == Provider::Anthropic   ? checkAnthropic
     : provider == Provider::Responses ? checkResponses
                                       : checkChat)(request, sequence);
    // The reply that is asked for.
    sequence.assistant();
}

} // namespace retort::testing
