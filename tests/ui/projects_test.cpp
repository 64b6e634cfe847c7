#include "tests/support/suites.h"
#include "tests/ui/files_desk.h"
#include "ui/viewers/code/code_editor.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTreeWidget>

using namespace retort;
using namespace retort::testing;

class ProjectsTest : public QObject {
    Q_OBJECT

    /// A window with a project open, which a shell script has filled.
    struct Studio : FilesDesk {
        explicit Studio(const QString& script) : FilesDesk({{.text = "Fine."}})
        {
            AppSettings settings = engine->settings().values();
            settings.newChats = chat->settings();
            if (!engine->settings().set(settings) || !QDir().mkpath(work) || shell(script) != 0)
                qFatal("The project could not be set up");
            window->chats().openWorkspace(work);
            follow();
        }

        int shell(const QString& script) const
        {
            return QProcess::execute("sh", {"-ec", "cd \"$0\"\n" + script, work});
        }

        void follow() { chat = &window->page().session(); }

        CodeEditor* edit(const QString& name) const
        {
            const auto editor = [&] { return find<CodeEditor>("Text of " + name); };
            if (!chooseInMenu("Go to Files") || !chooseFile(name))
                return nullptr;
            QTest::keyClick(find<QTreeWidget>("Files"), Qt::Key_Return);
            return eventually([&] { return editor() && !editor()->isReadOnly(); }) ? editor() : nullptr;
        }

        bool save() const
        {
            press(Qt::CTRL | Qt::Key_S);
            return sees("Saved · ");
        }

        bool undo() const
        {
            return chooseInMenu("Undo the last run") && eventually([&] { return !all<Restored>().isEmpty(); }) &&
                   settle();
        }

        const QString work = QDir(folder.path()).canonicalPath() + "/survey";
    };

    static bool listsChats(const QString& lines)
    {
        QStringList shown;
        const bool listed = eventually([&] {
            shown.clear();
            for (const QListWidgetItem* item : Desk::find<QListWidget>("Chats")->findItems({}, Qt::MatchContains))
                shown << item->text();
            return shown.join('|') == lines;
        });
        if (!listed)
            qWarning("The list has %s", qPrintable(shown.join('|')));
        return listed;
    }

    static void clickInList(const QString& line)
    {
        auto* list = Desk::find<QListWidget>("Chats");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->findItems(line, Qt::MatchExactly).first()).center());
    }

