#include "tests/support/scripted_server.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace retort::testing {
namespace {

/// A reply's bytes, split where a held one pauses.
struct Stream {
    QByteArray opening;
    QByteArray rest;
};

QByteArray compact(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonObject errorObject(const QString& message)
{
    return {{"type", "error"}, {"error", QJsonObject{{"message", message}}}};
}

QByteArray frame(const QJsonObject& event)
{
    const QByteArray name = event["type"].toString().toUtf8();
    return (name.isEmpty() ? QByteArray() : "event: " + name + '\n') + "data: " + compact(event) + "\n\n";
}

QStringList inPieces(const QString& text)
{
    QStringList pieces;
    for (const char32_t character : text.toUcs4()) {
        if (pieces.isEmpty() || pieces.last().size() >= 8)
            pieces << QString();
        pieces.last() += QString::fromUcs4(&character, 1);
    }
    return pieces;
}

QStringList argumentPieces(const ScriptedReply& reply, int index)
{
    QJsonObject arguments{{"code", reply.calls[index]}};
    if (!reply.language.isEmpty())
        arguments["language"] = reply.language;
    return inPieces(QString::fromUtf8(compact(arguments)));
}

QString callId(qsizetype turn, int index)
{
    return QString("c%1_%2").arg(turn).arg(index);
}

Stream chatStream(const ScriptedReply& reply, qsizetype turn)
{
    const auto chunk = [](const QJsonObject& delta, const QJsonValue& finish = {}) {
        return frame({{"choices", QJsonArray{QJsonObject{{"index", 0}, {"delta", delta}, {"finish_reason", finish}}}}});
    };
    const auto callChunk = [&](const QJsonObject& call) { return chunk({{"tool_calls", QJsonArray{call}}}); };

    Stream stream{chunk({{"role", "assistant"}})};
    for (const QString& piece : inPieces(reply.thinking))
        stream.opening += chunk({{"reasoning_content", piece}});
    for (const QString& piece : inPieces(reply.text))
        stream.opening += chunk({{"content", piece}});
    for (int index = 0; index < reply.calls.size(); ++index) {
        stream.rest += callChunk(
            {{"index", index}, {"id", callId(turn, index)}, {"function", QJsonObject{{"name", "execute_code"}}}});
        for (const QString& piece : argumentPieces(reply, index))
            stream.rest += callChunk({{"index", index}, {"function", QJsonObject{{"arguments", piece}}}});
    }
    for (const QJsonObject& delta : reply.deltas)
        stream.rest += chunk(delta);
    if (reply.cut || !reply.streamError.isEmpty())
        return stream;
    const QString usual = reply.calls.isEmpty() ? "stop" : "tool_calls";
    stream.rest += chunk({}, reply.finish.isEmpty() ? usual : reply.finish);
    stream.rest +=
        frame({{"choices", QJsonArray()}, {"usage", QJsonObject{{"prompt_tokens", 20}, {"completion_tokens", 5}}}});
    stream.rest += "data: [DONE]\n\n";
    return stream;
}

Stream anthropicStream(const ScriptedReply& reply, qsizetype turn)
{
    int blockIndex = -1;
    const auto start = [&](const QJsonObject& block) {
        return frame({{"type", "content_block_start"}, {"index", ++blockIndex}, {"content_block", block}});
    };
    const auto deltas = [&](const QString& type, const QString& field, const QStringList& pieces) {
        QByteArray bytes;
        for (const QString& piece : pieces) {
            const QJsonObject delta{{"type", type}, {field, piece}};
            bytes += frame({{"type", "content_block_delta"}, {"index", blockIndex}, {"delta", delta}});
        }
        return bytes;
    };
    const auto stop = [&] { return frame({{"type", "content_block_stop"}, {"index", blockIndex}}); };

    const QJsonObject message{{"usage", QJsonObject{{"input_tokens", 20}, {"output_tokens", 1}}}};
    Stream stream{frame({{"type", "message_start"}, {"message", message}}) + frame({{"type", "ping"}})};
    if (!reply.thinking.isEmpty()) {
        stream.opening += start({{"type", "thinking"}, {"thinking", ""}});
        stream.opening += deltas("thinking_delta", "thinking", inPieces(reply.thinking));
        stream.opening += deltas("signature_delta", "signature", {"SIG-" + QString::number(turn)}) + stop();
    }
    if (!reply.text.isEmpty()) {
        stream.opening += start({{"type", "text"}, {"text", ""}});
        stream.opening += deltas("text_delta", "text", inPieces(reply.text)) + stop();
    }
    for (int index = 0; index < reply.calls.size(); ++index) {
        stream.rest += start(
            {{"type", "tool_use"}, {"id", callId(turn, index)}, {"name", "execute_code"}, {"input", QJsonObject()}});
        stream.rest += deltas("input_json_delta", "partial_json", argumentPieces(reply, index)) + stop();
    }
    for (const QJsonObject& event : reply.deltas)
        stream.rest += frame(event);
    if (reply.cut || !reply.streamError.isEmpty())
        return stream;
    const QString usual = reply.calls.isEmpty() ? "end_turn" : "tool_use";
    const QString finish = reply.finish == "length" ? "max_tokens" : reply.finish.isEmpty() ? usual : reply.finish;
    stream.rest += frame({{"type", "message_delta"},
                          {"delta", QJsonObject{{"stop_reason", finish}}},
                          {"usage", QJsonObject{{"output_tokens", 5}}}});
    stream.rest += frame({{"type", "message_stop"}});
    return stream;
}

Stream responsesStream(const ScriptedReply& reply, qsizetype turn)
{
    QJsonArray output;
    const auto item = [&](const QJsonObject& whole, const QString& deltaType, const QStringList& pieces) {
        QByteArray bytes =
            frame({{"type", "response.output_item.added"}, {"item", QJsonObject{{"type", whole["type"]}}}});
        for (const QString& piece : pieces)
            bytes += frame({{"type", "response." + deltaType + ".delta"}, {"delta", piece}});
        output << whole;
        return bytes + frame({{"type", "response.output_item.done"}, {"item", whole}});
    };

    Stream stream{frame({{"type", "response.created"}, {"response", QJsonObject{{"error", QJsonValue()}}}})};
    if (!reply.thinking.isEmpty()) {
        stream.opening += item({{"type", "reasoning"}, {"encrypted_content", "SIG-" + QString::number(turn)}},
                               "reasoning_summary_text", inPieces(reply.thinking));
    }
    if (!reply.text.isEmpty()) {
        const QJsonArray content{QJsonObject{{"type", "output_text"}, {"text", reply.text}}};
        stream.opening += item({{"type", "message"}, {"content", content}}, "output_text", inPieces(reply.text));
    }
    for (int index = 0; index < reply.calls.size(); ++index) {
        const QStringList pieces = argumentPieces(reply, index);
        stream.rest += item({{"type", "function_call"},
                             {"id", "fc_1"},
                             {"call_id", callId(turn, index)},
                             {"name", "execute_code"},
                             {"arguments", pieces.join("")}},
                            "function_call_arguments", pieces);
    }
    for (const QJsonObject& event : reply.deltas)
        stream.rest += frame(event);
    if (reply.cut || !reply.streamError.isEmpty())
        return stream;
    const QString status = reply.finish.isEmpty() ? "completed" : "incomplete";
    const QJsonObject details{{"reason", reply.finish == "length" ? "max_output_tokens" : reply.finish}};
    const QJsonObject usage{{"input_tokens", 20}, {"output_tokens", 5}};
    const QJsonObject response{
        {"status", status}, {"output", output}, {"incomplete_details", details}, {"usage", usage}};
    stream.rest += frame({{"type", "response." + status}, {"response", response}});
    return stream;
}

/// A Responses request's items as Chat Completions messages, so that the same rules apply.
QJsonArray asMessages(const QJsonArray& input)
{
    QJsonArray messages;
    for (const QJsonValue item : input) {
        if (item["type"] == "message") {
            messages << item;
        } else if (item["type"] == "function_call_output") {
            messages << QJsonObject{{"role", "tool"}, {"tool_call_id", item["call_id"]}, {"content", item["output"]}};
        } else if (item["type"] == "function_call") {
            const bool continues = !messages.isEmpty() && messages.last().toObject().value("role") == "assistant";
            QJsonObject message =
                continues ? messages.takeAt(messages.size() - 1).toObject() : QJsonObject{{"role", "assistant"}};
            message["tool_calls"] =
                message.value("tool_calls").toArray() + QJsonObject{{"id", item["call_id"]}, {"function", item}};
            messages << message;
        }
    }
    return messages;
}

/// What the rules look at in one message.
struct Turn {
    QString role;
    QStringList calls;
    QStringList results;
    bool empty = false;
    bool badArguments = false;
};

Turn turnOf(const QJsonValue& message)
{
    const auto blank = [](const QJsonValue& text) { return text.toString().trimmed().isEmpty(); };
    Turn turn{message["role"].toString()};
    if (turn.role == "tool")
        turn.results << message["tool_call_id"].toString();
    for (const QJsonValue call : message["tool_calls"].toArray()) {
        turn.calls << call["id"].toString();
        turn.badArguments |= !QJsonDocument::fromJson(call["function"]["arguments"].toString().toUtf8()).isObject();
    }
    const QJsonArray blocks = message["content"].toArray();
    for (const QJsonValue block : blocks) {
        if (block["type"] == "tool_use") {
            turn.calls << block["id"].toString();
            turn.badArguments |= !block["input"].isObject();
        }
        if (block["type"] == "tool_result")
            turn.results << block["tool_use_id"].toString();
        turn.empty |= block["type"] == "text" && blank(block["text"]);
    }
    turn.empty |= blocks.isEmpty() && blank(message["content"]) && turn.calls.isEmpty();
    return turn;
}

QString refusalOf(const QJsonArray& messages)
{
    QSet<QString> seen;
    QStringList open;
    QString previousRole;
    for (const QJsonValue message : messages) {
        const Turn turn = turnOf(message);
        if (turn.empty)
            return "a message or text block is empty";
        if (turn.badArguments)
            return "call arguments are not a JSON object";
        if (turn.role == previousRole && turn.role != "tool")
            return "roles do not alternate";
        for (const QString& id : turn.results) {
            if (!open.removeOne(id))
                return "a result answers no open call";
        }
        if (!open.isEmpty() && turn.role != "tool")
            return "a call has no result";
        for (const QString& id : turn.calls) {
            if (id.isEmpty() || seen.contains(id))
                return "a call id is empty or repeated";
            seen << id;
            open << id;
        }
        previousRole = turn.role;
    }
    if (!open.isEmpty())
        return "a call has no result";
    return previousRole == "user" || previousRole == "tool" ? "" : "the last message is not the user's";
}

} // namespace

ScriptedServer::ScriptedServer(QList<ScriptedReply> replies)
    : m_replies(std::move(replies)),
      m_http([this](const HttpRequest& request, QTcpSocket* socket) { answer(request, socket); })
{
}

void ScriptedServer::setReplies(QList<ScriptedReply> replies)
{
    m_replies = std::move(replies);
}

ModelOptions ScriptedServer::options(Provider provider) const
{
    return {provider, m_http.url() + (provider == Provider::Anthropic ? "" : "/v1"), "scripted"};
}

void ScriptedServer::release()
{
    for (const auto& [socket, rest] : std::exchange(m_held, {})) {
        if (socket && socket->state() == QAbstractSocket::ConnectedState) {
            socket->write(rest);
            socket->disconnectFromHost();
        }
    }
}

void ScriptedServer::answer(const HttpRequest& request, QTcpSocket* socket)
{
    const bool anthropic = request.path == "/v1/messages";
    if (request.path == "/v1/models") {
        respond(socket, 200, R"({"data":[{"id":"text-embedding"},{"id":"scripted"}]})");
        return;
    }
    const bool responses = request.path.endsWith("/v1/responses");
    if (!anthropic && !responses && request.path != "/v1/chat/completions") {
        respond(socket, 404, compact(errorObject("no such route")));
        return;
    }

    const qsizetype turn = m_requests.size();
    m_requests << QJsonDocument::fromJson(request.body).object();
    const QJsonArray messages = responses ? asMessages(m_requests.last().value("input").toArray())
                                          : m_requests.last().value("messages").toArray();
    const QString refusal =
        request.body.size() > m_window ? "the request exceeds the context window" : refusalOf(messages);
    ScriptedReply reply{.text = refusal, .httpStatus = 400};
    if (refusal.isEmpty())
        reply = m_replies.size() > 1 ? m_replies.takeFirst() : m_replies.value(0);
    else
        m_refusals << refusal;

    if (reply.httpStatus != 0) {
        respond(socket, reply.httpStatus, compact(errorObject(reply.text)), {{"Retry-After", "0"}});
    } else {
        Stream stream = (anthropic ? anthropicStream : responses ? responsesStream : chatStream)(reply, turn);
        if (!reply.streamError.isEmpty())
            stream.rest += frame(errorObject(reply.streamError));
        writeHead(socket, 200, {{"Content-Type", "text/event-stream"}});
        socket->write(stream.opening);
        if (reply.hold) {
            m_held.emplaceBack(socket, stream.rest);
        } else {
            socket->write(stream.rest);
            socket->disconnectFromHost();
        }
    }
    emit requested();
}

} // namespace retort::testing
