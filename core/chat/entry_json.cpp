#include "core/chat/entry_json.h"

#include "core/chat/output_migration.h"

using namespace Qt::StringLiterals;

namespace retort {
namespace {

// clang-format off
QLatin1StringView kindOf(const UserMessage&) { return "user"_L1; }
QLatin1StringView kindOf(const Reply&) { return "reply"_L1; }
QLatin1StringView kindOf(const Proposal&) { return "proposal"_L1; }
QLatin1StringView kindOf(const Decision&) { return "decision"_L1; }
QLatin1StringView kindOf(const RunStart&) { return "start"_L1; }
QLatin1StringView kindOf(const RunResult&) { return "result"_L1; }
QLatin1StringView kindOf(const Notice&) { return "notice"_L1; }
QLatin1StringView kindOf(const TurnEnd&) { return "end"_L1; }
QLatin1StringView kindOf(const Resume&) { return "resume"_L1; }
QLatin1StringView kindOf(const Handover&) { return "handover"_L1; }
QLatin1StringView kindOf(const Summary&) { return "summary"_L1; }
QLatin1StringView kindOf(const Restore&) { return "restore"_L1; }
QLatin1StringView kindOf(const Restored&) { return "restored"_L1; }

const auto& namesOf(RunStatus) { return statusNames; }
const auto& namesOf(Contact::Outcome) { return contactNames; }
const auto& namesOf(ToolUse::Outcome) { return toolUseNames; }
const auto& namesOf(QueryUse::Outcome) { return queryUseNames; }
const auto& namesOf(FileChange::Kind) { return changeNames; }
EnumNames<ModelReply::Ending> namesOf(ModelReply::Ending) { return {{"complete", "token_limit", "cancelled", "broken"}}; }
EnumNames<Decision::Verdict> namesOf(Decision::Verdict) { return {{"approved", "edited", "declined"}}; }
EnumNames<PathState::Kind> namesOf(PathState::Kind) { return {{"nothing", "file", "folder", "link"}}; }
EnumNames<LoadedTable::Form> namesOf(LoadedTable::Form) { return {{"frame", "relation", "function"}}; }
EnumNames<Notice::Kind> namesOf(Notice::Kind) { return {{"info", "warning", "state_lost", "context", "rebuilt", "sent_back", "reloaded", "partly_lost", "credentials", "new_data", "moved"}}; }
const auto& namesOf(OutputItem::Kind) { return outputKindNames; }
EnumNames<Resume::Output> namesOf(Resume::Output) { return {{"unasked", "sent", "withheld"}}; }
EnumNames<TurnEnd::Reason> namesOf(TurnEnd::Reason)
{
    return {{"done", "step_limit", "no_progress", "interrupted", "cut_off", "unavailable", "token_cap",
             "round_limit", "input_wanted", "speaker_wanted", "output_waits"}};
}

// Each type lists its fields once, for writing and for reading.
void fields(FileVersion& v, auto&& f) { f("path", v.path); f("hash", v.hash); f("size", v.size); }
void fields(FileUse& v, auto&& f) { f("read", v.read); f("complete", v.isComplete); f("others", v.others); f("doubtful", v.doubtful); }
void fields(FileChange& v, auto&& f) { f("change", v.kind); f("file", v.file); f("note", v.note); }
void fields(Contact& v, auto&& f) { f("address", v.address); f("outcome", v.outcome); f("detail", v.detail); }
void fields(Attachment& v, auto&& f)
{
    f("file", v.file); f("first_lines", v.firstLines); f("profile", v.profile); f("real_name", v.realName);
}
void fields(Reference& v, auto&& f) { f("name", v.name); f("meaning", v.meaning); }
void fields(UserMessage& v, auto&& f)
{
    f("text", v.text); f("attachments", v.attachments); f("task", v.task); f("references", v.references);
}
void fields(Usage& v, auto&& f)
{
    f("input_tokens", v.inputTokens); f("output_tokens", v.outputTokens); f("cached_tokens", v.cachedTokens);
}
void fields(ToolUse& v, auto&& f)
{
    f("server", v.server); f("tool", v.tool); f("arguments", v.arguments); f("outcome", v.outcome);
    f("answer", v.answer); f("seconds", v.seconds);
}
void fields(QueryUse& v, auto&& f)
{
    f("connection", v.connection); f("address", v.address); f("statement", v.statement); f("parameters", v.parameters);
    f("outcome", v.outcome); f("write", v.isWrite); f("rows", v.rows); f("changed_rows", v.changedRows);
    f("error", v.error); f("line", v.line); f("column", v.column); f("seconds", v.seconds); f("result", v.result);
    f("fingerprint", v.fingerprint);
}
void fields(CellStyle& v, auto&& f)
{
    f("row", v.row); f("column", v.column); f("colour", v.colour); f("background", v.background); f("bold", v.isBold);
}
void fields(InlineTable& v, auto&& f)
{
    f("columns", v.columns); f("rows", v.rows); f("row_count", v.rowCount); f("column_count", v.columnCount);
    f("variable", v.variable); f("caption", v.caption); f("index_columns", v.indexColumns);
    f("text_columns", v.textColumns); f("styles", v.styles);
}
void fields(FirstOutputs::Table& v, auto&& f) { fields(v.table, f); f("text", v.text); }
void fields(FirstOutputs& v, auto&& f) { f("console", v.console); f("tables", v.tables); f("previews", v.previews); }
void fields(OutputForm& v, auto&& f) { f("type", v.mimeType); f("hash", v.hash); f("size", v.size); }
void fields(OutputItem& v, auto&& f)
{
    // The kind is read first, and says what else there is.
    f("kind", v.kind); f("printed", v.isPrinted); f("text", v.text);
    if (v.isPrinted)
        return;
    f("result", v.isResult); f("forms", v.forms); f("path", v.path); f("number", v.number);
    if (v.kind == OutputItem::Kind::Table)
        f("table", v.table);
}
void fields(ToolCall& v, auto&& f) { f("id", v.id); f("name", v.name); f("arguments", v.arguments); f("extras", v.extras); }
void fields(Told& v, auto&& f) { f("prompt_hash", v.promptHash); f("environment", v.environment); }
void fields(Reply& v, auto&& f)
{
    ModelReply& c = v.content;
    f("model", v.model); f("text", c.text); f("reasoning", c.reasoning); f("calls", c.calls); f("extras", c.extras);
    f("issuer", c.issuer); f("ending", c.ending); f("agent", v.agent); f("reviews", v.reviews); f("after", v.after);
    f("told", v.told); fields(c.usage, f);
}
void fields(LoadedTable& v, auto&& f)
{
    f("path", v.path); f("sheet", v.sheet); f("number", v.number); f("name", v.name); f("form", v.form);
    f("also_df", v.isAlsoDf);
}
void fields(Proposal& v, auto&& f)
{
    f("reply", v.reply); f("call_id", v.callId); f("language", v.language); f("code", v.code);
    f("problem", v.problem); f("first_line", v.firstLine); f("last_line", v.lastLine);
    f("hosts", v.hosts); f("needs", v.needs); f("loads", v.loads);
}
void fields(Decision& v, auto&& f)
{
    f("proposal", v.proposal); f("verdict", v.verdict); f("code", v.code); f("reason", v.reason);
    f("automatic", v.automatic); f("basis", v.basis);
}
void fields(RunStart& v, auto&& f) { f("proposal", v.proposal); f("snapshot", v.snapshot); }
void fields(RunResult& v, auto&& f)
{
    RunOutput& o = v.output;
    f("proposal", v.proposal); f("files", v.files); f("snapshot", v.snapshot);
    f("log", v.logName); f("status", o.status); f("stdout", o.out); f("stderr", o.err);
    f("result", o.result); f("error", o.error); f("state_lost", o.stateLost); f("seconds", o.seconds);
    f("contacts", v.contacts); f("tool_uses", v.toolUses); f("variables", v.variables);
    f("tool_record", v.toolRecord); f("data_warnings", v.dataWarnings);
    f("file_use", v.fileUse); f("guarded_files", v.guardedFiles); f("diff", v.diff);
    f("queries", v.queries);
    f("items", o.items); f("hints", o.hints); f("hints_with_values", o.hintsWithValues);
    f("digests", o.digests); f("printed_digest", o.printedDigest); f("folder", o.folder);
}
void fields(Notice& v, auto&& f)
{
    f("level", v.kind); f("text", v.text); f("for_model", v.forModel);
    if (v.kind == Notice::Kind::Moved || v.kind == Notice::Kind::NewData)
        f("table", v.table);
}
void fields(TurnEnd& v, auto&& f) { f("reason", v.reason); f("text", v.text); }
void fields(Resume& v, auto&& f) { f("output", v.output); }
void fields(Handover& v, auto&& f) { f("agent", v.agent); f("by", v.by); fields(v.usage, f); }
void fields(Summary& v, auto&& f) { f("through", v.through); f("text", v.text); fields(v.usage, f); }
void fields(PathState& v, auto&& f)
{
    f("is", v.kind); f("hash", v.hash); f("size", v.size); f("executable", v.executable);
    f("mode", v.mode); f("modified", v.modified); f("link", v.link);
}
void fields(PathChange& v, auto&& f) { f("path", v.path); f("from", v.from); f("to", v.to); }
void fields(Restore& v, auto&& f) { f("undoes", v.undoes); f("changes", v.changes); f("files_left", v.filesLeft); }
void fields(Restored& v, auto&& f) { f("restore", v.restore); f("problems", v.problems); f("failed", v.failed); }
// clang-format on

template <typename T>
Json write(T& value)
{
    if constexpr (std::is_enum_v<T>) {
        return namesOf(value).nameOf(value);
    } else if constexpr (std::is_constructible_v<Json, T>) {
        return value;
    } else if constexpr (requires { value.has_value(); }) {
        return value ? write(*value) : Json();
    } else if constexpr (requires { value.emplaceBack(); }) {
        JsonArray array;
        for (auto& item : value)
            array.append(write(item));
        return array;
    } else {
        JsonObject object;
        fields(value, [&](const char* name, auto& field) { object.insert(name, write(field)); });
        return object;
    }
}

// Clears `sound` for an unknown enum value: guessing one could turn a refusal into an approval.
template <typename T>
void read(T& value, const Json& json, bool& sound)
{
    if constexpr (std::is_enum_v<T>) {
        const auto known = namesOf(value).valueOf(json.toString());
        // The first release had no such field.
        sound = sound && (known || (std::is_same_v<T, Resume::Output> && json.isUndefined()));
        value = known.value_or(value);
    } else if constexpr (std::is_same_v<T, JsonObject>) {
        value = json.toObject();
    } else if constexpr (std::is_same_v<T, QString>) {
        value = json.toString();
    } else if constexpr (std::is_same_v<T, bool>) {
        value = json.toBool();
    } else if constexpr (std::is_integral_v<T>) {
        value = T(json.toInteger());
    } else if constexpr (std::is_floating_point_v<T>) {
        value = json.toDouble();
    } else if constexpr (requires { value.has_value(); }) {
        if (std::is_same_v<typename T::value_type, QString> ? json.isString() : json.isNumber())
            read(value.emplace(), json, sound);
    } else if constexpr (requires { value.emplaceBack(); }) {
        for (const auto& item : json.toArray())
            read(value.emplaceBack(), item, sound);
    } else {
        const JsonObject object = json.toObject();
        fields(value, [&](const char* name, auto& field) { read(field, object[name], sound); });
    }
}

QLatin1StringView kindName(const EntryBody& body)
{
    return std::visit([](const auto& each) { return kindOf(each); }, body);
}

template <std::size_t... Index>
std::array<EntryBody, sizeof...(Index)> emptyBodies(std::index_sequence<Index...>)
{
    return {EntryBody(std::in_place_index<Index>)...};
}

} // namespace

JsonObject toJson(const EntryBody& body)
{
    JsonObject json = std::visit([](auto copy) { return write(copy).toObject(); }, body);
    json.insert("kind", kindName(body));
    return json;
}

std::optional<EntryBody> entryBodyFromJson(const JsonObject& json)
{
    static const auto kinds = emptyBodies(std::make_index_sequence<std::variant_size_v<EntryBody>>());
    const QString name = json["kind"].toString();
    const auto kind = std::ranges::find_if(kinds, [&](const EntryBody& each) { return kindName(each) == name; });
    if (kind == kinds.end())
        return std::nullopt;
    EntryBody body = *kind;
    bool sound = true;
    std::visit([&](auto& value) { read(value, json, sound); }, body);
    if (auto* result = std::get_if<RunResult>(&body)) {
        if (result->output.items.isEmpty()) {
            FirstOutputs stored;
            read(stored, json, sound);
            result->output.items = migrateOutputs(stored, *result);
        }
        result->output.console = consoleOf(result->output.items);
    }
    return sound ? std::optional(std::move(body)) : std::nullopt;
}

} // namespace retort
