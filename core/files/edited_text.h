#pragma once

#include "core/files/edits/text_file.h"

namespace retort {

inline constexpr qint64 largestEditedFile = 2 << 20;

/// A text file of a workspace as the editor has it: one string whose lines end in \n.
struct EditedText {
    Q_DECLARE_TR_FUNCTIONS(retort::EditedText)

public:
    QString text;
    QString hash; ///< Of the file's bytes.
    TextFile form;

    /// Blocks. The error is a sentence that does not name the file.
    static Result<EditedText> read(const QString& workspace, const QString& path);

    /// Other text in this file's encoding. A line that it has too keeps its end, and a new one gets the usual end.
    Result<QByteArray> bytesOf(const QString& edited) const;
};

} // namespace retort
