#include "core/features/server/served_turn.h"

#include "core/base/async.h"
#include "core/base/text.h"
#include "core/chat/output_json.h"
#include "core/session/chat_session.h"
#include "core/session/turn_events.h"

namespace retort {
namespace {

constexpr qsizetype maxLogLength = 20'000;

/// A response is held in memory and sent several times, so text is cut as the logs are, and later tables lose their
/// rows.
JsonArray withinBudget(const JsonArray& outputs)
{
    constexpr qsizetype shortText = 200;
    qsizetype room = 4 * maxLogLength;
    JsonArray kept;
    for (const auto& each : outputs) {
        JsonObject output = each.toObject();
        output.insert("text", clipMiddle(each["text"].toString(), room > 0 ? maxLogLength : shortText));
        if (room <= 0 && output.contains("rows"))
            output.insert("rows", JsonArray());
        room -= output.dump().size();
        kept << output;
    }
    return kept;
}

QString logsOf(const RunOutput& output)
{
    QString logs;
    for (const QString& part :
         {output.out, output.err, output.result.value_or(QString()), output.error.value_or(QString())})
        logs += (logs.isEmpty() || logs.endsWith('\n') || part.isEmpty() ? "" : "\n") + clipMiddle(part, maxLogLength);
    return logs;
}

} // namespace

ServedTurn::ServedTurn(ResponseRequest request, std::shared_ptr<Conversation> conversation, const QString& agentName,
                       bool replayable)
    : m_request(std::move(request)), m_conversation(std::move(conversation)), m_number(++m_conversation->turns),
      m_document(m_request, agentName, m_conversation->id, [this](const QByteArray& event) { broadcast(event); })
{
    if (replayable)
        m_pastEvents.emplace();
}

void ServedTurn::addClient(const ExchangePointer& client)
{
    if (m_request.stream) {
        client->answer({.headers = {{"x-request-id", m_document.id().toLatin1()}}, .streams = true});
        client->write(m_pastEvents.value_or(QByteArray()));
    }
    if (m_ended)
        return sendEnding(*client);
    m_clients << client;
    if (!std::exchange(m_announced, true))
        m_document.begin();
}

void ServedTurn::dropClient(const ExchangePointer& client)
{
    if (m_clients.removeOne(client) && m_clients.isEmpty())
        cancel();
}

void ServedTurn::broadcast(const QByteArray& event)
{
    if (!m_request.stream)
        return;
    if (m_pastEvents)
        *m_pastEvents += event;
    for (const ExchangePointer& client : std::as_const(m_clients))
        client->write(event);
}

void ServedTurn::start(ChatSession& session, QStringList files)
{
    if (!m_request.files.isEmpty())
        m_uploads.emplace();
    for (const auto& [name, content] : m_request.files.asKeyValueRange()) {
        QFile file(m_uploads->filePath(name));
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(content) != content.size())
            return fail({500, "server_error", tr("Cannot store %1: %2").arg(name, file.errorString())});
        files << file.fileName();
    }

    m_session = &session;
    listen();
    session.setInstructions(m_request.instructions);
    // The chat also settles when a file cannot be attached, and only this answer says why.
    m_isSending = true;
    whenDone(session.send(m_request.message, files), this, [this](const Result<>& sent) {
        m_isSending = false;
        if (!sent && !m_ended)
            m_error = ApiError{500, "server_error", sent.error()};
        if (!sent || m_hasSettled)
            conclude();
    });
}

void ServedTurn::listen()
{
    m_events = new TurnEvents(*m_session, TurnEvents::Timing::AtOnce, this);
    connect(m_events, &TurnEvents::streaming, this,
            [this](const QString&, const QString& text) { m_document.showText(text); });
    connect(m_events, &TurnEvents::replied, this, [this](EntryId, const Reply& reply) {
        m_document.showText(reply.content.text);
        m_document.endMessage();
    });
    connect(m_events, &TurnEvents::tokensUsed, this, [this](const Usage& usage) { m_document.count(usage); });
    connect(m_events, &TurnEvents::runBegan, this, [this](const Cell& cell) {
        m_ranCode = true;
        m_document.beginRun(cell.code());
    });
    connect(m_events, &TurnEvents::runEnded, this, &ServedTurn::recordRun);
    connect(m_events, &TurnEvents::turnEnded, this, [this](const TurnEnd& turnEnd) { m_turnEnd = turnEnd; });
    connect(m_events, &TurnEvents::settled, this, [this] {
        m_hasSettled = true;
        conclude();
    });
}

