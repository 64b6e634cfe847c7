#include "core/runtime/databases/fault_words.h"

namespace retort {
namespace {

struct FaultWords {
    Q_DECLARE_TR_FUNCTIONS(retort::FaultWords)

public:
    using enum DatabaseFault::Cause;
    using Table = QMap<QString, std::pair<DatabaseFault::Cause, QString>>;

    // In each, %1 is the connection's name, %2 its address, and %3 the detail.
    static Table all()
    {
        return {
            {"no_driver",
             {NoDriver, tr("%1 needs the database drivers, which are not installed. Install them in the settings, or "
                           "run “retort setup --drivers”.")}},
            {"lacks",
             {NoDriver, tr("The driver for %1 could not be loaded (%3). Run “retort setup”, with --drivers "
                           "for a server.")}},
            {"unreachable",
             {Unreachable, tr("%1 could not be reached at %2: %3. Check the address, that the server is up, and any "
                              "VPN that it needs.")}},
            {"silent",
             {Unreachable, tr("%1 did not answer at %2 within %3 s. Check the address, the kind of database, and any "
                              "VPN that it needs.")}},
            {"refused",
             {Unreachable, tr("%1 answered at %2, but opened no session. Check the port, the database's "
                              "name and the TLS setting. It said: %3")}},
            {"file", {Unreachable, tr("The file of %1, %2, could not be opened: %3")}},
            {"changed", {Dropped, tr("The file of %1 changed while it was read. Try again.")}},
            {"authorities",
             {Tls, tr("No certificates to trust were found for %1. Name a file with its authority's "
                      "certificate (ca=FILE in a URL).")}},
            {"certificate",
             {Tls, tr("The certificate of %1 at %2 is not trusted, so no password was sent. Use the host name that is "
                      "on it, and name its authority's certificate file (ca=FILE in a URL). The reason: %3")}},
            {"no_tls",
             {Tls, tr("%1 at %2 does not offer TLS, so no password was sent. On a network that you trust, "
                      "switch TLS off (tls=off in a URL). The reason: %3")}},
            {"needs_tls",
             {Tls, tr("%1 at %2 turned away a connection without TLS. Switch TLS on (tls=verified in a "
                      "URL). It said: %3")}},
            {"login", {Login, tr("%1 refused the login. Check the user and the password. It said: %3")}},
            {"dropped", {Dropped, tr("The connection to %1 was lost before the answer was complete: %3")}},
            {"statement", {Statement, "%3"}},
            {"parameters", {Statement, "%3"}},
            {"empty", {Statement, tr("There is no statement to run.")}},
            {"several", {Statement, tr("%1 takes one statement at a time. Send each by itself.")}},
            {"no_table", {Statement, tr("%1 has no table called %3.")}},
            {"value",
             {Statement, tr("A column has a value that no Arrow type holds (%3). Cast it to text in the "
                            "query.")}},
            {"verb", {WouldWrite, tr("%1 is read-only, so this %3 statement was refused. Nothing was changed.")}},
            {"word",
             {WouldWrite, tr("%1 is read-only, so this statement was refused for its %3. Nothing was changed. "
                             "If that is a column's name, quote it.")}},
            {"wrote", {WouldWrite, tr("%1 is read-only, so this statement was refused: %3")}},
            {"rows",
             {TooLarge, tr("The result has more than %3 rows, which is the limit, so none were kept. Filter or "
                           "aggregate in the query.")}},
            {"bytes",
             {TooLarge, tr("The result has more than %3, which is the limit, so no rows were kept. Select "
                           "fewer columns, or filter or aggregate in the query.")}},
            {"memory", {Sandbox, tr("The connector for %1 crashed or ran out of memory. Ask for fewer rows.")}},
            {"time", {TimeLimit, tr("The statement took more than %3 s, so it was stopped.")}},
            {"stopped", {Stopped, tr("The statement was stopped.")}},
            {"sandbox", {Sandbox, tr("The connector for %1 could not run: %3")}},
        };
    }
};

} // namespace

DatabaseFault databaseFault(const DatabaseConnection& connection, const QString& code, const QString& detail)
{
    const FaultWords::Table table = FaultWords::all();
    auto [cause, text] = table.value(code, table["sandbox"]);
    if (cause == FaultWords::WouldWrite && connection.isFile())
        cause = FaultWords::Statement;
    // The detail goes in last, since it may have such marks of its own.
    return {cause, text.replace("%1", connection.name).replace("%2", connection.address()).replace("%3", detail)};
}

} // namespace retort
