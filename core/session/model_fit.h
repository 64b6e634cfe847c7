#pragma once

#include "core/agent/briefing.h"
#include "core/agent/round_cache.h"
#include "core/session/chat_services.h"
#include "core/session/stored_chat.h"

namespace retort {

/// How a chat's requests must be shaped for its models: tools or fences, the window, and pictures. That comes from the
/// settings, from what a server says of its model, and from the requests that it has refused.
class ModelFit {
    Q_DECLARE_TR_FUNCTIONS(retort::ModelFit)

public:
    /// A request that was made.
    struct Attempt {
        ModelOptions model;
        std::optional<ProposalMode> mode; ///< Nothing when the answer may not propose code.
        int tokens = 0;
        qsizetype pictures = 0;
    };

    ModelFit(StoredChat& chat, const ChatServices& services) : m_chat(chat), m_services(services) {}

    /// Adds the agent's settings, and what is known of its model, to what the chat offers.
    PromptInputs inputsFor(const QString& agent, PromptInputs offered = {}) const;

    ModelFacts factsOf(const ModelOptions& model) const { return m_services.facts->of(model); }
    bool needsFacts(const ModelOptions& model) const;
    void learn(const ModelOptions& model, const ModelFacts& facts);
    /// Returns whether the request is worth making again, as it will now be shaped.
    bool learnFromFailure(const Attempt& attempt, ModelError::Kind kind);
    void noteAnswer() { m_overflows = 0; }
    void forgetOverflow() { m_provenTooLarge = 0; }
    RoundCache& roundsOf(const QString& agent) { return m_rounds[agent]; }

private:
    ChatSettings settingsOf(const QString& agent) const;

    StoredChat& m_chat;
    const ChatServices& m_services;
    EntryId m_turnOfFacts = 0;        ///< The start of the turn in which a server was last asked about its model.
    QList<ModelOptions> m_askedAbout; ///< In that turn.
    QList<ModelOptions> m_refuseTools;
    QList<ModelOptions> m_refusePictures;
    QList<ModelOptions> m_takeFewPictures;
    int m_provenTooLarge = 0; ///< The size of the last request that the server refused as too long.
    int m_overflows = 0;
    QHash<QString, RoundCache> m_rounds; ///< By agent.
};

} // namespace retort
