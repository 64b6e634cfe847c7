#include "core/features/export/recipe.h"
#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "tests/ui/steps.h"

#include <QDir>
#include <QDirIterator>
#include <QListWidget>
#include <QSaveFile>

using namespace retort;
using namespace retort::testing;

namespace {

const QString readAll = "import pathlib\nfor p in sorted(pathlib.Path().rglob('*')):\n"
                        "    if p.is_file(): print(p, p.read_text())";

QString openProject(Desk& desk)
{
    const QString project = QDir(desk.folder.path()).canonicalPath() + "/project";
    QDir().mkpath(project + "/deploy");
    put(project + "/.env", "REGION=north\nAPI_TOKEN=heron-4471\n");
    put(project + "/deploy/credentials.json", "{\"password\": \"stork-9902\"}");
    put(project + "/notes.txt", "plain");
    desk.window->chats().openWorkspace(project);
    desk.chat = &desk.window->page().session();
    desk.change([&](ChatSettings& settings) { settings.model = desk.server.options(); });
    desk.runAutomatically();
    return project;
}

QStringList filesHolding(const QString& folder, const QByteArray& text)
{
    QStringList found;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        if (contents(files.next()).contains(text))
            found << files.filePath();
    }
    return found;
}

} // namespace

class SecretsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void credentialsAreHiddenUntilAllowedAndThenMasked()
    {
        NEEDS(LocalSandbox);
        Desk desk({{.calls = {readAll}}, {"Only notes."}, {.calls = {readAll}}, {"Now the region too."}});
        openProject(desk);
        QVERIFY(Desk::send("What is in this folder?"));
        QVERIFY(Desk::sees("Only notes."));
        QCOMPARE(desk.all<RunResult>().last().output.out, "notes.txt plain\n");
        VERIFY_HAS(desk.lastRequest(), "deploy/credentials.json");
        photographBothThemes("credentials-hidden");

        QVERIFY(Desk::click("Allow files"));
        QVERIFY(eventually([] { return Desk::find<QListWidget>("Credential files that code may read") != nullptr; }));
        Desk::find<QListWidget>("Credential files that code may read")->item(0)->setCheckState(Qt::Checked);
        photographBothThemes("credentials-allow");
        QVERIFY(Desk::click("Save"));
        QVERIFY(Desk::send("Look again"));
        QVERIFY(Desk::sees("Now the region too."));
        QCOMPARE(desk.all<RunResult>().last().output.out, ".env REGION=north\nAPI_TOKEN=[masked]\n\nnotes.txt plain\n");
        QCOMPARE(filesHolding(desk.home(), "heron-4471"), QStringList());
        QCOMPARE(filesHolding(desk.home(), "stork-9902"), QStringList());
    }

    void aValueThatTheUserTypesIsMaskedInRequestsAndExports()
    {
        Desk desk({{"Noted."}});
        openProject(desk);
        QVERIFY(desk.run("token = 'heron-4471'\nfor name in 'token', 'name':\n"
                         "    with open(name + '.txt', 'w') as file: file.write(globals()[name])"));
        QVERIFY(Desk::send("Why is stork-9902 refused?"));
        QVERIFY(Desk::sees("Noted."));
        VERIFY_HAS(desk.lastRequest(), "Why is [masked] refused?");
        VERIFY_HAS(desk.lastRequest(), "token = '[masked]'");
        const QString path = desk.folder.filePath("chat.md");
        QVERIFY(writeExport({desk.chat->info(), desk.chat->log(), desk.chat->runner().blobs()}, ExportFormat::Markdown,
                            path));
        QVERIFY(contents(path).contains("token = '[masked]'"));
        QVERIFY(!contents(path).contains("stork-9902"));
        QCOMPARE(recipeOf({desk.chat->info(), desk.chat->log(), desk.chat->runner().blobs()}).filePaths(),
                 QStringList{"results/name.txt"});
    }

    void aFileSavedWhileTheSandboxRunsIsHiddenToo()
    {
        NEEDS(LocalSandbox);
        Desk desk;
        const QString project = openProject(desk);
        QVERIFY(desk.run("open('made.env', 'w').write('SIZE=3')"));
        QSaveFile saved(project + "/.env");
        QVERIFY(saved.open(QIODevice::WriteOnly) && saved.write("API_TOKEN=crane-1188") > 0 && saved.commit());
        QVERIFY(desk.run(readAll));
        QCOMPARE(desk.all<RunResult>().last().output.out, "made.env SIZE=3\nnotes.txt plain\n");
        put(project + "/id_rsa", "new");
        QVERIFY(desk.run(readAll));
        QCOMPARE(desk.all<RunResult>().last().output.out, "made.env SIZE=3\nnotes.txt plain\n");
    }

    void withNamesOnlyTheUserSeesOutputFirst()
    {
        Desk desk({{.calls = {"print('Ada' + 'line')\nint('Gra' + 'ce')"}}, {.calls = {"print(6 * 7111)"}}, {"Done."}});
        desk.runAutomatically();
        desk.change([](ChatSettings& settings) { settings.sharing = DataSharing::NamesAndTypes; });
        QVERIFY(Desk::send("Count the staff"));
        QVERIFY(Desk::sees("The model has not seen the output"));
        QCOMPARE(desk.server.requests().size(), 1);
        VERIFY_HAS(desk.lastRequest(), "Print no rows");
        photographBothThemes("output-waits");

        QVERIFY(Desk::click("Go on without it"));
        QVERIFY(eventually([&] { return desk.statuses() == "error ok"; }));
        QVERIFY(Desk::click("Send the output"));
        QVERIFY(Desk::sees("Done."));
        VERIFY_HAS(desk.lastRequest(), "42666");
        VERIFY_HAS(desk.lastRequest(), "ValueError");
        QVERIFY(!desk.lastRequest().contains("Adaline"));
        QVERIFY(!desk.lastRequest().contains("Grace"));
    }

    void anAttachedDatabaseBringsTheRowsOfItsLog()
    {
        Desk desk({{.calls = {"import sqlite3\nprint(*sqlite3.connect('shop.db').execute('select count(*) from t'))"}},
                   {"Counted."}});
        desk.runAutomatically();
        const ChatBench writer;
        QVERIFY(
            writer.run("import sqlite3\nshop = sqlite3.connect('shop.db')\n"
                       "shop.executescript('pragma journal_mode = wal; create table t(a, b); pragma wal_checkpoint')\n"
                       "shop.executemany('insert into t values (?, ?)', [(i, 'x' * 80) for i in range(777)])\n"
                       "shop.commit()\nshop.execute('pragma cache_size = 1')\n"
                       "shop.execute('insert into t select * from t')  # Never committed."));
        QCOMPARE(writer.statuses(), "ok");
        desk.drop(writer.inWorkspace("shop.db"));
        QVERIFY(Desk::sees("777 row"));
        QVERIFY(Desk::send("How many?"));
        QVERIFY(Desk::sees("Counted."));
        QCOMPARE(desk.all<RunResult>().last().output.out, "(777,)\n");
    }

    void afterACrashTheOpenChatComesBack()
    {
        Desk desk({{"Four."}});
        QVERIFY(Desk::send("Two and two?"));
        QVERIFY(Desk::sees("Four."));
        // A killed window leaves its marker, and never notes its last chat.
        const QFileInfoList markers = QDir(desk.home() + "/windows").entryInfoList({"*.chat"});
        QCOMPARE(markers.size(), 1);
        const QByteArray left = contents(markers.first().filePath());
        desk.window->chats().newChat();
        put(desk.home() + "/windows/killed.chat", left);
        desk.restart();
        QVERIFY(Desk::sees("did not close properly"));
        QVERIFY(Desk::sees("Four."));
        photographBothThemes("after-crash");
        desk.restart();
        QVERIFY(Desk::sees("Four."));
        QVERIFY(!Desk::visibleText().contains("did not close properly"));
    }
};

RETORT_SUITE(SecretsWindowTest)
#include "secrets_window_test.moc"
