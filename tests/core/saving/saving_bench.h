#pragma once

#include "core/files/restore.h"
#include "core/session/variables_plan.h"
#include "tests/support/chat_bench.h"
#include "tests/support/soon.h"
#include "tests/support/test_engine.h"

namespace retort::testing {

/// A chat in which the user runs cells, and whose variables are saved after each.
class SavingBench : public ChatBench {
public:
    using ChatBench::ChatBench;

    /// What the cell printed, with its error.
    QString say(const QString& code, const QString& language = "python") const
    {
        if (!chat->runCode(language, code) ||
            !soon([this] { return !chat->isBusy() && !chat->sandbox().isSavingVariables(); }))
            return "(did not run)";
        const RunOutput output = all<RunResult>().last().output;
        return output.out.trimmed() + output.error.value_or(QString());
    }

    EntryId lastRun() const { return all<RunResult>().last().proposal; }

    [[nodiscard]] bool undo(EntryId id) const
    {
        const auto plan = chat->history().planUndo(id);
        return soon([&] { return plan.isFinished(); }) && chat->history().undo(id, plan.result().value()) &&
               soon([this] { return !chat->isBusy(); });
    }

    QString notices() const
    {
        QStringList texts;
        for (const Notice& notice : all<Notice>())
            texts << notice.text;
        return texts.join('\n');
    }

    VariableStore store() const { return VariableStore(chat->folders().variables(chat->settings().sandbox)); }

    void useSandbox(SandboxKind kind) const
    {
        change([&](ChatSettings& settings) {
            settings.sandbox = kind;
            settings.image = kind == SandboxKind::Docker ? testImage() : QString();
            settings.allowList.use = AllowList::Use::Never;
        });
    }
};

} // namespace retort::testing
