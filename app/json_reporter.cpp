#include "app/reporter.h"
#include "app/run_event.h"
#include "app/terminal.h"
#include "core/agent/team_talk.h"
#include "core/base/json.h"
#include "core/chat/entry_json.h"
#include "core/chat/figures/traced_numbers.h"

namespace retort {
namespace {

/// These events are a public contract: add fields, never rename or remove them.
class JsonReporter : public Reporter {
public:
    void chat(const ChatSession& session) override
    {
        m_session = &session;
        printJson({{"type", "chat"}, {"id", session.info().id}, {"work_dir", session.folders().workspace}});
    }

    void streaming(const QString&, const QString&) override {}
    void starting(const Cell&) override {}

    void reply(const ChatLog& log, EntryId id) override
    {
        const Reply& reply = *log.entry(id)->as<Reply>();
        static const EnumNames<Verdict> verdictNames{{"approve", "revise", "unclear"}};
        const QString& text = reply.content.text;
        const bool complete = reply.content.ending == ModelReply::Ending::Complete;
        JsonArray numbers;
        for (const TracedNumber& number : traceNumbers(log, id))
            numbers.append(JsonObject{{"text", number.figure.text}, {"traced", number.isTraced()}});
        JsonObject event{{"type", "message"},  {"agent", reply.agent.isEmpty() ? "assistant" : reply.agent},
                         {"text", text},       {"complete", complete},
                         {"numbers", numbers}, {"chat_tokens", log.tokensUsed()}};
        if (reply.reviews)
            event["verdict"] = verdictNames.nameOf(verdictIn(text));
        if (!text.isEmpty() || !complete)
            printJson(event);
    }

    void run(const Cell& cell, const PicturePaths& pictures) override
    {
        // The output is masked already.
        JsonObject event = runEvent(cell, pictures);
        if (m_session)
            event["code"] = m_session->sandbox().credentials().mask().applied(cell.code());
        printJson(event);
    }

    void notice(const QString& text) override { printJson({{"type", "notice"}, {"text", text}}); }
    void end(const QString& reason) override { printJson({{"type", "end"}, {"reason", reason}}); }

private:
    const ChatSession* m_session = nullptr;
};

} // namespace

std::unique_ptr<Reporter> makeJsonReporter()
{
    return std::make_unique<JsonReporter>();
}

} // namespace retort
