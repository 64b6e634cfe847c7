#include "core/chat/sent_log/outgoing_text.h"
#include "core/base/json.h"

#include <QSet>
#include <QUrl>

namespace retort {
namespace {

constexpr qsizetype longestUnfolded = 512;
constexpr qsizetype shownOfFolded = 32;

bool isBase64(char each)
{
    return (each >= 'A' && each <= 'Z') || (each >= 'a' && each <= 'z') || (each >= '0' && each <= '9') ||
           each == '+' || each == '/' || each == '=';
}

/// What says what an object is comes before the rest, and long lists come last.
QList<JsonObject::Member> inReadingOrder(const JsonObject& object)
{
    static const QStringList first{"model", "role", "type", "name", "system", "instructions", "messages", "input"};
    QList<JsonObject::Member> members;
    std::ranges::copy(object, std::back_inserter(members));
    std::ranges::stable_sort(members, {}, [](const JsonObject::Member& member) {
        const QString& key = member.first;
        return first.contains(key) ? first.indexOf(key) : first.size() + (key == "tools");
    });
    return members;
}

/// `lead` is what stands before the value on its first line.
void addOutline(const Json& value, const QString& lead, int indent, QString& text)
{
    const QString margin(indent, ' ');
    const bool isItem = lead.endsWith("- ");
    const JsonObject object = value.toObject();
    const JsonArray array = value.toArray();
    if (object.isEmpty() && array.isEmpty()) {
        const QString plain = value.isString() ? value.toString() : QString::fromUtf8(value.dump());
        text += lead + (plain.contains('\n') ? ('\n' + plain).replace('\n', '\n' + margin) : plain) + '\n';
        return;
    }
    if (!isItem && !lead.isEmpty())
        text += lead.chopped(1) + '\n';
    QString start = isItem ? lead : margin;
    for (const auto& item : array)
        addOutline(item, std::exchange(start, margin) + "- ", indent + 2, text);
    for (const auto& [key, member] : inReadingOrder(object))
        addOutline(member, std::exchange(start, margin) + key + ": ", indent + 2, text);
}

} // namespace

QString OutgoingText::summary(const Outgoing& outgoing)
{
    qsizetype local = 0;
    qsizetype elsewhere = 0;
    for (const SentRequest& request : outgoing.requests) {
        if (request.purpose != SentRequest::Purpose::Models)
            ++(request.onThisMachine ? local : elsewhere);
    }
    QSet<QString> hosts;
    qsizetype calls = 0;
    qsizetype queries = 0;
    for (const OutgoingRun& run : outgoing.runs) {
        for (const Contact& contact : run.contacts) {
            if (contact.outcome == Contact::Outcome::Allowed)
                hosts << contact.address;
        }
        calls += run.toolUses.size();
        queries += run.queries.size() - std::ranges::count(run.queries, QString(), &QueryUse::address);
    }
    return tr("Requests to models elsewhere: %L1. To models on this machine: %L2. Hosts reached: %L3. Tool calls: %L4.")
               .arg(elsewhere)
               .arg(local)
               .arg(hosts.size())
               .arg(calls) +
           (queries > 0 ? ' ' + tr("Statements to databases: %L1.").arg(queries) : QString());
}

QString OutgoingText::timeOf(const QDateTime& time)
{
    return time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss");
}

QString OutgoingText::purposeOf(const SentRequest& request)
{
    const QStringList purposes{tr("Request for an answer"), tr("Request for a review"),
                               tr("Request for the next speaker"), tr("Request for a summary"),
                               tr("Question about the server's models")};
    QString text = purposes.value(int(request.purpose));
    if (!request.agent.isEmpty())
        text += " · " + request.agent;
    return request.attempt > 1 ? text + " · " + tr("Attempt %1").arg(request.attempt) : text;
}

QString OutgoingText::serverOf(const SentRequest& request)
{
    const QString server = request.url.section('/', 2, 2);
    if (!request.remoteHost.isEmpty())
        return tr("%1, through %2").arg(request.remoteHost, server);
    return request.onThisMachine ? tr("%1, on this machine").arg(server) : server;
}

QString OutgoingText::headOf(const SentRequest& request)
{
    QStringList lines{request.method + ' ' + request.url};
    lines << request.headers;
    if (request.keysInBody > 0)
        lines << QString() << tr("A key stood in the body. It was sent, and is removed only from this record.");
    return lines.join('\n');
}

QString OutgoingText::folded(const QByteArray& body)
{
    QByteArray text;
    for (const char* start = body.begin(); start != body.end();) {
        const char* end = std::max(std::find_if_not(start, body.end(), isBase64), start + 1);
        const qsizetype length = end - start;
        if (length > longestUnfolded)
            text.append(start, shownOfFolded)
                .append("⟦" + tr("%L1 more characters").arg(length - shownOfFolded).toUtf8() + "⟧");
        else
            text.append(start, length);
        start = end;
    }
    return QString::fromUtf8(text);
}

QString OutgoingText::outline(const QByteArray& body)
{
    const JsonObject object = Json::fromText(body).toObject();
    if (object.isEmpty())
        return folded(body);
    QString text;
    addOutline(object, {}, 0, text);
    return folded(text.toUtf8());
}

QString OutgoingText::outcomeOf(Contact::Outcome outcome)
{
    const QStringList outcomes{tr("%1 was reached."), tr("%1 was refused."), tr("%1 was blocked."),
                               tr("%1 was not reached, because the question about it went unanswered."),
                               tr("%1 was allowed, but could not be reached.")};
    return outcomes.value(int(outcome));
}

QString OutgoingText::describe(const QList<Contact>& contacts)
{
    QStringList lines;
    for (const Contact& contact : contacts)
        lines << (outcomeOf(contact.outcome).arg(contact.address) + ' ' + contact.detail).trimmed();
    return lines.join('\n');
}

QString OutgoingText::describe(const QList<ToolUse>& uses)
{
    QStringList calls;
    for (const ToolUse& use : uses) {
        const QString answer = use.outcome == ToolUse::Outcome::Ok ? tr("Result: %1") : tr("No result: %1");
        calls << (use.server.isEmpty() ? use.tool : use.tool + " (" + use.server + ')') + '\n' +
                     tr("Arguments: %1").arg(use.arguments) + '\n' + answer.arg(use.answer);
    }
    return calls.join("\n\n");
}

} // namespace retort
