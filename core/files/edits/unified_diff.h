#pragma once

#include "core/base/line_diff.h"
#include "core/files/edits/text_file.h"

// What an edit changes is kept, printed and exported as a unified diff.
namespace retort {

/// `before` is null for a new file. An unchanged line that is long is cut, and ends in "…".
QString unifiedDiff(const QString& path, const TextFile* before, const TextFile& after);

struct FileDiff {
    struct Line {
        DiffLine::Kind kind = DiffLine::Kind::Same;
        int number = 0; ///< In the new file, or in the old one for a line that is removed.
        QString text;
    };

    QString path;
    bool isNew = false;
    QList<Line> lines; ///< With a gap between two places.
};

QList<FileDiff> readUnifiedDiff(const QString& diff);

} // namespace retort
