#include "tests/fuzz/properties/random_chat.h"
#include "core/base/json.h"
#include "core/session/file_views.h"
#include "tests/support/outputs.h"

#include "core/agent/proposals.h"
#include "core/agent/system_prompt.h"
#include "core/base/text.h"
#include "core/chat/entry_json.h"
#include "tests/fuzz/promises.h"
#include "tests/fuzz/targets/reply_reading.h"
#include "tests/support/scripted_stream.h"

namespace retort::testing {
namespace {

using Purpose = step::AskModel::Purpose;

Team teamFrom(Dice& dice)
{
    Team team{.name = "Team",
              .agents = {{.name = "Coder"},
                         {.name = "Planner", .part = Agent::Part::Speaks},
                         {.name = "Admin", .part = Agent::Part::Picks}},
              .turns = Team::Turns(dice.below(3)),
              .maxRounds = 1 + dice.below(8),
              .humanInput = Team::HumanInput(dice.below(3)),
              .runsCode = !dice.oneIn(6)};
    if (dice.oneIn(2))
        team.agents << Agent{.name = "Critic", .part = Agent::Part::Reviews};
    if (dice.oneIn(3))
        team.tasks = {{"Coder", "Count."}, {"Planner", "Report."}};
    return team;
}

/// A call as a confused model or a careless server makes it.
JsonObject oddCall(Provider provider, Dice& dice)
{
    const auto id = dice.pick<QString>({"", "c0_0", "functions.run:0", "call00001", QString(70, 'x')});
    const auto name =
        dice.pick<QString>({"execute_code", "execute_code", "", "run code!", "x" + QString("😀").repeated(50)});
    const auto arguments = dice.pick<QString>(
        {"", "[1]", "{\"code\":", "{\"code\":7}", R"({"code":"'\ud83d'"})", "{" + QString("😀").repeated(1100)});
    if (provider == Provider::Anthropic) {
        const JsonObject block{{"type", "tool_use"}, {"id", id}, {"name", name}, {"input", arguments}};
        return {{"type", "content_block_start"}, {"index", 9}, {"content_block", block}};
    }
    const JsonObject call{{"type", "function_call"}, {"call_id", id}, {"name", name}, {"arguments", arguments}};
    if (provider == Provider::Responses)
        return {{"type", "response.completed"}, {"response", JsonObject{{"output", JsonArray{call, call, call}}}}};
    return {{"tool_calls", JsonArray{JsonObject{{"index", 9}, {"id", id}, {"function", call}}}}};
}

} // namespace

Endpoint RandomChat::endpointOf(int server)
{
    const QString origin = QString("http://server%1.test").arg(server);
    return {.baseUrl = QUrl(origin), .model = server < servers / 2 ? "m" : "claude", .issuer = origin};
}

RandomChat::RandomChat(Dice& dice, const BlobStore& blobs, Judge judge)
    : m_dice(dice), m_blobs(blobs), m_judge(std::move(judge))
{
    changeSettings();
}

void RandomChat::takeStep()
{
    const Step next = nextStep(m_log, m_policy);
    if (m_dice.oneIn(50))
        crash();
    else if (m_dice.oneIn(25))
        changeSettings();
    else if (const auto* follows = std::get_if<step::Append>(&next))
        m_log.append(follows->entry);
    else if (const auto* wait = std::get_if<step::WaitForUser>(&next))
        review(wait->proposal);
    else if (const auto* start = std::get_if<step::Run>(&next))
        run(start->proposal);
    else if (const auto* why = std::get_if<step::AskModel>(&next))
        ask(*why);
    else
        actAsUser();
}

void RandomChat::changeSettings()
{
    using enum Policy::Consent;
    ChatSettings& settings = m_inputs.settings;
    m_server = m_dice.below(servers);
    settings.mode = m_dice.oneIn(4) ? ProposalMode::Fences : ProposalMode::Tools;
    settings.lastMessages = m_dice.oneIn(5) ? 1 + m_dice.below(6) : 0;
    settings.team = m_dice.oneIn(3) ? std::optional(teamFrom(m_dice)) : std::nullopt;
    m_inputs.windowTokens = m_dice.pick<int>({1500, 2048, 3000, 4096, 8192, 128'000});
    m_inputs.seesPictures = !m_dice.oneIn(3);
    m_policy = {.consent = m_dice.pick<Policy::Consent>({Ask, Ask, Ask, Automatic, Automatic, Never}),
                .maxSteps = 2 + m_dice.below(10),
                .languages = QStringList{"python"},
                .team = settings.team,
                .userIsThere = !m_dice.oneIn(4)};
    if (settings.team && !settings.team->runsCode)
        m_policy.consent = Never;
    m_inputs.sandbox =
        m_policy.consent == Never ? std::nullopt : std::optional(KernelInfo{.languages = {{"python", "3.13"}}});
}

QString RandomChat::text()
{
    return m_dice.prose(m_dice.oneIn(8) ? 700 : 12);
}

FileVersion RandomChat::picture()
{
    const QByteArray png = QByteArray("\x89PNG\r\n\x1a\n") + QByteArray(16, '\0');
    const QByteArray jpeg = QByteArray("\xff\xd8\xff\xe0") + QByteArray(20, '\0');
    const auto content = m_dice.pick<QByteArray>({png, png, png + "2", png + "3", jpeg, "GIF89a" + png, "<svg/>"});
    return {QString("📈").repeated(m_dice.below(60)) + "a.png", m_blobs.put(content).value_or(QString()),
            content.size()};
}

void RandomChat::actAsUser()
{
    const int choice = m_dice.below(14);
    if (choice == 0) {
        m_log.append(Resume{});
    } else if (choice == 1) {
        m_log.append(Proposal{.language = "python", .code = text()});
    } else if (choice == 2) {
        m_log.append(Notice{Notice::Kind(m_dice.below(5)), "The variables are gone."});
    } else if (choice == 3 && m_policy.team) {
        m_log.append(Handover{m_dice.pick<QString>({"Coder", "Planner"})});
    } else if (choice == 4 && !m_log.entries().isEmpty()) {
        // Editing a message.
        if (const Entry earlier = m_dice.pick(m_log.entries()); earlier.as<UserMessage>()) {
            m_log = m_log.before(earlier.id);
            m_log.append(UserMessage{"Rather this."});
        }
    } else if (choice == 5 && !m_log.entries().isEmpty()) {
        // Undoing a run.
        if (const Entry earlier = m_dice.pick(m_log.entries()); earlier.as<RunStart>())
            m_log.append(Restored{m_log.append(Restore{earlier.as<RunStart>()->proposal}), {"One file was left."}});
    } else {
        UserMessage message{m_dice.oneIn(8) ? QString() : withUnixLineEnds("Ask" + text()).trimmed()};
        while (m_dice.oneIn(3))
            message.attachments << Attachment{picture()};
        m_log.append(message);
    }
}

void RandomChat::review(EntryId proposal)
{
    using enum Decision::Verdict;
    const int choice = m_dice.below(10);
    if (choice == 0)
        endTurn(TurnEnd::Reason::Interrupted);
    else if (choice == 1)
        m_log.append(UserMessage{"Never mind."});
    else if (choice == 2)
        m_log.append(Proposal{.language = "python", .code = "df.shape"});
    else if (choice == 3)
        m_log.append(Decision{.proposal = proposal, .verdict = Declined, .reason = text()});
    else if (choice == 4)
        m_log.append(Decision{proposal, Edited, text()});
    else
        m_log.append(Decision{proposal, Approved});
}

void RandomChat::run(EntryId proposal)
{
    using enum RunStatus;
    const Cell cell = m_log.cell(proposal);
    promise(!cell.start && !cell.result, "nothing runs twice");
    promise(!cell.proposal->byModel() || (cell.decision && cell.decision->verdict != Decision::Verdict::Declined),
            "nothing runs unapproved");
    m_log.append(RunStart{proposal});
    if (m_dice.oneIn(12))
        return crash();
    RunResult result{
        .proposal = proposal,
        .output = {.status = m_dice.pick<RunStatus>({Ok, Ok, Ok, Ok, Error, Timeout, Interrupted, Blocked}),
                   .out = text(),
                   .stateLost = m_dice.oneIn(10)}};
    if (result.output.status == Error)
        result.output.error = "KeyError: " + text();
    while (m_dice.oneIn(2))
        result.output.items << itemOfFile(picture());
    m_log.append(result);
    if (result.output.status == Interrupted)
        endTurn(TurnEnd::Reason::Interrupted);
}

void RandomChat::ask(step::AskModel why)
{
    const Brief brief = briefFor(m_log, why, m_inputs, readerOf(m_blobs));
    Result<FittedRequest> fitted = buildRequest(m_log, brief);
    if (!fitted)
        return endTurn(TurnEnd::Reason::Unavailable);
    const bool proposes = mayPropose(why, m_inputs);
    if (fitted->summarize && !m_log.entries().constLast().as<Summary>()) {
        why = {Purpose::Summary, why.agent, fitted->summarize};
        fitted->request = buildSummaryRequest(m_log, brief, why.about, summaryPrompt(brief.windowTokens));
    }
    m_judge(fitted->request, brief, why);

    ModelReply answer = answerTo(fitted->request);
    if (answer.ending != ModelReply::Ending::Broken)
        return record(why, answer, proposes);
    const bool stopped = m_dice.oneIn(2);
    if (stopped)
        answer.ending = ModelReply::Ending::Cancelled;
    if (why.isShown())
        record(why, answer, proposes);
    endTurn(stopped ? TurnEnd::Reason::Interrupted : TurnEnd::Reason::Unavailable);
}

void RandomChat::record(const step::AskModel& why, const ModelReply& answer, bool proposes)
{
    if (why.purpose == Purpose::Summary) {
        m_log.append(Notice{Notice::Kind::Info, "Summed up."});
        m_log.append(Summary{why.about, answer.text.trimmed()});
    } else if (why.purpose == Purpose::Pick) {
        m_log.append(Handover{m_dice.pick<QString>({"Coder", "Coder", "Planner", ""}), why.agent});
    } else if (const EntryId reply = m_log.append(Reply{answer, "m", why.agent, why.about}); proposes) {
        for (const Proposal& proposal : proposalsIn(answer, reply, m_inputs.settings.mode))
            m_log.append(proposal);
    }
}

ModelReply RandomChat::answerTo(const ModelRequest& request)
{
    const Provider provider = providerOf(m_server);
    ScriptedReply script{.text = m_dice.oneIn(3) ? QString() : text(),
                         .thinking = m_dice.oneIn(2) ? QString() : text(),
                         .finish = m_dice.oneIn(12) ? "length" : "",
                         .language = m_dice.oneIn(10) ? "cobol" : ""};
    script.text += m_dice.pick<QString>({"", "", "", "\nAPPROVE", "\nAPPROVE", "\nREVISE", "\nTERMINATE",
                                         "\n```python\nx = 1\n```", "\n```python\nx = (", "\n<think>"});
    if (request.tools.isEmpty() && m_dice.oneIn(2))
        script.text += '\n' + fenced("print(1)" + text(), "python");
    for (int left = m_dice.oneIn(request.tools.isEmpty() ? 10 : 1) ? m_dice.below(4) : 0; left > 0; --left)
        script.calls << "print(1)" + text();
    if (m_dice.oneIn(8))
        script.deltas << oddCall(provider, m_dice);

    const int turn = m_server + servers * m_dice.below(3);
    const ScriptedStream stream = scriptedStream(provider, script, turn, [](const QString& whole) {
        return whole.isEmpty() ? QStringList() : QStringList{whole};
    });
    QByteArray bytes = stream.opening + stream.rest;
    if (m_dice.oneIn(10))
        bytes.truncate(m_dice.below(bytes.size()));
    return ReplyReading(provider, endpointOf(m_server), request, {bytes}).reply;
}

/// The log goes through its stored form, and what was under way is closed.
void RandomChat::crash()
{
    QList<Entry> entries = m_log.entries();
    for (Entry& entry : entries) {
        const auto body = entryBodyFromJson(Json::fromText(toJson(entry.body).dump(Json::Form::Indented)).toObject());
        promise(body.has_value(), "a stored entry can be read");
        entry.body = *body;
    }
    m_log = {entries, entries.isEmpty() ? 0 : entries.last().id};
    for (int steps = 0;; ++steps) {
        promise(steps < 100, "a reopened chat comes to rest");
        const Step next = nextStep(m_log, {});
        if (std::holds_alternative<step::Rest>(next) || std::holds_alternative<step::WaitForUser>(next))
            return;
        if (const auto* follows = std::get_if<step::Append>(&next))
            m_log.append(follows->entry);
        else
            endTurn(TurnEnd::Reason::Interrupted);
    }
}

} // namespace retort::testing
