#pragma once

#include "core/model/wire/history.h"
#include "core/model/wire/reply_markup.h"
#include "core/model/wire/server_fault.h"
#include "core/model/wire/sse_reader.h"

namespace retort {

/// Turns the body of one successful response into a reply. It does no I/O, and its result does not depend on how
/// the bytes were split.
class ReplyStream {
    Q_DECLARE_TR_FUNCTIONS(retort::ReplyStream)

public:
    static constexpr qsizetype maxEventBytes = 8 << 20;
    static constexpr qsizetype maxReplyCharacters = 4 << 20;

    /// `used` has the ids of the calls in the request.
    ReplyStream(const WireFormat& format, const Endpoint& endpoint, ModelRequest request, CallIds used = {});

    void feed(const QByteArray& bytes);
    /// The connection has closed.
    void close();

    /// What can be shown and was not taken yet.
    MarkupFilter::Pieces takePieces();
    /// Grows with the reply, and not with keep-alive signals.
    qsizetype size() const { return m_decoder->progress().size(); }
    bool outputBegan() const;
    int promptPercent() const { return m_decoder->progress().promptPercent; }
    const Pace& pace() const { return m_decoder->progress().pace; }
    /// The server has said how the reply ended; only its token counts may follow.
    bool ended() const { return m_decoder->progress().ending.has_value(); }
    /// There is either a fault or a finished reply.
    bool done() const { return m_done; }
    const std::optional<ServerFault>& fault() const { return m_fault; }

    /// `interruption` overrides the server's ending.
    ModelReply reply(std::optional<ModelReply::Ending> interruption = std::nullopt) const;

private:
    void readEvent(const SseEvent& event, bool last);
    void readObject(const JsonObject& object, const QByteArray& data);
    QString textHeldBack() const;
    void conclude();
    void fail(ServerFault fault);
    void failBecause(const QString& message, bool passing = false);

    Endpoint m_endpoint;
    ModelRequest m_request;
    CallIds m_usedIds;
    std::unique_ptr<ReplyDecoder> m_decoder;
    SseReader m_events;
    MarkupFilter m_filter;
    QByteArray m_body; ///< Kept until an event shows that this is a stream.
    qsizetype m_textFiltered = 0;
    qsizetype m_reasoningShown = 0;
    bool m_streaming = false;
    bool m_done = false;
    bool m_restShown = false;
    std::optional<ServerFault> m_fault;
};

} // namespace retort
