#pragma once

#include "core/files/blob_store.h"
#include "core/files/secret_mask.h"
#include "core/session/job.h"
#include "core/session/model_fit.h"
#include "core/session/responder.h"

namespace retort {

/// Asks a chat's model for one answer, and logs it: a reply, a verdict, the next speaker or a summary. A server that is
/// not known yet is first asked about its model.
class ModelTurn : public Job {
    Q_OBJECT

public:
    /// `offered` has the sandbox, the tools and the instructions.
    ModelTurn(StoredChat& chat, ModelFit& fit, Responder& responder, BlobStore blobs, step::AskModel ask,
              PromptInputs offered, SecretMask secrets);

    void cancel() override { m_responder.cancel(); }
    void abandon() override;

private:
    void begin();
    Result<> request(const PromptInputs& inputs);
    void stopIfLooping();
    void onAnswered(ModelReply answer);
    void appendReply(const ModelReply& content);
    void appendPick(const ModelReply& answer);
    void appendSummary(const ModelReply& answer);
    void onFailed(const ModelError& error, const ModelReply& partial);

    StoredChat& m_chat;
    ModelFit& m_fit;
    Responder& m_responder;
    BlobStore m_blobs;
    step::AskModel m_asking;
    PromptInputs m_offered;
    SecretMask m_secrets;
    ModelFit::Attempt m_attempt;
    Told m_told;
    std::optional<ModelReply> m_beforeLoop; ///< Of a reply that is being stopped for repeating itself.
};

} // namespace retort
