#include "core/agent/context.h"

#include "core/agent/run_report.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace retort {
namespace {

constexpr int tokensPerMessage = 16;
constexpr int omissionTokens = 120;
constexpr int maxReplyTokens = 8192;
constexpr qsizetype longestReport = 16'000;
constexpr qsizetype shortestReport = 400;

/// Messages that are kept or left out together.
using Round = QList<Message>;

int tokensOf(const QJsonObject& json)
{
    return json.isEmpty() ? 0 : estimateTokens(QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

int tokensOf(const Round& round)
{
    int tokens = 0;
    for (const Message& message : round) {
        tokens += tokensPerMessage + estimateTokens(message.text) + estimateTokens(message.reply.text) +
                  tokensOf(message.reply.extras);
        for (const ToolCall& call : message.reply.calls)
            tokens += tokensPerMessage + estimateTokens(call.arguments) + tokensOf(call.extras);
    }
    return tokens;
}

Message said(const QString& text)
{
    return {.role = Message::Role::User, .text = text};
}

Round userRound(const UserMessage& message, qsizetype reportLength)
{
    QStringList parts;
    for (const auto& [file, firstLines, profile] : message.attachments) {
        parts << QString("Attached file: %1 (%2 bytes).").arg(file.path, QString::number(file.size));
        if (!firstLines.isEmpty() && reportLength / message.attachments.size() >= shortestReport)
            parts.last() += " It begins with this data:\n" + fenced(firstLines);
    }
    parts << message.text;
    return {said(parts.join("\n\n").trimmed())};
}

Round replyRound(ModelReply reply, const QList<Cell>& cells, bool withTools, qsizetype reportLength)
{
    // A call whose proposal is missing from a damaged log would go unanswered.
    reply.calls.removeIf([&](const ToolCall& call) {
        return !withTools ||
               std::ranges::none_of(cells, [&](const Cell& cell) { return cell.proposal->callId == call.id; });
    });
    if (reply.ending != ModelReply::Ending::Complete && !reply.text.trimmed().isEmpty())
        reply.text += "\n[This reply was cut off, and none of it was run.]";

    Round results;
    for (const Cell& cell : cells) {
        const QString report = runReport(cell, reportLength / cells.size());
        const QString& callId = cell.proposal->callId;
        if (withTools && !callId.isEmpty()) {
            const bool failed = !cell.result || cell.result->output.status != RunStatus::Ok;
            results.append({.role = Message::Role::Tool, .text = report, .callId = callId, .failed = failed});
            continue;
        }
        if (!callId.isEmpty())
            reply.text = (reply.text + "\n\n" + fenced(cell.proposal->code, cell.proposal->language)).trimmed();
        results.append(said(QString("Code block %1: ").arg(results.size() + 1) + report));
    }
    if (reply.text.trimmed().isEmpty() && reply.calls.isEmpty())
        return {};
    return Round{{.role = Message::Role::Assistant, .reply = reply}} + results;
}

Round roundOf(const ChatLog& log, const Entry& entry, bool withTools, qsizetype reportLength)
{
    if (const auto* message = entry.as<UserMessage>())
        return userRound(*message, reportLength);
    if (const auto* reply = entry.as<Reply>())
        return replyRound(reply->content, log.cellsOf(entry.id), withTools, reportLength);
    if (const auto* notice = entry.as<Notice>(); notice && notice->kind == Notice::Kind::StateLost)
        return {said("[Note: " + notice->text + " Define again whatever variables you need.]")};
    if (const auto* proposal = entry.as<Proposal>(); proposal && proposal->byUser()) {
        return {said("[Note: the user ran this code themselves.]\n" +
                     fenced(clipMiddle(proposal->code, reportLength), proposal->language) + '\n' +
                     runReport(log.cell(entry.id), reportLength))};
    }
    return {};
}

Message omissionNote(const ChatLog& log, EntryId lastLeftOut)
{
    QStringList files;
    for (const Entry& entry : log.entries()) {
        if (const auto* message = entry.as<UserMessage>(); message && entry.id <= lastLeftOut) {
            for (const Attachment& attachment : message->attachments)
                files << attachment.file.path;
        }
    }
    return said("[Earlier parts of this chat are left out to fit your context.]" +
                (files.isEmpty() ? QString() : " Files attached there: " + files.join(", ").right(80)));
}

} // namespace

int estimateTokens(QStringView text)
{
    qint64 thirds = 0;
    for (const QChar character : text) {
        const bool inWord = character.unicode() < 128 && (character.isLetter() || character == ' ');
        thirds += inWord ? 1 : character.isPunct() && character.unicode() < 128 ? 2 : 3;
    }
    return int((thirds + 2) / 3);
}

int estimateTokens(const ModelRequest& request)
{
    int tokens = estimateTokens(request.system) + tokensOf(request.messages);
    for (const ToolSpec& tool : request.tools)
        tokens += estimateTokens(tool.description) + tokensOf(tool.parameters);
    return tokens;
}

Result<ModelRequest> buildRequest(const ChatLog& log, const QString& system, const QList<ToolSpec>& tools,
                                  int windowTokens)
{
    ModelRequest request{
        .system = system, .tools = tools, .maxOutputTokens = std::min(windowTokens / 4, maxReplyTokens)};
    int room = windowTokens - request.maxOutputTokens - estimateTokens(request) - omissionTokens;

    // The same length for every round keeps the start of the request stable, which servers cache.
    const qsizetype reportLength = std::clamp<qsizetype>(room / 2, shortestReport, longestReport);
    QMap<EntryId, Round> kept;
    const auto keep = [&](const Entry& entry, qsizetype leastLength) {
        for (qsizetype length = reportLength; length >= leastLength; length /= 2) {
            const Round round = roundOf(log, entry, !tools.isEmpty(), length);
            if (const int tokens = tokensOf(round); tokens <= room) {
                room -= tokens;
                kept.insert(entry.id, round);
                return true;
            }
        }
        return false;
    };

    const QList<Entry>& entries = log.entries();
    const auto task = std::find_if(entries.crbegin(), entries.crend(), [](const Entry& entry) {
        return entry.as<UserMessage>() && !entry.as<UserMessage>()->text.isEmpty();
    });
    if (task != entries.crend() && !keep(*task, shortestReport / 2)) {
        return failure(QCoreApplication::translate(
                           "Context", "The message does not fit the model's context of %1 tokens. Shorten it, attach "
                                      "long text as a file, or raise the context size in the chat's settings.")
                           .arg(windowTokens));
    }

    bool haveReply = false;
    for (auto entry = entries.crbegin(); entry != entries.crend(); ++entry) {
        if (entry != task && !keep(*entry, haveReply ? reportLength : shortestReport / 2)) {
            Round note{omissionNote(log, entry->id)};
            // The latest code is too long to repeat, but the model still needs to hear how it went.
            const QList<Cell> cells = haveReply ? QList<Cell>() : log.cellsOf(entry->id);
            if (const Round outcome{said(cells.isEmpty() ? QString() : runReport(cells.last(), shortestReport))};
                !cells.isEmpty() && tokensOf(outcome) <= room)
                note += outcome;
            kept.insert(entry->id, note);
            break;
        }
        haveReply = haveReply || entry->as<Reply>();
    }
    for (const Round& round : std::as_const(kept))
        request.messages += round;
    // A request that ends with the model's own words is refused by some servers and continued by others.
    if (request.messages.isEmpty() || request.messages.last().role == Message::Role::Assistant)
        request.messages.append(said("Please continue."));
    return request;
}

} // namespace retort
