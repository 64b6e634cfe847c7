#pragma once

#include "core/base/result.h"
#include "core/settings/chat_settings.h"

namespace retort {

enum class Appearance { System, Light, Dark };

struct AppSettings {
    ChatSettings newChats;
    Appearance appearance = Appearance::System;
    QStringList keychainOrigins; ///< The servers that have a key in the keychain, which may prompt when asked.
    QStringList allowedHosts;    ///< For every chat.
};

/// The defaults when there is no file yet.
Result<AppSettings> loadSettings(const QString& path);
Result<> saveSettings(const AppSettings& settings, const QString& path);

} // namespace retort
