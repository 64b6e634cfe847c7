#include "core/features/replay/proven_export.h"

#include "core/base/text.h"
#include "core/features/export/chat_files.h"
#include "core/features/replay/replayer.h"
#include "core/files/manifest_writer.h"
#include "core/runtime/languages.h"
#include "core/runtime/services/packages/layer.h"
#include "core/sandbox/backend.h"
#include "core/session/run_pictures.h"

#include <QtConcurrentRun>

namespace retort {
namespace {

ExportSource sourceOf(const ReplayPlan& plan)
{
    return withoutSecrets({plan.chat, plan.log, BlobStore(plan.folders.blobs())});
}

Result<QString> storeSnapshot(const QList<FileVersion>& files, const BlobStore& blobs)
{
    Snapshot snapshot;
    for (const FileVersion& file : files)
        snapshot.insert(
            {.path = file.path, .status = {.kind = FileStatus::Kind::File, .size = file.size}, .hash = file.hash});
    return ManifestWriter(blobs).store(snapshot);
}

/// The script's cells as one run, which leaves the files as the chat left them.
Result<RunResult> expectedOf(const ExportSource& chat, const Recipe& recipe)
{
    RunResult expected;
    for (const EntryId id : recipe.cells) {
        const RunResult& result = *chat.log.cell(id).result;
        expected.output.out += result.output.out + (result.output.result ? *result.output.result + '\n' : QString());
        expected.output.seconds += result.output.seconds;
        expected.files << result.files;
        expected.contacts << result.contacts;
    }
    const bool keepsUndone = recipe.undoneRuns == UndoneRuns::Kept;
    const ChatFiles files =
        ChatFiles::of(chat.log, chat.blobs, keepsUndone ? ChatFiles::Undos::Ignored : ChatFiles::Undos::Followed);
    QList<FileVersion> atTheEnd = files.inputs.values() + files.results.values();
    atTheEnd.removeIf([&](const FileVersion& file) { return files.deleted.contains(file.path); });
    return storeSnapshot(atTheEnd, chat.blobs).transform([&](const QString& snapshot) {
        expected.snapshot = snapshot;
        return expected;
    });
}

Result<RerunStep> stepFor(const ExportSource& chat, const Recipe& recipe)
{
    // Unbuffered, so that what it prints keeps its place among what its own children print.
    const QString launcher =
        QString("import subprocess, sys\n"
                "subprocess.run([sys.executable, '-u', '%1'], stdin=subprocess.DEVNULL, check=True);")
            .arg(recipe.scriptName());
    const Result<QString> start = chat.blobs.put(recipe.script).and_then([&](const QString& hash) {
        return storeSnapshot(recipe.inputs + QList<FileVersion>{{recipe.scriptName(), hash, recipe.script.size()}},
                             chat.blobs);
    });
    if (!start)
        return failure(start.error());
    return expectedOf(chat, recipe).transform([&](const RunResult& expected) {
        return RerunStep{.proposal = {.language = mainLanguage().id, .code = launcher},
                         .original = expected,
                         .startSnapshot = *start};
    });
}

} // namespace

struct ProvenExport::Attempt {
    ScriptProof proof;
    Result<RerunStep> step;
};

ProvenExport::ProvenExport(ReplayPlan plan, const ChatServices& services, QString path)
    : m_plan(std::move(plan)), m_services(services), m_path(std::move(path))
{
}

QFuture<Result<QStringList>> ProvenExport::start()
{
    whenDone(withAllPictures(m_plan.log, m_plan.folders, this), this, [this](const ChatLog& log) {
        m_plan.log = log;
        attempt(UndoneRuns::LeftOut);
    });
    return m_written.future();
}

void ProvenExport::cancel()
{
    m_isCancelled = true;
    if (m_replayer)
        m_replayer->cancel();
}

ProvenExport::Attempt ProvenExport::prepare(const ReplayPlan& plan, UndoneRuns undoneRuns)
{
    const ExportSource chat = sourceOf(plan);
    ScriptProof proof{.recipe = recipeOf(chat, undoneRuns), .sandbox = backendOf(plan.settings.sandbox).name};
    for (const InstalledPackage& package : listPackages(plan.folders.keptPackages) + listPackages(plan.packages()))
        proof.packages[package.name] = package.version;
    if (proof.recipe.cells.isEmpty())
        return {proof, failure(tr("It has no code to run."))};
    return {proof, plan.check().and_then([&] { return stepFor(chat, proof.recipe); })};
}

void ProvenExport::attempt(UndoneRuns undoneRuns)
{
    emit progressed(undoneRuns == UndoneRuns::Kept ? tr("Replaying the script with the undone runs in it…")
                                                   : tr("Replaying the script in a fresh sandbox…"));
    whenDone(QtConcurrent::run(prepare, m_plan, undoneRuns), this,
             [this](const Attempt& prepared) { replay(prepared); });
}

void ProvenExport::replay(const Attempt& attempt)
{
    const auto proof = std::make_shared<ScriptProof>(attempt.proof);
    if (m_isCancelled || !attempt.step) {
        proof->findings = {attempt.step.error_or(QString())};
        return conclude(*proof);
    }
    ReplayPlan plan = m_plan;
    plan.steps = {*attempt.step};
    int& timeout = plan.settings.limits.timeoutSeconds;
    timeout = int(std::min<double>(timeout + 2 * plan.seconds(), timeoutRange.most));
    m_replayer = new Replayer(plan, m_services);
    m_replayer->setParent(this);
    connect(m_replayer, &Replayer::progressed, this, &ProvenExport::progressed);
    connect(m_replayer, &Replayer::compared, this,
            [proof](qsizetype, const RunResult& result, const RunComparison& comparison) {
                proof->outcome = comparison.matches() ? ScriptProof::Outcome::Matches : ScriptProof::Outcome::Differs;
                proof->findings = comparison.differences + comparison.remarks;
                // The run's own error says only that the program failed.
                if (result.output.status == RunStatus::Error && !result.output.stateLost) {
                    proof->stoppedEarly = true;
                    proof->findings.first() =
                        tr("The script stopped with “%1”.").arg(revealHidden(lastLine(result.output.err).left(300)));
                    if (proof->recipe.failedCells > 0)
                        proof->findings << tr("It may need something that a failed cell did before failing. The "
                                              "notebook runs those cells too.");
                }
            });
    whenDone(m_replayer->start(), this, [this, proof](const Result<>& outcome) {
        const KernelInfo& sandbox = m_replayer->sandboxInfo();
        proof->python = sandbox.languages.value(mainLanguage().id);
        const QMap<QString, QString> installed = std::exchange(proof->packages, sandbox.packages);
        proof->packages.insert(installed);
        if (!outcome)
            proof->findings << outcome.error();
        std::exchange(m_replayer, nullptr)->deleteLater();
        conclude(*proof);
    });
}

void ProvenExport::conclude(const ScriptProof& proof)
{
    if (m_isCancelled)
        return m_written.give(failure(tr("The export was cancelled.")));
    const bool isFirst = proof.recipe.undoneRuns == UndoneRuns::LeftOut;
    if (isFirst || proof.outcome == ScriptProof::Outcome::Matches ||
        (m_proof.stoppedEarly && !proof.stoppedEarly && proof.outcome == ScriptProof::Outcome::Differs))
        m_proof = proof;
    if (isFirst && proof.outcome == ScriptProof::Outcome::Differs && proof.recipe.undoneCells > 0)
        return attempt(UndoneRuns::Kept);
    emit progressed(tr("Writing the zip…"));
    whenDone(QtConcurrent::run(writeBundle, sourceOf(m_plan), m_proof, m_path), this,
             [this](const Result<QStringList>& gaps) { m_written.give(gaps); });
}

} // namespace retort
