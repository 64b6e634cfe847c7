#include "ui/dialogs/undo/past_actions.h"

#include "core/agent/restores.h"
#include "core/base/async.h"
#include "core/runtime/services/databases/query_words.h"
#include "ui/dialogs/undo/restore_dialog.h"

namespace retort {
namespace {

QString writesLeftBehind(const ChatLog& present, const ChatLog& target)
{
    QList<QueryUse> uses;
    for (const Entry& entry : present.entries()) {
        if (const auto* result = entry.as<RunResult>(); result && !target.entry(entry.id))
            uses += result->queries;
    }
    return lastingWrites(uses);
}

} // namespace

PastActions::PastActions(ChatSession& session, QWidget* page)
    : m_session(session), m_history(session.history()), m_page(page)
{
}

bool PastActions::report(const Result<>& result)
{
    if (!result)
        emit failed(result.error());
    return result.has_value();
}

void PastActions::whenPlanned(const QFuture<Result<RestorePlan>>& planning,
                              const std::function<void(const RestorePlan&)>& next)
{
    m_isPlanning = true;
    whenDone(planning, this, [this, next](const Result<RestorePlan>& plan) {
        m_isPlanning = false;
        if (!plan)
            emit failed(plan.error());
        else if (!m_session.isBusy())
            next(*plan);
    });
}

void PastActions::undo(EntryId id)
{
    if (!id || m_isPlanning || m_session.isBusy())
        return;
    whenPlanned(m_history.planUndo(id), [this, id](const RestorePlan& plan) {
        const VariablesPlan variables = m_history.variablesAfterUndo(id);
        const QString writes = writesBeyondUndo(m_session.log(), id);
        if (plan.needsNoQuestion() && !variables.deservesQuestion() && writes.isEmpty()) {
            report(m_history.undo(id, plan));
            return;
        }
        auto* dialog =
            new RestoreDialog(tr("Undo this run?"), tr("The undo can itself be undone."), tr("Undo"), m_page);
        dialog->showWrites(writes);
        dialog->showFiles(plan);
        dialog->showRebuild(variables, true);
        connect(dialog, &QDialog::accepted, this, [=, this] {
            m_history.allowRunningAgain(dialog->rebuildsWith());
            if (!report(m_history.undo(id, dialog->plan(), dialog->spared())))
                m_history.allowRunningAgain(std::nullopt);
        });
        dialog->open();
    });
}

void PastActions::rewind(EntryId message)
{
    const Entry* entry = m_session.log().entry(message);
    if (!entry || !entry->as<UserMessage>() || m_isPlanning || m_session.isBusy())
        return;
    const ChatLog target = m_session.log().before(message);
    whenPlanned(m_history.planMove(target), [=, this, text = entry->as<UserMessage>()->text](const RestorePlan& plan) {
        auto* dialog = new RestoreDialog(tr("Rewind to before this message?"),
                                         tr("The chat from here on is kept as another version, with its files."),
                                         tr("Rewind"), m_page);
        dialog->showWrites(writesLeftBehind(m_session.log(), target));
        dialog->showFiles(plan);
        dialog->showRebuild(m_history.variablesOf(target), true);
        connect(dialog, &QDialog::accepted, this, [=, this] {
            if (report(m_history.moveTo({message, true, dialog->spared(), dialog->rebuildsWith()}, dialog->plan())))
                emit rewound(text);
        });
        dialog->open();
    });
}

void PastActions::switchVersion(EntryId alternative)
{
    const Result<ChatLog> target = m_history.branchThrough(alternative);
    if (m_isPlanning || !report(target.transform([](const ChatLog&) {})))
        return;
    const auto chatOnly = [this, alternative] { report(m_history.switchBranch(alternative)); };
    if (m_session.isBusy() || !m_history.ranOtherCode(*target))
        return chatOnly();
    whenPlanned(m_history.planMove(*target), [=, this](const RestorePlan& plan) {
        auto* dialog =
            new RestoreDialog(tr("Go to the other version?"),
                              tr("Other code ran there, so its files and variables differ."), tr("Go there"), m_page);
        dialog->showWrites(writesLeftBehind(m_session.log(), *target));
        dialog->showFiles(plan);
        dialog->showRebuild(m_history.variablesOf(*target), true);
        dialog->addAlternative(tr("Only the messages"), chatOnly);
        connect(dialog, &QDialog::accepted, this, [=, this] {
            report(m_history.moveTo({alternative, false, dialog->spared(), dialog->rebuildsWith()}, dialog->plan()));
        });
        dialog->open();
    });
}

void PastActions::rebuildVariables(bool runsAll)
{
    if (m_session.isBusy())
        return;
    VariablesPlan offer = runsAll ? VariablesPlan() : m_history.variablesOf(m_session.log());
    runsAll = offer.steps.isEmpty();
    if (runsAll)
        offer = VariablesPlan::toRebuild(m_session.log(), m_session.settings().sandbox);
    if (offer.steps.isEmpty()) {
        emit failed(tr("No code has run to its end in this chat, so there is nothing to rebuild."));
        return;
    }
    auto* dialog =
        new RestoreDialog(tr("Rebuild the variables?"), tr("The files stay as they are."), tr("Rebuild"), m_page);
    dialog->showRebuild(offer, false);
    connect(dialog, &QDialog::accepted, this,
            [=, this] { m_history.rebuildVariables(dialog->rebuildsWith().value_or(QStringList()), runsAll); });
    dialog->open();
}

} // namespace retort
