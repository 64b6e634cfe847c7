#include "core/chat/settings/saved_databases.h"
#include "core/runtime/services/databases/granted_databases.h"
#include "tests/support/database_server.h"
#include "tests/support/no_renderer.h"
#include "tests/support/suites.h"
#include "tests/support/test_python.h"
#include "tests/ui/steps.h"
#include "ui/panes/chat/composer.h"
#include "ui/panes/chat/database_button.h"
#include "ui/panes/editor/editor_pane.h"
#include "ui/viewers/code/code_editor.h"
#include "ui/window/chat_page.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>
#include <QLineEdit>
#include <QListWidget>
#include <QTableWidget>
#include <QTreeWidget>
#include <QWindow>

using namespace retort;
using namespace retort::testing;

class DatabasesWindowTest : public QObject {
    Q_OBJECT

    std::optional<DatabaseServer> m_server;

    static DatabaseButton& databaseButton(const Desk& desk) { return desk.window->page().composer().databases(); }

    [[nodiscard]] static bool choose(const Desk& desk, const QString& entry)
    {
        QTest::mouseClick(&databaseButton(desk), Qt::LeftButton);
        return clickInPopup(entry);
    }

    [[nodiscard]] static bool dialogsClose()
    {
        return eventually([] { return !QApplication::activeModalWidget(); });
    }

    static void paste(const QString& url)
    {
        QGuiApplication::clipboard()->setText(url);
        Desk::find<QLineEdit>("URL")->clear();
        QTest::keySequence(Desk::find<QLineEdit>("URL"), QKeySequence::Paste);
    }

    static void save(const Desk& desk, const DatabaseConnection& connection)
    {
        QVERIFY(saveDatabase(desk.engine->settings(), desk.engine->keys(), connection));
        std::ignore = desk.engine->keys().storeForDatabase(connection, DatabaseServer::password());
    }

    void grant(const Desk& desk) const
    {
        desk.window->resize(1280, 720);
        save(desk, m_server->connection());
        QVERIFY(choose(desk, "Use shop in this chat"));
    }

    [[nodiscard]] static bool ran(const Desk& desk, const QString& statuses)
    {
        const bool over =
            eventually([&] { return desk.all<RunResult>().size() == statuses.count(' ') + 1 && !desk.chat->isBusy(); });
        if (desk.statuses() != statuses)
            qWarning("%s: %s", qPrintable(desk.statuses()), qPrintable(Desk::visibleText()));
        return over && desk.statuses() == statuses;
    }

    static QTreeWidget* tree() { return Desk::find<QTreeWidget>("Tables and columns"); }

    /// Waits for the item, and makes it the current one.
    static QTreeWidgetItem* reach(const QString& name)
    {
        const auto item = [&] { return tree() ? tree()->findItems(name, Qt::MatchRecursive).value(0) : nullptr; };
        if (!eventually([&] { return item() != nullptr; }))
            qFatal("The tree lacks %s: %s", qPrintable(name), qPrintable(Desk::visibleText()));
        tree()->setCurrentItem(item());
        return item();
    }

    static void unfold(const QString& name)
    {
        reach(name);
        QTest::keyClick(tree(), Qt::Key_Right);
    }

private slots:
    void initTestCase()
    {
        m_server.emplace("postgresql", true);
        m_server->run(
            "CREATE TABLE customers (id int PRIMARY KEY, region text NOT NULL, \"Joined On\" date);\n"
            "CREATE TABLE orders (id int PRIMARY KEY, customer_id int REFERENCES customers, "
            "amount numeric(10, 2));\n"
            "INSERT INTO customers VALUES (1, 'North', '2024-01-31'), (2, 'South', NULL), (3, 'West', NULL);\n"
            "INSERT INTO orders SELECT n, n % 3 + 1, n * 1.25 FROM generate_series(1, 300) n;\n"
            "CREATE TABLE notes (id int, body text);\nINSERT INTO notes VALUES (1, 'a'), (2, 'b');\n"
            "CREATE SCHEMA archive;\n"
            "SELECT format('CREATE TABLE archive.part_%s (id int, reading_%s int)', n, n) "
            "FROM generate_series(1000, 2999) n \\gexec\n");
    }

    void cleanupTestCase() { m_server.reset(); }

    void aMessageNamesATable()
    {
        const Desk desk({{.text = "Fine."}});
        save(desk, m_server->connection());
        desk.chat->permissions().grantDatabase({m_server->connection()});
        auto* box = Desk::find<QPlainTextEdit>("Message");
        QTest::keyClicks(box, "Count @cust");
        QVERIFY(eventually([] { return Desk::find<QTreeWidget>("Completions") != nullptr; }));
        QTest::keyClick(box, Qt::Key_Return);
        QVERIFY(Desk::send("now") && Desk::sees("Fine."));
        VERIFY_HAS(desk.lastRequest(), "@shop.customers is the table `public.customers` of the database shop");
    }

