#include "core/features/export/python_text.h"
#include "core/files/edits/edit_plan.h"
#include "core/files/edits/unified_diff.h"
#include "core/files/workspace.h"
#include "tests/support/file_tree.h"
#include "tests/support/suites.h"
#include "tests/support/test_python.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStringEncoder>

using namespace retort;
using namespace retort::testing;

class EditPlanTest : public QObject {
    Q_OBJECT

    struct EditedFolder {
        QTemporaryDir top;
        BlobStore blobs{top.filePath("blobs")};
        std::shared_ptr<Workspace> workspace =
            Workspace::open(top.filePath("work"), top.filePath("state"), blobs).value();

        QString at(const QString& name) const { return workspace->folder() + '/' + name; }
        /// Why it was refused, with all details; else empty.
        QString apply(const QString& edit) const
        {
            const EditPlan plan = planEdit(*workspace, edit);
            if (plan.refusal)
                return plan.refusal->reason + '\n' + plan.refusal->whereabouts + '\n' + plan.refusal->excerpt;
            return writeEditedFiles(*workspace, blobs, plan.files).error_or(QString());
        }
    };

    static QString block(const QString& path, const QString& old, const QString& now)
    {
        return path + "\n<<<<<<< SEARCH\n" + old + "=======\n" + now + ">>>>>>> REPLACE\n";
    }

