// Asking a model: for a reply, a verdict, the next speaker or a summary.

#include "core/agent/briefing.h"
#include "core/agent/chat_session.h"
#include "core/agent/proposals.h"
#include "core/agent/system_prompt.h"
#include "core/agent/team_talk.h"
#include "core/tools/code_check.h"
#include "core/tools/tool_hub.h"

namespace retort {
namespace {

using Purpose = step::AskModel::Purpose;

constexpr int maxOverflows = 3;

} // namespace

ChatSettings ChatSession::settingsOf(const QString& agent) const
{
    ChatSettings own = settings();
    const Agent* member = own.team ? agentNamed(*own.team, agent) : nullptr;
    const QString wanted = member ? member->model : QString();
    if (const ModelProfile* profile = wanted.isEmpty() ? nullptr : m_services.settings->profile(wanted))
        profile->applyTo(own);
    // For the built-in model a name is a file, which a team file may not choose.
    else if (!wanted.isEmpty() && own.model && own.model->provider != Provider::Local)
        own.model = ModelOptions{own.model->provider, own.model->baseUrl, wanted};
    if (own.model && m_refuseTools.contains(*own.model))
        own.mode = ProposalMode::Fences;
    return own;
}

int ChatSession::contextTokens() const
{
    return contextTokens(settings());
}

int ChatSession::contextTokens(const ChatSettings& settings) const
{
    int tokens = settings.contextTokens;
    if (tokens == 0)
        tokens = defaultContextTokens(settings.model.value_or(ModelOptions()));
    return m_provenTooLarge > 0 ? std::min(tokens, m_provenTooLarge * 4 / 5) : tokens;
}

Situation ChatSession::situationOf(const QString& agent) const
{
    Situation situation{.settings = settingsOf(agent), .instructions = m_instructions};
    const std::optional<ModelOptions>& model = situation.settings.model;
    situation.windowTokens = contextTokens(situation.settings);
    situation.seesPictures = model && canSee(*model) && !m_refusePictures.contains(*model);
    if (policy().consent == Policy::Consent::Never)
        return situation;
    KernelInfo sandbox = m_sandbox.kernel()->info();
    if (settings().allowList.use == AllowList::Use::Always)
        sandbox.languages = {{"python", sandbox.languages.value("python")}};
    situation.sandbox = sandbox;
    situation.hostTools = m_services.tools->promptSection();
    return situation;
}

void ChatSession::askModel(const step::AskModel& ask)
{
    const Situation situation = situationOf(ask.agent);
    if (!situation.settings.model)
        return giveUp(tr("No model is set up. Choose one in Settings."));
    if (std::exchange(m_otherBranchRan, false)) {
        append(Notice{Notice::Kind::Context,
                      tr("Code has run in another version of this chat. Files and variables are as it left them.")});
        save();
    }
    const Brief brief = briefFor(log(), ask, situation, m_runner.blobs());
    Result<FittedRequest> fitted = buildRequest(log(), brief);
    if (!fitted) {
        m_provenTooLarge = 0;
        return giveUp(fitted.error());
    }
    m_asking = ask;
    // Right after a summary there is nothing new to sum up, and another would only go round in circles.
    if (fitted->summarize && !log().entries().constLast().as<Summary>()) {
        m_asking = {Purpose::Summary, ask.agent, fitted->summarize};
        fitted->request = buildSummaryRequest(log(), brief, fitted->summarize, summaryPrompt(brief.windowTokens));
    }
    m_asked = *situation.settings.model;
    m_requestMode = mayPropose(ask, situation) ? std::optional(situation.settings.mode) : std::nullopt;
    m_requestTokens = estimateTokens(fitted->request);
    m_responder.ask(m_asked, fitted->request, m_asking);
    setActivity(Activity::Asking);
}

void ChatSession::onModelAnswered(ModelReply answer)
{
    m_overflows = 0;
    // A cap must also hold with a server that does not count.
    if (answer.usage.inputTokens == 0 && answer.ending != ModelReply::Ending::Cancelled)
        answer.usage = {m_requestTokens, estimateTokens({{.role = Message::Role::Assistant, .reply = answer}})};
    if (m_asking.isShown())
        appendReply(answer);
    else if (answer.ending != ModelReply::Ending::Cancelled)
        m_asking.purpose == Purpose::Pick ? appendPick(answer) : appendSummary(answer);
    proceed();
}

void ChatSession::appendReply(const ModelReply& content)
{
    append(Reply{content, m_asked.model, m_asking.agent, m_asking.about});
    if (!m_requestMode)
        return;
    for (const Proposal& proposal : proposalsIn(content, log().entries().constLast().id, *m_requestMode))
        append(proposal);
}

void ChatSession::appendPick(const ModelReply& answer)
{
    const Team team = settings().team.value_or(Team());
    const Entry* floor = latestHandover(log());
    QString speaker = speakerNamedIn(answer.text, team);
    // The admin may end the chat, but not before anybody has spoken.
    if (speaker.isEmpty() && !(floor && hasTerminationWord(answer.text, team))) {
        speaker = speakerAfter(team, floor ? floor->as<Handover>()->agent : QString());
        append(Notice{Notice::Kind::Info,
                      tr("%1 named no single speaker, so the next in order speaks.").arg(m_asking.agent)});
    }
    append(Handover{speaker, m_asking.agent, answer.usage});
}

void ChatSession::appendSummary(const ModelReply& answer)
{
    const QString text = answer.text.trimmed();
    append(Notice{
        Notice::Kind::Info,
        text.isEmpty()
            ? tr("The chat has outgrown the model's context, and the model wrote no summary. Its older part "
                 "is left out of the requests.")
            : tr("The chat has outgrown the model's context, so the model now gets a summary of its older part.")});
    append(Summary{m_asking.about, text.isEmpty() && log().summary() ? log().summary()->text : text, answer.usage});
}

void ChatSession::onModelFailed(const ModelError& error, const ModelReply& partial)
{
    if (error.kind == ModelError::Kind::ToolsRefused && m_requestMode == ProposalMode::Tools) {
        if (m_asked == settings().model && settings().mode == ProposalMode::Tools)
            m_record->changeInfo().settings.mode = ProposalMode::Fences;
        else
            m_refuseTools << m_asked;
        append(Notice{Notice::Kind::Info, tr("This server refuses tools, so the model now proposes code in fences.")});
    } else if (error.kind == ModelError::Kind::ImagesRefused && !m_refusePictures.contains(m_asked)) {
        m_refusePictures << m_asked;
        append(Notice{Notice::Kind::Info, tr("This server refuses pictures, so the model goes on without them.")});
    } else if (error.kind == ModelError::Kind::ContextOverflow && m_overflows++ < maxOverflows) {
        m_provenTooLarge = m_requestTokens;
    } else {
        m_overflows = 0;
        if (m_asking.purpose == Purpose::Reply && (!partial.text.isEmpty() || !partial.reasoning.isEmpty()))
            appendReply(partial);
        return giveUp(error.message);
    }
    proceed();
}

} // namespace retort
