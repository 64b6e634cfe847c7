#include "app/commands.h"
#include "app/run_event.h"
#include "app/shared_options.h"
#include "app/stored_chats.h"
#include "app/terminal.h"
#include "core/base/folders.h"
#include "core/chat/entry_json.h"
#include "core/chat/sent_log/outgoing_text.h"
#include "core/chat/sent_log/sent_file.h"
#include "core/chat/sent_log/sent_log.h"
#include "core/runtime/services/databases/query_words.h"

namespace retort {
namespace {

void printRequest(bool asJson, const SentRequest& request, const QByteArray& body)
{
    if (asJson) {
        JsonObject event = toJson(request);
        event["type"] = "request";
        event["body"] = QString::fromUtf8(body);
        return printJson(event);
    }
    printOut('\n' + OutgoingText::timeOf(request.time) + "  " + OutgoingText::purposeOf(request) + "  " +
             OutgoingText::serverOf(request) + '\n' + OutgoingText::headOf(request) + "\n\n" +
             OutgoingText::folded(body) + '\n');
}

void printReach(bool asJson, const OutgoingRun& run)
{
    if (!asJson) {
        QStringList parts{OutgoingText::timeOf(run.time), OutgoingText::describe(run.contacts),
                          OutgoingText::describe(run.toolUses), listQueries(run.queries)};
        parts.removeAll(QString());
        return printOut('\n' + parts.join('\n') + '\n');
    }
    const QString time = run.time.toUTC().toString(Qt::ISODateWithMs);
    for (const Contact& contact : run.contacts) {
        printJson({{"type", "contact"},
                   {"time", time},
                   {"address", contact.address},
                   {"outcome", contactNames.nameOf(contact.outcome)},
                   {"detail", contact.detail}});
    }
    for (const QueryUse& use : run.queries) {
        JsonObject event{{"type", "query"}, {"time", time}};
        for (const auto& [key, value] : queryJson(use))
            event.insert(key, value);
        printJson(event);
    }
    for (const ToolUse& use : run.toolUses) {
        printJson({{"type", "tool_call"},
                   {"time", time},
                   {"server", use.server},
                   {"tool", use.tool},
                   {"arguments", use.arguments},
                   {"outcome", toolUseNames.nameOf(use.outcome)},
                   {"answer", use.answer}});
    }
}

Result<> showSent(const CommandLine& line, const ChatStore& store)
{
    const Result<ChatInfo> chat = store.info(line.operands().last());
    if (!chat)
        return failure(chat.error());
    const QString folder = ChatFolders(folders::data(), *chat).own;
    const bool asJson = line.has("json");
    return readOutgoing(store, chat->id, folder).transform([&](const Outgoing& outgoing) {
        if (!asJson)
            printOut(OutgoingText::summary(outgoing) + '\n');
        for (const QString& note : outgoing.notes)
            asJson ? printJson({{"type", "notice"}, {"text", note}}) : printOut(note + '\n');
        QList<OutgoingRun> runs = outgoing.runs;
        const auto print = [&](const SentRequest& request, const auto& body) {
            while (!runs.isEmpty() && runs.first().time <= request.time)
                printReach(asJson, runs.takeFirst());
            printRequest(asJson, request, body());
        };
        // Each request repeats the chat so far, so all of them whole grow with the square of its length.
        SentLog::visit(folder, print,
                       asJson || line.has("whole") ? SentLog::Bodies::Whole : SentLog::Bodies::WithoutRepeats);
        for (const OutgoingRun& run : std::as_const(runs))
            printReach(asJson, run);
    });
}

int printSent(const CommandLine& line)
{
    if (line.operands().size() != 1)
        return refuseOperands(line);
    return readHistory([&](const OpenChats& chats) { return showSent(line, chats.store()); });
}

} // namespace

Command chatsSentCommand()
{
    const QList<Option> own{{"whole", {}, CommandLine::tr("Also print the long parts that a request repeats")}};
    return {.name = "chats sent",
            .forms = {{"ID", CommandLine::tr("Show what the chat has sent to models, hosts, tools and databases")}},
            .options = own + SharedOptions::output(),
            .run = printSent};
}

} // namespace retort