    static QByteArray wide(const QString& text, QStringConverter::Encoding encoding)
    {
        return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
    }

private slots:
    void changesOnlyWhatItNames_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("edit");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const QByteArray& before, const QString& edit, const QByteArray& after) {
            QTest::newRow(name) << before << edit << after;
        };
        const QString twoForB = block("f", "b\n", "x\ny\n");
        row("plain", "a\nb\nc\n", twoForB, "a\nx\ny\nc\n");
        row("whole lines", "ab\nb\n", twoForB, "ab\nx\ny\n");
        row("Windows", "a\r\nb\r\nc\r\n", twoForB, "a\r\nx\r\ny\r\nc\r\n");
        row("mixed ends", "a\r\nb\nc\r\nd\r\n", block("f", "a\nb\nc\n", "x\nb\ny\n"), "x\r\nb\ny\r\nd\r\n");
        row("no last end", "a\nb", twoForB, "a\nx\ny");
        row("after an unended line", "a\nb", block("f", "b\n", "b\nc\n"), "a\nb\nc");
        row("mark",
            "\xef\xbb\xbf"
            "b\n\xc3\xa4\n",
            twoForB,
            "\xef\xbb\xbf"
            "x\ny\n\xc3\xa4\n");
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE, QStringConverter::Utf32LE}) {
            row(QStringConverter::nameForEncoding(encoding), wide("b\r\n数😀\r\n", encoding), block("f", "b\n", "ż\n"),
                wide("ż\r\n数😀\r\n", encoding));
        }
        row("code page", "\x80\nb\nM\xfcller\n", twoForB + block("f", "Müller\n", "Müller 2\n"),
            "\x80\nx\ny\nM\xfcller 2\n");
        row("trailing space", "a  \nb\t\n", block("f", "a\nb\n", "a\nc\n"), "a  \nc\n");
        row("removal", "a\nb\n\nc\n", block("f", "b\n\n", ""), "a\nc\n");
        row("all of it", "a\n", block("f", "a\n", ""), "");
        row("an empty file", "", block("f", "", "a\n\n"), "a\n\n");
        row("in turn", "b\n", twoForB + block("", "y\n", "z\n"), "x\nz\n");
        row("as models write", "b\n", "**File: `/mnt/data/./f`**:\n```python" + block("", "b\n", "c\n") + "```\n",
            "c\n");
        row("longer marks", "T\n=======\n", "f\n<<<<<<<<< SEARCH\nT\n=======\n=========\n# T\n>>>>>>>>> REPLACE",
            "# T\n");
    }

    void changesOnlyWhatItNames()
    {
        QFETCH(QByteArray, before);
        QFETCH(QString, edit);
        QFETCH(QByteArray, after);
        const EditedFolder folder;
        QFile::setPermissions(put(folder.at("f"), before), QFile::Permissions(0x750));
        const QFile::Permissions mode = QFile::permissions(folder.at("f"));
        QCOMPARE(folder.apply(edit), "");
        QCOMPARE(contents(folder.at("f")), after);
        QCOMPARE(QFile::permissions(folder.at("f")), mode);
        QCOMPARE(treeAt(folder.at("")).keys(), QStringList{"f"});
    }

    void refusesWithTheReason_data()
    {
        QTest::addColumn<QString>("edit");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const QString& edit, const QString& reason) {
            QTest::newRow(name) << edit << reason;
        };
        row("not there", block("a.py", "gone\n", "x\n"), "was not found in a.py");
        row("indented", block("a.py", "return 1\n", "x\n"),
            "line 2 on, only the white space differs.\nThe file has there:\n    return 1");
        row("part of a line", block("a.py", "def f\n", "x\n"), "closest at line 1");
        row("done already", block("a.py", "def g():\n", "def f():\n"), "has the new lines already");
        row("twice", block("a.py", "x = 1\n", "x\n"), "fits at lines 3, 4");
        row("no change", block("a.py", "def f():\n", "def f():\n").prepend("#  "), "changes nothing");
        row("exists", block("a.py", "", "x\n"), "a.py exists already");
        row("missing", block("b.py", "x\n", "y\n"), "There is no file b.py");
        row("binary", block("image", "x\n", "y\n"), "not a text file");
        row("large", block("large", "x\n", "y\n"), "larger than");
        row("code page", block("latin", "a\n", "€\n"), "not in Unicode");
        row("read-only", block("fixed", "a\n", "b\n"), "read-only");
        row("a folder", block("sub", "", "b\n"), "no ordinary file");
        row("a link", block("link", "secret\n", "b\n"), "link is a link");
        row("through a link", block("out/new", "", "b\n"), "out is a link");
        for (const char* path : {"../x", "sub/../../x", "/tmp/x", "~/x", "C:\\x", ".", "GIT~1/config", ".git./config",
                                 ".retort-restoring/x", "a\u202e.py"})
            row(path, block(path, "", "b\n"), "is not a path inside");
        row("git", block("sub/.GIT/hooks/pre-commit", "", "b\n"), "Git's own");
        row("credentials", block("sub/.env", "", "b\n"), "credential file");
        row("a patch", "--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n-x\n+y\n", "<<<<<<< SEARCH");
        row("no path", block("", "x\n", "y\n"), "file's path");
        row("cut off", block("a.py", "def f():\n", "y\n").chopped(16), "closing line");
        row("two dividers", block("a.py", "def f():\n=======\n", "y\n"), "more than one dividing line");
        row("the second of two", block("new/b.py", "", "b\n") + block("a.py", "gone\n", "x\n"), "was not found");
        row("a file and its folder", block("n", "", "b\n") + block("n/m", "", "x\n"), "could not be written");
    }

    void refusesWithTheReason()
    {
        QFETCH(QString, edit);
        QFETCH(QString, reason);
        const EditedFolder folder;
        put(folder.at("a.py"), "def f():\n    return 1\nx = 1\nx = 1\n");
        put(folder.at("image"), QByteArray("x\n\0", 3));
        put(folder.at("large"), QByteArray((2 << 20) + 1, 'x'));
        put(folder.at("latin"), "a\n\xe4\n");
        QFile::setPermissions(put(folder.at("fixed"), "a\n"), QFile::ReadOwner);
        QDir().mkpath(folder.at("sub"));
        QDir().mkpath(folder.top.filePath("outside"));
        if (reason.endsWith("is a link"))
            NEEDS(Links);
        QFile::link(put(folder.top.filePath("outside/x"), "secret\n"), folder.at("link"));
        QFile::link(folder.top.filePath("outside"), folder.at("out"));
        const auto trees = [&] { return QList{treeAt(folder.at("")), treeAt(folder.top.filePath("outside"))}; };
        const QList<FileTree> before = trees();
        VERIFY_HAS(folder.apply(edit), reason);
        QCOMPARE(trees(), before);
    }

    void aFileSavedAtTheLastMomentStopsAll()
    {
        const EditedFolder folder;
        put(folder.at("a"), "1\n");
        put(folder.at("b"), "1\n");
        const EditPlan plan = planEdit(*folder.workspace, block("a", "1\n", "2\n") + block("b", "1\n", "2\n"));
        put(folder.at("b"), "mine\n");
        VERIFY_HAS(writeEditedFiles(*folder.workspace, folder.blobs, plan.files).error_or(""),
                   "b could not be written");
        QCOMPARE(contents(folder.at("a")) + contents(folder.at("b")), "1\nmine\n");
    }

    void theDiffIsUnifiedAndReadsBack()
    {
        const EditedFolder folder;
        put(folder.at("q.sql"), "-- old\n2\n3\n4\n5\n6\n7\n8\n9\n10\n");
        const QString diff = planEdit(*folder.workspace, block("q.sql", "-- old\n2\n", "++ b/new\n2\n") +
                                                             block("", "10\n", "10\n11\n") + block("d/n", "", "x\n"))
                                 .diff;
        QCOMPARE(diff, "--- a/q.sql\n+++ b/q.sql\n@@ -1,4 +1,4 @@\n--- old\n+++ b/new\n 2\n 3\n 4\n"
                       "@@ -8,3 +8,4 @@\n 8\n 9\n 10\n+11\n--- /dev/null\n+++ b/d/n\n@@ -0,0 +1,1 @@\n+x\n");
        const QList<FileDiff> files = readUnifiedDiff(diff);
        QCOMPARE(files.size(), 2);
        QCOMPARE(files[0].lines[0].text, "-- old");
        QCOMPARE(files[0].lines.last().number, 11);
        QVERIFY(files[1].isNew && files[1].path == "d/n");
    }

    void anExportedScriptWritesTheSameBytes()
    {
        const EditedFolder folder;
        QDir().mkpath(folder.top.filePath("copy"));
        QRandomGenerator random(7);
        const auto pick = [&](const QStringList& choices) { return choices[random.bounded(int(choices.size()))]; };
        const QStringList oddLines{"", "-- x", "++ b/x", "@@ -1,1 +1,1 @@", "'''", "\\", QString(500, 'w'), " \f"};
        QString edit = block("new/empty", "", "") + block("new/full", "", "a\n\n");
        for (int file = 0; file < 45; ++file) {
            const QString name = QString::number(file);
            const QStringList ends = file % 4 ? QStringList{pick({"\n", "\r\n", "\r"})} : QStringList{"\n", "\r\n"};
            QString text;
            for (int line = 0; line < 14; ++line) {
                const QString own = QString("ü %1").arg(line);
                text += (line ? pick(ends) + pick(oddLines) + pick(ends) : "") + own;
                if (line == 1 || random.bounded(7) == 0 || (line == 13 && file % 2))
                    edit += block(name, own + '\n', pick({"", "\n", own + "\nz\n", pick(oddLines) + "\nü\n"}));
            }
            text += pick(ends + QStringList{""});
            const QByteArray bytes = QList{text.toUtf8(), text.toLatin1(), wide(text, QStringConverter::Utf16BE),
                                           wide(text, QStringConverter::Utf8)}[random.bounded(4)];
            put(folder.at(name), bytes);
            put(folder.top.filePath("copy/" + name), bytes);
        }
        const QString diff = planEdit(*folder.workspace, edit).diff;
        QCOMPARE(folder.apply(edit), "");
        const QString script = pythonResource(":/export/apply_edit.py") + "\nSTART_FOLDER = 'copy'\napply_edit(" +
                               pythonBlock(diff) + ")\n";
        const QStringList arguments{put(folder.top.filePath("script.py"), script.toUtf8())};
        QCOMPARE(runTestPython(arguments, folder.top.path()), "");
        QCOMPARE(differences(treeAt(folder.top.filePath("copy"), Times::None), treeAt(folder.at(""), Times::None)), "");
        VERIFY_HAS(runTestPython(arguments, folder.top.path()), "is not as the edit found it");
    }

    void filesThatRunOrInstructGetANote()
    {
        const QStringList risks = editRisks(block("a.py", "", "") + block(".husky/pre-commit", "", "") +
                                            block("AGENTS.md", "", "") + block(".agents/skills/x/run.py", "", ""));
        QCOMPARE(risks.size(), 3);
        VERIFY_HAS(risks[0], "may run .husky/pre-commit");
        VERIFY_HAS(risks[1], "AGENTS.md gives instructions");
    }
};

RETORT_SUITE(EditPlanTest)
#include "edit_plan_test.moc"
