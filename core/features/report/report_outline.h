#pragma once

#include "core/features/export/chat_export.h"
#include "core/features/export/shown.h"

namespace retort {

/// Something that the user can tick. All of its text is hostile.
struct ReportPart {
    enum class Kind { Question, Answer, Chart, Table, Text, Moved };

    Kind kind = Kind::Question;
    QString key;   ///< The same for its like in a run on new data.
    QString label; ///< One line.
    Shown shown;   ///< A question and an answer have only its text.
    EntryId entry = 0;
    bool isUsual = true; ///< It is ticked until the user says otherwise.
    bool isDraft = false;
    QString remark;                                 ///< For the user alone: why it is not ticked, or what to check.
    QString caution;                                ///< For the report's reader.
    QStringList files;                              ///< By which an answer may refer to this chart.
    QList<std::pair<EntryId, QString>> quotedLines; ///< Of an answer: the cells and lines that its figures come from.
};

/// All that a chat's report can hold.
struct ReportOutline {
    QString title;
    QStringList dataNames;
    QString origin;                    ///< Says that the chat was a run on new data, if it was.
    QStringList cautions;              ///< What that run could not repeat.
    QList<QList<ReportPart>> sections; ///< Each begins with its question, if it has one.
    QStringList gaps;

    /// Blocks. The chat's secrets must be masked already.
    static ReportOutline of(const ExportSource& chat);
};

} // namespace retort