    void setsUpTestsChangesAndRemovesAConnection()
    {
        const NoRenderer drivers("drivers");
        Desk desk({}, Desk::Side::Closed);
        QVERIFY(choose(desk, "Add a database…"));
        QVERIFY(Desk::sees("Database servers need drivers"));
        Desk::photograph("database-drivers");
        QVERIFY(drivers.provide());
        QVERIFY(Desk::click("Install the drivers"));
        QVERIFY(eventually([] { return !Desk::visibleText().contains("drivers"); }));
        QCOMPARE(Desk::namelessControls(), QStringList());

        QVERIFY(Desk::click("Test"));
        QVERIFY(Desk::sees("needs its server's name"));
        paste("oracle://db.example.com/shop");
        QVERIFY(Desk::sees("must begin with one of"));
        paste("sqlite:///data/2024%20sales.db");
        QCOMPARE(Desk::find<QLineEdit>("File")->text(), "/data/2024 sales.db");
        QVERIFY(!Desk::find<QLineEdit>("Password"));
        paste("postgresql+psycopg2://ann:p%40ss@word@db.example.com/shop?sslmode=require");
        QCOMPARE(Desk::find<QLineEdit>("Password")->text(), "p@ss@word");
        QCOMPARE(Desk::find<QLineEdit>("URL")->text(), "");
        QVERIFY(Desk::sees("Someone who poses as the server"));

        const QString port = QString::number(m_server->connection().port);
        paste("postgresql://reader@localhost:" + port + "/shop?tls=verified");
        QCOMPARE(Desk::find<QLineEdit>("Password")->text(), "");
        retype("Port", "70000");
        QVERIFY(Desk::click("Test"));
        QVERIFY(Desk::sees("A port is a number"));
        retype("Port", port);
        retype("Password", "wrong");
        QVERIFY(Desk::click("Test"));
        QVERIFY(eventually([] { return !Desk::visibleText().contains("Connecting to"); }));
        QVERIFY(Desk::visibleText().remove("CA certificate").contains("certificate"));
        Desk::photograph("database-certificate");
        retype("CA certificate", m_server->certificate());
        QVERIFY(Desk::click("Test"));
        QVERIFY(Desk::sees("password"));
        retype("Password", DatabaseServer::password());
        QVERIFY(Desk::click("Test"));
        QVERIFY(Desk::sees("The connection is encrypted. This user can only read."));
        QVERIFY(Desk::click("Add and use"));
        QVERIFY(Desk::sees("No keychain could store"));
        QCOMPARE(databaseButton(desk).text(), "shop ▾");
        QVERIFY(!contents(desk.home() + "/settings.json").contains("s3cret"));

        QVERIFY(choose(desk, "Manage databases…"));
        QVERIFY(Desk::click("Test"));
        QVERIFY(Desk::sees("This user can only read."));
        QVERIFY(Desk::find<QCheckBox>()->isChecked());
        QCOMPARE(Desk::namelessControls(), QStringList());
        Desk::photograph("databases-page");
        QVERIFY(Desk::click("Add…"));
        paste("postgresql://ann@localhost:" + port + "/shop");
        QVERIFY(Desk::click("Add"));
        QVERIFY(Desk::sees("called “shop” already"));
        QVERIFY(Desk::click("Cancel"));

        QVERIFY(Desk::click("Edit…"));
        VERIFY_HAS(Desk::find<QLineEdit>("Password")->placeholderText(), "Stored");
        retype("User", "owner");
        VERIFY_HAS(Desk::find<QLineEdit>("Password")->placeholderText(), "keychain");
        QVERIFY(Desk::click("Save"));
        QCOMPARE(desk.engine->settings()->database("shop")->user, "owner");
        QVERIFY(!Desk::find<QCheckBox>()->isChecked());
        Desk::find<QCheckBox>()->click();
        QVERIFY(desk.chat->databases().find("shop"));
        QVERIFY(Desk::click("Remove…"));
        QVERIFY(Desk::sees("Remove “shop”?"));
        QVERIFY(Desk::click("Remove"));
        QVERIFY(eventually([&] { return desk.engine->settings()->databases.isEmpty(); }));
        QCOMPARE(databaseButton(desk).text(), "Database ▾");
    }

