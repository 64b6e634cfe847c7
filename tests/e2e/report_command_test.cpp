#include "tests/e2e/program.h"
#include "tests/support/read_document.h"
#include "tests/support/suites.h"

using namespace retort;
using namespace retort::testing;

class ReportCommandTest : public QObject {
    Q_OBJECT

private slots:
    void thisMonthsReportAndTheNext()
    {
        Program retort;
        retort.server.setReplies({{.calls = {"print('Total:', df.n.sum())\ndisplay(df.groupby('region').sum())"}},
                                  {.text = "The total for May is 12."}});
        const QString may = retort.file("may.csv", "region,n\nnorth,5\nsouth,7\n");
        QCOMPARE(retort.run(retort.asking("What is the total?") + QStringList{"--attach", may, "--yes", "--json"}), 0);
        const QString id = retort.events("chat").first()["id"].toString();
        QCOMPARE(
            retort.run({"chats", "export", id, "--out", "may.pdf", "--title", "Our sales", "--appendix", "--json"}), 0);
        QCOMPARE(retort.events("export").first()["format"], "pdf");
        const QString first = readDocument(retort.folder.filePath("may.pdf"));
        for (const char* part : {"Our sales", "The total for May is 12.", "Appendix: sources", "df.groupby"})
            VERIFY_HAS(first, part);

        const QStringList next{"replay", id, "--json", "--attach",
                               retort.file("june.csv", "region,n\nsouth,70\nnorth,5\n")};
        retort.server.setReplies({{.text = "The total is now 75."}});
        const qsizetype requests = retort.server.requests().size();
        QVERIFY2(retort.run(next + QStringList{"--report", "june.docx"}) == 0, qPrintable(retort.out));
        QCOMPARE(retort.server.requests().size(), requests + 1);
        const QString request = QString::fromUtf8(retort.server.requests().last().dump());
        VERIFY_HAS(request, "What is the total?");
        VERIFY_HAS(request, "Total: 75");
        QVERIFY(!request.contains("May is 12") && !request.contains("execute_code"));
        QCOMPARE(retort.events("message").first()["text"], "The total is now 75.");
        QCOMPARE(retort.events("moved").first()["figures"].dump(),
                 R"([{"label":"Total","old":"12","new":"75"},{"label":"south · n","old":"7","new":"70"}])");
        const QString second = readDocument(retort.folder.filePath("june.docx"));
        for (const char* part : {"Heading 1: What is the total?", "The total is now 75.", "south | 70",
                                 "Total | 12 | 75 | +63", "“june.csv” takes the place of “may.csv”"})
            VERIFY_HAS(second, part);
        QVERIFY(!second.contains("May is 12"));

        QCOMPARE(retort.run(next + QStringList{"--report", "june.docx"}), 2);
        VERIFY_HAS(retort.out, "--overwrite");
        QCOMPARE(retort.run(next + QStringList{"--report", "june.txt"}), 2);
        QCOMPARE(retort.run({"replay", id, "--report", "same.docx"}), 2);
        retort.server.setReplies({{.text = "No such key", .httpStatus = 401}});
        QCOMPARE(retort.run(next + QStringList{"--report", "failed.html"}), 3);
        QVERIFY(!QFile::exists(retort.folder.filePath("failed.html")));
        QCOMPARE(retort.run(next + QStringList{"--report", "bare.html", "--no-answer"}), 0);
        const QString bare = QString::fromUtf8(contents(retort.folder.filePath("bare.html")));
        VERIFY_HAS(bare, "Total: 75");
        QVERIFY(!bare.contains("May is 12"));
    }

    void aChatOnADatabaseNeedsNoNewFile()
    {
        Program retort;
        const auto change = [&](const QString& statement) {
            return runTestPython(
                {"-c", "import sqlite3, sys; sqlite3.connect('shop.db').executescript(sys.argv[1])", statement},
                retort.folder.path());
        };
        QCOMPARE(change("create table sales(n integer); insert into sales values (5)"), "");
        const QString cell = retort.file("a.sql", "-- on: shop\nselect sum(n) as total from sales");
        QVERIFY2(retort.run(
                     {"exec", "--json", cell, "--connect", "shop=sqlite:///" + retort.folder.filePath("shop.db")}) == 0,
                 qPrintable(retort.out));
        const QString id = retort.events("chat").first()["id"].toString();
        QCOMPARE(change("insert into sales values (20)"), "");
        QVERIFY2(retort.run({"replay", id, "--json", "--report", "now.html", "--appendix"}) == 0,
                 qPrintable(retort.out));
        QCOMPARE(retort.events("moved").first()["figures"].dump(), R"([{"label":"total","old":"5","new":"25"}])");
        VERIFY_HAS(QString::fromUtf8(contents(retort.folder.filePath("now.html"))), "Query of shop");
    }
};

RETORT_SUITE(ReportCommandTest)
#include "report_command_test.moc"
