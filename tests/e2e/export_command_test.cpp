#include "tests/e2e/program.h"
#include "tests/support/suites.h"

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
            QCOMPARE(retort.run({"chats", "export", id, "--format", format, "--out", "out", "--json"}), 0);
            QVERIFY2(contents(retort.events("export").first()["path"].toString()).contains(part), qPrintable(format));
        }
        QCOMPARE(retort.run({"chats", "export", id, "--out", "by ending.HTML"}), 0);
        QVERIFY(contents(retort.folder.filePath("by ending.HTML")).startsWith("<!DOCTYPE html>"));

        const auto refusal = [&](const QStringList& arguments) {
            return retort.run(QStringList{"chats", "export"} + arguments) == 2 ? retort.err : QString();
        };
        VERIFY_HAS(refusal({id, "--format", "md"}), "--out PATH");
        VERIFY_HAS(refusal({id, "--format", "pdf", "--out", "x.md"}), "ipynb, md, html, py, zip");
        VERIFY_HAS(refusal({"nosuchchat", "--out", "x.md"}), "nosuchchat");
        VERIFY_HAS(refusal({id, "--out", "missing/x.zip"}), "Cannot write missing/x.zip");
        QVERIFY(!QFile::exists(retort.folder.filePath("x.md")));
    }
};

RETORT_SUITE(ExportCommandTest)
#include "export_command_test.moc"
