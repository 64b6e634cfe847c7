#include "core/session/variables_return.h"

#include "core/base/text.h"
#include "core/files/protected_folders.h"
#include "core/files/removal.h"
#include "core/runtime/languages.h"
#include "core/session/sandbox_start.h"
#include "core/session/shell_move.h"

#include <QDir>
#include <QUuid>

namespace retort {
namespace {

constexpr qsizetype mostGapsTold = 20;

} // namespace

VariablesReturn::VariablesReturn(StoredChat& chat, const ChatFolders& folders, ChatSandbox& sandbox, Wish wish)
    : m_chat(chat), m_folders(folders), m_sandbox(sandbox), m_wish(std::move(wish)),
      m_store(folders.variables(chat.settings().sandbox))
{
    setStatusText(tr("Bringing the variables back…"));
    whenDone(sandbox.variablesSaved(), scope(), [this](bool) { begin(); });
}

void VariablesReturn::begin()
{
    const SandboxKind kind = m_chat.settings().sandbox;
    const bool keepsOthers = m_sandbox.isReady(m_chat.info()) && m_sandbox.lacks() == ChatSandbox::Lack::Python;
    m_plan = m_wish.rebuildsAll ? VariablesPlan::toRebuild(m_chat.log(), kind)
                                : VariablesPlan::toBringBack(m_chat.log(), m_folders, kind, keepsOthers);
    if (m_plan.isEmpty())
        conclude();
    else if (!m_plan.steps.isEmpty() && (m_wish.consent || !(m_plan.needsConsent() || m_wish.wasStopped)))
        runAgain();
    else if (m_plan.isLost)
        giveUp(m_plan.whyNotSaved);
    else if (m_wish.wasStopped)
        loadWithoutRunning(tr("Running them was cancelled."));
    else
        loadWithoutRunning(m_plan.isConfined ? tr("They used the network, so they wait for your yes.")
                                             : tr("They would run unconfined, so they wait for your yes."));
}

void VariablesReturn::loadInOwnSandbox(const QString& key, const OnLoaded& onLoaded)
{
    const auto load = [=, this] {
        whenDone(key.isEmpty() ? readyFuture<Result<LoadReport>>({}) : m_sandbox.saving()->load({.key = key}), scope(),
                 onLoaded);
    };
    if (m_sandbox.isReady(m_chat.info()))
        return load();
    Job* start = new SandboxStart(m_chat, m_sandbox);
    start->setParent(this);
    connect(start, &Job::ended, scope(), [this, load](Next, const QString& problem) {
        if (problem.isEmpty())
            return load();
        // Nothing is lost: the next sandbox that does start gets the variables.
        if (m_wish.then == Next::GoOn)
            return fail(problem);
        m_chat.append(Notice{Notice::Kind::Warning, problem});
        end(m_wish.then);
    });
}

void VariablesReturn::loadWithoutRunning(const QString& why)
{
    loadInOwnSandbox(m_plan.nearest, [this, why](const Result<LoadReport>& report) {
        if (!report)
            return giveUp(report.error());
        if (m_plan.nearest == m_plan.key && !m_plan.key.isEmpty())
            m_chat.append(Notice{Notice::Kind::Reloaded, m_rerun
                                                             ? tr("The saved variables are back.")
                                                             : tr("The saved variables are back. No cell ran again.")});
        else if (!m_plan.nearest.isEmpty())
            m_chat.append(Notice{Notice::Kind::Reloaded, tr("The variables are back as an earlier run left them.")});
        QStringList lines;
        if (!m_plan.steps.isEmpty()) {
            lines << m_plan.reasons() + ' ' + tr("What these cells made is missing: %1.").arg(m_plan.cellNames()) +
                         ' ' + why;
        }
        for (const QString& cell : m_plan.leftOut.mid(0, mostGapsTold))
            lines << tr("%1 did not finish the first time, and was left out.").arg(cell);
        tellWhatIsMissing(*report, lines);
        conclude();
    });
}

void VariablesReturn::runAgain()
{
    m_sandbox.shutDown();
    QStringList outdated;
    for (const QFileInfo& folder : QDir(m_folders.reruns).entryInfoList({"variables-*"}, QDir::Dirs))
        outdated << folder.filePath();
    removeInBackground(outdated);

    m_gaps.clear();
    for (const QString& cell : std::as_const(m_plan.leftOut))
        m_gaps << tr("%1 did not finish the first time, and was left out.").arg(cell);
    QList<RerunStep> steps;
    for (const VariablesPlan::Step& step : std::as_const(m_plan.steps)) {
        steps << step.run;
        steps.last().saveAs = step.saveAs;
        if (m_plan.others.size() == 1 && languageOf(step.run.proposal.language).exitIsOrdinary)
            m_shell = step.run.proposal.language;
    }
    const ChatFolders copy = m_folders.forRerun("variables-" + QUuid::createUuid().toString(QUuid::Id128).first(8));
    m_copy = copy.workspace;
    m_rerun = std::make_unique<Rerun>(Rerun::Aim::Variables, m_chat.info(), copy, resolvedPath(m_folders.workspace),
                                      m_sandbox);
    m_rerun->setPreparation([this](qsizetype index) { return prepareStep(index); });
    connect(m_rerun.get(), &Rerun::stepBegan, scope(), [this, count = steps.size()](qsizetype index) {
        setStatusText(tr("Rebuilding variables: cell %L1 of %L2…").arg(index + 1).arg(count));
    });
    connect(m_rerun.get(), &Rerun::stepFinished, scope(),
            [this, steps](qsizetype index, const RunResult& result) { compare(steps[index], result); });
    whenDone(m_rerun->start(steps, m_wish.consent.value_or(QStringList())), scope(), [this](const Result<>& outcome) {
        m_rerun->cancel();
        if (!outcome)
            return concludeRunning(failure(outcome.error()));
        setStatusText(tr("Bringing the variables back…"));
        whenDone(m_sandbox.variablesSaved(), scope(), [this](bool) { readShell(); });
    });
}

QFuture<Result<>> VariablesReturn::prepareStep(qsizetype index)
{
    const auto isInShell = [this](const VariablesPlan::Step& step) { return step.run.proposal.language == m_shell; };
    if (std::ranges::find_if(m_plan.steps, isInShell) - m_plan.steps.begin() == index)
        return markShellStart(*m_sandbox.kernel(), m_shell);
    const std::optional<LoadRequest>& request = m_plan.steps[index].before;
    if (!request)
        return readyFuture<Result<>>({});
    return chain(m_sandbox.saving()->load(*request), scope(), [this](const Result<LoadReport>& report) {
        return report.transform([this](const LoadReport& loaded) { m_gaps += loaded.missed; });
    });
}

void VariablesReturn::compare(const RerunStep& step, const RunResult& result)
{
    const RunOutput& before = step.original.output;
    const QString name = cellName(step.proposal.code);
    // The model reads this too, and an error's message may quote data.
    const QString failure = lastLine(result.output.error.value_or(QString())).section(':', 0, 0).left(200);
    if (result.output.status != RunStatus::Ok && before.status == RunStatus::Ok)
        m_gaps << tr("%1 failed this time: %2").arg(name, failure);
    else if (step.proposal.hosts.isEmpty() &&
             (result.output.out != before.out || result.output.result != before.result))
        m_gaps << tr("%1 gave other output this time, so its values may differ.").arg(name);
}

// A sandbox that copies files anyway has no second workspace to leave.
bool VariablesReturn::canMove() const
{
    return (m_plan.others.isEmpty() || !m_shellState.isEmpty()) && !m_sandbox.kernel()->info().copiesFiles;
}

void VariablesReturn::readShell()
{
    if (m_shell.isEmpty() || m_sandbox.kernel()->state() != Kernel::State::Idle)
        return leaveCopy();
    whenDone(readShellState(*m_sandbox.kernel(), m_shell), scope(), [this](const Result<QString>& state) {
        // Some sandboxes show the copy under its own path, which is about to go.
        m_shellState = state && !state->contains(QFileInfo(m_copy).dir().dirName()) ? *state : QString();
        leaveCopy();
    });
}

void VariablesReturn::leaveCopy()
{
    std::optional<SavedState> state = m_store.state(m_plan.key);
    if (state && !state->problem.isEmpty())
        state.reset();
    if (!m_mayLeaveCopy)
        return stayWithMirror(std::nullopt);
    if (!canMove() || (state ? !state->unsaved.isEmpty() : !m_plan.key.isEmpty()))
        return stayWithMirror(state);
    moveToOwnSandbox();
}

void VariablesReturn::moveToOwnSandbox()
{
    m_sandbox.shutDown();
    loadInOwnSandbox(m_plan.key, [this](const Result<LoadReport>& report) {
        if (!report || m_shellState.isEmpty())
            return onMoved(report);
        whenDone(loadShellState(*m_sandbox.kernel(), m_shell, m_shellState), scope(),
                 [this, report](const Result<>& loaded) {
                     if (!loaded)
                         m_gaps << tr("The shell did not come back whole: %1").arg(revealHidden(loaded.error()));
                     onMoved(report);
                 });
    });
}

void VariablesReturn::onMoved(const Result<LoadReport>& report)
{
    // Some objects are saved without complaint, and then do not load. Only Python's own cells can make them.
    const auto isPython = [](const VariablesPlan::Step& step) {
        return languageOf(step.run.proposal.language).hasMainVariables();
    };
    if ((report && report->missed.isEmpty()) || !m_plan.isConfined || !m_plan.hosts.isEmpty() ||
        std::ranges::none_of(m_plan.steps, isPython))
        return concludeRunning(report);
    m_mayLeaveCopy = false;
    runAgain();
}

// Mirroring the real files replaces those of the copy. So the saved variables go first, which closes their connections,
// and are loaded afterwards.
void VariablesReturn::stayWithMirror(const std::optional<SavedState>& state)
{
    const LoadRequest last{.key = state ? m_plan.key : QString(), .keep = state ? state->live() : QSet<QString>()};
    whenDone(m_sandbox.saving()->load({.key = last.key, .keep = last.keep, .only = QSet<QString>()}), scope(),
             [this, last, unsaved = state ? state->unsaved.size() : 0](const Result<LoadReport>& cleared) {
                 if (!cleared)
                     return concludeRunning(cleared);
                 // The cells have failed to make any of it.
                 if (unsaved > 0 && cleared->absent.size() == unsaved && canMove())
                     return moveToOwnSandbox();
                 m_sandbox.endRerun();
                 if (!m_sandbox.kernel()->info().copiesFiles)
                     m_gaps.prepend(tr("Until the sandbox is restarted, code works on a mirror of the workspace, which "
                                       "lacks links and files over 2 GiB, and cannot change a Git repository."));
                 whenDone(m_sandbox.saving()->load({.key = last.key, .keep = last.keep, .checksOpenFiles = true}),
                          scope(), [this](const Result<LoadReport>& report) { concludeRunning(report); });
             });
}

void VariablesReturn::concludeRunning(const Result<LoadReport>& report)
{
    dropRerun();
    if (!report) {
        m_sandbox.shutDown();
        m_chat.append(Notice{Notice::Kind::Warning, tr("The variables were not rebuilt. %1").arg(report.error())});
        m_plan = VariablesPlan::toBringBack(m_chat.log(), m_folders, m_chat.settings().sandbox);
        return m_plan.isLost ? giveUp({}) : loadWithoutRunning({});
    }
    if (const QString& id = m_sandbox.kernel()->info().remoteId; !id.isEmpty())
        m_chat.changeInfo().cloudSandbox = id;
    const int count = int(m_plan.steps.size());
    const QString done = m_wish.rebuildsAll || m_plan.isLost
                             ? tr("Variables were rebuilt by running %n cell(s) again.", nullptr, count)
                             : tr("The variables are back, after running %n cell(s) again: %1.", nullptr, count)
                                       .arg(m_plan.cellNames()) +
                                   ' ' + m_plan.reasons();
    m_chat.append(Notice{m_wish.rebuildsAll ? Notice::Kind::Rebuilt : Notice::Kind::Reloaded,
                         (QStringList{done} + m_gaps.mid(0, mostGapsTold)).join('\n')});
    tellWhatIsMissing(*report, {});
    conclude();
}

void VariablesReturn::tellWhatIsMissing(const LoadReport& report, QStringList lines)
{
    lines += report.missed;
    if (!report.absent.isEmpty())
        lines << tr("These variables are gone: %1.").arg(report.absent.join(", "));
    if (!report.withheld.isEmpty()) {
        lines << tr("These variables are gone, since passwords and keys are never saved: %1.")
                     .arg(report.withheld.join(", "));
    }
    if (!report.reopened.isEmpty()) {
        lines << tr("These connections are open again, without their temporary tables, settings and uncommitted "
                    "changes: %1.")
                     .arg(report.reopened.join(", "));
    }
    if (!lines.isEmpty())
        m_chat.append(Notice{Notice::Kind::PartlyLost, lines.join('\n').replace(" \n", "\n").trimmed()});
}

void VariablesReturn::giveUp(const QString& why)
{
    m_chat.append(Notice{Notice::Kind::StateLost,
                         (tr("The variables of earlier runs are gone. Files remain.") + ' ' + why).trimmed()});
    // A load that failed half-way has left some of them.
    if (!m_plan.isLost)
        m_sandbox.shutDown();
    conclude();
}

void VariablesReturn::conclude()
{
    m_sandbox.markVariablesCurrent();
    end(m_wish.then);
}

void VariablesReturn::dropRerun()
{
    if (m_rerun)
        m_rerun->cancel();
    if (!m_copy.isEmpty())
        removeInBackground({std::exchange(m_copy, {})});
}

void VariablesReturn::cancel()
{
    const bool ranCells = m_rerun != nullptr;
    dropRerun();
    qDeleteAll(findChildren<Job*>(Qt::FindDirectChildrenOnly));
    m_sandbox.shutDown();
    if (ranCells) {
        emit stoppedCells();
        m_chat.append(Notice{Notice::Kind::Info, tr("Running the cells again was cancelled.")});
    }
    end(m_wish.then);
}

} // namespace retort
