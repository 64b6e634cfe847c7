#pragma once

#include "core/chat/settings/settings.h"

#include <QFuture>
#include <QHash>

namespace retort {

/// The keys of model servers and of the cloud, and the passwords of databases, each for its own origin: from memory,
/// else from the system's keychain, else from the environment. The settings list which are in the keychain, since
/// asking it may prompt the user.
class Keys : public QObject {
    Q_OBJECT

public:
    explicit Keys(Settings& settings) : m_settings(settings) {}

    // Each gives an empty key where there is none.
    QFuture<QString> forModel(const ModelOptions& model);
    QFuture<QString> forCloud();
    QFuture<QString> forDatabase(const DatabaseConnection& connection);

    // These fail when there is no keychain; the key then serves until the program quits.
    QFuture<Result<>> store(const ModelOptions& model, const QString& key);
    QFuture<Result<>> storeForCloud(const QString& key);
    QFuture<Result<>> storeForDatabase(const DatabaseConnection& connection, const QString& password);

    /// For this run of the program only.
    void use(const ModelOptions& model, const QString& key);
    bool hasStored(const ModelOptions& model) const;
    bool hasStoredForDatabase(const DatabaseConnection& connection) const;
    void forget(const ModelOptions& model);
    void forgetForDatabase(const DatabaseConnection& connection);

    /// The origin of a password: the kind, the user and the server, so that it never follows a change to another.
    static QString loginOf(const DatabaseConnection& connection);

private:
    QFuture<QString> read(const QString& origin, const QString& fromEnvironment);
    QFuture<Result<>> write(const QString& origin, const QString& key);
    bool holds(const QString& origin) const;
    void erase(const QString& origin);
    void setInKeychain(const QString& origin, bool present);

    Settings& m_settings;
    QHash<QString, QString> m_inMemory;
};

} // namespace retort
