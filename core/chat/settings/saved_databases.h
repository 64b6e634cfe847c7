#pragma once

#include "core/chat/settings/keys.h"
#include "core/runtime/services/databases/database_grant.h"

namespace retort {

/// Adds it, or puts it in the place of the one called `formerName`. Its password is for Keys::storeForDatabase.
Result<> saveDatabase(Settings& settings, Keys& keys, const DatabaseConnection& connection,
                      const QString& formerName = {});
/// With its password, unless another has the same login.
Result<> removeDatabase(Settings& settings, Keys& keys, const QString& name);

/// Without those that have lapsed, and with each saved connection as the settings have it now.
QList<DatabaseGrant> grantsInForce(const QList<DatabaseGrant>& grants, const AppSettings& settings);

JsonArray databaseGrantsJson(const QList<DatabaseGrant>& grants);
QList<DatabaseGrant> databaseGrantsOf(const Json& json);

} // namespace retort
