#include "core/session/variables_plan.h"

#include "core/agent/restores.h"
#include "core/chat/log_queries.h"
#include "core/runtime/languages.h"
#include "core/session/file_effects.h"

#include <QRegularExpression>

#include <bit>
#include <ranges>

namespace retort {
namespace {

struct PlanWords {
    Q_DECLARE_TR_FUNCTIONS(retort::VariablesPlan)
};

bool isInMainLanguage(const Cell& cell)
{
    return languageOf(cell.proposal->language).hasMainVariables();
}

/// The runs that count, from the last time that all variables were given up.
QList<Cell> runsWithVariables(const ChatLog& log)
{
    EntryId givenUp = 0;
    for (const Entry& entry : log.entries()) {
        if (const auto* notice = entry.as<Notice>(); notice && notice->kind == Notice::Kind::StateLost)
            givenUp = entry.id;
        else if (notice && notice->kind == Notice::Kind::Rebuilt)
            givenUp = 0;
    }
    QSet<EntryId> before;
    for (const Entry& entry : givenUp ? log.entries() : QList<Entry>()) {
        if (entry.id < givenUp && entry.as<RunStart>())
            before << entry.as<RunStart>()->proposal;
    }
    QList<Cell> runs = runsThatCount(log);
    runs.removeIf([&](const Cell& cell) { return before.contains(cell.id); });
    return runs;
}

/// A run that took Python down leaves the variables as they were saved before it.
bool changesSavedState(const Cell& cell)
{
    return isInMainLanguage(cell) && !cell.result->output.stateLost;
}

class KeyChain {
public:
    void add(EntryId run)
    {
        m_last = run;
        m_hash = (std::rotl(m_hash, 23) ^ quint64(run)) * 0x9e3779b97f4a7c15;
    }

    QString key() const { return m_last ? QString::number(m_last) + '-' + QString::number(m_hash, 16) : QString(); }

private:
    EntryId m_last = 0;
    quint64 m_hash = 1;
};

struct KeyedRun {
    Cell cell;
    QString key;
};

QList<KeyedRun> keyedRuns(const QList<Cell>& runs)
{
    QList<KeyedRun> keyed;
    KeyChain chain;
    for (const Cell& cell : runs) {
        if (changesSavedState(cell)) {
            chain.add(cell.id);
            keyed.append({cell, chain.key()});
        }
    }
    return keyed;
}

/// Most shell cells only run programs, and so leave nothing in the shell.
bool mayLeaveState(const Cell& cell)
{
    static const QRegularExpression changesShell(
        R"((^|[;&|({]|\b(do|then|else)\s)\s*(\w+(\[[^\]]*\])?\+?=|[\w-]+\s*\(\)|\(\(|\.\s|)"
        R"((cd|pushd|popd|export|declare|typeset|readonly|local|let|unset|set|shopt|alias|unalias|function|source|)"
        R"(eval|exec|read|mapfile|readarray|for|getopts|printf\s+-v|trap|umask|ulimit)\b)|:=)",
        QRegularExpression::MultilineOption);
    if (isEdit(cell.proposal->language))
        return false;
    return !languageOf(cell.proposal->language).exitIsOrdinary || cell.code().contains(changesShell);
}

QString whyNotSaved(const std::optional<SavedState>& state)
{
    if (state && state->problem == "memory")
        return PlanWords::tr("The sandbox had too little memory left to save the latest variables.");
    if (state && state->problem == "size")
        return PlanWords::tr("The latest variables were too large to save.");
    if (state && state->problem == "room")
        return PlanWords::tr("The disk had no room for the latest variables.");
    return PlanWords::tr("The variables were not saved as they stand after these cells.");
}

/// Walks back from the last run until all that is wanted is saved.
class StepFinder {
public:
    StepFinder(const QList<KeyedRun>& runs, const std::optional<VariableStore>& store) : m_runs(runs), m_store(store) {}

