#include "core/session/rerun.h"

#include "core/base/text.h"
#include "core/chat/log_queries.h"
#include "core/files/restore.h"
#include "core/runtime/languages.h"
#include "core/runtime/services/network/grants.h"
#include "core/sandbox/backend.h"

namespace retort {
namespace {

constexpr qint64 maxToolRecordBytes = 128 << 20;

Result<QStringList> putInputs(Workspace& copy, const BlobStore& blobs, const QString& since, const QString& wanted,
                              const QString& original)
{
    const auto put = [&](const Manifest& before, const Manifest& after) {
        return overwrite(copy.folder(), blobs, before.changesTo(after), original);
    };
    if (!since.isEmpty())
        return Manifest::readPair(blobs, since, wanted).transform([&](const auto& both) {
            return std::apply(put, both);
        });
    return survey(copy, blobs).and_then([&](const Manifest& before) {
        return Manifest::read(blobs, wanted).transform([&](const Manifest& after) { return put(before, after); });
    });
}

} // namespace

bool ranToItsEnd(const Cell& cell)
{
    const RunStatus status = cell.result->output.status;
    // A cell that took its interpreter down would do so again. For a shell, `exit` is an ordinary way to end.
    const bool fatal = cell.result->output.stateLost && !languageOf(cell.proposal->language).exitIsOrdinary;
    return cell.start && (status == RunStatus::Ok || status == RunStatus::Error) && !fatal;
}

RerunStep rerunStep(const Cell& cell)
{
    Proposal proposal = *cell.proposal;
    proposal.code = cell.code();
    return {.id = cell.id, .proposal = proposal, .original = *cell.result, .startSnapshot = cell.start->snapshot};
}

QList<RerunStep> rerunSteps(const ChatLog& log)
{
    QList<RerunStep> steps;
    bool lost = false;
    for (const Entry& entry : log.entries()) {
        if (const auto* notice = entry.as<Notice>())
            lost = notice->kind == Notice::Kind::StateLost ||
                   (lost && notice->kind != Notice::Kind::Rebuilt && notice->kind != Notice::Kind::Reloaded);
        const Cell cell = log.cell(entry.as<RunResult>() ? entry.as<RunResult>()->proposal : 0);
        if (!stillCounts(log, cell))
            continue;
        if (!ranToItsEnd(cell)) {
            lost = lost || (cell.result->output.stateLost && languageOf(cell.proposal->language).hasMainVariables());
            continue;
        }
        steps << rerunStep(cell);
        steps.last().inNewSandbox = std::exchange(lost, false);
    }
    return steps;
}

QList<Cell> cellsCutShort(const ChatLog& log)
{
    QList<Cell> cells;
    for (const Entry& entry : log.entries()) {
        if (const Cell cell = log.cell(entry.id); stillCounts(log, cell) && !ranToItsEnd(cell))
            cells << cell;
    }
    return cells;
}

QStringList hostsReached(const RunResult& run)
{
    QStringList grants;
    for (const Contact& contact : run.contacts) {
        if (contact.outcome == Contact::Outcome::Allowed)
            grants << grantFor(contact.address);
    }
    grants.removeAll(QString());
    return grants;
}

QStringList hostsReached(const ChatLog& log)
{
    QStringList grants;
    for (const Cell& cell : runsThatCount(log))
        grants += hostsReached(*cell.result);
    grants.removeDuplicates();
    return grants;
}

QString cellName(const QString& code)
{
    const QString first = code.trimmed().section('\n', 0, 0);
    return "“" + revealHidden(first.left(50)) + (first.size() > 50 || first != code.trimmed() ? "…”" : "”");
}

Rerun::Rerun(Aim aim, ChatInfo chat, const ChatFolders& folders, QString original, ChatSandbox& sandbox)
    : m_aim(aim), m_chat(std::move(chat)), m_folders(folders), m_original(std::move(original)), m_sandbox(sandbox),
      m_runner(folders, sandbox)
{
    // This code has passed whatever list was in force when it first ran, but perhaps only because it was confined.
    if (backendOf(m_chat.settings.sandbox).isConfined)
        m_chat.settings.allowList.use = AllowList::Use::Never;
    const auto fail = [this](const QString& reason) { end(failure(reason)); };
    connect(&sandbox, &ChatSandbox::started, this, &Rerun::run);
    connect(&sandbox, &ChatSandbox::failed, this, fail);
    connect(&m_runner, &CodeRunner::failed, this, fail);
    connect(&m_runner, &CodeRunner::finished, this, [this](const RunResult& result) {
        emit stepFinished(m_index++, result, std::exchange(m_problems, {}));
        next();
    });
}

QFuture<Result<>> Rerun::start(const QList<RerunStep>& steps, const QStringList& hosts)
{
    m_steps = steps;
    m_hosts = hosts;
    next();
    return m_outcome.future();
}

void Rerun::cancel()
{
    m_isOver = true;
    m_sandbox.disconnect(&m_runner);
    m_runner.disconnect(this);
    m_runner.abandon();
}

QFuture<Result<>> Rerun::filesAtRest()
{
    return m_runner.onFiles([](Workspace&, const BlobStore&) { return Result<>(); });
}

void Rerun::next()
{
    if (m_isOver || m_index == m_steps.size())
        return end({});
    emit stepBegan(m_index);
    const QString since = m_aim == Aim::Proof && m_index > 0 ? m_steps[m_index - 1].original.snapshot : QString();
    const auto work = [since, wanted = m_steps[m_index].startSnapshot, original = m_original](Workspace& copy,
                                                                                              const BlobStore& blobs) {
        return putInputs(copy, blobs, since, wanted, original);
    };
    whenDone(m_runner.onFiles(work), this, [this](const Result<QStringList>& problems) {
        if (m_isOver)
            return;
        if (!problems)
            return end(failure(problems.error()));
        m_problems = *problems;
        bringUpSandbox();
    });
}

void Rerun::bringUpSandbox()
{
    const bool isUp = m_index > 0 && m_sandbox.kernel() && m_sandbox.kernel()->state() == Kernel::State::Idle;
    if (isUp && !(m_aim == Aim::Proof && m_steps[m_index].inNewSandbox))
        run();
    else if (m_aim == Aim::Variables && m_index > 0)
        end(failure(tr("The sandbox ended while the code was run again.")));
    else
        m_sandbox.startRerun(m_chat, m_hosts, m_aim == Aim::Variables ? m_folders.workspace : QString());
}

void Rerun::run()
{
    if (m_isOver)
        return;
    const RerunStep& step = m_steps[m_index];
    if (!isEdit(step.proposal.language) && !m_sandbox.kernel()->info().languages.contains(step.proposal.language))
        return end(failure(tr("This sandbox cannot run %1.").arg(step.proposal.language)));
    if (m_prepare && !std::exchange(m_isPrepared, true)) {
        return whenDone(m_prepare(m_index), this,
                        [this](const Result<>& prepared) { prepared ? run() : end(prepared); });
    }
    m_isPrepared = false;
    m_sandbox.answerFrom(m_runner.blobs().read(step.original.toolRecord, maxToolRecordBytes).value_or(QByteArray()),
                         step.original.queries);
    m_runner.run({step.id, &step.proposal}, m_chat.settings, step.saveAs);
}

void Rerun::end(const Result<>& outcome)
{
    if (!std::exchange(m_isOver, true))
        m_outcome.give(outcome);
}

} // namespace retort
