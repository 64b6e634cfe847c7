#include "core/chat/settings/app_settings.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QSaveFile>

namespace retort {
namespace {

constexpr int formatVersion = 1;
constexpr qint64 maxFileBytes = 1 << 20;
const EnumNames<Appearance> appearanceNames{{"system", "light", "dark"}};

QList<ModelProfile> profilesOf(const JsonArray& stored)
{
    QList<ModelProfile> profiles;
    for (const auto& item : stored) {
        const JsonObject json = item.toObject();
        if (const ChatSettings read = chatSettingsFromJson(json); read.model)
            profiles.append({json["name"].toString(), *read.model, read.mode, read.contextTokens});
    }
    return profiles;
}

JsonArray profilesJson(const QList<ModelProfile>& profiles)
{
    JsonArray array;
    for (const ModelProfile& profile : profiles) {
        JsonObject json = toJson(profile.model);
        json["name"] = profile.name;
        json["mode"] = modeNames.nameOf(profile.mode);
        json["context_tokens"] = profile.contextTokens;
        array.append(json);
    }
    return array;
}

QList<DatabaseConnection> connectionsOf(const JsonArray& stored)
{
    QList<DatabaseConnection> connections;
    for (const Json& item : stored) {
        if (const Result<DatabaseConnection> connection = DatabaseConnection::fromJson(item))
            connections << *connection;
    }
    return connections;
}

JsonArray connectionsJson(const QList<DatabaseConnection>& connections)
{
    JsonArray array;
    for (const DatabaseConnection& connection : connections)
        array << connection.toJson();
    return array;
}

} // namespace

void ModelProfile::applyTo(ChatSettings& settings) const
{
    settings.model = model;
    settings.mode = mode;
    settings.contextTokens = contextTokens;
}

const ModelProfile* AppSettings::profile(const QString& name) const
{
    const auto found = std::ranges::find_if(
        profiles, [&](const ModelProfile& each) { return each.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == profiles.end() ? nullptr : &*found;
}

Result<> checkOwnInstructions(const QString& instructions)
{
    constexpr qsizetype longest = 20'000;
    if (instructions.size() <= longest)
        return {};
    return failure(
        QCoreApplication::translate("Settings", "Your instructions may have %L1 characters, and would have %L2.")
            .arg(longest)
            .arg(instructions.size()));
}

const DatabaseConnection* AppSettings::database(const QString& name) const
{
    const auto found = std::ranges::find_if(
        databases, [&](const DatabaseConnection& each) { return each.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == databases.end() ? nullptr : &*found;
}

Result<AppSettings> loadSettings(const QString& path)
{
    QFile file(path);
    if (!file.exists())
        return AppSettings{};
    const bool opened = file.open(QIODevice::ReadOnly);
    const Result<Json> parsed = parseJson(opened ? file.read(maxFileBytes) : QByteArray());
    const Json document = parsed.value_or(Json());
    if (!document.isObject()) {
        const QString flaw = !parsed ? parsed.error() : QCoreApplication::translate("Settings", "it holds no settings");
        return failure(QCoreApplication::translate("Settings", "Cannot read %1: %2. Mend the file or move it away.")
                           .arg(path, opened ? flaw : file.errorString()));
    }
    if (document["version"].toInt() > formatVersion) {
        return failure(
            QCoreApplication::translate("Settings", "%1 is from a newer Retort. Update Retort to use it.").arg(path));
    }
    return AppSettings{chatSettingsFromJson(document["new_chats"].toObject()),
                       appearanceNames.valueOf(document["appearance"].toString()).value_or(Appearance::System),
                       document["keychain_origins"].toStringList(),
                       document["allowed_hosts"].toStringList(),
                       profilesOf(document["profiles"].toArray()),
                       document["tool_servers"].toObject(),
                       document["allowed_tools"].toStringList(),
                       document["language"].toString(),
                       std::max(document["disk_limit_gib"].toInt(AppSettings().diskLimitGiB), 1),
                       document["instructions"].toString(),
                       connectionsOf(document["databases"].toArray())};
}

bool settingsAreDamaged(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && !Json::fromText(file.read(maxFileBytes)).isObject();
}

Result<QString> setSettingsAside(const QString& path)
{
    const QString kept = path + QDateTime::currentDateTime().toString("'.damaged-'yyyy-MM-dd-HHmmss");
    QFile file(path);
    if (!file.rename(kept))
        return failure(QCoreApplication::translate("Settings", "Cannot rename %1: %2").arg(path, file.errorString()));
    return QCoreApplication::translate("Settings", "The damaged settings are kept in %1.").arg(kept);
}

Result<> saveSettings(const AppSettings& settings, const QString& path)
{
    const JsonObject json{{"version", formatVersion},
                          {"new_chats", toJson(settings.newChats)},
                          {"appearance", appearanceNames.nameOf(settings.appearance)},
                          {"allowed_hosts", JsonArray(settings.allowedHosts)},
                          {"profiles", profilesJson(settings.profiles)},
                          {"tool_servers", settings.toolServers},
                          {"allowed_tools", JsonArray(settings.allowedTools)},
                          {"language", settings.language},
                          {"disk_limit_gib", settings.diskLimitGiB},
                          {"instructions", settings.instructions},
                          {"databases", connectionsJson(settings.databases)},
                          {"keychain_origins", JsonArray(settings.keychainOrigins)}};
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(json.dump(Json::Form::Indented)) >= 0 && file.commit())
        return {};
    return failure(QCoreApplication::translate("Settings", "Cannot save %1: %2").arg(path, file.errorString()));
}

} // namespace retort
