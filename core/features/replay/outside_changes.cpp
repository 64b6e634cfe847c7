#include "core/features/replay/outside_changes.h"

#include "core/base/text.h"
#include "core/chat/log_queries.h"
#include "core/files/browsing.h"
#include "core/files/content.h"
#include "core/files/restore.h"

namespace retort {
namespace {

/// Around the runs between the two steps, which are not repeated.
QList<PathChange> changesLeadingTo(const ReplayPlan& plan, qsizetype step, const BlobStore& blobs)
{
    const QList<Cell> runs = runsThatCount(plan.log);
    const auto placeOf = [&](qsizetype index) {
        return std::ranges::find(runs, plan.steps[index].id, &Cell::id) - runs.begin();
    };
    QList<PathChange> changes;
    for (qsizetype run = step > 0 ? placeOf(step - 1) : 0, last = placeOf(step); run < last; ++run) {
        const QString& left = runs[run].result->snapshot;
        const QString& found = runs[run + 1].start->snapshot;
        if (left == found)
            continue;
        if (const auto both = Manifest::readPair(blobs, left, found))
            changes << both->first.changesTo(both->second);
    }
    return combined(changes);
}

/// Empty if there is no such file.
QString hashInWorkspace(const QString& workspace, const QString& path)
{
    return openInWorkspace(workspace, path)
        .and_then([](const OpenFile& opened) { return hashContent(*opened.file, opened.status.size); })
        .value_or(QString());
}

} // namespace

QStringList repeatOutsideChanges(const ReplayPlan& plan, const NewData& data, qsizetype step, const QString& workspace)
{
    using Kind = PathState::Kind;
    const BlobStore blobs(plan.folders.blobs());
    QList<PathChange> due;
    QStringList problems;
    for (const PathChange& change : changesLeadingTo(plan, step, blobs)) {
        const bool isDeletion = change.from.kind == Kind::File && change.to.kind == Kind::Nothing;
        if ((!isDeletion && (change.to.kind != Kind::File || change.to.hash.isEmpty())) ||
            std::ranges::count(data.substitutes, change.path, &Substitute::input) > 0)
            continue;
        const QString now = hashInWorkspace(workspace, change.path);
        if (now == change.to.hash)
            continue;
        // A file that has come out otherwise this time must not get the old figures back.
        if (isDeletion || now.isEmpty() || now == change.from.hash ||
            now == data.files.inputs.value(change.path).hash) {
            due << change;
        } else {
            problems << QCoreApplication::translate(
                            "NewDataRun", "In the earlier chat, %1 was changed by hand between two runs. It is "
                                          "different on the new data, so that change is not repeated.")
                            .arg(revealHidden(change.path));
        }
    }
    return problems + overwrite(workspace, blobs, due);
}

} // namespace retort
