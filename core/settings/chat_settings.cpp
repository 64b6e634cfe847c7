#include "core/settings/chat_settings.h"

#include <QJsonArray>

#include <algorithm>

namespace retort {
namespace {

const EnumNames<Approval> approvalNames{{"ask", "automatic", "never"}};

void readNumber(int& number, const QJsonValue& value, Range range)
{
    if (value.toInt(number) != number)
        number = std::clamp(value.toInt(), range.least, range.most);
}

} // namespace

QJsonObject toJson(const ChatSettings& settings)
{
    QJsonObject json{{"mode", modeNames.nameOf(settings.mode)},
                     {"approval", approvalNames.nameOf(settings.approval)},
                     {"sandbox", sandboxNames.nameOf(settings.sandbox)},
                     {"python", settings.python},
                     {"timeout", settings.limits.timeoutSeconds},
                     {"memory", settings.limits.memoryMiB},
                     {"processes", settings.limits.processes},
                     {"cpus", settings.limits.cpus},
                     {"image", settings.image},
                     {"copy_files", settings.copyFiles},
                     {"read_only_folders", QJsonArray::fromStringList(settings.readOnlyFolders)},
                     {"max_steps", settings.maxSteps},
                     {"context_tokens", settings.contextTokens}};
    if (settings.model) {
        json["provider"] = providerNames.nameOf(settings.model->provider);
        json["base_url"] = settings.model->baseUrl;
        json["model"] = settings.model->model;
    }
    return json;
}

ChatSettings chatSettingsFromJson(const QJsonObject& json)
{
    ChatSettings settings;
    if (const auto provider = providerNames.valueOf(json["provider"].toString()))
        settings.model = ModelOptions{*provider, json["base_url"].toString(), json["model"].toString()};
    settings.mode = modeNames.valueOf(json["mode"].toString()).value_or(settings.mode);
    settings.approval = approvalNames.valueOf(json["approval"].toString()).value_or(settings.approval);
    settings.sandbox = sandboxNames.valueOf(json["sandbox"].toString()).value_or(settings.sandbox);
    settings.python = json["python"].toString();
    settings.image = json["image"].toString();
    settings.copyFiles = json["copy_files"].toBool();
    settings.readOnlyFolders = json["read_only_folders"].toVariant().toStringList();
    readNumber(settings.limits.timeoutSeconds, json["timeout"], timeoutRange);
    readNumber(settings.limits.memoryMiB, json["memory"], memoryRange);
    readNumber(settings.limits.processes, json["processes"], processRange);
    readNumber(settings.limits.cpus, json["cpus"], cpuRange);
    readNumber(settings.maxSteps, json["max_steps"], stepRange);
    readNumber(settings.contextTokens, json["context_tokens"], contextRange);
    return settings;
}

} // namespace retort
