#pragma once

#include "core/base/async.h"
#include "core/model/chat_model.h"
#include "core/model/model_list.h"
#include "core/model/wire/reply_stream.h"
#include "core/model/wire/request_encoder.h"

#include <QCache>
#include <QPointer>
#include <QTimer>

class QNetworkAccessManager;

namespace retort {

class AzureLogin;

/// Carries requests of any wire format to a server: retries, the stall deadline and cancellation.
class HttpModel : public ChatModel {
    Q_OBJECT

public:
    static constexpr int maxRetries = 3;

    HttpModel(const WireFormat& format, Endpoint endpoint, QObject* parent = nullptr);
    ~HttpModel() override;

    void send(const ModelRequest& request) override;
    void inquire() override;
    void cancel() override;
    /// Ends the request with no signal, and returns what had arrived. `interruption` overrides the server's ending.
    ModelReply endRequest(std::optional<ModelReply::Ending> interruption);

    /// Takes a token from there for each attempt, in place of a key.
    void useLogin(AzureLogin* login);
    /// In place of a request. It is not retried, and its failure is not signalled.
    QFuture<Result<QList<ListedModel>>> list();

signals:
    /// Just before `finished`, if the server timed the request. A receiver must leave this client alone.
    void measured(const retort::Pace& pace);

private:
    void attempt();
    void tokenArrived(const Result<QString>& token);
    void transmit();
    void readAvailable();
    void responseEnded();
    void modelsListed();
    void deadlinePassed();
    void advance();
    void noteSilence();
    /// The request as it is sent now.
    RequestEncoder::Encoded outgoing();
    /// Changes the request as the server's refusal calls for. False if that leaves it the same.
    bool mend(const QList<Remedy>& remedies);
    void apply(const Remedy& remedy);
    void useFormat(const WireFormat& format);
    void askForCallAgain();
    void retryOrFail(const ServerFault& fault);
    void fail(const ModelError& error);
    void dropResponse();
    int status() const;

    const WireFormat* m_format;
    Endpoint m_endpoint;
    QNetworkAccessManager* m_network;
    QPointer<AzureLogin> m_login;
    QTimer m_nextAttempt;
    QTimer m_deadline;
    QTimer m_silence;
    bool m_reasoningWasRefused = false;
    QCache<QString, RequestEncoder> m_encoders{6}; ///< By system prompt, as the agents of a team take turns.

    std::optional<ModelRequest> m_request;
    SignedReasoning m_reasoning;
    bool m_dropsReasoning = false;
    ModelReply m_earlierAttempts;   ///< The text that was shown and the tokens that were used before a malformed call.
    bool m_breaksParagraph = false; ///< Between that text and the next.
    std::optional<Promise<Result<QList<ListedModel>>>> m_listing; ///< While the list is all that is wanted.
    QStringList m_listed;
    QString m_lastListed; ///< Where the next page of models starts.
    int m_retries = 0;
    int m_followUps = 0; ///< Mended requests, and further pages.
    bool m_silenceNoted = false;
    bool m_awaitsToken = false;
    bool m_tokenRenewed = false;
    Latest m_awaited; ///< A token, or what the server tells of the model.
    QNetworkReply* m_response = nullptr;
    std::unique_ptr<ReplyStream> m_stream; ///< Null while the server is asked for its models.
    QByteArray m_plainBody;                ///< Of an error or of the list of models.
};

} // namespace retort
