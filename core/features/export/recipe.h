#pragma once

#include "core/features/export/chat_export.h"

#include <QSet>

namespace retort {

/// A cell that failed for want of a file that came later does not fail again, so a script may be truer without it.
enum class FailedRuns { Kept, LeftOut };

/// The script of a zip export, and the files that lie beside it.
struct Recipe {
    FailedRuns failedRuns = FailedRuns::Kept;
    QByteArray script;
    QList<EntryId> cells;      ///< Those that it runs.
    int failedCells = 0;       ///< Kept or left out.
    int otherCells = 0;        ///< They count, but it cannot run them: they were cut short, or are in another language.
    QList<FileVersion> inputs; ///< Only those that were attached, or that the code used.
    QList<FileVersion> results;
    QStringList queryResults; ///< The names of those that its queries get.
    QStringList hidden;       ///< Files that are left out.
    QStringList missing;      ///< Likewise, since they are not stored.
    QSet<QString> takenStems;

    /// For a file of Retort's own, beside the inputs.
    QString unusedName(const QString& stem) const;
    QString scriptName() const { return unusedName("chat") + ".py"; }
    /// The paths in the zip of the inputs and results.
    QStringList filePaths() const;
};

/// Blocks.
Recipe recipeOf(const ExportSource& chat, FailedRuns failedRuns = FailedRuns::Kept);

} // namespace retort