    void browsesAndSearchesTwoThousandTables()
    {
        Desk desk({}, Desk::Side::Closed);
        QVERIFY(desk.chooseInMenu("Go to Data"));
        QVERIFY(Desk::sees("Give this chat a database"));
        grant(desk);
        QCOMPARE(reach("archive")->childCount(), 0);
        unfold("archive");
        reach("part_2999");
        QCOMPARE(reach("archive")->childCount(), 2000);
        QTest::keyClick(tree(), Qt::Key_Left);
        unfold("public");
        unfold("orders");
        QCOMPARE(reach("id")->text(1), "integer · primary key");
        VERIFY_HAS(reach("customer_id")->text(1), "customers.id");
        QCOMPARE(Desk::namelessControls(), QStringList());
        Desk::photograph("data-tree");

        QTest::keyClick(tree(), Qt::Key_Return);
        QVERIFY(Desk::sees("A sample of 100 row"));
        auto* sample = Desk::find<QTableWidget>("Sample rows");
        QCOMPARE(sample->item(0, 2)->text(), "1.25");
        Desk::photograph("data-sample");
        sample->setRangeSelected({0, 1, 1, 2}, true);
        QTest::keySequence(sample, QKeySequence::Copy);
        QCOMPARE(QGuiApplication::clipboard()->text().trimmed(), "customer_id\tamount\n2\t1.25\n3\t2.50");
        QTest::keyClick(sample, Qt::Key_Escape);

        retype("Search tables and columns", "reading_2718");
        VERIFY_HAS(reach("archive.part_2718")->text(1), "reading_2718");
        QCOMPARE(tree()->topLevelItem(0)->childCount(), 1);
        Desk::photograph("data-search");
        QVERIFY(Desk::click("Query in Scratch"));
        QCOMPARE(Desk::find<CodeEditor>("Scratch code")->code(),
                 "-- on: shop\nSELECT *\nFROM archive.part_2718\nLIMIT 100");
        desk.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(ran(desk, "ok"));

        std::ignore = desk.engine->keys().storeForDatabase(m_server->connection(), "wrong");
        QVERIFY(Desk::click("Refresh"));
        reach("Could not be read");
        QVERIFY(Desk::sees("password"));
        Desk::photograph("data-error");
        std::ignore = desk.engine->keys().storeForDatabase(m_server->connection(), DatabaseServer::password());
        QVERIFY(Desk::click("Try again"));
        reach("archive.part_2718");

        auto* message = Desk::find<QPlainTextEdit>("Message");
        message->setFocus();
        QTest::keyClicks(message, "@custom");
        QVERIFY(eventually([] { return Desk::find<QTreeWidget>("Completions") != nullptr; }));
        QTest::keyClick(message, Qt::Key_Tab);
        QCOMPARE(message->toPlainText(), "@shop.customers ");
        QVERIFY(choose(desk, "Use shop in this chat"));
        QVERIFY(Desk::sees("Give this chat a database"));
    }

    void sqlIsCompletedMarkedAndKept()
    {
        Desk desk({}, Desk::Side::Closed);
        desk.window->resize(1280, 720);
        save(desk, m_server->connection());
        desk.window->page().editor().openInScratch("sql", "-- on: shop\nSELECT id,\n  amont\nFROM orders");
        desk.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(ran(desk, "error"));
        QVERIFY(Desk::click("Use shop in this chat and run again"));
        QVERIFY(ran(desk, "error error"));
        QVERIFY(Desk::sees("Line 3: "));
        auto* editor = Desk::find<CodeEditor>("Scratch code");
        QCOMPARE(editor->marksOn(3).value(0).column, 3);
        Desk::photograph("sql-error");

        // The cursor is at the bar.
        const auto completed = [&](QString code) {
            const qsizetype place = code.indexOf('|');
            editor->replaceCode(code.remove('|'));
            QTextCursor cursor = editor->textCursor();
            cursor.setPosition(int(place));
            editor->setTextCursor(cursor);
            editor->setFocus();
            QTest::keyClick(editor, Qt::Key_Space, Qt::ControlModifier);
            std::ignore = eventually([&] { return editor->code() != code || Desk::find<QTreeWidget>("Completions"); });
            return editor->code().section('\n', -1);
        };
        QCOMPARE(completed("sel|"), "select");
        QCOMPARE(completed("-- on: s|"), "-- on: shop");
        QCOMPARE(completed("-- on: shop\nSELECT * FROM ORD|"), "SELECT * FROM public.orders");
        QCOMPARE(completed("-- on: shop\nFROM public.cus|"), "FROM public.customers");
        QCOMPARE(completed("-- on: shop\nSELECT o.am| FROM orders o"), "SELECT o.amount FROM orders o");
        QCOMPARE(completed("-- on: shop\nSELECT c.jo| FROM orders, public.customers AS c"),
                 "SELECT c.\"Joined On\" FROM orders, public.customers AS c");

        editor->replaceCode("DELETE FROM orders");
        QVERIFY(Desk::sees("Deletes rows or tables: line 1 · Affects every row: line 1"));
        desk.press(Qt::CTRL | Qt::Key_Slash);
        QCOMPARE(editor->code(), "-- DELETE FROM orders");

        editor->replaceCode("-- on: shop\nSELECT * FROM orders");
        desk.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(ran(desk, "error error ok"));
        QVERIFY(Desk::sees("shop: 300 rows"));
        Desk::photograph("sql-result");
        QVERIFY(Desk::click("Open in grid"));
        QVERIFY(eventually([] {
            const auto* grid = Desk::find<QTableView>("Table");
            return grid && grid->model()->rowCount() == 300;
        }));
        QVERIFY(Desk::click("Keep as a variable"));
        QTest::keyClicks(Desk::find<QLineEdit>(), "sales\r");
        QVERIFY(ran(desk, "error error ok ok"));
        QVERIFY(desk.run("print(sales.amount.sum())"));
        QCOMPARE(desk.all<RunResult>().last().output.out, "56437.50\n");
    }