void ServedTurn::recordRun(const Cell& cell)
{
    const RunResult& result = *cell.result;
    if (!m_document.hasOpenRun())
        m_document.beginRun(cell.code());
    QList<FileVersion> produced;
    for (const FileChange& change : result.files) {
        if (change.kind != FileChange::Kind::Deleted)
            produced << change.file;
    }
    for (FileVersion preview : picturesOf(result.output.items)) {
        if (std::ranges::contains(produced, preview.hash, &FileVersion::hash))
            continue;
        // A picture that was only shown has no name of its own.
        preview.path = "picture-" + preview.hash.left(8) + '.' + QFileInfo(preview.path).suffix();
        produced << preview;
    }
    QHash<QString, QString> fileIds;
    for (const FileVersion& file : std::as_const(produced)) {
        if (file.hash.isEmpty())
            continue;
        const QString fileId = randomId("cfile_");
        m_conversation->files[fileId] = {file.path, BlobStore(m_session->folders().blobs()).pathOf(file.hash)};
        m_document.addFile(fileId, file.path, file.size);
        fileIds.insert(file.hash, fileId);
    }
    const auto locate = [&](const FileVersion& picture) {
        return JsonObject{{"file_id", fileIds.value(picture.hash)}};
    };
    m_document.endRun(result.output.status == RunStatus::Ok, logsOf(result.output),
                      {{"shown", withinBudget(outputsJson(result.output, locate))}, {"hints", result.output.hints}});
}

void ServedTurn::cancel()
{
    if (m_ended || std::exchange(m_cancelled, true))
        return;
    if (m_session)
        m_session->stop();
    else
        end("cancelled");
}

void ServedTurn::conclude()
{
    using enum TurnEnd::Reason;
    if (m_ended || m_isSending || m_session->isBusy())
        return;
    if (m_error)
        return fail(*m_error);
    if (!m_turnEnd)
        return fail({500, "server_error", m_session->saveProblem()});
    const TurnEnd::Reason reason = m_turnEnd->reason;
    if (reason == Unavailable)
        return fail({502, "server_error", m_turnEnd->text});
    if (reason == Interrupted)
        return end("cancelled");

    m_cancelled = false;
    m_conversation->lastAnswered = m_number;
    if (reason == Done || reason == InputWanted || reason == SpeakerWanted)
        return end("completed");
    JsonObject details{{"message", m_turnEnd->text}};
    if (reason == CutOff || reason == TokenCap)
        details["reason"] = "max_output_tokens";
    end("incomplete", {{"incomplete_details", details}});
}

void ServedTurn::fail(const ApiError& error)
{
    if (m_ended)
        return;
    m_error = error;
    end("failed", {{"error", JsonObject{{"code", "server_error"}, {"message", m_error->message}}}});
}

void ServedTurn::end(const QString& status, const JsonObject& fields)
{
    m_ended = true;
    if (m_events) {
        m_events->disconnect(this);
        std::exchange(m_events, nullptr)->deleteLater();
    }
    m_request.message.clear();
    m_request.files.clear();
    m_uploads.reset();
    m_document.end(status, fields);
    for (const ExchangePointer& client : std::exchange(m_clients, {}))
        sendEnding(*client);
    emit ended();
}

void ServedTurn::sendEnding(HttpExchange& client) const
{
    if (m_request.stream)
        return client.endStream();
    ServedAnswer answer = m_error ? m_error->answer() : jsonAnswer(m_document.json());
    answer.headers["x-request-id"] = m_document.id().toLatin1();
    client.answer(answer);
}

} // namespace retort
