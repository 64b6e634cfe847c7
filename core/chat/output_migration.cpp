#include "core/chat/output_migration.h"

#include "core/runtime/console_text.h"

#include <QRegularExpression>

namespace retort {
namespace {

OutputItem itemOfPreview(const FileVersion& preview, const QList<FileChange>& files)
{
    static const QRegularExpression figureName(R"(\Afigure-(\d+)\.)");
    const bool isFile = std::ranges::contains(files, preview, &FileChange::file);
    const int number = isFile ? 0 : figureName.match(preview.path).captured(1).toInt();
    const QString mimeType = pictureMimeType(preview.path.section('.', -1).toLower());
    return {.kind = OutputItem::Kind::Image,
            .forms = {{.mimeType = mimeType, .hash = preview.hash, .size = preview.size}},
            .path = number > 0 ? QString() : preview.path,
            .number = number};
}

} // namespace

QList<OutputItem> migrateOutputs(FirstOutputs stored, const RunResult& result)
{
    const RunOutput& output = result.output;
    std::optional<OutputItem> value;
    if (output.result && !stored.tables.isEmpty() && stored.tables.last().text.trimmed() == output.result->trimmed())
        value = {.kind = OutputItem::Kind::Table, .table = stored.tables.takeLast().table};
    else if (output.result)
        value.emplace();

    QList<OutputItem> items;
    const auto addPrinted = [&](const QString& text) {
        if (!text.isEmpty())
            items.append({.isPrinted = true, .text = text});
    };
    QString rest = stored.console.isEmpty() ? output.out + asStderr(output.err) : stored.console;
    for (const auto& [table, text] : std::as_const(stored.tables)) {
        if (const qsizetype found = text.isEmpty() ? -1 : rest.indexOf(text + '\n'); found >= 0) {
            addPrinted(rest.first(found));
            rest.remove(0, found + text.size() + 1);
        } else {
            addPrinted(std::exchange(rest, {}));
        }
        items.append({.kind = OutputItem::Kind::Table, .text = text, .table = table});
    }
    addPrinted(rest);
    if (value) {
        value->isResult = true;
        value->text = output.result.value_or(QString());
        items << *value;
    }
    for (const FileVersion& preview : std::as_const(stored.previews))
        items << itemOfPreview(preview, result.files);
    return items;
}

} // namespace retort
