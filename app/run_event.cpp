#include "app/run_event.h"

#include "core/chat/entry_json.h"
#include "core/chat/output_json.h"

namespace retort {
namespace {

Json orNull(const std::optional<QString>& text)
{
    return text ? Json(*text) : Json();
}

} // namespace

JsonObject queryJson(const QueryUse& use)
{
    return {{"connection", use.connection},
            {"address", use.address},
            {"statement", use.statement},
            {"parameters", use.parameters},
            {"outcome", queryUseNames.nameOf(use.outcome)},
            {"write", use.isWrite},
            {"rows", use.rows},
            {"error", use.error},
            {"seconds", use.seconds}};
}

JsonObject runEvent(const Cell& cell, const PicturePaths& pictures)
{
    JsonArray files;
    for (const FileChange& change : cell.result->files) {
        JsonObject file{{"path", change.file.path}, {"change", changeNames.nameOf(change.kind)}};
        if (!change.note.isEmpty())
            file["note"] = change.note;
        files.append(file);
    }
    JsonArray contacts;
    for (const Contact& contact : cell.result->contacts)
        contacts.append(JsonObject{{"address", contact.address}, {"outcome", contactNames.nameOf(contact.outcome)}});
    JsonArray toolCalls;
    for (const ToolUse& use : cell.result->toolUses) {
        toolCalls.append(JsonObject{{"server", use.server},
                                    {"tool", use.tool},
                                    {"arguments", use.arguments},
                                    {"outcome", toolUseNames.nameOf(use.outcome)},
                                    {"answer", use.answer}});
    }
    JsonArray queries;
    for (const QueryUse& use : cell.result->queries)
        queries << queryJson(use);
    const RunOutput& output = cell.result->output;
    QStringList imagePaths;
    const JsonArray outputs = outputsJson(output, [&](const FileVersion& picture) {
        if (!pictures.contains(picture.hash))
            return JsonObject();
        return JsonObject{{"path", imagePaths.emplaceBack(pictures[picture.hash])}};
    });
    JsonObject event{{"type", "run"},
                     {"language", cell.proposal->language},
                     {"code", cell.code()},
                     {"by", cell.proposal->byRetort() ? "retort"
                            : cell.proposal->byUser() ? "user"
                                                      : "model"},
                     {"status", statusNames.nameOf(output.status)},
                     {"stdout", output.out},
                     {"stderr", output.err},
                     {"result", orNull(output.result)},
                     {"error", orNull(output.error)},
                     {"state_lost", output.stateLost},
                     {"images", JsonArray(imagePaths)},
                     {"outputs", outputs},
                     {"hints", JsonArray(output.hints)},
                     {"files", files},
                     {"contacts", contacts},
                     {"tool_calls", toolCalls},
                     {"queries", queries},
                     {"data_warnings", JsonArray(cell.result->dataWarnings)},
                     {"seconds", output.seconds}};
    if (!cell.result->diff.isEmpty())
        event["diff"] = cell.result->diff;
    return event;
}

} // namespace retort