    void eachWriteIsShownAndAskedAbout()
    {
        Desk desk({}, Desk::Side::Closed);
        grant(desk);
        QVERIFY(choose(desk, "Allow writing to shop…"));
        QVERIFY(Desk::sees("Undo cannot take back"));
        QVERIFY(Desk::click("Allow writing"));
        QVERIFY(eventually([&] { return databaseButton(desk).text() == "shop · may write ▾"; }));

        const QString update = "sql('UPDATE notes SET body = ? WHERE id = 1', on='shop', parameters=['<b>new'])";
        QVERIFY(desk.chat->runCode("python", update));
        QVERIFY(Desk::sees("Undo cannot take this back."));
        QVERIFY(Desk::sees("UPDATE notes SET body = ? WHERE id = 1"));
        QVERIFY(Desk::sees("<b>new"));
        Desk::photograph("write-question");
        QVERIFY(Desk::click("Don't allow"));
        QVERIFY(ran(desk, "error"));
        QVERIFY(Desk::sees("shop: declined"));
        QVERIFY(Desk::click("Show the query"));
        VERIFY_HAS(Desk::find<QPlainTextEdit>("Queries")->toPlainText(), R"(Parameters: ["<b>new"])");
        QVERIFY(Desk::click("Close"));
        QCOMPARE(m_server->run("SELECT body FROM notes WHERE id = 1;\n"), "a");

        QVERIFY(desk.chat->runCode("python", update));
        QVERIFY(eventually([] { return Desk::button("Allow this write") != nullptr; }));
        desk.press(Qt::CTRL | Qt::Key_T);
        desk.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), Desk::button("Don't allow"));
        desk.press(Qt::Key_Tab);
        desk.press(Qt::Key_Space);
        QVERIFY(ran(desk, "error ok"));
        QCOMPARE(m_server->run("SELECT body FROM notes WHERE id = 1;\n"), "<b>new");
        QVERIFY(Desk::sees("cannot be undone: shop"));
        Desk::photograph("write-done");
        QVERIFY(desk.chooseInMenu("Undo the last run"));
        QVERIFY(Desk::sees("Undo this run?"));
        QCOMPARE(Desk::visibleText().count("cannot be undone: shop"), 2);
        Desk::photograph("write-undo");
        QVERIFY(Desk::click("Cancel"));

        QVERIFY(
            desk.chat->runCode("sql", "-- on: shop\nDELETE FROM notes WHERE id = 9" + QString(40, '\n') + "OR id = 2"));
        QVERIFY(eventually([] { return Desk::button("Review all of it") != nullptr; }));
        QVERIFY(!Desk::button("Allow this write"));
        QVERIFY(Desk::click("Review all of it"));
        VERIFY_HAS(Desk::find<QPlainTextEdit>("Write to shop")->toPlainText(), "OR id = 2");
        QVERIFY(Desk::click("Allow this write"));
        QVERIFY(ran(desk, "error ok ok"));
        QCOMPARE(m_server->run("SELECT count(*) FROM notes;\n"), "1");

        QVERIFY(choose(desk, "Allow writing to shop…"));
        QVERIFY(!desk.chat->databases().find("shop")->mayWrite);
    }

    // Last, since it stops the server.
    void aTableIsJoinedToASpreadsheetChartedAndReplayedOffline()
    {
        Desk desk({{.calls = {"-- on: shop\n-- into: sold\nSELECT region, sum(amount) AS revenue\n"
                              "FROM orders JOIN customers ON customers.id = customer_id\nGROUP BY region"},
                    .language = "sql"},
                   {.calls = {"-- into: compared\nSELECT region, revenue::double AS revenue, target\n"
                              "FROM sold JOIN targets USING (region) ORDER BY region"},
                    .language = "sql"},
                   {.calls = {"compared.plot.bar(x='region', rot=0, figsize=(6, 3));"}},
                   {.text = "North sold 18,937.50 against a target of 18,000."},
                   {.calls = {"-- on: shop\nDELETE FROM orders"}, .language = "sql"},
                   {.text = "This chat may only read the database."}},
                  Desk::Side::Closed);
        desk.window->resize(1280, 720);
        QTest::mouseClick(&databaseButton(desk), Qt::LeftButton);
        QVERIFY(clickInPopup("Add a database…"));
        paste(m_server->connection().url());
        retype("Password", DatabaseServer::password());
        QVERIFY(Desk::click("Test"));
        QVERIFY(Desk::sees("This user could change data."));
        Desk::photograph("database-dialog");
        QVERIFY(Desk::click("Add and use"));
        QVERIFY(dialogsClose());
        QVERIFY(Desk::click("Dismiss"));
        Desk::photograph("database-granted");

        runTestPython({"-c", "import openpyxl\nbook = openpyxl.Workbook()\n"
                             "for row in [('region', 'target'), ('North', 18000), ('South', 20000), ('West', 19000)]:\n"
                             "    book.active.append(row)\nbook.save('targets.xlsx')"},
                      desk.folder.path());
        desk.drop(desk.folder.filePath("targets.xlsx"));
        QVERIFY(Desk::send("Chart each region's revenue from orders against its target."));
        for (const QString statuses : {"ok", "ok ok", "ok ok ok", "ok ok ok ok"}) {
            QVERIFY(eventually([&] { return desk.chat->reviewing() || desk.statuses().size() >= statuses.size(); }));
            if (desk.statuses().size() < statuses.size())
                QVERIFY(Desk::click("Run"));
            QVERIFY(eventually([&] { return desk.statuses().size() >= statuses.size(); }));
            QVERIFY2(desk.statuses() == statuses, qPrintable(Desk::visibleText()));
            Desk::photograph(QString("database-story-%1").arg(statuses.count(' ')));
        }
        QVERIFY(Desk::sees("North sold 18,937.50"));
        QCOMPARE(desk.all<RunResult>().at(2).output.items.last().table.rows.first().join(' '), "North 18937.5 18000");
        QCOMPARE(picturesOf(desk.all<RunResult>().last().output.items).size(), 1);
        VERIFY_HAS(desk.lastRequest(), "customer_id");

        QVERIFY(Desk::send("Now delete the orders."));
        QVERIFY(Desk::sees("Affects every row"));
        QVERIFY(Desk::click("Run"));
        QVERIFY(Desk::sees("This chat may only read the database."));
        QVERIFY(Desk::sees("DELETE statement was refused"));
        QCOMPARE(m_server->run("SELECT count(*) FROM orders;\n"), "300");
        Desk::photograph("database-refused");

        QVERIFY(desk.chooseInMenu("What left"));
        QVERIFY(eventually([] { return Desk::find<QTreeView>("What left this machine")->currentIndex().isValid(); }));
        QTest::keyClick(Desk::find<QTreeView>("What left this machine"), Qt::Key_Up);
        QVERIFY(eventually(
            [] { return Desk::find<QPlainTextEdit>("What was sent")->toPlainText().startsWith("shop: refused"); }));
        VERIFY_HAS(Desk::find<QPlainTextEdit>("What was sent")->toPlainText(), "DELETE FROM orders");
        Desk::photograph("database-outgoing");
        QVERIFY(Desk::click("Close"));

        m_server->stop();
        QVERIFY(desk.chooseInMenu("Replay…"));
        QVERIFY(Desk::click("Replay"));
        QVERIFY(eventually([] { return Desk::button("Close") != nullptr; }));
        Desk::photograph("database-replay");
        QVERIFY2(Desk::visibleText().count("Matches") == 5, qPrintable(Desk::visibleText()));
        QVERIFY(Desk::click("Close"));

        for (QDirIterator files(desk.home(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            QVERIFY2(!contents(files.next()).contains("s3cret"), qPrintable(files.filePath()));
        QVERIFY(!desk.lastRequest().contains("s3cret"));
    }
};

RETORT_SUITE(DatabasesWindowTest)
#include "databases_window_test.moc"
