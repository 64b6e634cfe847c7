#include "tests/e2e/program.h"
#include "tests/support/suites.h"
#include "tests/support/test_python.h"

#include <QDir>

using namespace retort;
using namespace retort::testing;

class EditsTerminalTest : public QObject {
    Q_OBJECT

    static QString projectOf(const Program& program)
    {
        QDir(program.folder.path()).mkdir("project");
        program.file("project/AGENTS.md", "# Rules\nRevenue is net.\n");
        return program.folder.filePath("project");
    }

private slots:
    void anEditIsReviewedAsADiff()
    {
        NEEDS(Terminal);
        Program program;
        program.server.setReplies(
            {{.calls = {"AGENTS.md\n<<<<<<< SEARCH\nRevenue is net.\n=======\nRevenue is gross.\n>>>>>>> REPLACE"},
              .language = "edit"},
             {"Done."}});
        program.startInTerminal(program.asking("Go") << "--json" << "--work-dir" << projectOf(program));
        QVERIFY(eventually([&] { return program.err.contains("[a]pply"); }));
        VERIFY_HAS(program.err, "│  # Rules\n│ -Revenue is net.\n│ +Revenue is gross.\n");
        VERIFY_HAS(program.err, "AGENTS.md gives instructions");
        program.type("a\n");
        QCOMPARE(program.finish(), 0);
        VERIFY_HAS(program.events("run").first()["diff"].toString(), "+Revenue is gross.");
        QCOMPARE(contents(program.folder.filePath("project/AGENTS.md")), "# Rules\nRevenue is gross.\n");
    }

    void aZipAndANotebookApplyTheEdit()
    {
        Program program;
        program.server.setReplies(
            {{.calls = {"AGENTS.md\n<<<<<<< SEARCH\nRevenue is net.\n=======\n\"\"\" \\n ''' gross\n>>>>>>> REPLACE"},
              .language = "edit"},
             {.calls = {"print(open('AGENTS.md').read())"}},
             {"Done."}});
        QCOMPARE(program.run(program.asking("Go") << "--yes" << "--json" << "--work-dir" << projectOf(program)), 0);
        const QString id = program.events("chat").first()["id"].toString();
        QCOMPARE(program.run({"chats", "export", id, "--out", "chat.zip", "--json"}), 0);
        QVERIFY2(program.events("export").first()["replay"] == "matches", qPrintable(program.out));
        const QString runNotebook = "import glob, json, zipfile\n"
                                    "zipfile.ZipFile('chat.zip').extractall()\n"
                                    "for cell in json.load(open(glob.glob('*.ipynb')[0]))['cells']:\n"
                                    "    if cell['cell_type'] == 'code': exec(''.join(cell['source']))";
        VERIFY_HAS(runTestPython({"-c", runNotebook}, program.folder.path()), "# Rules\n\"\"\" \\n ''' gross");
    }

    void instructionsNeedTheirHashAndNotYes()
    {
        Program program;
        const QString project = projectOf(program);
        program.server.setReplies({{"Done."}});
        const auto isGiven = [&] {
            return program.run(program.asking("Go") << "--yes" << "--work-dir" << project) == 0 &&
                   program.server.requests().last().dump().contains("is net");
        };
        QVERIFY(!isGiven());
        VERIFY_HAS(program.out + program.err, "retort instructions");
        QCOMPARE(program.run({"instructions", project, "--json"}), 4);
        const QString hash = program.events("instructions").first()["hash"].toString();
        QCOMPARE(program.run({"instructions", project, "--approve", hash.left(4)}), 2);
        QCOMPARE(program.run({"instructions", project, "--approve", hash}), 0);
        QVERIFY(isGiven());
        QCOMPARE(program.run({"instructions", project, "--turn-down", hash}), 0);
        VERIFY_HAS(program.out, "AGENTS.md  Not used");
    }

    void aTerminalShowsThemAndAsks()
    {
        NEEDS(Terminal);
        Program program;
        program.startInTerminal({"instructions", projectOf(program)});
        QVERIFY(eventually([&] { return program.err.contains("[y]es"); }));
        VERIFY_HAS(program.err, "Revenue is net.");
        program.type("y\n");
        QCOMPARE(program.finish(), 0);
        VERIFY_HAS(program.out, "AGENTS.md  Approved");
    }
};

RETORT_SUITE(EditsTerminalTest)
#include "edits_terminal_test.moc"
