#pragma once

#include "core/session/chat_sandbox.h"
#include "core/session/stored_chat.h"

namespace retort {

enum class Grant { Host, Tool };

/// For a tool, ThisRun allows the one call.
enum class Answer { No, ThisRun, ThisChat, Always };

/// What a chat's code may do. It joins the grants of the chat, of the settings and of the audience, keeps the sandbox
/// in step with them, and takes the user's answers to the sandbox's questions.
class Permissions : public QObject {
    Q_OBJECT

public:
    Permissions(StoredChat& chat, ChatSandbox& sandbox, Settings& settings);

    const Audience& audience() const { return m_audience; }
    void setAudience(const Audience& audience);

    /// Whether the model's code is run, and whether the user is asked first.
    Policy::Consent consent() const;

    /// All that needs no question.
    QStringList granted(Grant kind) const;
    void setForChat(Grant kind, QStringList grants);
    Result<> setForAllChats(Grant kind, QStringList grants);

    /// Of the settings' connections, or of one that --connect names. It replaces a grant of the same name.
    void grantDatabase(const DatabaseGrant& grant);
    void revokeDatabase(const QString& name);

    void answerHost(const QString& address, Answer answer);
    void answerTool(qint64 question, Answer answer);
    /// For that one statement.
    void answerWrite(qint64 question, bool allow);

signals:
    void changed();

private:
    bool grantForGood(Grant kind, const QString& grant, Answer answer);
    void exchangeDatabase(const QString& name, const std::optional<DatabaseGrant>& grant);
    void apply();

    StoredChat& m_chat;
    ChatSandbox& m_sandbox;
    Settings& m_settings;
    Audience m_audience;
};

/// The grants that would let the run reach what it gave up waiting for.
QStringList missingGrants(const RunResult& result);

} // namespace retort
