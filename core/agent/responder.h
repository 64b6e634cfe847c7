#pragma once

#include "core/agent/chat_services.h"
#include "core/agent/next_step.h"

namespace retort {

class SentLog;

/// Gets one reply at a time from a chat's model, and holds it while it streams.
class Responder : public QObject {
    Q_OBJECT

public:
    /// Every request is kept in `chatFolder`.
    Responder(const ChatServices& services, const QString& chatFolder);
    ~Responder() override;

    SentLog& sentLog() const { return *m_sentLog; }

    /// The text and reasoning so far.
    const ModelReply& partial() const { return m_partial; }
    /// What is being waited for, if not the model's next word.
    const QString& waitingFor() const { return m_waitingFor; }

    /// Ends in `finished` or `failed`, never at once.
    void ask(const ModelOptions& options, const ModelRequest& request, const step::AskModel& why = {});
    void cancel();

signals:
    void progressed();
    void finished(const retort::ModelReply& reply);
    void failed(const retort::ModelError& error, const retort::ModelReply& partial);

private:
    void send(const ModelOptions& options, const QString& key, const ModelRequest& request);
    void keep(const WireRequest& wire);

    const ChatServices& m_services;
    std::unique_ptr<SentLog> m_sentLog;
    step::AskModel m_why;
    int m_attempts = 0;
    ChatModel* m_model = nullptr;
    ModelOptions m_options;
    QString m_key;
    ModelReply m_partial;
    QString m_waitingFor;
    int m_serial = 0; ///< Tells the answer of the keychain to this request from one to a cancelled request.
    bool m_sent = false;
};

} // namespace retort