    QHash<EntryId, VariablesPlan::Step> find(VariablesPlan& plan)
    {
        for (qsizetype index = m_runs.size() - 1; index >= 0; --index) {
            const std::optional<SavedState> state = stateAt(index);
            if (!state) {
                passUnsaved(m_runs[index], plan);
                continue;
            }
            plan.statesRead << m_runs[index].key;
            if (plan.nearest.isEmpty())
                plan.nearest = m_runs[index].key;
            m_needed = m_needsAll ? state->live() : m_needed & state->live();
            if (m_waitingForState) {
                m_steps[std::exchange(m_waitingForState, 0)].before = {.key = m_runs[index].key,
                                                                       .keep = m_needed,
                                                                       .only = m_needsAll ? std::nullopt
                                                                                          : std::optional(m_used)};
            }
            m_needsAll = false;
            m_keyToSave.clear();
            if (m_needed.isEmpty())
                break;
            if (touchesNeeded(*state, stateAt(index - 1).value_or(SavedState())) && addStep(m_runs[index].cell, plan)) {
                m_needed = (m_needed - state->bound) + state->used;
                m_used = state->used;
            }
        }
        return m_steps;
    }

private:
    std::optional<SavedState> stateAt(qsizetype index) const
    {
        std::optional<SavedState> state = m_store && index >= 0 ? m_store->state(m_runs[index].key) : std::nullopt;
        return state && state->problem.isEmpty() ? state : std::nullopt;
    }

    bool touchesNeeded(const SavedState& after, const SavedState& before) const
    {
        return std::ranges::any_of(m_needed, [&](const QString& name) {
            return after.bound.contains(name) ||
                   (after.unsaved.contains(name)
                        ? after.used.contains(name) || !before.unsaved.contains(name)
                        : after.digests.value(name) != before.digests.value(name) || !before.tied.contains(name));
        });
    }

    void passUnsaved(const KeyedRun& run, VariablesPlan& plan)
    {
        m_needsAll = true;
        // A cell that is left out hands its key to the one before.
        if (m_keyToSave.isEmpty())
            m_keyToSave = run.key;
        if (addStep(run.cell, plan))
            m_steps[run.cell.id].saveAs = std::exchange(m_keyToSave, {});
    }

    bool addStep(const Cell& cell, VariablesPlan& plan)
    {
        if (!ranToItsEnd(cell)) {
            plan.leftOut.prepend(cellName(cell.code()));
            return false;
        }
        m_steps.insert(m_waitingForState = cell.id, {rerunStep(cell), {}, {}});
        return true;
    }

