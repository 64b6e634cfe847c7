#include "tests/core/databases/shops.h"
#include "tests/support/suites.h"

#include <QDir>

using namespace retort;
using namespace retort::testing;

/// Reaching a server or a file, and what is said when that fails.
class DatabaseLoginTest : public QObject {
    Q_OBJECT

    using enum DatabaseFault::Cause;

    Shops m_shops;

private slots:
    void cleanupTestCase() { m_shops.clear(); }

    void saysWhenTheUserCouldWrite_data() { kindsWithLogins(); }

    void saysWhenTheUserCouldWrite()
    {
        QFETCH(QString, kind);
        const DatabaseFacts facts = outcomeOf(m_shops[kind].connector->test()).value();
        VERIFY_HAS(facts.product, kind == "mysql" ? "MariaDB 1" : "PostgreSQL 1");
        QCOMPARE(facts.couldWrite, true);
        DatabaseConnection connection = m_shops[kind].server->connection("shop", "reader");
        connection.tls = DatabaseConnection::Tls::Off;
        DatabaseConnector reader(folders::data(), connection, DatabaseServer::password());
        const DatabaseFacts readers = outcomeOf(reader.test()).value();
        QCOMPARE(readers.couldWrite, false);
        QVERIFY(!readers.isEncrypted);
    }

    void verifiesTheCertificate_data() { kindsWithLogins(); }

    void verifiesTheCertificate()
    {
        QFETCH(QString, kind);
        DatabaseConnection connection = m_shops[kind].server->connection();
        connection.caFile = m_shops[kind].server->certificate();
        VERIFY_HAS(loginFault(connection).message, "is not trusted"); // It is for another name.
        connection.host = "localhost";
        DatabaseConnector trusting(folders::data(), connection, DatabaseServer::password());
        QVERIFY(outcomeOf(trusting.test()).value().isEncrypted);
        connection.caFile = m_shops[kind == "mysql" ? "postgresql" : "mysql"].server->certificate();
        const DatabaseFault fault = loginFault(connection);
        QCOMPARE(fault.cause, Tls);
        VERIFY_HAS(fault.message, "is not trusted");
    }

    void tellsOfAWrongPassword_data() { kindsWithLogins(); }

    void tellsOfAWrongPassword()
    {
        QFETCH(QString, kind);
        // The server repeats the user's name, which people do mistake for the password.
        const DatabaseFault fault = loginFault(m_shops[kind].server->connection("shop", "hunter2"), "hunter2");
        QCOMPARE(fault.cause, Login);
        QVERIFY(!fault.message.contains("hunter2"));
    }

    void tellsOfMissingDriversAndFiles()
    {
        const DatabaseFault noFile = loginFault({.name = "a", .kind = "sqlite", .file = folders::data() + "/none.db"});
        QCOMPARE(noFile.cause, Unreachable);
        VERIFY_HAS(noFile.message, "no such file");

        const DatabaseConnection connection = m_shops["postgresql"].server->connection();
        const QTemporaryDir cache;
        const QByteArray former = qgetenv("XDG_CACHE_HOME");
        const auto back =
            qScopeGuard([&] { former.isEmpty() ? qunsetenv("XDG_CACHE_HOME") : qputenv("XDG_CACHE_HOME", former); });
        qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
        QDir().mkpath(folders::cache() + "/drivers");
        QCOMPARE(loginFault(connection).cause, NoDriver);
    }

    void seesOnlyItsFileAsItIsNow()
    {
        const auto& [server, connector] = m_shops["duckdb"];
        const QString beside = put(QFileInfo(server->connection().file).path() + "/beside.csv", "a\n1\n");
        VERIFY_HAS(firstRow(*connector, {"FROM read_csv('" + beside + "')"}), "Permission Error");
        server->run("CREATE TABLE fresh AS SELECT 4;\n");
        QCOMPARE(firstRow(*connector, {"FROM fresh"}), "4");

        DatabaseConnection replaced = server->connection();
        replaced.file += ".link";
        QVERIFY(QFile::link(server->connection().file, replaced.file));
        VERIFY_HAS(loginFault(replaced).message, "has a link");
        QVERIFY(DatabaseConnection::fromUrl("shop", replaced.url()) == server->connection());
    }

    void readsRowsInSqlitesLog()
    {
        const auto& [server, connector] = m_shops["sqlite"];
        const QString file = server->connection().file;
        server->run("PRAGMA journal_mode = WAL;\nCREATE TABLE logged AS SELECT 1 AS n;\n");
        const DatabaseStatement sum{"SELECT sum(n) FROM logged"};
        QCOMPARE(firstRow(*connector, sum), "1");
        const QString crash = "import os, sqlite3; c = sqlite3.connect('%1'); "
                              "c.execute('INSERT INTO logged VALUES (2)'); c.commit(); os._exit(0)";
        QCOMPARE(runTestPython({"-c", crash.arg(file)}, folders::data(), "python"), "");
        QCOMPARE(firstRow(*connector, sum), "3");
        QVERIFY(QFile::remove(file + "-shm"));
        QCOMPARE(firstRow(*connector, sum), "3");
    }

    void tellsOfALostServer_data() { rowsFor({"postgresql", "mysql", "flightsql"}); }

    void tellsOfALostServer()
    {
        QFETCH(QString, kind);
        DatabaseServer server(kind);
        DatabaseConnection connection = server.connection();
        DatabaseConnector connector(folders::data(), connection, DatabaseServer::password());
        connection.tls = DatabaseConnection::Tls::Unverified;
        VERIFY_HAS(loginFault(connection).message, "does not offer TLS");

        const Asked asked(connector, {"SELECT n FROM " + countingTo(kind, 9'000'000)});
        asked.query->setPaused(true);
        QVERIFY(soon([&] { return asked.preview.has_value(); }));
        server.stop();
        asked.query->setPaused(false);
        VERIFY_HAS(faultOf(asked.wait()).message, "was lost");
        const DatabaseFault fault = faultOf(Asked(connector, {"SELECT 1"}).wait());
        QCOMPARE(fault.cause, Unreachable);
        VERIFY_HAS(fault.message, "could not be reached at " + connection.address());
        if (kind == "postgresql") {
            server.start();
            QCOMPARE(firstRow(connector, {"SELECT 1"}), "1");
        }
    }
};

RETORT_SUITE(DatabaseLoginTest)
#include "database_login_test.moc"
