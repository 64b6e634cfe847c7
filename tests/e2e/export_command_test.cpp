#include "tests/e2e/program.h"
#include "tests/support/suites.h"

#include <QDir>

using namespace retort::testing;

class ExportCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aStoredChatIsExportedInEachFormat()
    {
        Program retort;
        QCOMPARE(retort.run({"exec", "--json", retort.file("a.py", "print(6 * 7, '<b>')")}), 0);
        const QString id = retort.events("chat").first()["id"].toString();
        const QMap<QString, QByteArray> expected{{"ipynb", "42 <b>\\n"},
                                                 {"md", "```text\n42 <b>\n```"},
                                                 {"html", "42 &lt;b&gt;"},
                                                 {"py", "\nprint(6 * 7, '<b>')\n"},
                                                 {"zip", "chat.ipynb"}};
        for (const auto& [format, part] : expected.asKeyValueRange()) {
            QCOMPARE(retort.run({"chats", "export", id, "--format", format, "--out", "out", "--overwrite", "--json"}),
                     0);
            QVERIFY2(contents(retort.events("export").first()["path"].toString()).contains(part), qPrintable(format));
        }
        QCOMPARE(retort.run({"chats", "export", id, "--out", "by ending.HTML"}), 0);
        QVERIFY(contents(retort.folder.filePath("by ending.HTML")).startsWith("<!DOCTYPE html>"));

        const auto refusal = [&](const QStringList& arguments) {
            return retort.run(QStringList{"chats", "export"} + arguments) == 2 ? retort.err : QString();
        };
        VERIFY_HAS(refusal({id, "--format", "md"}), "--out PATH");
        VERIFY_HAS(refusal({id, "--format", "rtf", "--out", "x.md"}), "ipynb, md, html, py, zip");
        VERIFY_HAS(refusal({"nosuchchat", "--out", "x.md"}), "nosuchchat");
        VERIFY_HAS(refusal({id, "--out", "missing/x.zip"}), "Cannot write missing/x.zip");
        QVERIFY(!QFile::exists(retort.folder.filePath("x.md")));
    }

    void aFileThatExistsIsNotReplacedUnasked()
    {
        Program retort;
        QCOMPARE(retort.run({"exec", "--json", retort.file("a.py", "1")}), 0);
        const QString id = retort.events("chat").first()["id"].toString();
        for (const char* name : {"thesis.md", "photos.zip"}) {
            const QString path = retort.file(name, "years of work");
            QCOMPARE(retort.run({"chats", "export", id, "--out", path}), 2);
            VERIFY_HAS(retort.err, "--overwrite");
            QCOMPARE(contents(path), "years of work");
        }
    }

    void aFileThatIsLeftOpenIsWritten()
    {
        Program retort;
        const QString first =
            retort.file("a.py", "import csv\nrows = csv.writer(open('log.csv', 'w'))\nrows.writerow([1])");
        QCOMPARE(retort.run({"exec", "--json", first, retort.file("b.py", "rows.writerow([2])")}), 0);
        QCOMPARE(retort.events("run").last()["files"][0]["change"], "modified");
        QCOMPARE(contents(retort.events("chat").first()["work_dir"].toString() + "/log.csv"), "1\r\n2\r\n");
    }

    void eventsAndTheTerminalHaveTheOutputsInOrder()
    {
        Program retort;
        const QString cell = retort.file("a.py", R"(from IPython.display import Markdown, Math, SVG
print('a'); display(Markdown('*b*')); print('c'); display(SVG('<svg/>'), Math('d'))
5)");
        QCOMPARE(retort.run({"exec", "--json", cell}), 0);
        const retort::JsonObject run = retort.events("run").first();
        QStringList kinds;
        for (const auto& output : run["outputs"].toArray())
            kinds << output["kind"].toString();
        QCOMPARE(kinds.join(' '), "text markdown text image math text");
        QCOMPARE(run["outputs"][2]["text"], "c\n");
        QCOMPARE(run["outputs"][3]["path"], run["images"][0]);
        QCOMPARE(run["outputs"][5]["result"], true);
        QVERIFY(run["hints"].isArray());
        QCOMPARE(retort.run({"exec", cell}), 0);
        QVERIFY2(retort.out.startsWith("a\n*b*\nc\n"), qPrintable(retort.out));
        QVERIFY(retort.out.endsWith("\n5\n"));
    }

    void aChatIsDeletedWithItsFilesButNotTheUsers()
    {
        Program retort;
        const QString cell = retort.file("a.py", "open('made', 'w').close()");
        QVERIFY(QDir(retort.folder.path()).mkdir("mine"));
        for (const QStringList& options : {QStringList(), QStringList{"--work-dir", "mine"}}) {
            QCOMPARE(retort.run(QStringList{"exec", "--json", cell} + options), 0);
            const retort::JsonObject chat = retort.events("chat").first();
            QCOMPARE(retort.run({"chats", "delete", chat["id"].toString(), "--json"}), 0);
            QCOMPARE(retort.events("deleted").first()["id"], chat["id"]);
            QCOMPARE(QFile::exists(chat["work_dir"].toString() + "/made"), !options.isEmpty());
            QVERIFY(!QFile::exists(retort.folder.filePath("home/chats/" + chat["id"].toString())));
            QCOMPARE(retort.run({"chats", "delete", chat["id"].toString()}), 2);
        }
    }
};

RETORT_SUITE(ExportCommandTest)
#include "export_command_test.moc"
