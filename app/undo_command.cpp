#include "app/commands.h"
#include "app/shared_options.h"
#include "app/terminal_chat.h"
#include "core/agent/restores.h"
#include "core/files/restore.h"
#include "core/session/variables_plan.h"

namespace retort {
namespace {

class UndoCommand : public TerminalChat {
    Q_DECLARE_TR_FUNCTIONS(retort::UndoCommand)

public:
    using TerminalChat::TerminalChat;

private:
    QString chatId() const override { return m_line.operands().first(); }

    void begin() override
    {
        // Opening the chat has finished an undo that a crash cut short, which is what was asked for again.
        if (m_finishedRestore)
            return onSettled();
        const bool redo = m_line.has("redo");
        const EntryId target = redo ? lastUndo(m_session->log()) : m_session->history().lastRunWithChanges();
        if (!target)
            return fail(redo ? tr("There is no undo to take back.")
                             : tr("There is nothing to undo: no run that still counts has changed files or variables."),
                        FellShort);
        whenDone(m_session->history().planUndo(target), this, [this, target](const Result<RestorePlan>& plan) {
            if (!plan)
                return fail(plan.error(), FellShort);
            const QStringList spared = plan->conflicts + (m_line.has("all") ? QStringList() : plan->doubtful);
            const RestorePlan possible = plan->without(spared);
            const QString writes = m_line.has("redo") ? QString() : writesBeyondUndo(m_session->log(), target);
            const QString obstacles =
                ((describeObstacles(*plan, possible) + ' ' + describeVariables(target)).trimmed() + ' ' + writes)
                    .trimmed();
            if (!obstacles.isEmpty() && !m_line.has("partly"))
                return fail(tr("Nothing was undone. %1 Give --partly to undo the rest.").arg(obstacles), FellShort);
            if (!obstacles.isEmpty())
                m_reporter->notice(obstacles);
            if (const Result<> begun = m_session->history().undo(target, possible, spared); !begun)
                fail(begun.error(), FellShort);
        });
    }

    QString describeObstacles(const RestorePlan& plan, const RestorePlan& possible) const
    {
        QStringList sentences;
        const auto add = [&](const QString& text, const QStringList& paths) {
            if (!paths.isEmpty())
                sentences << text.arg(namePaths(paths));
        };
        add(tr("These files have changed since: %1. Move them away, or decide in the window."), plan.conflicts);
        add(tr("These cannot be restored, because a version was not kept: %1."), plan.notKept);
        add(tr("These cannot be restored, because something else is in their place: %1."), possible.blocked);
        if (!m_line.has("all"))
            add(tr("These changed while the code ran, by it or by you: %1. With --all they go back too."),
                plan.doubtful);
        return sentences.join(' ');
    }

    /// They come back with the chat's next run. Those that are gone already are no obstacle.
    QString describeVariables(EntryId target) const
    {
        const VariablesPlan plan = m_session->history().variablesAfterUndo(target);
        QStringList sentences;
        if (!plan.isLost && plan.needsConsent()) {
            sentences << tr("The variables need cells to run again that could have effects: %1. Give --run-again when "
                            "the chat goes on.")
                             .arg(plan.cellNames());
        }
        if (!plan.isLost && !plan.leftOut.isEmpty())
            sentences << tr("The variables need cells that did not finish: %1.").arg(namePaths(plan.leftOut));
        return sentences.join(' ');
    }

    void onSettled() override
    {
        const QList<Entry>& entries = m_session->log().entries();
        const auto last =
            std::find_if(entries.crbegin(), entries.crend(), [](const Entry& entry) { return entry.as<Restored>(); });
        const bool whole =
            !m_session->log().openRestore() && last != entries.crend() && last->as<Restored>()->problems.isEmpty();
        end(whole ? "done" : "error", whole ? Success : FellShort);
    }
};

int undoLastRun(const CommandLine& line)
{
    UndoCommand command(line);
    if (line.operands().size() != 1)
        return command.refuse(UndoCommand::tr("Name the chat: retort undo ID"));
    return command.exec();
}

} // namespace

Command undoCommand()
{
    const QList<Option> own{
        {"redo", {}, CommandLine::tr("Take back the undo")},
        {"partly", {}, CommandLine::tr("Undo what can be undone, if not all can")},
        {"all", {}, CommandLine::tr("Also undo changes that may have been yours, made while the code ran")}};
    return {.name = "undo",
            .forms = {{"ID", CommandLine::tr("Take back the chat's last run that changed files or variables")}},
            .options = own + SharedOptions::named({"work-dir"}) + SharedOptions::output(),
            .run = undoLastRun};
}

} // namespace retort
