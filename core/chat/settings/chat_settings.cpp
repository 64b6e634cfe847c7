#include "core/chat/settings/chat_settings.h"

#include "core/chat/settings/team_json.h"
#include "core/sandbox/backend.h"

#include <algorithm>

namespace retort {
namespace {

/// The first release stored it like a choice.
constexpr int formerDefaultMemoryMiB = 4096;

const EnumNames<Approval> approvalNames{{"ask", "automatic", "never"}};
const EnumNames<Sight> sightNames{{"automatic", "sees", "blind"}};
const EnumNames<DataSharing> sharingNames{{"first_rows", "names_and_types"}};
const EnumNames<AllowList::Use> useNames{{"in_host_mode", "always", "never"}};
const EnumNames<AllowList::Preset> presetNames{{"analysis", "strict", "calculation"}};

JsonObject allowListJson(const AllowList& list)
{
    JsonObject edited;
    for (const auto& [name, items] : list.edited.asKeyValueRange())
        edited[name] = JsonArray(items);
    return {{"use", useNames.nameOf(list.use)}, {"preset", presetNames.nameOf(list.preset)}, {"edited", edited}};
}

AllowList allowListOf(const Json& json)
{
    AllowList list;
    list.use = useNames.valueOf(json["use"].toString()).value_or(list.use);
    list.preset = presetNames.valueOf(json["preset"].toString()).value_or(list.preset);
    for (const auto& [name, items] : json["edited"].toObject())
        list.edited[name] = items.toStringList();
    return list;
}

void readNumber(int& number, const Json& value, Range range)
{
    if (value.toInt(number) != number)
        number = std::clamp(value.toInt(), range.least, range.most);
}

} // namespace

JsonObject toJson(const ModelOptions& model)
{
    return {{"provider", providerNames.nameOf(model.provider)},
            {"base_url", model.baseUrl},
            {"model", model.model},
            {"sight", sightNames.nameOf(model.sight)},
            {"effort", effortNames.nameOf(model.effort)},
            {"anthropic_workspace", model.anthropicWorkspace}};
}

std::optional<ModelOptions> modelFromJson(const JsonObject& json)
{
    return providerNames.valueOf(json["provider"].toString()).transform([&](Provider provider) {
        return ModelOptions{provider,
                            json["base_url"].toString(),
                            json["model"].toString(),
                            sightNames.valueOf(json["sight"].toString()).value_or(Sight::Automatic),
                            effortNames.valueOf(json["effort"].toString()).value_or(Effort::Default),
                            json["anthropic_workspace"].toString()};
    });
}

JsonObject toJson(const ChatSettings& settings)
{
    JsonObject json{{"mode", modeNames.nameOf(settings.mode)},
                    {"approval", approvalNames.nameOf(settings.approval)},
                    {"sandbox", backendNames().nameOf(settings.sandbox)},
                    {"python", settings.python},
                    {"timeout", settings.limits.timeoutSeconds},
                    {"processes", settings.limits.processes},
                    {"cpus", settings.limits.cpus},
                    {"image", settings.image},
                    {"copy_files", settings.copyFiles},
                    {"read_only_folders", JsonArray(settings.readOnlyFolders)},
                    {"allowed_files", JsonArray(settings.allowedFiles)},
                    {"max_steps", settings.maxSteps},
                    {"context_tokens", settings.contextTokens},
                    {"token_cap", settings.tokenCap},
                    {"last_messages", settings.lastMessages},
                    {"sharing", sharingNames.nameOf(settings.sharing)},
                    {"allow_list", allowListJson(settings.allowList)}};
    // The default is not stored, so that it follows the computer.
    if (settings.limits.memoryMiB != defaultMemoryMiB()) {
        json["memory"] = settings.limits.memoryMiB;
        json["memory_chosen"] = true;
    }
    const JsonObject model = settings.model ? toJson(*settings.model) : JsonObject();
    for (const auto& [key, value] : model)
        json[key] = value;
    if (settings.team)
        json["team"] = toJson(*settings.team);
    return json;
}

ChatSettings chatSettingsFromJson(const JsonObject& json)
{
    ChatSettings settings;
    settings.model = modelFromJson(json);
    settings.mode = modeNames.valueOf(json["mode"].toString()).value_or(settings.mode);
    settings.approval = approvalNames.valueOf(json["approval"].toString()).value_or(settings.approval);
    settings.sandbox = backendNames().valueOf(json["sandbox"].toString()).value_or(settings.sandbox);
    settings.python = json["python"].toString();
    settings.image = json["image"].toString();
    settings.copyFiles = json["copy_files"].toBool();
    settings.readOnlyFolders = json["read_only_folders"].toStringList();
    settings.allowedFiles = json["allowed_files"].toStringList();
    readNumber(settings.limits.timeoutSeconds, json["timeout"], timeoutRange);
    if (json["memory_chosen"].toBool() || json["memory"].toInt() != formerDefaultMemoryMiB)
        readNumber(settings.limits.memoryMiB, json["memory"], memoryRange);
    readNumber(settings.limits.processes, json["processes"], processRange);
    readNumber(settings.limits.cpus, json["cpus"], cpuRange);
    readNumber(settings.maxSteps, json["max_steps"], stepRange);
    readNumber(settings.contextTokens, json["context_tokens"], contextRange);
    readNumber(settings.tokenCap, json["token_cap"], tokenCapRange);
    readNumber(settings.lastMessages, json["last_messages"], bufferRange);
    if (json.contains("sharing"))
        settings.sharing = sharingNames.valueOf(json["sharing"].toString()).value_or(DataSharing::NamesAndTypes);
    settings.allowList = allowListOf(json["allow_list"]);
    settings.team = teamFromJson(json["team"].toObject());
    return settings;
}

} // namespace retort
