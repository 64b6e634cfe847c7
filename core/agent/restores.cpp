#include "core/agent/restores.h"

#include "core/base/text.h"
#include "core/runtime/services/databases/query_words.h"

#include <QCoreApplication>

namespace retort {
namespace {

constexpr qsizetype pathsNamed = 6;

struct Restores {
    Q_DECLARE_TR_FUNCTIONS(retort::Restores)
};

} // namespace

EntryId lastUndoableRun(const ChatLog& log)
{
    for (auto entry = log.entries().crbegin(); entry != log.entries().crend(); ++entry) {
        if (const auto* result = entry->as<RunResult>();
            result && !result->files.isEmpty() && !log.undoOf(result->proposal))
            return result->proposal;
    }
    return 0;
}

bool leavesRunUndone(const ChatLog& log, const Entry& entry)
{
    bool undone = false;
    for (const Entry* link = &entry; link && link->as<Restore>() && link->as<Restore>()->undoes < link->id;
         link = log.entry(link->as<Restore>()->undoes))
        undone = link->as<Restore>()->undoes != 0 && !undone;
    return undone;
}

EntryId lastUndo(const ChatLog& log)
{
    const auto found = std::find_if(log.entries().crbegin(), log.entries().crend(), [&](const Entry& entry) {
        return entry.as<Restore>() && leavesRunUndone(log, entry) && !log.undoOf(entry.id) &&
               log.undoOf(entry.as<Restore>()->undoes) == entry.id;
    });
    return found == log.entries().crend() ? 0 : found->id;
}

QString writesBeyondUndo(const ChatLog& log, EntryId target)
{
    for (const Entry* link = log.entry(target); link && link->as<Restore>() && link->as<Restore>()->undoes < link->id;
         link = log.entry(target))
        target = link->as<Restore>()->undoes;
    const RunResult* result = log.cell(target).result;
    return result ? lastingWrites(result->queries) : QString();
}

QString namePaths(const QStringList& paths)
{
    const QString named = revealHidden(paths.mid(0, pathsNamed).join(", ")).replace('\n', ' ');
    return paths.size() <= pathsNamed ? named
                                      : Restores::tr("%1 and %L2 more").arg(named).arg(paths.size() - pathsNamed);
}

QString describeRestore(const ChatLog& log, const Entry& entry)
{
    const Restore& restore = *entry.as<Restore>();
    if (log.openRestore() == entry.id)
        return Restores::tr("The files are not restored yet.");
    if (!log.isDone(entry.id))
        return restore.undoes ? Restores::tr("Nothing was undone.")
                              : Restores::tr("The chat and its files did not go back.");
    QStringList restored;
    QStringList removed;
    for (const PathChange& change : restore.changes) {
        if (change.to.isFileOrLink())
            restored << change.path;
        else if (change.from.isFileOrLink())
            removed << change.path;
    }
    QStringList sentences{!restore.undoes ? Restores::tr("The chat and its files went back to this point.")
                          : leavesRunUndone(log, entry)
                              ? Restores::tr("A run was undone: its changes to files and to variables no longer count.")
                              : Restores::tr("An undo was taken back.")};
    if (!restored.isEmpty())
        sentences << Restores::tr("Restored: %1.").arg(namePaths(restored));
    if (!removed.isEmpty())
        sentences << Restores::tr("Removed: %1.").arg(namePaths(removed));
    if (!restore.filesLeft.isEmpty())
        sentences << Restores::tr("Left as they were: %1.").arg(namePaths(restore.filesLeft));
    if (const QString writes = writesBeyondUndo(log, entry.id); !writes.isEmpty() && leavesRunUndone(log, entry))
        sentences << writes;
    return sentences.join(' ');
}

} // namespace retort
