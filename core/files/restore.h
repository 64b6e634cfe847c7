#pragma once

#include "core/files/manifest.h"

// Putting stored versions back. These block, and follow no link.
namespace retort {

class Workspace;

/// What going back asks for.
struct WantedChanges {
    QList<PathChange> inOrder;
    QStringList doubtful; ///< Among them: nothing tells that it was the run which changed these.
    QStringList others;   ///< Not among them: somebody else changed these files during a run.
};

struct RestorePlan {
    /// By path, each from what is there now.
    QList<PathChange> changes;
    // For the user to decide. Both are among the changes.
    QStringList conflicts; ///< Somebody has changed them since.
    QStringList doubtful;
    // These cannot go back, so the plan is only a part of what was asked for.
    QStringList notKept;
    QStringList blocked; ///< Something that must stay is in their place.
    /// Not Undo's to touch: credential files, and what others saved during the run.
    QStringList leftAlone;

    bool isWhole() const { return notKept.isEmpty() && blocked.isEmpty(); }
    bool needsNoQuestion() const { return isWhole() && conflicts.isEmpty() && doubtful.isEmpty(); }
    /// With those paths left as they are, and so the folders that hold them.
    RestorePlan without(const QStringList& spared) const;
    /// The paths of the files and links among the changes.
    QStringList files() const;
    /// All that stays as it is.
    QStringList left() const { return notKept + blocked + leftAlone; }
};

/// Changes nothing in the workspace, but keeps what is there, so that the restore can itself be undone.
Result<RestorePlan> planRestore(Workspace& workspace, const BlobStore& blobs, const WantedChanges& wanted);

struct RestoreOutcome {
    enum class State { Done, NothingChanged, HalfDone };

    State state = State::Done;
    QStringList problems;
};

/// Makes all of a plan's changes or none. `resumes` finishes what a crash cut short, and then only names, as
/// problems, the files that have been changed since.
RestoreOutcome restore(Workspace& workspace, const BlobStore& blobs, const QList<PathChange>& changes, bool resumes);

/// For a folder of Retort's own: makes the changes whatever is there, and returns a sentence for each that failed.
/// A file that was not kept is taken from `standIns` if it has that size there.
QStringList overwrite(const QString& folder, const BlobStore& blobs, const QList<PathChange>& changes,
                      const QString& standIns = {});

/// What is in the workspace now.
Result<Manifest> survey(Workspace& workspace, const BlobStore& blobs);

} // namespace retort
