#include "core/server/response_document.h"

#include "core/server/response_request.h"

#include <QDateTime>
#include <QJsonDocument>

namespace retort {
namespace {

QJsonValue orNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonObject textPart(const QString& text, const QJsonArray& annotations)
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
               {"error", QJsonValue()},
               {"incomplete_details", QJsonValue()},
               {"instructions", orNull(request.instructions)},
               {"metadata", request.metadata},
               {"previous_response_id", orNull(request.previousId)},
               {"parallel_tool_calls", false},
               {"store", request.store},
               {"tool_choice", "auto"},
               {"tools", QJsonArray()}}
{
    if (!request.conversationName.isEmpty())
        m_fields["conversation"] = QJsonObject{{"id", request.conversationName}};
}

QJsonObject ResponseDocument::json() const
{
    QJsonObject response = m_fields;
    QJsonArray files;
    for (const QJsonObject& file : m_files)
        files << file;
    response["files"] = files;
    response["output"] = m_output;
    response["usage"] =
        QJsonObject{{"input_tokens", m_inputTokens},
                    {"output_tokens", m_outputTokens},
                    {"total_tokens", m_inputTokens + m_outputTokens},
                    {"input_tokens_details", QJsonObject{{"cached_tokens", m_cachedTokens}, {"cache_write_tokens", 0}}},
                    {"output_tokens_details", QJsonObject{{"reasoning_tokens", 0}}}};
    return response;
}

void ResponseDocument::announce(const QString& type, QJsonObject event)
{
    const QString name = "response." + type;
    event["type"] = name;
    event["sequence_number"] = m_sequence++;
    m_sink("event: " + name.toUtf8() + "\ndata: " + QJsonDocument(event).toJson(QJsonDocument::Compact) + "\n\n");
}

void ResponseDocument::announceText(const QString& type, QJsonObject event)
{
    event["item_id"] = m_open["id"];
    event["output_index"] = m_output.size();
    event["content_index"] = 0;
    announce(type, event);
}

void ResponseDocument::openItem(const QJsonObject& item)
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
        openItem({{"type", "message"}, {"id", randomId("msg_")}, {"role", "assistant"}, {"content", QJsonArray()}});
        announceText("content_part.added", {{"part", textPart({}, {})}});
    }
    announceText("output_text.delta", {{"delta", text.sliced(m_text.size())}, {"logprobs", QJsonArray()}});
    m_text = text;
}

void ResponseDocument::endMessage()
{
    if (m_text.isEmpty())
        return;
    QJsonArray citations;
    for (const QString& name : std::exchange(m_uncited, {})) {
        citations << QJsonObject{{"type", "container_file_citation"},
                                 {"container_id", m_containerId},
                                 {"file_id", m_files[name].value("id")},
                                 {"filename", name},
                                 {"start_index", 0},
                                 {"end_index", 0}};
    }
    const QJsonObject part = textPart(m_text, citations);
    announceText("output_text.done", {{"text", std::exchange(m_text, {})}, {"logprobs", QJsonArray()}});
    announceText("content_part.done", {{"part", part}});
    m_open["content"] = QJsonArray{part};
    closeItem("completed");
}

void ResponseDocument::beginRun(const QString& code)
{
    endMessage();
    openItem({{"type", "code_interpreter_call"},
              {"id", randomId("ci_")},
              {"container_id", m_containerId},
              {"code", code},
              {"outputs", QJsonArray()}});
}

void ResponseDocument::endRun(bool succeeded, const QString& logs)
{
    m_open["outputs"] = QJsonArray{QJsonObject{{"type", "logs"}, {"logs", logs}}};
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

void ResponseDocument::end(const QString& status, const QJsonObject& fields)
{
    endMessage();
    if (hasOpenRun())
        closeItem("incomplete");
    m_fields["status"] = status;
    for (const QString& name : fields.keys())
        m_fields[name] = fields[name];
    // The API has no event for a cancelled response.
    announce(status == "cancelled" ? "incomplete" : status, {{"response", json()}});
}

} // namespace retort
