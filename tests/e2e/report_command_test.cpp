#include "tests/e2e/program.h"
#include "tests/support/read_document.h"
#include "tests/support/suites.h"

#include <QDir>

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

    void nextMonthKeepsAProjectsEditsAndInstructions()
    {
        Program retort;
        QDir(retort.folder.path()).mkdir("project");
        const QString project = retort.folder.filePath("project");
        retort.file("project/AGENTS.md", "Always write in French.\n");
        retort.file("project/may.csv", "n\n5\n");
        retort.file("project/rates.txt", "2\n");
        retort.file("project/bonus.txt", "100\n");
        retort.run({"instructions", project, "--json"});
        const QString hash = retort.events("instructions").first()["hash"].toString();
        QCOMPARE(retort.run({"instructions", project, "--approve", hash}), 0);
        const QString total = "total = int(open('may.csv').read().split()[1]) * int(open('rates.txt').read())\n"
                              "print('Total:', total + int(open('bonus.txt').read()))\n";
        retort.server.setReplies(
            {{.calls = {"rates.txt\n<<<<<<< SEARCH\n2\n=======\n3\n>>>>>>> REPLACE"}, .language = "edit"},
             {.calls = {total + "open('sum.txt', 'w').write(str(total))"}},
             {.text = "Fait."}});
        QCOMPARE(retort.run(retort.asking("Total?") << "--yes" << "--json" << "--work-dir" << project), 0);
        const QString id = retort.events("chat").first()["id"].toString();
        retort.file("project/bonus.txt", "200\n");
        retort.file("project/sum.txt", "15 in May");
        retort.server.setReplies({{.calls = {total + "print(open('sum.txt').read())"}}, {.text = "Refait."}});
        QCOMPARE(retort.run(retort.asking("Again") << "--yes" << "--json" << "--chat" << id), 0);

        const QString june = retort.file("june.csv", "n\n7\n");
        const auto runOnJune = [&](const QString& chat) {
            retort.server.setReplies({{.text = "Un."}, {.text = "Deux."}});
            return retort.run({"replay", chat, "--json", "--attach", june, "--report", "june.html", "--appendix",
                               "--overwrite"}) == 0;
        };
        QVERIFY2(runOnJune(id), qPrintable(retort.out));
        QCOMPARE(retort.events("run").last()["stdout"], "Total: 221\n21\n");
        VERIFY_HAS(retort.out, "sum.txt was changed by hand");
        VERIFY_HAS(QString::fromUtf8(retort.server.requests().last().dump()), "Always write in French.");
        VERIFY_HAS(QString::fromUtf8(contents(retort.folder.filePath("june.html"))), "-2\n+3");
        VERIFY_HAS(QString::fromUtf8(contents(retort.folder.filePath("june.html"))), "sum.txt was changed by hand");

        // So does the month after it, but only as they are approved.
        const QString second = retort.events("chat").first()["id"].toString();
        QVERIFY2(runOnJune(second), qPrintable(retort.out));
        QCOMPARE(retort.events("run").last()["stdout"], "Total: 221\n21\n");
        VERIFY_HAS(QString::fromUtf8(retort.server.requests().last().dump()), "Always write in French.");
        VERIFY_HAS(QString::fromUtf8(contents(retort.folder.filePath("june.html"))), "<h1>Total?</h1>");
        retort.file("project/AGENTS.md", "Always write in Latin.\n");
        QVERIFY2(runOnJune(second), qPrintable(retort.out));
        QVERIFY(!retort.server.requests().last().dump().contains("Always write"));
    }

    void aTeamsNamedCodeIsSavedOnNewDataToo()
    {
        Program retort;
        retort.server.setReplies({{.calls = {"# filename: rates.py\nRATE = 3"}},
                                  {.text = "APPROVE"},
                                  {.calls = {"import rates; print('Total:', df.n.sum() * rates.RATE)"}},
                                  {.text = "APPROVE"},
                                  {.text = "It is 15."}});
        QVERIFY2(retort.run(retort.asking("Total?") << "--team" << "coder-reviewer" << "--yes" << "--json" << "--attach"
                                                    << retort.file("may.csv", "n\n5\n")) == 0,
                 qPrintable(retort.out));
        const QString id = retort.events("chat").first()["id"].toString();
        retort.server.setReplies({{.text = "It is 21."}});
        QVERIFY2(retort.run({"replay", id, "--json", "--attach", retort.file("june.csv", "n\n7\n"), "--report",
                             "june.html"}) == 0,
                 qPrintable(retort.out));
        VERIFY_HAS(QString::fromUtf8(contents(retort.folder.filePath("june.html"))), "It is 21.");
    }

    void aChatOnADatabaseNeedsNoNewFile()
    {
        NEEDS(LocalSandbox);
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
