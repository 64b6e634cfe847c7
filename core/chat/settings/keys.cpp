#include "core/chat/settings/keys.h"

#include "core/base/async.h"
#include "core/model/model_hub.h"
#include "core/sandbox/backend.h"

#include <QCoreApplication>

#include <qt6keychain/keychain.h>

namespace retort {
namespace {

/// It deletes itself. The keychain answers even a job that is gone, so none may go with the Keys.
template <typename KeychainJob>
KeychainJob* keychainJob(const QString& origin)
{
    auto* job = new KeychainJob("Retort", QCoreApplication::instance());
    job->setInsecureFallback(false);
    job->setKey(origin);
    return job;
}

} // namespace

QFuture<QString> Keys::forModel(const ModelOptions& model)
{
    return read(keyOrigin(model), keyFromEnvironment(model));
}

QFuture<QString> Keys::forCloud()
{
    return read(usualCloud().keyOrigin(), qEnvironmentVariable(usualCloud().keyVariable));
}

QFuture<QString> Keys::forDatabase(const DatabaseConnection& connection)
{
    return read(loginOf(connection), qEnvironmentVariable(qPrintable(connection.passwordVariable())));
}

QString Keys::loginOf(const DatabaseConnection& connection)
{
    return connection.kind + "://" + connection.user + '@' + connection.address();
}

QFuture<Result<>> Keys::storeForDatabase(const DatabaseConnection& connection, const QString& password)
{
    return write(loginOf(connection), password);
}

QFuture<Result<>> Keys::store(const ModelOptions& model, const QString& key)
{
    return write(keyOrigin(model), key);
}

QFuture<Result<>> Keys::storeForCloud(const QString& key)
{
    return write(usualCloud().keyOrigin(), key);
}

void Keys::use(const ModelOptions& model, const QString& key)
{
    m_inMemory.insert(keyOrigin(model), key);
}

bool Keys::hasStored(const ModelOptions& model) const
{
    return holds(keyOrigin(model));
}

bool Keys::hasStoredForDatabase(const DatabaseConnection& connection) const
{
    return holds(loginOf(connection));
}

bool Keys::holds(const QString& origin) const
{
    return !m_inMemory.value(origin).isEmpty() || m_settings->keychainOrigins.contains(origin);
}

void Keys::forget(const ModelOptions& model)
{
    erase(keyOrigin(model));
}

void Keys::forgetForDatabase(const DatabaseConnection& connection)
{
    if (hasStoredForDatabase(connection))
        erase(loginOf(connection));
}

void Keys::erase(const QString& origin)
{
    m_inMemory.remove(origin);
    keychainJob<QKeychain::DeletePasswordJob>(origin)->start();
    setInKeychain(origin, false);
}

QFuture<QString> Keys::read(const QString& origin, const QString& fromEnvironment)
{
    if (const QString key = m_inMemory.value(origin); !key.isEmpty())
        return readyFuture(key);
    if (!m_settings->keychainOrigins.contains(origin))
        return readyFuture(fromEnvironment);
    const Promise<QString> key;
    auto* job = keychainJob<QKeychain::ReadPasswordJob>(origin);
    connect(job, &QKeychain::Job::finished, this, [=, this] {
        m_inMemory.insert(origin, job->textData());
        key.give(job->textData().isEmpty() ? fromEnvironment : job->textData());
    });
    job->start();
    return key.future();
}

QFuture<Result<>> Keys::write(const QString& origin, const QString& key)
{
    m_inMemory.insert(origin, key);
    const Promise<Result<>> written;
    auto* job = keychainJob<QKeychain::WritePasswordJob>(origin);
    job->setTextData(key);
    connect(job, &QKeychain::Job::finished, this, [=, this] {
        setInKeychain(origin, job->error() == QKeychain::NoError);
        if (job->error() == QKeychain::NoError)
            return written.give({});
        written.give(
            failure(tr("No keychain could store the key or password, so it is kept in memory until Retort quits. (%1)")
                        .arg(job->errorString())));
    });
    job->start();
    return written.future();
}

void Keys::setInKeychain(const QString& origin, bool present)
{
    std::ignore = m_settings.change([&](AppSettings& values) {
        values.keychainOrigins.removeAll(origin);
        if (present)
            values.keychainOrigins << origin;
    });
}

} // namespace retort
