#include "core/features/replay/run_comparer.h"

#include "core/files/protected_folders.h"
#include "core/runtime/data/data_reader.h"

#include <QtConcurrentRun>

namespace retort {
namespace {

QStringList foldersInOutput(const ChatFolders& folders)
{
    QStringList paths;
    for (const QString& folder :
         {folders.workspace, folders.packages(SandboxKind::Host), folders.packages(SandboxKind::Local)})
        paths << folder << resolvedPath(folder);
    return paths << "/retort/chat-packages";
}

} // namespace

RunComparer::RunComparer(DataReader& reader, const ReplayPlan& plan, ChatFolders folders)
    : m_reader(reader), m_plan(plan), m_folders(std::move(folders))
{
}

RunComparer::~RunComparer()
{
    cancel();
}

void RunComparer::add(qsizetype index, const RunResult& result, const QStringList& remarks)
{
    if (m_isCancelled)
        return;
    m_waiting.append({index, result, remarks});
    if (m_waiting.size() == 1)
        compareNext();
}

void RunComparer::cancel()
{
    m_isCancelled = true;
    m_waiting.clear();
    m_reading.cancel();
}

void RunComparer::compareNext()
{
    const Waiting& next = m_waiting.constFirst();
    // A cell may print a path that an input from the first time holds.
    const QStringList first = foldersInOutput(m_plan.folders);
    const RunTrace before{m_plan.steps[next.index].original, BlobStore(m_plan.folders.blobs()), first, m_plan.isScript};
    const RunTrace after{next.result, BlobStore(m_folders.blobs()), first + foldersInOutput(m_folders)};
    whenDone(QtConcurrent::run(compare, before, after), this,
             [this](const RunComparison& comparison) { decideNext(comparison); });
}

void RunComparer::decideNext(RunComparison comparison)
{
    if (m_isCancelled)
        return;
    if (comparison.undecided.isEmpty()) {
        const Waiting done = m_waiting.takeFirst();
        if (!m_waiting.isEmpty())
            compareNext();
        comparison.remarks << done.remarks;
        emit compared(done.index, done.result, comparison);
        return;
    }
    const StampedPair pair = comparison.undecided.takeFirst();
    whenDone(fingerprint(pair.before, pair.name), this, [=, this](const QString& before) {
        whenDone(fingerprint(pair.after, pair.name), this, [=, this](const QString& after) {
            RunComparison decided = comparison;
            decide(decided, pair, before.isEmpty() || after.isEmpty() ? std::nullopt : std::optional(before == after));
            decideNext(decided);
        });
    });
}

QFuture<QString> RunComparer::fingerprint(const QString& blob, const QString& name)
{
    if (m_isCancelled)
        return readyFuture(QString());
    const QFuture<Result<DataAnswer>> answer =
        m_reader.ask(m_plan.settings.sandboxChoice(), "fingerprint", {blob, name});
    m_reading = QFuture<void>(answer);
    return chain(answer, this,
                 [](const Result<DataAnswer>& read) { return read ? read->json["digest"].toString() : QString(); });
}

} // namespace retort
