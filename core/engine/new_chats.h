#pragma once

#include "core/engine/engine.h"

namespace retort {

/// Starts chats for a person, and decides which model a chat without one gets: the one in the settings, else one that
/// was found on this computer.
class NewChats : public QObject {
public:
    explicit NewChats(Engine& engine) : m_engine(engine) {}

    /// The stored settings of new chats as the command line changes them. Each change holds until the user changes that
    /// setting, and none is stored.
    void useOptions(const ChatSettings& withOptions);
    /// What a new chat starts with.
    ChatSettings settings() const;

    ChatSession& start();
    /// A chat that works in the user's folder. Fails for one that may not be shared or cannot be opened.
    Result<ChatSession*> startIn(const QString& folder);

    /// Looks for a model that needs no setting up. It is not stored, since it may be gone by the next start.
    QFuture<bool> findModel();
    /// With the model that was found, if they have none.
    ChatSettings withFoundModel(ChatSettings settings) const;
    /// Does nothing to a chat that has a model.
    void giveModelTo(ChatSession& chat) const;
    /// Makes it the model of new chats, unless they have one.
    Result<> setFirstModel(const ModelOptions& model);
    /// For the chat in view, after the settings of new chats were changed from `before`. If it has not begun it takes
    /// them all, and else only a change of model.
    void passOnChanges(const ChatSettings& before, ChatSession& chat) const;

private:
    Engine& m_engine;
    std::optional<ModelOptions> m_found;
    ChatSettings m_withoutOptions;
    ChatSettings m_withOptions;
};

} // namespace retort
