#pragma once

#include "core/features/export/chat_export.h"
#include "core/features/export/shown.h"

namespace retort {

/// Whether an export runs a cell again.
enum class Repeat {
    Never,   ///< It did not run, was cut short, or is in a language that Python cannot start.
    Plainly, ///< It succeeded.
    MayFail, ///< It failed, but later cells may use what it did before that.
};

/// One step of a chat, as every format tells it. All of its text is hostile.
struct ExportStep {
    enum class Kind { UserText, AgentText, Code, Note };

    Kind kind = Kind::Note;
    QString speaker; ///< Empty when the last one goes on.
    QString text;    ///< Markdown from an agent, the code of record, an applied edit's diff, or plain text.

    QString language;
    QString caption;
    Repeat repeat = Repeat::Never;
    QList<Shown> shown;
    QStringList remarks; ///< Lines about its files and tool calls.
    QList<ToolUse> toolUses;
    QList<QueryUse> queries;
    EntryId cell = 0;
    QString folder;            ///< As RunOutput::folder.
    bool followsGap = false;   ///< Since the last cell that runs again, one was left out or the variables were lost.
    bool inNewProcess = false; ///< Its interpreter had been ended.
};

struct ChatText {
    QString title;
    QString subtitle;
    QList<ExportStep> steps;
    QStringList gaps; ///< Sentences on pictures that were left out.
    WebFormulas formulas;
};

/// Cells come in the order in which they ran. Undone runs and a model's reasoning are left out.
ChatText textOf(const ExportSource& chat);

Repeat repeatOf(const Cell& cell);
/// Only a sandbox has /mnt/data, which is the workspace there.
QString withoutSandboxPaths(QString text);
/// For those who are about to run an export.
QString runningCaution(const ChatText& chat);
/// On one line, and only the first few.
QString listNames(const QStringList& names);
/// Empty when the table is whole.
QString tableExtent(const InlineTable& table);

} // namespace retort
