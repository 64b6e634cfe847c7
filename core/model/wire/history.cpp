#include "core/model/wire/history.h"

#include "core/model/wire/json_text.h"

#include <QRegularExpression>

namespace retort {
namespace {

using Role = Message::Role;

// The texts in this file are read by the model, so they are not translated.

bool isBlank(QStringView text)
{
    return text.trimmed().isEmpty();
}

QString joined(const QString& first, const QString& second)
{
    return isBlank(first) ? second : isBlank(second) ? first : first + "\n\n" + second;
}

QString validArguments(const QString& arguments)
{
    constexpr qsizetype shownLength = 2000;
    // Written anew even when they parse, because our parser lets through more than a server's does.
    if (const Json parsed = Json::fromText(arguments.toUtf8()); parsed.isObject())
        return jsonText(parsed);
    return jsonText(isBlank(arguments) ? JsonObject() : JsonObject{{"invalid_json", arguments.left(shownLength)}});
}

QString validName(const QString& name)
{
    // By way of Latin-1, because patterns match nothing in text with half a character.
    static const QRegularExpression unusable("[^A-Za-z0-9_-]");
    return name.isEmpty() ? QString("unnamed") : QString::fromLatin1(name.left(64).toLatin1()).replace(unusable, "_");
}

/// Code that draws the same chart again and again would otherwise pass every limit on pictures.
/// The first copy is the one that stays, since what was sent must not change.
QList<Message> withEachPictureOnce(QList<Message> messages, QSet<QByteArray>& seen)
{
    for (Message& message : messages) {
        for (const Image& image : std::exchange(message.images, {})) {
            if (!seen.contains(image.data))
                message.images << image;
            else
                message.text = joined(message.text, "(A picture is the same as an earlier one, and is not repeated.)");
            seen << image.data;
        }
    }
    return messages;
}

class HistoryWriter {
public:
    HistoryWriter(QString issuer, CallIds& ids, bool continues)
        : m_issuer(std::move(issuer)), m_ids(ids), m_continues(continues)
    {
    }

    void addUser(const QString& text, const QList<Image>& images = {})
    {
        if (isBlank(text) && images.isEmpty())
            return;
        if (!endsWith(Role::User))
            m_messages << Message{.role = Role::User};
        m_messages.last().text = joined(m_messages.last().text, isBlank(text) ? "(A picture.)" : text);
        m_messages.last().images << images;
    }

    /// `following` holds the messages up to the next reply; the results among them are taken out.
    void addReply(ModelReply reply, QList<Message>& following)
    {
        if (isBlank(reply.text) && reply.calls.isEmpty())
            return;
        if (m_messages.isEmpty() && !m_continues)
            addUser("(Earlier messages are left out.)");
        if (endsWith(Role::Assistant))
            reply.text = joined(m_messages.takeLast().reply.text, reply.text);

        const bool foreign = reply.issuer != m_issuer;
        if (foreign)
            reply.extras = {};
        QList<Message> results;
        for (ToolCall& call : reply.calls) {
            Message result = takeResult(following, call.id);
            constexpr qsizetype longestPortableId = 40;
            call.id = result.callId = m_ids.claim(foreign && call.id.size() > longestPortableId ? QString() : call.id);
            call.name = validName(call.name);
            call.arguments = validArguments(call.arguments);
            if (foreign)
                call.extras = {};
            results << result;
        }
        m_messages << Message{.role = Role::Assistant, .reply = reply} << results;
    }

    QList<Message> finish()
    {
        if (m_messages.isEmpty() || endsWith(Role::Assistant))
            addUser("Continue.");
        return m_messages;
    }

private:
    bool endsWith(Role role) const { return !m_messages.isEmpty() && m_messages.last().role == role; }

    static Message takeResult(QList<Message>& messages, const QString& callId)
    {
        for (qsizetype i = 0; i < messages.size(); ++i) {
            if (messages[i].role == Role::Tool && messages[i].callId == callId) {
                Message result = messages.takeAt(i);
                if (isBlank(result.text))
                    result.text = "(No output.)";
                return result;
            }
        }
        return {.role = Role::Tool, .text = "This call has no result.", .failed = true};
    }

    QString m_issuer;
    CallIds& m_ids;
    bool m_continues;
    QList<Message> m_messages;
};

} // namespace

QString CallIds::claim(const QString& wanted)
{
    static const QRegularExpression usable(R"(\A[A-Za-z0-9_-]+\z)");
    QString id = usable.match(wanted).hasMatch() ? wanted : QString();
    // Nine letters and digits, which is all that Mistral's templates accept.
    while (id.isEmpty() || m_used.contains(id))
        id = "call" + QString::number(++m_invented).rightJustified(5, '0');
    m_used.insert(id);
    return id;
}

bool StrictHistory::canBreakBetween(const Message& last, const Message& first)
{
    return last.role != Role::Assistant && !isBlank(last.text) && first.role == Role::Assistant &&
           (!isBlank(first.reply.text) || !first.reply.calls.isEmpty());
}

QList<Message> StrictHistory::next(const QList<Message>& messages)
{
    HistoryWriter writer(m_issuer, m_ids, std::exchange(m_hasBegun, true));
    for (qsizetype next = 0; next < messages.size();) {
        const Message* assistant = messages[next].role == Role::Assistant ? &messages[next++] : nullptr;
        QList<Message> following;
        while (next < messages.size() && messages[next].role != Role::Assistant)
            following << messages[next++];
        if (assistant)
            writer.addReply(assistant->reply, following);
        // A result whose call is gone is still worth telling.
        for (const Message& message : std::as_const(following))
            writer.addUser(message.text, message.images);
    }
    return withEachPictureOnce(writer.finish(), m_pictures);
}

QList<Message> withImagesFromUser(const QList<Message>& history)
{
    QList<Message> moved;
    Message bearer{.text = "(The pictures that the code showed.)"};
    const auto addBearer = [&] {
        if (!bearer.images.isEmpty())
            moved << bearer;
        bearer.images.clear();
    };
    for (Message message : history) {
        if (message.role == Role::Tool) {
            bearer.images << std::exchange(message.images, {});
        } else if (message.role == Role::Assistant) {
            addBearer();
        } else if (!bearer.images.isEmpty()) {
            message.text = joined(bearer.text, message.text);
            message.images = std::exchange(bearer.images, {}) + message.images;
        }
        moved << message;
    }
    addBearer();
    return moved;
}

QList<Message> withReplyAfterResults(const QList<Message>& history, const Endpoint& endpoint)
{
    static const QRegularExpression mistral("(mi[sx]|minis|magis|devs|codes|pix)tral",
                                            QRegularExpression::CaseInsensitiveOption);
    if (endpoint.takesUserAfterResult && !(endpoint.baseUrl.host() + ' ' + endpoint.model).contains(mistral))
        return history;
    QList<Message> spaced;
    for (const Message& message : history) {
        if (message.role == Role::User && !spaced.isEmpty() && spaced.last().role == Role::Tool)
            spaced << Message{.role = Role::Assistant, .reply = {.text = "I have the results."}};
        spaced << message;
    }
    return spaced;
}

} // namespace retort
