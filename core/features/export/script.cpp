#include "core/base/text.h"
#include "core/features/export/formats.h"
#include "core/features/export/python_text.h"
#include "core/features/export/query_text.h"
#include "core/runtime/languages.h"

#include <QRegularExpression>

namespace retort {
namespace {

// These may match inside strings, which costs only a run_cell that was not needed.
const QString ipythonSyntax =
    R"(^\s*([\w., ]+\s*=\s*)?(!(?!=)|%%?[A-Za-z_])|^\s*\?|^[\w.*]+\?\??\s*$|\A(\s*\n)?[ \t]+\S|)"
    R"(\A\s*(>>> |In \[|(pip|cd|ls|pwd|cat|mkdir|rm|cp|mv|time|timeit|run|env|whos?)( +[^ =(.\[].*)?\s*\z))";
const QString cellOnlyPattern = R"(\bawait\b|\basync\s+(for|with)\b|^global\b|__future__|\b(exit|quit)\(|SystemExit)";

/// The mark after the hash keeps editors from taking a line for a cell's start or a magic.
QString comment(const QString& text)
{
    QStringList lines = revealHidden(withUnixLineEnds(text).trimmed()).split('\n');
    for (QString& line : lines)
        line = line.isEmpty() ? "# >" : "# > " + line;
    return lines.join('\n');
}

/// Whether the last line of valid code is surely a whole expression. When in doubt, it is not.
bool endsInExpression(const QString& code)
{
    static const QRegularExpression strings(R"re("[^"\\]*"|'[^'\\]*')re");
    static const QRegularExpression brackets(R"([(\[{][^()\[\]{}]*[)\]}])");
    static const QRegularExpression expression(
        R"(^(?!(assert|del|from|import|nonlocal|pass|raise|type\s)\b)[\w.][\w. +*/%&|<>-]*$)");
    const qsizetype start = code.lastIndexOf('\n') + 1;
    QString line = code.sliced(start);
    if (line.size() > 500 || line.contains("'''") || line.contains(R"(""")") || code.first(start).endsWith("\\\n"))
        return false;
    line.replace(strings, "_");
    while (!line.contains('#') && line.contains(brackets))
        line.replace(brackets, "._");
    return line.contains(expression);
}

class ScriptWriter {
public:
    explicit ScriptWriter(const ChatText& chat) : m_chat(chat), m_changesFolder(changesFolder(chat)) {}

    QByteArray write()
    {
        QStringList body;
        for (const ExportStep& step : m_chat.steps) {
            if (!step.speaker.isEmpty())
                body << "# ---- " + step.speaker + " ----";
            body << (step.kind == ExportStep::Kind::Code ? cell(step) : comment(step.text));
        }
        // Python would take an encoding from whatever else stood in the first two lines.
        const QString head = "#!/usr/bin/env python3\n# coding: utf-8\n" +
                             comment(m_chat.title + '\n' + m_chat.subtitle + "\n\n" + wrapped(runningCaution(m_chat)));
        return (QStringList{head} + preamble() + QStringList{body.join("\n\n")}).join("\n\n\n").toUtf8() + '\n';
    }

private:
    static QString wrapped(QString text)
    {
        static const QRegularExpression line(R"((?=.{101})(.{1,100}) )");
        return text.replace(line, "\\1\n");
    }

    QStringList preamble()
    {
        // This may start the script anew, so nothing else must come before it.
        QStringList parts;
        if (anyCellHas(m_chat, R"(\b(frozen)?set\()"))
            parts << pythonResource(":/export/same_set_order.py");
        if (anyCellHas(m_chat, ipythonSyntax + R"(|\bIPython\b|\bget_ipython\b)"))
            parts << pythonResource(":/export/ipython_shell.py");
        else if (m_parts.contains("run_cell") || anyCellHas(m_chat, R"(\bdisplay\b)") || m_showsValues ||
                 usesSql(m_chat))
            m_parts.prepend("display");
        parts << commonPreamble(m_chat);
        if (anyCellHas(m_chat, R"(\basyncio\.run\()") && anyCellHas(m_chat, R"(\bawait\b)"))
            m_parts << "nested_asyncio";
        if (anyCellHas(m_chat, R"(\bpandas\b)") || usesSql(m_chat))
            m_parts << "wide_tables";
        m_parts.removeDuplicates();
        for (const QString& name : std::as_const(m_parts))
            parts << pythonResource(":/export/" + name + ".py");
        return parts;
    }

    QString call(const QString& function, const QString& arguments = {})
    {
        m_parts << function;
        return function + '(' + arguments + ')';
    }

    QString cell(const ExportStep& step)
    {
        const QString heading = "# %% " + step.caption + '\n';
        if (step.repeat == Repeat::Never)
            return heading + comment(step.text);
        const Language& language = languageOf(step.language);
        if (!language.isMain)
            return heading + (folderCall(step, m_changesFolder) + '\n' + shellCall(step)).trimmed();
        const bool showsValue = std::ranges::any_of(step.shown, &Shown::isValue);
        m_showsValues = m_showsValues || showsValue;
        const std::optional<QString> plain = asPlainPython(step);
        QString arguments = pythonBlock(withoutSandboxPaths(step.text));
        if (step.repeat == Repeat::MayFail)
            arguments += ", may_fail=True";
        if (!showsValue)
            arguments += ", shows_value=False";
        QStringList lines{folderCall(step, m_changesFolder), plain ? *plain : call(language.scriptFunction, arguments)};
        if (std::ranges::contains(step.shown, Shown::Kind::Picture, &Shown::kind) ||
            codeHas(step.text, R"(\b(plt|sns|pyplot)\.|\.plot\b)"))
            lines << call("show_figures", step.repeat == Repeat::MayFail ? "has_failed=True" : "");
        lines.removeAll(QString());
        return heading + lines.join('\n');
    }

    /// Nothing for a cell that needs a notebook's ways.
    static std::optional<QString> asPlainPython(const ExportStep& step)
    {
        QString code = withoutSandboxPaths(step.text);
        while (code.endsWith('\n'))
            code.chop(1);
        if (step.repeat != Repeat::Plainly || hasHidden(code) || codeHas(code, cellOnlyPattern + '|' + ipythonSyntax))
            return {};
        if (std::ranges::none_of(step.shown, &Shown::isValue))
            return code;
        const qsizetype last = code.lastIndexOf('\n') + 1;
        const bool mayBeResultVariable = codeHas(code, R"(\bresult\b)") && code.sliced(last) != "result";
        if (mayBeResultVariable || !endsInExpression(code))
            return {};
        return code.insert(last, "display(") + ')';
    }

    const ChatText& m_chat;
    bool m_changesFolder;
    bool m_showsValues = false;
    QStringList m_parts; ///< Of resources/export, as the cells come to need them.
};

} // namespace

QByteArray toScript(const ChatText& chat)
{
    return ScriptWriter(chat).write();
}

} // namespace retort
