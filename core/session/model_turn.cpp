#include "core/session/model_turn.h"

#include "core/agent/proposals.h"
#include "core/agent/repetition.h"
#include "core/agent/system_prompt.h"
#include "core/agent/team_talk.h"
#include "core/chat/masking.h"
#include "core/session/file_views.h"
#include "core/session/run_pictures.h"

#include <QTimer>

namespace retort {

using Purpose = step::AskModel::Purpose;

ModelTurn::ModelTurn(StoredChat& chat, ModelFit& fit, Responder& responder, BlobStore blobs, step::AskModel ask,
                     PromptInputs offered, SecretMask secrets)
    : m_chat(chat), m_fit(fit), m_responder(responder), m_blobs(std::move(blobs)), m_asking(std::move(ask)),
      m_offered(std::move(offered)), m_secrets(std::move(secrets))
{
    m_asking.after = chat.log().entries().constLast().id;
    connect(&responder, &Responder::failed, scope(),
            [this](const ModelError& error, const ModelReply& partial) { onFailed(error, partial); });
    connect(&responder, &Responder::finished, scope(), [this](const ModelReply& answer) { onAnswered(answer); });
    connect(&responder, &Responder::progressed, scope(), [this] { stopIfLooping(); });
    connect(&responder, &Responder::described, scope(), [this](const ModelFacts& facts) {
        m_fit.learn(m_attempt.model, facts);
        // From the start, as the user may have switched models meanwhile.
        begin();
        emit changed();
    });
    begin();
}

void ModelTurn::begin()
{
    const PromptInputs inputs = m_fit.inputsFor(m_asking.agent, m_offered);
    if (!inputs.settings.model)
        return m_responder.refuse(tr("No model is set up. Choose one in Settings."), m_asking);
    m_attempt = {*inputs.settings.model};
    if (m_fit.needsFacts(m_attempt.model))
        m_responder.inquire(m_attempt.model, m_asking);
    else if (const Result<> requested = request(inputs); !requested)
        m_responder.refuse(requested.error(), m_asking);
}

Result<> ModelTurn::request(const PromptInputs& inputs)
{
    ModelFacts facts = m_fit.factsOf(m_attempt.model);
    if (!facts.remoteHost.isEmpty() && withDefaults(m_attempt.model).model.isEmpty()) {
        return failure(tr("This server's first model runs at %1, not on this computer. Choose a model by its name.")
                           .arg(facts.remoteHost));
    }
    // The user's own code may be under way by now, and a request must say nothing that would change.
    const QList<Entry>& entries = m_chat.log().entries();
    const auto later = std::ranges::upper_bound(entries, m_asking.after, {}, &Entry::id);
    const ChatLog log =
        withLatePictures(later == entries.end() ? m_chat.log() : m_chat.log().before(later->id), m_blobs);
    const Brief brief = briefFor(log, m_asking, inputs, readerOf(m_blobs));
    Result<FittedRequest> fitted = buildRequest(log, brief, m_fit.roundsOf(m_asking.agent));
    if (!fitted) {
        m_fit.forgetOverflow();
        return failure(fitted.error());
    }
    if (mayPropose(m_asking, inputs))
        m_attempt.mode = inputs.settings.mode;
    m_told = brief.reader.environment.news();
    // Right after a summary there is nothing new to sum up, and another would only go round in circles.
    if (fitted->summarize && !log.entries().constLast().as<Summary>()) {
        m_asking = {Purpose::Summary, m_asking.agent, fitted->summarize, m_asking.after};
        fitted->request = buildSummaryRequest(log, brief, fitted->summarize, summaryPrompt(brief.windowTokens));
        fitted->tokens = estimateTokens(fitted->request);
    }
    facts.windowTokens = brief.windowTokens;
    fitted->request.facts = facts;
    m_attempt.tokens = fitted->tokens;
    m_attempt.pictures = brief.reader.pictures.size();
    m_responder.ask(m_attempt.model, masked(fitted->request, m_secrets), m_asking);
    return {};
}

void ModelTurn::abandon()
{
    if (m_asking.purpose != Purpose::Reply)
        return;
    ModelReply partial = m_responder.partial();
    partial.ending = ModelReply::Ending::Cancelled;
    appendReply(partial);
}

void ModelTurn::stopIfLooping()
{
    const ModelReply& partial = m_responder.partial();
    const bool isThinking = partial.text.isEmpty();
    const std::optional<qsizetype> length =
        m_beforeLoop ? std::nullopt : lengthBeforeLoop(isThinking ? partial.reasoning : partial.text);
    if (!length || asksForRepetition(m_chat.log()))
        return;
    m_beforeLoop = {.text = partial.text.left(*length), .reasoning = partial.reasoning.left(isThinking ? *length : -1)};
    // Not from inside the client's own signal.
    QTimer::singleShot(0, scope(), [this] { m_responder.cancel(); });
}

void ModelTurn::onAnswered(ModelReply answer)
{
    // Calls show that the model found its way out before it could be stopped.
    const bool looped = m_beforeLoop && answer.calls.isEmpty();
    if (looped && answer.usage.inputTokens == 0)
        answer.usage = {m_attempt.tokens, estimateTokens({{.role = Message::Role::Assistant, .reply = answer}})};
    if (looped)
        answer = {.text = m_beforeLoop->text, .reasoning = m_beforeLoop->reasoning, .usage = answer.usage};
    m_fit.noteAnswer();
    // A cap must also hold with a server that does not count.
    if (answer.usage.inputTokens == 0 && answer.ending != ModelReply::Ending::Cancelled)
        answer.usage = {m_attempt.tokens, estimateTokens({{.role = Message::Role::Assistant, .reply = answer}})};
    if (m_asking.isShown())
        appendReply(answer);
    else if (answer.ending != ModelReply::Ending::Cancelled)
        m_asking.purpose == Purpose::Pick ? appendPick(answer) : appendSummary(answer);
    if (looped)
        m_chat.append(Notice{Notice::Kind::Info, tr("The reply began to repeat itself, and was stopped there.")});
    end();
}

void ModelTurn::appendReply(const ModelReply& content)
{
    const EntryId after = m_chat.log().entries().constLast().id == m_asking.after ? 0 : m_asking.after;
    m_chat.append(Reply{content, m_attempt.model.model, m_asking.agent, m_asking.about, m_told, after});
    if (!m_attempt.mode)
        return;
    for (const Proposal& proposal : proposalsIn(content, m_chat.log().entries().constLast().id, *m_attempt.mode))
        m_chat.append(proposal);
}

void ModelTurn::appendPick(const ModelReply& answer)
{
    const Team team = m_chat.settings().team.value_or(Team());
    const Entry* floor = latestHandover(m_chat.log());
    QString speaker = speakerNamedIn(answer.text, team);
    // The admin may end the chat, but not before anybody has spoken.
    if (speaker.isEmpty() && !(floor && hasTerminationWord(answer.text, team))) {
        speaker = speakerAfter(team, floor ? floor->as<Handover>()->agent : QString());
        m_chat.append(Notice{Notice::Kind::Info,
                             tr("%1 named no single speaker, so the next in order speaks.").arg(m_asking.agent)});
    }
    m_chat.append(Handover{speaker, m_asking.agent, answer.usage});
}

void ModelTurn::appendSummary(const ModelReply& answer)
{
    const QString text = answer.text.trimmed();
    m_chat.append(Notice{
        Notice::Kind::Info,
        text.isEmpty()
            ? tr("The chat has outgrown the model's context, and the model wrote no summary. Its older part "
                 "is left out of the requests.")
            : tr("The chat has outgrown the model's context, so the model now gets a summary of its older part.")});
    m_chat.append(Summary{
        m_asking.about, text.isEmpty() && m_chat.log().summary() ? m_chat.log().summary()->text : text, answer.usage});
}

void ModelTurn::onFailed(const ModelError& error, const ModelReply& partial)
{
    if (m_fit.learnFromFailure(m_attempt, error.kind))
        return end();
    if (m_asking.purpose == Purpose::Reply && (!partial.text.isEmpty() || !partial.reasoning.isEmpty()))
        appendReply(partial);
    fail(error.message);
}

} // namespace retort
