#include "core/agent/restores.h"
#include "tests/support/file_tree.h"
#include "tests/support/suites.h"
#include "tests/ui/steps.h"

#include <QDir>
#include <QProcess>

using namespace retort;
using namespace retort::testing;

class UndoFilesTest : public QObject {
    Q_OBJECT

    /// A window whose chat works in a folder of the user's, which a shell script has filled.
    struct Office : Desk {
        explicit Office(const QString& script)
        {
            QDir().mkpath(work);
            if (shell(script) != 0)
                qFatal("The folder could not be filled");
            window.reset();
            chat = engine->chats().create(chat->settings(), work);
            openWindow();
        }

        int shell(const QString& script) const
        {
            return QProcess::execute("sh", {"-ec", "cd \"$0\"\n" + script, work});
        }

        bool undo() const
        {
            const qsizetype count = all<Restored>().size();
            return click("Undo") && eventually([&] { return all<Restored>().size() > count; }) && settle();
        }

        const QString work = QDir(folder.path()).canonicalPath() + "/project";
    };

private slots:
    void whatTheUserSavesDuringARunStays()
    {
        const Office office("echo old > diary.md; echo 1 > tides.csv");
        QVERIFY(office.chat->runCode("python", "import os, time\nrows = open('tides.csv').read()\n"
                                               "os.mkdir('out'); open('out/' + 'sum.txt', 'w').write(rows)\n"
                                               "print('waiting', flush=True)\n"
                                               "while not os.path.exists('letter.txt'): time.sleep(0.01)"));
        QVERIFY(office.waitForOutput("waiting"));
        QCOMPARE(office.shell("echo new > diary.md; echo 2 > tides.csv; echo 3 > out/mine; echo 4 > letter.txt"), 0);
        QVERIFY(office.settle());
        QCOMPARE(office.all<RunResult>().last().files.size(), 1);
        QCOMPARE(office.all<RunResult>().last().fileUse.read, QStringList{"tides.csv"});
        FileTree wanted = treeAt(office.work);
        wanted.remove("out/sum.txt");
        QVERIFY(office.undo());
        QCOMPARE(differences(treeAt(office.work), wanted), "");
    }

    void whatIsInDoubtIsAskedAboutAndStaysUnlessChosen()
    {
        const Office office("echo 1 > unnamed; tar cf all.tar unnamed; rm unnamed");
        QVERIFY(office.chat->runCode("bash", "tar xf all.tar; date > stamp.txt"));
        QVERIFY(office.settle());
        QVERIFY(Desk::click("Undo"));
        QVERIFY(Desk::sees("by it or by you: unnamed"));
        photographBothThemes("undo-doubt");
        QVERIFY(office.undo());
        QCOMPARE(treeAt(office.work).keys(), (QStringList{"all.tar", "unnamed"}));
        QVERIFY(Desk::sees("Partly undone"));
    }

    void aMovedRepositoryComesBackWithModesTimesAndLinks()
    {
        NEEDS(GnuTools);
        NEEDS(Links);
        const Office office("mkdir -p lib/locked; cd lib; echo 1 > private; chmod 600 private; ln -s private latest\n"
                            "echo 2 > locked/a; chmod 500 locked; git init -q; git add private\n"
                            "git -c user.name=T -c user.email=t@invalid commit -qm First\n"
                            "touch -d 2019-05-06 private locked .");
        const FileTree before = treeAt(office.work, Times::All);
        QVERIFY(office.run("import shutil\nshutil.move('lib', 'vendor')"));
        const FileTree after = treeAt(office.work, Times::All);
        QVERIFY(office.undo());
        QCOMPARE(differences(treeAt(office.work, Times::All), before), "");
        QCOMPARE(office.shell("git -C lib fsck"), 0);
        QVERIFY(Desk::click("Redo"));
        QVERIFY(eventually([&] { return office.all<Restored>().size() == 2; }));
        QCOMPARE(differences(treeAt(office.work, Times::All), after), "");
    }

    void aRunThatQuitCutShortIsUndone()
    {
        Office office("echo old > report.md");
        QVERIFY(office.chat->runCode("python", "import time\nwith open('report.md', 'w') as f: f.write('half')\n"
                                               "print('waiting', flush=True); time.sleep(900)"));
        QVERIFY(office.waitForOutput("waiting"));
        office.window.reset();
        office.reopen();
        office.openWindow();
        QCOMPARE(office.all<RunResult>().last().files.value(0).file.path, "report.md");
        QVERIFY(office.undo());
        QCOMPARE(contents(office.work + "/report.md"), "old\n");
    }

    void noCodeRunsUntilALostFolderIsChosen_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("chosen");
        QTest::newRow("renamed") << "mv ../project ../renamed" << "renamed";
        QTest::newRow("replaced") << "cd ..; mv project old; cp -a old project" << "project";
        QTest::newRow("removed") << "cd ..; cp -a project copy; rm -r project" << "copy";
    }

    void noCodeRunsUntilALostFolderIsChosen()
    {
        QFETCH(QString, change);
        QFETCH(QString, chosen);
        Office office("echo old > a.txt");
        const QString id = office.chat->info().id;
        const QString folder = QFileInfo(office.work).dir().filePath(chosen);
        QVERIFY(office.run("with open('a.txt', 'w') as f: f.write('new')"));
        QCOMPARE(office.shell(change), 0);
        QVERIFY(office.run("open('b.txt', 'w').close()"));
        QCOMPARE(office.all<RunStart>().size(), 1);
        QVERIFY(Desk::sees("Where is this chat's folder?"));
        photographBothThemes("folder-lost");
        const QPointer<ChatSession> former = office.chat;
        QVERIFY(Desk::click("Choose the folder"));
        QVERIFY(Desk::choosePath(folder));
        QVERIFY(eventually([&] { return !former; }));
        office.chat = office.engine->chats().find(id);
        QVERIFY(office.undo());
        QCOMPARE(contents(folder + "/a.txt"), "old\n");
        QVERIFY(office.run("open('c.txt', 'w').close()"));
        QCOMPARE(treeAt(folder).keys(), (QStringList{"a.txt", "c.txt"}));
    }

    void aFileWithoutRoomIsReadOnlyUntilTheUserAllowsAChange()
    {
        NEEDS(Mounts);
        // Sparse, and larger than the disk.
        const Office office("truncate -s 15T survey.bin");
        QVERIFY(office.run("print(len(open('survey.bin', 'rb').read(5)))"));
        QVERIFY(office.run("import os\nos.remove('survey.bin')"));
        QCOMPARE(office.statuses(), "ok error");
        QVERIFY(QFile::exists(office.work + "/survey.bin"));
        QVERIFY(Desk::sees("read them but not change them: survey.bin"));
        photographBothThemes("no-room");
        QVERIFY(Desk::click("Allow changes that cannot be undone"));
        QVERIFY(eventually([&] { return office.statuses() == "ok error ok" && !office.chat->isBusy(); }));
        QVERIFY(!QFile::exists(office.work + "/survey.bin"));
        QVERIFY(Desk::click("Undo"));
        QVERIFY(Desk::sees("a version was not kept: survey.bin"));
        photographBothThemes("undo-not-kept");
        QVERIFY(Desk::click("Do the rest without them"));
        QVERIFY(office.undo());
        QCOMPARE(office.all<Restore>().last().filesLeft, QStringList{"survey.bin"});
    }
};

RETORT_SUITE(UndoFilesTest)
#include "undo_files_test.moc"
