#include "core/features/export/query_text.h"

#include "core/base/json.h"
#include "core/features/export/python_text.h"
#include "core/runtime/languages.h"

namespace retort {

bool usesSql(const ChatText& chat)
{
    return anyCellHas(chat, R"((?<![\w.])sql\()") || std::ranges::any_of(chat.steps, [](const ExportStep& step) {
               return step.repeat != Repeat::Never && (languageOf(step.language).runsInMain || !step.queries.isEmpty());
           });
}

QStringList sqlPreamble(const ChatText& chat)
{
    JsonArray stored;
    bool hasParameters = false;
    for (const ExportStep& step : chat.steps) {
        for (const QueryUse& use : step.repeat == Repeat::Never ? QList<QueryUse>() : step.queries) {
            hasParameters = hasParameters || !use.parameters.isEmpty();
            stored << JsonObject{
                {"on", use.connection.toLower()},
                {"query", withoutSandboxPaths(use.statement).trimmed()},
                {"parameters", use.parameters.isEmpty() ? Json() : Json::fromText(use.parameters.toUtf8())},
                {"write", use.isWrite},
                {"changed", use.changedRows},
                {"error", use.error},
                {"result", use.result}};
        }
    }
    const QString guest = ":/guest/retort_guest/";
    QStringList parts{"import json\n\nSTORED_QUERIES = json.loads(" +
                      pythonBlock(QString::fromUtf8(stored.dump(Json::Form::Indented)).trimmed()) + ')'};
    parts << "_PARAMETER_CODE = " + (hasParameters ? pythonBlock(pythonResource(guest + "databases/parameters.py"))
                                                   : QString(R"("encode = lambda values: values")"));
    // Without the line that says what the file is.
    for (const char* name : {"heading", "local", "exact_frames"})
        parts << pythonResource(guest + "workers/python/sql/" + name + ".py").section('\n', 1).trimmed();
    return parts << pythonResource(":/export/run_sql.py");
}

QString exportedResultPath(const QString& name)
{
    return "query-results/" + name;
}

} // namespace retort
