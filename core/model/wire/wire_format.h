#pragma once

#include "core/model/conversation.h"
#include "core/model/model_options.h"
#include "core/model/wire_request.h"

#include <QNetworkRequest>

#include <chrono>
#include <memory>
#include <optional>

namespace retort {

/// One model on one server, and what that server needs.
struct Endpoint {
    QUrl baseUrl;
    QString model; ///< Empty until the server has named its first.
    QString key;
    QString issuer;
    JsonObject extraFields;    ///< Of a Chat Completions body, such as sampling values.
    QByteArray keyHeader;      ///< Of an OpenAI format, when a key is not sent as a bearer.
    QUrl modelsUrl;            ///< When the list of models is not in the format's usual place.
    bool bearerKey = false;    ///< The key is a token, which never goes in a header of the vendor's own.
    bool limitsOutput = false; ///< For OpenAI's formats, where the limit is optional.
    Effort effort = Effort::Default;
    QString anthropicWorkspace;
    QUrl chatCompletionsUrl; ///< The base URL to fall back on, where a model may lack Responses.

    // What the server's refusals have taught.
    bool takesOptionalFields = true;
    bool summarizesReasoning = true;
    bool takesSignedReasoning = true;
    bool takesUserAfterResult = true;
    std::optional<int> outputLimit;

    std::chrono::milliseconds silenceNotice = std::chrono::seconds(10);
    std::chrono::milliseconds stallDeadline = std::chrono::minutes(5);
    std::chrono::milliseconds firstRetryDelay{500};

    bool operator==(const Endpoint&) const = default;
};

/// A laptop can take this long to load a model and read a long chat before its first word.
constexpr std::chrono::minutes loopbackStallDeadline{15};

/// Gathers one reply from a provider's events.
class ReplyDecoder {
public:
    /// What the events have said so far. Text and reasoning only ever grow.
    struct Progress {
        QString text;
        QString reasoning;
        qsizetype callCount = 0;
        qsizetype otherSize = 0; ///< Of calls and extras.
        Usage usage;
        Pace pace;
        int promptPercent = -1; ///< How much of what is new in the prompt has been read, if the server says.
        std::optional<ModelReply::Ending> ending;
        QString brokenBy;    ///< The server's word for an ending of Broken.
        QString explanation; ///< What the server added to that word.
        bool closed = false; ///< Nothing more will come.

        qsizetype size() const { return text.size() + reasoning.size() + otherSize; }
    };

    /// A decoder stops collecting just above this, and the reply is then refused.
    static constexpr qsizetype maxCalls = 128;

    virtual ~ReplyDecoder() = default;

    /// Takes a streamed event, or the whole reply of a server that does not stream.
    virtual void read(const JsonObject& event) = 0;
    virtual QList<ToolCall> calls() const = 0;
    virtual JsonObject extras() const = 0;

    const Progress& progress() const { return m_progress; }

protected:
    /// Takes the server's word for why the reply ended. One that is not known to be good breaks the reply.
    void endBecause(const QString& reason);

    Progress m_progress;
};

/// The start of a request's messages, which is encoded already.
struct EarlierMessages {
    QByteArray items; ///< As JSON, with commas between them.
    int tokens = 0;
    qsizetype pictures = 0;

    /// Adds a stand-in for them, if there are any.
    void markIn(JsonArray& list) const;
    /// The body as it is sent, with them in the place of the stand-in.
    QByteArray putInto(const JsonObject& body) const;
};

/// How one provider's requests and replies look.
struct WireFormat {
    const char* name;
    QNetworkRequest (*chatRequest)(const Endpoint&);
    QNetworkRequest (*modelsRequest)(const Endpoint&);
    /// For messages that others follow. Here and below they have been through StrictHistory.
    void (*addMessages)(JsonArray&, const Endpoint&, const QList<Message>&);
    /// The request has only the messages that follow the earlier ones.
    JsonObject (*body)(const Endpoint&, const ModelRequest&, const EarlierMessages&);
    std::unique_ptr<ReplyDecoder> (*decoder)(const Endpoint&);
};

extern const WireFormat chatCompletions;
extern const WireFormat responsesApi;
extern const WireFormat anthropicMessages;

/// What marks the extras that this server made in this format.
QString issuerOf(const WireFormat& format, const QUrl& server);
bool isClaude(const Endpoint& endpoint, const ModelFacts& facts);

/// A request to `path` under the base URL, with the key, as both of OpenAI's formats make it.
QNetworkRequest openAiRequest(const Endpoint& endpoint, const QString& path);
/// A request that leaves now, for the record: a POST if it has a body, else a GET.
WireRequest wireRequest(const Endpoint& endpoint, const QNetworkRequest& request, const QByteArray& body,
                        const QString& remoteHost);
QString dataUrl(const Image& image);

} // namespace retort
