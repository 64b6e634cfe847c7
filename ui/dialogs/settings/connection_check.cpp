#include "ui/dialogs/settings/connection_check.h"

#include "core/base/text.h"
#include "core/runtime/databases/database_connector.h"

namespace retort {
namespace {

std::pair<QString, theme::Tone> verdictOn(const DatabaseConnection& connection, const DatabaseFacts& facts)
{
    const QString product = revealHidden(facts.product.simplified().left(120));
    if (connection.isFile())
        return {ConnectionCheck::tr("Opened as %1. Retort never writes to the file.").arg(product), theme::Tone::Good};
    QStringList sentences{ConnectionCheck::tr("Connected to %1.").arg(product)};
    const bool isVerified = facts.isEncrypted && connection.tls <= DatabaseConnection::Tls::Verified;
    if (!facts.isEncrypted)
        sentences << ConnectionCheck::tr("The connection is not encrypted.");
    else if (connection.tls == DatabaseConnection::Tls::Unverified)
        sentences << ConnectionCheck::tr("The connection is encrypted, but the certificate was not checked.");
    else
        sentences << ConnectionCheck::tr("The connection is encrypted.");
    if (!facts.couldWrite)
        sentences << ConnectionCheck::tr("The server does not tell whether this user could change data.");
    else if (*facts.couldWrite)
        sentences << ConnectionCheck::tr("This user could change data. Retort only reads unless you allow writing, but "
                                         "a user who may only read is safer.");
    else
        sentences << ConnectionCheck::tr("This user can only read.");
    const bool isSafe = !facts.couldWrite.value_or(true) && (isVerified || connection.isOnThisComputer());
    return {sentences.join(' '), isSafe ? theme::Tone::Good : theme::Tone::Warning};
}

} // namespace

void ConnectionCheck::start(const DatabaseConnection& connection, const QString& password)
{
    present(tr("Connecting to %1…").arg(connection.address()), theme::Tone::Neutral);
    QObject* owner = m_testing.renew();
    const auto logIn = [this, owner, connection](const QString& secret) {
        auto* connector = new DatabaseConnector(m_engine.dataFolder(), connection, secret, owner);
        whenDone(connector->test(), owner, [this, connector](const DatabaseResult<DatabaseFacts>& facts) {
            connector->deleteLater();
            if (!facts)
                return present(revealHidden(clipMiddle(facts.error().message, 600)), theme::Tone::Bad);
            const auto [text, tone] = verdictOn(connector->connection(), *facts);
            present(text, tone);
        });
    };
    whenDone(password.isEmpty() ? m_engine.keys().forDatabase(connection) : readyFuture(password), owner, logIn);
}

void ConnectionCheck::stop(const QString& problem)
{
    m_testing.cancel();
    present(problem, theme::Tone::Bad);
}

} // namespace retort
