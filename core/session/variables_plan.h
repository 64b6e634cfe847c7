#pragma once

#include "core/runtime/services/variables/saving_service.h"
#include "core/session/rerun.h"

namespace retort {

/// The key under which Python's variables are saved as the branch leaves them, after `next` if that is given. It stands
/// for the runs that count, so an undo or a redo leads to another key, and never changes what one means.
QString variablesKey(const ChatLog& log, EntryId next = 0);

/// The latest run that counts and is known to have changed files, variables or a database, or 0.
EntryId lastRunWithChanges(const ChatLog& log, const ChatFolders& folders);

/// How to give a new sandbox the variables of a branch: load what was saved, and run again only the cells behind the
/// rest. Making one reads manifests and changes nothing.
struct VariablesPlan {
    struct Step {
        RerunStep run;
        std::optional<LoadRequest> before; ///< Gives the cell the variables that it found the first time.
        QString saveAs;                    ///< For a state that is not saved yet.
    };

    /// With `keepsOthers`, the other languages still have their variables unless Python needs a new sandbox.
    static VariablesPlan toBringBack(const ChatLog& log, const ChatFolders& folders, SandboxKind sandbox,
                                     bool keepsOthers = false);
    /// Runs every cell again, and loads nothing.
    static VariablesPlan toRebuild(const ChatLog& log, SandboxKind sandbox);

    QList<Step> steps;
    QString key;            ///< Of the wanted state. Empty if no Python has run.
    QString nearest;        ///< Of the latest saved state on the way there, which is all there is without the steps.
    QString whyNotSaved;    ///< A sentence, if the wanted state is not saved.
    QStringList unsaved;    ///< The variables that the steps are to make, with their types.
    QStringList others;     ///< The names of the other languages among the steps.
    QStringList leftOut;    ///< Cells that would be needed, but did not run to their end.
    QStringList hosts;      ///< That the steps reached the first time.
    QStringList statesRead; ///< The keys of all that the plan rests on.
    bool isConfined = false;
    bool isLost = false; ///< Nothing that was saved is of use, so the steps are a whole rebuild.

    bool isEmpty() const { return key.isEmpty() && steps.isEmpty(); }
    /// Whether the steps wait for the user's yes. Otherwise they can have no effect outside the sandbox's memory.
    bool needsConsent() const { return !steps.isEmpty() && (isLost || !isConfined || !hosts.isEmpty()); }
    /// Whether to ask before an undo that leads to this plan, since it takes long or falls short.
    bool deservesQuestion() const { return !isLost && (needsConsent() || !leftOut.isEmpty() || seconds() > 2); }
    /// What the steps took the first time.
    double seconds() const;
    /// The first few steps, by name.
    QString cellNames() const;
    /// Why there are steps, in sentences.
    QString reasons() const;
};

} // namespace retort
