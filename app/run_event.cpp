#include "app/run_event.h"

#include "core/chat/entry_json.h"

#include <QJsonArray>

namespace retort {
namespace {

QJsonValue orNull(const std::optional<QString>& text)
{
    return text ? QJsonValue(*text) : QJsonValue();
}

} // namespace

QJsonObject runEvent(const Cell& cell, const QStringList& imagePaths)
{
    QJsonArray files;
    for (const FileChange& change : cell.result->files) {
        QJsonObject file{{"path", change.file.path}, {"change", changeNames.nameOf(change.kind)}};
        if (!change.note.isEmpty())
            file["note"] = change.note;
        files.append(file);
    }
    QJsonArray contacts;
    for (const Contact& contact : cell.result->contacts)
        contacts.append(QJsonObject{{"address", contact.address}, {"outcome", contactNames.nameOf(contact.outcome)}});
    QJsonArray toolCalls;
    for (const ToolUse& use : cell.result->toolUses) {
        toolCalls.append(QJsonObject{{"server", use.server},
                                     {"tool", use.tool},
                                     {"arguments", use.arguments},
                                     {"outcome", toolUseNames.nameOf(use.outcome)},
                                     {"answer", use.answer}});
    }
    const RunOutput& output = cell.result->output;
    return {{"type", "run"},
            {"language", cell.proposal->language},
            {"code", cell.code()},
            {"status", statusNames.nameOf(output.status)},
            {"stdout", output.out},
            {"stderr", output.err},
            {"result", orNull(output.result)},
            {"error", orNull(output.error)},
            {"state_lost", output.stateLost},
            {"images", QJsonArray::fromStringList(imagePaths)},
            {"files", files},
            {"contacts", contacts},
            {"tool_calls", toolCalls},
            {"data_warnings", QJsonArray::fromStringList(cell.result->dataWarnings)},
            {"seconds", output.seconds}};
}

} // namespace retort
