#include "core/base/folders.h"
#include "core/chat/markdown.h"
#include "core/features/review/file_history.h"
#include "tests/support/suites.h"
#include "tests/ui/files_desk.h"
#include "ui/panes/output/output_pane.h"
#include "ui/panes/transcript/transcript_view.h"
#include "ui/viewers/grid/variables_view.h"

#include <QClipboard>

using namespace retort;
using namespace retort::testing;

class FilesTabTest : public QObject {
    Q_OBJECT

    // Has the model answer with one link, and clicks it.
    static void followLink(FilesDesk& desk, const QString& target)
    {
        const QString label = QString("link %1").arg(desk.chat->log().entries().size());
        desk.server.setReplies({{.text = '[' + label + "](" + target + ')'}});
        QVERIFY(desk.ask("Where is it?"));
        QVERIFY(Desk::sees(label));
        QWidget* chat = Desk::find<TranscriptView>()->viewport();
        for (int y = chat->height() - 1; y > 0; y -= 5) {
            const QPoint point(40, y);
            QMouseEvent hover(QEvent::MouseMove, point, chat->mapToGlobal(point), Qt::NoButton, {}, {});
            QApplication::sendEvent(chat, &hover);
            if (chat->cursor().shape() == Qt::PointingHandCursor)
                return QTest::mouseClick(chat, Qt::LeftButton, {}, point);
        }
        QFAIL("The chat shows no link");
    }

private slots:
    void linksNameWorkspaceFiles()
    {
        const auto path = [](const QString& link) { return pathInWorkspace(linkedPath(linkAddress(link)), "/data/w"); };
        for (const char* link :
             {"out/a b.csv", "./out/a%20b.csv#top", "sandbox:/out/a%20b.csv", "/data/w/out/a b.csv",
              "sandbox:/mnt/data/out/a%20b.csv", "file:///data/w/out/a%20b.csv", "sandbox:out/a b.csv"})
            QCOMPARE(path(link), "out/a b.csv");
        QCOMPARE(path("%E9%94%80%E5%94%AE 5%.csv"), "销售 5%.csv");
        for (const char* link : {"../x", "a/%2E%2E/../x", "javascript:go()", "file://host/x", "//host/x", "#top"})
            QCOMPARE(path(link), "");
    }

    void aLinkOpensItsFile()
    {
        FilesDesk desk;
        QVERIFY(desk.write("out/März 1.txt", "spring"));
        QVERIFY(desk.write("other.txt", "other"));
        put(desk.inWorkspace("untouched.txt"), "from before");
        QVERIFY(desk.run("print(1)"));
        followLink(desk, "sandbox:/out/M%C3%A4rz%201.txt");
        QVERIFY(FilesDesk::reads("File contents", "spring"));
        followLink(desk, QUrl::fromLocalFile(desk.inWorkspace("untouched.txt")).toString());
        QVERIFY(FilesDesk::reads("File contents", "from before"));
        followLink(desk, put(desk.folder.filePath("private.txt"), "private"));
        QVERIFY(Desk::sees("This chat has no file named"));
        followLink(desk, "../private.txt");
        QVERIFY(Desk::sees("outside this chat's workspace"));
        QVERIFY(desk.opened.isEmpty());
    }

    void everyVersionCanBeSeenAndCompared()
    {
        const FilesDesk desk;
        QVERIFY(desk.write("other.txt", "other"));
        put(desk.inWorkspace("notes.txt"), "a\nzero\n");
        QVERIFY(desk.write("notes.txt", "a\none\n"));
        QVERIFY(desk.write("notes.txt", "a\ntwo\n"));
        FilesDesk::choose("Version", "Version 3/3");
        QVERIFY(Desk::click("Changes"));
        QVERIFY(FilesDesk::reads("Changes to the file", "  a\n− one\n+ two\n"));
        Desk::photograph("versions");
        FilesDesk::choose("Version", "Version 2/3");
        QVERIFY(FilesDesk::reads("Changes to the file", "− zero\n+ one\n"));
        FilesDesk::choose("Version", "Version 1/3");
        QVERIFY(FilesDesk::reads("File contents", "zero"));
        QVERIFY(desk.saveAs(desk.folder.filePath("old.txt")));
        QCOMPARE(contents(desk.folder.filePath("old.txt")), "a\nzero\n");

        QVERIFY(desk.run("import os; os.remove('notes.txt')"));
        QVERIFY(Desk::sees("deleted; its last version"));
        QVERIFY(FilesDesk::chooseFile("other.txt"));
        QVERIFY(FilesDesk::reads("File contents", "other"));
    }

