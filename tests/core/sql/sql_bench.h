#pragma once

#include "core/files/restore.h"
#include "tests/support/chat_bench.h"

namespace retort::testing {

/// A chat in which the user runs cells.
class SqlBench : public ChatBench {
public:
    using ChatBench::ChatBench;

    RunResult last() const { return all<RunResult>().constLast(); }

    /// What the cell printed and gave, with its error.
    QString say(const QString& language, const QString& code) const
    {
        if (!chat->runCode(language, code) || !settle() ||
            !eventually([this] { return !chat->sandbox().isSavingVariables(); }))
            return "(did not run)";
        const RunOutput output = last().output;
        return (output.out + output.result.value_or(QString()) + output.error.value_or(QString())).trimmed();
    }

    /// The rows of the table that a SQL cell showed, such as "a 1|b 2", or else what it said.
    QString rows(const QString& code) const
    {
        QString said = say("sql", code);
        const QList<OutputItem> items = last().output.items;
        if (items.size() != 1 || items.first().kind != OutputItem::Kind::Table)
            return said;
        QStringList lines;
        for (const QStringList& row : items.first().table.rows)
            lines << row.join(' ');
        return lines.join('|');
    }

    [[nodiscard]] bool undo(EntryId id) const
    {
        const auto plan = chat->history().planUndo(id);
        return eventually([&] { return plan.isFinished(); }) && chat->history().undo(id, plan.result().value()) &&
               settle();
    }
};

} // namespace retort::testing
