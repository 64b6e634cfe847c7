#pragma once

#include "core/base/json.h"
#include "core/model/conversation.h"

#include <functional>

namespace retort {

struct ResponseRequest;

/// A response object as it grows, and the events that tell of each change.
class ResponseDocument {
public:
    using Sink = std::function<void(const QByteArray& event)>;

    ResponseDocument(const ResponseRequest& request, const QString& model, QString containerId, Sink sink);

    QString id() const { return m_fields["id"].toString(); }
    JsonObject json() const;

    void begin();
    /// Takes all that the message under way has said so far.
    void showText(const QString& text);
    void endMessage();
    void beginRun(const QString& code);
    /// `fields` are Retort's own additions to the item.
    void endRun(bool succeeded, const QString& logs, const JsonObject& fields);
    bool hasOpenRun() const { return m_open["type"] == "code_interpreter_call"; }
    /// The next message cites it.
    void addFile(const QString& fileId, const QString& name, qint64 bytes);
    void count(const Usage& usage);
    /// `fields` are laid over the response: its error, or why it is incomplete.
    void end(const QString& status, const JsonObject& fields = {});

private:
    void announce(const QString& type, JsonObject event);
    void announceText(const QString& type, JsonObject event);
    void openItem(const JsonObject& item);
    void closeItem(const QString& status);

    Sink m_sink;
    QString m_containerId;
    JsonObject m_fields;
    JsonArray m_output;
    JsonObject m_open; ///< The item under way, if any.
    QString m_text;
    QMap<QString, JsonObject> m_files; ///< The latest version of each name.
    QStringList m_uncited;
    qint64 m_inputTokens = 0;
    qint64 m_outputTokens = 0;
    qint64 m_cachedTokens = 0;
    int m_sequence = 0;
};

} // namespace retort
