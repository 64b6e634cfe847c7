#include "core/features/export/python_text.h"
#include "core/base/json.h"

#include "core/base/text.h"
#include "core/features/export/query_text.h"
#include "core/runtime/languages.h"

#include <QFile>
#include <QRegularExpression>

namespace retort {
namespace {

QString recordedCalls(const ChatText& chat)
{
    JsonArray calls;
    for (const ExportStep& step : chat.steps) {
        for (const ToolUse& use : step.repeat == Repeat::Never ? QList<ToolUse>() : step.toolUses) {
            JsonObject call{{"names", JsonArray{use.tool, use.server + '.' + use.tool}},
                            {"arguments", Json::fromText(use.arguments.toUtf8()).toObject()}};
            const bool whole = Json::fromText(('[' + use.answer + ']').toUtf8()).toArray().size() == 1;
            if (use.outcome != ToolUse::Outcome::Ok)
                call["error"] = use.answer;
            else if (whole)
                call["answer"] = use.answer;
            else
                call["error"] = QCoreApplication::translate("ChatExport", "The answer was too long to be recorded.");
            calls << call;
        }
    }
    return "import json\n\nRECORDED_CALLS = json.loads(" +
           pythonBlock(QString::fromUtf8(calls.dump(Json::Form::Indented)).trimmed()) + ')';
}

QString folderLiteral(const ExportStep& step)
{
    return QString::fromUtf8(Json(withoutSandboxPaths(step.folder)).dump());
}

} // namespace

QString pythonBlock(const QString& text)
{
    for (const char* quotes : {"'''", R"(""")"}) {
        if (!text.contains(quotes) && !hasHidden(text))
            return QString("r") + quotes + '\n' + text + (text.endsWith('\n') ? "" : "\n") + quotes;
    }
    return QString::fromUtf8(Json(text).dump());
}

bool codeHas(const QString& code, const QString& pattern)
{
    return code.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
}

bool anyCellHas(const ChatText& chat, const QString& pattern)
{
    const QRegularExpression wanted(pattern, QRegularExpression::MultilineOption);
    return std::ranges::any_of(chat.steps, [&](const ExportStep& step) {
        return step.repeat != Repeat::Never && languageOf(step.language).isMain && step.text.contains(wanted);
    });
}

QString pythonResource(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? withUnixLineEnds(QString::fromUtf8(file.readAll())).trimmed() : QString();
}

bool changesFolder(const ChatText& chat)
{
    return std::ranges::any_of(chat.steps, [](const ExportStep& step) {
        return languageOf(step.language).hasMainVariables() && !step.folder.isEmpty() && step.folder != ".";
    });
}

QString folderCall(const ExportStep& step, bool changesFolder)
{
    const bool isNeeded = changesFolder && step.followsGap && !step.folder.isEmpty();
    return isNeeded && languageOf(step.language).hasMainVariables() ? "go_to(" + folderLiteral(step) + ')' : QString();
}

QString shellCall(const ExportStep& step)
{
    if (isEdit(step.language))
        return languageOf(step.language).scriptFunction + '(' + pythonBlock(step.text) + ')';
    QStringList arguments{pythonBlock(withoutSandboxPaths(step.text))};
    if (step.repeat == Repeat::MayFail)
        arguments << "may_fail=True";
    const bool hasOwnProcess = !languageOf(step.language).runsInMain;
    if (hasOwnProcess && !step.folder.isEmpty())
        arguments << "folder=" + folderLiteral(step);
    if (hasOwnProcess && step.inNewProcess)
        arguments << "new_shell=True";
    return languageOf(step.language).scriptFunction + '(' + arguments.join(", ") + ')';
}

QStringList commonPreamble(const ChatText& chat)
{
    QStringList parts;
    // Theirs would end the whole interpreter.
    if (anyCellHas(chat, R"((?<![\w.])(exit|quit)\()"))
        parts << "from sys import exit, exit as quit";
    const bool hasShell = std::ranges::any_of(chat.steps, [](const ExportStep& step) {
        return step.repeat != Repeat::Never && !languageOf(step.language).hasMainVariables() && !isEdit(step.language);
    });
    const bool hasEdits = std::ranges::any_of(
        chat.steps, [](const ExportStep& step) { return step.repeat != Repeat::Never && isEdit(step.language); });
    if (hasEdits)
        parts << pythonResource(":/export/apply_edit.py");
    if (hasShell || hasEdits || changesFolder(chat))
        parts << "import os\n\nSTART_FOLDER = os.getcwd()";
    if (changesFolder(chat))
        parts << pythonResource(":/export/go_to.py");
    if (hasShell) {
        parts << "_SHELL_SETUP = " + pythonBlock(pythonResource(":/guest/retort_guest/workers/bash/shell.sh"))
              << pythonResource(":/export/run_bash.py");
    }
    if (anyCellHas(chat, R"(\bcall_tool\b)"))
        parts << recordedCalls(chat) << pythonResource(":/export/recorded_tools.py");
    if (usesSql(chat))
        parts << sqlPreamble(chat);
    return parts;
}

} // namespace retort