    const QList<KeyedRun>& m_runs;
    const std::optional<VariableStore>& m_store;
    QHash<EntryId, VariablesPlan::Step> m_steps;
    QSet<QString> m_needed; ///< What must be alive after the run that is looked at.
    QSet<QString> m_used;   ///< By the step that waits for its state.
    bool m_needsAll = true;
    EntryId m_waitingForState = 0;
    QString m_keyToSave;
};

/// Those since the language's interpreter last ended.
QSet<EntryId> otherRuns(const QList<Cell>& runs, bool takesAll)
{
    QSet<EntryId> found;
    QSet<QString> ended;
    for (const Cell& cell : runs | std::views::reverse) {
        if (cell.result->output.stateLost && !takesAll)
            ended << cell.proposal->language;
        if (!isInMainLanguage(cell) && !ended.contains(cell.proposal->language) && mayLeaveState(cell))
            found << cell.id;
    }
    return found;
}

VariablesPlan planOf(const QList<Cell>& runs, const std::optional<VariableStore>& store, SandboxKind sandbox,
                     bool keepsOthers)
{
    VariablesPlan plan{.isConfined = backendOf(sandbox).isConfined};
    const QList<KeyedRun> keyed = keyedRuns(runs);
    plan.key = keyed.isEmpty() ? QString() : keyed.last().key;
    const QHash<EntryId, VariablesPlan::Step> steps = StepFinder(keyed, store).find(plan);
    const QSet<EntryId> others = keepsOthers && steps.isEmpty() ? QSet<EntryId>() : otherRuns(runs, !store);
    for (const Cell& cell : runs) {
        if (steps.contains(cell.id)) {
            plan.steps << steps[cell.id];
        } else if (others.contains(cell.id) && ranToItsEnd(cell)) {
            plan.steps.append({rerunStep(cell), {}, {}});
            plan.others << languageName(cell.proposal->language);
        } else {
            if (others.contains(cell.id) || (!store && !ranToItsEnd(cell) && !changesSavedState(cell)))
                plan.leftOut << cellName(cell.code());
            continue;
        }
        plan.hosts += hostsReached(*cell.result);
    }
    plan.others.removeDuplicates();
    plan.hosts.removeDuplicates();
    return plan;
}

} // namespace

QString variablesKey(const ChatLog& log, EntryId next)
{
    KeyChain chain;
    for (const Cell& cell : runsWithVariables(log)) {
        if (changesSavedState(cell))
            chain.add(cell.id);
    }
    if (next)
        chain.add(next);
    return chain.key();
}

EntryId lastRunWithChanges(const ChatLog& log, const ChatFolders& folders)
{
    const auto stateOf = [&](const QString& key) {
        std::optional<SavedState> state = key.isEmpty() ? std::optional(SavedState()) : std::nullopt;
        for (const SandboxBackend& backend : backends())
            state = state ? state : VariableStore(folders.variables(backend.kind)).state(key);
        return state;
    };
    QList<KeyedRun> keyed = keyedRuns(runsWithVariables(log));
    const QList<Cell> runs = runsThatCount(log);
    for (const Cell& cell : runs | std::views::reverse) {
        if (std::ranges::any_of(cell.result->queries, &QueryUse::isWrite) ||
            changedWorkspace(log, cell, BlobStore(folders.blobs())))
            return cell.id;
        if (keyed.isEmpty() || keyed.last().cell.id != cell.id)
            continue;
        const std::optional<SavedState> after = stateOf(keyed.takeLast().key);
        const std::optional<SavedState> before = stateOf(keyed.isEmpty() ? QString() : keyed.last().key);
        if (after && (!before || after->differsFrom(*before)))
            return cell.id;
    }
    return 0;
}

VariablesPlan VariablesPlan::toBringBack(const ChatLog& log, const ChatFolders& folders, SandboxKind sandbox,
                                         bool keepsOthers)
{
    const VariableStore store(folders.variables(sandbox));
    VariablesPlan plan = planOf(runsWithVariables(log), store, sandbox, keepsOthers);
    if (plan.key.isEmpty())
        return plan;
    const std::optional<SavedState> state = store.state(plan.key);
    if (plan.nearest != plan.key)
        plan.whyNotSaved = retort::whyNotSaved(state);
    const QMap<QString, QString> unsaved = state.value_or(SavedState()).unsaved;
    for (const auto& [name, type] : unsaved.asKeyValueRange())
        plan.unsaved << name.left(60) + " (" + type.left(60) + ')';

    const auto isUndone = [&](const Entry& entry) {
        return entry.as<RunStart>() && log.undoOf(entry.as<RunStart>()->proposal);
    };
    plan.isLost = plan.nearest.isEmpty() && (store.isEmpty() || std::ranges::none_of(log.entries(), isUndone));
    const auto savedIt = [&](const SandboxBackend& other) {
        return other.kind != sandbox && VariableStore(folders.variables(other.kind)).state(plan.key);
    };
    if (plan.isLost && std::ranges::any_of(backends(), savedIt))
        plan.whyNotSaved =
            PlanWords::tr("The variables were saved by another kind of sandbox, which alone may load them.");
    return plan;
}

VariablesPlan VariablesPlan::toRebuild(const ChatLog& log, SandboxKind sandbox)
{
    return planOf(runsThatCount(log), std::nullopt, sandbox, false);
}

double VariablesPlan::seconds() const
{
    double sum = 0;
    for (const Step& step : steps)
        sum += step.run.original.output.seconds;
    return sum;
}

QString VariablesPlan::cellNames() const
{
    QStringList names;
    for (const Step& step : steps)
        names << cellName(step.run.proposal.code);
    return namePaths(names);
}

QString VariablesPlan::reasons() const
{
    QStringList sentences;
    if (!whyNotSaved.isEmpty())
        sentences << whyNotSaved;
    if (!unsaved.isEmpty())
        sentences << PlanWords::tr("These cannot be saved: %1.").arg(namePaths(unsaved));
    if (!others.isEmpty())
        sentences << PlanWords::tr("The variables of %1 are never saved.").arg(others.join(", "));
    return sentences.join(' ');
}

} // namespace retort
