#include "core/runtime/databases/database_connection.h"
#include "tests/support/checks.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

using namespace retort;
using namespace retort::testing;

class DatabaseConnectionTest : public QObject {
    Q_OBJECT

    using Tls = DatabaseConnection::Tls;

private slots:
    void readsAUrl()
    {
        const auto read = DatabaseConnection::fromArgument(
            "my-shop=postgres://ann%40corp@DB.example.com/a%20b?sslmode=require&ca=/ca.pem");
        const DatabaseConnection expected{.name = "my-shop",
                                          .kind = "postgresql",
                                          .host = "db.example.com",
                                          .database = "a b",
                                          .user = "ann@corp",
                                          .tls = Tls::Unverified,
                                          .caFile = "/ca.pem"};
        QVERIFY(read == expected);
        QCOMPARE(read->address(), "db.example.com:5432");
        QCOMPARE(read->passwordVariable(), "RETORT_PASSWORD_MY_SHOP");
        QVERIFY(!read->isOnThisComputer());
    }

    void keepsItselfInUrlsAndJson_data()
    {
        QTest::addColumn<QString>("url");
        for (const char* url :
             {"postgresql://ann@[::1]:6432/shop?tls=off", "mysql://a%3Ab@10.0.0.7:3306/",
              "mssql://sa@sql_1.corp:1433/shop?tls=verified&ca=/a%20b%26c.pem", "trino://ann@localhost:8080/hive/web",
              "flightsql://127.0.0.1:32010/", "sqlite:///data/50%25%20%3F.db", "duckdb:///data/a.duckdb"})
            QTest::newRow(url) << url;
    }

    void keepsItselfInUrlsAndJson()
    {
        QFETCH(QString, url);
        const auto read = DatabaseConnection::fromUrl("a", url);
        QCOMPARE(read.error_or(QString()), QString());
        QCOMPARE(read->url(), url);
        QVERIFY(DatabaseConnection::fromJson(read->toJson()) == read);
    }

    void findsAFileHoweverItIsWritten()
    {
        const QTemporaryDir folder;
        const QString former = QDir::currentPath();
        const auto back = qScopeGuard([&] { QDir::setCurrent(former); });
        QDir::setCurrent(folder.path());
        const QString file = put(QDir::current().filePath("100%20.db"), "");
        for (const QString& written : QStringList{file, '/' + file, "100%20.db", "/100%20.db"})
            QCOMPARE(DatabaseConnection::fromUrl("a", "sqlite://" + written)->file, file);
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("argument");
        QTest::addColumn<QString>("remedy");
        const QList<std::pair<const char*, const char*>> rows{
            {"a=postgresql://ann:hunter2@db/shop", "RETORT_PASSWORD_A"},
            {"a=postgresql://ann:hunter2/#?@db/shop", "RETORT_PASSWORD_A"},
            {"a=mysql://ann@db/shop?password=hunter2", "RETORT_PASSWORD_A"},
            {"a=mysql://ann@db/shop?secret=hunter2", "tls=off"},
            {"a=mysql://ann@db/shop?tls=hunter2", "tls=off"},
            {"postgresql://ann:hunter2@db/shop?a=b", "NAME=URL"},
            {"a=oracle://ann:hunter2@db", "flightsql://"},
            {"a=postgresql://db:99999/hunter2", "malformed"},
            {"a=postgresql:///hunter2", "server's name"},
            {"a b=postgresql://hunter2", "begins with a letter"},
            {"a=sqlite://", "path"}};
        for (const auto& [argument, remedy] : rows)
            QTest::newRow(argument) << argument << remedy;
    }

    void refuses()
    {
        QFETCH(QString, argument);
        QFETCH(QString, remedy);
        const QString message = DatabaseConnection::fromArgument(argument).error_or(QString());
        VERIFY_HAS(message, remedy);
        QVERIFY(!message.contains("hunter2"));
    }
};

RETORT_SUITE(DatabaseConnectionTest)
#include "database_connection_test.moc"
