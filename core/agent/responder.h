#pragma once

#include "core/agent/chat_services.h"

namespace retort {

/// Gets one reply at a time from a chat's model, and holds it while it streams.
class Responder : public QObject {
    Q_OBJECT

public:
    explicit Responder(const ChatServices& services);

    /// The text and reasoning so far.
    const ModelReply& partial() const { return m_partial; }
    /// What is being waited for, if not the model's next word.
    const QString& waitingFor() const { return m_waitingFor; }

    /// Ends in `finished` or `failed`, never at once.
    void ask(const ModelOptions& options, const ModelRequest& request);
    void cancel();

signals:
    void progressed();
    void finished(const retort::ModelReply& reply);
    void failed(const retort::ModelError& error, const retort::ModelReply& partial);

private:
    void send(const ModelOptions& options, const QString& key, const ModelRequest& request);

    const ChatServices& m_services;
    ChatModel* m_model = nullptr;
    ModelOptions m_options;
    QString m_key;
    ModelReply m_partial;
    QString m_waitingFor;
    int m_serial = 0; ///< Tells the answer of the keychain to this request from one to a cancelled request.
    bool m_sent = false;
};

} // namespace retort
