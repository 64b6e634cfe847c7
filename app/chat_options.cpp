#include "app/chat_options.h"

#include "core/chat/teams/team_file.h"
#include "core/chat/teams/team_library.h"
#include "core/engine/engine.h"
#include "core/files/protected_folders.h"
#include "core/runtime/services/tools/tool_servers.h"
#include "core/sandbox/backend.h"

namespace retort {

bool namesTeamFile(const QString& argument)
{
    const bool isYaml =
        argument.endsWith(".yaml", Qt::CaseInsensitive) || argument.endsWith(".yml", Qt::CaseInsensitive);
    // "Explain config.yaml" is a prompt.
    return isYaml && (QFileInfo::exists(argument) || !argument.contains(' '));
}

Result<ChatSettings> applyOptions(const CommandLine& line, const Engine& engine, ChatSettings settings)
{
    if (line.has("profile")) {
        const ModelProfile* profile = engine.settings()->profile(line.value("profile"));
        if (!profile) {
            QStringList names;
            std::ranges::transform(engine.settings()->profiles, std::back_inserter(names), &ModelProfile::name);
            return failure(names.isEmpty()
                               ? CommandLine::tr("There are no profiles yet. Save one in the window's settings.")
                               : CommandLine::tr("There is no profile “%1”. The profiles are: %2.")
                                     .arg(line.value("profile"), names.join(", ")));
        }
        profile->applyTo(settings);
    }
    if (const QString name = line.value("team"); line.has("team")) {
        const Result<Team> team =
            namesTeamFile(name)
                ? readTeamFile(name, line.value("framework")).transform([](const TeamFile& file) { return file.team; })
                : TeamLibrary(engine.dataFolder()).find(name);
        if (!team)
            return failure(team.error());
        settings.team = *team;
    }
    return line.applyTo(settings);
}

ChatSettings settingsForCommands(const Engine& engine)
{
    ChatSettings settings = engine.settings()->newChats;
    settings.sandbox = usualSandbox();
    settings.image.clear();
    settings.readOnlyFolders.clear();
    settings.approval = Approval::AskFirst;
    settings.team.reset();
    return settings;
}

void useKeyOfNamedServer(const CommandLine& line, Engine& engine, const ModelOptions& model)
{
    if (line.has("base-url") && !engine.keys().hasStored(model))
        engine.keys().use(model, keyForNamedServer(model));
}

Audience audienceForCommands(const CommandLine& line)
{
    return {.answersHosts = false,
            .answersTools = false,
            .hosts = line.grants(),
            .allTools = line.has("tools"),
            .changesUnkeptFiles = line.has("allow-unkept")};
}

Result<QList<DatabaseGrant>> namedDatabases(const CommandLine& line, const Engine& engine)
{
    QList<DatabaseGrant> grants;
    QStringList writable = line.values("allow-write");
    for (const QString& argument : line.values("connect")) {
        const DatabaseConnection* saved = engine.settings()->database(argument);
        const Result<DatabaseConnection> connection = saved ? *saved : DatabaseConnection::fromArgument(argument);
        if (!connection)
            return failure(connection.error());
        // Two that differ only in case, or in - and _, would share a password.
        const auto variableOf = [](const DatabaseGrant& grant) { return grant.connection.passwordVariable(); };
        if (std::ranges::contains(grants, connection->passwordVariable(), variableOf))
            return failure(CommandLine::tr("--connect names “%1” twice.").arg(connection->name));
        const auto isIt = [&](const QString& name) { return name.compare(connection->name, Qt::CaseInsensitive) == 0; };
        grants.append({*connection, writable.removeIf(isIt) > 0, saved != nullptr});
    }
    if (!writable.isEmpty())
        return failure(CommandLine::tr("--allow-write takes the name of a database that --connect gives."));
    return grants;
}

Result<> useDatabases(const CommandLine& line, const Engine& engine, ChatSession& chat)
{
    return namedDatabases(line, engine).transform([&](const QList<DatabaseGrant>& grants) {
        for (const DatabaseGrant& grant : grants)
            chat.permissions().grantDatabase(grant);
    });
}

Result<> useToolFile(const CommandLine& line, Engine& engine, const ChatSession& chat)
{
    if (!line.has("tools"))
        return {};
    const QString path = line.value("tools");
    const QString workspace = resolvedPath(chat.folders().workspace);
    if (isOrContains(workspace, resolvedPath(path)) || isOrContains(workspace, QFileInfo(path).absoluteFilePath())) {
        return failure(QCoreApplication::translate("ToolOptions",
                                                   "%1 is in the workspace, where code could add commands to it. Move "
                                                   "it, or choose another --work-dir.")
                           .arg(path));
    }
    return readToolServers(path).transform([&](const JsonObject& servers) { engine.useToolServers(servers); });
}

} // namespace retort
