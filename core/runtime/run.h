#pragma once

#include "core/files/file_version.h"
#include "core/runtime/console_text.h"
#include "core/runtime/output_item.h"

#include <optional>

namespace retort {

/// A kernel reports only the first four; the others are for code that never started.
enum class RunStatus { Ok, Error, Timeout, Interrupted, Declined, Skipped, Blocked };

struct RunRequest {
    QString language; ///< A Language id.
    QString code;
    int timeoutSeconds = 120;
    QString logPath; ///< Gets the whole output, up to a limit; made only when `out` or `err` had to be cut.
};

struct RunOutput {
    RunStatus status = RunStatus::Ok;
    QString out; ///< As a terminal would leave it; head and tail past 1 MiB.
    QString err;
    QString console; ///< For people: `consoleOf(items)`.
    std::optional<QString> result;
    std::optional<QString> error;
    bool stateLost = false;
    double seconds = 0;
    QList<OutputItem> items;     ///< All that the run showed, in order.
    QStringList hints;           ///< What Retort adds for the model.
    QStringList hintsWithValues; ///< Those of them that quote data.

    // For running the code again, and comparing.
    /// Of the whole of each value that was shown only in part; "?" for one that was too large to hash.
    QStringList digests;
    QString printedDigest; ///< Of all that was printed, when `out` or `err` had to be cut.
    QString folder;        ///< Where the interpreter was when the run began: "." is the workspace. Empty if not known.

    /// What one of the printed items has, without styles, and as completely as it was kept.
    QList<StreamText> printedIn(const OutputItem& item) const;
    /// Likewise for any other item.
    QString textOf(const OutputItem& item) const;
};

struct RunOutcome {
    RunOutput output;
    QStringList unpreviewedFiles; ///< Image files of this run that are blank figures or repeat a picture.
    FileUse fileUse;
};

} // namespace retort