    void allFilesAreSavedInAFolderOrAZip()
    {
        const FilesDesk desk;
        QVERIFY(desk.write("gone.txt", "x"));
        QVERIFY(desk.write("a.txt", "old"));
        QVERIFY(desk.write("a.txt", "new"));
        QVERIFY(desk.write("sub/销售.txt", "deep"));
        QVERIFY(desk.run("import os; os.remove('gone.txt')"));
        desk.chat->setTitle("Q3/sales");
        const QString target = desk.folder.filePath("out");
        QVERIFY(QDir().mkpath(target + "/Q3_sales"));
        QVERIFY(FilesDesk::chooseAction("Save all…"));
        QVERIFY(desk.answerFileDialog(target));
        QCOMPARE(QDir(target + "/Q3_sales (2)").entryList(QDir::Files), QStringList{"a.txt"});
        QCOMPARE(contents(target + "/Q3_sales (2)/a.txt") + contents(target + "/Q3_sales (2)/sub/销售.txt"), "newdeep");

        QVERIFY(FilesDesk::chooseAction("Save all as zip…"));
        QVERIFY(desk.answerFileDialog(target + "/all.zip"));
        const QString check = "import sys, zipfile; z = zipfile.ZipFile(sys.argv[1])\n"
                              "assert [z.read(name) for name in z.namelist()] == [b'new', b'deep']";
        QCOMPARE(QProcess::execute(folders::defaultPython(), {"-c", check, target + "/all.zip"}), 0);
    }

    void aProgramIsNeverOpenedOnlyItsFolder()
    {
        FilesDesk desk;
        QVERIFY(desk.run(
            "import os, shutil; os.makedirs('bin/x.app'); shutil.copy(shutil.which('true'), 'bin/x.app/run');"));
        QVERIFY(Desk::click("+ run"));
        QVERIFY(Desk::sees("There is no preview"));
        followLink(desk, "bin/x.app/run");
        QVERIFY(desk.saveAs(desk.folder.filePath("run")));
        QVERIFY(!QFileInfo(desk.folder.filePath("run")).isExecutable());
        QVERIFY(desk.opened.isEmpty());
        QVERIFY(FilesDesk::chooseAction("Show in folder"));
        QCOMPARE(desk.opened, QList{QUrl::fromLocalFile(desk.inWorkspace("bin/"))});
    }

    void cellsLeaveAsTextNotAsFormulas()
    {
        const FilesDesk desk;
        QVERIFY(desk.write("t.csv", "a;b\r\n=1+1;\"-2,5\"\r\n\"@SUM(A1)\";caf\xE9-x\r\n"));
        QVERIFY(Desk::sees("as formulas"));
        Desk::photograph("formulas");
        QVERIFY(Desk::click("Copy"));
        VERIFY_HAS(QGuiApplication::clipboard()->text(), "'=1+1;\"-2,5\"\n\"'@SUM(A1)\"");
        QVERIFY(Desk::click("Save them as text"));
        QVERIFY(desk.answerFileDialog(desk.folder.filePath("t.csv")));
        QCOMPARE(contents(desk.folder.filePath("t.csv")), "a;b\r\n'=1+1;\"-2,5\"\r\n\"'@SUM(A1)\";caf\xE9-x\r\n");
    }

    void theVariablesStayInViewWhileCodeRuns()
    {
        const FilesDesk desk;
        QVERIFY(desk.run("import pandas; frame = pandas.DataFrame({'a': [1]})"));
        Desk::find<OutputPane>()->showTable({}, "frame");
        QVERIFY(desk.run("print(2)"));
        QVERIFY(Desk::find<VariablesView>());
        Desk::photograph("variables-tab");
    }
};

RETORT_SUITE(FilesTabTest)
#include "files_tab_test.moc"
