#include "tests/e2e/program.h"
#include "tests/support/database_server.h"
#include "tests/support/suites.h"

#include <QDirIterator>

using namespace retort;
using namespace retort::testing;

class DatabaseCommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<DatabaseServer> m_server;

    QString connectTo(Program& retort) const
    {
        retort.environment.insert("RETORT_PASSWORD_SHOP", DatabaseServer::password());
        return "--connect=shop=" + m_server->connection().url();
    }

private slots:
    void initTestCase()
    {
        m_server = std::make_unique<DatabaseServer>("postgresql");
        m_server->run("CREATE TABLE orders (item text, amount numeric(8, 2));\n"
                      "INSERT INTO orders VALUES ('a', 1.10), ('a', 2.20), ('b', 5);\n");
    }

    void aPasswordInTheUrlIsRefusedUnrepeated()
    {
        Program retort;
        QCOMPARE(
            retort.run({"exec", "--connect", "shop=postgresql://ann:hunter2@localhost/shop", retort.file("a.sql", "")}),
            2);
        VERIFY_HAS(retort.err, "RETORT_PASSWORD_SHOP");
        QVERIFY(!retort.err.contains("hunter2"));
    }

    void theWindowTakesAConnectionToo()
    {
        Program retort;
        retort.environment.insert("QT_QPA_PLATFORM", "offscreen");
        retort.start({"--connect", "shop=postgresql://ann:hunter2@localhost/shop"});
        QVERIFY(eventually([&] { return retort.err.contains("RETORT_PASSWORD_SHOP"); }));
    }

    void unconfinedCodeQueriesWithoutThePassword()
    {
        Program retort;
        const QString cell =
            retort.file("a.py", "import os\nprint(len(sql('SELECT * FROM orders', on='shop')), os.environ)");
        QCOMPARE(retort.run({"exec", "--sandbox", "host", "--no-validate", connectTo(retort), cell}), 0);
        VERIFY_HAS(retort.out, "3 environ(");
        QVERIFY(!retort.out.contains("s3cret"));
        for (QDirIterator files(retort.folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            QVERIFY2(!contents(files.next()).contains("s3cret"), qPrintable(files.filePath()));
    }

    void aWriteAsksInATerminalAndUndoSaysThatItStays()
    {
        Program retort;
        const QStringList arguments{
            "exec",          "--json", connectTo(retort),
            "--allow-write", "shop",   retort.file("a.sql", "-- on: shop\nCREATE TABLE made (n int)")};
        QCOMPARE(retort.run(arguments), 1);
        QCOMPARE(retort.events("run").value(0)["queries"][0]["outcome"].toString(), "refused");
        retort.startInTerminal(arguments);
        QVERIFY(eventually([&] { return retort.err.contains("Send it?"); }));
        retort.type("yes\n");
        QCOMPARE(retort.finish(), 0);
        VERIFY_HAS(retort.err, "CREATE TABLE made (n int)");
        QCOMPARE(m_server->run("SELECT count(*) FROM made;\n").trimmed(), "0");
        QCOMPARE(retort.run({"undo", retort.events("chat").value(0)["id"].toString()}), 1);
        VERIFY_HAS(retort.err, "cannot be undone: shop");
    }

    void aChatReplaysAndExportsWithTheServerOffAndQueriesAgainOnRequest()
    {
        Program retort;
        QCOMPARE(retort.run({"exec", "--json", connectTo(retort),
                             retort.file("a.sql", "-- on: shop\n-- into: totals\nSELECT item, sum(amount) AS total "
                                                  "FROM orders GROUP BY 1 ORDER BY 1"),
                             retort.file("b.py", "from decimal import Decimal\nprint(totals.total.sum(), len(sql("
                                                 "'SELECT * FROM orders WHERE amount > ?', 'shop', [Decimal(2)])))"),
                             retort.file("c.sql", "-- on: shop\nDELETE FROM orders")}),
                 1);
        QCOMPARE(retort.events("run").value(1)["stdout"].toString(), "8.30 2\n");
        const QString id = retort.events("chat").value(0)["id"].toString();
        QCOMPARE(retort.run({"chats", "sent", id, "--json"}), 0);
        QCOMPARE(retort.events("query").size(), 3);

        m_server->run("INSERT INTO orders VALUES ('b', 10);\n");
        QCOMPARE(retort.run({"replay", id, "--query-again", "--json"}), 0);
        QCOMPARE(retort.events("run").value(1)["stdout"].toString(), "18.30 3\n");

        m_server->stop();
        QCOMPARE(retort.run({"replay", id}), 0);
        VERIFY_HAS(retort.err, "stored results");
        QCOMPARE(retort.run({"chats", "export", id, "--out", retort.folder.filePath("chat.zip")}), 0);
        VERIFY_HAS(retort.out + retort.err, "and matches");
        QVERIFY(!retort.err.contains("without the cells that failed"));
    }
};

RETORT_SUITE(DatabaseCommandsTest)
#include "database_commands_test.moc"
