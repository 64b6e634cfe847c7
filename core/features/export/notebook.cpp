#include "core/base/json.h"
#include "core/base/text.h"
#include "core/features/export/formats.h"
#include "core/features/export/python_text.h"
#include "core/features/export/safe_markdown.h"
#include "core/runtime/languages.h"

#include <QRegularExpression>

namespace retort {
namespace {

JsonArray linesOf(const QString& text)
{
    QStringList lines = text.split('\n');
    const QString last = lines.takeLast();
    JsonArray kept;
    for (const QString& line : std::as_const(lines))
        kept << line + '\n';
    if (!last.isEmpty())
        kept << last;
    return kept;
}

JsonObject errorOutput(const QString& traceback)
{
    static const QRegularExpression summary(R"(^([A-Za-z_][\w.]*(?:Error|Exception|Exit|Warning))(?:: (.*))?$)",
                                            QRegularExpression::MultilineOption);
    QString name = "Error";
    QString value = lastLine(traceback);
    for (const QRegularExpressionMatch& match : summary.globalMatch(traceback)) {
        name = match.captured(1);
        value = match.captured(2);
    }
    return {{"output_type", "error"},
            {"ename", name},
            {"evalue", value},
            {"traceback", JsonArray(traceback.trimmed().split('\n'))}};
}

/// As nbformat has each type: JSON as it is, text as lines, and the rest in base64.
Json notebookForm(const OutputForm& form)
{
    const QString& type = form.mimeType;
    if (type == "application/json" || type.endsWith("+json"))
        return Json::fromText(form.data);
    if (type.startsWith("text/") || type.endsWith("+xml"))
        return linesOf(QString::fromUtf8(form.data));
    return QString::fromLatin1(form.data.toBase64());
}

/// As it was written, unless it has a picture or HTML, which its reader would load.
QString inertMarkdown(const QString& markdown)
{
    static const QRegularExpression loads(R"(!\[|<[A-Za-z])");
    return markdown.contains(loads) ? safeMarkdown(markdown) : markdown;
}

JsonObject bundleOf(const Shown& shown)
{
    JsonObject data{{"text/plain", linesOf(shown.text.isEmpty() ? shown.name : shown.text)}};
    for (const OutputForm& form : shown.forms)
        data.insert(form.mimeType, notebookForm(form));
    if (shown.kind == Shown::Kind::Table)
        data.insert("text/html", linesOf(htmlTable(shown.table)));
    else if (shown.kind == Shown::Kind::Picture)
        data.insert(shown.picture.mimeType, notebookForm(shown.picture));
    else if (shown.kind == Shown::Kind::Markdown)
        data.insert("text/markdown", linesOf(inertMarkdown(shown.text)));
    else if (shown.kind == Shown::Kind::Math)
        data.insert("text/latex", linesOf(shown.text));
    return data;
}

JsonObject outputOf(const Shown& shown, int count)
{
    if (shown.kind == Shown::Kind::Error)
        return errorOutput(shown.text);
    if (shown.kind == Shown::Kind::Out || shown.kind == Shown::Kind::Err) {
        return {{"output_type", "stream"},
                {"name", shown.kind == Shown::Kind::Out ? "stdout" : "stderr"},
                {"text", linesOf(shown.text)}};
    }
    const JsonObject data = bundleOf(shown);
    JsonObject output{{"output_type", "display_data"}, {"data", data}, {"metadata", JsonObject()}};
    if (shown.isValue) {
        output["output_type"] = "execute_result";
        output["execution_count"] = count;
    }
    return output;
}

class NotebookWriter {
public:
    QByteArray write(const ChatText& chat)
    {
        m_markdown << markdownHeading(chat) << "> " + markdownEscaped(runningCaution(chat));
        m_changesFolder = changesFolder(chat);
        QStringList preamble = commonPreamble(chat);
        if (anyCellHas(chat, R"(\basyncio\.run\()"))
            preamble << pythonResource(":/export/nested_asyncio.py");
        if (!preamble.isEmpty())
            addCode(preamble.join("\n\n\n"), {}, false);
        for (const ExportStep& step : chat.steps)
            add(step);
        endMarkdown();

        const JsonObject kernel{{"name", "python3"}, {"display_name", "Python 3"}, {"language", "python"}};
        const JsonObject metadata{
            {"title", chat.title}, {"kernelspec", kernel}, {"language_info", JsonObject{{"name", "python"}}}};
        return JsonObject{{"nbformat", 4}, {"nbformat_minor", 5}, {"metadata", metadata}, {"cells", m_cells}}.dump(
            Json::Form::Indented);
    }

private:
    /// Code that must not run is Markdown, because "Run All" heeds no tag that would skip a cell.
    void add(const ExportStep& step)
    {
        if (!step.speaker.isEmpty())
            endMarkdown();
        if (step.repeat == Repeat::Never) {
            m_markdown << markdownOf(step, m_pictures);
            return;
        }
        if (!step.speaker.isEmpty())
            m_markdown << "## " + markdownEscaped(step.speaker);
        m_markdown << '*' + markdownEscaped(step.caption) + '*';
        const Language& language = languageOf(step.language);
        // A notebook takes any exit for an error, and has nobody to ask while it runs unattended.
        const bool mayFail = step.repeat == Repeat::MayFail ||
                             (language.isMain && codeHas(step.text, R"(\b(exit|quit|input)\(|SystemExit)"));
        const QString code = withoutSandboxPaths(step.text);
        if (const QString move = folderCall(step, m_changesFolder); !move.isEmpty())
            addCode(move, {}, false);
        addCode(language.isMain ? code : shellCall(step), step.shown, mayFail);
        for (const QString& remark : step.remarks)
            m_markdown << markdownEscaped(remark);
    }

    void addCode(const QString& code, const QList<Shown>& shown, bool mayFail)
    {
        endMarkdown();
        ++m_count;
        JsonArray outputs;
        for (const Shown& one : shown)
            outputs << outputOf(one, m_count);
        addCell({{"cell_type", "code"},
                 {"metadata", mayFail ? JsonObject{{"tags", JsonArray{"raises-exception"}}} : JsonObject()},
                 {"source", linesOf(code)},
                 {"execution_count", m_count},
                 {"outputs", outputs}});
    }

    void endMarkdown()
    {
        if (m_markdown.isEmpty())
            return;
        const QString source = (std::exchange(m_markdown, {}) + std::exchange(m_pictures, {})).join("\n\n");
        addCell({{"cell_type", "markdown"}, {"metadata", JsonObject()}, {"source", linesOf(source)}});
    }

    void addCell(JsonObject cell)
    {
        cell["id"] = QString("cell-%1").arg(m_cells.size() + 1);
        m_cells << cell;
    }

    JsonArray m_cells;
    QStringList m_markdown;
    QStringList m_pictures;
    int m_count = 0;
    bool m_changesFolder = false;
};

} // namespace

QByteArray toNotebook(const ChatText& chat)
{
    return NotebookWriter().write(chat);
}

} // namespace retort
