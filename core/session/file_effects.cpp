#include "core/session/file_effects.h"

#include "core/files/workspace.h"
#include "core/runtime/languages.h"

#include <QCoreApplication>

namespace retort {
namespace {

struct FileEffects {
    Q_DECLARE_TR_FUNCTIONS(retort::FileEffects)
};

// Two versions that were not kept can look alike in a manifest.
void addChangesInPlace(QList<PathChange>& changes, const RunResult& result)
{
    QSet<QString> known;
    for (const PathChange& change : std::as_const(changes))
        known << change.path;
    for (const FileChange& change : result.files) {
        if (change.file.hash.isEmpty() && !known.contains(change.file.path))
            changes.append({change.file.path, {PathState::Kind::File, {}, -1}, {PathState::Kind::File, {}, -2}});
    }
}

/// For a run after which the disk had no room for a manifest.
QList<PathChange> changesListed(const Manifest& before, const RunResult& result)
{
    QList<PathChange> changes;
    for (const auto& [kind, file, note] : result.files) {
        const PathState was = before.paths.value(file.path);
        const PathState is{PathState::Kind::File, file.hash, file.size, was.executable};
        changes.append({file.path, was, kind == FileChange::Kind::Deleted ? PathState() : is});
    }
    return changes;
}

Result<QList<PathChange>> changesDuring(const Cell& cell, const BlobStore& blobs)
{
    const RunResult& result = *cell.result;
    if (cell.start->snapshot == result.snapshot || (result.snapshot.isEmpty() && result.files.isEmpty()))
        return {};
    if (result.snapshot.isEmpty()) {
        return Manifest::read(blobs, cell.start->snapshot).transform([&](const Manifest& before) {
            return changesListed(before, result);
        });
    }
    return Manifest::readPair(blobs, cell.start->snapshot, result.snapshot).transform([](const auto& both) {
        return both.first.allChangesTo(both.second);
    });
}

Result<WantedChanges> effectOf(const ChatLog& log, const Entry& entry, const BlobStore& blobs)
{
    if (const auto* restore = entry.as<Restore>(); restore && restore->undoes && log.isDone(entry.id))
        return WantedChanges{restore->changes};
    const Cell cell = log.cell(entry.as<RunResult>() ? entry.as<RunResult>()->proposal : 0);
    if (!cell.start || !cell.result)
        return {};
    return changesDuring(cell, blobs).transform([&](const QList<PathChange>& changes) {
        const FileUse& use = cell.result->fileUse;
        const QSet<QString> others(use.others.cbegin(), use.others.cend());
        WantedChanges effect{.doubtful = use.doubtful};
        for (const PathChange& change : changes) {
            if (!others.contains(change.path))
                effect.inOrder << change;
            else if (change.from.isFileOrLink() || change.to.isFileOrLink())
                effect.others << change.path;
        }
        addChangesInPlace(effect.inOrder, *cell.result);
        return effect;
    });
}

void extend(WantedChanges& all, const WantedChanges& next)
{
    all.inOrder += next.inOrder;
    all.doubtful += next.doubtful;
    all.others += next.others;
}

WantedChanges takenBack(WantedChanges changes)
{
    changes.inOrder = reversed(changes.inOrder);
    return changes;
}

Result<WantedChanges> effectsOnlyIn(const ChatLog& log, const ChatLog& other, const BlobStore& blobs)
{
    WantedChanges changes;
    for (const Entry& entry : log.entries()) {
        const Result<WantedChanges> effect = other.entry(entry.id) ? WantedChanges() : effectOf(log, entry, blobs);
        if (!effect)
            return effect;
        extend(changes, *effect);
    }
    return changes;
}

} // namespace

Footprint footprintOf(const Cell& cell)
{
    return {cell.code(), languageOf(cell.proposal->language).hasHereDocuments, cell.result->fileUse};
}

void addChanges(RunResult& result, const WorkspaceChanges& changes, const QString& language, const QString& code,
                const Footprint::Setting& setting)
{
    result.snapshot = changes.snapshot;
    result.files = changes.files;
    if (changes.paths.isEmpty()) {
        result.fileUse = {.read = result.fileUse.read, .isComplete = result.fileUse.isComplete};
        return;
    }
    const Footprint footprint(code, languageOf(language).hasHereDocuments, result.fileUse);
    result.fileUse = footprint.attribute(changes.paths, setting);
    for (const QString& saved : changes.savedByUser) {
        result.fileUse.doubtful.removeAll(saved);
        if (!result.fileUse.others.contains(saved))
            result.fileUse.others << saved;
    }
    const QSet<QString> others(result.fileUse.others.cbegin(), result.fileUse.others.cend());
    result.files.removeIf([&](const FileChange& change) { return others.contains(change.file.path); });
}

bool changedWorkspace(const ChatLog& log, const Cell& cell, const BlobStore& blobs)
{
    if (!cell.result->files.isEmpty())
        return true;
    const WantedChanges changes = changesToUndo(log, cell.id, blobs).value_or(WantedChanges());
    return std::ranges::any_of(changes.inOrder, [](const PathChange& each) { return !isAlike(each.from, each.to); });
}

Result<WantedChanges> changesToUndo(const ChatLog& log, EntryId id, const BlobStore& blobs)
{
    const auto done = std::ranges::find_if(log.entries(), [id](const Entry& entry) {
        return entry.as<RunResult>() ? entry.as<RunResult>()->proposal == id : entry.id == id && entry.as<Restore>();
    });
    if (done == log.entries().end())
        return failure(FileEffects::tr("There is nothing to undo."));
    if (const Cell cell = log.cell(id); cell.start && cell.result->snapshot.isEmpty() && cell.result->files.isEmpty())
        return failure(
            FileEffects::tr("There is no record of the files at the end of this run, so it cannot be undone."));
    return effectOf(log, *done, blobs).transform(takenBack);
}

Result<WantedChanges> changesBetweenBranches(const ChatLog& from, const ChatLog& to, const BlobStore& blobs)
{
    return effectsOnlyIn(from, to, blobs).transform(takenBack).and_then([&](WantedChanges left) {
        return effectsOnlyIn(to, from, blobs).transform([&](const WantedChanges& joined) {
            extend(left, joined);
            return left;
        });
    });
}

} // namespace retort
