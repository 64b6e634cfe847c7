#include "core/features/replay/proven_export.h"

#include "core/features/export/chat_files.h"
#include "core/features/export/export_steps.h"
#include "core/features/export/query_text.h"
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
    return withoutSecrets({plan.chat, plan.log, BlobStore(plan.folders.blobs()), StoredResults(plan.folders.results)});
}

Result<QString> storeSnapshot(const QList<FileVersion>& files, const BlobStore& blobs)
{
    Snapshot snapshot;
    for (const FileVersion& file : files)
        snapshot.insert(
            {.path = file.path, .status = {.kind = FileStatus::Kind::File, .size = file.size}, .hash = file.hash});
    return ManifestWriter(blobs).store(snapshot);
}

/// In a script, that clears the output of the cells before it too.
bool clearsOutput(const Cell& cell)
{
    return cell.code().contains("clear_output(");
}

/// The script displays a cell's value, and so prints it, unless it is a picture.
void addAsScript(const RunOutput& cell, RunOutput& script)
{
    const bool valueIsPicture = std::ranges::any_of(
        cell.items, [](const OutputItem& item) { return item.isResult && item.kind == OutputItem::Kind::Image; });
    script.out += withoutSandboxPaths(cell.out + (cell.result && !valueIsPicture ? *cell.result + '\n' : QString()));
    script.err += cell.err;
    script.items << cell.items;
    script.digests << cell.digests;
    script.digests.removeDuplicates();
    script.seconds += cell.seconds;
}

/// The script's cells as one run, which leaves the files as the chat left them.
Result<RunResult> expectedOf(const ExportSource& chat, const Recipe& recipe)
{
    RunResult expected;
    for (const EntryId id : recipe.cells) {
        const RunResult& result = *chat.log.cell(id).result;
        if (clearsOutput(chat.log.cell(id)))
            expected.output = {.seconds = expected.output.seconds, .digests = expected.output.digests};
        addAsScript(result.output, expected.output);
        expected.files << result.files;
        expected.contacts << result.contacts;
        expected.queries << result.queries;
    }
    const ChatFiles files = ChatFiles::of(chat.log, chat.blobs);
    QList<FileVersion> atTheEnd = files.inputs.values() + files.results.values();
    atTheEnd.removeIf([&](const FileVersion& file) { return files.deleted.contains(file.path); });
    return storeSnapshot(atTheEnd, chat.blobs).transform([&](const QString& snapshot) {
        expected.snapshot = snapshot;
        return expected;
    });
}

/// A rerun takes its files from the blobs.
Result<QList<FileVersion>> storeQueryResults(const ExportSource& chat, const Recipe& recipe)
{
    QList<FileVersion> files;
    for (const QString& name : recipe.queryResults) {
        const Result<QString> hash = BlobStore::openAt(chat.results.pathOf(name)).and_then([&](const auto& file) {
            return chat.blobs.putFile(*file, files.emplaceBack(exportedResultPath(name), QString(), file->size()).size);
        });
        if (!hash)
            return failure(hash.error());
        files.last().hash = *hash;
    }
    return files;
}

Result<RerunStep> stepFor(const ExportSource& chat, const Recipe& recipe)
{
    // In a cell rather than a process, so that what it displays can be compared too. It must do without what only a
    // notebook has.
    const QString launcher = QString("for _name in ('In', 'Out'): vars(__import__('builtins')).pop(_name, None)\n"
                                     "exec(compile(open('%1', encoding='utf-8').read(), '%1', 'exec'));")
                                 .arg(recipe.scriptName());
    const Result<QList<FileVersion>> queryResults = storeQueryResults(chat, recipe);
    if (!queryResults)
        return failure(queryResults.error());
    const Result<QString> start = chat.blobs.put(recipe.script).and_then([&](const QString& hash) {
        return storeSnapshot(recipe.inputs + *queryResults +
                                 QList<FileVersion>{{recipe.scriptName(), hash, recipe.script.size()}},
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

ScriptProof::Outcome outcomeOf(const RunComparison& comparison)
{
    if (comparison.verdict() == RunComparison::Verdict::NotCompared)
        return ScriptProof::Outcome::NotCompared;
    return comparison.matches() ? ScriptProof::Outcome::Matches : ScriptProof::Outcome::Differs;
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
        whenDone(WebFormulas::of(log, *m_services.data, m_plan.settings.sandboxChoice(), this), this,
                 [this](const WebFormulas& formulas) {
                     m_formulas = formulas;
                     attempt(FailedRuns::Kept);
                 });
    });
    return m_written.future();
}

void ProvenExport::cancel()
{
    m_isCancelled = true;
    if (m_replayer)
        m_replayer->cancel();
}

ProvenExport::Attempt ProvenExport::prepare(const ReplayPlan& plan, FailedRuns failedRuns)
{
    const ExportSource chat = sourceOf(plan);
    ScriptProof proof{.recipe = recipeOf(chat, failedRuns), .sandbox = backendOf(plan.settings.sandbox).name};
    for (const InstalledPackage& package : listPackages(plan.folders.keptPackages) + listPackages(plan.packages()))
        proof.packages[package.name] = package.version;
    if (std::ranges::any_of(proof.recipe.cells.mid(1), [&](EntryId id) { return clearsOutput(chat.log.cell(id)); }))
        proof.findings << tr("A cell clears the output, so what came before it was not compared.");
    if (proof.recipe.cells.isEmpty())
        return {proof, failure(tr("It has no code to run."))};
    return {proof, plan.check().and_then([&] { return stepFor(chat, proof.recipe); })};
}

void ProvenExport::attempt(FailedRuns failedRuns)
{
    emit progressed(failedRuns == FailedRuns::Kept ? tr("Replaying the script in a fresh sandbox…")
                                                   : tr("Replaying the script without the cells that failed…"));
    whenDone(QtConcurrent::run(prepare, m_plan, failedRuns), this,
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
    plan.isScript = true;
    int& timeout = plan.settings.limits.timeoutSeconds;
    timeout = int(std::min<double>(timeout + 2 * plan.seconds(), timeoutRange.most));
    m_replayer = new Replayer(plan, m_services);
    m_replayer->setParent(this);
    connect(m_replayer, &Replayer::progressed, this, &ProvenExport::progressed);
    connect(m_replayer, &Replayer::compared, this, [proof](qsizetype, const RunResult&, RunComparison comparison) {
        if (const int others = proof->recipe.otherCells; others > 0) {
            comparison.notCompared << tr(
                "The script cannot run %n cell(s) that did not finish or are in another language.", nullptr, others);
        }
        comparison.notCompared << proof->findings;
        proof->outcome = outcomeOf(comparison);
        proof->findings = comparison.findings();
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
    const bool isFirst = proof.recipe.failedRuns == FailedRuns::Kept;
    const bool differs = proof.outcome == ScriptProof::Outcome::Differs;
    if (isFirst || (!differs && proof.outcome != ScriptProof::Outcome::NotReplayed))
        m_proof = proof;
    if (isFirst && differs && proof.recipe.failedCells > 0)
        return attempt(FailedRuns::LeftOut);
    emit progressed(tr("Writing the zip…"));
    ExportSource source = sourceOf(m_plan);
    source.formulas = m_formulas;
    whenDone(QtConcurrent::run(writeBundle, source, m_proof, m_path), this,
             [this](const Result<QStringList>& gaps) { m_written.give(gaps); });
}

} // namespace retort
