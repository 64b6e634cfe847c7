#pragma once

#include "core/base/result.h"
#include "core/chat/settings/chat_settings.h"
#include "core/runtime/databases/database_connection.h"

namespace retort {

enum class Appearance { System, Light, Dark };

/// A model under a name of the user's choosing.
struct ModelProfile {
    QString name;
    ModelOptions model;
    ProposalMode mode = ProposalMode::Tools;
    int contextTokens = 0;

    void applyTo(ChatSettings& settings) const;
    bool operator==(const ModelProfile&) const = default;
};

struct AppSettings {
    ChatSettings newChats;
    Appearance appearance = Appearance::System;
    QStringList keychainOrigins; ///< The servers that have a key in the keychain, which may prompt when asked.
    QStringList allowedHosts;    ///< For every chat.
    QList<ModelProfile> profiles;
    JsonObject toolServers;   ///< By name, as in an mcpServers file.
    QStringList allowedTools; ///< For every chat.
    QString language;         ///< Of the window, such as "de"; empty for the system's.
    int diskLimitGiB = 20;    ///< For all chats together.
    QString instructions;     ///< The user's own, for the model of every chat.
    QList<DatabaseConnection> databases;

    /// In any case of letters; null when there is none.
    const ModelProfile* profile(const QString& name) const;
    const DatabaseConnection* database(const QString& name) const;
};

/// Fails if they are too long.
Result<> checkOwnInstructions(const QString& instructions);

/// The defaults when there is no file yet.
Result<AppSettings> loadSettings(const QString& path);
Result<> saveSettings(const AppSettings& settings, const QString& path);

/// The file can be read, but holds no settings of any version.
bool settingsAreDamaged(const QString& path);
/// Renames the file, and says where it is now.
Result<QString> setSettingsAside(const QString& path);

} // namespace retort
