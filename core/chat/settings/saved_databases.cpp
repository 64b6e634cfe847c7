#include "core/chat/settings/saved_databases.h"

#include <QCoreApplication>

namespace retort {
namespace {

/// Replaces or removes a saved connection, and forgets a password that none needs any more.
Result<> exchangeDatabase(Settings& settings, Keys& keys, const QString& name,
                          const std::optional<DatabaseConnection>& replacement)
{
    const DatabaseConnection* found = settings->database(name);
    const std::optional<DatabaseConnection> former = found ? std::optional(*found) : std::nullopt;
    Result<> saved = settings.change([&](AppSettings& values) {
        const qsizetype place = former ? values.databases.indexOf(*former) : values.databases.size();
        if (former)
            values.databases.removeAt(place);
        if (replacement)
            values.databases.insert(place, *replacement);
    });
    if (former && !std::ranges::contains(settings->databases, Keys::loginOf(*former), &Keys::loginOf))
        keys.forgetForDatabase(*former);
    return saved;
}

} // namespace

Result<> saveDatabase(Settings& settings, Keys& keys, const DatabaseConnection& connection, const QString& formerName)
{
    if (Result<> sound = connection.check(); !sound)
        return sound;
    if (const DatabaseConnection* other = settings->database(connection.name);
        other && other != settings->database(formerName)) {
        return failure(
            QCoreApplication::translate("Settings", "There is a database called “%1” already.").arg(other->name));
    }
    return exchangeDatabase(settings, keys, formerName, connection);
}

Result<> removeDatabase(Settings& settings, Keys& keys, const QString& name)
{
    return exchangeDatabase(settings, keys, name, std::nullopt);
}

QList<DatabaseGrant> grantsInForce(const QList<DatabaseGrant>& grants, const AppSettings& settings)
{
    const auto target = [](const DatabaseConnection& each) { return std::pair(Keys::loginOf(each), each.database); };
    QList<DatabaseGrant> inForce;
    for (const DatabaseGrant& grant : grants) {
        const DatabaseConnection* saved = grant.isSaved ? settings.database(grant.connection.name) : &grant.connection;
        if (saved && target(*saved) == target(grant.connection))
            inForce.append({*saved, grant.mayWrite, grant.isSaved});
    }
    return inForce;
}

JsonArray databaseGrantsJson(const QList<DatabaseGrant>& grants)
{
    JsonArray json;
    for (const DatabaseGrant& grant : grants)
        json << JsonObject{
            {"connection", grant.connection.toJson()}, {"write", grant.mayWrite}, {"saved", grant.isSaved}};
    return json;
}

QList<DatabaseGrant> databaseGrantsOf(const Json& json)
{
    QList<DatabaseGrant> grants;
    for (const Json& each : json.toArray()) {
        if (const Result<DatabaseConnection> connection = DatabaseConnection::fromJson(each["connection"]))
            grants.append({*connection, each["write"].toBool(), each["saved"].toBool(true)});
    }
    return grants;
}

} // namespace retort
