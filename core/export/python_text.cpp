#include "core/export/python_text.h"

#include "core/base/compact_json.h"
#include "core/base/text.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace retort {
namespace {

QString recordedCalls(const ChatText& chat)
{
    QJsonArray calls;
    for (const Passage& passage : chat.passages) {
        for (const ToolUse& use : passage.repeat == Repeat::Never ? QList<ToolUse>() : passage.toolUses) {
            QJsonObject call{{"names", QJsonArray{use.tool, use.server + '.' + use.tool}},
                             {"arguments", QJsonDocument::fromJson(use.arguments.toUtf8()).object()}};
            const bool whole = QJsonDocument::fromJson(('[' + use.answer + ']').toUtf8()).array().size() == 1;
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
           pythonBlock(QString::fromUtf8(QJsonDocument(calls).toJson()).trimmed()) + ')';
}

} // namespace

QString pythonBlock(const QString& text)
{
    for (const char* quotes : {"'''", R"(""")"}) {
        if (!text.contains(quotes) && !hasHidden(text))
            return QString("r") + quotes + '\n' + text + (text.endsWith('\n') ? "" : "\n") + quotes;
    }
    return QString::fromUtf8(compactJson(text));
}

bool codeHas(const QString& code, const QString& pattern)
{
    return code.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
}

bool anyCellHas(const ChatText& chat, const QString& pattern)
{
    const QRegularExpression wanted(pattern, QRegularExpression::MultilineOption);
    return std::ranges::any_of(chat.passages, [&](const Passage& passage) {
        return passage.repeat != Repeat::Never && passage.language == "python" && passage.text.contains(wanted);
    });
}

QString pythonResource(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? withUnixLineEnds(QString::fromUtf8(file.readAll())).trimmed() : QString();
}

QStringList commonPreamble(const ChatText& chat)
{
    QStringList parts;
    // Theirs would end the whole interpreter.
    if (anyCellHas(chat, R"((?<![\w.])(exit|quit)\()"))
        parts << "from sys import exit, exit as quit";
    if (anyCellHas(chat, R"(\bcall_tool\b)"))
        parts << recordedCalls(chat) << pythonResource(":/export/recorded_tools.py");
    return parts;
}

} // namespace retort
