#include "core/session/notebook_file.h"

#include "core/agent/proposals.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/runtime/languages.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace retort {
namespace {

constexpr qsizetype mostNotebookCells = 2000;
constexpr qsizetype longestNotebookText = 1'000'000;

class NotebookReader {
    Q_DECLARE_TR_FUNCTIONS(retort::NotebookReader)

public:
    static Result<Notebook> read(const QByteArray& bytes)
    {
        if (bytes.size() > maxNotebookBytes)
            return failure(tr("It is larger than %1 MiB. Clear its outputs in Jupyter.").arg(maxNotebookBytes >> 20));
        const DecodedText decoded = decodeText(bytes);
        if (!decoded.isSound)
            return failure(tr("It is not UTF-8 text."));
        if (decoded.text.trimmed().isEmpty())
            return failure(tr("It is empty."));
        const Result<Json> json = parseJson(decoded.text.toUtf8());
        if (!json)
            return failure(tr("It is not valid JSON: %1").arg(json.error()));
        if (const int format = (*json)["nbformat"].toInt(4); format != 4)
            return failure(tr("It has format %1, and Retort reads format 4. Save it again in Jupyter.").arg(format));
        if (!(*json)["cells"].isArray())
            return failure(tr("It has no list of cells."));
        return languageIn((*json)["metadata"]).and_then([&](const QString& language) {
            return cellsIn((*json)["cells"].toArray(), language);
        });
    }

private:
    static Result<QString> languageIn(const Json& metadata)
    {
        QString tag = metadata["kernelspec"]["language"].toString();
        if (tag.isEmpty())
            tag = metadata["language_info"]["name"].toString();
        if (tag.isEmpty())
            return mainLanguage().id;
        if (const Language* language = languageForTag(tag))
            return language->id;
        return failure(tr("It is written in %1, which Retort cannot run.").arg(revealHidden(tag.left(40))));
    }

    static std::optional<QString> sourceOf(const Json& source)
    {
        if (source.isString())
            return source.toString();
        if (const JsonArray lines = source.toArray();
            source.isArray() &&
            std::all_of(lines.begin(), lines.end(), [](const Json& line) { return line.isString(); }))
            return lines.toStringList().join(QString());
        return std::nullopt;
    }

    static Result<Notebook> cellsIn(const JsonArray& cells, const QString& language)
    {
        if (cells.size() > mostNotebookCells)
            return failure(tr("It has more than %L1 cells.").arg(mostNotebookCells));
        Notebook notebook;
        qsizetype length = 0;
        for (const Json& cell : cells) {
            const qsizetype number = notebook.cells.size() + 1;
            const QString kind = cell["cell_type"].toString();
            const std::optional<QString> source = sourceOf(cell["source"]);
            if (kind != "code" && kind != "markdown" && kind != "raw")
                return failure(tr("Cell %1 is not code, Markdown or raw text.").arg(number));
            if (!source)
                return failure(tr("Cell %1 has no source text.").arg(number));
            const QString text = withUnixLineEnds(*source);
            if (kind == "code" && text.size() > maxCodeLength)
                return failure(tr("Cell %1 is longer than the %L2 characters that a cell may have.")
                                   .arg(number)
                                   .arg(maxCodeLength));
            if (kind == "code")
                notebook.cells.append({language, text});
            else // Pictures may be written into Markdown, which nothing runs.
                notebook.cells.append({{}, clipMiddle(kind == "raw" ? fenced(text) : text, maxCodeLength / 4)});
            if (length += notebook.cells.last().code.size(); length > longestNotebookText)
                return failure(tr("Its cells have more than %L1 characters.").arg(longestNotebookText));
        }
        return notebook;
    }
};

} // namespace

QList<CodeCell> Notebook::codeCells() const
{
    QList<CodeCell> code = cells;
    code.removeIf([](const CodeCell& cell) { return cell.language.isEmpty() || cell.code.trimmed().isEmpty(); });
    return code;
}

bool isNotebookName(const QString& path)
{
    return path.endsWith(".ipynb", Qt::CaseInsensitive);
}

Result<Notebook> parseNotebook(const QByteArray& bytes, const QString& name)
{
    Result<Notebook> notebook = NotebookReader::read(bytes);
    if (!notebook)
        return failure(
            NotebookReader::tr("Cannot open %1 as a notebook. %2").arg(revealHidden(name), notebook.error()));
    return notebook;
}

Result<Notebook> readNotebook(const QString& path)
{
    QFile file(path);
    // Opening a pipe would wait for its writer.
    if (file.exists() && !QFileInfo(path).isFile())
        return failure(NotebookReader::tr("Cannot read %1: it is not an ordinary file.").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        return failure(NotebookReader::tr("Cannot read %1: %2").arg(path, file.errorString()));
    return parseNotebook(file.read(std::min(file.size(), maxNotebookBytes + 1)), path);
}

} // namespace retort