private slots:
    void aLookAtAProjectKeepsTheOptionsAndLeavesNothing()
    {
        Studio desk("for n in $(seq 10 40); do echo $n > $n.txt; done");
        ChatSettings given = desk.chat->settings();
        given.model->model = "from-the-command-line";
        given.sharing = DataSharing::NamesAndTypes;
        ChatSettings opening = given;
        opening.allowedFiles << ".env";
        opening.readOnlyFolders << desk.work;
        opening.sandbox = SandboxKind::Host;
        desk.window->newChats().useOptions(opening);
        QVERIFY(desk.chooseInMenu("Open a folder as a project"));
        QVERIFY(eventually([] { return QApplication::activeModalWidget() != nullptr; }));
        QCOMPARE(QApplication::activeModalWidget()->windowTitle(), "Open a folder as a project");
        QVERIFY(Desk::choosePath(desk.work));
        desk.follow();
        QVERIFY(desk.chat->settings() == given);

        desk.window->resize(1280, 720);
        desk.window->page().rightSide().setOpen(false);
        QVERIFY(desk.edit("10.txt"));
        const auto* tree = Desk::find<QTreeWidget>("Files");
        QVERIFY(eventually([tree] { return tree->viewport()->height() / tree->sizeHintForRow(0) >= 8; }));
        Desk::photograph("files-under-editor");

        AppSettings settings = desk.engine->settings().values();
        settings.newChats.model->model = "chosen-later";
        QVERIFY(desk.engine->settings().set(settings));
        const ChatFolders folders = desk.chat->folders();
        QVERIFY(eventually([&] { return !QDir(folders.blobs()).isEmpty() && QDir(folders.blobs()).exists(); }));
        desk.window->chats().newChatOutsideProjects();
        desk.follow();
        QVERIFY(eventually([&] { return QDir(QFileInfo(folders.versions).path()).isEmpty(); }));
        QCOMPARE(desk.chat->settings().model->model, "chosen-later");
        QVERIFY(desk.chat->settings().sharing == DataSharing::NamesAndTypes);

        desk.window->chats().openWorkspace(desk.work);
        desk.follow();
        QVERIFY(desk.run("open('10.txt', 'w').close()"));
        desk.restart();
        QVERIFY(!QDir(folders.blobs()).isEmpty() && QDir(folders.blobs()).exists());
    }

    void chatsStayInTheirProject()
    {
        Studio desk("echo x > a.txt");
        QVERIFY(listsChats("survey"));
        QVERIFY(!Desk::button("Chart the revenue"));
        Desk::photograph("project-empty");
        QVERIFY(desk.ask("First"));
        desk.press(Qt::CTRL | Qt::Key_N);
        desk.follow();
        QCOMPARE(desk.chat->info().workDir, desk.work);
        QVERIFY(Desk::click("New chat outside"));
        QVERIFY(Desk::sees("Recent projects"));
        desk.follow();
        QCOMPARE(desk.chat->info().workDir, "");
        Desk::photograph("project-recent");
        QVERIFY(desk.ask("Loose"));

        // As another window would store them.
        const auto other = ChatStore::open(historyPath(desk.home())).value();
        const auto store = [&](const QString& title, int days, const QString& folder) {
            QVERIFY(other->save({title, title, QDateTime::currentDateTimeUtc().addDays(-days), folder}, {}));
        };
        for (int days = 1; days <= 6; ++days)
            store(QString("Day %1").arg(days), days, desk.work);
        store("Thesis", 90, desk.folder.filePath("old/survey"));
        store("Note", 3, {});
        const QString name = "survey · " + QFileInfo(desk.folder.path()).fileName();
        const QString rest = "|Today|Loose|Earlier|Note|survey · old|Thesis";
        QVERIFY(listsChats(name + "|First|Day 1|Day 2|Day 3|Day 4|Show 2 more" + rest));
        Desk::photograph("project-list");
        clickInList("Show 2 more");
        QVERIFY(listsChats(name + "|First|Day 1|Day 2|Day 3|Day 4|Day 5|Day 6" + rest));
        clickInList("survey · old");
        QVERIFY(Desk::sees("has been renamed, moved or removed"));
        QVERIFY(Desk::click("OK"));
        QVERIFY(!QFile::exists(desk.folder.filePath("old")));

        desk.restart();
        const QList<QMenu*> menus = desk.window->findChildren<QMenu*>();
        QMenu* recent = *std::ranges::find(menus, "Re&cent projects", &QMenu::title);
        emit recent->aboutToShow();
        QCOMPARE(recent->actions().size(), 1);
        recent->actions().first()->trigger();
        QCOMPARE(desk.window->page().session().info().workDir, desk.work);
    }

    void theModelGetsABoundedListingAndLaterOnlyTheNews()
    {
        NEEDS(Links);
        const Studio desk(
            "mkdir data .cache node_modules; echo 'KEY=abcdefgh1' > .env; echo TOPVALUE > notes.md\n"
            "ln -s /etc outside; touch node_modules/x.js; cd data; seq -f 'part-%g.csv' 3000 | xargs touch");
        QVERIFY(desk.ask("What is here?"));
        const JsonArray first = desk.server.requests().last()["messages"].toArray();
        const QString system = first.first()["content"].toString();
        VERIFY_HAS(system, "in a project");
        VERIFY_HAS(system, R"(The folder "." holds "data/", "notes.md")"
                           "\n");
        VERIFY_HAS(system, "more files");
        for (const QString& secret : QStringList{".env", "TOPVALUE", "passwd", "x.js", desk.work})
            QVERIFY2(!system.contains(secret), qPrintable(secret));
        QCOMPARE_LT(system.count("part-"), 20);

        put(desk.work + "/report.docx", "x");
        QVERIFY(desk.ask("And now?"));
        const JsonArray second = desk.server.requests().last()["messages"].toArray();
        for (qsizetype index = 0; index < first.size(); ++index)
            QCOMPARE(second.at(index).dump(), first.at(index).dump());
        VERIFY_HAS(desk.lastRequest(), "report.docx");
        QCOMPARE(desk.lastRequest().count("part-1.csv"), 1);
    }

    void theTreeFollowsTheDisk()
    {
        NEEDS(Links);
        const Studio desk(
            "mkdir src many; echo 'print(1)' > src/clean.py; echo 'KEY=abcdefgh1' > .env; echo old > old.txt\n"
            "echo private > ../private.txt; ln -s ../private.txt link.txt; ln -s .. up\n"
            "cd many; seq -f 'n%g.txt' 2500 | xargs touch");
        QVERIFY(Desk::click("Show its files"));
        QVERIFY(FilesDesk::chooseFile("link.txt"));
        QVERIFY(Desk::sees("It is a link"));
        QCOMPARE(FilesDesk::inTree("up")->childIndicatorPolicy(), QTreeWidgetItem::DontShowIndicatorWhenChildless);
        QVERIFY(FilesDesk::chooseFile(".env"));
        QVERIFY(Desk::sees("keys or passwords"));
        QVERIFY(desk.chat->runner().blobs().hashes().isEmpty());

        QVERIFY(!FilesDesk::inTree("clean.py"));
        QVERIFY(FilesDesk::chooseFile("src") && FilesDesk::chooseFile("clean.py"));
        QVERIFY(FilesDesk::reads("File contents", "print(1)"));
        QCOMPARE(desk.shell("echo 'print(2)' > src/clean.py; touch src/added.py; rm old.txt"), 0);
        QVERIFY(FilesDesk::reads("File contents", "print(2)"));
        QVERIFY(eventually([] { return FilesDesk::inTree("added.py") && !FilesDesk::inTree("old.txt"); }));

        QVERIFY(FilesDesk::chooseFile("many") && FilesDesk::chooseFile(QString("Show more (%L1 left)").arg(1500)));
        QVERIFY(eventually([] { return FilesDesk::inTree("many")->childCount() == 2001; }));
        QTest::keyClicks(Desk::find<QLineEdit>("Find a file"), "n999");
        QVERIFY(eventually([] { return FilesDesk::inTree("many/n999.txt") && !FilesDesk::inTree("src"); }));
        QTest::keyClick(Desk::find<QLineEdit>("Find a file"), Qt::Key_Escape);
        QCOMPARE(desk.shell("rm -r many"), 0);

        QVERIFY(desk.run("import os; os.remove('src/added.py'); open('src/clean.py', 'a').write('#')\n"
                         "open('out.txt', 'w').write('new');"));
        QVERIFY(desk.chooseInMenu("Go to Files"));
        QVERIFY(FilesDesk::chooseFile("src") && FilesDesk::chooseFile("src/added.py"));
        const auto mark = [](const QString& name) { return FilesDesk::inTree(name)->text(1); };
        QVERIFY(eventually([] { return FilesDesk::inTree("clean.py") != nullptr; }));
        QCOMPARE(mark("out.txt") + mark("clean.py") + mark("src/added.py") + mark(".env"), "+✎−");
        Desk::photograph("project-tree");
        QVERIFY(desk.undo());
        QVERIFY(eventually([&] { return FilesDesk::inTree("added.py") && mark("clean.py").isEmpty(); }));
    }

    void aSavedFileKeepsItsForm_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("mark and CRLF") << QByteArray("\xEF\xBB\xBFx\r\ny") << QByteArray("\xEF\xBB\xBFz\r\nx\r\ny");
        QTest::newRow("code page, mixed ends")
            << QByteArray("caf\xE9 costs 5 \x80\nx\r\ny\n") << QByteArray("z\ncaf\xE9 costs 5 \x80\nx\r\ny\n");
        QTest::newRow("UTF-16") << QByteArray::fromHex("fffe7800a0000a00")
                                << QByteArray::fromHex("fffe7a000a007800a0000a00");
    }

    void aSavedFileKeepsItsForm()
    {
        NEEDS(FileModes);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Studio desk("touch notes.txt; chmod 750 notes.txt");
        const QString path = put(desk.work + "/notes.txt", before);
        const QFile::Permissions mode = QFile::permissions(path);
        CodeEditor* editor = desk.edit("notes.txt");
        QVERIFY(editor);
        QVERIFY(!Desk::button("Run"));
        QTest::keyClick(editor, 'z');
        QTest::keyClick(editor, Qt::Key_Return);
        QVERIFY(Desk::sees("Unsaved changes"));
        QVERIFY(desk.save());
        QCOMPARE(contents(path), after);
        QCOMPARE(QFile::permissions(path), mode);
        QCOMPARE(QDir(desk.work).entryList(QDir::Files | QDir::Hidden), QStringList{"notes.txt"});
    }

    void unsavedTextIsNeverLost()
    {
        NEEDS(Links);
        Studio desk("echo 'a = 1' > job.py; echo private > ../private.txt");
        const QString path = desk.work + "/job.py";
        const auto editor = [] { return Desk::find<CodeEditor>("Text of job.py"); };
        QVERIFY(desk.edit("job.py"));
        put(path, "a = 22\n");
        QVERIFY(eventually([&] { return editor()->code() == "a = 22\n"; }));
        QTest::keyClicks(editor(), "my_");
        desk.restart();
        desk.press(Qt::CTRL | Qt::Key_J);
        QVERIFY(Desk::sees("Unsaved changes"));
        QCOMPARE(editor()->code(), "my_a = 22\n");

        put(path, "theirs = 3\n");
        QVERIFY(Desk::sees("has changed on disk"));
        Desk::photograph("project-edit");
        desk.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(Desk::sees("Overwrite job.py?") && Desk::click("Cancel"));
        QCOMPARE(contents(path), "theirs = 3\n");
        QVERIFY(Desk::click("Load that version"));
        QCOMPARE(editor()->code(), "theirs = 3\n");
        editor()->undo();
        QCOMPARE(editor()->code(), "my_a = 22\n");
        QVERIFY(desk.chooseInMenu("Close the tab") && Desk::sees("unsaved changes are lost") && Desk::click("Cancel"));

        QCOMPARE(desk.shell("ln -sf ../private.txt job.py"), 0);
        QVERIFY(Desk::sees("can no longer be read"));
        editor()->setFocus();
        desk.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(Desk::sees("Not saved: A link"));
        QCOMPARE(contents(desk.folder.filePath("private.txt")), "private\n");
        QVERIFY(QFile::remove(path));
        desk.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(Desk::click("Overwrite") && Desk::sees("Saved · job.py"));
        QCOMPARE(contents(path), "my_a = 22\n");
        QVERIFY(Desk::click("Run all"));
        QVERIFY(eventually([&] { return desk.statuses() == "ok"; }));
    }

    void aSaveDuringARunIsNotUndone_data()
    {
        QTest::addColumn<bool>("inOtherChat");
        QTest::newRow("this chat") << false;
        QTest::newRow("another chat") << true;
    }

    void aSaveDuringARunIsNotUndone()
    {
        QFETCH(bool, inOtherChat);
        Studio desk("echo old > notes.txt");
        desk.chat->setTitle("Runner");
        // By its text, this code would be the one that wrote the notes.
        QVERIFY(desk.chat->runCode(
            "bash", "echo made > out.txt; echo ready; until grep -q mine notes.txt; do sleep 0.05; done\n"
                    "if false; then echo > notes.txt; fi"));
        QVERIFY(desk.waitForOutput("ready"));
        if (inOtherChat)
            desk.window->chats().newChat();
        CodeEditor* editor = desk.edit("notes.txt");
        QVERIFY(editor);
        QTest::keyClicks(editor, "mine ");
        QVERIFY(desk.save());
        QVERIFY(desk.settle());
        QCOMPARE(desk.all<RunResult>().last().files.size(), 1);
        QVERIFY(desk.chooseChat("Runner"));
        QVERIFY(desk.undo());
        QVERIFY(!QFile::exists(desk.work + "/out.txt"));
        QCOMPARE(contents(desk.work + "/notes.txt"), "mine old\n");
    }

    void chatsThatShareAFolderLeaveEachOthersWorkAlone()
    {
        Studio desk("echo 0 > shared.txt");
        desk.chat->setTitle("A");
        QVERIFY(desk.chat->runCode("bash", "echo A > a.txt; echo A > shared.txt; echo ready; sleep 600"));
        QVERIFY(desk.waitForOutput("ready"));
        ChatSession* first = desk.chat;
        desk.window->chats().newChat();
        desk.follow();
        desk.chat->setTitle("B");
        const QString write = "open('b.txt', 'w').write('B'); open('shared.txt', 'w').write('B')";
        QVERIFY(desk.run(write));
        QVERIFY(Desk::sees("Another run is using"));
        QVERIFY(!QFile::exists(desk.work + "/b.txt"));
        first->stop();
        QVERIFY(eventually([&] { return !first->isBusy(); }));
        QVERIFY(desk.run(write));

        QVERIFY(desk.chooseChat("A") && desk.chooseInMenu("Undo the last run"));
        QVERIFY(eventually([] { return QApplication::activeModalWidget() != nullptr; }));
        QVERIFY(Desk::sees("shared.txt") && Desk::click("Cancel"));
        QCOMPARE(contents(desk.work + "/shared.txt"), "B");

        QVERIFY(desk.chooseInMenu("Delete") && Desk::click("Delete"));
        QVERIFY(desk.chooseChat("B") && desk.undo());
        QCOMPARE(contents(desk.work + "/shared.txt") + contents(desk.work + "/a.txt"), "A\nA\n");
        QVERIFY(!QFile::exists(desk.work + "/b.txt"));

        // The last chat takes the folder's versions with it, and the new one makes its own.
        const QString versions = desk.chat->folders().versions;
        QVERIFY(desk.chooseInMenu("Delete") && Desk::click("Delete"));
        QVERIFY(eventually([&] { return !QFile::exists(versions); }));
        desk.follow();
        QVERIFY(desk.run(write) && desk.undo());
        QCOMPARE(contents(desk.work + "/shared.txt"), "A\n");
    }
};

RETORT_SUITE(ProjectsTest)
#include "projects_test.moc"
