#pragma once

#include "core/files/file_version.h"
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

/// A picture that the code displayed: image/png, image/jpeg or image/svg+xml. Other displays arrive as text.
struct Picture {
    QString mimeType;
    QByteArray data;
};

struct RunOutput {
    RunStatus status = RunStatus::Ok;
    QString out; ///< As a terminal would leave it; head and tail past 1 MiB.
    QString err;
    QString console; ///< Both streams in order, for people: see console_text.h.
    std::optional<QString> result;
    std::optional<QString> error;
    bool stateLost = false;
    double seconds = 0;
    QList<InlineTable> tables;
    QList<OutputItem> items;     ///< All that the run showed, in order.
    QStringList hints;           ///< What Retort adds for the model.
    QStringList hintsWithValues; ///< Those of them that quote data.
};

struct RunOutcome {
    RunOutput output;
    QList<Picture> pictures;      ///< Not those that a workspace file already shows.
    QStringList unpreviewedFiles; ///< Image files of this run that are blank figures or repeat a picture.
    FileUse fileUse;
};

} // namespace retort
