#include "core/features/server/response_document.h"

#include "core/features/server/response_request.h"

#include <QDateTime>

namespace retort {
namespace {

Json orNull(const QString& text)
{
    return text.isEmpty() ? Json() : text;
}

JsonObject textPart(const QString& text, const JsonArray& annotations)
{
    return {{"type", "output_text"}, {"text", text}, {"annotations", annotations}};
}

} // namespace

ResponseDocument::ResponseDocument(const ResponseRequest& request, const QString& model, QString containerId, Sink sink)
    : m_sink(std::move(sink)), m_containerId(std::move(containerId)),
      m_fields{{"id", randomId("resp_")},
               {"object", "response"},
               {"created_at", QDateTime::currentSecsSinceEpoch()},
               {"model", model},
               {"status", "in_progress"},
               {"error", Json()},
               {"incomplete_details", Json()},
               {"instructions", orNull(request.instructions)},
               {"metadata", request.metadata},
               {"previous_response_id", orNull(request.previousId)},
               {"parallel_tool_calls", false},
               {"store", request.store},
               {"tool_choice", "auto"},
               {"tools", JsonArray()}}
{
    if (!request.conversationName.isEmpty())
        m_fields["conversation"] = JsonObject{{"id", request.conversationName}};
}

JsonObject ResponseDocument::json() const
{
    JsonObject response = m_fields;
    JsonArray files;
    for (const JsonObject& file : m_files)
        files << file;
    response["files"] = files;
    response["output"] = m_output;
    response["usage"] =
        JsonObject{{"input_tokens", m_inputTokens},
                   {"output_tokens", m_outputTokens},
                   {"total_tokens", m_inputTokens + m_outputTokens},
                   {"input_tokens_details", JsonObject{{"cached_tokens", m_cachedTokens}, {"cache_write_tokens", 0}}},
                   {"output_tokens_details", JsonObject{{"reasoning_tokens", 0}}}};
    return response;
}

void ResponseDocument::announce(const QString& type, JsonObject event)
{
    const QString name = "response." + type;
    event["type"] = name;
    event["sequence_number"] = m_sequence++;
    m_sink("event: " + name.toUtf8() + "\ndata: " + event.dump() + "\n\n");
}

void ResponseDocument::announceText(const QString& type, JsonObject event)
{
    event["item_id"] = m_open["id"];
    event["output_index"] = m_output.size();
    event["content_index"] = 0;
    announce(type, event);
}

void ResponseDocument::openItem(const JsonObject& item)
{
    m_open = item;
    m_open["status"] = "in_progress";
    announce("output_item.added", {{"output_index", m_output.size()}, {"item", m_open}});
}

void ResponseDocument::closeItem(const QString& status)
{
    m_open["status"] = status;
    announce("output_item.done", {{"output_index", m_output.size()}, {"item", m_open}});
    m_output << std::exchange(m_open, {});
}

void ResponseDocument::begin()
{
    announce("created", {{"response", json()}});
    announce("in_progress", {{"response", json()}});
}

void ResponseDocument::showText(const QString& text)
{
    if (text.size() <= m_text.size() || !text.startsWith(m_text) || text.trimmed().isEmpty())
        return;
    if (m_text.isEmpty()) {
        openItem({{"type", "message"}, {"id", randomId("msg_")}, {"role", "assistant"}, {"content", JsonArray()}});
        announceText("content_part.added", {{"part", textPart({}, {})}});
    }
    announceText("output_text.delta", {{"delta", text.sliced(m_text.size())}, {"logprobs", JsonArray()}});
    // Sharing the text would have all of it copied for the next piece.
    m_text += QStringView(text).sliced(m_text.size());
}

void ResponseDocument::endMessage()
{
    if (m_text.isEmpty())
        return;
    JsonArray citations;
    for (const QString& name : std::exchange(m_uncited, {})) {
        citations << JsonObject{{"type", "container_file_citation"},
                                {"container_id", m_containerId},
                                {"file_id", m_files[name].value("id")},
                                {"filename", name},
                                {"start_index", 0},
                                {"end_index", 0}};
    }
    const JsonObject part = textPart(m_text, citations);
    announceText("output_text.done", {{"text", std::exchange(m_text, {})}, {"logprobs", JsonArray()}});
    announceText("content_part.done", {{"part", part}});
    m_open["content"] = JsonArray{part};
    closeItem("completed");
}

void ResponseDocument::beginRun(const QString& code)
{
    endMessage();
    openItem({{"type", "code_interpreter_call"},
              {"id", randomId("ci_")},
              {"container_id", m_containerId},
              {"code", code},
              {"outputs", JsonArray()}});
}

void ResponseDocument::endRun(bool succeeded, const QString& logs, const JsonObject& fields)
{
    for (const auto& [key, value] : fields)
        m_open.insert(key, value);
    m_open["outputs"] = JsonArray{JsonObject{{"type", "logs"}, {"logs", logs}}};
    closeItem(succeeded ? "completed" : "failed");
}

void ResponseDocument::addFile(const QString& fileId, const QString& name, qint64 bytes)
{
    m_files[name] = {{"id", fileId},
                     {"container_id", m_containerId},
                     {"filename", name},
                     {"bytes", bytes},
                     {"url", "/v1/containers/" + m_containerId + "/files/" + fileId + "/content"}};
    if (!m_uncited.contains(name))
        m_uncited << name;
}

void ResponseDocument::count(const Usage& usage)
{
    m_inputTokens += usage.inputTokens;
    m_outputTokens += usage.outputTokens;
    m_cachedTokens += usage.cachedTokens;
}

void ResponseDocument::end(const QString& status, const JsonObject& fields)
{
    endMessage();
    if (hasOpenRun())
        closeItem("incomplete");
    m_fields["status"] = status;
    for (const auto& [name, value] : fields)
        m_fields[name] = value;
    // The API has no event for a cancelled response.
    announce(status == "cancelled" ? "incomplete" : status, {{"response", json()}});
}

} // namespace retort
